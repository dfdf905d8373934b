"""Paints a scene with Pillow."""

from __future__ import annotations

import io
import math
import threading
from collections import OrderedDict

from PIL import Image, ImageColor, ImageDraw

from ghostwidgets.drawing.flatten import Transform, outlines
from ghostwidgets.drawing.fonts import BASELINE_DROP, font_for
from ghostwidgets.drawing.scene import Piece, Scene, Sprite
from ghostwidgets.drawing.shapes import Group, Point, Shape, Text

# Pillow draws hard edges, so each shape is drawn this many times too large, then reduced.
_SUPERSAMPLING = 3
_CACHED_PIXELS = 12_000_000

_sprites: OrderedDict[tuple[str, float], Image.Image] = OrderedDict()
_sprites_lock = threading.Lock()


def to_image(scene: Scene, width: int | None = None) -> Image.Image:
    """The scene in RGB, `width` pixels wide, or at its own size."""
    scale = (width or scene.width) / scene.width
    image = Image.new("RGBA", _size(scene.backdrop, scale), "white")
    image.alpha_composite(sprite_image(scene.backdrop, scale))
    for item in scene.items:
        if isinstance(item, Piece):
            _paint_piece(image, item, scale)
        else:
            _paint(image, item, Transform(scale=scale))
    return image.convert("RGB")


def to_png(scene: Scene, width: int | None = None) -> bytes:
    file = io.BytesIO()
    to_image(scene, width).save(file, "PNG")
    return file.getvalue()


def sprite_image(sprite: Sprite, scale: float) -> Image.Image:
    """The sprite in RGBA. The image is shared, so leave it unchanged."""
    key = (sprite.key, round(scale, 3))
    with _sprites_lock:
        if key in _sprites:
            _sprites.move_to_end(key)
            return _sprites[key]
        image = Image.new("RGBA", _size(sprite, scale))
        for shape in sprite.shapes:
            _paint(image, shape, Transform(scale=scale))
        _sprites[key] = image
        while sum(kept.width * kept.height for kept in _sprites.values()) > _CACHED_PIXELS:
            _sprites.popitem(last=False)
        return image


def _size(sprite: Sprite, scale: float) -> tuple[int, int]:
    return max(1, round(sprite.width * scale)), max(1, round(sprite.height * scale))


def _paint_piece(image: Image.Image, piece: Piece, scale: float) -> None:
    art = sprite_image(piece.sprite, scale * piece.scale)
    if piece.angle:
        art = art.rotate(-piece.angle, Image.Resampling.BICUBIC, expand=True)
    if piece.opacity < 1:
        art = art.copy()
        art.putalpha(_faded(art.getchannel("A"), piece.opacity))
    corner = round(piece.x * scale - art.width / 2), round(piece.y * scale - art.height / 2)
    image.alpha_composite(art, corner)


def _paint(image: Image.Image, shape: Shape, transform: Transform) -> None:
    if isinstance(shape, Group):
        inner = transform.inside(shape)
        for part in shape.shapes:
            _paint(image, part, inner)
    elif isinstance(shape, Text):
        _paint_text(image, shape, transform)
    else:
        parts = [transform.of(points) for points in outlines(shape)]
        if shape.fill and parts:
            _paint_outlines(image, parts, shape.fill, None)
        if shape.stroke and parts:
            _paint_outlines(image, parts, shape.stroke, shape.line * transform.scale)


def _paint_outlines(
    image: Image.Image, parts: list[list[Point]], colour: str, line: float | None
) -> None:
    """Fills the parts, or strokes them if `line` gives a width."""
    xs, ys = zip(*(point for part in parts for point in part), strict=True)
    margin = (line or 0) / 2 + 1
    left, top = max(0, math.floor(min(xs) - margin)), max(0, math.floor(min(ys) - margin))
    right = min(image.width, math.ceil(max(xs) + margin))
    bottom = min(image.height, math.ceil(max(ys) + margin))
    if right <= left or bottom <= top:
        return
    zoom = _SUPERSAMPLING
    mask = Image.new("L", ((right - left) * zoom, (bottom - top) * zoom))
    pen = ImageDraw.Draw(mask)
    for part in parts:
        points = [((x - left) * zoom, (y - top) * zoom) for x, y in part]
        if line is None:
            if len(points) > 2:
                pen.polygon(points, 255)
            continue
        thickness = max(1, round(line * zoom))
        pen.line(points, 255, thickness)
        radius = (thickness - 1) / 2
        for x, y in points:
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
    _paint_mask(image, mask.reduce(zoom), colour, (left, top))


def _paint_text(image: Image.Image, text: Text, transform: Transform) -> None:
    words = " ".join(text.text.splitlines())
    if not words.strip():
        return
    # Small type is set large and reduced, as a font comes in whole sizes only.
    pixels = text.size * transform.scale
    zoom = 1 if pixels > 40 else _SUPERSAMPLING
    font = font_for(words, max(1, round(pixels * zoom)), text.bold)
    length, pad = font.getlength(words), pixels * zoom / 4
    mask = Image.new("L", (math.ceil(length + 2 * pad), math.ceil(pixels * zoom * 1.6)))
    baseline = mask.height / 2 + pixels * zoom * BASELINE_DROP
    ImageDraw.Draw(mask).text((pad, baseline), words, 255, font, anchor="ls")

    natural = max(length / zoom / transform.scale, 1e-6)
    shown = min(natural, text.fit or natural)
    size = max(1, round(mask.width / zoom * shown / natural)), max(1, round(mask.height / zoom))
    mask = mask.resize(size, Image.Resampling.LANCZOS)
    if transform.angle:
        mask = mask.rotate(-transform.angle, Image.Resampling.BICUBIC, expand=True)
    shift = {"left": shown / 2, "center": 0, "right": -shown / 2}[text.align]
    [(x, y)] = transform.of([(text.x + shift, text.y)])
    _paint_mask(image, mask, text.fill, (round(x - mask.width / 2), round(y - mask.height / 2)))


def _paint_mask(
    image: Image.Image, mask: Image.Image, colour: str, corner: tuple[int, int]
) -> None:
    red, green, blue, *alpha = ImageColor.getrgb(colour)
    layer = Image.new("RGB", mask.size, (red, green, blue))
    layer.putalpha(_faded(mask, alpha[0] / 255) if alpha else mask)
    image.alpha_composite(layer, corner)


def _faded(mask: Image.Image, opacity: float) -> Image.Image:
    return mask.point([round(level * opacity) for level in range(256)])
