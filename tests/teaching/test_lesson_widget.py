"""Every built-in lesson in its widget, as the page would drive it."""

import ipywidgets
import pytest

import ghostwidgets as gw
from tests.teaching.answers import RIGHT, WRONG, moves
from tests.play.page import Page


@pytest.fixture(autouse=True)
def _close_widgets():
    yield
    ipywidgets.Widget.close_all()


def attempt(page, answer):
    for move in moves(answer):
        page.wait()
        while page.widget.game.to_play is None:
            page.click("die")
            page.wait()
        page.click_move(move)
    page.wait()
    while not page["lesson"]["result"]:
        page.click("die")
        page.wait()
    return page["lesson"]


@pytest.mark.parametrize("name", RIGHT)
def test_a_wrong_answer_then_try_again_then_a_right_one(name):
    page = Page(gw.lesson(name))
    start = page.widget.view
    wrong, words = next(iter(WRONG[name].items()))
    shown = attempt(page, wrong)
    assert shown["result"] == "failed" and words in shown["message"]

    page.send("lesson", "open", number=shown["number"])
    assert page.widget.view == start and page["lesson"]["result"] == ""
    assert attempt(page, RIGHT[name][0])["result"] == "passed"
    assert page.widget.verdict.passed


def test_hints_come_one_at_a_time():
    page = Page(gw.lesson("into-the-house"))
    assert page["lesson"]["hint"] == ""
    for hint in page.widget.lesson.hints:
        page.send("lesson", "hint")
        assert page["lesson"]["hint"] == hint
