"""Which folder may import which, and what a script pays for."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ghostwidgets as gw

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "ghostwidgets"
FOLDERS = ["drawing", "core", "treasure", "monsters", "analysis", "widgets", "teaching", "rl"]


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{file} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_imports_only_those_above_it(folder):
    allowed = set(FOLDERS[: FOLDERS.index(folder) + 1])
    if folder in ("monsters", "analysis"):
        allowed -= {"treasure", "monsters"} - {folder}
    files = list((PACKAGE / folder).rglob("*.py"))
    strays = [
        (file.name, name)
        for file in files
        for name in imports_of(file)
        if name.split(".")[0] == "ghostwidgets" and [*name.split("."), ""][1] not in allowed
    ]
    assert files
    assert strays == []


def test_one_file_alone_imports_numba():
    users = [
        file.name
        for file in PACKAGE.rglob("*.py")
        if any(name.split(".")[0] == "numba" for name in imports_of(file))
    ]
    assert users == ["compiled.py"]


def test_a_script_loads_no_heavy_library(tmp_path):
    script = """
import sys
import ghostwidgets as gw
for game in (gw.TreasureHunters(seed=1), gw.Monsters(seed=1)):
    while game.outcome is None:
        game.step()
    game.save("game.json")
    gw.load("game.json").export("game.svg")
heavy = {"ipywidgets", "ipycanvas", "anywidget", "numpy", "numba", "pandas", "matplotlib"}
print(sorted(heavy & set(sys.modules)))
"""
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert run.stdout.strip() == "[]"


def test_the_public_names_are_exactly_the_documented_ones():
    documented = set(re.findall(r"`gw\.(\w+)", (ROOT / "docs/api.md").read_text(encoding="utf-8")))
    assert documented - {"__all__"} == set(gw.__all__)
    assert all(getattr(gw, name) for name in gw.__all__)
