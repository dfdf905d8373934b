"""The events in sentences: a window on the current line, however long that is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ghostwidgets.core import checks
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.timeline import Step
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Message, Panel, State, clipped

if TYPE_CHECKING:
    from ghostwidgets.widgets.director import Director

_BEHIND, _AHEAD = 30, 8


class Log(Panel):
    name = "log"
    slot = "tab"
    title = "Log"

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self._anchor: int | None = None
        self._sentences: dict[tuple[Step, Seat], list[list[str]]] = {}

    def game_changed(self) -> None:
        self._anchor = None

    def state(self, frame: Frame) -> State:
        anchor = frame.index if self._anchor is None else self._anchor
        first, last = max(0, anchor - _BEHIND), min(frame.last, anchor + _AHEAD)
        known, self._sentences = self._sentences, {}
        rows: dict[str, Any] = {}
        for index, step in enumerate(frame.timeline.line[first : last + 1], first):
            key = step, frame.seat
            self._sentences[key] = known.get(key) or _sentences(frame, step, index)
            rows[str(index)] = [self._sentences[key], clipped(step.comment, 200)]
        return {
            "rows": rows,
            "index": frame.index,
            "earlier": first > 0,
            "later": last < frame.last,
        }

    def on_page(self, message: Message) -> None:
        frame = self.director.frame
        anchor = frame.index if self._anchor is None else self._anchor
        shift = _BEHIND if checks.switch(message.get("later"), "later") else -_BEHIND
        self._anchor = min(frame.last, max(_BEHIND, anchor + shift))

    def on_goto(self, message: Message) -> None:
        index = checks.whole_number(message.get("index"), "A step number", 0)
        self.director.pace.stop()
        self.director.game.goto(index)


def _sentences(frame: Frame, step: Step, index: int) -> list[list[str]]:
    events = frame.timeline.events([step], frame.seat) if index else []
    plain = str(step.move) if index else "The game begins."
    return [[event.text, event.rule] for event in events] or [[plain, ""]]
