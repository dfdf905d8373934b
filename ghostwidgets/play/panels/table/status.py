"""The line that says what happens next, the last events or a refusal, and the comment."""

from __future__ import annotations

from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, StatelessPanel, action, clipped
from ghostwidgets.play.rights import Right


class Status(StatelessPanel):
    name = "status"

    def state(self, context: Context) -> PanelState:
        notice = context.viewer.notice
        return {
            "prompt": _prompt(context),
            "paused": context.stalled and context.may(Right.CLOCK),
            "undo": context.may(Right.FAIR_UNDO) and context.can_undo_fairly,
            "events": [[event.text, event.rule] for event in context.look.events],
            "notice": list(notice) if notice else None,
        }

    @action(Right.CLOCK, current_only=True)
    def on_continue(self, context: Context, message: Message) -> None:
        self.controls.follow()
        self.controls.tick()

    @action(Right.FAIR_UNDO, current_only=True)
    def on_undo(self, context: Context, message: Message) -> None:
        self.controls.undo_fairly()


def _prompt(context: Context) -> str:
    hold = context.viewer.hold
    if hold and hold.prompt:
        return hold.prompt
    if context.clock.pause:
        return context.clock.pause
    if context.curtain_is_down:
        name = context.names[context.to_play]
        return phrase("Pass the screen to {name}, who lifts the curtain.", name=name)
    return context.rules.presenter().prompt(context.view, context.look)


class Note(StatelessPanel):
    """The comment on this step. It lies under the buttons, so that it never moves them."""

    name = "note"

    def state(self, context: Context) -> PanelState:
        comment = context.history.here.comment
        return {"text": clipped(comment, 1000)} if comment else None
