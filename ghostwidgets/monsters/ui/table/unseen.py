"""The odds of Monsters: the cards that the viewer has not seen."""

from __future__ import annotations

import math

from ghostwidgets.core.wording.phrases import joined, percent, phrase, plural
from ghostwidgets.drawing.art.lettering import halved
from ghostwidgets.drawing.art.pen import WHITE
from ghostwidgets.drawing.scene import Target
from ghostwidgets.drawing.shapes import Box, Rect
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.monsters.art.cards import SMALL_HEIGHT, SMALL_WIDTH
from ghostwidgets.monsters.art.fittings import value_token
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.model.labels import (
    with_full_stop,
)
from ghostwidgets.monsters.ui import wording
from ghostwidgets.monsters.ui.table.layout import grid
from ghostwidgets.monsters.ui.table.sketch import Sketch, box_of

_MOST_TITLES = 15
"""A deck with more is counted by value."""


def draw_unseen(sketch: Sketch, box: Box) -> None:
    unseen, cards = sketch.view.unseen, sketch.choices.cards
    sketch.items.append(Rect(*box, OUTLINE, "#ffffff40", 1.5, 16))
    words = phrase("Every card is known")
    if unseen:
        words = plural("{count} card not seen", "{count} cards not seen", len(unseen))
    room = Box(box.x + 6, box.y + 28, box.width - 12, box.height - 32)
    if not unseen:
        sketch.write(words, box.centre, 18, WHITE, box.width - 20)
    elif sketch.look.narrow:  # The box is a low strip, so the words stand beside the cards.
        room = Box(box.x + 70, box.y + 2, box.width - 76, box.height - 6)
        # Translators: beside the cards that nobody has shown, on two lines of about 7 letters.
        lines = halved(sketch.say(phrase("Not seen")))
        for line, down in zip(lines, (-11, 11) if lines[1] else (0,), strict=False):
            sketch.write(line, (box.x + 38, box.centre[1] + down), 18, WHITE, 56)
    else:
        sketch.write(words, (box.centre[0], box.y + 16), 18, WHITE, box.width - 20)
    sketch.targets.append(Target("unseen", box, words))

    by_title = len(cards) <= _MOST_TITLES
    groups: dict[str, list[str]] = {}
    for title in unseen:
        groups.setdefault(title if by_title else cards[title].value_text, []).append(title)
    cells, scale = grid(len(groups), room, (SMALL_WIDTH + 4, SMALL_HEIGHT + 8), 0.6)
    for (key, titles), cell in zip(groups.items(), cells, strict=True):
        card = cards[titles[0]]
        sprite = sketch.sprite(card.title, small=True) if by_title else value_token(card.value)
        sketch.put(sprite, cell.centre, scale)
        foot = box_of(sprite, (cell.centre[0], cell.centre[1] + 7 * sketch.look.narrow), scale)
        sketch.count(f"×{len(titles)}", foot, 0.66)
        if by_title:
            name, about = wording.card_name(card), wording.card_tip(card)
        else:
            name, about = _value_name(card), with_full_stop(wording.contents(tuple(titles)))
        odds = phrase(
            "Chance for any one unseen card: {copies} in {total} ({share}).",
            copies=len(titles),
            total=len(unseen),
            share=percent(len(titles) / len(unseen)),
        )
        name = plural(
            "{card}: {count} not seen", "{card}: {count} not seen", len(titles), card=name
        )
        sketch.targets.append(Target(f"unseen:{key}", cell, name, tip=joined((about, odds))))


def _value_name(card: Card) -> str:
    if card.value == math.inf:
        return phrase("Value infinity")
    return phrase("Value {value}", value=card.value_text)
