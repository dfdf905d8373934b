"""What a release wrote must open whole for ever. Never write these samples again."""

import pickle
import shutil
from pathlib import Path

import pytest

import ghostwidgets as gw

SAMPLES = Path(__file__).parent / "samples"
RECORDS = Path(__file__).parents[1] / "core" / "samples"
DECK = [("Imp", 1, 8), ("Öger", 2, 8, "skip"), ("幽霊", "inf", 2, None, 15)]
DECK += [("=Sum", 0, 3, "raid", -2)]


def unpickled(name):
    return pickle.loads((SAMPLES / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("name", ["treasure-hunters", "monsters"])
def test_a_pickled_game_is_the_game_of_its_record(name):
    game, saved = unpickled(f"1.0-{name}"), gw.load(RECORDS / f"format-1-{name}.json")
    assert type(game) is type(saved)
    assert len(game.played) == 12
    assert game.to_code() == saved.to_code()


def test_a_pickled_game_keeps_its_house():
    game = unpickled("1.0-own-house")
    assert game.options["house"].name == "The cottage" and game.options["locked_doors"]
    assert game.played[3:6] == ["roll 1", "card blue", "stay"]


def test_a_pickled_game_keeps_its_deck():
    game = unpickled("1.0-own-deck")
    assert len(game.options["deck"]) == 54
    assert game.played == ["lay Brownie", "lay Manticore, Roc", "lay Leviathan"]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_written_deck(suffix):
    assert gw.Deck.read(SAMPLES / f"1.0-deck.{suffix}") == gw.Deck(DECK)


def test_a_pickled_deck():
    assert unpickled("1.0-deck") == gw.Deck(DECK)


def test_a_house_in_a_file_and_in_a_pickle():
    house = gw.House.read(SAMPLES / "1.0-house.toml")
    assert (house.rooms, house.jewels) == (tuple("ABCD"), tuple("ABC"))
    assert (len(house.doors), house.hauntings_to_lose) == (7, 2)
    assert unpickled("1.0-house") == house


def test_a_teachers_own_scores(tmp_path):
    shutil.copy(SAMPLES / "1.2-handins.own-scores.json", tmp_path)
    (folder := tmp_path / "1.2-handins").mkdir()
    week = gw.Homework("Week 1", ["doors-are-free", gw.Question("Two sixes?", answer="1/36")])
    marks = week.mark(folder, roster=["Fő", "Pupil 2"])
    assert marks.to_frame()["score"].to_dict() == {"Fő": 1.5} and not marks.problems
