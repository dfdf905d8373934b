"""The switch among the modes, and what a presenter needs: full screen and a clicker."""

from __future__ import annotations

from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, StatelessPanel, action
from ghostwidgets.play.rights import Right, checked_mode


class ModeSwitch(StatelessPanel):
    name = "mode"
    slot = "tools"
    needs_game = False

    def state(self, context: Context) -> PanelState:
        mode, switch = context.viewer.mode, context.may(Right.SET_MODE)
        return {"mode": mode, "switch": switch} if switch or mode == "present" else None

    @action(Right.SET_MODE)
    def on_set(self, context: Context, message: Message) -> None:
        self.controls.set_mode(checked_mode(message.get("mode")))
