"""Gets a scene onto an ipycanvas, and clicks back from it."""

from ghostwidgets.widgets.stage.closing import close_widget

__all__ = ["close_widget"]
