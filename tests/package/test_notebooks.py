"""Every notebook runs from top to bottom in a real kernel."""

import re
import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

pytestmark = pytest.mark.slow

FOLDER = Path(__file__).parents[2] / "notebooks"
# The figures that a notebook's text draws its conclusions from.
PRINTED = {
    "12-design-a-deck-and-a-house.ipynb": [
        r" 1  planner wins 8\d%.*\n.*\n.*\n +30  planner wins 4\d%",
        r"random bots\n( +\d+  greedy wins (7\d|80)%.*\n){4}",
        r"\n +planner wins (79|80|81)%.*\n +next lay odd  planner wins (78|79|80)%",
        r"swap hands with next  planner wins (68|69|70|71)%.*\n +burn  planner wins 7[456]%",
        r"0 +planner +3[45]\.\d%.*\n.*\n2 +planner +3[01]\.\d%.*\nEndings: out 99",
        r" 0  planner wins 5[789]%.*\n +1  planner wins 5[789]%.*\n +3  planner wins 6[4-8]%",
        r" 6  planner wins 7[3-7]%",
        r" 3  greedy wins 1[23]%",
    ],
    "17-two-searches.ipynb": [
        r"greedy +17% .* behind",
        r"expectimax, random rollouts +0% .* behind",
        r"expectimax, greedy rollouts .* games +[2-5]\d% to .* behind",
        r"tree, random rollouts +[23]\d% .* behind",
        r"tree, planner rollouts +[56]\d% .* 5[01]% to .* ahead",
    ],
}


@pytest.mark.parametrize("name", sorted(file.name for file in FOLDER.glob("*.ipynb")))
def test_the_notebook_runs(name, tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "notebooks")
    notebook = nbformat.read(folder / name, as_version=4)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") for cell in notebook.cells), "Clear the stored outputs."

    resources = {"metadata": {"path": str(folder)}}
    NotebookClient(notebook, store_widget_state=False, resources=resources).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("data" in output for output in outputs)
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    printed = "".join(output.get("text", "") for output in outputs)
    assert [line for line in PRINTED.get(name, ()) if not re.search(line, printed)] == [], printed
