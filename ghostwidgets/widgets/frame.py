"""What a widget shows at one moment. The scene and every panel are made from it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import NOBODY
from ghostwidgets.core.timeline import Timeline
from ghostwidgets.widgets.seating import Seating


@dataclass(frozen=True)
class Frame:
    """It holds good only until the game next changes, so use it under the lock.

    Whatever is read from `timeline` has to pass through `seat` before it is shown.
    """

    timeline: Timeline
    seating: Seating
    seat: Seat
    view: Any
    index: int
    to_play: int
    """A seat, CHANCE or NOBODY."""

    @classmethod
    def of(cls, timeline: Timeline, seating: Seating) -> Frame:
        seat = seating.shown
        view = timeline.rules.view(timeline.state, seat)
        return cls(timeline, seating, seat, view, timeline.index, timeline.to_play())

    @cached_property
    def before(self) -> Any:
        """The same seat's view one step earlier, or None at the start."""
        if not self.index:
            return None
        return self.timeline.rules.view(self.timeline.state_at(self.index - 1), self.seat)

    @property
    def over(self) -> bool:
        return self.to_play == NOBODY

    @property
    def last(self) -> int:
        """The index at the end of the current line."""
        return len(self.timeline.line) - 1
