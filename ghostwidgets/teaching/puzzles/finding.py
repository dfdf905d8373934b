"""`gw.puzzles`."""

from __future__ import annotations

from itertools import islice

from ghostwidgets.analysis.advice.instant import expert_for
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.core import checks
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame, Game
from ghostwidgets.teaching.catalogue import Course
from ghostwidgets.teaching.puzzles.judging import Problem
from ghostwidgets.teaching.puzzles.mistakes import mistakes_in
from ghostwidgets.teaching.puzzles.puzzle import Puzzle, PuzzleWords, easiest_first
from ghostwidgets.teaching.puzzles.searching import new_problems
from ghostwidgets.teaching.puzzles.shipped import SHIPPED_SEED, shipped_problems

MOST_PUZZLES = 500


@checks.known_keywords("keyword")
def puzzles(
    game: type[AnyGame] | AnyGame,
    count: int = 5,
    *,
    seed: int = SHIPPED_SEED,
    seat: int | None = None,
) -> Course[Puzzle]:
    """Positions where a tempting move is clearly worse than the best, as lessons, easiest first.

    >>> week = gw.puzzles(gw.Monsters, 5)
    >>> week[0].check(week[0].tempting).passed
    False

    game: `gw.TreasureHunters` or `gw.Monsters`. A game without moves, such as
        `gw.Monsters(players=2)`, gives puzzles under its options. A game that has been played
        gives puzzles of its largest mistakes: people's if people played, and maybe fewer than
        `count`.
    seed: the same seed gives the same puzzles, with or without numba. The first 20 of seed 1
        come with the package. Others have to be searched for, which is slow without numba.
    seat: in a played game, take only this seat's mistakes.

    Each puzzle also has `answers`, `tempting` and `explanation`. In a notebook the result shows
    as a menu. Raises GhostError for a bad argument, or rules that the expert was not trained for.
    """
    example = _checked_game(game)
    count = checks.whole_number(count, "count", 1, MOST_PUZZLES)
    seed = checks.seed_number(seed)
    if seat is not None:
        seat = checks.whole_number(seat, "seat", 0, example.players - 1)
    if len(history_of(example).line) > 1:
        return easiest_first(mistakes_in(example, count, seed, seat, Progress()))
    if seat is not None:
        raise BadValue("seat picks the mistakes of a game that was played, and this has no moves.")
    return easiest_first(map(PuzzleWords, _problems(example, count, seed)))


def _checked_game(given: object) -> AnyGame:
    is_class = isinstance(given, type) and issubclass(given, Game) and given is not Game
    game = given(seed=0) if is_class and callable(given) else given
    if not isinstance(game, Game):
        raise BadValue(
            "gw.puzzles takes gw.TreasureHunters, gw.Monsters or a game of either, "
            f"not {shown(given)}."
        )
    if expert_for(rules_of(game)) is None:
        raise BadValue(
            "Puzzles are judged by the expert, which was not trained for this game's house, deck "
            "or house rules. gw.review can still find a played game's mistakes."
        )
    return game


def _problems(example: AnyGame, count: int, seed: int) -> list[Problem]:
    problems = shipped_problems(example, seed)[:count]
    if missing := count - len(problems):
        progress = Progress()
        runner_for(rules_of(example)).compile(progress)
        with progress.counting(missing, "puzzles"):
            for problem in islice(new_problems(example, seed, progress, tuple(problems)), missing):
                problems.append(problem)
                progress.advance(1)
    return problems
