"""The modules and style sheets in js/panels."""

import json
import re
from collections import defaultdict
from pathlib import Path

PANELS = Path(__file__).parents[2] / "js" / "panels"


def test_no_two_panels_give_one_class_a_look_of_its_own():
    """All the style sheets are on every page."""
    sheets = defaultdict(set)
    for sheet in PANELS.rglob("*.css"):
        for name in re.findall(r"^\.(gw-[\w-]+)(?: \{|,)$", sheet.read_text("utf-8"), re.MULTILINE):
            sheets[name].add(sheet.name)
    assert len(sheets) > 40
    assert {name: users for name, users in sheets.items() if len(users) > 1} == {}


def test_the_index_lists_each_panel_under_its_folder():
    rows = re.findall(r"^  (\w+): (\[.*\]),$", (PANELS / "index.js").read_text("utf-8"), re.M)
    listed = {(folder, name) for folder, names in rows for name in json.loads(names)}
    panels = [file for file in PANELS.rglob("*.js") if "export default" in file.read_text("utf-8")]
    found = {(file.parent.name, file.stem) for file in panels if file.parent.name != "classroom"}
    assert listed == found != set()
