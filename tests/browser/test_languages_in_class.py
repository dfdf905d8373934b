"""A lesson in the pseudo-language: no English and nothing cut, on a phone or on the projector."""

from contextlib import closing

import pytest

import ghostwidgets as gw
from tests.browser.english import NOTE_DRAWN_TEXT, faults_on
from tests.browser.page import BoardPage
from tests.browser.playing import DOUBLE_PRESS_MS, SHORT_DEAL, SHORT_HUNT, button, expect
from tests.browser.test_classroom import TouchPhone
from tests.browser.test_fit import (
    ENDED_HUNT,
    ENDED_SIX,
    OUT_OF_SIGHT,
    PROJECTOR,
    ROLLED,
)
from tests.classroom.phones import Phone, clicks_for, greedy_move, short_deal
from tests.languages.pseudo import accented, pseudo_file

pytestmark = pytest.mark.xdist_group("languages in class")

NAMES = ("Pupil", "Maximiliana", "Featherstonehaugh", "github.com/Testspieler09/ggs")
# The desk's advice on networks says that it is English.
_MEANT_IN_ENGLISH = """(root) => [...root.querySelectorAll('.gw-join [lang="en"]')]
    .flatMap((it) => it.innerText.split("\\n")).filter(Boolean)"""


@pytest.fixture(scope="module")
def language(tmp_path_factory):
    return f"language={str(pseudo_file(tmp_path_factory.mktemp('language')))!r}"


@pytest.fixture(scope="module")
def lab(open_for_module):
    opened = open_for_module("import ghostwidgets as gw", size=PROJECTOR)
    yield opened
    assert opened.errors == []


def press(page, name):
    page.page.wait_for_timeout(DOUBLE_PRESS_MS)
    button(page, accented(name)).click()


def faults(root, *names):
    return faults_on(root, *NAMES, *names, *root.evaluate(_MEANT_IN_ENGLISH))


def board_of(page):
    return page.page.locator(".gw-board").first


class Lesson:
    """The teacher's desk, the class's view, a pupil's phone, and a second pupil without a page."""

    def __init__(self, lab, view, phone):
        self.lab, self.view, self.phone = lab, view, phone
        url = lab.value("room.url")
        for page in (view, phone):
            page.context.add_init_script(NOTE_DRAWN_TEXT)
        view.page.goto(lab.value("room.projector_url"))
        phone.page.goto(url)
        phone.page.get_by_label(accented("Your name")).fill("Pupil 1")
        phone.page.get_by_role("button", name=accented("Join")).tap()
        phone.sees(accented("You are in!"))
        self.other = Phone(url, "Pupil 2")

    def check(self, on_projector, on_phone):
        """Waits for these words first."""
        self.phone.sees(accented(on_phone))
        code = board_of(self.view).locator(".gw-join-code").text_content().split()
        for page in (self.lab, self.view):
            board = board_of(page)
            expect(board).to_contain_text(accented(on_projector), use_inner_text=True)
            assert faults(board, *code) == []
        assert faults(self.phone.page.locator("body")) == []


@pytest.fixture
def lesson(browser, lab, language):
    lab.replace(f"room = gw.Classroom(port=0, save=False, {language})\nroom")
    with closing(BoardPage(browser, size=PROJECTOR)) as view, closing(TouchPhone(browser)) as phone:
        begun = Lesson(lab, view, phone)
        with closing(begun.other):
            yield begun
        assert view.errors == phone.errors == []
    lab.run("room.close()")


def test_a_whole_vote(lesson):
    lab, phone, twin = lesson.lab, lesson.phone, eval(SHORT_HUNT, {"gw": gw})
    button(lab, "Pupil 2").click()
    lesson.check("2 pupils", "You are in!")
    lab.run(f"room.vote({SHORT_HUNT})")
    lesson.check("0 of 2 have voted", "Vote now")
    is_first = True
    while not twin.outcome:
        if twin.to_play is None:
            twin.step()
            continue
        lab.wait_for(f"len(room.games[0].played) == {len(twin.played)}")
        phone.sees(accented("Vote now"))
        phone.make(clicks_for(twin, move := greedy_move(twin)))
        if is_first:
            lesson.check("1 of 2 has voted", "Your vote")
            lesson.other.move(twin, next(it for it in twin.legal_moves() if it != move))
            press(lab, "Close the vote")
            lesson.check("It is a tie", "Your vote was")
            press(lab, "Vote again")
            phone.sees(accented("Vote again"))
            phone.make(clicks_for(twin, move))
        expect(board_of(lab)).to_contain_text(accented("1 of 2 has voted"))
        press(lab, "Close the vote")
        press(lab, "Hints")
        lesson.check("too close to tell", "Most votes")
        assert board_of(lab).evaluate(OUT_OF_SIGHT, [".gw-stage", ".gw-vote > .gw-row"]) == []
        press(lab, "Play the winner")
        twin.play(move)
        is_first = False
    lesson.check("The game is over", "Look at the board")


def test_a_whole_table(lesson):
    lab, phone, twin = lesson.lab, lesson.phone, short_deal()
    lab.run(f"room.tables({SHORT_DEAL})")
    lesson.check("Table 1", "Your turn!")
    press(lab, "Pause all")
    button(lab, "Pupil 1").click()
    lesson.check("paused", "Look up at your teacher")
    press(lab, "Let a bot play")
    lesson.check("bot plays", "A bot plays for you")
    press(phone, "I am back")
    press(lab, "Go on")
    press(lab, "Show table 1")
    while not twin.outcome:
        move = greedy_move(twin)
        if twin.to_play == 0:
            lesson.check("Table 1", "Your turn!")
            phone.make(clicks_for(twin, move))
        else:
            lesson.other.move(twin, move)
        twin.play(move)
        lab.wait_for(f"len(room.games[0].played) == {len(twin.played)}")
    phone.page.get_by_role("tab", name=accented("Rules")).tap()
    lesson.check("won", "Look at the board")
    press(lab, "All tables")
    lesson.check("1 of 1 finished", "Look at the board")


def test_a_question_and_homework(lesson):
    lab, phone = lesson.lab, lesson.phone
    lab.run("room.ask(gw.Question('2 + 2?', answer=4))")
    lesson.check("0 of 2 have answered", "Answer now")
    phone.page.get_by_label(accented("Your answer")).fill("5")
    press(phone, "Send")
    lesson.check("1 of 2 has answered", "Sent: 5")
    press(lab, "Close and show the bars")
    lesson.check("1 of 2 has answered", "Time is up")
    press(lab, "Show the right answer")
    lesson.check("The answer is 4", "You said 5.")
    lab.run("room.assign(gw.Homework('1', [gw.Question('2 + 3?', answer=5)]))")
    lesson.check("0 of 2 done", "2 + 3?")


PRESENTED = [".gw-stage", ".gw-prompt", ".gw-transport", ".gw-mode", ".gw-side"]


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        (f"{ROLLED}\ngw.HouseBoard(game, ", ".gw-best > button"),
        ("gw.CardTable(gw.Monsters(seed=1), seat=0, ", ".gw-best > button"),
        (f"{ENDED_HUNT}\ngw.HouseBoard(game, ", ".gw-moment"),
        (f"{ENDED_SIX}\ngw.CardTable(game, seat='all', ", ".gw-moment"),
    ],
    ids=["hunt", "cards", "hunt's review", "cards' review"],
)
def test_a_presentation_with_hints(lab, language, cell, shown):
    lab.replace(f"{cell}mode='present', hints=True, {language})")
    board = board_of(lab)
    expect(board.locator(shown).first).to_be_visible()
    lab.settle()
    assert faults(board) == []
    assert board.evaluate(OUT_OF_SIGHT, PRESENTED) == []
    board.locator(shown).first.click()
    lab.settle()
    assert faults(board) == []
    assert board.evaluate(OUT_OF_SIGHT, PRESENTED) == []


@pytest.mark.parametrize("widget", ["HouseBoard(", "CardTable(bots={}, "])
def test_every_tab_of_a_game_on_a_narrow_board(lab, language, widget):
    lab.replace(f"gw.{widget}mode='play', width=390, {language})")
    board = board_of(lab)
    lab.settle()
    expect(board.get_by_role("tab")).to_have_count(3)
    for tab in board.get_by_role("tab").all():
        tab.click()
        expect(tab).to_have_attribute("aria-selected", "true")
        assert faults(board) == []
