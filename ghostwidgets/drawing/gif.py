"""Writes slides as an animated GIF, each with a caption."""

from __future__ import annotations

import io
from collections.abc import Sequence

from PIL import Image

from ghostwidgets.drawing.fonts import wrap
from ghostwidgets.drawing.raster import to_image
from ghostwidgets.drawing.scene import Scene, Sprite
from ghostwidgets.drawing.shapes import Rect, Text
from ghostwidgets.drawing.slides import Slide
from ghostwidgets.drawing.theme import DARK

_WIDTH = 900
_CAPTION_LINES = 3
_LINE_HEIGHT = 22
_TYPE_SIZE = 17
_MARGIN = 14
_PALETTE_SAMPLES = 6

_SHORTEST_MS = 700
_MS_PER_LETTER = 12
_LAST_MS = 4000


def to_gif(slides: Sequence[Slide]) -> bytes:
    # One palette for all, so that a frame stores only the pixels that changed.
    palette = _palette(slides)
    first, *rest = (
        _frame(slide).quantize(palette=palette, dither=Image.Dither.NONE) for slide in slides
    )
    pauses = [_pause(slide) for slide in slides[:-1]] + [_LAST_MS]
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=pauses, loop=0)
    return file.getvalue()


def _pause(slide: Slide) -> int:
    letters = sum(map(len, slide.sentences)) + len(slide.comment)
    return min(_LAST_MS, _SHORTEST_MS + _MS_PER_LETTER * letters) // 10 * 10


def _palette(slides: Sequence[Slide]) -> Image.Image:
    last = len(slides) - 1
    chosen = sorted({last * part // (_PALETTE_SAMPLES - 1) for part in range(_PALETTE_SAMPLES)})
    frames = [_frame(slides[index]) for index in chosen]
    strip = Image.new("RGB", (_WIDTH, frames[0].height * len(frames)))
    for row, frame in enumerate(frames):
        strip.paste(frame, (0, row * frames[0].height))
    # One entry is left free, to stand for "unchanged".
    return strip.quantize(255, Image.Quantize.FASTOCTREE)


def _frame(slide: Slide) -> Image.Image:
    picture, caption = to_image(slide.scene, _WIDTH), to_image(_caption(slide))
    frame = Image.new("RGB", (_WIDTH, picture.height + caption.height))
    frame.paste(picture, (0, 0))
    frame.paste(caption, (0, picture.height))
    return frame


def _caption(slide: Slide) -> Scene:
    room, height = _WIDTH - 2 * _MARGIN, _CAPTION_LINES * _LINE_HEIGHT + _MARGIN
    comment = _lines(slide.comment, room, _CAPTION_LINES - 1)
    happened = _lines(" ".join(slide.sentences), room, _CAPTION_LINES - len(comment))
    rows = [(line, DARK.ink) for line in happened] + [(line, DARK.accent) for line in comment]
    top = (height - _LINE_HEIGHT * (len(rows) - 1)) / 2
    return Scene(
        Sprite("caption", _WIDTH, height, (Rect(0, 0, _WIDTH, height, DARK.panel),)),
        tuple(
            Text(_WIDTH / 2, top + row * _LINE_HEIGHT, line, _TYPE_SIZE, colour, fit=room)
            for row, (line, colour) in enumerate(rows)
        ),
    )


def _lines(text: str, room: float, most: int) -> list[str]:
    lines = wrap(text[:1000], room, _TYPE_SIZE)
    return lines if len(lines) <= most else [*lines[: most - 1], lines[most - 1] + " …"]
