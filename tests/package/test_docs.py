"""Every example in the README and the docs runs, and every link leads somewhere."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PAGES = {page.name: page for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def examples(name):
    text = PAGES[name].read_text(encoding="utf-8")
    return re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("name", [name for name in PAGES if examples(name)])
def test_the_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    (tmp_path / "examples.py").write_text("\n".join(examples(name)), encoding="utf-8")
    run = subprocess.run(
        [sys.executable, "examples.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr


def test_the_links_lead_somewhere():
    links = [
        page.parent / link
        for page in PAGES.values()
        for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert [link for link in links if not link.exists()] == []
    assert set(PAGES.values()) - {link.resolve() for link in links} <= {ROOT / "README.md"}
