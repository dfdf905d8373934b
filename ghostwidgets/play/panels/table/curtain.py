"""Covers the table while people who share a screen hand it over."""

from __future__ import annotations

from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, StatelessPanel, action


class Curtain(StatelessPanel):
    """It hides nothing itself: until it is lifted, the screen has only the public view."""

    name = "curtain"
    slot = "cover"

    def state(self, context: Context) -> PanelState:
        if not context.curtain_is_down or context.viewer.spoiler:
            return None
        return {"seat": context.to_play, "name": context.names[context.to_play]}

    @action(current_only=True)
    def on_lift(self, context: Context, message: Message) -> None:
        if context.curtain_is_down:
            self.controls.renew(holder=context.to_play)
