"""The page's timer, which asks for one step at a time."""

from __future__ import annotations

from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, StatelessPanel, action
from ghostwidgets.play.rights import Right


class Timer(StatelessPanel):
    name = "timer"
    needs = Right.CLOCK

    def state(self, context: Context) -> PanelState:
        if not context.running:
            return None
        return {"revision": context.revision, "delay": context.clock.delay}

    # Every view has a timer, and the first to ask makes the others' requests stale.
    @action(current_only=True)
    def on_tick(self, context: Context, message: Message) -> None:
        self.controls.tick()
