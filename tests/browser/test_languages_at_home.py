"""Lessons, a homework and its feedback in the pseudo-language, on a phone and on a laptop."""

from contextlib import closing

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of
from ghostwidgets.teaching.tasks.task import task_of
from tests.browser.english import NOTE_DRAWN_TEXT, faults_on
from tests.browser.page import BoardPage
from tests.browser.playing import DOUBLE_PRESS_MS, expect
from tests.browser.test_classroom import assert_accessible
from tests.browser.test_page import make, press
from tests.languages.pseudo import accented, pseudo
from tests.pages.pyodide import use_npm_pyodide
from tests.teaching.answers import RIGHT, moves
from tests.teaching.classes import hand_in, work_of

pytestmark = pytest.mark.xdist_group("home")

SIZES = ({"width": 390, "height": 750}, {"width": 1280, "height": 720})
GUEST_CARDS = ("Wisp", "Banshee")


class Home(BoardPage):
    """It gathers the faults of every screen that it is told to look at."""

    def __init__(self, browser, **options):
        super().__init__(browser, **options)
        self.context.add_init_script(NOTE_DRAWN_TEXT)
        self.faults = set()

    def look(self, *names):
        for size in SIZES:
            self.page.set_viewport_size(size)
            self.page.wait_for_timeout(DOUBLE_PRESS_MS)  # For the picture of that width.
            self.faults.update(faults_on(self.page.locator("body"), *GUEST_CARDS, *names))

    def press(self, words):
        press(self.page, accented(words), exact=True)

    def open(self, number):
        self.page.wait_for_timeout(DOUBLE_PRESS_MS)
        self.page.locator(".gw-lesson-row").nth(number).click()
        self.page.locator(".gw-lesson-page").wait_for()

    def play(self, lesson, decisions):
        for target in clicks(lesson, decisions):
            make(self.page, target)
        expect(self.page.locator(".gw-lesson-verdict")).not_to_be_empty()


def clicks(lesson, decisions):
    """The targets to click, worked out on a twin of the page's game."""
    attempt, decisions = task_of(lesson).play(), iter(decisions)
    game, history = attempt.game, history_of(attempt.game)
    while not attempt.verdict().finished:
        presenter, view = history.rules.presenter(), game.view(task_of(lesson).seat)
        if game.to_play is None or game.to_play in attempt.bots:
            if game.to_play is None and presenter.roller(view) is not None:
                yield "die"
            game.step(attempt.bots.get(game.to_play))
            continue
        move = history.checked(next(decisions))
        ids = presenter.targets_of(view, move)
        yield from [*reversed(ids), "lay"] if move.kind == "lay" else ids[:1]
        game.play(move)


@pytest.fixture
def home(browser, monkeypatch):
    use_npm_pyodide(monkeypatch)
    with closing(Home(browser)) as opened:
        yield opened
        assert opened.errors == []


@pytest.mark.parametrize("game_type", [gw.TreasureHunters, gw.Monsters])
def test_every_lesson(home, game_type, tmp_path):
    course = gw.lessons(game_type, language=pseudo())
    gw.export_page(course, tmp_path / "lessons.html")
    home.page.goto((tmp_path / "lessons.html").as_uri())
    for number, lesson in enumerate(course):
        home.open(number)
        home.press("Hint")
        home.look()
        home.play(lesson, moves(RIGHT[lesson.name][0]))
        home.look()
        home.page.locator(".gw-lesson-head > button").click()
    home.look()
    assert sorted(home.faults) == []


def test_a_homework_and_its_feedback(home, tmp_path):
    (puzzle,), page = gw.puzzles(gw.TreasureHunters, 1), home.page
    question = gw.Question("1 ÷ 8 = ?", answer=0.125)
    homework = gw.Homework("№ 1", ["doors-are-free", question, puzzle], language=pseudo())
    homework.hand_out(tmp_path / "week.html")
    page.goto((tmp_path / "week.html").as_uri())
    home.press("Start")
    home.look()
    page.get_by_label(accented("Your name")).fill("Pupil 1")
    home.press("Start")
    home.open(0)
    home.play(gw.lessons()["doors-are-free"], ["move 1"])
    home.look()
    home.press("Next")
    for typed in ("?", "12,5"):
        page.get_by_label(accented("Your answer")).fill(typed)
        home.press("Answer")
        home.look()
    home.press("Next")
    home.press("Hint")
    home.look()
    home.play(puzzle, [puzzle.tempting])
    home.look()
    home.press("All tasks")
    with page.expect_download() as download:
        home.press("Hand in")
    file = download.value.suggested_filename
    download.value.save_as(tmp_path / "in" / file)
    for summary in page.locator(".gw-hand-in summary").all():
        summary.click()
    home.look("Pupil 1", file)
    home.press("Not you?")
    home.look("Pupil 1")

    homework.mark(tmp_path / "in").feedback(tmp_path / "out")
    page.goto(next((tmp_path / "out").iterdir()).as_uri())
    home.look("Pupil 1")
    assert_accessible(page)
    assert sorted(home.faults) == []


@pytest.mark.parametrize(
    ("language", "scripts", "opens_in"),
    [(None, True, "de"), ("fr", True, "fr"), (None, False, "en")],
)
def test_the_language_that_feedback_opens_in(browser, tmp_path, language, scripts, opens_in):
    homework = gw.Homework("Week 1", ["doors-are-free"], language=language)
    hand_in(tmp_path / "in", work_of(homework, "Pupil 1", {1: ["move 1"]}))
    homework.mark(tmp_path / "in").feedback(tmp_path / "out")
    with closing(BoardPage(browser, locale="de-AT", java_script_enabled=scripts)) as opened:
        page = opened.page
        page.goto(next((tmp_path / "out").iterdir()).as_uri())
        expect(page.locator("main:visible")).to_have_attribute("lang", opens_in)
        expect(page.locator("select")).to_be_visible(visible=scripts)
        if scripts:
            page.locator("select").select_option(index=3)
            last = page.locator("option").last.get_attribute("lang")
            for shown in ("html", "main:visible"):
                expect(page.locator(shown)).to_have_attribute("lang", last)
