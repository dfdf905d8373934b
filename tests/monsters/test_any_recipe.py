"""What holds for random decks of random recipes. tests/analysis/parity.py plays them compiled."""

import json
import random
from collections import Counter

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.engine import NOBODY
from ghostwidgets.core.moves import action_of
from tests.monsters.positions import all_cards
from tests.monsters.random_decks import EVERY_STEP, random_deck

SEEDS = range(24)


def positions(seed, steps=120):
    """Most cards have a recipe, and a short draw deck soon brings the exit cards."""
    rng, deck = random.Random(seed), random_deck(seed, share=0.9)
    game = gw.Monsters(players=2 + seed % 5, deck=deck, seed=seed, stalemate_turns=25)
    if seed % 2:
        position = game.state.to_dict()
        game = gw.Monsters.from_position(
            position | {"draw": position["draw"][:3]}, seed=seed, **game.options
        )
    while game.outcome is None and len(game.played) < steps:
        yield game
        game.step(rng.choice(["random", "greedy", "greedy", "planner"]))
    yield game


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_is_lost_and_every_position_carries_on_exactly(seed):
    dealt = None
    for game in positions(seed):
        dealt = dealt or all_cards(game.state)
        assert all_cards(game.state) == dealt
        position = json.loads(json.dumps(game.state.to_dict()))
        twin = gw.Monsters.from_position(position, seed=99, **game.options)
        assert (twin.state, twin.outcome) == (game.state, game.outcome)
        assert twin.legal_moves() == game.legal_moves()
        assert bool(game.legal_moves()) == (game.outcome is None)
        for move in game.legal_moves()[-3:]:
            ahead = game.copy(history=False)
            assert twin.play(move.swapcase()) == ahead.play(move)
            assert twin.state == ahead.state
            twin.undo()


@pytest.mark.parametrize("seed", SEEDS)
def test_what_a_seat_is_shown_is_true_and_follows_from_what_it_has_seen(seed):
    """Two tables that look alike to a seat still do after a move that it saw alike."""
    rng = random.Random(seed)
    for game in positions(seed):
        rules, state = rules_of(game), history_of(game).state
        viewer = rng.choice([*range(game.players), "public"])
        view = game.view(viewer)
        for seen, held in zip(view.seats, game.state.seats, strict=True):
            assert Counter(filter(None, seen.hand)) <= Counter(held.hand)
        other = rules.state_fitting(view)
        rules.engine.redeal(other, rules.setup, NOBODY if viewer == "public" else viewer, seed)
        assert rules.view(other, viewer) == view
        shared = [move for move in rules.legal_moves(other) if move in game.legal_moves()]
        if shared:
            move, outcomes = rng.choice(shared), []
            for table in (rules.copy(state), other):
                log = []
                rules.engine.apply(table, rules.setup, action_of(rules.parse(table, move)), log)
                outcomes.append((rules.events(log, viewer), rules.view(table, viewer)))
            (events, after), (other_events, other_after) = outcomes
            assert after == other_after or events != other_events
            assert [event.kind for event in events] == [event.kind for event in other_events]


@pytest.mark.parametrize("seed", SEEDS)
def test_bots_samples_and_reasons_use_no_card_that_the_seat_cannot_see(seed):
    for game in positions(seed, 50):
        if game.outcome:
            break
        rules, state, mover = rules_of(game), history_of(game).state, game.to_play
        engine, setup, view = rules.engine, rules.setup, game.view(mover)
        tables = [rules.copy(state), rules.state_fitting(view)]
        for table in tables:
            engine.redeal(table, setup, mover, 7)
        assert rules.view(tables[0], "all") == rules.view(tables[1], "all")
        choices = [
            [engine.bot_action(bot, table, setup, 99) for bot in range(len(engine.bots))]
            + engine.shortlist(table, setup)
            for table in (state, tables[0])
        ]
        assert choices[0] == choices[1]
        naming = history_of(game).naming()
        for action in choices[0][:3]:
            assert rules.move_for(action, state) in game.legal_moves()
            reasons = {
                engine.expert.explain(table, setup, action, view, naming)
                for table in (state, tables[0])
            }
            assert len(reasons) == 1


@pytest.mark.parametrize("seed", range(10))
def test_every_game_ends_in_python(seed):
    *_, game = positions(seed, steps=10_000)
    assert game.outcome.reason in {event.rule for event in game.events()}


@pytest.mark.slow
def test_every_game_ends_when_compiled():
    for seed in range(60):
        game = gw.Monsters(players=2 + seed % 5, deck=random_deck(seed, share=0.9), seed=seed)
        for bot in ("random", "greedy", "planner"):
            reasons = gw.simulate(game, bots=bot, games=40, seed=seed).reasons
            assert set(reasons) <= {"out", "stalemate"}, (seed, bot)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("is_default", [True, False])
def test_a_position_from_the_middle_of_a_turn_plays_to_the_same_end(seed, is_default):
    """What a position leaves out may show only at some later card."""
    game = gw.Monsters(deck=gw.Deck.default() if is_default else EVERY_STEP, seed=seed)
    twins = {}
    while game.outcome is None:
        if game.state.phase not in twins:
            position = game.state.to_dict()
            twins[game.state.phase] = gw.Monsters.from_position(position, **game.options)
        events = game.step("greedy")
        assert all(twin.step("greedy") == events for twin in twins.values())
    assert all(twin.state == game.state for twin in twins.values())
