"""What stands in for a widget wherever it cannot run: its words, and a still picture."""

from __future__ import annotations

import base64
from collections.abc import Sequence
from html import escape
from typing import Literal, NamedTuple

from IPython.display import display

from ghostwidgets.core.languages.language import ENGLISH, Language
from ghostwidgets.core.wording.phrases import joined, phrase
from ghostwidgets.drawing.raster import to_png
from ghostwidgets.drawing.scene import Scene

_WIDEST = 820
_ADVICE = phrase("To play, run this cell again in a notebook.")
# Plain divs and inline styles get through Jupyter's sanitizers, and suit a dark theme too.
_CARD = (
    f"max-width: {_WIDEST}px; box-sizing: border-box; margin-bottom: 8px; padding: 8px 16px; "
    "border: 1px solid #998fb5; border-radius: 12px"
)
_STYLES = {
    "heading": "margin: 8px 0; font-size: 18px; font-weight: bold",
    "text": "margin: 8px 0; white-space: pre-wrap",
    "item": "margin: 4px 0; padding-left: 16px",
}
# Or two dollar signs in a question would be set as a formula.
_NO_FORMULAS = "tex2jax_ignore mathjax_ignore"


class Line(NamedTuple):
    kind: Literal["heading", "text", "item"]
    words: str


class Still(NamedTuple):
    """It is saved with the notebook, so it must hold no secret and no answer."""

    scene: Scene | None
    lines: Sequence[Line] = ()
    language: Language = ENGLISH


def display_still(still: Still, name: str) -> None:
    """Shows a caption, by which js/hosts/still.js hides both, and the picture if there is one.

    Pixels are not widget state, so a saved notebook would be blank. The picture is an output of
    its own: a trusted notebook prefers even a dead widget to a picture in the same bundle, and
    an HTML export prefers HTML, which it then prints as text. It leaves a plain div alone.
    """
    if (scene := still.scene) is None:
        _show_caption(still, phrase("This widget is not running."), f"gw-still-{name}")
        return
    _show_caption(still, phrase("This is a still picture."), f"gw-still-{name} gw-still-picture")
    bundle = {
        "image/png": base64.b64encode(to_png(scene)).decode(),
        "text/plain": scene.description,
    }
    metadata = {"alt": scene.description, "image/png": {"width": min(_WIDEST, round(scene.width))}}
    display(bundle, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]


def _show_caption(still: Still, what: str, classes: str) -> None:
    say = still.language.say
    lines, remark = (
        [Line(kind, say(words)) for kind, words in still.lines],
        say(joined([what, _ADVICE])),
    )
    rows = "".join(f'<div style="{_STYLES[kind]}">{escape(words)}</div>' for kind, words in lines)
    card = rows and f'<div class="{_NO_FORMULAS}" style="{_CARD}">{rows}</div>'
    bundle = {
        "text/html": f'<div class="gw-still {classes}">{card}{escape(remark)}</div>',
        "text/plain": "\n".join([*(line.words for line in lines), remark]),
    }
    display(bundle, raw=True)  # type: ignore[no-untyped-call]
