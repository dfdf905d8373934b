"""Phrases that go through a file."""

import json

import pytest

import ghostwidgets as gw
from ghostwidgets.core.wording.phrases import joined, listed, percent, phrase, plural
from ghostwidgets.core.wording.saved_phrases import restored, saved
from tests.languages.pseudo import english_in, pseudo


def test_a_phrase_comes_back_with_all_its_parts():
    left = plural("{count} task is not finished.", "{count} tasks are not finished.", 1200)
    said = phrase("You said “{answer}”.", answer=listed([percent(0.5, 1), "Hint {x}"]))
    text = joined([left, said], "\n\n")
    back, plain = restored(json.loads(json.dumps(saved([text, "Hint"]))))
    assert back == text and pseudo().say(back) == pseudo().say(text)
    assert not english_in([pseudo().say(back)], "Hint") and pseudo().say(plain) == "Hint"


def test_a_place_that_is_not_used_is_not_saved():
    assert "SECRET" not in json.dumps(saved(phrase("{a}").filled(a="1", b="SECRET")))


def nested(key, depth):
    text = "ab"
    for _ in range(depth):
        text = {"phrase": key, "places": {"a": text}}
    return text


@pytest.mark.parametrize(
    "damaged",
    [
        *({"phrase": key, "places": {"a": "x"}} for key in ("{a.upper}", "{a:>9}", "{b}", "{a}}")),
        *({"phrase": "{a}", "places": {"a": it}} for it in (None, 1.5, ["x"], 10**30)),
        {"phrase": "one\0many", "places": {}},
        {"phrase": "one\0many", "places": {"count": "x"}},
        {"parts": ["x", 1], "separator": " "},
        {"parts": [""] * 1000, "separator": "x" * 1000},
        {"number": 5},
        nested("{a}", 50),
        nested("{a}" * 10, 12),
    ],
)
def test_what_is_damaged_is_refused(damaged):
    with pytest.raises(gw.GhostError):
        restored(damaged)
