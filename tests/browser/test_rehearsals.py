"""The two notebooks that are plans, given from their own notes on a projector of 1280×720."""

import re
from contextlib import closing

import pytest

from tests.browser.page import BoardPage
from tests.browser.playing import DOUBLE_PRESS_MS, button, expect
from tests.browser.server import CHECKOUT
from tests.browser.test_classroom import assert_accessible
from tests.browser.test_fit import OUT_OF_SIGHT, PROJECTOR
from tests.classroom.phones import Phone

pytestmark = pytest.mark.xdist_group("rehearsals")

NOTEBOOKS = CHECKOUT / "notebooks"


class Rehearsal:
    """A teacher at the desk, the class's view in a second window, and seven simulated pupils."""

    def __init__(self, desk, browser):
        self.desk, self.board = desk, desk.page.locator(".gw-board")
        url = self.board.locator(".gw-join-address").get_attribute("href")
        self.pupils = [Phone(url, f"Pupil {number}") for number in range(1, 8)]
        expect(self.board.locator(".gw-notes details")).not_to_have_attribute("open", "")
        self.view = BoardPage(browser, size=PROJECTOR)
        self.view.page.goto(self.board.get_by_text("Open the class’s view").get_attribute("href"))
        expect(self.board.locator(".gw-notes details")).to_have_attribute("open", "")

    def close(self):
        for each in (*self.pupils, self.view):
            each.close()

    def notes(self):
        return self.board.locator(".gw-notes details > div").first.inner_text()

    def pupils_act(self):
        """They give three different answers, or vote for up to three moves."""
        for number, pupil in enumerate(self.pupils):
            if "classroom/answer" in pupil.sync().panels:
                pupil.say(("2/3", "5/9", "1/3")[number % 3])
            elif "classroom/ballot" in pupil.panels:
                pupil.until(lambda page: page["classroom/ballot"]["phase"] == "open")
                ready = [name for name, target in pupil.targets.items() if target.get("ready")]
                choices = [
                    name for name in ready if name in ("place:F", "place:G", "place:I")
                ] or ready
                pupil.click(choices[number % 3 % len(choices)])
                if pupil.targets.get("lay", {}).get("ready"):
                    pupil.click("lay")

    def follow_the_notes(self):
        """Presses each button that they name, in their order."""
        for name in re.findall("“(.*?)”", self.notes()):
            if name.startswith("Close"):
                self.pupils_act()
            self.desk.page.wait_for_timeout(DOUBLE_PRESS_MS)
            button(self.desk, name).click()
            if name == "Hints":
                for chance in re.findall(r"\d+", re.search(r"I wins (.*?)\.", self.notes())[1]):
                    if chance != "100":
                        expect(self.view.page.locator(".gw-poll")).to_contain_text(
                            f"wins {chance}%"
                        )
            if name != "Play the winner":
                self.look()
        self.look()

    def look(self):
        """All that the class needs is in sight, and nothing that it must not see is there."""
        self.desk.page.wait_for_timeout(DOUBLE_PRESS_MS)
        parts = (
            ".gw-stage",
            ".gw-poll-bars > li:last-child",
            ".gw-slide",
            ".gw-join-code",
            ".gw-plan",
        )
        for page in (self.view.page, self.desk.page):
            board = page.locator(".gw-board")
            there = [part for part in parts if board.locator(part).is_visible()]
            assert board.evaluate(OUT_OF_SIGHT, there) == []
        assert self.notes()[:40] not in self.view.page.content()
        assert self.view.page.locator(".gw-button:visible").count() == 1  # Full screen.

    def next(self, place):
        """By the clicker."""
        self.desk.page.keyboard.press("PageDown")
        expect(
            self.board.get_by_label("Step", exact=True).and_(self.board.locator("select"))
        ).to_have_value(str(place))


def test_the_lesson(open_notebook, browser):
    lab = open_notebook(NOTEBOOKS / "16-classroom-lesson.ipynb", size=PROJECTOR)
    assert "Fraction(5, 9)" not in lab.page.locator(".jp-Notebook").inner_text()
    with closing(Rehearsal(lab, browser)) as lesson:
        for place in range(lab.value("len(plan)")):
            if place:
                lesson.next(place)
            if place == 3:
                expect(lesson.board).to_contain_text("Answer: 5/9")
                assert "5/9" not in lesson.view.page.content()
                assert_accessible(lab.page, ".gw-board")
                assert_accessible(lesson.view.page)
            lesson.follow_the_notes()
        assert "Pupil" not in lesson.view.page.locator(".gw-progress").inner_text()

        lesson.board.locator(".gw-plan select").select_option("3")
        expect(lesson.view.page.locator(".gw-question")).to_contain_text("The answer is 5/9")
        lab.run_all()
        expect(lesson.board.locator(".gw-plan select")).to_have_value("3")
        assert lab.value("len(room.to_frame('answers'))") == 14

        button(lab, "Full screen").click()
        expect(lesson.board.locator(".gw-notes")).to_be_hidden()
        lesson.next(4)
        lab.page.keyboard.press("PageUp")
        expect(lesson.board.locator(".gw-plan select")).to_have_value("3")
        assert lab.errors == lesson.view.errors == []


def test_the_demo(open_notebook, browser):
    app = open_notebook(NOTEBOOKS / "04-projector-demo.ipynb", front_end="voila", size=PROJECTOR)
    with closing(Rehearsal(app, browser)) as talk:
        talk.follow_the_notes()
        talk.next(1)
        expect(app.target("place:J")).to_have_attribute("data-ready", "")
        app.click("place:A")
        expect(talk.board.get_by_text(re.compile("steps away"))).to_have_count(1)
        assert talk.board.evaluate(OUT_OF_SIGHT, [".gw-stage", ".gw-status .gw-notice"]) == []
        for target in ("place:J", "take", "place:L", "take"):
            app.page.wait_for_timeout(DOUBLE_PRESS_MS)
            app.page.locator(f'[data-target="{target}"][data-ready]').click()
        expect(talk.board.locator(".gw-prompt")).to_contain_text("Green moves up to 2")
        talk.follow_the_notes()
        for place in range(2, talk.board.locator(".gw-plan option").count()):
            talk.next(place)
            talk.follow_the_notes()
        assert place == 5 and talk.view.errors == []
