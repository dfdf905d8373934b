"""The end screen."""

from __future__ import annotations

from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Panel, State


class Ending(Panel):
    name = "ending"
    slot = "cover"

    def state(self, frame: Frame) -> State:
        rules, state = frame.timeline.rules, frame.timeline.state
        outcome = rules.outcome(state)
        if outcome is None:
            return None
        ending = rules.presenter().ending(rules.view(state, "all"), self.director.screen.look())
        return {
            "headline": ending.headline,
            "why": ending.why,
            "rule": outcome.reason,
            "table": [list(row) for row in ending.table],
            "winners": list(outcome.winners),
        }
