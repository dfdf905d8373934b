"""Records that a release wrote must open whole for ever. Never regenerate these files."""

import json
from pathlib import Path

import pytest

import ghostwidgets as gw
from ghostwidgets.core.records import FORMAT_VERSION

SAMPLES = Path(__file__).parent / "samples"


def test_the_current_format_has_a_sample_of_each_game():
    games = {type(gw.load(path)) for path in SAMPLES.glob(f"format-{FORMAT_VERSION}-*.json")}
    assert games == {gw.TreasureHunters, gw.Monsters}


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_nothing_is_lost(path, tmp_path):
    gw.load(path).save(tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes()) == json.loads(path.read_bytes())
