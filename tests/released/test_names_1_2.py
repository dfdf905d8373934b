"""The names that the user docs of release 1.2 add. Never remove one."""

from operator import attrgetter

import pytest

import ghostwidgets as gw
from tests.released.surface import assert_accepts, assert_columns, assert_has

CALLS = {
    "Classroom": "tunnel=",
    "Classroom.marks": "self homework",
    "Classroom.teach": "self plan",
    "Classroom.next": "self",
    "Classroom.back": "self",
    "Deck.export": "self path",
    "House": "passages=",
    "House.export": "self path passage_rolls=",
    "Homework.mark": "self path roster= encoding=",
    "load": "path encoding=",
    "Monsters.rollout": "self bots= n= seed=",
    "TreasureHunters": "passage_rolls=",
    "TreasureHunters.rollout": "self bots= n= seed=",
    "Plan": "_",
    "Plan.show": "self _ game= notes=",
    "Plan.vote": "self game teams= bot= notes=",
    "Plan.tables": "self game bot= notes=",
    "Plan.ask": "self question notes=",
    "Plan.assign": "self homework notes=",
    "Versions": "_",
    "export_page": "thing path title=",
    "gradebook": "marks",
    "tournament": "game bots against=",
    "types.Marks.override": "self pupil task score",
    "types.Marks.feedback": "self folder",
    "types.Turn.report": "self moves note=",
    "types.Gradebook.save": "self path",
    "types.Gradebook.to_frame": "self",
}


@pytest.mark.parametrize("name", CALLS)
def test_calls(name):
    assert_accepts(attrgetter(name)(gw), CALLS[name])


def test_a_house():
    assert_has(gw.House.small(), "passages")


def test_a_report():
    def bot(turn):
        turn.report({})
        return turn.moves[0]

    game = gw.Monsters()
    game.step(bot)
    assert_has(game.reports[0], "seat bot moves note left_out")


def test_a_classroom():
    with gw.Classroom(port=0) as room:
        assert_has(room, "path projector_url")
        assert_columns(room.to_frame("votes"), "line")
    (saved,) = gw.Classroom.saved()
    assert isinstance(saved, gw.types.SavedRoom)
    assert_has(saved, "path last_used pupils closed delete")


def test_a_tournament_against_some_bots():
    result = gw.tournament(gw.Monsters(players=2), ["random"], against=["greedy"], games=2)
    assert_has(result, "problems")
    assert_columns(result.thinking_frame(), "bot decisions mean longest total")


def test_a_terms_marks(tmp_path):
    marks = gw.Homework("Week 1", ["doors-are-free"]).mark(tmp_path, roster=["Pupil 1"])
    assert_has(marks, "missing title")
    assert_has(gw.gradebook([marks]), "problems")
    assert_columns(gw.gradebook([marks]).to_frame(), "total")


def test_a_deck_of_recipes():
    game = gw.Monsters.from_position(
        {"seats": [{"hand": ["Imp", "Yeti"]}, {"hand": ["Hydra"]}]},
        deck=gw.Deck.default() + gw.Deck([("Imp", 3, 4, "give 1 to next")]),
    )
    game.play("lay Imp")
    assert_has(game.state, "next_lay bindings burnt last_lay unfinished luck")
    assert_has(game.state.unfinished, "card steps given")
    assert_has(game.state.seats[0], "bonus glimpsed")
    assert_has(game.legal_moves()[0], "receiver")
    assert_has(gw.types, "Passed Showed Burnt Earned")
