"""The browser's timer, which asks for one step at a time."""

from __future__ import annotations

from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Message, Panel, State


class Timer(Panel):
    name = "timer"
    styled = False

    def state(self, frame: Frame) -> State:
        director = self.director
        if not director.pace.running:
            return None
        return {"revision": director.revision, "delay": director.widget.delay}

    def on_tick(self, message: Message) -> None:
        # Every view has a timer, and the first to ask makes the others' requests stale.
        if self.director.is_current(message):
            self.director.pace.tick()
