"""`gw.export_page`: the page's Python gives the verdicts that the teacher's would."""

import random
import subprocess
import sys
from fractions import Fraction

import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.pages import answer_keys
from ghostwidgets.teaching.pages.exporting import content_of
from ghostwidgets.teaching.pupil.player import Player
from tests.pages.tabs import Tab, exported
from tests.teaching.classes import fetch, played

pytestmark = pytest.mark.usefixtures("time_passes")


def monsters_lesson():
    return gw.Lesson(
        "Shed",
        game=gw.Monsters(players=2, seed=3),
        text="Lay cards.",
        turns=5,
        bot="random",
        goal=lambda game: len(game.played) > 3 and len(game.played[-1]) % 2,
        mistakes={lambda game: len(game.played[0]) % 2: "An odd start."},
    )


@pytest.mark.parametrize(
    "make",
    [
        lambda: fetch(game=gw.TreasureHunters(seed=1), goal=lambda game: "take" in game.played),
        monsters_lesson,
        lambda: gw.puzzles(gw.Monsters, 1)[0],
    ],
)
def test_any_line_gets_the_teachers_verdict(make):
    lesson, rng, seen = make(), random.Random(1), set()
    task = exported(lesson).screen.panel(Player).task
    for _ in range(60):
        attempt = task.play()
        attempt.replay(played(task, 0, lambda game: rng.choice(game.legal_moves())))
        assert attempt.verdict() == lesson.check(*attempt.decisions)
        seen.add(attempt.verdict().result)
    assert seen == {"right", "wrong"}


def test_a_course_gives_verdicts_at_once_and_keeps_its_progress():
    odds = gw.Question("Odds?", answer=Fraction(5, 9), explanation="Yes.", mistakes={"2/3": "Sum"})
    colour = gw.Question("Who?", choices=["1/2", "Blue"], answer="1/2")
    tab = exported([fetch(), odds, colour, "doors-are-free"])
    tab.open(1)
    assert tab.play("move L", "take")["message"] == "SECRET success"
    tab.open(2)
    assert [tab.answer(text)["message"] for text in ("0.67", "56%")] == ["Sum", "Yes."]
    tab.open(3)
    assert tab.answer("1/2")["result"] == "passed"
    tab = tab.reloaded()
    assert tab["lesson"]["page"]["number"] == 2
    assert tab.results() == ["passed", "passed", "passed", ""]


def test_a_lessons_widget_opens_at_its_lesson():
    board = gw.lesson("doors-are-free")
    page = exported(board)["lesson"]["page"]
    board.close()
    assert page["title"] == "Doors are free" and page["next"]


def test_a_widget_keeps_its_game_bots_and_mode():
    game = gw.Monsters(players=3, seed=2)
    table = gw.CardTable(game, {1: "greedy", 2: "expert"}, mode="play", theme="dark")
    tab = exported(table)
    table.close()
    assert (tab.state["look"]["mode"], tab.state["look"]["theme"]) == ("play", "dark")
    assert tab.screen.match.seating.bots == {1: "greedy", 2: "expert"}
    tab.click_move(game.legal_moves()[0])
    tab = tab.reloaded()  # Before the bots have answered.
    assert tab.wait() and tab.game.to_play == 0 and game.played == []
    assert Tab(tab.content, tab.storage).game.played == tab.game.played
    assert len(tab.storage) == 1


def test_each_tab_returns_to_its_own_game():
    one = exported(gw.Monsters(players=3, seed=2))
    other = one.reloaded()
    for tab, move in zip((one, other), one.game.legal_moves(), strict=False):
        tab.click_move(move)
    assert one.reloaded().game.played == one.game.played != other.reloaded().game.played


def test_only_the_network_gives_hints():
    def hints(game):
        board = gw.HouseBoard(game, hints=True)
        tab = exported(board)
        board.close()
        return tab["hints"]

    usual = hints(gw.TreasureHunters(seed=1))
    assert usual["chance"] and usual["bots"] == ["expert"] and not usual["thinking"]["deeper"]
    assert hints(gw.TreasureHunters(seed=1, house=gw.House.small())) is None


def test_playouts_work_where_no_thread_can_start():
    script = """
import sys, threading
sys.modules["numba"] = None
def refuse(thread):
    raise RuntimeError("can't start new thread")
threading.Thread.start = refuse
import ghostwidgets as gw
for _ in range(2):
    gw.win_chance(gw.Monsters(seed=1), bot="greedy", playouts=2)
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


def test_what_a_page_cannot_hold_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(answer_keys, "MAX_DECISIONS", 50)
    table = gw.CardTable(gw.Monsters(), {1: lambda turn: turn.moves[0]})
    for thing, words in [
        (table, "seat 1 is a function"),
        (fetch(turns=3, goal=lambda game: False), "more than 50 decisions"),
        (fetch(goal=lambda game: 1 / 0), "ZeroDivisionError"),
        (gw.Homework("Week 1", ["doors-are-free"]), "hand_out"),
        ("doors-are-fre", "doors-are-free"),
        ([], "at least one"),
        (7, "not 7"),
    ]:
        with pytest.raises(gw.GhostError, match=words):
            content_of(thing)
    table.close()
    with pytest.raises(gw.GhostError, match=r"must end in \.html"):
        gw.export_page("doors-are-free", tmp_path / "a.pdf")
