"""The view as a tree, with what the last step changed."""

from __future__ import annotations

from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Panel, State
from ghostwidgets.widgets.patches import differences


class Inspector(Panel):
    name = "inspector"
    slot = "tab"
    title = "Inspector"

    def state(self, frame: Frame) -> State:
        view = frame.view.to_dict()
        before = frame.before.to_dict() if frame.index else view
        return {
            "view": view,
            "changed": [list(path) for path, *_ in differences(before, view)],
            "code": f"game.view({frame.seat!r}).to_dict()",
        }
