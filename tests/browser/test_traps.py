"""What a classroom does to the real widgets, in JupyterLab."""

import re
import time

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

import ghostwidgets as gw
from tests.browser.probes import (
    BOTH_WIDGETS,
    COUNT_CANVASES,
    STILLS,
    alike,
    is_a_picture,
    make_a_move_in_both,
    on_screen,
)

pytestmark = pytest.mark.xdist_group("traps")

HUNT = "game = gw.TreasureHunters(seed=7)"
BOARD = "board = gw.HouseBoard(game, delay=60)\nboard"
OPEN_WIDGETS = "len(__import__('ipywidgets').widgets.widget._instances)"


def counters(lab):
    return lab.page.locator(".gw-counter")


def painted_afresh(lab, widget):
    """The same scene with no help from earlier frames."""
    lab.replace(widget)
    return lab.pixels()


def test_two_views_and_two_widgets_of_one_game_agree_before_and_after_a_reload(lab):
    lab.replace(HUNT, BOARD, "board", "gw.HouseBoard(game, delay=60)")

    def all_agree(counter):
        for nth in range(3):  # JupyterLab may not lay out a cell that is far off the screen.
            lab.scroll_to_cell(1 + nth)
            lab.settle(nth)
        expect(counters(lab)).to_have_text([counter] * 3)
        first, *others = (lab.pixels(nth) for nth in range(3))
        assert is_a_picture(first) and all(alike(other, first) for other in others)
        return first

    start = all_agree("0 / 0")
    lab.click("die", nth=1)
    lab.run("game.undo(); game.redo()")
    rolled = all_agree("1 / 1")
    lab.reload()
    assert alike(all_agree("1 / 1"), rolled) and not alike(rolled, start)
    lab.page.get_by_role("button", name="Undo", exact=True).nth(2).click()
    assert alike(all_agree("0 / 1"), start)
    assert lab.errors == []


def test_a_double_click_is_one_click(lab):
    lab.replace("gw.CardTable(gw.Monsters(players=3, seed=7), {1: 'greedy', 2: 'greedy'})")
    lab.settle()
    card = lab.target(lab.ready_targets()[0])
    card.hover()
    # The second click comes after the kernel's answer, where it would put the card back.
    for count in (1, 2):
        lab.page.mouse.down(click_count=count)
        lab.page.mouse.up(click_count=count)
        lab.settle()
    expect(card).to_have_attribute("aria-pressed", "true")


def test_an_error_in_a_callback_shows_in_the_widget_and_the_game_goes_on(lab):
    lab.replace(HUNT, BOARD, "def broken(change): 1 / 0\nboard.observe(broken, 'index')")
    lab.click("die")
    expect(lab.page.locator(".gw-errors pre")).to_contain_text("def broken(change): 1 / 0")
    lab.run("board.unobserve(broken, 'index')")
    lab.page.get_by_role("button", name="Dismiss").click()
    lab.page.get_by_role("button", name="Step", exact=True).click()
    expect(counters(lab)).to_have_text("2 / 2")
    expect(lab.page.locator(".gw-errors")).to_have_count(0)


@pytest.mark.parametrize(
    "widget",
    [
        "gw.HouseBoard(gw.TreasureHunters(seed=7, advanced=True), hints=False)",
        "gw.CardTable(gw.Monsters(players=3, seed=7), seat=0)",
    ],
    ids=["hunt", "deal"],
)
def test_a_thread_and_clicks_at_once_leave_a_true_picture(lab, widget):
    lab.replace(f"widget = {widget}\nwidget")
    lab.settle()
    lab.run("""
import concurrent.futures, time
def play():
    for _ in range(40):
        widget.step("greedy")
        time.sleep(0.01)
thread = concurrent.futures.ThreadPoolExecutor().submit(play)""")
    undo = lab.page.get_by_role("button", name="Undo", exact=True)
    for _ in range(5):
        undo.dispatch_event("click")
    lab.wait_for("thread.done()")
    assert lab.value("thread.result()") is None
    expect(counters(lab)).to_contain_text(f"{lab.value('len(widget.game.played)')} /")
    lab.page.wait_for_timeout(200)  # The last frame may have the same count, and comes 50 ms late.
    assert alike(lab.pixels(), painted_afresh(lab, "widget"))
    expect(lab.page.locator(".gw-errors")).to_have_count(0)


def test_the_theme_follows_jupyterlab(lab):
    lab.replace(HUNT, BOARD)
    light = lab.pixels()
    lab.set_theme(dark=True)
    expect(lab.page.locator(".gw-board.gw-dark")).to_be_visible()
    lab.run("pass")
    assert sum(lab.pixels().getpixel((1, 1))[:3]) < 200 < sum(light.getpixel((1, 1))[:3])
    lab.set_theme(dark=False)
    expect(lab.page.locator(".gw-board.gw-light")).to_be_visible()


def test_a_cell_run_many_times_holds_one_board_and_a_step_tells_only_that_one(lab):
    """A leak shows long before the 50 runs that the benchmark makes."""
    lab.page.evaluate(COUNT_CANVASES)
    lab.replace(HUNT)
    lab.replace(BOARD)
    lab.settle()
    one_board = lab.page.evaluate("canvasPixels()")
    for _ in range(12):
        lab.run_all()
        lab.settle()
    assert lab.page.evaluate("canvasPixels()") < 1.01 * one_board
    lab.click("die")
    expect(counters(lab)).to_have_text("1 / 1")
    assert lab.messages_from("game.step()") == 1
    assert lab.errors == []


def test_interact_leaves_little_behind(lab):
    lab.replace("import ipycanvas, ipywidgets")
    lab.page.evaluate(COUNT_CANVASES)
    lab.replace(
        "@ipywidgets.interact(seed=(0, 9))\n"
        "def show(seed=0):\n"
        "    return gw.HouseBoard(gw.TreasureHunters(seed=seed))"
    )
    lab.settle()
    widgets, pixels = lab.value(OPEN_WIDGETS), lab.page.evaluate("canvasPixels()")
    for seed in (1, 2, 3):
        old = lab.stage().element_handle()
        lab.run(f"show.widget.children[0].value = {seed}")
        old.wait_for_element_state("hidden")
        lab.settle()
    lab.wait_for(f"{OPEN_WIDGETS} == {widgets} + 3 * 6")
    assert lab.page.evaluate("canvasPixels()") < 1.01 * pixels
    expect(lab.page.locator(f":is({STILLS}):visible")).to_have_count(0)


def test_a_loop_in_a_cell_sends_few_frames_and_ends_on_the_true_one(lab):
    lab.replace(HUNT, BOARD, "game.step()")
    lab.settle()
    loop = "for _ in range(600): game.undo(); game.redo()\ngame.step()"
    began = time.monotonic()
    messages = lab.messages_from(loop)
    assert messages < 110 + 80 * (time.monotonic() - began)
    expect(counters(lab)).to_have_text("2 / 2")
    assert alike(lab.pixels(), painted_afresh(lab, "board"))


def test_close_leaves_nothing_in_the_kernel_or_on_the_page(lab):
    lab.replace("import ipycanvas")
    lab.page.evaluate(COUNT_CANVASES)
    before = lab.value(OPEN_WIDGETS)
    lab.replace(*BOTH_WIDGETS)
    make_a_move_in_both(lab)
    lab.run("board.close(); table.close()")
    expect(lab.page.locator(f".gw-board, :is({STILLS}):visible")).to_have_count(0)
    assert lab.value(OPEN_WIDGETS) == before
    assert lab.page.evaluate("canvasPixels()") < 1000
    assert lab.errors == []


ASKED = "Is $1 & <b>a coin</b> worth $2?"


@pytest.fixture(scope="module")
def saved(lab):
    """The text of a notebook that was saved with its widgets live, and then put away."""
    question = f"gw.Question({ASKED!r}, choices=['Heads', 'Tails'], answer='Tails')"
    lab.replace(*BOTH_WIDGETS, "gw.lesson('doors-are-free')", question)
    expect(lab.page.locator(".gw-board:visible")).to_have_count(4)
    expect(lab.page.locator(STILLS)).to_have_count(7)
    expect(lab.page.locator(f":is({STILLS}):visible")).to_have_count(0)
    lab.command("docmanager:save")
    text = lab.path.read_text(encoding="utf-8")
    lab.replace("pass")
    return text


def assert_shows_the_stills(page):
    pictures = page.locator(".jp-OutputArea img")
    expect(pictures).to_have_count(3)
    assert all(is_a_picture(on_screen(picture)) for picture in pictures.all())
    captions = page.get_by_text("This is a still picture. To play, run this cell again")
    expect(captions.filter(visible=True)).to_have_count(3)
    outputs = page.locator(".jp-OutputArea")
    for words in (gw.lessons()["doors-are-free"].task, ASKED, "○ Heads"):
        expect(outputs.get_by_text(words, exact=True)).to_be_visible()
    assert not re.search("<[A-Z]|<div", "".join(outputs.all_inner_texts()))


@pytest.mark.parametrize("trusted", [True, False], ids=["trusted", "untrusted"])
def test_a_saved_notebook_shows_pictures_under_a_new_kernel(lab, saved, trusted):
    path = lab.path.with_stem(f"saved-{trusted}")
    # Any change breaks the signature that Jupyter made on saving.
    path.write_text(saved if trusted else saved.replace("delay=60", "delay=61"), encoding="utf-8")
    cells = lab.server.api(f"contents/{path.name}")["content"]["cells"]
    assert [cell["metadata"]["trusted"] for cell in cells] == [trusted] * 4
    with lab.opened_beside(path) as panel:
        assert_shows_the_stills(panel)


def exported_by_nbconvert(lab, saved):
    return HTMLExporter().from_notebook_node(nbformat.reads(saved, as_version=4))[0]


def exported_from_the_menu(lab, saved):
    """File ▸ Save and Export Notebook As ▸ HTML, with the dialog's defaults."""
    path = lab.path.with_stem("exported")
    path.write_text(saved, encoding="utf-8")
    with lab.opened_beside(path):
        lab.page.evaluate(
            "void jupyterapp.commands.execute('notebook:export-to-format', { format: 'html' })"
        )
        with lab.page.expect_download() as download:
            lab.page.locator(".jp-Dialog .jp-mod-accept").click()
        assert "sanitize_html=true" in download.value.url
        return download.value.path().read_text(encoding="utf-8")


@pytest.mark.parametrize("export", [exported_by_nbconvert, exported_from_the_menu])
def test_an_html_export_shows_pictures_with_no_network(browser, lab, saved, export):
    html = export(lab, saved)
    with browser.new_context(offline=True) as context:
        context.route("**/*", lambda route: route.abort())
        page = context.new_page()
        page.set_content(html)
        assert_shows_the_stills(page)
        assert len(page.inner_text("body")) < 2000
