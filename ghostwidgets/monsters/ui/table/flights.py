"""The motions that explain a step: cards fly from where they were to where they are."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ghostwidgets.core.moves import Event
from ghostwidgets.drawing.scene import Motion
from ghostwidgets.drawing.shapes import Point
from ghostwidgets.monsters.art.cards import BACK, SMALL_BACK
from ghostwidgets.monsters.model.events import Captured, Drew, Laid, PickedUp, Raided, TookExit
from ghostwidgets.monsters.ui.choices import hand_ids
from ghostwidgets.monsters.ui.table.sketch import Sketch

_MOST_IN_FLIGHT = 4
_SPREAD = 16
_CAUGHT_SCALE = 1.25
_CAUGHT_SPREAD = 56


def flights(before: Sketch, now: Sketch) -> tuple[Motion, ...]:
    """One beat for each event that moves cards."""
    beats = [list(_flights(event, before, now)) for event in now.look.events]
    return tuple(
        replace(motion, beat=beat)
        for beat, motions in enumerate(filter(None, beats))
        for motion in motions
    )


def _flights(event: Event, before: Sketch, now: Sketch) -> Iterator[Motion]:
    match event:
        case Laid(seat=seat, cards=cards):
            yield from _to_stack(seat, cards, before, now)
        case Captured(seat=seat, cards=cards):
            laid = len(cards) - len(before.view.stack)
            for depth, title in _topmost(cards):
                # The older cards wait further off, where they hide none of the new ones.
                start = _caught(depth + (0 < laid <= depth), now)
                yield _to_capture_pile(seat, title, start, now)
        case Raided(seat=seat, victim=victim, card=title, place=place):
            start = _where(before, f"exit:{victim}:{place}", now.places.seats[victim].exits.centre)
            yield _to_capture_pile(seat, title, start, now)
        case PickedUp(seat=seat, cards=cards):
            yield from _to_hand(seat, cards, now.places.top.centre, now)
        case Drew(seat=seat, cards=drawn):
            for motion in _to_hand(seat, drawn, now.places.draw.centre, now):
                yield _turning_over(motion, now.places.draw.width)
        case TookExit(seat=seat, card=taken, face_up=face_up, place=place):
            id = f"exit:{seat}:{place if face_up else 'down'}"
            start = _where(before, id, now.places.seats[seat].exits.centre)
            yield from _to_hand(seat, [taken], start, now)


def _topmost(cards: Sequence[str]) -> list[tuple[int, str]]:
    """The last few cards, each with its depth below the top one."""
    return list(enumerate(reversed(cards[-_MOST_IN_FLIGHT:])))[::-1]


def _caught(depth: int, now: Sketch) -> Point:
    """Where a card pauses on a stack that is captured in the same step."""
    x, y = now.places.top.centre
    return x - depth * _CAUGHT_SPREAD, y


def _to_stack(seat: int, cards: Sequence[str], before: Sketch, now: Sketch) -> Iterator[Motion]:
    ids = list(hand_ids(cards))
    for depth, title in _topmost(cards):
        start = _where(before, f"held:{seat}:{title}", _hand_spot(seat, now))
        if before.choices.holder == now.choices.holder == seat:
            start = _where(before, ids[-1 - depth], _where(before, f"hand:{title}:0", start))
        if not now.view.stack:
            path = (start, _caught(depth, now))
            yield Motion(now.sprite(title, small=True), path, "fly", scale=_CAUGHT_SCALE)
        elif piece := now.named.get(f"stack:{depth}"):
            yield Motion(piece.sprite, (start, (piece.x, piece.y)), "fly", piece.id, 0.7)
        else:
            yield Motion(now.sprite(title, small=True), (start, now.places.top.centre), "fly")


def _to_capture_pile(seat: int, title: str, start: Point, now: Sketch) -> Motion:
    path = (start, now.places.seats[seat].captured.centre)
    return Motion(now.sprite(title, small=True), path, "fly", f"captured:{seat}", _CAUGHT_SCALE)


def _hand_spot(seat: int, now: Sketch) -> Point:
    room = now.places.seats[seat].hand
    return room.x + min(40, room.width / 2), room.centre[1]


def _to_hand(seat: int, cards: Sequence[str | None], start: Point, now: Sketch) -> Iterator[Motion]:
    spread_out = seat == now.choices.holder
    newest_first = list(reversed(now.choices.hand.items())) if spread_out else []
    middle = now.places.hand.centre if spread_out else _hand_spot(seat, now)
    for place, title in enumerate(cards[-_MOST_IN_FLIGHT:]):
        origin = _beside(start, place)
        copy = next((entry for entry in newest_first if entry[1] == title), None)
        if copy:
            newest_first.remove(copy)
        if copy and (piece := now.named.get(copy[0])):
            yield Motion(piece.sprite, (origin, (piece.x, piece.y)), "fly", piece.id, piece.scale)
        else:
            fallback = _beside(middle, place)
            end = _where(now, f"hand:{title}:0" if spread_out else f"held:{seat}:{title}", fallback)
            yield Motion(now.sprite(title, small=True), (origin, end), "fly", scale=0.8)


def _turning_over(motion: Motion, width: float) -> Motion:
    """A drawn card leaves the deck face down, and shows its face once it is in the hand."""
    back = BACK if motion.sprite.width == BACK.width else SMALL_BACK
    return replace(motion, sprite=back, scale=min(motion.scale, width / back.width))


def _where(sketch: Sketch, id: str, otherwise: Point) -> Point:
    piece = sketch.named.get(id)
    return (piece.x, piece.y) if piece else otherwise


def _beside(point: Point, place: int) -> Point:
    return round(point[0] + place * _SPREAD, 1), round(point[1], 1)
