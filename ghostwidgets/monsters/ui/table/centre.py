"""The middle of the table: the draw deck, the stack and what it asks for."""

from __future__ import annotations

import math

from ghostwidgets.core.wording.words import counted
from ghostwidgets.drawing.art.pen import CREAM, GOLD, WHITE
from ghostwidgets.drawing.scene import Target
from ghostwidgets.drawing.shapes import Box, infinity
from ghostwidgets.monsters.art.cards import BACK, WIDTH
from ghostwidgets.monsters.art.fittings import arrowhead, effect_icon
from ghostwidgets.monsters.ui import wording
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
        sketch.write("Empty", (x, y), 22, _PALE, box.width - 16)
    words = f"{len(pile)} to draw" if pile else "Draw deck"
    sketch.write(words, (x, box.y + box.height + 22), 22, WHITE, box.width + 14)
    tip = "Hands are filled up to three cards from here, while it lasts."
    if pile and pile[0]:
        tip += f" Next: {', '.join(map(str, pile[:3]))}."
    sketch.targets.append(Target("draw", box, f"Draw deck: {counted(len(pile), 'card')}", tip=tip))


def _stack(sketch: Sketch) -> None:
    stack, box = sketch.view.stack, sketch.places.top
    x, y = box.centre
    if not stack:
        sketch.write("The stack", (x, y - 15), 23, _PALE, box.width - 20)
        sketch.write("is empty", (x, y + 15), 23, _PALE, box.width - 20)
        sketch.targets.append(Target("stack", box, "The stack is empty", tip="Anything starts it."))
        return
    shown = min(len(stack) - 1, int((box.x - sketch.places.fan_limit) / _FAN_STEP))
    for depth in range(shown, 0, -1):
        title = stack[-1 - depth]
        sprite = sketch.sprite(title, small=True)
        at = (box.x - depth * _FAN_STEP + sprite.width / 2, y)
        sketch.put(sprite, at, id=f"stack:{depth}")
        strip = box_of(sprite, at, 1)._replace(width=_FAN_STEP)
        sketch.card_target(f"stack:{depth}", strip, title, f"{depth} below the top")
    top = sketch.choices.cards[stack[-1]]
    sketch.put(sketch.sprite(top.title, small=False), (x, y), box.width / WIDTH, id="stack:0")
    name = f"The stack: {counted(len(stack), 'card')}, {wording.card_name(top)} on top"
    tip = wording.card_tip(top)
    if len(stack) > shown + 1:
        tip += f" Further down: {wording.contents(stack[-2 - shown :: -1])}."
    sketch.targets.append(Target("stack", box, name, tip=tip))


def _demand(sketch: Sketch) -> None:
    view, box = sketch.view, sketch.places.plaque
    x, y, fit = box.centre[0], box.y, box.width - 20
    top = wording.to_beat(sketch.choices, view)
    if view.phase == "over":
        lead, demand = "The hunt is", "over"
    elif view.pending_capture:
        lead, demand = "The stack is", "caught"
    else:
        lead, demand = "Next lay", wording.requirement(sketch.choices, view)
    y -= 8 if sketch.look.narrow else 0
    sketch.write(lead, (x, y + 24), 19, _PALE, fit, bold=False)
    if lead == "Next lay" and view.bindings and ", " in demand:
        *first, last = wording.requirements(sketch.choices, view)
        sketch.write(", ".join(first) + ",", (x, y + 46), 22, WHITE, fit)
        sketch.write(last, (x, y + 68), 22, WHITE, fit)
    elif lead == "Next lay" and not view.bindings and top and top.value == math.inf:
        sketch.items.append(infinity(x - 42, y + 59, 56, WHITE))
        sketch.write("only", (x - 4, y + 57), 36, WHITE, 90, "left")
    else:
        sketch.write(demand, (x, y + 57), 36, WHITE, fit)
    sketch.targets.append(
        Target("to-beat", box._replace(height=box.height * 0.42), f"{lead}: {demand}")
    )


def _facts(sketch: Sketch) -> None:
    view, choices, box = sketch.view, sketch.choices, sketch.places.plaque
    x, y, fit = box.centre[0], box.y, box.width - 20
    size, worth = counted(len(view.stack), "card"), counted(choices.worth(view.stack), "point")
    if sketch.look.narrow:
        sketch.write(f"{size}, {worth}", (x, y + 86), 20, GOLD, fit)
    else:
        sketch.write(f"{size} in the stack", (x, y + 106), 20, CREAM, fit)
        sketch.write(f"worth {worth}", (x, y + 132), 22, GOLD, fit)
    place = box._replace(y=y + box.height - 58, height=58)

    left = choices.stalemate_turns - view.quiet_turns
    sign, words = arrowhead(view.direction), wording.way(view).capitalize()
    tip = "The arrows between the players show who comes next."
    rows = [(sign, words)]
    if view.quiet_turns and left <= _STALEMATE_WARNING and view.phase != "over":
        rows.insert(0, (effect_icon("skip"), f"Stalemate in {left}"))
    elif "guard" in view.next_lay and not view.pending_capture:
        rows.insert(0, (effect_icon("guard"), "No capture now"))
    for row, (sign, words) in enumerate(rows):
        middle = place.y + 27 + (row - (len(rows) - 1) / 2) * 25
        sketch.put(sign, (x - 68, middle), 0.95 if len(rows) == 1 else 0.76)
        sketch.write(words, (x - 48, middle), 19, WHITE, fit / 2 + 48, "left", False)
    sketch.targets.append(Target("direction", place, f"Play goes {wording.way(view)}", tip=tip))


def _burnt(sketch: Sketch) -> None:
    if burnt := sketch.view.burnt:
        x, y = sketch.places.burnt
        box = Box(x - 18, y - 18, 42, 42)
        sketch.put(effect_icon("burn"), (x, y), 1.1, "burnt")
        sketch.count(str(len(burnt)), box, 0.66)
        tip = f"Out of the game: {wording.contents(burnt)}."
        sketch.targets.append(
            Target("burnt", box, f"Burnt: {counted(len(burnt), 'card')}", tip=tip)
        )
