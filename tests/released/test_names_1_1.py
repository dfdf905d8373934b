"""The names that the user docs of release 1.1 add. Never remove one."""

import dataclasses
from operator import attrgetter

import pytest

import ghostwidgets as gw
from tests.released.surface import assert_accepts, assert_columns, assert_has

CALLS = {
    "TreasureHunters": "names=",
    "Monsters": "names=",
    "TreasureHunters.from_position": "names=",
    "Monsters.from_position": "names=",
    "HouseBoard": "mode= mode_locked= layout=",
    "CardTable": "mode= mode_locked= layout=",
    "lesson": "_ delay= theme= width= layout=",
    "Deck.read": "path encoding=",
    "House.read": "path encoding=",
    "hint": "game bots=",
    "win_chance": "game bots=",
    "review": "game bots=",
    "sweep": "_ grid bots= games= seed= rotate= until= time_limit= on_error=",
    "compare": "_ _",
    "tournament": "_ bots games= seed= time_limit= on_error= executor=",
    "puzzles": "game _ seed= seat=",
    "Question": "_ answer= choices= game= explanation= hints= mistakes=",
    "Homework": "_ _",
    "Homework.open": "text",
    "Homework.hand_out": "self _",
    "Homework.mark": "self path",
    "types.Marks.save": "self path",
    "types.Marks.mistakes": "self most",
    "types.Marks.replay": "self pupil task attempt",
    "Classroom": "network= port= save= address=",
    "Classroom.vote": "self _ teams= bot=",
    "Classroom.tables": "self _ bot=",
    "Classroom.ask": "self question",
    "Classroom.assign": "self _",
    "Classroom.to_frame": "self _",
    "rl.gym_env": "game opponents seat= render_mode=",
}
# The kind of each class of event, and then its fields.
EVENTS = {
    "Rolled": "rolled hunter steps ghost",
    "CardTurned": "card_turned card ignored",
    "Overflowed": "overflowed path",
    "GhostPlaced": "ghost_placed room ghosts path",
    "Haunted": "haunted room hauntings",
    "Shuffled": "shuffled unlocked",
    "Locked": "locked colour unlocked",
    "Moved": "moved hunter path",
    "Stayed": "stayed hunter place",
    "Delivered": "delivered hunter number delivered",
    "Trapped": "trapped hunter room",
    "Freed": "freed hunter room",
    "Waited": "waited hunter room",
    "Revealed": "revealed hunter room number",
    "Took": "took hunter room number",
    "Left": "left hunter room number",
    "Fought": "fought hunter room faces removed ghosts",
    "FoughtHaunting": "fought_haunting hunter room faces removed",
    "Ended": "ended won",
    "Laid": "laid seat cards shape",
    "Special": "special seat card effect target acts",
    "Guarded": "guarded seat card",
    "Raided": "raided seat victim card place",
    "Captured": "captured seat cards points",
    "Drew": "drew seat cards cursed",
    "PickedUp": "picked_up seat cards",
    "TookExit": "took_exit seat card face_up place",
    "PlayEnded": "ended seat",
    "Scored": "scored scores winners",
}


@pytest.mark.parametrize("name", CALLS)
def test_calls(name):
    assert_accepts(attrgetter(name)(gw), CALLS[name])


def test_types():
    assert_has(gw, "__version__")
    assert_has(gw.types, "Turn TreasureTurn MonstersTurn TreasureView Hunter MonstersView SeatView")
    assert_has(gw.types, "Move TreasureMove MonstersMove Event Game Outcome Seat Bot Card")
    assert_has(gw.types, "Results Forfeit Comparison Tournament Hint RankedMove WinChance")
    assert_has(gw.types, "Review ReviewedStep Verdict Feedback Marks")


@pytest.mark.parametrize("name", EVENTS)
def test_events(name):
    event_type, (kind, *fields) = getattr(gw.types, name), EVENTS[name].split()
    assert event_type.kind == kind
    assert set(fields) <= {field.name for field in dataclasses.fields(event_type)}


def test_games(game):
    assert_has(game, "names played_by to_main_line make_main_line delete_from_here")
    assert_accepts(game.copy, "history=")


@pytest.mark.parametrize("name", ["HouseBoard", "CardTable"])
@pytest.mark.parametrize(
    ("given", "mode", "locked"),
    [
        ({}, "analyse", False),
        ({"mode": "analyze"}, "analyse", False),
        ({"mode": "present"}, "present", False),
        ({"mode": "play"}, "play", True),
        ({"mode": "play", "mode_locked": False}, "play", False),
    ],
)
def test_modes(name, given, mode, locked):
    widget = getattr(gw, name)(**given)
    assert (widget.mode, widget.mode_locked) == (mode, locked)
    assert {"mode", "mode_locked"} <= set(widget.trait_names())
    widget.close()


def test_analysis():
    game = gw.Monsters(players=2, seed=1)
    results = gw.simulate(game, bots="greedy", games=2)
    assert_columns(results.events(games=1), "game turn seat kind rule")
    assert_has(gw.compare(results, results), "difference interval paired to_frame")
    hint = gw.hint(game, bots="expert")
    assert_has(hint, "lead margin")
    assert_has(hint[0], "playouts reason")


def test_a_tournament():
    result = gw.tournament(gw.Monsters(players=2), ["greedy", "random"], games=2, seed=1)
    assert_has(result, "cross_table plot games game bots forfeits seed")
    assert_columns(result.to_frame(), "bot rating low high win_rate forfeits")
    assert_columns(result.game_frame(), "game seat deal")


def test_environments(game):
    for environment in (gw.rl.env(game), gw.rl.gym_env(game)):
        environment.reset(seed=1, options={"position": game})
        assert_has(environment, "as_bot action_names move_for action_for game render_mode")
    assert_has(environment, "action_masks")


def test_a_puzzle(game_type):
    assert_has(gw.puzzles(game_type, 1)[0], "answers tempting explanation title check")


def test_a_question_and_its_marks(tmp_path):
    question = gw.Question("Who wins?", choices=["Red", "Blue"], answer="Blue")
    assert_has(question, "text answer choices explanation hints")
    assert_has(question.check("Red"), "passed message")
    homework = gw.Homework("Week 1", [question, [gw.Monsters(seed=1)]])
    marks = homework.mark(tmp_path)
    assert_has(homework, "title")
    assert_has(marks, "title pupils problems")
    assert list(marks.to_frame())[:4] == ["score", "1. Who wins?", "1. attempts", "1. hints"]


def test_a_classroom():
    with gw.Classroom(port=0) as room:
        room.tables(gw.Monsters())
        assert_has(room, "url pupils games marks close")
        assert_columns(room.to_frame(), "activity kind game seat pupil bot won score reason")
        assert_columns(room.to_frame("votes"), "activity step round pupil move")
        assert_columns(room.to_frame("answers"), "activity question round pupil answer right")
