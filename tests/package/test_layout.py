"""Which folder may import which, and what a script pays for."""

import ast
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import ghostwidgets as gw

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "ghostwidgets"
FOLDERS = ["drawing", "core", "treasure", "monsters", "analysis", "play", "teaching", "widgets"]
FOLDERS += ["classroom", "rl"]
GAMES = {"treasure", "monsters"}
# They offer both games by name. All other shared code never asks which game it has.
MAY_NAME_THE_GAMES = {"teaching", "widgets", "rl", "classroom"}
FILES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
    for file in PACKAGE.rglob("*.py")
}


@cache
def tree_of(module):
    return ast.parse(FILES[module].read_text(encoding="utf-8"))


@cache
def imports_of(module):
    """Those inside functions and those for types alone count too."""
    found = set()
    for node in ast.walk(tree_of(module)):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{module} has a relative import"
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                found.add(inner if inner in FILES else node.module)
    return found


def modules_in(folder):
    return [module for module in FILES if module.split(".")[1:2] == [folder]]


def run_script(script, folder):
    command = [sys.executable, "-c", script]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout.strip()


def test_every_folder_has_its_place():
    assert {file.parent.name for file in PACKAGE.glob("*/__init__.py")} == set(FOLDERS)


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_imports_only_those_above_it(folder):
    allowed = set(FOLDERS[: FOLDERS.index(folder) + 1])
    if folder not in MAY_NAME_THE_GAMES:
        allowed -= GAMES - {folder}
    else:
        allowed.add("games")
    strays = [
        (module, name)
        for module in modules_in(folder)
        for name in imports_of(module)
        if name in FILES and [*name.split("."), ""][1] not in allowed
    ]
    assert strays == []


def users_of(name):
    nodes = ((module, node) for module in FILES for node in ast.walk(tree_of(module)))
    return {
        module.removeprefix("ghostwidgets.")
        for module, node in nodes
        if name in (getattr(node, "id", None), getattr(node, "attr", None))
    }


def test_only_one_file_reaches_inside_a_game():
    assert users_of("_driver") == {"core.game", "core.access"}
    assert users_of("_timeline") == {"core.game", "core.history.travel"}


def test_there_is_one_list_of_the_games():
    """Any other file that is about both games would need a third."""
    both = {
        module
        for module in FILES
        if all(any(f".{game}" in name for name in imports_of(module)) for game in GAMES)
    }
    assert both == {"ghostwidgets", "ghostwidgets.games", "ghostwidgets.types"}


def test_no_files_import_each_other_in_a_circle():
    graph = {module: imports_of(module) & set(FILES) for module in FILES}
    # A game hands a bot its turn, and `turn.sample()` makes a game.
    graph["ghostwidgets.core.bots"].remove("ghostwidgets.core.game")
    assert len(list(TopologicalSorter(graph).static_order())) == len(FILES)


def test_a_folder_can_be_read_at_a_glance():
    sizes = Counter(file.parent for file in FILES.values() if file.name != "__init__.py")
    assert {str(folder): size for folder, size in sizes.items() if size > 16} == {}


def test_numba_is_imported_only_where_the_rules_are_compiled():
    users = {
        module.removeprefix("ghostwidgets.analysis.execution.native.")
        for module in FILES
        if any(name.split(".")[0] == "numba" for name in imports_of(module))
    }
    assert users == {"compiled", "compiled_network"}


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
    assert run_script(script, tmp_path) == "[]"


def test_screens_and_lessons_need_no_widgets_pillow_or_thread():
    script = """
import sys, threading
import ghostwidgets as gw
from ghostwidgets.play.match import Match
from ghostwidgets.play.panels.standard import all_panels
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.viewer import Viewer
from tests.play.page import Page
for game in (gw.TreasureHunters(seed=1), gw.Monsters(seed=1)):
    page = Page(Screen(Match(game), Viewer(), all_panels))
    for tab in page.tabs:
        game.step()
        page.tab(tab)
    assert len(page.paints) > 5
assert gw.lessons()["doors-are-free"].check("stay").finished
heavy = {"ipywidgets", "ipycanvas", "anywidget", "IPython", "PIL", "numpy"}
print(sorted(heavy & set(sys.modules)), threading.active_count())
"""
    assert run_script(script, ROOT) == "[] 1"


@pytest.mark.parametrize("blocked", ["", "numba"], ids=["compiled", "without numba"])
def test_a_screen_starts_no_thread_even_for_playouts(blocked):
    script = f"""
import sys, threading
sys.modules[{blocked!r}] = None
started = []
start = threading.Thread.start
threading.Thread.start = lambda thread: started.append(thread.name) or start(thread)
from ghostwidgets.play.match import Match
from ghostwidgets.play.panels.standard import all_panels
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.viewer import Viewer
from tests.analysis.helpers import last_jewel
from tests.play.page import Page
from tests.play.test_hints import answer
game = last_jewel()
page = Page(Screen(Match(game), Viewer(hints=True, hint_bot="planner"), all_panels))
assert answer(page)["chance"]["playouts"] and page["hints"]["moves"]
game.play("move outside")
assert answer(page, "review")["review"]
print(started)
"""
    assert run_script(script, ROOT) == "[]"


def test_the_public_names_are_exactly_the_documented_ones():
    documented = set(re.findall(r"`gw\.(\w+)", (ROOT / "docs/api.md").read_text(encoding="utf-8")))
    assert documented - {"__all__", "__version__"} == set(gw.__all__) - {"__version__"}
    assert all(getattr(gw, name) for name in gw.__all__)
