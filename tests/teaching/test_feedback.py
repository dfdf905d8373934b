"""The page that goes back to each pupil."""

import re
import zipfile

import ghostwidgets as gw
from tests.teaching.classes import by_hand, fetch, marks_of, week, work_of
from tests.teaching.school import CANVAS_GRADES, WORKSHEET, marked, scoring


def pages(marks, folder):
    marks.feedback(folder)
    return {file.name: file.read_text("utf-8") for file in folder.iterdir()}


def first_copy(page):
    return page[page.index("<main") : page.index("</main>")]


def entries(page):
    """For each task, its terms and what they say."""
    sections = first_copy(page).split("<section>")[1:]
    pairs = (re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", it, re.DOTALL) for it in sections)
    return list(map(dict, pairs))


def test_a_page_has_the_answers_and_the_reasons(tmp_path):
    homework = week()
    own = work_of(homework, "Pupil 1", {2: ["5/9", "2/3"], 4: ["move J; take"], 5: [by_hand(1)]})
    marks = marks_of(own, homework=homework)
    marks.override("Pupil 1", 3, 0.5)
    (page,) = pages(marks, tmp_path / "new" / "folder").values()
    _, odds, choice, lesson, game = entries(page)
    assert odds == {
        "Your answer": "2/3",
        "What went wrong": "SECRET sum",
        "The right answer": "5/9",
        "Why": "SECRET explanation",
    }
    assert choice == {"Your answer": "You gave none.", "The right answer": "Blue"}
    assert list(lesson.values()) == [
        *("move J; take", "SECRET mistake", "move L; take", "SECRET success")
    ]
    assert "Your game" in game and first_copy(page).count('role="img"') == 4
    drawn = re.findall(r' id="(\w+)"', page)
    assert sorted(drawn) == sorted(set(re.findall(r'href="#(\w+)"', page)))
    assert "1.5 of 5" in page and "Your teacher gives you 0.5 of 1" in page


def test_a_page_is_the_same_whatever_the_others_did(tmp_path):
    plain = gw.Lesson("Plain", game=gw.TreasureHunters(seed=1), text="", goal=lambda game: False)
    homework = gw.Homework("Week 1", [fetch(), gw.Question("1 + 1?", answer=2), plain])
    own = work_of(homework, "Pupil 1", {1: ["move J; take"], 2: ["3"]})
    other = work_of(homework, "Pupil 2", {1: ["move L; take"], 2: ["777"]})
    alone = pages(marks_of(own, homework=homework), tmp_path / "alone")
    together = pages(marks_of(own, other, homework=homework), tmp_path / "together")
    assert len(together) == 2 and alone.items() < together.items()
    assert "reached the goal" not in "".join(alone.values())


def test_text_stays_text_and_every_file_stays_in_the_folder(tmp_path):
    question = gw.Question("<i>", choices=["<i>", "<u>"], answer="<u>", explanation="<i>")
    homework = gw.Homework("<i>/" + "題" * 90, [question])
    names = ["<i>", "../i", "I", "x_4712_assignsubmission_file_", "字" * 60, "???"]
    marks = marks_of(work_of(homework, "<i>", {1: ["<i>"]}), homework=homework)
    assert "<i>" not in "".join(pages(marks, tmp_path / "one").values())
    files = {f"{n}.json": scoring(1, name) for n, name in enumerate(names)}
    written = pages(marked(tmp_path, files), tmp_path / "all")
    assert len({name.casefold() for name in written}) == len(names)
    assert not any("_" in name or name.startswith(".") for name in written)


def uploaded(marks, folder):
    marks.feedback(folder / "feedback.zip")
    with zipfile.ZipFile(folder / "feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_moodle_finds_the_participant_and_the_plugin_in_each_name(tmp_path):
    files = {
        "Pupil Two_4713_assignsubmission_file/a.json": scoring(1, "x"),
        "Pupil Two_4714_assignsubmission_file_/a.json": scoring(2, "y"),
        "by mail.json": scoring(0, "Pupil One"),
    }
    found = {
        tuple(name.split("_", 4)[1:4]): re.search(r"(\d) of 2", page)[1]
        for name, page in uploaded(marked(tmp_path, files, WORKSHEET), tmp_path).items()
    }
    expected = {"4712": "0", "4713": "1", "4714": "2"}
    assert found == {(key, "assignsubmission", "file"): it for key, it in expected.items()}


def test_canvas_finds_the_user_and_the_attachment_in_each_name(tmp_path):
    files = {"twopupil_LATE_4714_98766_week_1.json": scoring(2, "x")}
    assert list(uploaded(marked(tmp_path, files, CANVAS_GRADES), tmp_path)) == [
        "twopupil_LATE_4714_98766_Week 1 feedback.html"
    ]
