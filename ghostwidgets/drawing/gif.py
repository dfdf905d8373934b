"""Writes slides as an animated GIF, each with a caption."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from PIL import GifImagePlugin, Image, ImageChops

from ghostwidgets.drawing.art.lettering import wrap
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
_UNCHANGED = 255
"""The transparent entry of the palette, through which the frame before shows."""
_KEEP_FRAME = 1
_END_OF_FILE = b";"

_SHORTEST_MS = 700
_MS_PER_LETTER = 12
_LAST_MS = 4000


def to_gif(slide_at: Callable[[int], Slide], count: int) -> Iterator[bytes]:
    """The file in parts, made a frame at a time. Pillow's own `save` keeps every frame."""
    # One palette for all, so that a frame stores only the pixels that changed.
    palette = _palette(slide_at, count)
    yield from _header(palette)
    before = None
    for index in range(count):
        slide = slide_at(index)
        coloured = _frame(slide).quantize(palette=palette, dither=Image.Dither.NONE)
        frame = Image.frombytes("L", coloured.size, coloured.tobytes())
        patch, corner = (frame, (0, 0)) if before is None else _changes(before, frame)
        pause = _LAST_MS if index == count - 1 else _pause(slide)
        parts = GifImagePlugin.getdata(
            patch, corner, duration=pause, transparency=_UNCHANGED, disposal=_KEEP_FRAME
        )
        yield b"".join(parts)
        before = frame
    yield _END_OF_FILE


def _header(palette: Image.Image) -> list[bytes]:
    blank = Image.new("P", palette.size)
    blank.putpalette(bytes(palette.getpalette() or ()).ljust(256 * 3, b"\0"))
    return GifImagePlugin.getheader(blank, info={"loop": 0})[0]


def _changes(before: Image.Image, frame: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """The smallest patch that turns one frame into the next, and its top left corner."""
    changed = ImageChops.difference(before, frame).point([0] + [255] * 255)
    box = changed.getbbox() or (0, 0, 1, 1)
    patch = Image.new("L", frame.size, _UNCHANGED)
    patch.paste(frame, mask=changed)
    return patch.crop(box), box[:2]


def _pause(slide: Slide) -> int:
    letters = sum(map(len, slide.sentences)) + len(slide.comment)
    return min(_LAST_MS, _SHORTEST_MS + _MS_PER_LETTER * letters) // 10 * 10


def _palette(slide_at: Callable[[int], Slide], count: int) -> Image.Image:
    """An image of a frame's size, with the colours that suit the whole game."""
    last = count - 1
    chosen = sorted({last * part // (_PALETTE_SAMPLES - 1) for part in range(_PALETTE_SAMPLES)})
    frames = [_frame(slide_at(index)) for index in chosen]
    strip = Image.new("RGB", (_WIDTH, frames[0].height * len(frames)))
    for row, frame in enumerate(frames):
        strip.paste(frame, (0, row * frames[0].height))
    return strip.quantize(_UNCHANGED, Image.Quantize.FASTOCTREE).crop((0, 0, *frames[0].size))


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
