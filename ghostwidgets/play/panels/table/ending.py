"""The end screen."""

from __future__ import annotations

from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import PanelState, StatelessPanel
from ghostwidgets.play.rights import Right


class Ending(StatelessPanel):
    name = "ending"
    slot = "cover"

    def state(self, context: Context) -> PanelState:
        rules, state = context.rules, context.history.state
        outcome = rules.outcome(state)
        if outcome is None:
            return None
        ending = rules.presenter().ending(rules.view(state, "all"), context.look)
        return {
            "headline": ending.headline,
            "why": ending.why,
            "rule": outcome.reason,
            "table": [list(row) for row in ending.table],
            "winners": list(outcome.winners),
            "again": context.may(Right.NEW_GAME),
            "choose": context.may(Right.NEW_GAME) and context.has_tabs,
        }
