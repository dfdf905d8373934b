"""Errors that would otherwise go to a log console that nobody opens."""

from __future__ import annotations

from ghostwidgets.core.errors import IllegalMove
from ghostwidgets.core.wording.phrases import joined, phrase
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, StatelessPanel, action, clipped
from ghostwidgets.play.rights import Right

_LONGEST_TRACEBACK = 6000


class Errors(StatelessPanel):
    name = "errors"
    needs = Right.TRACEBACKS
    needs_game = False

    def state(self, context: Context) -> PanelState:
        failure, fault = _bots_failure(context), context.viewer.fault
        if not failure and not fault:
            return None
        headline, trace = failure or (phrase("Something went wrong in the widget."), fault)
        return {
            "headline": clipped(context.language.say(headline), 500),
            "traceback": trace[-_LONGEST_TRACEBACK:],
            "bot": bool(failure),
        }

    @action(Right.CLOCK)
    def on_retry(self, context: Context, message: Message) -> None:
        self.controls.retry_bot()

    @action()
    def on_dismiss(self, context: Context, message: Message) -> None:
        self.controls.update(fault="")


def _bots_failure(context: Context) -> tuple[str, str] | None:
    """A headline and a traceback. A move that was refused could give the bot's hand away."""
    if context.failure is None:
        return None
    seat, error = context.failure
    refused = isinstance(error.__cause__, IllegalMove) and not error.traceback
    if refused and not context.sees(seat):
        news = phrase("The bot of {name} chose an illegal move.", name=context.seat_label(seat))
        advice = phrase("Show its cards to see which.") if context.may(Right.ANY_SEAT) else ""
        return joined([news, advice]), ""
    return error.message, error.traceback
