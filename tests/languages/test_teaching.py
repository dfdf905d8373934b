"""Lessons, homework, feedback and the rulebook in other languages."""

import html
import json
import re

import ipywidgets
import nbformat
import pytest

import ghostwidgets as gw
from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.core.languages.language import own_language
from ghostwidgets.core.wording.phrases import joined, phrase
from ghostwidgets.drawing.shapes import Ellipse, Rect
from ghostwidgets.teaching import catalogue
from ghostwidgets.teaching.homework import hand_out
from ghostwidgets.teaching.homework.homework import tasks_of
from ghostwidgets.teaching.pages.exporting import content_of
from ghostwidgets.teaching.pupil.agenda import Agenda, course_agenda
from ghostwidgets.teaching.school.shared_art import SharedArt
from ghostwidgets.teaching.tasks.task import task_of
from ghostwidgets.widgets.hosts import still, widget
from scripts.translations import DATA, as_text, catalog_in
from tests.languages.pseudo import accented, english_in, pseudo, pseudo_file, pseudo_source
from tests.pages.tabs import Tab
from tests.play.page import Page
from tests.teaching.answers import RIGHT, WRONG
from tests.teaching.classes import by_hand, fetch, hand_in, text_in, work_of
from tests.teaching.pupils import TaskPage
from tests.teaching.test_feedback import entries, first_copy, pages
from tests.teaching.test_homework_files import inflated
from tests.teaching.test_lesson_widget import attempt

HEADER = 'msgid ""\nmsgstr "Language: it\\n"\n'


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    ipywidgets.Widget.close_all()


def language_with(*pairs):
    """Each pair is an English text and its translation."""
    lines = (f"msgid {json.dumps(a)}\nmsgstr {json.dumps(b)}" for a, b in pairs)
    return own_language("\n\n".join([HEADER, *lines]) + "\n")


def words_on(page):
    shown = page["lesson"]["page"]
    keys = ("place", "title", "task", "note", "hint", "message", "again", "all")
    texts = [*(shown[key] for key in keys), *(words for words, _ in shown["text"])]
    return [*texts, *(title for _, title in shown["rules"]), page["status"]["prompt"]]


def text_of(markup):
    return [html.unescape(piece) for piece in re.split("<[^>]*>", markup)]


def opened(homework, folder):
    homework.hand_out(folder / "week.ipynb")
    return gw.Homework.open(text_in(folder / "week.ipynb"))


def at_work(homework, folder, name="1"):
    page = TaskPage(opened(homework, folder)._host.screen)
    assert page.ask("hand-in", "name", name=name, rename=False) == {}
    return page


# Lessons


@pytest.mark.parametrize("name", RIGHT)
def test_a_lesson_is_played_wrong_and_right_with_no_english(name):
    page, seen = Page(gw.lesson(name, language=pseudo())), []
    lesson = page.widget.lesson
    marked = [words for words, sign in page["lesson"]["page"]["text"] if sign]
    assert marked == [accented(pointer.words) for pointer in task_of(lesson).pointers]
    for answer, result in [*((it, "failed") for it in WRONG[name]), (RIGHT[name][0], "passed")]:
        page.send("lesson", "hint")
        assert attempt(page, answer)["result"] == result
        seen += words_on(page)
        page.send("lesson", "again")
    goal = task_of(lesson).goal
    rare = [*lesson.hints, goal.failure, *(words for _, words in goal.mistakes)]
    assert english_in([*seen, *map(pseudo().say, rare)], "Wisp", "Banshee") == []
    assert lesson.name == name and lesson.title.isascii()


def test_signs_follow_the_translation_and_missing_words_leave_a_bare_ring():
    lesson = gw.lessons()["doors-are-free"]
    page = Page(gw.lesson(lesson, language=language_with((lesson.text, "Blue, poi outside."))))
    assert [it for it in page["lesson"]["page"]["text"] if it[1]] == [
        ["Blue", "■"],
        ["outside", "●"],
    ]
    shapes = page.screen.still().items
    rings, badges = (
        [it for it in shapes if isinstance(it, kind) and "#c2187a" in (it.fill, it.stroke)]
        for kind in (Rect, Ellipse)
    )
    assert (len(rings), len(badges)) == (3, 2)


def test_a_course_and_its_slice_show_their_menu_in_their_language(monkeypatch):
    shown = []
    monkeypatch.setattr(catalogue, "show_widget", lambda _, make: shown.append(make()))
    gw.lessons(gw.lessons(language=pseudo())[10:14])._ipython_display_()
    menu = Page(shown[0])["lesson"]["menu"]
    rows = [row for chapter in menu for row in chapter["lessons"]]
    assert len(rows) == 4 and english_in(words for row in rows for words in row[1:3]) == []


def test_a_teachers_words_stay_as_written_even_where_they_equal_an_entry(tmp_path):
    own = fetch("Rule", text="Hint", point_at={"Hint": "J"}, task="Goal", hints=["Try again"])
    question = gw.Question("Question", choices=["Cancel", "Why"], answer="Why", explanation="Goal")
    homework = gw.Homework("All tasks", [own, question], language=pseudo())
    page = at_work(homework, tmp_path)
    assert page["lesson"]["menu"][0]["title"] == "All tasks"
    page.open(1)
    page.send("lesson", "hint")
    shown = page["lesson"]["page"]
    assert [shown[key] for key in ("title", "task", "hint")] == ["Rule", "Goal", "Try again"]
    assert ["Hint", "●"] in shown["text"] and shown["all"] == accented("All tasks")
    page.open(2)
    assert page.answer("Cancel")["message"].startswith(accented("You said") + " “Cancel”")
    assert page["lesson"]["form"]["choices"] == ["Cancel", "Why"]


# Homework


def test_what_a_pupil_types_is_refused_in_their_language(tmp_path):
    homework = gw.Homework("1", [gw.Question("1 + 1", answer=2)], language=pseudo())
    page = at_work(homework, tmp_path)
    told = [page["hand-in"]["where"].replace(next(tmp_path.glob("*.json")).name, "")]
    for name in ("", "=1", "1" * 200):
        told.append(page.ask("hand-in", "name", name=name, rename=False)["error"])
    told += [page.ask("hand-in", "merge", file=file)["error"] for file in ("MQ==", "M")]
    page.open(1)
    for typed in ("", "?", "1,296", "1 200/300"):
        page.answer(typed)
        told.append(page["lesson"]["form"]["refusal"])
    assert all(told) and english_in([*told, page["lesson"]["form"]["advice"]]) == []


def test_a_number_that_we_show_follows_the_language_and_one_given_as_text_does_not():
    marks = """
msgctxt "the mark before decimals"\nmsgid "."\nmsgstr ","
"""
    say = own_language(HEADER + marks).say
    forms = [task_of(gw.Question("?", answer=it)).form for it in (0.5, 2**0.5, "0.5", "0,5")]
    assert [say(form.written_answer) for form in forms] == ["0,5", "1,41421", "0.5", "0,5"]
    with pytest.raises(gw.GhostError) as refusal:
        forms[0].tidied("?")
    assert "0,125 or 12,5%" in say(refusal.value.args[0])


def our_lesson():
    """Its words are phrases with places, as a puzzle's are."""
    words = phrase("Task {number} of {total}", number=1, total=phrase("All tasks"))
    return fetch(
        words,
        text=joined([words, phrase("Hint")], "\n\n"),
        point_at={phrase("Hint"): "J"},
        **dict.fromkeys(("task", "hints", "success", "failure"), words),
        mistakes={"move J": phrase("Try again")},
    )


def week(language=None):
    tasks = ["doors-are-free", gw.Question("1 / 2", answer=0.5), our_lesson(), gw.Monsters()]
    return gw.Homework("1", tasks, language=language)


def test_a_homework_done_in_two_languages_gives_equal_work_and_marks(tmp_path):
    works = []
    for name, language in (("1", None), ("2", pseudo())):
        page = at_work(week(language), tmp_path, name)
        page.open(1)
        page.play("move outside")
        page.open(2)
        page.answer("0,5")
        page.open(3)
        page.send("lesson", "hint")
        page.play("move J", "take")
        facts = json.loads(page.ask("hand-in", "download")["text"])["facts"]
        works.append([(kind, values | {"after": ""}) for _, _, kind, values in facts])
    assert works[0] == works[1] and english_in(words_on(page)) == []
    plain, other = (week(language).mark(tmp_path).to_frame() for language in (None, pseudo()))
    assert plain.equals(other) and list(plain.loc["1"]) == list(plain.loc["2"])
    assert list(plain.loc["2"])[1::3] == ["right", "right", "wrong", ""]


def test_a_notebook_carries_its_teachers_file_and_an_english_one_needs_no_new_format(tmp_path):
    homework = week(file := pseudo_file(tmp_path))
    file.unlink()
    assert (
        opened(homework, tmp_path)._host.screen.controls.viewer.language.source == pseudo_source()
    )
    instructions = html.unescape(nbformat.read("week.ipynb", 4).cells[0].source)
    assert english_in([instructions], "ghostwidgets", gw.__version__) == []
    for language in (None, "en"):
        week(language).hand_out("week.ipynb")
        contents = inflated(text_in(tmp_path / "week.ipynb"))
        assert json.loads(contents)["format_version"] == 1
        assert '"phrases"' not in contents and '"language"' not in contents


def test_a_version_keeps_its_phrases():
    homework = gw.Homework("1", [gw.Versions([our_lesson(), "stalemate"])])
    _, (column,) = hand_out.unpacked(hand_out.packed("1", tasks_of(homework)))
    assert english_in(pseudo().say(it.text) for it in column.versions) == []


def test_a_page_gives_its_verdicts_in_its_language():
    content = content_of([our_lesson()])[1]
    page, seen = Tab(content, offer=Offer(pseudo()).to_json()), []
    for moves in (["move J", "take"], ["move 1"], ["move L", "take"]):
        assert page.play(*moves)["message"]
        seen += words_on(page)
        page.send("lesson", "again")
    assert english_in(seen) == []


def test_an_agenda_keeps_its_phrases():
    agenda = Agenda.from_json(json.loads(json.dumps(course_agenda(gw.lessons()).to_json())), ())
    assert english_in(map(pseudo().say, [*agenda.places, agenda.to_list])) == []
    assert len(agenda.places) == 23 and agenda.ends == [11, 22]


# Feedback, the rulebook and stills


def feedback(homework, folder):
    own = work_of(homework, "1", {1: ["move 1"], 2: ["50"], 3: ["move J; take"], 4: [by_hand(1)]})
    hand_in(folder / "in", own)
    marks = homework.mark(folder / "in")
    marks.override("1", 2, 0.5)
    (page,) = pages(marks, folder / "out").values()
    return page


def test_feedback_has_every_language_and_opens_in_the_teachers(tmp_path):
    page = feedback(week(pseudo()), tmp_path)
    assert re.findall("<main [^>]*?( hidden)?>", page) == ["", *[" hidden"] * 4]
    assert "<select>" in page and "You made" in page
    spoken = re.findall('aria-label="([^"]*)"', first_copy(page))
    assert english_in([*text_of(first_copy(page)), *map(html.unescape, spoken)]) == []
    assert [len(terms) for terms in entries(page)] == [4, 3, 4, 1]


def test_feedback_draws_what_its_languages_share_only_once(tmp_path, monkeypatch):
    page = feedback(week(pseudo()), tmp_path)
    monkeypatch.setattr(Offer, "languages", [pseudo()])
    assert len(page) < 1.8 * len(feedback(week(pseudo()), tmp_path))


def test_sharing_art_changes_no_picture():
    path = '<path d="M 0 0 L 10 10 L 20 0 L 30 10 L 40 0 L 50 10 L 60 0" fill="none"/>'
    pictures = [
        f'<svg id="a">{path}<g x="1"><g>{path}</g><text x="1">{word}</text>{path}</g></svg>'
        for word in ("one", "&lt;g&gt;")
    ]
    art = SharedArt(pictures)
    short = list(map(art.shortened, pictures))
    runs = dict(re.findall(r'<g id="(\w+)">(.*?)</g>(?=<g id|$)', art.definitions()))
    assert [re.sub(r'<use href="#(\w+)"/>', lambda it: runs[it[1]], it) for it in short] == pictures
    assert "<path" not in "".join(short)


@pytest.mark.parametrize("game", [gw.TreasureHunters, gw.Monsters(deck=gw.Deck.example())])
def test_the_rulebook_has_no_english(game):
    book = gw.rulebook(game, language=pseudo())
    markup, ids = book._repr_html_(), [*(rule.id for rule in book.rules), "notation", "phase"]
    spoken = map(html.unescape, re.findall('(?:alt|title)="([^"]*)"', markup))
    texts = [*text_of(markup), *spoken, *(" ".join(it.split()) for it in str(book).split("\n\n"))]
    code = (*ids, "over", "move C", "lay Yeti")
    assert english_in([re.sub(r"\S*github\.com\S*", "", it) for it in texts], *code) == []


def caption_of(shown, monkeypatch):
    bundles = []
    for module in (still, widget):
        monkeypatch.setattr(module, "display", lambda bundle, **_: bundles.append(bundle))
    shown._ipython_display_()
    return bundles[1]["text/html"], bundles[2]["text/plain"]


def test_a_still_follows_the_language(tmp_path, monkeypatch):
    for shown in (gw.lesson("stalemate", language=pseudo()), opened(week(pseudo()), tmp_path)):
        markup, description = caption_of(shown, monkeypatch)
        assert english_in([*text_of(markup), description]) == []


def test_markup_in_a_translation_stays_text(tmp_path, monkeypatch):
    catalog = catalog_in(DATA / "messages.pot")
    catalog.locale = "en"
    for entry in catalog:
        if entry.id and not (entry.context or "").startswith("the mark"):
            mark = '"><u>\n[x](y)'
            entry.string = (
                tuple(it + mark for it in entry.id) if entry.pluralizable else entry.id + mark
            )
    language = own_language(as_text(catalog))
    for markup in (
        feedback(week(language), tmp_path),
        gw.rulebook(gw.Monsters, language=language)._repr_html_(),
        caption_of(gw.lesson("stalemate", language=language), monkeypatch)[0],
    ):
        assert "<u>" not in markup and "&lt;u&gt;" in markup
    week(language).hand_out("week.ipynb")
    instructions, code = (cell.source for cell in nbformat.read("week.ipynb", 4).cells)
    assert not set(instructions) & set("<[") and code.splitlines()[1].startswith("import")
