"""Plays a widget as a person would, with a twin of its game to say what to do."""

from playwright.sync_api import expect

from ghostwidgets.core.access import rules_of
from tests.browser.programs import PATIENCE_MS

expect.set_options(timeout=PATIENCE_MS)

DOUBLE_PRESS_MS = 450
"""After this long, a press in the same place is no longer the second half of a double one."""

# Games that are a few turns from their end.
SHORT_HUNT = """gw.TreasureHunters.from_position(
    {"hunters": [{"at": "2"}, {}, {}], "jewels": {"L": None}}, players=3, seed=4)"""
SHORT_DEAL = """gw.Monsters.from_position({"seats": [
    {"hand": ["Selkie", "Selkie", "Yeti"], "face_up": ["Hydra"]},
    {"hand": ["Jackalope", "Chupacabra", "Minotaur"], "face_down": ["Griffin"]}]}, seed=4)"""


def button(notebook, name):
    return notebook.page.locator(".gw-board").first.get_by_role("button", name=name, exact=True)


def open_tab(notebook, name):
    tab = notebook.page.locator(".gw-board").first.get_by_role("tab", name=name)
    tab.click()
    expect(tab).to_have_attribute("aria-selected", "true")


def wait_for_step(notebook, index):
    """Until the panels and the picture both show this step."""
    notebook.page.wait_for_function(
        """(index) => document.querySelector(".gw-counter")?.textContent.startsWith(`${index} /`)
            && document.querySelector(".gw-stage[data-revision]:not([data-waiting])")""",
        arg=index,
    )


def waits_for_person(twin, bots):
    if twin.to_play is not None:
        return twin.to_play not in bots
    view = twin.view()
    return view.phase == "roll" and view.hunters[view.active].seat not in bots


def targets_for(twin, move):
    """The ids to click, in order."""
    view = twin.view(twin.to_play or 0)
    ids = rules_of(twin).presenter().targets_of(view, move)
    return [*reversed(ids), "lay"] if move.kind == "lay" else ids[:1]


def play(notebook, twin, bots, make_move, until=None):
    """Makes the people's moves as the greedy bot would, to the end or to step `until`."""
    while not twin.outcome and (until is None or len(twin.played) < until):
        wait_for_step(notebook, len(twin.played))
        twin.step("greedy")
        move = twin.played[-1]
        twin.undo()
        make_move(move)
        twin.redo()
        while not twin.outcome and not waits_for_person(twin, bots):
            twin.step("greedy")
    wait_for_step(notebook, len(twin.played))
