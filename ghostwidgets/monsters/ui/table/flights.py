"""The motions that explain a step: cards fly from where they were to where they are."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ghostwidgets.core.moves import Event
from ghostwidgets.drawing.scene import Motion
from ghostwidgets.drawing.shapes import Point
from ghostwidgets.monsters.art.cards import BACK, SMALL_BACK
from ghostwidgets.monsters.art.fittings import badge
from ghostwidgets.monsters.model.events import (
    Burnt,
    Captured,
    Drew,
    Earned,
    Laid,
    Passed,
    PickedUp,
    Raided,
    Showed,
    TookExit,
)
from ghostwidgets.monsters.ui.choices import hand_ids
from ghostwidgets.monsters.ui.table.seats import draw_exits, draw_held
from ghostwidgets.monsters.ui.table.sketch import Sketch
from ghostwidgets.monsters.ui.table.tray import draw_tray
from ghostwidgets.monsters.ui.wording import signed

_MOST_IN_FLIGHT = 4
_SPREAD = 16
_CAUGHT_SCALE = 1.25
_CAUGHT_SPREAD = 56


def flights(before: Sketch, now: Sketch) -> tuple[Motion, ...]:
    """One beat for each event that moves cards.

    `before` comes blank. Only the parts that cards leave are drawn on it, to learn where they lay.
    """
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
            for title, start in _leaving_stack(cards, before, now):
                yield _to_capture_pile(seat, title, start, now)
        case Burnt(cards=cards):
            for title, start in _leaving_stack(cards, before, now):
                path = (start, now.places.burnt)
                yield Motion(now.sprite(title, small=True), path, "vanish", scale=_CAUGHT_SCALE)
        case Passed(seat=seat, receiver=receiver, cards=passed):
            start = _hand_spot(seat, now)
            if seat == before.choices.holder and passed:
                draw_tray(before)
                start = _where(before, f"hand:{passed[0]}:0", now.places.hand.centre)
            yield from _to_hand(receiver, passed, start, now)
        case Showed(seat=seat, cards=cards):
            for place, title in enumerate(list(dict.fromkeys(cards))[-_MOST_IN_FLIGHT:]):
                at = _where(now, f"held:{seat}:{title}", _beside(_hand_spot(seat, now), place))
                yield Motion(now.sprite(title, small=True), (at,), "appear")
        case Earned(seat=seat, points=points):
            path = (now.places.top.centre, now.places.seats[seat].points.centre)
            yield Motion(badge(signed(points)), path, "fly", scale=1.6)
        case Raided(seat=seat, victim=victim, card=title, place=place):
            draw_exits(before, victim)
            start = _where(before, f"exit:{victim}:{place}", now.places.seats[victim].exits.centre)
            yield _to_capture_pile(seat, title, start, now)
        case PickedUp(seat=seat, cards=cards):
            yield from _to_hand(seat, cards, now.places.top.centre, now)
        case Drew(seat=seat, cards=drawn):
            for motion in _to_hand(seat, drawn, now.places.draw.centre, now):
                yield _turning_over(motion, now.places.draw.width)
        case TookExit(seat=seat, card=taken, face_up=face_up, place=place):
            draw_exits(before, seat)
            id = f"exit:{seat}:{place if face_up else 'down'}"
            start = _where(before, id, now.places.seats[seat].exits.centre)
            yield from _to_hand(seat, [taken], start, now)


def _topmost(cards: Sequence[str]) -> list[tuple[int, str]]:
    """The last few cards, each with its depth below the top one."""
    return list(enumerate(reversed(cards[-_MOST_IN_FLIGHT:])))[::-1]


def _leaving_stack(
    cards: Sequence[str], before: Sketch, now: Sketch
) -> Iterator[tuple[str, Point]]:
    """The top few cards of a stack that goes, each with the place from which it starts."""
    laid = len(cards) - len(before.view.stack)
    for depth, title in _topmost(cards):
        # The older cards wait further off, where they hide none of the new ones.
        yield title, _caught(depth + (0 < laid <= depth), now)


def _caught(depth: int, now: Sketch) -> Point:
    """Where a card pauses on a stack that is captured or burnt in the same step."""
    x, y = now.places.top.centre
    return x - depth * _CAUGHT_SPREAD, y


def _to_stack(seat: int, cards: Sequence[str], before: Sketch, now: Sketch) -> Iterator[Motion]:
    ids, spread_out = list(hand_ids(cards)), before.choices.holder == now.choices.holder == seat
    draw_held(before, seat)
    if spread_out:
        draw_tray(before)
    for depth, title in _topmost(cards):
        start = _where(before, f"held:{seat}:{title}", _hand_spot(seat, now))
        if spread_out:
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
