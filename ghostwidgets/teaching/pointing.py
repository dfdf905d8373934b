"""Rings on the canvas round the things that a lesson speaks of, each with a sign as in its text."""

from __future__ import annotations

import string
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ghostwidgets.core import checks
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.errors import BadValue, shown, suggestion
from ghostwidgets.core.history.history import History
from ghostwidgets.core.languages.language import ENGLISH, Language
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.core.wording.phrases import listed
from ghostwidgets.drawing.art.labels import text_boxes
from ghostwidgets.drawing.art.pen import WHITE, dot, stroke
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.drawing.shapes import Box, Ellipse, Group, Path, Rect, Shape, Text

_MOST = 100
# Not the accent, which means "click here". The signs have it in js/panels/teaching/lesson.css.
_COLOUR = "#c2187a"
_BADGE, _RING = 16, 4
"""Half the width of a badge, and of a ring's line."""
# Digits would read as card values, and letters as rooms. These are drawn, so they need no font.
_DRAWINGS: dict[str, Shape] = {
    "●": dot(0, 0, 7, WHITE),
    "▲": Path("M 0 -9.5 L 8.5 6 L -8.5 6 Z", WHITE),
    "■": Rect(-6.5, -6.5, 13, 13, WHITE),
    "◆": Path("M 0 -9.5 L 9.5 0 L 0 9.5 L -9.5 0 Z", WHITE),
    "✚": stroke("M 0 -7 L 0 7 M -7 0 L 7 0", WHITE, 4.5),
    "▼": Path("M 0 9.5 L 8.5 -6 L -8.5 -6 Z", WHITE),
}
_SIGNS = (*_DRAWINGS, *string.ascii_lowercase)
# As shares of a ring's width and height, the best place first.
_ROUND_THE_RING = ((1, 0), (0, 0), (1, 1), (0, 1), (0.5, 0), (1, 0.5), (0, 0.5), (0.5, 1))


@dataclass(frozen=True, slots=True)
class Pointer:
    """`words` are the part of the text that it belongs to, or empty."""

    words: str
    targets: tuple[str, ...]


def sign(index: int) -> str:
    """What stands for a pointer both in the text and in the picture. The first has index 0."""
    return _SIGNS[index % len(_SIGNS)]


def pointers(value: object, text: str, history: History, seat: Seat) -> tuple[Pointer, ...]:
    """What a teacher's `point_at` means, in the order of the text."""
    if isinstance(value, Mapping):
        wanted = list(value.items())
        for words in value:
            if (
                not checks.plain_text(words, "A key of point_at", len(text) + _MOST)
                or words not in text
            ):
                raise BadValue(f"point_at names the words {shown(words)}, which the text lacks.")
    else:
        wanted = [("", _names(value))] if _names(value) else []
    if not wanted:
        return ()
    ids = [target.id for target in scene_at(history, history.index, seat).targets]
    found = [
        Pointer(words, tuple(id_ for name in _names(names) for id_ in _ids_for(name, ids)))
        for words, names in wanted
    ]
    return tuple(sorted(found, key=lambda pointer: text.index(pointer.words)))


def translated_pointers(given: Sequence[Pointer], text: str, language: Language) -> list[Pointer]:
    """With their words as they stand in the translated text, or with none if it lacks them."""
    if (said := language.say(text)) == text:
        language = ENGLISH
    words = [language.say(pointer.words) for pointer in given]
    return [
        Pointer(own if own in said else "", pointer.targets)
        for pointer, own in zip(given, words, strict=True)
    ]


def _names(value: object) -> Sequence[object]:
    return [value] if isinstance(value, str) else checks.sequence(value, "point_at", _MOST)


def _ids_for(name: object, ids: Sequence[str]) -> list[str]:
    """A target's whole id, or a run of its parts: "C" finds "place:C", and "hand" each card."""
    wanted = checks.plain_text(name, "A thing to point at", 1_000).casefold()
    found = [id_ for id_ in ids if id_.casefold() == wanted]
    found = found or [id_ for id_ in ids if f":{wanted}:" in f":{id_.casefold()}:"]
    if not found:
        choices = [*ids, *(part for id_ in ids for part in id_.split(":"))]
        advice = suggestion(name, choices) or f" There are {listed(ids)}."
        raise BadValue(f"There is nothing called {shown(name)} to point at.{advice}")
    return found


def pointed_out(scene: Scene, shown_pointers: Sequence[Pointer]) -> Scene:
    """The scene with a ring round each pointer's targets, and its sign where it hides no words."""
    if not shown_pointers:
        return scene
    boxes, words = {target.id: target.box for target in scene.targets}, text_boxes(scene)
    rings = [
        (index, _ring_for(box, boxes.values(), words))
        for index, pointer in enumerate(shown_pointers)
        for box in _joined([boxes[id_] for id_ in pointer.targets if id_ in boxes])
    ]
    shapes: list[Shape] = []
    for _, ring in rings:
        shapes += [Rect(*ring, None, WHITE, 2 * _RING, 10), Rect(*ring, None, _COLOUR, 4.5, 10)]
    for index, ring in rings:
        if shown_pointers[index].words:
            others = [other for number, other in rings if number != index]
            words.append(_clear_spot(ring, scene, words, others))
            shapes += _badge(index, words[-1])
    return replace(scene, items=(*scene.items, *shapes))


def _ring_for(box: Box, others: Iterable[Box], words: Sequence[Box]) -> Box:
    """Just outside a box, or inside one that shares a wall and so may have doors.

    It moves further out if it would cross words there.
    """
    rings = [box.grown(3), box.grown(6)]
    if any(_overlap(box.grown(2), other) and not _overlap(box, other) for other in others):
        rings[:0] = [box.grown(-min(box.width, box.height, 140) / 20), box]

    def crossed(ring: Box) -> int:
        return round(_covered(ring.grown(_RING), words) - _covered(ring.grown(-_RING), words))

    return min(rings, key=crossed)


def _covered(box: Box, others: Iterable[Box]) -> float:
    return sum(map(box.shared_area, others))


def around(boxes: Sequence[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = (
        max(box.x + box.width for box in boxes),
        max(box.y + box.height for box in boxes),
    )
    return Box(left, top, right - left, bottom - top)


def _joined(boxes: Sequence[Box]) -> list[Box]:
    """Boxes that overlap, such as a fan of cards, get one ring between them."""
    joined: list[Box] = []
    for box in boxes:
        for other in [other for other in joined if _overlap(box, other)]:
            joined.remove(other)
            box = around([box, other])
        joined.append(box)
    return joined


def _overlap(one: Box, other: Box) -> bool:
    """Boxes that only touch do not overlap."""
    return one.grown(-0.5).shared_area(other) > 0


def _clear_spot(ring: Box, scene: Scene, words: Sequence[Box], rings: Sequence[Box]) -> Box:
    """The place for a ring's badge that covers the fewest words, and then least of other rings."""
    near = [box for box in words if box.shared_area(ring.grown(2 * _BADGE))]
    spots = [
        Box(
            min(max(x + across * width - _BADGE, 1), scene.width - 2 * _BADGE - 1),
            min(max(y + down * height - _BADGE, 1), scene.height - 2 * _BADGE - 1),
            2 * _BADGE,
            2 * _BADGE,
        )
        for x, y, width, height in map(ring.grown, (0, _BADGE / 2, _BADGE - 3))
        for across, down in _ROUND_THE_RING
    ]
    return min(spots, key=lambda spot: (_covered(spot, near), round(_covered(spot, rings))))


def _badge(index: int, spot: Box) -> Iterator[Shape]:
    x, y = spot.centre
    yield Ellipse(x, y, _BADGE - 1.5, _BADGE - 1.5, _COLOUR, WHITE, 3)
    if drawing := _DRAWINGS.get(sign(index)):
        yield Group((drawing,), x, y)
    else:
        yield Text(x, y - 2, sign(index), 22, WHITE, bold=True)
