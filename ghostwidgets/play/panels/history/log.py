"""The events in sentences: a window on the current line, however long that is."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.history.steps import Step
from ghostwidgets.core.showing.scenes import eventless_words
from ghostwidgets.core.wording.phrases import joined, phrase, phrase_for
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.match import Change
from ghostwidgets.play.panel import Message, Panel, PanelState, action, clipped
from ghostwidgets.play.rights import Right
from ghostwidgets.play.seating import bot_label

_BEHIND, _AHEAD = 30, 8


class EventLog(Panel):
    name = "log"
    slot = "tab"
    title = phrase_for("the tab that lists what has happened", "Log")

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._anchor: int | None = None
        """The step that the window has been paged to, or None for the one on show."""
        self._sentences: dict[Hashable, list[list[str]]] = {}

    def match_changed(self, change: Change) -> None:
        if change != "clock":
            self._anchor = None

    def share_key(self) -> Hashable:
        return (self._anchor,)

    def state(self, context: Context) -> PanelState:
        travels, history = context.may(Right.TRAVEL), context.history
        end = context.last if travels else context.index
        anchor = context.index if self._anchor is None else min(self._anchor, end)
        first, last = max(0, anchor - _BEHIND), min(end, anchor + _AHEAD)
        known, self._sentences = self._sentences, {}
        rows: dict[str, Any] = {}
        for index, step in enumerate(history.line[first : last + 1], first):
            # Even a move that the viewer could make now may go on to draw unknown cards.
            if index > context.index and context.hides_other_steps:
                rows[str(index)] = [[[context.move_text(step, index), ""]], ""]
                continue
            key = step, step.by, context.seat, history.names, context.seating.is_person(step.seat)
            self._sentences[key] = known.get(key) or _sentences(context, step, index)
            rows[str(index)] = [self._sentences[key], clipped(step.comment, 200)]
        return {
            "rows": rows,
            "index": context.index,
            "earlier": first > 0,
            "later": last < end,
            "travels": travels,
        }

    @action()
    def on_page(self, context: Context, message: Message) -> None:
        anchor = context.index if self._anchor is None else self._anchor
        shift = _BEHIND if checks.switch(message.get("later"), "later") else -_BEHIND
        self._anchor = min(context.last, max(_BEHIND, anchor + shift))

    @action(Right.TRAVEL)
    def on_goto(self, context: Context, message: Message) -> None:
        self.controls.goto(checks.whole_number(message.get("index"), "A step number", 0))


def _sentences(context: Context, step: Step, index: int) -> list[list[str]]:
    history, seat = context.history, context.seat
    sentences = [[event.text, event.rule] for event in history.events([step], seat, colours=True)]
    sentences = sentences or [[eventless_words(history, seat, index), ""]]
    sentences[0][0] = joined([sentences[0][0], _who_chose(context, step)])
    return sentences


def _who_chose(context: Context, step: Step) -> str:
    """Says so if a step was not made in the usual way."""
    if step.by == "chosen":
        return phrase("(chosen, not left to chance)")
    if step.by not in (None, "person") and context.seating.is_person(step.seat):
        by = str(step.by)
        label = bot_label(by) if by in context.rules.engine.bots else clipped(by, 40)
        # Translators: after a move that a bot made for a person. {bot} is such as "greedy bot".
        return phrase("(by {bot})", bot=label)
    return ""
