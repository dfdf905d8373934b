"""Puzzles of the mistakes in a game that was played."""

from __future__ import annotations

from collections.abc import Iterator

from ghostwidgets.analysis.advice.evaluator import Loss
from ghostwidgets.analysis.advice.instant import scaled_margin
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.core.access import history_of
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.history.steps import BY_PERSON
from ghostwidgets.core.moves import Move
from ghostwidgets.teaching.puzzles.coaches.coach import coach_for
from ghostwidgets.teaching.puzzles.confirming import QUICK, Confirmation
from ghostwidgets.teaching.puzzles.judging import Problem, as_the_mover_knows, chances_in
from ghostwidgets.teaching.puzzles.puzzle import PuzzleWords

_TRIES_FOR_EACH = 2


def mistakes_in(
    game: AnyGame, count: int, seed: int, seat: int | None, progress: Progress
) -> list[PuzzleWords]:
    """The largest on the current line that playouts confirm. The game itself is left alone."""
    suspects = []
    for step, position, move in _decisions(game.copy(), seed, seat):
        progress.check()
        if _looks_a_mistake(problem := Problem(position, chances_in(position), move)):
            suspects.append((problem, step))
    suspects.sort(key=lambda suspect: -suspect[0].loss(suspect[0].tempting))
    del suspects[count * _TRIES_FOR_EACH :]
    found = []
    with progress.counting(len(suspects), "mistakes"):
        for problem, step in suspects:
            if Confirmation(problem, QUICK, progress).confirm_loss(problem.tempting):
                found.append(PuzzleWords(problem, step))
            if len(found) == count:
                break
            progress.advance(1)
    return found


def _decisions(game: AnyGame, seed: int, seat: int | None) -> Iterator[tuple[int, AnyGame, Move]]:
    """The seat's, or everybody's. Where people made some of them, the bots' are left out."""
    line = enumerate(history_of(game).line)
    steps = {n: step for n, step in line if step.seat >= 0 and seat in (None, step.seat)}
    by_people = {n: step for n, step in steps.items() if step.by == BY_PERSON}
    for number, step in (by_people or steps).items():
        game.goto(number - 1)
        yield number, as_the_mover_knows(game, seed + number), step.move


def _looks_a_mistake(problem: Problem) -> bool:
    """To the network. Playouts have the last word, so it may be less sure than in a review."""
    best, played = problem.chances[problem.best], problem.chances[problem.tempting]
    margin = scaled_margin(coach_for(problem.game).suspect_loss, best, played)
    return Loss(problem.best, best - played, margin).is_mistake
