"""Records that a release wrote must open whole for ever. Never regenerate these files."""

import json
import pickle
from pathlib import Path

import pytest

import ghostwidgets as gw
from ghostwidgets.core.storage.migrations import FORMAT_VERSION

SAMPLES = Path(__file__).parent / "samples"


def test_the_current_format_has_a_sample_of_each_game():
    games = {type(gw.load(path)) for path in SAMPLES.glob(f"format-{FORMAT_VERSION}-*.json")}
    assert games == {gw.TreasureHunters, gw.Monsters}


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_nothing_is_lost(path, tmp_path):
    gw.load(path).save(tmp_path / "again.json")
    old, new = json.loads(path.read_bytes()), json.loads((tmp_path / "again.json").read_bytes())
    old.pop("bots", None)  # They belong to the table, and tests/play checks that it seats them.
    version = max(2, old["format_version"])
    assert new == {"names": None, "main_line": 0, **old, "format_version": version}


@pytest.mark.parametrize(
    ("name", "last_move", "length", "outcome"),
    [
        ("format-1-treasure-hunters", "roll 5", 92, ("escaped", (0, 1, 2), None)),
        ("format-1-monsters", "lay Roc", 67, ("out", (0,), (14, -1, -3))),
    ],
)
def test_a_sample_is_the_game_that_was_saved(name, last_move, length, outcome):
    game = gw.load(SAMPLES / f"{name}.json")
    assert (len(game.played), game.played[-1]) == (12, last_move)
    assert game.names is None and game.played_by == [None] * 12
    assert game.comments == {0: "The start.", 9: "What if, at 9?"}

    game.to_main_line()
    game.goto(10**6)
    assert game.played_by == [None] * length
    assert (game.outcome.reason, game.outcome.winners, game.outcome.scores) == outcome
    assert game.comments[length] == 'The end: "quoted", <b>marked up</b>, 幽霊.\nSecond line.'


@pytest.mark.parametrize("suffix", ["json", "pickle"])
def test_format_2_of_treasure_hunters(suffix):
    path = SAMPLES / f"format-2-treasure-hunters.{suffix}"
    game = gw.load(path) if suffix == "json" else pickle.loads(path.read_bytes())
    assert game.names == ("Pupil 1", None, "幽霊 <b>")
    assert (game.played, game.played_by) == (["roll 6", "stay"], ["chosen", "person"])
    game.to_main_line()
    game.goto(10**6)
    assert game.played[:2] == ["roll 6", "move L"]
    assert set(game.played_by) == {"chosen", "person", "chance", "greedy"}
    assert game.comments == {2: "The better way."}


def test_format_2_of_monsters():
    game = gw.load(SAMPLES / "format-2-monsters.json")
    assert game.names == ("Pupil 1", "Pupil 2")
    assert game.played_by == ["person", "greedy"]
    game.to_main_line()
    game.goto(10**6)
    assert game.outcome and set(game.played_by) == {"greedy"}


def test_format_3_of_treasure_hunters():
    game = gw.load(SAMPLES / "format-3-treasure-hunters.json")
    assert (game.played, game.reports) == (["roll 6", "move L"], {})
    game.to_main_line()
    report = game.reports[1]
    assert (report.seat, report.bot, report.note) == (0, "counting", "The first will do.")
    assert next(iter(report.moves.values())) == {"place": 1, "share": 0.5, "word": "幽霊 <b>"}


def test_format_3_with_passages():
    game = gw.load(SAMPLES / "format-3-passages.json")
    assert game.options["house"].passages == (("A", "L"), ("D", "K"))
    assert game.options["passage_rolls"] == (4, 6)
    assert game.events()[1].path == ("outside", "1", "2", "L", "A")


def test_format_3_of_monsters():
    game = gw.load(SAMPLES / "format-3-monsters.json")
    assert game.played_by == ["person", "plain", "greedy"]
    assert (game.reports[1].seat, game.reports[1].moves[game.played[1]]) == (1, 0.0)


def test_format_3_with_recipes():
    game = gw.load(SAMPLES / "format-3-recipes.json")
    assert (game.played[0], game.state.scores) == ("give Magpie to 0", (25, 0, -5))
    game.goto(0)
    start = game.state
    assert start.unfinished.steps == ("give 1 to next",) and len(start.burnt) == 9
    assert (start.seats[1].bonus, start.seats[1].glimpsed[2]) == (2, ("Mole", "Mole", "Sphinx"))


@pytest.mark.parametrize(("effect", "version"), [("skip", 2), ("skip; raid", 3), ("burn", 3)])
def test_a_record_needs_format_3_only_for_a_new_effect(effect, version, tmp_path):
    deck = gw.Deck.default() + gw.Deck([("Imp", 3, 4, effect)])
    gw.Monsters(deck=deck, effects=False).save(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_bytes())["format_version"] == version
