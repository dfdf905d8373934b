"""The rules in words: the one that an event or a refusal cites, and a tab with them all."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.core.wording.ruletext import SHARED_RULES, RuleText
from ghostwidgets.play.context import Context
from ghostwidgets.play.match import Change
from ghostwidgets.play.panel import Message, Panel, PanelState, StatelessPanel, action


class RuleCard(Panel):
    """Any panel opens it with `host.ruleButton(id)`."""

    name = "rule"
    _open: RuleText | None = None
    _reader: Seat = "public"
    """Whose view was on show when the rule was opened."""

    def state(self, context: Context) -> PanelState:
        return _described(self._open) if self._open else None

    def share_key(self) -> Hashable:
        return self._open.id if self._open else ""

    def match_changed(self, change: Change) -> None:
        if change == "game":
            self._open = None

    def viewer_changed(self) -> None:
        # The rule that one person looked up says something about their hand.
        if self._open and self._reader != "public" and self.controls.context().seat != self._reader:
            self._open = None

    @action()
    def on_open(self, context: Context, message: Message) -> None:
        texts = {text.id: text for text in (*context.rules.rules_in_play(), *SHARED_RULES)}
        self._open = texts[checks.one_of(message.get("rule"), "A rule", texts)]
        self._reader = context.seat

    @action()
    def on_close(self, context: Context, message: Message) -> None:
        self._open = None


class RuleList(StatelessPanel):
    name = "rules"
    slot = "tab"
    title = phrase("Rules")

    def state(self, context: Context) -> PanelState:
        return {"rules": [_described(text) for text in context.rules.rules_in_play()]}


def _described(text: RuleText) -> dict[str, Any]:
    sentences = [[sentence.text, sentence.mark] for sentence in text.sentences]
    return {"id": text.id, "title": text.title, "sentences": sentences}
