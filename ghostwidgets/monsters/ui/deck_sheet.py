"""A deck as one picture of its titles, and as cards to print."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Protocol

from ghostwidgets.core.languages.language import ENGLISH, Language
from ghostwidgets.core.showing.printing import card_sheets
from ghostwidgets.core.showing.printouts import export_printout
from ghostwidgets.core.storage.files import FilePath
from ghostwidgets.core.wording.phrases import plural, with_commas
from ghostwidgets.drawing.scene import Piece, Scene, Sprite
from ghostwidgets.drawing.shapes import Rect, Shape, Text
from ghostwidgets.drawing.theme import LIGHT
from ghostwidgets.monsters.art.cards import BACK, BACK_COLOUR, HEIGHT, WIDTH, card
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.model.labels import card_count

_COLUMNS = 5
_MARGIN, _HEADING = 16, 52
_CELL_WIDTH, _CELL_HEIGHT = WIDTH + 14, HEIGHT + 40


class _Cards(Protocol):
    """A deck. Its class imports this file, so it cannot be named here."""

    @property
    def cards(self) -> Sequence[Card]: ...

    def __len__(self) -> int: ...


def export_deck(deck: _Cards, path: FilePath, language: Language) -> None:
    faces = [card(face, language) for face in deck.cards for _ in range(face.copies)]
    title = language.say(plural("A deck of {count} card", "A deck of {count} cards", len(deck)))
    picture = deck_sheet(deck, language)
    export_printout(path, title, picture, card_sheets(faces, BACK, BACK_COLOUR), language)


def deck_sheet(deck: _Cards, language: Language = ENGLISH) -> Scene:
    """Each title once, by rising value, with its number of copies."""
    faces = sorted(deck.cards, key=lambda face: face.value)
    width = 2 * _MARGIN + _COLUMNS * _CELL_WIDTH
    height = _HEADING + math.ceil(len(faces) / _COLUMNS) * _CELL_HEIGHT + 6
    titles = plural("{count} title", "{count} titles", len(faces))
    summary = language.say(with_commas((card_count(len(deck)), titles)))
    items: list[Piece | Shape] = [Text(width / 2, 27, summary, 22, LIGHT.ink, bold=True)]
    for place, face in enumerate(faces):
        row, column = divmod(place, _COLUMNS)
        x, y = _MARGIN + (column + 0.5) * _CELL_WIDTH, _HEADING + row * _CELL_HEIGHT
        items.append(Piece(card(face, language), x, y + HEIGHT / 2))
        copies = language.say(plural("{count} copy", "{count} copies", face.copies))
        items.append(Text(x, y + HEIGHT + 15, copies, 17, LIGHT.ink, bold=True))
    page = Sprite(
        f"monsters sheet {height}", width, height, (Rect(0, 0, width, height, LIGHT.page),)
    )
    told = plural(
        "A deck of {count} card, {titles}.",
        "A deck of {count} cards, {titles}.",
        len(deck),
        titles=titles,
    )
    return Scene(page, tuple(items), description=language.say(told))
