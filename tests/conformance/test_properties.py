"""What holds at every step of every game."""

import json
import random
from collections import Counter
from fractions import Fraction

import pytest

import ghostwidgets as gw
from tests.conformance.games import VARIANTS, finish, positions

SEEDS = range(3)


def each_position(variant, seeds=SEEDS):
    for seed in seeds:
        yield from positions(variant(seed), seed)


def test_every_listed_move_plays_and_undoes(variant):
    for game in each_position(variant, [0]):
        before, moves = game.state, game.legal_moves()
        assert len(set(moves)) == len(moves)
        assert bool(moves) == (game.outcome is None)
        for move in moves:
            assert game.why_not(move.swapcase()) is None
            game.play(move.swapcase())
            assert game.played[-1] == move
            game.undo()
            assert game.state == before


def test_odds_sum_to_one_exactly_at_chance_steps(variant):
    for game in each_position(variant):
        odds = game.odds()
        if game.to_play is None and game.outcome is None:
            assert list(odds) == game.legal_moves()
            assert all(isinstance(chance, Fraction) and chance > 0 for chance in odds.values())
            assert sum(odds.values()) == 1
        else:
            assert odds == {}


def test_a_refusal_names_a_rule_and_changes_nothing(variant):
    rng = random.Random(1)
    seen = sorted({move for game in each_position(variant, [5]) for move in game.legal_moves()})
    rule_ids = {rule.id for rule in variant(0)._rules.rules_in_play()} | {
        "notation",
        "phase",
        "over",
    }
    refused = 0
    for game in each_position(variant, [0]):
        before = game.state, game.played, game.variations()
        for move in [*rng.sample(seen, 4), "dance"]:
            if (reason := game.why_not(move)) is None:
                continue
            assert move not in game.legal_moves()
            with pytest.raises(gw.IllegalMove) as caught:
                game.play(move)
            assert (caught.value.rule, str(caught.value)) == (reason.rule, str(reason))
            assert reason.rule in rule_ids
            refused += 1
        assert (game.state, game.played, game.variations()) == before
        assert {event.rule for event in game.events("all")[-5:]} <= rule_ids
    assert refused > 20


def test_a_position_carries_on_exactly(variant):
    for game in each_position(variant, [1, 2]):
        position = json.loads(json.dumps(game.state.to_dict()))
        twin = type(game).from_position(position, seed=game.seed, **game.options)
        assert twin.state == game.state
        assert twin.outcome == game.outcome
        assert twin.legal_moves() == game.legal_moves()
        assert twin.view(0) == game.view(0)
        if game.outcome is None:
            if game.to_play is None:
                game.step()
                twin.step()
            else:
                game.step("random")
                twin.play(game.played[-1])
            assert twin.state == game.state
            game.undo()


def test_travel_finds_every_state_again(variant):
    game = variant(4)
    states = [position.state for position in positions(game, 4)]
    for state in reversed(states[:-1]):
        game.undo()
        assert game.state == state
    for index in random.Random(0).choices(range(len(states)), k=30):
        game.goto(index)
        assert game.state == states[index]


@pytest.mark.parametrize("name", ["hunters-advanced", "monsters-six"])
def test_a_record_round_trips_at_every_step(name, tmp_path):
    for game in positions(VARIANTS[name](2), 2):
        game.save(tmp_path / "game.json")
        loaded = gw.load(tmp_path / "game.json")
        assert (loaded.state, loaded.played) == (game.state, game.played)


@pytest.mark.parametrize("bot", ["random", "greedy", "planner"])
def test_games_end(variant, bot):
    game = finish(variant(11), bot)
    assert game.to_play is None
    assert set(game.outcome.winners) <= set(range(game.players))
    assert game.outcome.reason in {event.rule for event in game.events()}


@pytest.mark.parametrize("name", [name for name in VARIANTS if name.startswith("monsters")])
def test_cards_are_conserved(name):
    def cards(position):
        piles = ("hand", "face_up", "face_down", "captured")
        held = [card for seat in position["seats"] for pile in piles for card in seat[pile]]
        return Counter(held + position["stack"] + position["draw"] + position.get("burnt", []))

    dealt = cards(VARIANTS[name](0).state.to_dict())
    assert dealt.total() == len(VARIANTS[name](0).options["deck"])
    for game in each_position(VARIANTS[name]):
        assert cards(game.state.to_dict()) == dealt
        assert cards(game.view(1).to_dict()).total() == dealt.total()


@pytest.mark.parametrize("name", [name for name in VARIANTS if name.startswith("hunters")])
def test_jewels_are_conserved(name):
    hidden = len(VARIANTS[name](0).state.to_dict()["jewels"])
    assert hidden == 8 or name == "hunters-small"
    for game in each_position(VARIANTS[name]):
        position = game.state.to_dict()
        carried = sum(hunter["carrying"] for hunter in position["hunters"])
        assert len(position["jewels"]) + carried + position["delivered"] == hidden
