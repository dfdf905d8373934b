"""A teacher in JupyterLab, and pupils in Chromium, with touch at 390 px, and in WebKit."""

from contextlib import closing

import pytest
from axe_playwright_python.sync_playwright import Axe

import ghostwidgets as gw
from tests.browser.clipping import clipped_text
from tests.browser.page import BoardPage
from tests.browser.playing import SHORT_DEAL, SHORT_HUNT, button, expect
from tests.browser.programs import free_port, until
from tests.browser.webdriver import webkit
from tests.classroom.phones import clicks_for, code_of, greedy_move, short_deal

pytestmark = pytest.mark.xdist_group("classroom")

MARKUP = "<img src=x onerror=f()>"
# A second tap on the same place within this time is taken for a slip.
DOUBLE_TAP_MS = 450


class TouchPhone(BoardPage):
    def __init__(self, browser, **options):
        super().__init__(browser, size=(390, 700), has_touch=True, is_mobile=True, **options)

    def join(self, url, name):
        self.page.goto(url)
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name="Join").tap()
        expect(self.page.locator("#pupil")).to_have_text(name)

    def sees(self, words):
        expect(self.page.locator("main")).to_contain_text(words, use_inner_text=True)

    def make(self, targets):
        for name in targets:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
            self.page.locator(f'[data-target="{name}"][data-ready]').tap()
            self.settle()


class WebKitPhone:
    def __init__(self, browser):
        self.browser = browser

    def join(self, url, name):
        """By typing the address and the code."""
        self.browser.goto(url.partition("?")[0])
        self.browser.type("#code", code_of(url).lower())
        self.browser.type("#name", name)
        self.browser.click("[type=submit]")
        self.sees(name)

    def sees(self, words):
        self.browser.wait_for("(words) => document.body.innerText.includes(words)", words)

    def make(self, targets):
        for name in targets:
            self.browser.evaluate("(ms) => new Promise((go) => setTimeout(go, ms))", DOUBLE_TAP_MS)
            self.browser.click(f'.gw-stage:not([data-waiting]) [data-target="{name}"][data-ready]')


@pytest.fixture
def phone(browser):
    with closing(TouchPhone(browser)) as opened:
        yield opened
        assert opened.errors == []


def assert_accessible(page, context=None):
    found = Axe().run(page, context=context).response["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
    assert clipped_text(page.locator(context or "body").first) == []


def test_a_class_plays_a_vote_and_a_table_to_the_end(open_notebook, phone):
    lab = open_notebook("import ghostwidgets as gw\nroom = gw.Classroom(port=0)\nroom")
    projector, url = lab.page.locator(".gw-board"), lab.value("room.url")
    with webkit(size=(500, 950)) as other:
        pupils = [phone, WebKitPhone(other)]
        for pupil, name in zip(pupils, (MARKUP, "Pupil 2"), strict=True):
            pupil.join(url, name)
        button(lab, MARKUP).click()
        assert_accessible(lab.page, ".gw-board")

        twin = eval(SHORT_HUNT)
        lab.run(f"room.vote({SHORT_HUNT})")
        while not twin.outcome:
            if twin.to_play is None:
                twin.step()
                continue
            lab.wait_for(f"len(room.games[0].played) == {len(twin.played)}")
            for pupil in pupils:
                pupil.sees("Vote now")
                pupil.make(clicks_for(twin, move := greedy_move(twin)))
                pupil.sees(f"Your vote: {move}")
            expect(projector).to_contain_text("2 of 2 have voted")
            button(lab, "Close the vote").click()
            expect(projector).to_contain_text("100% (2)")
            if len(twin.played) < 3:
                assert_accessible(lab.page, ".gw-board")
                assert_accessible(phone.page)
            button(lab, "Play the winner").click()
            twin.play(move)
        for pupil in pupils:
            pupil.sees("Look at the board")

        twin = eval(SHORT_DEAL)
        lab.run(f"room.tables({SHORT_DEAL})")
        phone.sees("Your turn! You play red.")
        assert_accessible(phone.page)
        assert_accessible(lab.page, ".gw-board")
        while not twin.outcome:
            pupils[twin.to_play].make(clicks_for(twin, move := greedy_move(twin)))
            twin.play(move)
            lab.wait_for(f"room.games[1].played == {list(map(str, twin.played))}")
        for pupil in pupils:
            pupil.sees("Look at the board")
    expect(projector).to_contain_text("1 of 1 finished")

    lab.run('room.ask(gw.Question("Who won?", choices=["Red", "Blue"], answer="Blue"))')
    phone.page.get_by_role("button", name="Blue", exact=True).tap()
    expect(projector).to_contain_text("1 of 2 has answered")
    button(lab, "Close and show the bars").click()
    button(lab, "Show the right answer").click()
    phone.sees("Blue is right")
    assert_accessible(lab.page, ".gw-board")
    lab.run('room.assign(gw.Homework("Week 1", ["doors-are-free"]))')
    expect(projector).to_contain_text("0 of 2 done")
    assert_accessible(lab.page, ".gw-board")
    assert projector.locator("img").count() == phone.page.locator("#seat img").count() == 0
    assert all(address.startswith(url.partition("?")[0]) for address in phone.requests)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
    assert lab.errors == []


def test_a_phone_keeps_its_seat_through_a_reload_a_restart_and_a_second_tab(phone, tmp_path):
    settings = {"save": tmp_path / "room.json", "port": free_port()}
    with gw.Classroom(**settings) as room:
        phone.join(room.url, "Pupil 1")
        room.vote(game := short_deal())
        phone.make(clicks_for(game, "lay Yeti"))
        phone.page.reload()
        phone.sees("Your vote: 7 Yeti")
    phone.sees("The lesson has ended")
    with gw.Classroom(**settings) as room:
        phone.make(clicks_for(game, "lay Selkie"))
        phone.sees("Your vote: 5 Selkie")

        tab = phone.context.new_page()
        tab.goto(room.url)
        tab.get_by_role("button", name="Go on as Pupil 1").tap()
        expect(tab.locator("main")).to_contain_text("Your vote: 5 Selkie")
        phone.sees("Open somewhere else")
        assert room.pupils == ["Pupil 1"]


def test_a_refused_vote_is_in_sight_on_a_phone(phone):
    with gw.Classroom(port=0) as room:
        phone.join(room.url, "Pupil 1")
        game = gw.TreasureHunters(seed=7)
        game.play("roll 6")
        room.vote(game)
        phone.sees("Vote now")
        phone.target("place:A").tap()
        expect(phone.page.locator(".gw-notice")).to_contain_text("A is 10 steps away")
        for part in (".gw-stage", ".gw-ballot", ".gw-prompt", ".gw-notice"):
            expect(phone.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_wrong_code_a_question_and_a_homework_on_a_dark_phone(browser):
    question = gw.Question("Two dice?", answer="5/9")
    with gw.Classroom(port=0) as room, closing(TouchPhone(browser, color_scheme="dark")) as phone:
        page = phone.page
        page.goto(f"{room.url[:-6]}AAAAAA")
        phone.sees("not this room’s code")
        assert_accessible(page)
        page.get_by_label("Room code").fill(code_of(room.url))
        page.get_by_label("Your name").fill("Pupil 1")
        page.keyboard.press("Enter")
        phone.sees("You are in!")

        room.ask(question)
        for typed, shown in (("many", "many"), ("56%", "Sent: 56%")):
            page.get_by_label("Your answer").fill(typed)
            page.get_by_role("button", name="Send").tap()
            phone.sees(shown)
            assert_accessible(page)

        room.assign(gw.Homework("Week 1", [question]))
        page.get_by_role("button", name="Two dice?").tap()
        page.locator("#screen input").fill("5/9")
        page.keyboard.press("Enter")
        until(lambda: room.marks().to_frame()["score"].sum() == 1, "it is marked")
        assert phone.errors == []


def test_a_teacher_restarts_goes_on_seats_a_new_device_and_takes_a_second_class(
    open_notebook, phone, browser
):
    cells = (
        "import ghostwidgets as gw\nroom = gw.Classroom(port=0)\nroom",
        "room.tables(gw.Monsters())",
    )
    lab = open_notebook(*cells)
    projector, url = lab.page.locator(".gw-board"), lab.value("room.url")
    phone.page.goto(url)
    phone.page.get_by_label("Your name").fill("x" * 31)
    phone.page.keyboard.press("Enter")
    phone.sees("31 letters, and the limit is 24")
    phone.join(url, "Pupil 1")
    phone.sees("You play red")
    lab.run("room.games[0].play(room.games[0].legal_moves()[0])")

    lab.restart()
    lab.run_all()
    expect(projector).to_contain_text("A room was never closed")
    assert_accessible(lab.page, ".gw-board")
    button(lab, "Go on with that class").click()
    expect(projector).to_contain_text("Pupil 1")
    expect(phone.page.locator(".gw-banner")).to_be_empty()
    assert lab.value("(room.url, len(room.games))") == (url, 1)

    with closing(TouchPhone(browser)) as new:
        new.page.goto(url)
        new.page.get_by_label("Your name").fill("Pupil 1")
        new.page.keyboard.press("Enter")
        new.sees("Your teacher will give you a seat")
        button(lab, "It is Pupil 1’s new device").click()
        new.sees("You play red")
        button(lab, "Start afresh").click()
        lab.page.wait_for_timeout(DOUBLE_TAP_MS)
        button(lab, "Really start afresh?").click()
        lab.wait_for("len(room.games) == 2")

        lab.run_all()
        button(lab, "New class").click()
        expect(projector).to_contain_text("Nobody yet")
        new.sees("To join the next one")
        expect(new.page.get_by_label("Your name")).to_have_value("")
    assert lab.errors == []
