import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import ghostwidgets as gw
from ghostwidgets.drawing.art.lettering import text_width
from ghostwidgets.drawing.raster import sprite_image
from ghostwidgets.drawing.scene import Piece
from ghostwidgets.drawing.shapes import Group, Text
from ghostwidgets.drawing.svg import to_svg
from ghostwidgets.monsters.art.cards import card, small_card
from ghostwidgets.monsters.art.emblems import emblem
from ghostwidgets.monsters.art.portraits import PORTRAITS, portrait
from ghostwidgets.monsters.ui.deck_sheet import deck_sheet
from tests.scenes.monsters_tables import LARGEST_DECK, position, scene


def texts(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from texts(shape.shapes)
        elif isinstance(shape, Text):
            yield shape


def words(sprite):
    return [text.text for text in texts(sprite.shapes)]


def face(*row):
    return gw.Deck([row]).cards[0]


def test_each_monster_has_its_own_portrait_and_other_titles_their_own_emblems():
    assert set(PORTRAITS) == {title.lower() for title in gw.Deck.default().titles}
    assert len({portrait(title) for title in LARGEST_DECK.titles}) == 64


def test_an_emblem_is_the_same_in_another_process():
    code = "from ghostwidgets.monsters.art.emblems import emblem; print(emblem('Banshee'))"
    environment = {**os.environ, "PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.strip() == str(emblem("Banshee"))


EFFECT_WORDS = {
    "again": "Take another turn",
    "reverse": "Reverse the order",
    "skip": "Next player misses a turn",
    "curse": "Next player draws two",
    "raid": "Capture a rival's face-up card",
    "seize": "Capture the stack",
    "guard": "A lay on this captures nothing",
    "reset": "Anything may be laid on this",
    "burn": "Burn the stack",
    "score -2": "Score −2 points",
    "swap hands with next; skip": "Swap hands with the next player Next player misses a turn",
}


@pytest.mark.parametrize("effect", EFFECT_WORDS)
def test_a_card_shows_its_value_title_and_rule(effect):
    title, value, *rule = words(card(face("Imp", 4, 1, effect)))
    assert (title, value, " ".join(rule)) == ("Imp", "4", EFFECT_WORDS[effect])


def test_infinity_needs_no_font_and_only_unusual_points_are_printed():
    assert words(card(face("Imp", "inf", 1))) == ["Imp"]
    assert words(card(face("Imp", "inf", 1, None, -3))) == ["Imp", "−3"]
    assert words(small_card(face("Imp", 2, 1, None, 5))) == ["2", "5"]


def test_without_effects_a_card_shows_no_rule():
    shown = scene(position(["Kappa"], effects=False))
    [kappa] = (item for item in shown.items if getattr(item, "id", "") == "hand:Kappa:0")
    assert words(kappa.sprite) == ["Kappa", "2"]
    assert kappa.sprite.key != card(gw.Deck.default().card("Kappa")).key


@pytest.mark.parametrize(
    "title",
    ["W" * 80, "The Headless Horseman of the Hollow", "ろくろ首" * 9, "Баба-яга", "a " * 39 + "b"],
)
def test_any_title_fits_its_scroll(title):
    sprite = card(face(title, "inf", 1))
    lines = list(texts(sprite.shapes))
    assert title.startswith(lines[0].text)
    assert len(lines) <= 2
    for line in lines:
        assert line.fit <= 110
        assert text_width(line.text, line.size, bold=True) <= 1.25 * line.fit
    assert sprite_image(sprite, 0.5).getbbox()


def test_markup_in_titles_and_names_stays_text():
    title = "<b>&'\"</b>"
    game = position([title], deck=gw.Deck.default() + gw.Deck([(title, 3, 1)]))
    root = ElementTree.fromstring(to_svg(scene(game, names=("<img src=x>", None))))
    assert {title, "<img src=x>"} <= set(root.itertext())
    assert not [node for node in root.iter() if node.tag.endswith(("}b", "}img"))]


def test_a_sheet_shows_each_title_with_its_copies():
    sheet = deck_sheet(gw.Deck([("Ogre", 9, 1), ("Imp", 1, 8)]))
    pieces = [item for item in sheet.items if isinstance(item, Piece)]
    assert [words(piece.sprite)[0] for piece in pieces] == ["Imp", "Ogre"]
    assert [text.text for text in texts(sheet.items)] == ["9 cards, 2 titles", "8 copies", "1 copy"]
