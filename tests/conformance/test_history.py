"""Who made each move, the main line, and copies without a history."""

import pickle
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ghostwidgets as gw
from ghostwidgets.core.access import driver_of, history_of, provenance_of
from tests.conformance.games import (
    VARIANTS,
    advance,
    authors,
    everything,
    main_line,
    run_code,
    to_decision,
)


def played(*moves):
    game = gw.TreasureHunters(seed=1)
    for move in moves:
        game.play(move)
    return game


def first_move(turn):
    return turn.moves[0]


def test_each_move_has_its_author():
    game = played("roll 6", "stay")
    game.script("roll 6")
    game.step()
    game.step("greedy")
    assert game.played_by == ["chosen", "person", "chosen", "greedy"]
    to_decision(advance(game, 9))
    assert set(game.played_by[4:]) == {"chance", "greedy"}
    game.step(first_move)
    assert game.played_by[-1] == "first_move"
    driver_of(to_decision(game)).play(game.legal_moves()[0], "planner")
    assert game.played_by[-1] == "planner"


@pytest.mark.parametrize("name", ["person", "chance", "chosen", "", "a\ud800" * 99])
def test_no_bot_passes_for_a_person_or_spoils_a_record(name):
    def bot(turn):
        return "stay"

    bot.__name__ = name
    game = played("roll 6")
    game.step(bot)
    assert game.played_by[-1] not in ("person", "chance", "chosen", None, "")
    assert pickle.loads(pickle.dumps(game)).played_by == game.played_by


def test_undo_and_replay_hides_no_help():
    game = played("roll 6")
    game.step("greedy")
    move = game.played[-1]
    game.goto(0)
    game.step()
    game.play(move)
    assert (game.played, game.played_by) == (["roll 6", move], ["chosen", "greedy"])


def test_walking_a_line_again_does_not_rewrite_it():
    game = advance(gw.TreasureHunters(seed=1), 6)
    moves, before = game.played, game.played_by
    game.goto(0)
    for move in moves:
        game.play(move)
    assert game.played_by == before


def test_a_fixed_result_is_known_beforehand():
    game = played()
    assert driver_of(game).fixed_result() is None
    game.play("roll 6")
    game.play("stay")
    game.undo()
    assert driver_of(game).fixed_result() is None
    game.undo()
    assert driver_of(game).fixed_result() == ("roll 6", "undo")
    game.script("card A", "roll 2")
    assert driver_of(game).fixed_result() == ("roll 2", "script")
    game.step()
    assert game.played == ["roll 2"]


def test_a_fresh_roll_is_fair_and_uses_up_the_scripted_one():
    rolls = Counter()
    for _ in range(600):
        game = played()
        game.script("roll 6")
        driver_of(game).roll_afresh()
        rolls[game.played[0]] += 1
        assert game.played_by == ["chance"] and "script" not in game.to_code()
    assert len(rolls) == 6 and min(rolls.values()) > 40  # Over six standard deviations below 100.
    with pytest.raises(gw.IllegalMove, match="nothing to roll"):
        driver_of(played("roll 6")).roll_afresh()


@pytest.fixture
def what_if():
    """Five steps, and a what-if that leaves them after the first."""
    game = played("roll 6", "move 3", "roll 6", "stay", "roll 6")
    game.goto(1)
    for move in ("stay", "roll 2"):
        game.play(move)
    return game


def test_back_to_the_main_line(what_if):
    what_if.to_main_line()
    assert what_if.played == ["roll 6"]
    what_if.goto(99)
    what_if.to_main_line()
    assert what_if.played == ["roll 6", "move 3", "roll 6", "stay", "roll 6"]


def test_another_line_is_made_main(what_if):
    what_if.goto(0)
    what_if.make_main_line()
    what_if.redo()
    assert main_line(what_if) == ["roll 6", "stay", "roll 2"]
    assert what_if.variations() == ["move 3", "stay"]


def test_deleting_a_what_if_leads_back_to_the_main_line(what_if):
    what_if.undo()
    what_if.delete_from_here()
    assert (what_if.played, what_if.variations()) == (["roll 6"], ["move 3"])
    what_if.goto(99)
    assert len(what_if.played) == history_of(what_if).size == 5


def test_a_variation_carries_on_a_main_line_that_is_cut(what_if):
    what_if.to_main_line()
    what_if.redo()
    what_if.delete_from_here()
    assert main_line(what_if) == ["roll 6", "stay", "roll 2"]
    what_if.goto(0)
    what_if.delete_from_here()
    assert everything(what_if) == everything(played())


@pytest.mark.parametrize("call", ["to_main_line", "make_main_line", "delete_from_here"])
def test_widgets_hear_of_it(what_if, call):
    heard = []
    history_of(what_if).listeners.add(lambda change: heard.append(call))
    getattr(what_if, call)()
    assert heard == [call]


ACTIONS = st.one_of(
    st.sampled_from(["step", "undo", "to_main_line", "make_main_line", "delete_from_here"]),
    st.integers(0, 2),
)


@pytest.mark.parametrize("name", ["hunters-small", "monsters"])
@settings(derandomize=True, max_examples=30, deadline=None, database=None)
@given(actions=st.lists(ACTIONS, min_size=12, max_size=40))
def test_any_tree_survives_a_record_a_copy_and_code(name, actions):
    game = VARIANTS[name](3)
    for action in actions:
        if isinstance(action, int):
            game.play(game.legal_moves()[action % len(game.legal_moves())])
        elif action == "step":
            game.step("random")
        else:
            getattr(game, action)()
    history = history_of(game)
    assert history.size == len(history.line[0].subtree()) - 1
    for twin in (game.copy(), pickle.loads(pickle.dumps(game))):
        assert (everything(twin), authors(twin)) == (everything(game), authors(game))
    assert everything(run_code(game.to_code())) == everything(game)


def test_a_copy_without_history_is_the_position_alone(variant):
    game = advance(variant(2), 9)
    game.names = ["Pupil 1", *[None] * (game.players - 1)]
    game.comment("A note.")
    twin = game.copy(history=False)
    assert (twin.state, twin.seed, twin.names) == (game.state, game.seed, game.names)
    assert (twin.played, twin.comments, history_of(twin).size) == ([], {}, 0)
    assert run_code(twin.to_code()).state == game.state
    before = game.state
    advance(twin, 5)
    assert game.state == before


def test_a_game_knows_whether_its_seed_was_given():
    assert provenance_of(gw.Monsters().copy(history=False)).seed_was_picked
    assert provenance_of(gw.TreasureHunters.from_position({})).seed_was_picked
    assert not provenance_of(gw.Monsters(seed=1)).seed_was_picked
    assert not provenance_of(gw.Monsters().copy(seed=1)).seed_was_picked
