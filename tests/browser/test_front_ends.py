"""Both widgets in other front ends and browsers. Most tests here use JupyterLab in Chromium."""

import os
import sys
from contextlib import closing

import pytest

from tests.browser.notebook import address_of, write_notebook
from tests.browser.page import BoardPage
from tests.browser.playing import button, expect, open_tab
from tests.browser.probes import (
    BOTH_WIDGETS,
    STILLS,
    alike,
    image_at,
    is_a_picture,
    make_a_move_in_both,
)
from tests.browser.programs import free_port, listens, running, until
from tests.browser.server import CHECKOUT
from tests.browser.webdriver import firefox, webkit

pytestmark = pytest.mark.xdist_group("front ends")

MARIMO_NOTEBOOK = """
import marimo
app = marimo.App()

@app.cell
def _():
    import ghostwidgets as gw
    import marimo as mo
    board = gw.HouseBoard(delay=60)
    index, set_index = mo.state(0)
    board.observe(lambda change: set_index(change.new), "index")
    board
    return gw, index, mo

@app.cell
def _(gw):
    gw.CardTable(delay=60)
    return

@app.cell
def _(index, mo):
    mo.md(f"The board is at step {index()}.")
    return
"""
RUN_ALL = """async () => {
    const session = window.jupyterapp?.shell.currentWidget?.sessionContext?.session;
    if (session?.kernel?.connectionStatus !== "connected") return false;
    await session.kernel.info;
    await jupyterapp.commands.execute("notebook:run-all-cells");
    return true;
}"""
SETTLED = """(nth) => document.querySelectorAll(".gw-stage")[nth]
    ?.matches("[data-revision]:not([data-moving], [data-waiting])")"""
COUNTER_SAYS = """(nth, text) =>
    document.querySelectorAll(".gw-counter")[nth]?.textContent.startsWith(text)"""
PIXELS = """(nth) => document.querySelectorAll(".gw-canvas")[nth].toDataURL()"""


def elsewhere(notebook):
    here = (notebook.server.url, "blob:", "data:")
    return [address for address in notebook.requests if not address.startswith(here)]


def test_notebook_7_plays_and_comes_back_after_a_reload(open_notebook):
    notebook = open_notebook(*BOTH_WIDGETS, front_end="notebook", size=(1200, 2200))
    make_a_move_in_both(notebook)
    pictures = [notebook.pixels(nth) for nth in (0, 1)]
    notebook.reload()
    assert all(alike(notebook.pixels(nth), pictures[nth]) for nth in (0, 1))
    notebook.run("board.undo(); table.undo()")
    make_a_move_in_both(notebook)
    assert elsewhere(notebook) == []


def test_voila_plays_and_shows_no_still_picture(open_notebook):
    app = open_notebook(*BOTH_WIDGETS, front_end="voila")
    make_a_move_in_both(app)
    stills = app.page.locator(STILLS)
    assert [still.is_visible() for still in stills.all()] == [False] * 4
    asked_by_voila = ("fontawesome", "mathjax")
    assert [url for url in elsewhere(app) if not any(part in url for part in asked_by_voila)] == []


def test_the_single_anywidget_plays_in_jupyter_without_ipycanvas(open_notebook):
    switch = "%env GHOSTWIDGETS_HOST=anywidget"
    notebook = open_notebook(switch, *BOTH_WIDGETS, size=(1200, 2200))
    make_a_move_in_both(notebook)
    pictures = [notebook.pixels(nth) for nth in (0, 1)]
    notebook.reload()
    assert all(alike(notebook.pixels(nth), pictures[nth]) for nth in (0, 1))
    expect(notebook.page.locator(f":is({STILLS}):visible")).to_have_count(0)
    assert not notebook.value("'ipycanvas' in __import__('sys').modules")


@pytest.fixture(params=["run", "edit"])
def marimo(request, browser, tmp_path):
    notebook, port = tmp_path / "games.py", free_port()
    notebook.write_text(MARIMO_NOTEBOOK)
    (tmp_path / ".marimo.toml").write_text("[runtime]\nauto_instantiate = true\n")
    folders = ("HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME")
    environment = os.environ | dict.fromkeys(folders, str(tmp_path))
    environment |= {"PYTHONPATH": str(CHECKOUT), "MARIMO_SKIP_UPDATE_CHECK": "1"}
    command = [sys.executable, "-m", "marimo", request.param, notebook, "--headless", "--no-token"]
    with running([*command, "--host=127.0.0.1", f"--port={port}"], env=environment, cwd=tmp_path):
        until(lambda: listens(port), "marimo listens")
        with closing(BoardPage(browser, size=(1300, 900))) as app:
            app.page.goto(f"http://127.0.0.1:{port}/")
            yield app


def test_marimo_plays_and_keeps_the_keyboard(marimo):
    page = marimo.page
    make_a_move_in_both(marimo)
    expect(page.get_by_text("The board is at step 1.")).to_be_visible()
    button(marimo, "Undo").click()
    expect(page.get_by_text("The board is at step 0.")).to_be_visible()
    marimo.target("die").press("Enter")
    expect(page.locator(".gw-counter").first).to_have_text("1 / 1")
    expect(marimo.stage().locator(":focus")).to_have_count(1)
    open_tab(marimo, "Variations")
    comment = page.get_by_role("textbox", name="Comment")
    comment.press_sequentially("a bad\nidea")
    expect(comment).to_have_value("a bad\nidea")
    page.evaluate("document.body.dataset.theme = 'dark'")
    expect(page.locator(".gw-board.gw-dark")).to_have_count(2)
    assert marimo.errors == []


@pytest.mark.browser
@pytest.mark.parametrize("open_browser", [firefox, webkit])
def test_other_browsers_play_a_few_moves_of_each_game(server, open_browser):
    path = write_notebook(
        server,
        "import ghostwidgets as gw\ngw.HouseBoard(gw.TreasureHunters(seed=7), delay=60)",
        "gw.CardTable(gw.Monsters(players=2, seed=7), seat='all', delay=60)",
    )
    server.reset_settings()
    with open_browser(size=(1300, 1300)) as browser:
        browser.goto(address_of(server, path, "notebook"))
        browser.wait_for(RUN_ALL)

        def click(nth, selector):
            browser.wait_for(SETTLED, nth)
            browser.click(f'.jp-Cell[data-windowed-list-index="{nth}"] {selector}')

        def check(nth, step):
            browser.wait_for(COUNTER_SAYS, nth, f"{step} /")
            pictures.append(image_at(browser.evaluate(PIXELS, nth)))
            assert is_a_picture(pictures[-1])
            assert step == 0 or not alike(*pictures[-2:])

        pictures = []
        check(0, 0)
        clicks = ["[data-target=die]", "[aria-label=Step]", "[data-ready][data-target^=place]"]
        for step, selector in enumerate(clicks, 1):
            click(0, selector)
            check(0, step)
        check(1, 0)
        for step in (1, 2):
            click(1, "[data-ready]")
            click(1, "[data-target=lay][data-ready]")
            check(1, step)
        browser.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")
