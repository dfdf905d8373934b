"""A board's panels in a page, where only the network advises.

Playouts would freeze the page for half a minute, since it has neither numba nor a thread.
"""

from __future__ import annotations

from typing import Any

from ghostwidgets.core.errors import BadValue
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.panels.advice.hints import Hints
from ghostwidgets.play.panels.advice.review import ReviewGraph
from ghostwidgets.play.panels.advice.thinking import network_answers
from ghostwidgets.play.panels.standard import all_panels


def page_panels(controls: Controls) -> list[Panel]:
    instead: dict[type[Panel], type[Panel]] = {Hints: _NetworkHints, ReviewGraph: _NetworkReview}
    return [
        instead[type(panel)](controls) if type(panel) in instead else panel
        for panel in all_panels(controls)
    ]


class _NetworkHints(Hints):
    def is_allowed(self, context: Context) -> bool:
        return super().is_allowed(context) and network_answers(context)

    def can_think_longer(self, context: Context, question: Any) -> bool:
        return False

    def state(self, context: Context) -> PanelState:
        state = super().state(context)
        return state | {"bots": ["expert"]} if state and "bots" in state else state

    @action()
    def on_bot(self, context: Context, message: Message) -> None:
        if message.get("bot") != "expert":
            raise BadValue("In a page, only the expert gives hints.")


class _NetworkReview(ReviewGraph):
    def is_allowed(self, context: Context) -> bool:
        return super().is_allowed(context) and network_answers(context)

    def offered(self, context: Context) -> bool:
        return network_answers(context) and super().offered(context)
