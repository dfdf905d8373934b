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
    "17-two-searches.ipynb": [
        r"greedy +17% .* behind",
        r"expectimax, random rollouts +0% .* behind",
        r"expectimax, greedy rollouts .* games +[2-5]\d% to .* behind",
        r"tree, random rollouts +[34]\d% .* too close to tell",
        r"tree, planner rollouts +[56]\d% .* too close to tell",
    ]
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
