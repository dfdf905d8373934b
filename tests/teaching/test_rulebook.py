import base64
import html
import io
import re

import pytest
from PIL import Image

import ghostwidgets as gw
from scripts.write_rules_page import DOCS, page

# Each marked sentence, by its rule. Moving a mark would present our choice as the publisher's.
MARKS = {
    gw.TreasureHunters: {
        "setup": ["Reported", "Reported", "Ruling"],
        "roll": ["Reported"],
        "move": ["Reported"],
        "take": ["Reported", "Ruling"],
        "fight": ["Ruling", "Reported"],
        "trapped": ["Reported"],
        "unhaunt": ["Reported"],
        "draw-cards": ["Ruling"],
        "locked-doors": ["Reported"],
        "numbered-jewels": ["Ruling"],
        "deadlock": ["Ruling"],
    },
    gw.Monsters: {
        "cards": ["Ruling", "Ruling"],
        "mixing": ["Reported", "Ruling"],
        **{
            rule: ["Ruling"]
            for rule in (
                *("deal", "equal-or-higher", "pick-up", "run", "capture", "exit", "score"),
                *("stalemate", "again", "reverse", "skip", "guard", "reset", "raid", "seize"),
                "curse",
            )
        },
    },
}
each_game = pytest.mark.parametrize("game_type", MARKS)


@each_game
def test_the_marks_are_where_they_belong(game_type):
    marks = {
        rule.id: [sentence.mark for sentence in rule.sentences if sentence.mark]
        for rule in gw.rulebook(game_type).rules
    }
    assert {rule: found for rule, found in marks.items() if found} == MARKS[game_type]


@each_game
def test_the_page_and_the_text_hold_every_sentence_with_its_mark(game_type):
    book = gw.rulebook(game_type)
    as_page = html.unescape(re.sub("<[^>]*>", "", book._repr_html_()))
    as_text = " ".join(str(book).split())
    for sentence in (sentence for rule in book.rules for sentence in rule.sentences):
        mark = sentence.mark
        assert (f"{mark} {sentence.text}" if mark else sentence.text) in as_page
        assert (f"[{mark}] {sentence.text}" if mark else f"- {sentence.text}") in as_text


@each_game
def test_the_page_has_pictures_and_nothing_that_an_untrusted_notebook_drops(game_type):
    markup = gw.rulebook(game_type)._repr_html_()
    pictures = re.findall(r'src="data:image/png;base64,([^"]+)" alt="[^"]+"', markup)
    assert len(set(pictures)) >= 5
    for picture in pictures:
        assert len(Image.open(io.BytesIO(base64.b64decode(picture))).getcolors()) > 10
    assert not re.search(r"<(style|script|svg)|var\(", markup)


def test_a_game_says_how_its_own_rules_differ():
    assert "hauntings_to_lose=4" in str(gw.rulebook(gw.TreasureHunters(hauntings_to_lose=4)))
    assert str(gw.rulebook(gw.Monsters(players=2))) == str(gw.rulebook(gw.Monsters))


@pytest.mark.parametrize("value", ["Monsters", None, gw.Deck])
def test_anything_else_is_refused(value):
    with pytest.raises(gw.GhostError, match="takes gw"):
        gw.rulebook(value)


def test_the_rules_page_is_current():
    written = (DOCS / "rules.md").read_text(encoding="utf-8")
    assert written == page(), "Run python scripts/write_rules_page.py."
    for path in re.findall(r"\]\((images/[^)]+)\)", written):
        assert (DOCS / path).is_file()
