"""The methods that both games have, one promise at a time."""

import copy
import pickle
import threading

import numpy as np
import pytest

import ghostwidgets as gw
from tests.conformance.games import advance, everything, finish, grow_tree, run_code, to_decision

AWKWARD_TEXT = "<img src=x onerror=alert(1)> '''\"\"\" \\ \n\u2028 =1+1 {x} é 幽霊"


def test_a_seed_fixes_the_game(game_type):
    picked = game_type()
    assert finish(game_type(seed=picked.seed)).played == finish(picked).played
    assert finish(game_type(seed=1)).played != finish(game_type(seed=2)).played


@pytest.mark.parametrize("seed", [0, -5, 2**80, np.int64(9)])
def test_any_whole_number_is_a_seed(game_type, seed):
    game = advance(game_type(seed=seed), 10)
    assert pickle.loads(pickle.dumps(game)).seed == seed


def test_an_unknown_option_suggests_the_nearest(game_type):
    with pytest.raises(gw.GhostError, match="Did you mean 'players'"):
        game_type(player=3)
    with pytest.raises(gw.GhostError, match="Did you mean 'seed'"):
        game_type.from_position({}, sed=3)


@pytest.mark.parametrize("name", ["players", "seed"])
@pytest.mark.parametrize("value", ["3", 2.5, True, [3], 10**5000], ids=lambda v: type(v).__name__)
def test_a_bad_value_is_a_ghost_error_and_a_value_error(game_type, name, value):
    with pytest.raises(gw.GhostError, match=name) as caught:
        game_type(**{name: value})
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize("seat", [3, -1, "me", None, True, 1.0, np.array([0, 1])], ids=repr)
def test_a_bad_seat_is_refused(game, seat, tmp_path):
    for call in (game.view, game.events, lambda seat: game.export(tmp_path / "a.svg", seat=seat)):
        with pytest.raises(gw.GhostError, match="seat must be a number from 0 to 2"):
            call(seat)


@pytest.mark.parametrize("position", [None, [], "start", {"phaze": "move"}, {3: 4}])
def test_a_bad_position_is_refused(game_type, position):
    with pytest.raises(gw.GhostError, match="position"):
        game_type.from_position(position)


@pytest.mark.parametrize("text", ["", "  ", "dance", None, 4, ["stay"], "x" * 10**6], ids=range(7))
def test_what_is_no_move_breaks_the_notation_rule(game, text):
    refusal = game.why_not(text)
    assert refusal.rule == "notation"
    assert len(str(refusal)) < 400


def test_a_move_is_its_text(game):
    move = to_decision(game).legal_moves()[0]
    assert {str(move): "found"}[move] == "found"
    assert move.kind == move.split()[0]
    assert vars(pickle.loads(pickle.dumps(move))) == vars(move)
    with pytest.raises(AttributeError):
        move.kind = "other"


def test_a_snapshot_never_changes(game):
    before = game.state
    kept = before.to_dict()
    before.to_dict().clear()
    advance(game, 20)
    assert before.to_dict() == kept != game.state.to_dict()
    with pytest.raises(AttributeError):
        before.phase = "over"


def test_events_are_returned_kept_and_read_as_sentences(game):
    returned = []
    while game.outcome is None:
        returned += game.step("greedy")
    assert returned == game.events() == game.events("public")
    assert all(str(event)[0].isupper() and str(event)[-1] in ".!" for event in returned)


def test_nothing_is_played_after_the_end(game):
    last = finish(game).played[-1]
    assert game.why_not(last).rule == "over"
    with pytest.raises(gw.IllegalMove, match="has ended"):
        game.step()
    game.undo()
    assert game.outcome is None


def test_travel_stops_at_either_end(game):
    game.undo()
    game.redo()
    assert game.played == []
    line = advance(game, 5).played
    game.redo()
    assert game.played == line
    game.goto(2)
    assert game.played == line[:2]
    game.goto(99)
    assert game.played == line
    for index in (-1, "2", 1.5):
        with pytest.raises(gw.GhostError, match="step number"):
            game.goto(index)


def test_another_move_starts_a_variation_and_keeps_the_old_line(game):
    fork = len(to_decision(game).played)
    first, second = game.legal_moves()[:2]
    game.play(first)
    old_line = advance(game, 40).played
    game.goto(fork)
    game.play(second)
    game.redo()
    assert game.played == [*old_line[:fork], second]
    game.undo()
    assert game.variations() == [first, second]
    game.play(first)
    game.goto(10**6)
    assert game.played == old_line


def test_comments_belong_to_their_step(game):
    game.comment("start")
    advance(game, 2).comment(AWKWARD_TEXT)
    assert game.comments == {0: "start", 2: AWKWARD_TEXT}
    for bad in (None, "\ud800", "x" * 100_001):
        with pytest.raises(gw.GhostError, match="comment"):
            game.comment(bad)
    game.comment("")
    assert game.comments == {0: "start"}


@pytest.mark.parametrize(
    "duplicate",
    [
        lambda game: game.copy(),
        copy.copy,
        copy.deepcopy,
        lambda game: pickle.loads(pickle.dumps(game)),
        lambda game: run_code(game.to_code()),
    ],
    ids=["copy", "copy.copy", "deepcopy", "pickle", "to_code"],
)
def test_a_duplicate_is_whole_and_independent(variant, duplicate):
    game = grow_tree(variant(3), seed=3)
    game.comment(AWKWARD_TEXT)
    game.undo()
    before = everything(game)
    twin = duplicate(game)
    assert everything(twin) == before
    grow_tree(twin, seed=4, actions=20)
    assert everything(game) == before


def test_code_rebuilds_a_game_that_began_from_a_position(variant):
    source = advance(variant(1), 9)
    game = type(source).from_position(source.state.to_dict(), seed=5, **source.options)
    assert everything(run_code(advance(game, 9).to_code())) == everything(game)


def test_a_new_seed_keeps_the_position_and_changes_the_luck(game):
    advance(game, 30, "random").goto(4)
    twin = game.copy(seed=8)
    assert (twin.state, twin.played, twin.seed) == (game.state, game.played, 8)
    assert everything(run_code(twin.to_code())) == everything(twin)
    assert advance(twin, 26, "random").played != advance(game, 26, "random").played


def test_threads_take_turns(game):
    def wander():
        for _ in range(100):
            game.step("random")
            game.undo()

    start = game.state
    threads = [threading.Thread(target=wander) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert game.state == start


def test_an_interrupt_leaves_no_half_move(game, monkeypatch):
    before = everything(advance(game, 31))

    def interrupted(state):
        monkeypatch.undo()
        raise KeyboardInterrupt

    monkeypatch.setattr(type(game._rules), "copy", lambda rules, state: interrupted(state))
    with pytest.raises(KeyboardInterrupt):
        game.play(game.legal_moves()[0])
    assert everything(game) == before


def test_errors_cross_processes():
    refusal = pickle.loads(pickle.dumps(gw.TreasureHunters().why_not("take")))
    assert (type(refusal), refusal.rule) == (gw.IllegalMove, "phase")
    failure = pickle.loads(pickle.dumps(gw.BotError("It broke.", "line 3")))
    assert (failure.traceback, str(failure)) == ("line 3", "It broke.\n\nline 3")
