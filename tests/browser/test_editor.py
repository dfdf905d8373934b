"""Setting up a position in real JupyterLab, by mouse, keyboard and touch."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.playing import DOUBLE_PRESS_MS, button, expect, open_tab


def open_editor(lab, widget):
    lab.replace(f"import ghostwidgets as gw\nwidget = {widget}\nearlier = widget.game\nwidget")
    lab.settle()
    open_tab(lab, "Set up")
    button(lab, "Set up a position").click()
    expect(lab.page.locator(".gw-tool").first).to_be_focused()


def serious_violations(lab):
    found = Axe().run(lab.page, context=".gw-board").response
    assert found["passes"]
    return [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in found["violations"]
        if violation["impact"] in ("serious", "critical")
    ]


def test_both_games_are_set_up_and_played_from(open_notebook):
    lab = open_notebook("", has_touch=True)
    page, verdict = lab.page, lab.page.locator(".gw-verdict")

    open_editor(lab, "gw.HouseBoard(theme='light')")
    for key in ["ArrowRight"] * 5 + ["Enter"]:
        page.keyboard.press(key)
    expect(button(lab, "Haunting")).to_have_attribute("aria-pressed", "true")
    expect(lab.target("place:A")).to_be_focused()
    page.wait_for_timeout(DOUBLE_PRESS_MS)
    for key in ("Enter", "ArrowRight", "Enter", "Control+z", "t"):
        page.keyboard.press(key)
    expect(button(lab, "Haunting")).to_be_focused()
    expect(button(lab, "Redo edit")).to_be_enabled()
    button(lab, "Ghost").click()
    expect(button(lab, "Ghost")).to_have_attribute("aria-pressed", "true")
    lab.target("place:K").dblclick()
    expect(lab.target("place:K")).to_have_accessible_name("Room K, Kitchen: 2 ghosts")
    page.get_by_role("combobox", name="Next step").select_option("take")
    expect(verdict).to_contain_text("not in a room with a jewel")
    expect(button(lab, "Play from here")).to_be_disabled()
    assert serious_violations(lab) == []
    page.get_by_role("combobox", name="Next step").select_option("move")
    page.get_by_role("combobox", name="Die").select_option("2")
    button(lab, "Play from here").click()
    lab.wait_for("widget.game is not earlier")
    state = lab.value("widget.view")
    assert (state["haunted"], state["ghosts"]["K"], state["roll"]) == (["A"], 2, 2)
    expect(button(lab, "Step")).to_be_visible()

    open_editor(lab, "gw.CardTable(gw.Monsters(2, seed=1), theme='dark', width=480)")
    button(lab, "Clear").tap()
    expect(verdict).to_contain_text("Red has no hand")
    for title, pile in (("Yeti", "hand:0"), ("Hydra", "hand:1")):
        tool = page.locator(f'[data-tool="card:{title}"]')
        tool.tap()
        expect(tool).to_have_attribute("aria-pressed", "true")
        lab.target(pile).tap()
        expect(tool).to_contain_text("3 left")
    button(lab, "Code for this position").tap()
    code = page.get_by_role("textbox", name="The code")
    expect(code).to_be_visible()
    assert serious_violations(lab) == []
    lab.run(code.input_value())
    assert lab.value("[seat.hand for seat in game.state.seats]") == [("Yeti",), ("Hydra",)]
    button(lab, "Cancel").tap()
    expect(button(lab, "Set up a position")).to_be_focused()
    assert lab.value("widget.game is earlier and not earlier.played")
    assert lab.errors == []
