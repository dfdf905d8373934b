"""The second half of a double press never lands on what the first half has brought up."""

import pytest

from tests.browser.playing import DOUBLE_PRESS_MS, SHORT_DEAL, button, expect, wait_for_step

pytestmark = pytest.mark.xdist_group("double presses")

TABLE = f"import ghostwidgets as gw\ngame = {SHORT_DEAL}\ngw.CardTable(game, delay=60)"
# The page's clock stands still, so that a second press is quick however slow the computer is.
STOP_CLOCK = "() => { const now = performance.now(); performance.now = () => now }"
START_CLOCK = "delete performance.now"


@pytest.fixture(scope="module")
def tablet(open_for_module):
    return open_for_module("", has_touch=True)


@pytest.fixture
def table(tablet):
    tablet.replace(TABLE)
    tablet.settle()
    tablet.page.evaluate(STOP_CLOCK)
    yield tablet
    tablet.page.evaluate(START_CLOCK)
    assert tablet.errors == []


@pytest.mark.parametrize("pointer", ["finger", "mouse"])
def test_a_double_tap_on_the_curtain_plays_nothing_under_it(table, pointer):
    page, lift = table.page, button(table, "Lift the curtain")
    table.run("game.play('lay Selkie')")
    wait_for_step(table, 1)
    lift.dispatch_event("click")
    box = table.target("pick-up").bounding_box()
    table.run("game.undo(); game.redo()")
    # Wherever the button may be, this puts it over a target that would make a move.
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    lift.evaluate(
        """(lift, [x, y]) => {
            lift.closest(".gw-dialog").style.overflow = "visible";
            const box = lift.getBoundingClientRect();
            lift.style.translate = `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
        }""",
        [x, y],
    )

    def press(count):
        if pointer == "finger":
            page.touchscreen.tap(x, y)
        else:
            page.mouse.move(x, y)
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
        table.settle()

    press(1)
    expect(lift).to_have_count(0)
    press(2)
    assert table.value("game.played") == ["lay Selkie"]
    page.evaluate(START_CLOCK)
    page.wait_for_timeout(DOUBLE_PRESS_MS)
    press(1)
    table.wait_for("game.played == ['lay Selkie', 'pick up']")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_second_key_on_lay_leaves_the_next_curtain_down(table, key):
    page, lift = table.page, button(table, "Lift the curtain")
    lift.click()
    expect(lift).to_have_count(0)
    table.click(table.ready_targets()[0])
    table.target("lay").press(key)
    expect(lift).to_be_focused()
    page.keyboard.press(key)
    table.settle()
    expect(lift).to_be_focused()
    page.evaluate(START_CLOCK)
    page.wait_for_timeout(DOUBLE_PRESS_MS)
    page.keyboard.press(key)
    expect(lift).to_have_count(0)


def test_a_panels_button_takes_quick_clicks(table):
    table.run("game.step('greedy'); game.step('greedy')")
    wait_for_step(table, 2)
    button(table, "Undo").hover()
    for count in (1, 2):
        table.page.mouse.down(click_count=count)
        table.page.mouse.up(click_count=count)
        table.settle()
    wait_for_step(table, 0)
