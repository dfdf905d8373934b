"""Step, undo and redo, play and pause, and the slider over the whole game."""

from __future__ import annotations

from ghostwidgets.core import checks
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Message, Panel, State


class Transport(Panel):
    name = "transport"

    def state(self, frame: Frame) -> State:
        return {
            "index": frame.index,
            "last": frame.last,
            "over": frame.over,
            "playing": self.director.widget.autoplay,
            "people": bool(frame.seating.people),
            "decided": _last_decision(frame) is not None,
        }

    def on_step(self, message: Message) -> None:
        self.director.pace.stop()
        self.director.pace.step()

    def on_undo(self, message: Message) -> None:
        self.director.widget.undo()

    def on_redo(self, message: Message) -> None:
        self._go(self.director.frame.index + 1)

    def on_last(self, message: Message) -> None:
        self._go(self.director.frame.last)

    def on_goto(self, message: Message) -> None:
        self._go(checks.whole_number(message.get("index"), "A step number", 0))

    def on_slide(self, message: Message) -> None:
        self.reply(message, {})
        self.on_goto(message)

    def on_play(self, message: Message) -> None:
        self.director.widget.autoplay = checks.switch(message.get("on"), "Playing")

    def on_take_back(self, message: Message) -> None:
        index = _last_decision(self.director.frame)
        if index is not None:
            self._go(index - 1)

    def _go(self, index: int) -> None:
        self.director.pace.stop()
        self.director.game.goto(index)


def _last_decision(frame: Frame) -> int | None:
    """The index of the last step that a person decided."""
    line, people = frame.timeline.line, frame.seating.people
    steps = range(frame.index if people else 0, 0, -1)
    return next((index for index in steps if line[index].seat in people), None)
