"""Records that a release wrote must open whole for ever. Never regenerate these files."""

import json
from pathlib import Path

import pytest

import ghostwidgets as gw
from ghostwidgets.core.storage.records import FORMAT_VERSION

SAMPLES = Path(__file__).parent / "samples"


def test_the_current_format_has_a_sample_of_each_game():
    games = {type(gw.load(path)) for path in SAMPLES.glob(f"format-{FORMAT_VERSION}-*.json")}
    assert games == {gw.TreasureHunters, gw.Monsters}


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_nothing_is_lost(path, tmp_path):
    gw.load(path).save(tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes()) == json.loads(path.read_bytes())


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
    assert game.comments == {0: "The start.", 9: "What if, at 9?"}

    game.goto(0)
    while tried := game.variations():
        game.play(tried[0])
    assert (game.outcome.reason, game.outcome.winners, game.outcome.scores) == outcome
    assert game.comments[length] == 'The end: "quoted", <b>marked up</b>, 幽霊.\nSecond line.'
