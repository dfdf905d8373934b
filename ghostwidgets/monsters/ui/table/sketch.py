"""A scene while it is being put together."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.drawing.scene import Piece, Play, Sprite, Target
from ghostwidgets.drawing.shapes import Box, Point, Shape
from ghostwidgets.monsters.art.cards import BACK, SMALL_BACK, card, small_card
from ghostwidgets.monsters.art.fittings import badge, caption, cut_to_caption, halo
from ghostwidgets.monsters.model.events import Scored
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.monsters.ui.choices import Choices
from ghostwidgets.monsters.ui.table.layout import TableLayout
from ghostwidgets.monsters.ui.wording import card_name, card_tip


@dataclass(slots=True)
class Sketch:
    """What the table is drawn from, and the items and targets that are drawn so far."""

    choices: Choices
    view: MonstersView
    look: Look
    places: TableLayout
    items: list[Piece | Shape] = field(default_factory=list)
    targets: list[Target] = field(default_factory=list)
    named: dict[str, Piece] = field(default_factory=dict)
    """The cards that a motion may start from or end as."""

    @property
    def result(self) -> Scored | None:
        """The final scores are announced to all, though the cards behind them stay hidden."""
        return next((event for event in self.look.events if isinstance(event, Scored)), None)

    def sprite(self, title: str | None, small: bool) -> Sprite:
        if title is None:
            return SMALL_BACK if small else BACK
        face = self.choices.cards[title]
        return small_card(face) if small else card(face, self.look.language)

    def put(self, sprite: Sprite, at: Point, scale: float = 1, id: str = "") -> None:
        piece = _piece(sprite, at, scale, id)
        self.items.append(piece)
        if id:
            self.named[id] = piece

    def mark(self, sprite: Sprite, at: Point, scale: float) -> None:
        """Shows that the card to be put here can be clicked."""
        self.put(halo(sprite.width, sprite.height, self.look.theme.accent), at, scale)

    def count(self, words: str, box: Box, scale: float) -> None:
        """A badge in the lower right corner of a card."""
        sprite = badge(words)
        x = box.x + box.width + 2 - sprite.width * scale / 2
        self.put(sprite, (x, box.y + box.height + 2 - sprite.height * scale / 2), scale)

    def write(
        self,
        words: str,
        at: Point,
        size: float,
        colour: str,
        fit: float,
        align: Literal["left", "center", "right"] = "center",
        bold: bool = True,
    ) -> None:
        self.items.append(caption(self.say(words), at, size, colour, fit, align, bold))

    def say(self, words: str) -> str:
        return self.look.language.say(words)

    def cut(self, words: str, fit: float, size: float) -> str:
        """For `write`, of words that may hold users' text."""
        return cut_to_caption(self.say(words), fit, size)

    def name_of_card(self, title: str | None) -> str:
        return card_name(self.choices.cards[title]) if title else phrase("A face-down card")

    def card_target(
        self, id: str, box: Box, title: str | None, name: str, move: str = "", lettered: float = 0
    ) -> None:
        tip = card_tip(self.choices.cards[title]) if title else phrase("Nobody has seen this card.")
        action = Play(move) if move else None
        ready = move in self.choices.moves
        self.targets.append(Target(id, box, name, action, ready, tip=tip, lettered=lettered))


# Few cards move in one step, so their pieces and boxes are kept for the next.
@lru_cache(maxsize=2048)
def _piece(sprite: Sprite, at: Point, scale: float, id: str) -> Piece:
    return Piece(sprite, round(at[0], 1), round(at[1], 1), round(scale, 3), id=id)


@lru_cache(maxsize=2048)
def box_of(sprite: Sprite, at: Point, scale: float) -> Box:
    width, height = sprite.width * scale, sprite.height * scale
    x, y = at[0] - width / 2, at[1] - height / 2
    return Box(round(x, 1), round(y, 1), round(width, 1), round(height, 1))


def known(pile: Iterable[str | None]) -> list[str]:
    return [title for title in pile if title is not None]
