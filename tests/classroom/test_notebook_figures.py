"""The chances that the lessons' notes and slides quote."""

import json
import re
from pathlib import Path

import pytest

import ghostwidgets as gw

pytestmark = pytest.mark.slow

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
LESSON, DEMO = "16-classroom-lesson.ipynb", "04-projector-demo.ipynb"


def code_of(name):
    cells = json.loads((NOTEBOOKS / name).read_text("utf-8"))["cells"]
    return "".join(next(cell for cell in cells if cell["cell_type"] == "code")["source"])


@pytest.mark.parametrize("name", [LESSON, DEMO])
def test_the_hard_move_matters(name):
    names = {}
    exec(code := code_of(name), names)
    quoted = re.search(r"I wins (\d+) games in 100, F (\d+) and G (\d+)", code).groups()
    chances = []
    for room in "IFG":
        (game := names["dilemma"].copy()).play(f"move {room}")
        chances.append(100 * gw.simulate(game, bots="expert", games=2000, seed=1).win_rate[0])
    assert chances == pytest.approx(list(map(int, quoted)), abs=10)  # They are estimates.
    assert chances[0] > max(chances[1:]) + 20


def test_the_careful_computer():
    quoted = int(re.search(r"wins about (\d+) games in 100", code_of(LESSON))[1])
    batch = gw.simulate(gw.TreasureHunters(players=3), bots="planner", games=4000, seed=1)
    assert 100 * batch.win_rate[0] == pytest.approx(quoted, abs=2)
