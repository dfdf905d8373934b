"""Writes a scene as SVG."""

from __future__ import annotations

import hashlib
import re
from html import escape

from ghostwidgets.drawing.art.lettering import text_width
from ghostwidgets.drawing.fonts import BASELINE_DROP, CSS_FAMILY
from ghostwidgets.drawing.scene import Piece, Scene, Sprite
from ghostwidgets.drawing.shapes import Ellipse, Group, Path, Rect, Shape, Text

ROOT_ATTRIBUTES = (
    'xmlns="http://www.w3.org/2000/svg" stroke-linecap="round" stroke-linejoin="round" '
    f'font-family="{CSS_FAMILY}"'
)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}


def to_svg(scene: Scene, width: int | None = None) -> str:
    sheet = SpriteSheet()
    body = "".join(sheet.layers(scene))
    shown = width or scene.width
    return (
        f'<svg {ROOT_ATTRIBUTES} role="img" width="{_n(shown)}" '
        f'height="{_n(scene.height * shown / scene.width)}" '
        f'viewBox="0 0 {_n(scene.width)} {_n(scene.height)}">'
        f"<title>{as_text(scene.description)}</title>{sheet.definitions()}{body}</svg>"
    )


def as_text(words: str) -> str:
    """Markup that shows exactly these words."""
    return escape(_NOT_IN_XML.sub("\ufffd", words))


class SpriteSheet:
    """Defines each sprite once, however many scenes use it."""

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}
        self._definitions: list[str] = []

    def layers(self, scene: Scene) -> list[str]:
        """Markup for the backdrop and for each item."""
        return [
            f'<use href="#{self._id(scene.backdrop)}"/>',
            *(
                self._piece(item) if isinstance(item, Piece) else _shape(item)
                for item in scene.items
            ),
        ]

    def definitions(self) -> str:
        return f"<defs>{''.join(self._definitions)}</defs>"

    def _id(self, sprite: Sprite) -> str:
        if sprite.key not in self._ids:
            art = "".join(map(_shape, sprite.shapes))
            # Named after the art, so that several pictures can share one page.
            name = "s" + hashlib.sha1(art.encode(), usedforsecurity=False).hexdigest()[:10]
            if name not in self._ids.values():
                size = f'width="{_n(sprite.width)}" height="{_n(sprite.height)}"'
                self._definitions.append(f'<svg id="{name}" {size}>{art}</svg>')
            self._ids[sprite.key] = name
        return self._ids[sprite.key]

    def _piece(self, piece: Piece) -> str:
        sprite = piece.sprite
        fade = f' opacity="{_n(piece.opacity)}"' if piece.opacity < 1 else ""
        return (
            f'<use href="#{self._id(sprite)}" x="{_n(-sprite.width / 2)}" '
            f'y="{_n(-sprite.height / 2)}"{_transform(piece, flip=False)}{fade}/>'
        )


def _shape(shape: Shape) -> str:
    match shape:
        case Group():
            return f"<g{_transform(shape, shape.flip)}>{''.join(map(_shape, shape.shapes))}</g>"
        case Text():
            return _text(shape)
        case Rect(x, y, width, height):
            radius = max(0, min(shape.radius, width / 2, height / 2))
            tag = f'rect x="{_n(x)}" y="{_n(y)}" width="{_n(width)}" height="{_n(height)}"'
            tag += f' rx="{_n(radius)}"' if radius else ""
        case Ellipse(x, y, rx, ry):
            tag = f'ellipse cx="{_n(x)}" cy="{_n(y)}" rx="{_n(rx)}" ry="{_n(ry)}"'
        case Path(data):
            tag = f'path d="{data}"'
    stroke = f' stroke="{shape.stroke}" stroke-width="{_n(shape.line)}"' if shape.stroke else ""
    return f'<{tag} fill="{shape.fill or "none"}"{stroke}/>'


def _text(text: Text) -> str:
    extras = ' font-weight="bold"' if text.bold else ""
    if text.fit and text_width(text.text, text.size, text.bold) > text.fit:
        extras += f' textLength="{_n(text.fit)}" lengthAdjust="spacingAndGlyphs"'
    return (
        f'<text x="{_n(text.x)}" y="{_n(text.y + text.size * BASELINE_DROP)}" '
        f'font-size="{_n(text.size)}" fill="{text.fill}" text-anchor="{_ANCHORS[text.align]}"'
        f"{extras}>{as_text(text.text)}</text>"
    )


def _transform(item: Group | Piece, flip: bool) -> str:
    steps = f"translate({_n(item.x)} {_n(item.y)})"
    if item.angle:
        steps += f"rotate({_n(item.angle)})"
    if item.scale != 1 or flip:
        steps += f"scale({-item.scale if flip else item.scale:.4g} {item.scale:.4g})"
    return f' transform="{steps}"'


def _n(number: float) -> str:
    return f"{round(number, 2):g}"
