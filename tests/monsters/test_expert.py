"""The expert, its reasons in words, and the redeal that its playouts start from."""

import dataclasses
import random
from collections import Counter

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.moves import action_of
from ghostwidgets.core.network import MAX_SLOTS
from ghostwidgets.core.wording.names import BY_COLOUR
from ghostwidgets.monsters.bots.features import FEATURES, MOST_PLAYERS, slots_for
from ghostwidgets.monsters.engine import ENGINE
from tests.conformance.games import advance
from tests.monsters.positions import MIXED, seat, table

pytestmark = pytest.mark.slow

EXPERT = ENGINE.expert


def setup_of(game):
    return rules_of(game).setup


def reason(game, move):
    line = history_of(game)
    action, view = action_of(line.checked(move)), game.view(game.to_play)
    return EXPERT.explain(line.state, line.rules.setup, action, view, BY_COLOUR)


def changed_deck(**change):
    first, *others = gw.Deck.default().cards
    return gw.Deck([dataclasses.replace(first, **change), *others])


def test_the_network_fits_the_features():
    (network,) = EXPERT.networks
    assert len(network().first) == FEATURES.count
    assert slots_for(MOST_PLAYERS) <= MAX_SLOTS


def test_it_is_trained_for_the_default_deck_under_any_names():
    for options in ({"players": 2}, {"players": 6}, {"deck": changed_deck(title="Hare")}):
        assert EXPERT.is_trained_for(setup_of(gw.Monsters(**options)))


@pytest.mark.parametrize(
    "options",
    [
        {"effects": False},
        {"stalemate_turns": 10},
        {"deck": MIXED},
        *({"deck": changed_deck(**each)} for each in ({"copies": 5}, {"points": 2}, {"value": 0})),
    ],
)
def test_it_plays_any_other_game_as_the_planner(options):
    game = gw.Monsters(seed=1, **options)
    assert not EXPERT.is_trained_for(setup_of(game))
    assert advance(game.copy(), 30, "expert").played == advance(game, 30, "planner").played


@pytest.mark.parametrize("players", [3, 6])
def test_no_chance_or_reason_rests_on_a_card_that_the_seat_cannot_see(players):
    game, rng = gw.Monsters(players=players, seed=5), random.Random(1)
    rules, phases = rules_of(game), set()

    def advice(state, viewer):
        if viewer != state.active:
            return EXPERT.chance(state, rules.setup, viewer)
        ranking, view = EXPERT.ranking(state, rules.setup), game.view(viewer)
        words = [EXPERT.explain(state, rules.setup, each, view, BY_COLOUR) for each, _ in ranking]
        assert all(words)
        return ranking, words

    while game.outcome is None:
        state = history_of(game).state
        for viewer in {state.active, rng.randrange(players)}:
            other = rules.copy(state)
            ENGINE.redeal(other, rules.setup, viewer, rng.getrandbits(60))
            assert advice(other, viewer) == advice(state, viewer)
        phases.add(game.state.phase)
        game.step("greedy")
    assert phases == {"lay", "raid", "exit"}


def test_it_goes_out_only_when_that_wins():
    def last_card(mine, theirs):
        seats = seat("Yeti", captured=mine), seat("Kappa Selkie", captured=theirs)
        game = table(*seats, stack="Chupacabra", players=2)
        game.step("expert")
        return game.played[-1]

    assert (last_card("Kraken", ""), last_card("", "Kraken")) == ("lay Yeti", "pick up")


def test_it_beats_two_greedy_bots_and_two_planners():
    def interval(rival):
        bots = ["expert", rival, rival]
        return gw.simulate(gw.Monsters(), bots=bots, rotate=True, games=900, seed=7).interval[0]

    assert interval("greedy")[0] > 0.8
    assert interval("planner")[0] > 0.4


KNOWS_A_SET = seat("Hydra Hydra Hydra", remembered="Hydra Hydra Hydra")


@pytest.mark.parametrize(
    ("seats", "rest", "move", "words"),
    [
        (
            ["Yeti Yeti Yeti Hydra"],
            {"stack": "Kappa Selkie Mothman Phoenix"},
            "lay 7 7 7",
            "It captures 7 cards worth 16.",
        ),
        (
            ["Jackalope Selkie Mothman Yeti"],
            {},
            "lay 1",
            "It gets rid of 1 card worth 1. It keeps the run 5 6 7.",
        ),
        (["Selkie Mothman Yeti"], {}, "lay 6", "Blue misses a turn. It gives up the run 5 6 7."),
        (
            ["Selkie Hydra"],
            {},
            "lay 5",
            "It gets rid of 1 card worth 1. It keeps the higher card Hydra.",
        ),
        (["Yeti Kappa", KNOWS_A_SET], {}, "lay 7", "It lets Blue capture 4 cards worth 4."),
        (
            ["Yeti Kappa", seat("Hydra Hydra Hydra Kraken", remembered="Hydra Hydra Hydra Kraken")],
            {},
            "lay 7",
            "It lets Blue capture 2 cards worth 11.",
        ),
        (
            ["Basilisk", KNOWS_A_SET | {"face_up": ["Yeti"]}],
            {},
            "lay Basilisk",
            "Red goes out, which ends the game. It raids a face-up card.",
        ),
        (
            ["Thunderbird Kappa", KNOWS_A_SET],
            {"stack": "Yeti"},
            "lay Thunderbird",
            "It makes Blue pick up 2 cards worth 11.",
        ),
        (["Thunderbird Kappa"], {"draw": "Yeti"}, "lay Thunderbird", "Blue draws 1 card."),
        (
            ["Kraken Kappa"],
            {"stack": "Sphinx"},
            "lay Kraken",
            "It captures nothing, as the stack is guarded. It gives up Kraken, which can seize.",
        ),
        (
            ["Yeti Yeti"],
            {"stack": "Yeti Hydra"},
            "pick up",
            "No card fits, so it takes 2 cards worth 2 into the hand. It gets the set 7 7 7.",
        ),
        (
            ["Yeti"],
            {},
            "lay 7",
            "Red goes out, which ends the game. It gets rid of 1 card worth 1.",
        ),
    ],
)
def test_reasons(seats, rest, move, words):
    assert reason(table(*seats, **rest), move) == words


def test_a_redeal_puts_as_many_infinities_in_hands_as_planners_keep():
    infinities = Counter()
    for number in range(60):
        game = gw.Monsters(seed=number)
        rules = rules_of(game)
        for _ in range(3):
            for _ in range(15):
                if game.outcome is None:
                    game.step("planner")
            other = rules.copy(state := history_of(game).state)
            ENGINE.redeal(other, rules.setup, 0, number)
            for name, each in (("true", state), ("redealt", other)):
                for rival in (1, 2):
                    infinities[name] += sum(each.hand[rival][11:]) - sum(each.known[rival][11:])
    assert infinities["redealt"] == pytest.approx(infinities["true"], rel=0.15)
