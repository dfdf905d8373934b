"""Whole games in JupyterLab: by mouse, by keyboard, by touch and by typing."""

from pathlib import Path

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of
from tests.browser.playing import (
    DOUBLE_PRESS_MS,
    SHORT_DEAL,
    SHORT_HUNT,
    button,
    expect,
    play,
    targets_for,
    wait_for_step,
)
from tests.browser.probes import alike

pytestmark = pytest.mark.xdist_group("playing")

SHORT_GAMES = pytest.mark.parametrize(
    ("widget", "game"),
    [("HouseBoard", SHORT_HUNT), ("CardTable", SHORT_DEAL)],
    ids=["hunt", "deal"],
)


def begin(notebook, widget, game, bots):
    """Shows the widget, and gives the twin of its game."""
    notebook.replace(f"game = {game}\ngw.{widget}(game, {bots}, delay=0)")
    wait_for_step(notebook, 0)
    return eval(game, {"gw": gw})


def assert_ended_alike(notebook, twin):
    result = notebook.page.get_by_role("group", name="The result")
    expect(result.get_by_role("button", name=f"Rule: {twin.outcome.reason}")).to_be_visible()
    assert notebook.value("game.played") == twin.played
    assert notebook.errors == []


@pytest.mark.parametrize(
    ("widget", "game", "bots"),
    [
        ("HouseBoard", "gw.TreasureHunters(players=3, seed=62)", {1: "greedy", 2: "greedy"}),
        ("CardTable", "gw.Monsters(players=3, seed=54)", {1: "greedy", 2: "greedy"}),
    ],
    ids=["hunt", "deal"],
)
def test_a_whole_game_by_clicks_with_undo_and_a_reload(lab, widget, game, bots):
    twin = begin(lab, widget, game, bots)

    def click(move):
        for target in targets_for(twin, move):
            lab.click(target)

    play(lab, twin, bots, click, until=12)
    index, picture = len(twin.played), lab.pixels()
    button(lab, "Undo").click()
    wait_for_step(lab, index - 1)
    assert not alike(lab.pixels(), picture)
    button(lab, "Redo").click()
    wait_for_step(lab, index)
    lab.reload()
    wait_for_step(lab, index)
    assert alike(lab.pixels(), picture)
    play(lab, twin, bots, click)
    assert_ended_alike(lab, twin)

    button(lab, "Another game").click()
    wait_for_step(lab, 0)


@SHORT_GAMES
def test_a_whole_game_by_keyboard_alone(lab, widget, game):
    twin, page = begin(lab, widget, game, {}), lab.page
    cells = page.locator(".jp-Cell").count()

    def press_on(control):
        """Tab leads on from wherever the focus is, and Shift+Tab back."""
        for tabs in range(40):
            key = control.evaluate(
                """(wanted) => wanted === document.activeElement ? "Enter" :
                    wanted.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab"
                """
            )
            if key == "Enter" and not tabs:
                page.wait_for_timeout(DOUBLE_PRESS_MS)
            page.keyboard.press(key)
            if key == "Enter":
                return lab.settle()
        raise AssertionError(f"the keyboard never reached {control}")

    def press(move):
        if page.locator(".gw-curtain").count():
            press_on(button(lab, "Lift the curtain"))
            expect(page.locator(".gw-curtain")).to_have_count(0)
        for target in targets_for(twin, move):
            press_on(lab.target(target))

    page.locator(".jp-Cell").first.focus()
    play(lab, twin, {}, press)
    assert_ended_alike(lab, twin)
    assert page.locator(".jp-Cell").count() == cells
    expect(page.locator(".gw-ending:focus-within")).to_be_visible()


def test_whole_games_by_touch_alone(open_notebook):
    tablet = open_notebook("import ghostwidgets as gw", size=(600, 1000), has_touch=True)

    def play_by_touch(widget, game, bots):
        twin = begin(tablet, widget, game, bots)

        def tap(move):
            for target in targets_for(twin, move):
                tablet.page.wait_for_timeout(DOUBLE_PRESS_MS)
                tablet.target(target).tap()
                tablet.settle()

        play(tablet, twin, bots, tap)
        assert_ended_alike(tablet, twin)
        assert tablet.page.locator(".gw-board").evaluate("(el) => el.scrollWidth <= el.clientWidth")

    play_by_touch("HouseBoard", SHORT_HUNT, {1: "greedy"})
    play_by_touch("CardTable", SHORT_DEAL, {1: "greedy"})


@SHORT_GAMES
def test_a_whole_game_by_typed_moves(lab, widget, game):
    bots = {1: "greedy"}
    twin, page = begin(lab, widget, game, bots), lab.page
    box = page.get_by_label("Type a move")
    box.click()

    def type_(text):
        page.keyboard.type("roll" if text.startswith("roll") else text.upper())
        page.keyboard.press("Enter")

    type_("abracadabra")
    expect(page.locator(".gw-notice").get_by_role("button")).to_have_accessible_name(
        "Rule: notation"
    )
    expect(box).to_have_value("ABRACADABRA")
    play(lab, twin, bots, type_)
    assert_ended_alike(lab, twin)
    history = history_of(twin)
    last = history.events([history.here], "public", colours=True)[-1]
    expect(page.locator(".gw-status [aria-live]")).to_contain_text(last.text)


def test_a_newcomer_plays_both_games_from_the_first_notebook(open_notebook):
    notebook = open_notebook(Path(__file__).parents[2] / "notebooks" / "01-play.ipynb")
    board, table = (notebook.page.locator(".gw-board").nth(nth) for nth in (0, 1))
    notebook.click("die")
    expect(board.locator(".gw-log")).to_contain_text("Red rolls")
    table.scroll_into_view_if_needed()
    notebook.settle(1)
    notebook.click(notebook.ready_targets(1)[0], 1)
    notebook.click("lay", 1)
    expect(table.locator(".gw-log")).to_contain_text("Red lays")
    assert notebook.errors == []
