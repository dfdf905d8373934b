"""Asks before a click shows cards that somebody at the table should not see."""

from __future__ import annotations

from ghostwidgets.core import checks
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, StatelessPanel, action


class Confirm(StatelessPanel):
    name = "confirm"
    slot = "cover"

    def state(self, context: Context) -> PanelState:
        spoiler = context.viewer.spoiler
        return {"question": spoiler.question} if spoiler else None

    @action(current_only=True)
    def on_answer(self, context: Context, message: Message) -> None:
        spoiler, is_wanted = context.viewer.spoiler, checks.switch(message.get("yes"), "The answer")
        self.controls.update(spoiler=None)
        if spoiler and is_wanted:
            spoiler.go_ahead()
