"""Both widgets in Notebook 7 and in Voila. The other tests here run in JupyterLab."""

import pytest

from tests.browser.probes import BOTH_WIDGETS, STILLS, alike, make_a_move_in_both

pytestmark = pytest.mark.xdist_group("front ends")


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
