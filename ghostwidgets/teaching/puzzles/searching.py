"""Finds new puzzles in games that bots play, now well and now badly."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from ghostwidgets.analysis.execution.loops import game_seed
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.core.errors import GhostError
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.luck import Purpose, folded, luck
from ghostwidgets.core.moves import Move
from ghostwidgets.teaching.puzzles.coaches.coach import Coach, Topic, coach_for
from ghostwidgets.teaching.puzzles.confirming import THOROUGH, Confirmation
from ghostwidgets.teaching.puzzles.judging import Problem, as_the_mover_knows, chances_in

_BOTS = ("greedy", "planner")
"""Either makes each move. The expert would seldom get into the trouble that a puzzle needs."""
_LOOK_EVERY = 3
"""On average. Decisions that follow one another are much alike."""
_TEMPTING_LOSS = 0.08
_AS_GOOD = 0.02
_LEAST_HOPE = 0.3
_MOST_ANSWERS = 3
_SHORT_LIST = 20
_MOST_GAMES_IN_VAIN = 500


def new_problems(
    example: AnyGame,
    seed: int,
    progress: Progress,
    known: Sequence[Problem] = (),
    patience: int = 20,
) -> Iterator[Problem]:
    """Without end, under the example's options. No two come from one game, nor from a known one's.

    What has been found decides what is looked for, so a longer list begins with the shorter one.
    A topic may also come once more after `patience` games that gave nothing: more is slower, and
    gives more variety.
    """
    used = {problem.game.seed for problem in known}
    topics, answers, last_find = Counter[Topic](), Counter[Move](), 0
    for number in count():
        if (in_vain := number - last_find) > _MOST_GAMES_IN_VAIN:
            raise GhostError(f"{_MOST_GAMES_IN_VAIN} games under these rules gave no new puzzle.")
        game = type(example)(**example.options, seed=game_seed(folded(seed), number))
        game.names = example.names
        if game.seed in used:
            continue
        most = repeats_allowed(topics.total()) + in_vain // patience
        for problem, topic in _candidates(game, progress):
            # Several topics may share an answer, such as "pick up", which must not be a safe guess.
            is_wanted = topics[topic] < most and answers[problem.best] <= most
            if is_wanted and Confirmation(problem, THOROUGH, progress).confirm_puzzle():
                topics[topic] += 1
                answers[problem.best] += 1
                last_find = number
                yield problem
                break


def repeats_allowed(found: int) -> int:
    """How often a topic or an answer may have come, among so many puzzles.

    Only three or four topics are common. A long list must lean on those, or each further puzzle
    would take longer to find than the last.
    """
    return 1 + found // 7 + max(0, found - _SHORT_LIST) // 3


def _candidates(game: AnyGame, progress: Progress) -> Iterator[tuple[Problem, Topic]]:
    """Plays the game, and looks at some of its decisions."""
    for step in count():
        if game.outcome:
            return
        progress.check()
        look, bot = divmod(luck(game.seed, step, Purpose.SAMPLE, 0), len(_BOTS))
        if game.to_play is not None and look % _LOOK_EVERY == 0:
            yield from _problems_at(game)
        game.step(_BOTS[bot])


def _problems_at(game: AnyGame) -> Iterator[tuple[Problem, Topic]]:
    coach = coach_for(game)
    if len(coach.moves) < 2 or not coach.is_worth_a_look():
        return
    chances = chances_in(game)
    for tempting in coach.temptations():
        problem = Problem(game, chances, tempting)
        if _is_clear_cut(problem) and (topic := _topic_of(problem, coach)):
            yield problem._replace(game=as_the_mover_knows(game, game.seed)), topic


def _topic_of(problem: Problem, coach: Coach) -> Topic | None:
    """None unless one idea speaks for every answer, and some idea against each likely error."""
    ideas = [coach.idea(answer, problem.tempting) for answer in problem.answers]
    topics = {idea.topic if idea else None for idea in ideas}
    is_fair = all(coach.idea(problem.best, move) for move in problem.likely_errors)
    return topics.pop() if is_fair and len(topics) == 1 else None


def _is_clear_cut(problem: Problem) -> bool:
    """Whether a few moves are level at the top, and all others lie well behind."""
    answers, chances = problem.answers, problem.chances
    return (
        problem.loss(problem.tempting) >= _TEMPTING_LOSS
        and chances[problem.best] >= _LEAST_HOPE
        and len(answers) <= min(_MOST_ANSWERS, len(chances) / 2)
        and problem.loss(answers[-1]) <= _AS_GOOD
    )
