"""The rules in words: the one that an event or a refusal cites, and a tab with them all."""

from __future__ import annotations

from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.ruletext import SHARED_RULES, RuleText
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Message, Panel, State


class RuleCard(Panel):
    """Any panel opens it with `host.ruleButton(id)`."""

    name = "rule"
    _open: RuleText | None = None

    def state(self, frame: Frame) -> State:
        return _described(self._open) if self._open else None

    def on_open(self, message: Message) -> None:
        texts = {text.id: text for text in _texts(self.director.timeline.rules)}
        self._open = texts[checks.one_of(message.get("rule"), "A rule", texts)]

    def on_close(self, message: Message) -> None:
        self._open = None


class Rules(Panel):
    name = "rules"
    slot = "tab"
    title = "Rules"

    def state(self, frame: Frame) -> State:
        return {"rules": [_described(text) for text in frame.timeline.rules.rule_texts()]}


def _texts(rules: AnyRules) -> list[RuleText]:
    return [*rules.rule_texts(), *SHARED_RULES]


def _described(text: RuleText) -> dict[str, Any]:
    sentences = [[sentence.text, sentence.mark] for sentence in text.sentences]
    return {"id": text.id, "title": text.title, "sentences": sentences}
