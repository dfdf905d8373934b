"""Tries a lesson's lines: to proofread its `mistakes`, and to find and word moves that pass."""

from __future__ import annotations

import warnings
from collections import deque
from collections.abc import Iterator
from itertools import islice

from ghostwidgets.core.access import history_of
from ghostwidgets.core.errors import BadValue, IllegalMove, shown
from ghostwidgets.core.game import AnyGame
from ghostwidgets.teaching.tasks.attempt import Steps
from ghostwidgets.teaching.tasks.playing import Goal, LessonError
from ghostwidgets.teaching.tasks.task import Task

_MOST_POSITIONS = 300
_MOST_LINES = 3000


def solution_of(task: Task) -> Steps:
    """The fewest decisions that pass, or none if a few thousand lines hold no such."""
    attempt = task.play()
    lines: deque[Steps] = deque([()])
    for _ in range(_MOST_LINES):
        if not lines:
            break
        _go_through(attempt.game, lines.popleft())
        try:
            verdict = attempt.play_on()
        except LessonError:
            continue
        if verdict:
            return attempt.decisions
        if not verdict.finished:
            lines.extend((*attempt.steps, move) for move in attempt.game.legal_moves())
    return ()


def moves_in_words(task: Task, decisions: Steps) -> list[str]:
    """A learner's moves as a screen names them. From one that cannot be played on, as written."""
    attempt, words = task.without_answers().play(), []
    game, history = attempt.game, history_of(attempt.game)
    for text in decisions:
        attempt.play_on()
        if game.why_not(text):
            break
        view, move = game.view(task.seat), history.checked(text)
        words.append(history.rules.presenter().move_words(view, move, history.names))
        game.play(move)
    return [*words, *decisions[len(words) :]]


def check_mistakes(task: Task, goal: Goal) -> None:
    """Finds the moves among the mistakes that could never be explained to a learner.

    A move may be legal only later in the lesson, so each is tried wherever the learner decides.
    Only what is no move at all is refused. One that is well spelt and never legal is harmless, so
    it brings a warning.
    """
    refusals: dict[str, list[IllegalMove]] = {
        move: [] for move, _ in goal.mistakes if isinstance(move, str)
    }
    if not refusals:
        return
    positions = _decisions(task)
    for game in islice(positions, _MOST_POSITIONS):
        for move in list(refusals):
            if refusal := game.why_not(move):
                refusals[move].append(refusal)
            else:
                del refusals[move]
        if not refusals:
            return
    saw_all = next(positions, None) is None
    for move, met in refusals.items():
        # A refusal for being out of turn says nothing about the spelling.
        telling = [refusal for refusal in met if refusal.rule != "phase"]
        if telling and all(refusal.rule == "notation" for refusal in telling):
            raise BadValue(f"The mistake {shown(move)} is misspelt. {telling[0].cause}")
        if saw_all:
            warnings.warn(
                f"The learner can never play {shown(move)} in the lesson “{task.title}”, so "
                "that mistake is never explained.",
                stacklevel=4,
            )


def _decisions(task: Task) -> Iterator[AnyGame]:
    """The game at each of the learner's decisions, the earliest first.

    Every move of the opponents is followed, so that none of the teacher's functions is called.
    """
    attempt = task.play()
    game = attempt.game
    lines: deque[Steps] = deque([()])
    while lines:
        _go_through(game, lines.popleft())
        while game.to_play is None and not attempt.is_out_of_turns():
            game.step()
        if attempt.is_out_of_turns():
            continue
        lines.extend((*attempt.steps, move) for move in game.legal_moves())
        if game.to_play not in attempt.bots:
            yield game


def _go_through(game: AnyGame, steps: Steps) -> None:
    game.goto(0)
    for move in steps:
        game.play(move)
