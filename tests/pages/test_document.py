"""What is in a page's file, and what is not."""

import base64
import gzip
import json
import re
import zlib
from fractions import Fraction
from html.parser import HTMLParser
from pathlib import Path

import pytest

import ghostwidgets as gw
from tests.teaching.classes import fetch, tasks

pytestmark = [pytest.mark.usefixtures("pyodide"), pytest.mark.xdist_group("page-files")]


def written(tmp_path, title, entries):
    gw.Homework(title, entries).hand_out(tmp_path / "week.html")
    return (tmp_path / "week.html").read_text("utf-8")


def part(page, name):
    return re.search(f'id="{name}">([^<]*)<', page)[1]


def test_other_answers_goals_and_explanations_give_the_same_bytes(tmp_path):
    def page(answer, words, goal):
        number = gw.Question("Odds?", answer=answer, explanation=words, mistakes={"7": words})
        lesson = fetch(goal=goal, success=words, failure=words, mistakes={"move J": words})
        return written(tmp_path, "Week 1", [number, lesson])

    is_same = page(Fraction(1, 3), "One", bool) == page(Fraction(2, 7), "Two", lambda game: False)
    assert is_same


def test_a_hand_out_has_no_secret_and_no_shipped_puzzle(tmp_path):
    puzzle = gw.puzzles(gw.TreasureHunters, 1)[0]
    page = written(tmp_path, "Week 1", [*tasks(), puzzle])
    content = json.loads(json.loads(part(page, "setup"))["content"])
    entries = zlib.decompress(base64.b64decode(content["tasks"])).decode()
    assert "Who wins?" in entries and puzzle.title in entries
    assert "SECRET" not in entries + json.dumps(content) and "The best move is" not in entries

    library = gzip.decompress(base64.b64decode(part(page, "library")))
    assert b"ghostwidgets/monsters/data/expert.net" in library.partition(b"\n")[0]
    shipped = list(Path(gw.__file__).parent.glob("teaching/puzzles/data/*.json"))
    assert len(shipped) == 2
    assert not any(file.read_bytes().splitlines()[1] in library for file in shipped)

    assert len(page) < 11_000_000
    for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"):
        assert page.count(words)
    assert b"webencodings/labels.py" in library.partition(b"\n")[0]
    assert page.count("Copyright (c) 2012, Simon Sapin")


def test_a_title_stays_text(tmp_path):
    def tags(title):
        found, parser = [], HTMLParser()
        parser.handle_starttag = lambda tag, _: found.append(tag)
        gw.export_page(gw.Question(title, answer=1, explanation=title), page, title=title)
        parser.feed(page.read_text("utf-8"))
        return found

    page = tmp_path / "a.html"
    assert tags("</title></script><!--<script><b>$wasm") == tags("Plain")


def test_a_hand_out_that_could_not_be_marked_is_refused(tmp_path):
    twins = [gw.Question("Which?", answer=1), gw.Question("Which?", answer=2)]
    with pytest.raises(gw.GhostError, match="look the same"):
        written(tmp_path, "Week 1", twins)
    assert list(tmp_path.iterdir()) == []
