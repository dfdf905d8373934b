"""All the panels' style sheets are on every page, so one must not style another's elements."""

import re
from collections import defaultdict
from pathlib import Path

PANELS = Path(__file__).parents[2] / "js" / "panels"


def test_no_two_panels_give_one_class_a_look_of_its_own():
    sheets = defaultdict(set)
    for sheet in PANELS.glob("*.css"):
        for name in re.findall(r"^\.(gw-[\w-]+)(?: \{|,)$", sheet.read_text("utf-8"), re.MULTILINE):
            sheets[name].add(sheet.name)
    assert len(sheets) > 40
    assert {name: users for name, users in sheets.items() if len(users) > 1} == {}
