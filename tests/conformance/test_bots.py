"""The bot protocol."""

import sys

import pytest

import ghostwidgets as gw
from tests.conformance.games import advance, everything, finish, to_decision


def turn_of(game):
    turns = []
    game.step(lambda turn: turns.append(turn) or turn.moves[0])
    game.undo()
    return turns[0]


def test_a_turn_holds_what_the_seat_knows(game):
    seat = to_decision(advance(game, 12)).to_play
    turn = turn_of(game)
    assert turn.seat == seat
    assert turn.view == game.view(seat)
    assert turn.moves == game.legal_moves()
    assert turn.events == game.events(seat)


def test_the_rng_is_reproducible(game):
    def dabbler(turn):
        return turn.rng.choice(turn.moves)

    assert finish(game.copy(), dabbler).played == finish(game, dabbler).played


def test_using_the_rng_leaves_the_dice_alone():
    def wasteful(turn):
        turn.rng.random()
        return turn.moves[0]

    first, second = gw.TreasureHunters(seed=1), gw.TreasureHunters(seed=1)
    assert finish(first, wasteful).played == finish(second, lambda turn: turn.moves[0]).played


def test_memory_is_for_one_seat_and_one_game(game):
    counts = []

    def counter(turn):
        assert turn.memory.setdefault("seat", turn.seat) == turn.seat
        turn.memory["calls"] = turn.memory.get("calls", 0) + 1
        counts.append(turn.memory["calls"])
        return turn.moves[0]

    advance(game, 40, counter)
    assert counts.count(1) == 3
    assert max(counts) > 2
    to_decision(game).copy().step(counter)
    assert counts[-1] == 1


def test_a_sample_fits_the_view_and_brings_new_luck(variant):
    game = to_decision(advance(variant(2), 10))
    turn, before = turn_of(game), game.state
    samples = [turn.sample() for _ in range(4)]
    for sample in samples:
        assert sample.view(turn.seat) == turn.view
        assert sample.legal_moves() == turn.moves
    assert len({tuple(advance(sample, 40).played) for sample in samples}) > 1
    assert game.state == before


def test_a_sample_owes_nothing_to_the_hidden_cards():
    position = gw.Monsters(seed=3).state.to_dict()
    games = [gw.Monsters.from_position(position, seed=1)]
    rival, draw = position["seats"][1], position["draw"]
    rival["hand"], position["draw"] = draw[:3], (draw[3:] + rival["hand"])[::-1]
    games.append(gw.Monsters.from_position(position, seed=1))
    assert games[0].state != games[1].state
    assert turn_of(games[0]).sample().state == turn_of(games[1]).sample().state


def crashes(turn):
    return {}["missing"]


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (crashes, r"(?s)crashes in seat \d raised KeyError: 'missing'.*test_bots.py"),
        (lambda turn: sys.exit(3), "raised SystemExit"),
        (lambda turn: None, "chose None, which is illegal"),
        (lambda turn: turn.moves.append("win") or "win", "chose 'win', which is illegal"),
    ],
)
def test_a_failing_bot_changes_nothing(game, bot, message):
    before = everything(to_decision(game))
    with pytest.raises(gw.BotError, match=message):
        game.step(bot)
    assert everything(game) == before


def test_a_bot_may_not_move_the_game_itself(game):
    def meddler(turn):
        game.play(turn.moves[0])
        return turn.moves[0]

    with pytest.raises(gw.BotError, match=r"turn\.sample\(\)"):
        to_decision(game).step(meddler)


def test_an_unknown_bot_suggests_the_nearest(game):
    with pytest.raises(gw.GhostError, match="Did you mean 'greedy'"):
        game.step("gredy")
    assert game.played == []


def test_the_planner_is_the_default(game):
    assert advance(game.copy(), 60, None).played == advance(game, 60, "planner").played
