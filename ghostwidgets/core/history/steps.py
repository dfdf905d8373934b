"""One step of a game, in the tree of all that were tried."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from ghostwidgets.core.engine import Log
from ghostwidgets.core.history.reports import Report
from ghostwidgets.core.moves import Move

_KEY_BYTES = 20  # The step number and the indent that stand before a comment in a record.

# Who made a step, unless a bot did. A result that somebody picked or scripted is "chosen".
BY_PERSON, BY_CHANCE, BY_CHOICE = "person", "chance", "chosen"


class Step:
    """A move and what it did.

    `seat` made it, and is CHANCE or (at the start) NOBODY otherwise. `by` is who first played it,
    or None if that is unknown. `children` are the steps tried from here, oldest first. Of those,
    `followed` was visited last, and `main` is the main line's: off that line, the oldest.
    `report` is what a bot thought before it chose this move.
    """

    __slots__ = (
        "by",
        "checkpoint",
        "children",
        "comment",
        "followed",
        "log",
        "main",
        "move",
        "report",
        "seat",
    )

    def __init__(
        self, move: Move, seat: int, by: str | None, log: Log, checkpoint: Any = None
    ) -> None:
        self.move = move
        self.seat = seat
        self.by = by
        self.log = log
        self.checkpoint = checkpoint
        self.comment = ""
        self.report: Report | None = None
        self.children: list[Step] = []
        self.followed: Step | None = None
        self.main: Step | None = None

    def alone(self) -> Step:
        """A copy without its continuations. Logs and checkpoints never change, so are shared."""
        twin = Step(self.move, self.seat, self.by, self.log, self.checkpoint)
        twin.comment, twin.report = self.comment, self.report
        return twin

    def subtree(self) -> list[Step]:
        """This step and every step after it, each before its children."""
        steps = [self]
        for step in steps:
            steps += step.children
        return steps


def saved_size(comment: str) -> int:
    """How many bytes a comment adds to a record."""
    return len(json.dumps(comment, ensure_ascii=False).encode()) + _KEY_BYTES if comment else 0


class Branch(NamedTuple):
    """Steps that continue from step number `start` of the line that the branch before ends."""

    start: int
    steps: list[Step]
