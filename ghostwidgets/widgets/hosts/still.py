"""The still picture that stands in for a widget wherever it cannot run."""

from __future__ import annotations

import base64

from IPython.display import display

from ghostwidgets.drawing.raster import to_png
from ghostwidgets.drawing.scene import Scene

_ADVICE = "To play, run this cell again in a notebook."


def display_still(scene: Scene | None, name: str) -> None:
    """Shows the picture, if there is one, and a caption by which js/hosts/still.js hides both.

    Pixels are not widget state, so a saved notebook would be blank. The picture is an output of
    its own: a trusted notebook prefers even a dead widget to a picture in the same bundle, and
    an HTML export prefers HTML, which it then prints as text. It leaves a plain div alone.
    """
    caption, classes = f"This widget is not running. {_ADVICE}", f"gw-still gw-still-{name}"
    if scene is not None:
        png = base64.b64encode(to_png(scene)).decode()
        _show({"image/png": png, "text/plain": scene.description}, alt=scene.description)
        caption, classes = f"This is a still picture. {_ADVICE}", f"{classes} gw-still-picture"
    _show({"text/html": f'<div class="{classes}">{caption}</div>', "text/plain": caption})


def _show(bundle: dict[str, str], **metadata: str) -> None:
    display(bundle, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]
