"""A handed-out notebook in JupyterLab, from the name to the marked hand-in."""

from playwright.sync_api import expect

from tests.teaching.classes import week


def press(notebook, name):
    notebook.page.locator(".gw-board").get_by_role("button", name=name).click()


def verdict(notebook):
    return expect(notebook.page.locator(".gw-lesson-verdict"))


def in_sight(notebook, *selectors):
    for selector in selectors:
        expect(notebook.page.locator(selector)).to_be_in_viewport(ratio=0.98)


def test_a_pupil_works_through_a_reload_and_a_restart_and_hands_in(open_notebook, tmp_path):
    homework = week(f"Week {tmp_path.name}")  # The server's folder outlives a test.
    homework.hand_out(tmp_path / "week.ipynb")
    notebook = open_notebook(tmp_path / "week.ipynb", size=(1366, 768))
    page = notebook.page
    page.get_by_label("Your name").fill("<b>Pupil</b> 1")
    page.keyboard.press("Enter")

    press(notebook, "Doors are free")
    notebook.settle()
    in_sight(notebook, ".gw-stage", ".gw-lesson-text", ".gw-lesson-goal", ".gw-status")
    press(notebook, "Hint")
    notebook.click("place:1")
    verdict(notebook).to_contain_text("Not quite")

    notebook.reload()
    verdict(notebook).to_contain_text("Not quite")
    press(notebook, "Try again")
    verdict(notebook).to_be_empty()
    notebook.click("place:outside")
    verdict(notebook).to_contain_text("Well done")
    press(notebook, "Next")
    page.get_by_label("Your answer").fill("0,56")
    press(notebook, "Next")  # With an answer that was never sent.
    verdict(notebook).to_contain_text("You said “0,56”")
    expect(page.locator(".gw-answer")).to_contain_text("round to at least two digits")
    press(notebook, "Hint")
    expect(page.get_by_text("How often do both miss?")).to_be_visible()

    notebook.restart()
    notebook.run_all()
    expect(page.get_by_label("Your name")).to_have_value("")
    page.get_by_label("Your name").fill("<b>pupil</b> 1")
    press(notebook, "Start")
    expect(page.locator(".gw-homework-list")).to_contain_text("2 of 5 done")
    expect(page.locator(".gw-hand-in-bar > b")).to_have_text("<b>Pupil</b> 1")
    press(notebook, "Who wins?")
    press(notebook, "Red")
    verdict(notebook).to_contain_text("Your answer is recorded")
    press(notebook, "All tasks")
    with page.expect_download() as download:
        press(notebook, "Hand in")
    download.value.save_as(tmp_path / "handins" / download.value.suggested_filename)
    expect(page.locator(".gw-hand-in")).to_contain_text("2 tasks are not finished")

    press(notebook, "Will two dice")
    press(notebook, "All tasks")
    press(notebook, "Not you?")
    page.get_by_label("Your name").fill("Pupil 2")
    page.keyboard.press("Enter")
    expect(page.locator(".gw-homework-list")).to_contain_text("0 of 5 done")
    press(notebook, "Will two dice")
    expect(page.get_by_label("Your answer")).to_have_value("")

    page.evaluate("sessionStorage.clear()")  # As in a new tab, with the kernel still running.
    notebook.reload()
    expect(page.get_by_label("Your name")).to_have_value("")
    expect(page.locator(".gw-board")).not_to_contain_text("Pupil 2")

    marks = homework.mark(tmp_path / "handins")
    row = list(marks.to_frame().loc["<b>Pupil</b> 1"])
    assert row == [2, "right", 2, 1, "right", 1, 1, "wrong", 1, 0, "", 0, 0, "", 0, 0]
    assert marks.problems == [] and notebook.errors == []
