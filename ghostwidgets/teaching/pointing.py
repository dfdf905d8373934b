"""Rings on the canvas round the things that a lesson speaks of, numbered as in its text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ghostwidgets.core import checks
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.errors import BadValue, shown, suggestion
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.core.timeline import Timeline
from ghostwidgets.core.words import listed
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.drawing.shapes import Box, Ellipse, Rect, Shape, Text

_MOST = 100
# Not the accent, which means "click here". js/panels/lesson.css gives the numbers this colour.
_COLOUR = "#c2187a"
_HALO = "#ffffff"
_BADGE = 17


@dataclass(frozen=True, slots=True)
class Pointer:
    """`words` are the part of the text that it belongs to, or empty."""

    words: str
    targets: tuple[str, ...]


def pointers(value: object, text: str, timeline: Timeline, seat: Seat) -> tuple[Pointer, ...]:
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
    ids = [target.id for target in scene_at(timeline, timeline.index, seat).targets]
    found = [
        Pointer(words, tuple(id_ for name in _names(names) for id_ in _ids_for(name, ids)))
        for words, names in wanted
    ]
    return tuple(sorted(found, key=lambda pointer: text.index(pointer.words)))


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
    boxes = {target.id: target.box for target in scene.targets}
    rings: list[Shape] = []
    badges: list[Shape] = []
    for number, pointer in enumerate(shown_pointers, 1):
        for box in _joined([boxes[id_] for id_ in pointer.targets if id_ in boxes]):
            ring = _ring_for(box, boxes.values())
            rings += [Rect(*ring, None, _HALO, 8, 10), Rect(*ring, None, _COLOUR, 4.5, 10)]
            if pointer.words:
                badges += _badge(number, ring, scene)
    return replace(scene, items=(*scene.items, *rings, *badges))


def _ring_for(box: Box, others: Iterable[Box]) -> Box:
    """Inside a box that shares a wall, where it hides no door, and otherwise just outside."""
    if any(_overlap(box.grown(2), other) and not _overlap(box, other) for other in others):
        return box.grown(-min(box.width, box.height, 140) / 20)
    return box.grown(3)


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
    (x, y), (other_x, other_y) = one.centre, other.centre
    return (
        2 * abs(x - other_x) < one.width + other.width - 1
        and 2 * abs(y - other_y) < one.height + other.height - 1
    )


def _badge(number: int, box: Box, scene: Scene) -> Iterator[Shape]:
    x = min(box.x + box.width, scene.width - _BADGE - 2)
    y = max(box.y, _BADGE + 2)
    yield Ellipse(x, y, _BADGE, _BADGE, _COLOUR, _HALO, 3)
    yield Text(x, y, str(number), 22, _HALO, bold=True)
