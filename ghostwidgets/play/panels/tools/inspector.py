"""The view as a tree, with what the last step changed."""

from __future__ import annotations

from ghostwidgets.core.wording.phrases import phrase_for
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import PanelState, StatelessPanel
from ghostwidgets.play.patches import differences
from ghostwidgets.play.rights import Right


class Inspector(StatelessPanel):
    name = "inspector"
    slot = "tab"
    title = phrase_for("a tab", "Inspector")
    needs = Right.ANY_SEAT

    def state(self, context: Context) -> PanelState:
        view = context.view.to_dict()
        before = context.before.to_dict() if context.index else view
        return {
            "view": view,
            "changed": [list(path) for path, *_ in differences(before, view)],
            "code": f"game.view({context.seat!r}).to_dict()",
        }
