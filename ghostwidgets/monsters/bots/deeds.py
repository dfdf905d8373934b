"""What a lay's special rule did, in words for hints and puzzles."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from ghostwidgets.core.engine import Log
from ghostwidgets.core.wording.names import Naming
from ghostwidgets.monsters.model.recipes import filled_in, kind_of, on_card
from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.steps.hands import CURSE
from ghostwidgets.monsters.rules.steps.kind import ACTS, Step


def steps_that_acted(log: Log) -> Iterator[tuple[Step, int, int]]:
    """Each with its target, and the number of cards that were drawn straight after it."""
    for entry, following in pairwise([*log, ("",)]):
        if entry[0] == "special" and entry[-1] == ACTS:
            yield entry[3], entry[4], len(following[3:]) if following[0] == "drew" else 0


def special_deeds(log: Log, players: int, naming: Naming) -> Iterator[str]:
    """Whole sentences, such as “Blue misses a turn.”"""
    keeps_order = players == 2 or any(entry[0] == "captured" for entry in log)
    for step, target, drawn in steps_that_acted(log):
        deed = kind_of(step).deed
        if deed and not (step.trait == traits.REVERSE and keeps_order):
            mover = next(entry[1] for entry in log if entry[0] == "special")
            names = {"name": naming.seat(mover), "target": naming.seat(target)}
            count = drawn if kind_of(step) is CURSE else step.number
            yield filled_in(deed, step, count=count, words=on_card(step), **names)
