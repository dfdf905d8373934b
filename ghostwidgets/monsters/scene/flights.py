"""The motions that explain a step: cards fly from where they were to where they are."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ghostwidgets.core.moves import Event
from ghostwidgets.drawing.scene import Motion
from ghostwidgets.drawing.shapes import Point
from ghostwidgets.monsters.events import Captured, Drew, Laid, PickedUp, Raided, TookExit
from ghostwidgets.monsters.scene.sketch import Sketch
from ghostwidgets.monsters.scene.turn import hand_ids

_MOST_IN_FLIGHT = 4
_SPREAD = 16


def flights(before: Sketch, now: Sketch) -> tuple[Motion, ...]:
    """One beat for each event that moves cards."""
    beats = [list(_flights(event, before, now)) for event in now.look.events]
    return tuple(
        replace(motion, beat=beat)
        for beat, motions in enumerate(filter(None, beats))
        for motion in motions
    )


def _flights(event: Event, before: Sketch, now: Sketch) -> Iterator[Motion]:
    stack = now.places.top.centre
    match event:
        case Laid(seat=seat, cards=cards):
            yield from _to_stack(seat, cards, before, now)
        case Captured(seat=seat, cards=cards):
            for place, title in enumerate(cards[-_MOST_IN_FLIGHT:]):
                yield _to_capture_pile(seat, title, _beside(stack, place), before, now)
        case Raided(seat=seat, victim=victim, card=title, place=place):
            start = _where(before, f"exit:{victim}:{place}", now.places.panels[victim].exits.centre)
            yield _to_capture_pile(seat, title, start, before, now)
        case PickedUp(seat=seat, cards=cards):
            yield from _to_hand(seat, cards, stack, now)
        case Drew(seat=seat, cards=drawn):
            yield from _to_hand(seat, drawn, now.places.draw.centre, now)
        case TookExit(seat=seat, card=taken, face_up=face_up, place=place):
            id = f"exit:{seat}:{place if face_up else 'down'}"
            start = _where(before, id, now.places.panels[seat].exits.centre)
            yield from _to_hand(seat, [taken], start, now)


def _to_stack(seat: int, cards: Sequence[str], before: Sketch, now: Sketch) -> Iterator[Motion]:
    laid = list(hand_ids(cards).items())[-_MOST_IN_FLIGHT:]
    for place, (id, title) in enumerate(laid):
        depth = len(laid) - 1 - place
        start = _where(before, f"held:{seat}:{title}", now.places.panels[seat].hand.centre)
        if before.turn.holder == now.turn.holder == seat:
            start = _where(before, id, _where(before, f"hand:{title}:0", start))
        if piece := now.named.get(f"stack:{depth}"):
            yield Motion(piece.sprite, (start, (piece.x, piece.y)), "fly", piece.id, piece.scale)
        else:
            end = _beside(now.places.top.centre, -depth)
            yield Motion(now.sprite(title, small=False), (start, end), "fly")


def _to_capture_pile(seat: int, title: str, start: Point, before: Sketch, now: Sketch) -> Motion:
    pile = f"captured:{seat}"
    # A pile that was there already stays in sight.
    becomes = pile if pile not in before.named else ""
    path = (start, now.places.panels[seat].captured.centre)
    return Motion(now.sprite(title, small=True), path, "fly", becomes, 0.8)


def _to_hand(seat: int, cards: Sequence[str | None], start: Point, now: Sketch) -> Iterator[Motion]:
    spread_out = seat == now.turn.holder
    newest_first = list(reversed(now.turn.hand.items())) if spread_out else []
    room = now.places.hand if spread_out else now.places.panels[seat].hand
    for place, title in enumerate(cards[-_MOST_IN_FLIGHT:]):
        origin = _beside(start, place)
        copy = next((entry for entry in newest_first if entry[1] == title), None)
        if copy:
            newest_first.remove(copy)
        if copy and (piece := now.named.get(copy[0])):
            yield Motion(piece.sprite, (origin, (piece.x, piece.y)), "fly", piece.id, piece.scale)
        else:
            fallback = _beside((room.x + min(60, room.width / 3), room.centre[1]), place)
            end = _where(now, f"hand:{title}:0" if spread_out else f"held:{seat}:{title}", fallback)
            yield Motion(now.sprite(title, small=True), (origin, end), "fly", scale=0.8)


def _where(sketch: Sketch, id: str, otherwise: Point) -> Point:
    piece = sketch.named.get(id)
    return (piece.x, piece.y) if piece else otherwise


def _beside(point: Point, place: int) -> Point:
    return round(point[0] + place * _SPREAD, 1), round(point[1], 1)
