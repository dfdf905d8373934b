"""Every built-in lesson in its widget, as the page would drive it."""

import ipywidgets
import pytest

import ghostwidgets as gw
from ghostwidgets.widgets.lesson_board import LessonBoard
from tests.play.page import Page
from tests.teaching.answers import RIGHT, WRONG, moves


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
    while not page["lesson"]["page"]["result"]:
        page.click("die")
        page.wait()
    return page["lesson"]["page"]


@pytest.mark.parametrize("name", RIGHT)
def test_a_wrong_answer_then_try_again_then_a_right_one(name):
    page = Page(gw.lesson(name))
    start = page.widget.view
    wrong, words = next(iter(WRONG[name].items()))
    shown = attempt(page, wrong)
    assert shown["result"] == "failed" and words in shown["message"]

    page.send("lesson", "again")
    assert page.widget.view == start and page["lesson"]["page"]["result"] == ""
    assert attempt(page, RIGHT[name][0])["result"] == "passed"
    assert page.widget.verdict.passed


def test_hints_come_one_at_a_time():
    page = Page(gw.lesson("into-the-house"))
    assert page["lesson"]["page"]["hint"] == ""
    for hint in page.widget.lesson.hints:
        page.send("lesson", "hint")
        assert page["lesson"]["page"]["hint"] == hint


def test_next_does_not_lead_from_one_game_into_the_other():
    def leads_on(widget):
        return Page(widget)["lesson"]["page"]["next"]

    assert leads_on(gw.lesson("jewels-in-order")) and not leads_on(
        gw.lesson("keep-a-backpack-free")
    )
    menu = Page(LessonBoard(gw.lessons(), None))
    assert menu.state["picture"] is None and len(menu["lesson"]["menu"]) == 2
    menu.send("lesson", "open", number=len(gw.lessons(gw.TreasureHunters)) - 1)
    assert not menu["lesson"]["page"]["next"]
    assert leads_on(LessonBoard(gw.lessons(["doors-are-free", "stalemate"]), 0))


def test_a_menu_does_not_repeat_one_goal_on_every_line():
    def goals(course):
        [chapter] = Page(LessonBoard(course, None))["lesson"]["menu"]
        return [row[2] for row in chapter["lessons"]]

    assert goals(gw.puzzles(gw.Monsters, 2)) == ["", ""]
    assert all(goals(gw.lessons(gw.Monsters)))
