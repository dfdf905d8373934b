"""Each seat's cards: its hand, its exit cards and its capture pile."""

from __future__ import annotations

from collections import Counter

from ghostwidgets.core.wording.phrases import Phrase, phrase, plural
from ghostwidgets.drawing.scene import Target
from ghostwidgets.drawing.shapes import Box, Point
from ghostwidgets.monsters.art.cards import SMALL_BACK, SMALL_WIDTH
from ghostwidgets.monsters.art.fittings import badge
from ghostwidgets.monsters.rules.state import FACE_DOWN, FACE_UP
from ghostwidgets.monsters.ui import wording
from ghostwidgets.monsters.ui.table.backdrop import CAPTION
from ghostwidgets.monsters.ui.table.sketch import Sketch, box_of, known

_VALUE_WIDTH = 0.54
"""The share of a small card's width that must show for its value to be read."""
_MOST_BACKS = 7
_BADGE = 0.62


def draw_seats(sketch: Sketch) -> None:
    for seat in range(len(sketch.places.seats)):
        draw_held(sketch, seat)
        draw_exits(sketch, seat)
        _captured(sketch, seat)


def draw_held(sketch: Sketch, seat: int) -> None:
    area = sketch.places.seats[seat]
    hand, room = sketch.view.seats[seat].hand, area.hand
    if area.tall:
        ink = sketch.look.theme.ink
        words = plural("{count} in hand", "{count} in hand", len(hand))
        sketch.write(words, (room.x + 2, room.y - 11), CAPTION, ink, 150, "left")
    name = plural(
        "{name} has {count} card in hand",
        "{name} has {count} cards in hand",
        len(hand),
        name=sketch.look.name_of(seat),
    )
    tip = phrase("Holds {cards}.", cards=wording.contents(hand))
    sketch.targets.append(Target(f"held:{seat}", room, name, tip=tip))

    # The viewer's own hand is spread out below, so here it is as the others know it.
    own = seat == sketch.view.viewer and sketch.choices.phase != "raid"
    seen = Counter(sketch.view.seats[seat].remembered if own else known(hand))
    width = area.captured.width
    if room.width < 2.6 * width:
        seen.clear()  # There is no room for them, but the tip names them.
    hidden = len(hand) - seen.total()
    taken = _seen(sketch, seat, seen, room._replace(width=room.width - (width + 4) * (hidden > 0)))
    if hidden:
        spare = max(0, room.width - taken - width)
        countable = hidden <= min(_MOST_BACKS, 1 + spare / (width / 3))
        backs = hidden if countable else min(hidden, 3)
        step = min(width + 4 if countable else 4, spare / max(1, backs - 1))
        for place in range(backs):
            at = (room.x + taken + width / 2 + place * step, room.centre[1])
            sketch.put(SMALL_BACK, at, width / SMALL_WIDTH)
        if not countable:
            sketch.count(f"×{hidden}", box_of(SMALL_BACK, at, width / SMALL_WIDTH), _BADGE)


def _seen(sketch: Sketch, seat: int, seen: Counter[str], room: Box) -> float:
    """The highest of the known cards, each title once. Returns the width that they take."""
    width = sketch.places.seats[seat].captured.width
    scale, y = width / SMALL_WIDTH, room.centre[1]
    titles, left = list(seen), room.x
    most = 1 + int((room.width - width) / (width * _VALUE_WIDTH))
    if len(titles) > most:
        titles = titles[1 - most :]
        left += width * _VALUE_WIDTH + 2
        lower = seen.total() - sum(seen[title] for title in titles)
        sketch.put(badge(f"+{lower}"), (room.x + 12, y), 0.55)
    step = min(width + 4, (room.x + room.width - left - width) / max(1, len(titles) - 1))
    copies = []
    for place, title in enumerate(titles):
        sprite, at = sketch.sprite(title, small=True), (left + width / 2 + place * step, y)
        box = box_of(sprite, at, scale)
        if place < len(titles) - 1:
            box = box._replace(width=round(min(width, step), 1))
        sketch.put(sprite, at, scale, id=f"held:{seat}:{title}")
        name = _named(sketch, phrase("{card}, known to be held by {name}"), title, seat)
        sketch.card_target(f"held:{seat}:{title}", box, title, name)
        if seen[title] > 1:
            copies.append((seen[title], box))
    for count, box in copies:
        sketch.count(f"×{count}", box, min(_BADGE, box.width / 42))
    return left - room.x + (len(titles) - 1) * step + width + 4 if titles else 0


def draw_exits(sketch: Sketch, seat: int) -> None:
    area = sketch.places.seats[seat]
    cards, room, width = sketch.view.seats[seat], area.exits, area.captured.width
    tip = phrase("Taken one at a time, once the hand and the draw deck are empty.")
    name: str = plural(
        "{name} has {count} exit card",
        "{name} has {count} exit cards",
        len(cards.face_up + cards.face_down),
        name=sketch.look.name_of(seat),
    )
    sketch.targets.append(Target(f"exits:{seat}", room, name, tip=tip))

    apart = width + (5 if area.tall else 1)
    x, y = room.x + width / 2, room.centre[1]
    if cards.face_down:
        step = min(apart, (room.width - width - FACE_UP * apart) / (FACE_DOWN - 1))
        x += (len(cards.face_down) - 1) * step
        _face_down(sketch, seat, (x, y), step)
        x += apart
    for place, title in enumerate(cards.face_up):
        sprite, at = sketch.sprite(title, small=True), (x + place * apart, y)
        id, move, scale = f"exit:{seat}:{place}", _taking(sketch, seat, title), width / SMALL_WIDTH
        if move in sketch.choices.moves:
            sketch.mark(sprite, at, scale)
        sketch.put(sprite, at, scale, id)
        name = _named(sketch, phrase("{card}, an exit card of {name}"), title, seat)
        sketch.card_target(id, box_of(sprite, at, scale), title, name, move)


def _face_down(sketch: Sketch, seat: int, first: Point, step: float) -> None:
    """The first is taken next, so it lies on top. Under "all" each shows its face on its back."""
    pile, width = sketch.view.seats[seat].face_down, sketch.places.seats[seat].captured.width
    id, move, scale = f"exit:{seat}:down", _taking(sketch, seat, None), width / SMALL_WIDTH
    for place, title in reversed(list(enumerate(pile))):
        at = (first[0] - place * step, first[1])
        if place == 0 and move in sketch.choices.moves:
            sketch.mark(SMALL_BACK, at, scale)
        sketch.put(SMALL_BACK, at, scale, "" if place else id)
        if title and (place == 0 or step >= width):
            face = sketch.sprite(title, small=True)
            sketch.put(face, at, scale * 0.76)
            if place:
                box = box_of(SMALL_BACK, at, scale)
                name = _named(sketch, phrase("{card}, face down for {name}"), title, seat)
                sketch.card_target(f"{id}:{place}", box, title, name)
    box = box_of(SMALL_BACK, first, scale)
    if step < width / 5 and len(pile) > 1:
        sketch.count(f"×{len(pile)}", box, _BADGE)
    name = _named(sketch, phrase("{card}, the next face-down exit card of {name}"), pile[0], seat)
    sketch.card_target(id, box, pile[0], name, move)


def _named(sketch: Sketch, words: Phrase, title: str | None, seat: int) -> str:
    return words.filled(card=sketch.name_of_card(title), name=sketch.look.name_of(seat))


def _taking(sketch: Sketch, seat: int, title: str | None) -> str:
    """The move that a click on an exit card tries. If it is too early, the refusal says so."""
    if sketch.choices.phase == "raid":
        return f"raid {title} from {seat}" if title else ""
    return (
        f"exit {title or 'down'}" if sketch.choices.phase and seat == sketch.choices.holder else ""
    )


def _captured(sketch: Sketch, seat: int) -> None:
    area = sketch.places.seats[seat]
    cards, box = sketch.view.seats[seat], area.captured
    if area.tall:
        words = plural("{count} captured", "{count} captured", len(cards.captured))
        at = (box.x + box.width, box.y - 9)
        sketch.write(words, at, CAPTION, sketch.look.theme.faint, 100, "right", False)
    tip: str = phrase("Nothing captured yet.")
    if cards.captured:
        best = sketch.choices.cards[cards.captured[-1]]
        (x, y), scale = box.centre, box.width / SMALL_WIDTH
        if len(cards.captured) > 1:
            sketch.put(sketch.sprite(cards.captured[0], small=True), (x + 2.5, y + 2.5), scale)
        sketch.put(sketch.sprite(best.title, small=True), (x, y), scale, id=f"captured:{seat}")
        if not area.tall and len(cards.captured) > 1:
            sketch.count(f"×{len(cards.captured)}", box, _BADGE)
        tip = phrase(
            "Captured: {cards}. On top: {card}",
            cards=wording.contents(cards.captured),
            card=wording.card_tip(best),
        )
    name = plural(
        "Capture pile of {name}: {count} card",
        "Capture pile of {name}: {count} cards",
        len(cards.captured),
        name=sketch.look.name_of(seat),
    )
    sketch.targets.append(Target(f"captured:{seat}", box, name, tip=tip))
