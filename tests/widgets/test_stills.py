"""What a widget leaves in a saved notebook. tests/browser/test_traps.py opens and exports one."""

import html

import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.homework import hand_out
from ghostwidgets.teaching.homework.homework import tasks_of
from ghostwidgets.widgets.homework_widget import QuestionWidget
from ghostwidgets.widgets.hosts import still, widget
from ghostwidgets.widgets.lesson_board import LessonBoard
from tests.play.page import Page


@pytest.fixture
def saved(monkeypatch):
    """Gives the HTML, the plain text and the PNG that displaying a widget leaves."""
    bundles = []
    for module in (still, widget):
        monkeypatch.setattr(module, "display", lambda bundle, **_: bundles.append(bundle))

    def outputs(shown):
        bundles.clear()
        shown._ipython_display_()
        kinds = ("text/html", "text/plain", "image/png")
        markup, *rest = ("".join(bundle.get(kind, "") for bundle in bundles) for kind in kinds)
        return markup.replace(shown._host.name, ""), *rest

    return outputs


def test_a_lesson_keeps_its_words_and_nothing_of_the_attempt(saved):
    board = gw.lesson("doors-are-free")
    lesson, before = board.lesson, saved(board)
    markup, plain, picture = before
    for words in (lesson.title, lesson.task, lesson.text[:15]):
        assert html.escape(words) in markup and words in plain
    assert picture and "<" not in plain
    Page(board).send("lesson", "hint")
    board.game.step("greedy")
    assert saved(board) == before


def test_a_menu_keeps_its_list_and_a_picture(saved):
    markup, _, picture = saved(LessonBoard(gw.lessons(), None))
    assert picture and all(html.escape(lesson.title) in markup for lesson in gw.lessons())


def question(answer, rival):
    seats = [{"hand": ["Yeti"]}, {"hand": [rival], "face_down": ["Hydra"]}]
    return gw.Question(
        "Is <b>this</b> wise?",
        choices=["<i>yes</i>", "no"],
        answer=answer,
        game=gw.Monsters.from_position({"seats": seats}, seed=1),
        explanation=f"It is {answer}.",
        hints=[f"Try {answer}."],
    )


def test_a_question_keeps_its_choices_but_no_answer_or_hidden_card(saved):
    shown = QuestionWidget(question("no", "Sphinx"))
    Page(shown._host.screen).send("lesson", "answer", text="no")
    markup, _, picture = outputs = saved(shown)
    assert "Is &lt;b&gt;this&lt;/b&gt; wise?" in markup and "&lt;i&gt;yes" in markup and picture
    assert saved(QuestionWidget(question("<i>yes</i>", "Kappa"))) == outputs


def test_a_homework_keeps_its_list_and_nothing_of_a_pupil(saved, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    homework = gw.Homework("Week 1", [question("no", "Sphinx")])
    shown = gw.Homework.open(hand_out.packed(homework.title, tasks_of(homework)))
    markup, _, picture = before = saved(shown)
    assert "Week 1" in markup and "wise?" in markup and picture
    page = Page(shown._host.screen)
    assert "error" not in page.ask("hand-in", "name", name="Pupil 1", rename=False, visit="")
    page.send("lesson", "open", number=0)
    page.send("lesson", "answer", text="no")
    assert saved(shown) == before
