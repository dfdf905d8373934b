"""Shows a widget with a still picture, for wherever the widget cannot run."""

from __future__ import annotations

import base64
from collections.abc import Iterator

from IPython.display import display
from ipywidgets import Widget

from ghostwidgets.drawing.raster import to_png
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.drawing.svg import as_text
from ghostwidgets.widgets.stage.stage import Stage


def display_with_picture(widget: Widget, scene: Scene) -> None:
    """For the `_ipython_display_` of a widget that has a stage among its descendants.

    Pixels are not widget state, so a saved notebook would be blank. The picture is an output of
    its own, because a trusted notebook prefers even a dead widget to a picture in one bundle.
    """
    if widget.comm is not None:
        display(widget._repr_mimebundle_(), raw=True)  # type: ignore[no-untyped-call]
    png = base64.b64encode(to_png(scene)).decode()
    classes = " ".join(["gw-picture", *(stage.picture_class for stage in _stages(widget))])
    image = (
        f'<img class="{classes}" alt="{as_text(scene.description)}" '
        f'style="max-width: 100%" src="data:image/png;base64,{png}">'
    )
    bundle = {"text/html": image, "image/png": png, "text/plain": scene.description}
    display(bundle, raw=True)  # type: ignore[no-untyped-call]


def _stages(widget: Widget) -> Iterator[Stage]:
    if isinstance(widget, Stage) and widget.comm is not None:
        yield widget
    for child in getattr(widget, "children", ()):
        yield from _stages(child)
