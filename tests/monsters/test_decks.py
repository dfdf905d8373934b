"""Decks made in Python, cut down, mixed and shown."""

import io
import itertools
import math
import pickle

import pytest
from PIL import Image

import ghostwidgets as gw
from ghostwidgets.monsters.ui.deck_sheet import deck_sheet


def rows(deck):
    return [(card.title, card.value, card.copies, card.effect, card.points) for card in deck.cards]


def test_a_deck_is_made_from_tuples_or_dicts():
    titan = {"title": " Titan ", "value": math.inf, "copies": 2}
    deck = gw.Deck([("Imp", 0, 8), ("Ogre", 12.0, 6, "Skip", -2), titan])
    assert rows(deck) == [
        ("Imp", 0, 8, None, 1),
        ("Ogre", 12, 6, "skip", -2),
        ("Titan", math.inf, 2, None, 10),
    ]
    assert (len(deck), repr(deck)) == (16, "<Deck: 16 cards, 3 titles>")
    assert deck == gw.Deck.from_dict(deck.to_dict()) == pickle.loads(pickle.dumps(deck))


def test_the_example_deck_has_every_value_and_cards_that_cost_points():
    deck = gw.Deck.example()
    assert {card.value for card in deck.cards} == {*range(13), math.inf}
    assert [card.title for card in deck.cards if card.points < 0] == [
        "Gremlin",
        "Boggart",
        "Banshee",
    ]
    assert not set(deck.titles) & set(gw.Deck.default().titles)


def test_only_keeps_titles_in_deck_order():
    deck = gw.Deck.default()
    assert deck.only("kraken", "Yeti").titles == ("Yeti", "Kraken")
    assert len(deck.only(["Yeti", "Kraken"])) == 6
    with pytest.raises(gw.GhostError, match=r"no card 'Yetti'\. Did you mean 'Yeti'"):
        deck.only("Yetti")


def test_mixing_pools_equal_titles():
    mixed = gw.Deck.default() + gw.Deck([("YETI", 7, 2), ("Imp", 7, 1)])
    assert (len(mixed), mixed.card("Yeti").copies, mixed.titles[-1]) == (57, 6, "Imp")


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        (("Yeti", 8, 1), "value 7 and value 8"),
        (("Yeti", 7, 1, "skip"), "effect None and effect skip"),
        (("Yeti", 7, 1, None, 2), "points 1 and points 2"),
    ],
)
def test_mixing_refuses_a_title_with_two_meanings(card, cause):
    with pytest.raises(gw.GhostError, match=f"Yeti has two meanings: {cause}"):
        gw.Deck.default() + gw.Deck([card])


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([], "at least one card"),
        ("deck.csv", "use Deck.read"),
        ([("Imp", 1)], r"A card is \(title, value, copies\)"),
        ([("", 1, 1)], "needs a title"),
        ([("7", 1, 1)], "is a number"),
        ([("Infinity", 1, 1)], "is a number"),
        ([("Imp, the", 1, 1)], "has a comma"),
        ([("Down", 1, 1)], "exit down"),
        ([("Imp\0", 1, 1)], "control character"),
        ([("I" * 81, 1, 1)], "limit is 80"),
        ([("Imp", 13, 1)], "from 0 to 12 or inf, not 13"),
        ([("Imp", -math.inf, 1)], "from 0 to 12 or inf"),
        ([("Imp", True, 1)], "from 0 to 12 or inf"),
        ([("Imp", 1, -1)], "copies of Imp"),
        ([("Imp", 1, 0)], "at least one card"),
        ([("Imp", 1, 1, "revers")], "Did you mean 'reverse'"),
        ([("Imp", 1, 1, None, 0.5)], "points of Imp"),
        ([("Imp", 1, 512), ("Ogre", 1, 1)], "limit of 512 cards"),
        ([(f"Imp {number}", 1, 1) for number in range(65)], "limit of 64 titles"),
        (itertools.repeat(("Imp", 1, 1)), "limit of 512 cards"),
    ],
)
def test_a_wrong_deck_is_refused(cards, cause):
    with pytest.raises(gw.GhostError, match=cause):
        gw.Deck(cards)


def test_a_deck_shows_as_a_sheet_of_cards():
    deck = gw.Deck.default().only("Kraken", "Yeti")
    words = [item.text for item in deck_sheet(deck).items if hasattr(item, "text")]
    assert words == ["6 cards, 2 titles", "4 copies", "2 copies"]
    assert Image.open(io.BytesIO(deck._repr_png_())).width == 800
    assert str(deck).splitlines()[-1].split() == ["Kraken", "∞", "2", "seize", "10"]
