"""The planner on decks other than the default one."""

from dataclasses import fields, replace

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.moves import action_of
from ghostwidgets.monsters.bots.planner import recipe_worth
from ghostwidgets.monsters.bots.prospects import reach
from ghostwidgets.monsters.bots.survey import DeckMakeUp
from ghostwidgets.monsters.bots.weights import MoveWeights, default_weights
from tests.benchmarks.decks import SEED, against_greedy
from tests.monsters.positions import seat, table
from tests.monsters.random_decks import random_deck, seize_deck

WEIGHTS = replace(
    MoveWeights(*[0] * len(fields(MoveWeights))),
    step_points=10,
    curse=6,
    card_drawn=-1,
    card_given=7,
    card_given_late=11,
    card_taken=-2,
    card_taken_late=-5,
    points_taken=100,
    points_taken_late=-1000,
)


def deck_with(recipe):
    """An average card has 2 points."""
    cards = [("Imp", 1, 8, None, 1), ("Ogre", 2, 8, None, 3), ("Witch", 3, 8, recipe, 2)]
    return gw.Deck([*cards, ("Troll", 5, 8, None, 2)])


@pytest.mark.parametrize(
    ("recipe", "draw", "expected"),
    [
        ("score 3", 0, 10 * 3 / 2),
        ("score -1; score 5", 0, 10 * 4 / 2),
        ("if set: score 3", 0, 0),
        ("if stack has 2: score 4", 0, 10 * 4 / 2),
        ("if stack has 3: score 4", 0, 0),
        ("raid", 0, 10 * 3 / 2),  # The face-up Ogre.
        ("curse", 5, 6),
        ("curse", 0, 0),
        ("others draws 2", 5, 4 * 6 / 2),
        ("others draws 2", 3, 3 * 6 / 2),
        ("player draws 2", 5, 2 * -1),
        ("give 1 to next", 5, 7),
        ("give 2 to others", 0, 3 * 11),  # Three cards are left to give.
        ("take 3 from next", 5, 2 * -2),  # That hand has two.
        ("take 1 from others", 0, 2 * -5),
        # Three cards of 7 points go, and two unseen ones come, which are taken to have 4.
        ("swap hands with next", 5, -1 * -2 + 100 * -3 / 2),
        # The previous player's one card comes.
        ("swap hands with others", 0, -2 * -5 + -1000 * -5 / 2),
        ("skip; next lay odd; burn", 5, 0),  # These are weighed by what becomes of the stack.
    ],
)
def test_the_worth_of_a_step(recipe, draw, expected):
    seats = "Witch Imp Ogre Ogre", seat("Troll Troll", face_up="Imp Ogre"), "Imp"
    game = table(*seats, stack="Imp", draw="Troll " * draw, deck=deck_with(recipe))
    rules, state = rules_of(game), history_of(game).state
    lay = action_of(rules.parse(state, "lay Witch"))
    assert recipe_worth(state, replace(rules.setup, weights=WEIGHTS), lay) == expected


@pytest.mark.parametrize(
    ("recipe", "imps_ogres_witches_trolls", "expected"),
    [
        (None, [2, 0, 2, 2], -1),
        (None, [1, 1, 1, 0], 1),
        (None, [3, 0, 0, 3], 5),
        ("seize", [0, 0, 1, 0], 3),
        ("if set: seize", [0, 0, 1, 0], -1),
        ("if set: seize", [0, 0, 2, 0], 3),
        ("if run: seize", [0, 1, 1, 0], 2),
        ("burn", [0, 0, 3, 0], -1),
    ],
)
def test_the_highest_card_on_which_a_hand_captures(recipe, imps_ogres_witches_trolls, expected):
    setup = rules_of(gw.Monsters(deck=deck_with(recipe))).setup
    assert reach(setup, imps_ogres_witches_trolls) == expected


def test_the_chance_that_a_card_can_follow():
    odds = rules_of(gw.Monsters(deck=deck_with("if set: next lay even"))).setup.odds
    assert odds.answer_chance == [[1, 1], [0.75, 0.75], [0.5, 0], [0.25, 0.25]]


def test_a_deck_without_points_has_figures_in_range():
    for deck in gw.Deck([("Imp", 3, 16, None, 0)]), gw.Deck([("Imp", "inf", 16, "seize", -1000)]):
        assert all(-1 <= figure <= 1 for figure in DeckMakeUp(deck.cards).figures(2).values())


def test_only_the_default_cards_have_the_default_weights():
    renamed = gw.Deck(replace(card, title=f"Big {card.title}") for card in gw.Deck.default().cards)
    assert rules_of(gw.Monsters(deck=renamed)).setup.weights == default_weights()
    assert rules_of(gw.Monsters(effects=False)).setup.weights != default_weights()


def test_it_beats_two_greedy_bots_when_every_infinity_seizes():
    _, (low, _) = against_greedy(seize_deck(), 3, 900, SEED)
    assert low > 1 / 3


@pytest.mark.parametrize("players", range(2, 7))
def test_it_beats_greedy_bots_on_a_deck_of_recipes(players):
    _, (low, _) = against_greedy(random_deck(players), players, 300, SEED)
    assert low > 1 / players
