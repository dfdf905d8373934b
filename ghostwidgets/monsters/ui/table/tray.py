"""The bottom of the table: one hand spread out, or the cards to choose from."""

from __future__ import annotations

from typing import NamedTuple

from ghostwidgets.core.wording.phrases import joined, phrase, plural
from ghostwidgets.drawing.art.pen import CREAM
from ghostwidgets.drawing.scene import Pick, Play, Target
from ghostwidgets.drawing.shapes import Box, Point
from ghostwidgets.monsters.art.cards import HEIGHT, SMALL_HEIGHT, SMALL_WIDTH, WIDTH
from ghostwidgets.monsters.art.fittings import badge, tick, veil
from ghostwidgets.monsters.art.parlour import ORNAMENTS
from ghostwidgets.monsters.model.labels import (
    card_count,
)
from ghostwidgets.monsters.ui import wording
from ghostwidgets.monsters.ui.choices import MOST_SINGLE_CARDS
from ghostwidgets.monsters.ui.table.layout import grid
from ghostwidgets.monsters.ui.table.sketch import Sketch, box_of

_SMALLEST_FULL_CARD = 0.7
_WIDEST_BADGE = 104
_RISE = 0.07
"""How far a picked card rises, as a share of its height."""


class _Slot(NamedTuple):
    cell: Box
    small: bool
    scale: float

    @property
    def lettered(self) -> float:
        return 0 if self.small else 0.4

    def at(self, raised: bool = False) -> Point:
        x, y = self.cell.centre
        rise = (SMALL_HEIGHT if self.small else HEIGHT) * self.scale * _RISE
        return x, y + rise * (-0.7 if raised else 0.3)


def draw_tray(sketch: Sketch) -> None:
    if sketch.choices.phase in ("raid", "exit"):
        _choices(sketch)
    elif sketch.choices.phase == "give":
        _gifts(sketch)
    else:
        _hand(sketch)


def _clear_room(sketch: Sketch, count: int) -> list[_Slot]:
    """Places for full cards while their words can be read, and for small ones after that."""
    room = sketch.places.hand
    cells, scale = grid(count, room, (WIDTH + 12, HEIGHT + 20), 1.15)
    small = scale < _SMALLEST_FULL_CARD
    if small:
        cells, scale = grid(count, room, (SMALL_WIDTH + 13, SMALL_HEIGHT + 14), 1.25)
    left, right = ORNAMENTS
    if not sketch.look.narrow and all(cell.x > room.x + left.width for cell in cells):
        y = room.y + room.height - left.height / 2 - 14
        sketch.put(left, (room.x + left.width / 2 + 4, y))
        sketch.put(right, (room.x + room.width - right.width / 2 - 4, y))
    return [_Slot(cell, small, scale) for cell in cells]


def _caption(sketch: Sketch, words: str, name: str) -> None:
    tray = sketch.places.tray
    sketch.write(words, (tray.x + 18, tray.y + 18), 20, CREAM, tray.width - 36, "left")
    sketch.targets.append(Target("hand", tray, name))


def _hand(sketch: Sketch) -> None:
    choices = sketch.choices
    hand = sketch.view.seats[choices.holder].hand
    whose = phrase("Your hand")
    if sketch.view.viewer != choices.holder:
        holder = sketch.cut(sketch.look.name_of(choices.holder), 300, 20)
        whose = phrase("{name}’s hand", name=holder)
    _caption(sketch, joined((whose, card_count(len(hand))), " · "), whose)
    if not hand:
        room = sketch.places.hand
        sketch.write(phrase("No cards in hand"), room.centre, 26, CREAM, room.width)

    grouped = len(hand) > MOST_SINGLE_CARDS
    piles: dict[str, list[str]] = {}
    for id, title in choices.hand.items():
        piles.setdefault(title if grouped else id, []).append(id)
    hidden = hand.count(None)
    backs = min(hidden, 1) if grouped else hidden
    slots = _clear_room(sketch, len(piles) + backs)
    for ids, slot in zip(piles.values(), slots, strict=False):
        _hand_card(sketch, ids, slot)
    for slot in slots[len(piles) :]:
        back = sketch.sprite(None, slot.small)
        sketch.put(back, slot.at(), slot.scale)
        if hidden > backs:
            sketch.count(f"×{hidden}", box_of(back, slot.at(), slot.scale), min(1, slot.scale))


def _hand_card(sketch: Sketch, ids: list[str], slot: _Slot) -> None:
    """One card, or all the copies of one. Each click picks one more, and then puts them back."""
    choices, title = sketch.choices, sketch.choices.hand[ids[0]]
    spare = [id for id in ids if id not in choices.picks]
    picked = len(ids) - len(spare)
    fitting = bool(spare) and title in choices.fitting
    laying = choices.phase == "lay"

    sprite, at = sketch.sprite(title, slot.small), slot.at(raised=picked > 0)
    if picked or fitting:
        sketch.mark(sprite, at, slot.scale)
    sketch.put(sprite, at, slot.scale, ids[0])
    if laying and not (picked or fitting):
        sketch.put(veil(sprite.width, sprite.height), at, slot.scale)
    box = box_of(sprite, at, slot.scale)
    if len(ids) > 1:
        sketch.count(f"{picked}/{len(ids)}" if picked else f"×{len(ids)}", box, min(1, slot.scale))
    if picked:
        size = slot.scale * (0.8 if slot.small else 1)
        corner = (box.x + 14 * size, box.y + box.height - 14 * size)
        top = (box.centre[0], box.y + 10 * size)
        sketch.put(tick(), corner if slot.small else top, size)

    action: Pick | Play | None = None
    if picked and not fitting:
        action = Pick(tuple(pick for pick in choices.picks if pick not in ids))
    elif title in choices.playable:
        action = Pick((*choices.picks, spare[0]))
    elif laying or not sketch.look.moves:
        action = Play(f"lay {title}")
    card = choices.cards[title]
    name = wording.card_name(card)
    if len(ids) > 1:
        name = plural(
            "{card}, {count} of {total} picked",
            "{card}, {count} of {total} picked",
            picked,
            card=name,
            total=len(ids),
        )
    ready = isinstance(action, Pick)
    pressed = picked > 0 if ready else None
    tip = wording.card_tip(card)
    target = Target(
        ids[0], slot.cell, name, action, ready, pressed, tip, (), slot.lettered, len(ids) > 1
    )
    sketch.targets.append(target)


def _choices(sketch: Sketch) -> None:
    """Exit cards are small where they lie, so those to choose from are shown again, large."""
    raid = sketch.choices.phase == "raid"
    words = (
        phrase("Choose an exit card to raid")
        if raid
        else phrase("Choose an exit card to take into your hand")
    )
    _caption(sketch, words, words)
    moves = sketch.choices.moves
    down = len(sketch.view.seats[sketch.choices.holder].face_down)
    for move, slot in zip(moves, _clear_room(sketch, len(moves)), strict=True):
        sprite, at = sketch.sprite(move.card, slot.small), slot.at()
        sketch.mark(sprite, at, slot.scale)
        sketch.put(sprite, at, slot.scale)
        box = box_of(sprite, at, slot.scale)
        card = sketch.name_of_card(move.card)
        if move.victim is not None:
            victim = sketch.look.name_of(move.victim)
            spot = (at[0], box.y + box.height - 8) if slot.small else (at[0] + 18, box.y)
            owner = badge(sketch.cut(victim, 66, 21))
            sketch.put(
                owner, spot, min(0.9, slot.scale * 0.9) * min(1, _WIDEST_BADGE / owner.width)
            )
            name = phrase("{card}, raid it from {rival}", card=card, rival=victim)
        else:
            if move.card is None and down > 1:
                sketch.count(f"×{down}", box, min(1, slot.scale))
            name = phrase("{card}, take it", card=card)
        sketch.card_target(f"choice:{move}", slot.cell, move.card, name, str(move), slot.lettered)


def _gifts(sketch: Sketch) -> None:
    """The hand, with each title once."""
    receiver, moves = wording.receiver_name(sketch.view, sketch.look), sketch.choices.moves
    words = phrase("Choose a card to give to {rival}", rival=sketch.cut(receiver, 300, 20))
    _caption(sketch, words, words)
    hand = sketch.view.seats[sketch.choices.holder].hand
    for move, slot in zip(moves, _clear_room(sketch, len(moves)), strict=True):
        sprite, at = sketch.sprite(move.card, slot.small), slot.at()
        sketch.mark(sprite, at, slot.scale)
        sketch.put(sprite, at, slot.scale, f"hand:{move.card}:0")
        if (copies := hand.count(move.card)) > 1:
            sketch.count(f"×{copies}", box_of(sprite, at, slot.scale), min(1, slot.scale))
        name = phrase(
            "{card}, give it to {rival}", card=sketch.name_of_card(move.card), rival=receiver
        )
        sketch.card_target(f"choice:{move}", slot.cell, move.card, name, str(move), slot.lettered)
