"""Gets a scene onto an ipycanvas, and clicks back from it."""

from ghostwidgets.widgets.stage.closing import close_widget
from ghostwidgets.widgets.stage.picture import display_with_picture
from ghostwidgets.widgets.stage.stage import Stage

__all__ = ["Stage", "close_widget", "display_with_picture"]
