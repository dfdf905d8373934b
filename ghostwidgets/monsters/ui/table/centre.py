"""The middle of the table: the draw deck, the stack and what it asks for."""

from __future__ import annotations

import math

from ghostwidgets.core.wording.phrases import joined, phrase, phrase_for, plural, with_commas
from ghostwidgets.drawing.art.lettering import fits, halved
from ghostwidgets.drawing.art.pen import CREAM, GOLD, WHITE
from ghostwidgets.drawing.scene import Target
from ghostwidgets.drawing.shapes import Box, Point, infinity
from ghostwidgets.monsters.art.cards import BACK, WIDTH
from ghostwidgets.monsters.art.fittings import arrowhead, effect_icon
from ghostwidgets.monsters.model.labels import (
    card_count,
    labelled,
    point_count,
)
from ghostwidgets.monsters.ui import prompts, wording
from ghostwidgets.monsters.ui.table.sketch import Sketch, box_of

_PALE = "#cfe9e6"
_FAN_STEP = 41
_STALEMATE_WARNING = 20


def draw_centre(sketch: Sketch) -> None:
    _draw_deck(sketch)
    _stack(sketch)
    _demand(sketch)
    _facts(sketch)
    _burnt(sketch)


def _draw_deck(sketch: Sketch) -> None:
    pile, box = sketch.view.draw, sketch.places.draw
    x, y = box.centre
    for layer in range(min(3, math.ceil(len(pile) / 4))):
        sketch.put(BACK, (x + layer * 3, y - layer * 3), box.width / WIDTH)
    if not pile:
        sketch.write(phrase_for("the draw deck", "Empty"), (x, y), 22, _PALE, box.width - 16)
    deck = phrase("Draw deck")
    words = plural("{count} to draw", "{count} to draw", len(pile)) if pile else deck
    sketch.write(words, (x, box.y + box.height + 22), 22, WHITE, box.width + 14)
    tip: str = phrase("Hands are filled up to three cards from here, while it lasts.")
    if pile and pile[0]:
        tip = joined((tip, phrase("Next: {cards}.", cards=with_commas(map(str, pile[:3])))))
    sketch.targets.append(Target("draw", box, labelled(deck, card_count(len(pile))), tip=tip))


def _stack(sketch: Sketch) -> None:
    stack, box = sketch.view.stack, sketch.places.top
    x, y = box.centre
    if not stack:
        for line, down in zip(halved(sketch.say(wording.EMPTY_STACK)), (-15, 15), strict=True):
            sketch.write(line, (x, y + down), 23, _PALE, box.width - 20)
        tip: str = phrase("Anything starts it.")
        sketch.targets.append(Target("stack", box, wording.EMPTY_STACK, tip=tip))
        return
    shown = min(len(stack) - 1, int((box.x - sketch.places.fan_limit) / _FAN_STEP))
    for depth in range(shown, 0, -1):
        title = stack[-1 - depth]
        sprite = sketch.sprite(title, small=True)
        at = (box.x - depth * _FAN_STEP + sprite.width / 2, y)
        sketch.put(sprite, at, id=f"stack:{depth}")
        strip = box_of(sprite, at, 1)._replace(width=_FAN_STEP)
        name = phrase("{card}, {depth} below the top", card=sketch.name_of_card(title), depth=depth)
        sketch.card_target(f"stack:{depth}", strip, title, name)
    top = sketch.choices.cards[stack[-1]]
    sketch.put(sketch.sprite(top.title, small=False), (x, y), box.width / WIDTH, id="stack:0")
    name = plural(
        "The stack: {count} card, {card} on top",
        "The stack: {count} cards, {card} on top",
        len(stack),
        card=wording.card_name(top),
    )
    tip = wording.card_tip(top)
    if len(stack) > shown + 1:
        rest = wording.contents(stack[-2 - shown :: -1])
        tip = joined((tip, phrase("Further down: {cards}.", cards=rest)))
    sketch.targets.append(Target("stack", box, name, tip=tip))


def _demand(sketch: Sketch) -> None:
    view, box = sketch.view, sketch.places.plaque
    x, y, fit = box.centre[0], box.y - 8 * sketch.look.narrow, box.width - 20
    if view.phase == "over" or view.pending_capture:
        # Translators: the last word of each is set large, on a line of its own.
        name: str = (
            phrase("The hunt is over") if view.phase == "over" else phrase("The stack is caught")
        )
        lead, _, last = sketch.say(name).rpartition(" ")
        sketch.write(lead, (x, y + 24), 19, _PALE, fit, bold=False)
        sketch.write(last, (x, y + 57), 36, WHITE, fit)
    else:
        lead, demands = phrase("Next lay"), prompts.requirements(sketch.choices, view)
        name = labelled(lead, with_commas(demands))
        sketch.write(lead, (x, y + 24), 19, _PALE, fit, bold=False)
        _requirements(sketch, demands, (x, y + 57), fit)
    sketch.targets.append(Target("to-beat", box._replace(height=box.height * 0.42), name))


def _requirements(sketch: Sketch, demands: list[str], at: Point, fit: float) -> None:
    (x, y), top = at, prompts.to_beat(sketch.choices, sketch.view)
    words = sketch.say(with_commas(demands))
    if not sketch.view.bindings and top and top.value == math.inf:
        # Translators: the sign is drawn, and must come first or last.
        words = sketch.say(phrase("∞ only"))
        side = -1 if words.endswith("∞") else 1
        sketch.items.append(infinity(x - 42 * side, y + 2, 56, WHITE))
        sketch.write(
            words.strip("∞ "), (x - 4 * side, y), 36, WHITE, 90, "left" if side == 1 else "right"
        )
    elif len(demands) == 1 and (fits(words, fit, 28) or " " not in words):
        sketch.write(words, at, 36, WHITE, fit)
    else:
        for line, down in zip(_two_lines(sketch, demands, fit), (-11, 11), strict=True):
            sketch.write(line, (x, y + down), 22, WHITE, fit)


def _two_lines(sketch: Sketch, demands: list[str], fit: float) -> tuple[str, str]:
    """Broken before the last demand, unless that leaves too much for either line."""
    words, last = sketch.say(with_commas(demands)), sketch.say(demands[-1])
    lines = words.removesuffix(last).rstrip(), last
    return lines if all(line and fits(line, fit, 18) for line in lines) else halved(words)


def _facts(sketch: Sketch) -> None:
    view, choices, box = sketch.view, sketch.choices, sketch.places.plaque
    x, y, fit = box.centre[0], box.y, box.width - 20
    size, points = len(view.stack), choices.worth(view.stack)
    if sketch.look.narrow:
        sketch.write(
            with_commas((card_count(size), point_count(points))), (x, y + 86), 20, GOLD, fit
        )
    else:
        cards = plural("{count} card in the stack", "{count} cards in the stack", size)
        # Translators: what the stack is worth, under its number of cards.
        worth = plural("worth {count} point", "worth {count} points", points)
        sketch.write(cards, (x, y + 106), 20, CREAM, fit)
        sketch.write(worth, (x, y + 132), 22, GOLD, fit)
    place = box._replace(y=y + box.height - 58, height=58)

    left = choices.stalemate_turns - view.quiet_turns
    # Translators: the direction of play, in at most 22 letters.
    way = phrase("Clockwise") if view.direction == 1 else phrase("Anticlockwise")
    tip = phrase("The arrows between the players show who comes next.")
    rows = [(arrowhead(view.direction), way)]
    if view.quiet_turns and left <= _STALEMATE_WARNING and view.phase != "over":
        rows.insert(0, (effect_icon("skip"), phrase("Stalemate in {turns}", turns=left)))
    elif "guard" in view.next_lay and not view.pending_capture:
        rows.insert(0, (effect_icon("guard"), phrase("No capture now")))
    for row, (sign, words) in enumerate(rows):
        middle = place.y + 27 + (row - (len(rows) - 1) / 2) * 25
        sketch.put(sign, (x - 68, middle), 0.95 if len(rows) == 1 else 0.76)
        sketch.write(words, (x - 48, middle), 19, WHITE, fit / 2 + 48, "left", False)
    sketch.targets.append(Target("direction", place, wording.way(view), tip=tip))


def _burnt(sketch: Sketch) -> None:
    if burnt := sketch.view.burnt:
        x, y = sketch.places.burnt
        box = Box(x - 18, y - 18, 42, 42)
        sketch.put(effect_icon("burn"), (x, y), 1.1, "burnt")
        sketch.count(str(len(burnt)), box, 0.66)
        tip = phrase("Out of the game: {cards}.", cards=wording.contents(burnt))
        name = plural("Burnt: {count} card", "Burnt: {count} cards", len(burnt))
        sketch.targets.append(Target("burnt", box, name, tip=tip))
