"""Finds the moves in a lesson's `mistakes` that could never be explained to a learner."""

from __future__ import annotations

import warnings
from collections import deque
from collections.abc import Iterator
from itertools import islice

from ghostwidgets.core.errors import BadValue, IllegalMove, shown
from ghostwidgets.core.game import AnyGame
from ghostwidgets.teaching.attempt import Attempt, Exercise

_MOST_POSITIONS = 300


def check_mistakes(exercise: Exercise) -> None:
    """A move may be legal only later in the lesson, so each is tried wherever the learner decides.

    Only what is no move at all is refused. One that is well spelt and never legal is harmless, so
    it brings a warning.
    """
    refusals: dict[str, list[IllegalMove]] = {
        move: [] for move, _ in exercise.mistakes if isinstance(move, str)
    }
    if not refusals:
        return
    positions = _decisions(exercise)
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
                f"The learner can never play {shown(move)} in the lesson “{exercise.title}”, so "
                "that mistake is never explained.",
                stacklevel=4,
            )


def _decisions(exercise: Exercise) -> Iterator[AnyGame]:
    """The game at each of the learner's decisions, the earliest first.

    Every move of the opponents is followed, so that none of the teacher's functions is called.
    """
    attempt = Attempt(exercise)
    game = attempt.game
    lines: deque[list[str]] = deque([[]])
    while lines:
        game.goto(0)
        for move in lines.popleft():
            game.play(move)
        while game.to_play is None and not attempt.is_out_of_turns():
            game.step()
        if attempt.is_out_of_turns():
            continue
        played = game.played
        lines.extend([*played, move] for move in game.legal_moves())
        if game.to_play not in exercise.bots:
            yield game
