"""What never changes during a game."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ghostwidgets.core.languages.language import Language
from ghostwidgets.core.showing.colours import seat_colour
from ghostwidgets.core.wording.phrases import phrase, phrase_for
from ghostwidgets.drawing.art.pen import GOLD, star
from ghostwidgets.drawing.scene import Sprite
from ghostwidgets.drawing.shapes import Group, Rect, Shape
from ghostwidgets.drawing.theme import DARK, OUTLINE, Theme
from ghostwidgets.monsters.art.fittings import caption
from ghostwidgets.monsters.art.investigators import investigator
from ghostwidgets.monsters.art.parlour import parlour
from ghostwidgets.monsters.art.scenery import moor
from ghostwidgets.monsters.ui.table.layout import SeatArea, layout

CAPTION = 17
FELT_GLASS = "#14102ab8"
_HOLLOW = "#17394b"


@lru_cache(maxsize=64)
def backdrop(players: int, narrow: bool, theme: Theme, language: Language) -> Sprite:
    places = layout(players, narrow, False)
    shapes: list[Shape] = [
        Rect(0, 0, places.width, places.height, theme.page),
        moor(places.felt, theme == DARK, narrow),
        Rect(*places.draw.grown(-2), _HOLLOW, "#ffffff70", 2, 10),
        Rect(*places.top.grown(-3), _HOLLOW, "#ffffff70", 2, 12),
        Rect(*places.plaque, FELT_GLASS, "#ffffff40", 1.5, 16),
        parlour(places.tray, theme == DARK),
    ]
    for seat, area in enumerate(places.seats):
        shapes += _seat(seat, area, theme, language)
        if not area.tall and area.box.y == places.seats[0].box.y:
            shapes += _headings(area, theme, language)
    key = f"monsters table {players} {narrow} {theme.name} {language.id}"
    return Sprite(key, places.width, places.height, tuple(shapes))


def _seat(seat: int, area: SeatArea, theme: Theme, language: Language) -> Iterator[Shape]:
    face, points = investigator(seat), area.points
    yield Rect(*area.box, theme.panel, theme.edge, 2, 12)
    yield Rect(*area.label, seat_colour(seat) + "66", radius=10)
    yield Rect(*area.hand, theme.edge + "40", radius=7)
    yield Rect(*area.exits, theme.edge + "40", radius=7)
    yield Group(face.shapes, area.portrait.x, area.portrait.y, area.portrait.width / face.width)
    yield Rect(*points, OUTLINE, radius=11)
    yield star(points.x + 13, points.y + 11.5, 8.5, GOLD)
    yield Rect(*area.captured.grown(-1), theme.edge + "50", theme.edge, 1.5, 7)
    yield star(*area.captured.centre, 12, theme.edge)
    if area.tall:
        words, at = language.say(phrase("Exit cards")), (area.exits.x + 2, area.exits.y - 9)
        yield caption(words, at, CAPTION, theme.faint, area.exits.width - 74, "left", False)


def _headings(area: SeatArea, theme: Theme, language: Language) -> Iterator[Shape]:
    y, right = area.box.y - 11, area.box.x + area.box.width
    roomy = area.hand.width > 120
    if roomy:
        # Translators: these head the columns of a crowded table. Be as short as English is.
        points, pile = (
            phrase("Points caught, held"),
            phrase_for("over the capture piles", "Captured"),
        )
    else:
        points, pile = phrase("Caught, held"), phrase_for("over the capture piles", "Pile")
    exits, pile_width = area.exits.x + (2 if roomy else 16), 72 if roomy else 36
    for words, left, width in (
        (points, area.label.x + 2, area.label.width - 6),
        (phrase_for("over the players' cards", "Hand"), area.hand.x, area.hand.width + 8),
        (phrase("Exit cards"), exits, right - pile_width - 8 - exits),
    ):
        yield caption(language.say(words), (left, y), CAPTION, theme.faint, width, "left", False)
    yield caption(
        language.say(pile), (right - 2, y), CAPTION, theme.faint, pile_width, "right", False
    )
