"""The still picture that stands in for a widget wherever it cannot run."""

from __future__ import annotations

import base64

from IPython.display import display

from ghostwidgets.drawing.raster import to_png
from ghostwidgets.drawing.scene import Scene

_WIDEST = 820
_ADVICE = "To play, run this cell again in a notebook."


def display_still(scene: Scene | None, name: str) -> None:
    """Shows a caption, by which js/hosts/still.js hides both, and the picture if there is one.

    Pixels are not widget state, so a saved notebook would be blank. The picture is an output of
    its own: a trusted notebook prefers even a dead widget to a picture in the same bundle, and
    an HTML export prefers HTML, which it then prints as text. It leaves a plain div alone.
    """
    if scene is None:
        _show_caption(f"This widget is not running. {_ADVICE}", f"gw-still-{name}")
        return
    _show_caption(f"This is a still picture. {_ADVICE}", f"gw-still-{name} gw-still-picture")
    bundle = {
        "image/png": base64.b64encode(to_png(scene)).decode(),
        "text/plain": scene.description,
    }
    metadata = {"alt": scene.description, "image/png": {"width": min(_WIDEST, round(scene.width))}}
    display(bundle, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]


def _show_caption(words: str, classes: str) -> None:
    bundle = {"text/html": f'<div class="gw-still {classes}">{words}</div>', "text/plain": words}
    display(bundle, raw=True)  # type: ignore[no-untyped-call]
