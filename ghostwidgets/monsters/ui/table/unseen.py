"""The odds of Monsters: the cards that the viewer has not seen."""

from __future__ import annotations

from ghostwidgets.core.wording.words import counted
from ghostwidgets.drawing.art.pen import WHITE
from ghostwidgets.drawing.scene import Target
from ghostwidgets.drawing.shapes import Box, Rect
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.monsters.art.cards import SMALL_HEIGHT, SMALL_WIDTH
from ghostwidgets.monsters.art.fittings import value_token
from ghostwidgets.monsters.ui import wording
from ghostwidgets.monsters.ui.table.layout import grid
from ghostwidgets.monsters.ui.table.sketch import Sketch, box_of

_MOST_TITLES = 15
"""A deck with more is counted by value."""


def draw_unseen(sketch: Sketch, box: Box) -> None:
    unseen, cards = sketch.view.unseen, sketch.choices.cards
    sketch.items.append(Rect(*box, OUTLINE, "#ffffff40", 1.5, 16))
    words = f"{counted(len(unseen), 'card')} not seen" if unseen else "Every card is known"
    room = Box(box.x + 6, box.y + 28, box.width - 12, box.height - 32)
    if not unseen:
        sketch.write(words, box.centre, 18, WHITE, box.width - 20)
    elif sketch.look.narrow:  # The box is a low strip, so the words stand beside the cards.
        room = Box(box.x + 70, box.y + 2, box.width - 76, box.height - 6)
        for line, down in (("Not", -11), ("seen", 11)):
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
        odds = f"{len(titles)} in {len(unseen)} ({len(titles) / len(unseen):.0%})"
        about = wording.card_tip(card) if by_title else f"{wording.contents(titles)}."
        name = wording.card_name(card) if by_title else f"Value {wording.value_name(card)}"
        tip = f"{about} Chance for any one unseen card: {odds}."
        sketch.targets.append(
            Target(f"unseen:{key}", cell, f"{name}: {len(titles)} not seen", tip=tip)
        )
