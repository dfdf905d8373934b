"""A board is never blank or dead without a word. Each test forces one way in which it could be."""

import pytest

from tests.browser.playing import button, expect, open_tab, wait_for_step
from tests.browser.probes import BOTH_WIDGETS, alike, is_a_picture, make_a_move_in_both, on_screen

pytestmark = pytest.mark.xdist_group("never blank")

BOARD = BOTH_WIDGETS[0]
# anywidget gives up on a model whose module takes two seconds to load. After the freeze, the module
# and anywidget's overdue timer would race, so the module waits for a later timer of the same kind.
FREEZE = """() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
        URL.createObjectURL = create;
        queueMicrotask(() => { for (const end = Date.now() + 2100; Date.now() < end; ); });
        const wait = "await new Promise((done) => { AbortSignal.timeout(50).onabort = done });";
        return create(new Blob([wait, blob], { type: blob.type }));
    };
}"""
# As if Jupyter had dropped it: the next frame of the painter's queue never reaches the page.
DROP_A_FRAME = """
import ipycanvas
queue = ipycanvas.canvas._CanvasManager
def drop(self, *given): del queue.send
queue.send = drop
"""
COUNT_FETCHES = """
from unittest import mock
from ghostwidgets.drawing import assets
assets.screen_blobs = mock.Mock(wraps=assets.screen_blobs)
"""


def test_boards_far_down_a_reloaded_notebook_are_painted_when_they_come_into_sight(open_notebook):
    filler = ["#\n" * 40] * 6
    cells = ["import ghostwidgets as gw", *filler, "gw.HouseBoard()", *filler, "gw.CardTable()"]
    lab = open_notebook(*cells, size=(1300, 700), windowing="full")
    lab.scroll_to_cell(0)
    lab.page.locator(".jp-Cell").first.click()
    lab.reload()
    lab.scroll_to_cell(0)
    lab.page.wait_for_timeout(3000)  # The views are made meanwhile, but are not yet on the page.
    for index in (7, 14):
        lab.scroll_to_cell(index)
        canvas = lab.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"] .gw-canvas')
        expect(canvas).to_be_visible()
        assert is_a_picture(on_screen(canvas))
    assert lab.errors == []


def test_a_page_fetches_the_code_once_for_all_its_boards(lab):
    lab.replace(*BOTH_WIDGETS)
    lab.run(COUNT_FETCHES)
    lab.reload()
    make_a_move_in_both(lab)
    first = lab.value("assets.screen_blobs.call_count")
    lab.replace(*BOTH_WIDGETS)
    make_a_move_in_both(lab)
    assert lab.value("assets.screen_blobs.call_count") == first > 0


@pytest.mark.parametrize("host", ["ipycanvas", "anywidget"])
def test_a_page_that_freezes_as_a_board_loads_still_gets_its_buttons(lab, host):
    lab.replace(f"%env GHOSTWIDGETS_HOST={host}")
    lab.page.evaluate(FREEZE)
    lab.replace(*BOTH_WIDGETS)
    lab.run("%env GHOSTWIDGETS_HOST=")
    lab.settle()
    assert set(lab.errors) == {"[anywidget] Failed to initialize model."}
    lab.errors.clear()
    make_a_move_in_both(lab)
    button(lab, "Undo").click()
    wait_for_step(lab, 0)
    lab.errors.clear()


def test_a_frame_that_is_dropped_is_asked_for_again(lab):
    lab.replace(BOARD)
    before = lab.pixels()
    lab.run(DROP_A_FRAME)
    lab.click("die")
    wait_for_step(lab, 1)
    assert not alike(lab.pixels(), before)
    lab.run(f"{DROP_A_FRAME}\nboard.undo(); board.theme = 'dark'")
    wait_for_step(lab, 0)
    expect(lab.page.locator(".gw-board.gw-dark")).to_be_visible()


def test_a_board_says_when_python_is_slow_to_answer(lab):
    lab.replace(BOARD, "import time\nboard.observe(lambda _: time.sleep(5), 'index')")
    lab.settle()
    lab.target("die").click()
    expect(lab.page.locator(".gw-banner")).to_contain_text("Waiting for Python")
    expect(lab.page.locator(".gw-banner")).to_be_empty()


def test_where_ipycanvas_cannot_load_the_board_names_the_switch(lab):
    lab.replace(
        "import ghostwidgets as gw, ipycanvas, traitlets\n"
        "from ghostwidgets.widgets.hosts import jupyter\n"
        "from unittest import mock\n"
        "class Missing(jupyter._CanvasManager):\n"
        "    _model_module = traitlets.Unicode('not-installed').tag(sync=True)\n"
        "with mock.patch.object(jupyter, '_CanvasManager', Missing):\n"
        "    display(gw.HouseBoard())"
    )
    expect(lab.page.get_by_text("%env GHOSTWIDGETS_HOST=anywidget")).to_be_visible()
    expect(lab.page.locator(".jp-OutputArea img")).to_be_visible()
    lab.errors.clear()


def test_after_a_restart_a_board_says_to_run_its_cell_again(lab):
    lab.replace(BOARD)
    lab.click("die")
    open_tab(lab, "Share")
    lab.restart()
    expect(lab.page.locator(".gw-banner")).to_contain_text("Run the cell again")
    expect(lab.page.locator(".gw-board")).to_have_attribute("inert", "")
    lab.run_all()
    lab.click("die")
    wait_for_step(lab, 1)
    expect(lab.page.locator(".gw-banner")).to_be_empty()
    assert lab.errors == []


@pytest.mark.parametrize("end", ["shutdown", "crash"])
def test_a_board_whose_kernel_has_ended_says_so(lab, end):
    lab.replace(BOARD)
    lab.settle()
    if end == "crash":
        lab.run("import os, threading; threading.Timer(0.3, os._exit, [1]).start()")
        lab.page.locator(".jp-Dialog .jp-mod-accept").click()
    else:
        lab.command("notebook:shutdown-kernel")
    expect(lab.page.locator(".gw-banner")).to_contain_text("Run the cell again")
    lab.start_kernel()
