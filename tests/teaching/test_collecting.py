"""Marking a folder or a zip as a school's platform delivers it."""

import io
import os
import shutil
import zipfile

import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.homework import collecting
from tests.teaching.classes import copy_of, go_on, hand_in, week, work_of

pytestmark = pytest.mark.usefixtures("time_passes")

WEEK = week()


def work(pupil, *answers):
    return work_of(WEEK, pupil, {3: answers or ["Blue"]})


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


@pytest.mark.parametrize("as_zip", [False, True])
def test_a_messy_delivery(tmp_path, as_zip):
    folder = tmp_path / "in"
    hand_in(folder, early := work("Pupil 1", "Red"), "a/b/work.json")
    early.pupil = "pupil  1"
    hand_in(folder, go_on(early, WEEK, {3: ["Blue"]}), "a/b/work (1).json")
    hand_in(folder, work("Pupil 2"), "renamed.json.txt")
    hand_in(folder, work("Pupil 2", "Red"), "same name.json")
    hand_in(folder, work_of(week("Week 2"), "Pupil 4", {}), "late.json")
    for hidden in ("__MACOSX/._work.json", ".ipynb_checkpoints/work.json"):
        hand_in(folder, work("Pupil 9"), hidden)
    (folder / "own.zip").write_bytes(zipped({"x\\no suffix": work("Pupil 3").to_json()}))
    (folder / "notepad").write_bytes(work("Pupil 5").to_json().decode().encode("utf-16"))
    (folder / "cut.json").write_bytes(work("Pupil 6").to_json()[:-20])
    (folder / "photo.jpg").write_bytes(bytes(range(256)))
    (folder / "broken.zip").write_bytes(b"PK")
    WEEK.hand_out(folder / "week1.ipynb")

    marks = WEEK.mark(shutil.make_archive(tmp_path / "all", "zip", folder) if as_zip else folder)

    scores = marks.to_frame().score.to_dict()
    top = "all.zip/" if as_zip else ""
    namesakes = {f"Pupil 2 ({top}renamed.json.txt)": 1, f"Pupil 2 ({top}same name.json)": 0}
    assert scores == {"pupil 1": 1, **namesakes, "Pupil 3": 1, "Pupil 5": 1}
    problems = dict(line.removeprefix("all.zip/").split(": ", 1) for line in marks.problems)
    expected = {
        "a/b/work.json": "is marked as one with",
        "same name.json": "each has a row",
        "late.json": "Pupil 4’s work on “Week 2”",
        "cut.json": "cut off",
        "photo.jpg": "not a hand-in",
        "broken.zip": "not a zip file",
        "week1.ipynb": "Hand in button",
    }
    assert problems.keys() == expected.keys()
    assert all(words in problems[name] for name, words in expected.items()), problems


def test_namesakes_with_equal_answers_have_a_row_each_however_often_they_hand_in(tmp_path):
    one, other = work("Pupil 1"), work("Pupil 1")
    hand_in(tmp_path, one, "a/work.json")
    hand_in(tmp_path, other, "b/work.json")
    hand_in(tmp_path, go_on(other, WEEK, {2: ["5/9"]}), "late/work.json")
    scores = WEEK.mark(tmp_path).to_frame().score.to_dict()
    assert scores == {"Pupil 1 (a/work.json)": 1, "Pupil 1 (late/work.json)": 2}


def test_two_hand_ins_that_went_on_from_one_are_merged(tmp_path):
    at_school = work("Pupil 1")
    at_home = copy_of(at_school)
    hand_in(tmp_path, go_on(at_school, WEEK, {1: ["move outside"]}), "a.json")
    hand_in(tmp_path, go_on(at_home, WEEK, {2: ["5/9"]}), "b.json")
    assert WEEK.mark(tmp_path).to_frame().score.to_dict() == {"Pupil 1": 3}


@pytest.mark.parametrize(
    ("folder", "second"), [("", {2: ["5/9"]}), ("own/", {2: ["5/9"], 3: ["Blue"]})]
)
def test_work_that_was_begun_apart_is_one_pupils_in_their_folder_or_if_it_is_the_rest(
    tmp_path, folder, second
):
    hand_in(tmp_path, work("Pupil 1"), f"{folder}school.json")
    hand_in(tmp_path, work_of(WEEK, "Pupil 1", second), f"{folder}home.json")
    hand_in(tmp_path, work("Pupil 2"), "other/work.json")
    assert WEEK.mark(tmp_path).to_frame().score.to_dict() == {"Pupil 1": 2, "Pupil 2": 1}


def test_a_friends_file_with_the_name_changed_is_noticed_and_equal_answers_are_not(tmp_path):
    original = hand_in(tmp_path, work("Pupil 1"))
    hand_in(tmp_path, work("Pupil 3"))
    (tmp_path / "Pupil 2.json").write_bytes(original.read_bytes().replace(b"Pupil 1", b"Pupil 2"))
    marks = WEEK.mark(tmp_path)
    (line,) = marks.problems
    assert "Pupil 2’s file holds the very work that is in Pupil 1’s" in line
    assert list(marks.to_frame().score) == [1, 1, 1]


def test_archives_are_bounded_and_the_rest_is_marked(tmp_path):
    good, nested = work("Pupil 1").to_json(), b""
    for _ in range(6):
        nested = zipped({"in.zip": nested})
    files = {
        "../../good.json": good,
        "huge.json": good + b" " * 2**24,
        "huge.zip": bytes(21 * 2**20),
        "deep.zip": nested,
        "odd.zip": zipped({"work.json": good}, zipfile.ZIP_BZIP2),
        "spoilt.zip": zipped({"work.json": good}, zipfile.ZIP_STORED).replace(b"Blue", b"Glue"),
    }
    (tmp_path / "all.zip").write_bytes(zipped(files))
    marks = WEEK.mark(tmp_path / "all.zip")
    assert marks.pupils == ["Pupil 1"] and [file.name for file in tmp_path.iterdir()] == ["all.zip"]
    causes = ["inside 3 zips", "limit of 12 MB", "at most 20 MB", "unusual way", "Bad CRC"]
    assert all(words in line for words, line in zip(causes, marks.problems, strict=True))


@pytest.mark.parametrize("limits", [(3, 500), (20_000, 0)])
def test_too_much_in_all_is_refused(tmp_path, monkeypatch, limits):
    monkeypatch.setattr(collecting, "WHOLE_LIMITS", limits)
    (tmp_path / "all.zip").write_bytes(zipped({f"{n}.json": "{}" for n in range(5)}))
    for path in (tmp_path, tmp_path / "all.zip"):
        with pytest.raises(gw.GhostError, match="one class at a time"):
            WEEK.mark(path)


def test_one_pupils_zip_of_everything_does_not_stop_the_marking(tmp_path, monkeypatch):
    monkeypatch.setattr(collecting, "ZIP_LIMITS", (120, 100))
    (tmp_path / "a.zip").write_bytes(zipped({f"{n}.py": "" for n in range(200)}))
    hand_in(tmp_path, work("Pupil 1"), "b.json")
    marks = WEEK.mark(tmp_path)
    assert marks.pupils == ["Pupil 1"] and len(marks.problems) == 102
    assert "more than 120 files" in marks.problems[-2] and "20 more files" in marks.problems[-1]


@pytest.mark.skipif(os.name != "posix", reason="It needs pipes and links.")
def test_a_pipe_and_a_circle_of_links_do_not_hang(tmp_path):
    os.mkfifo(tmp_path / "pipe.json")
    (tmp_path / "loop").symlink_to(tmp_path)
    assert WEEK.mark(tmp_path).problems == ["pipe.json: It is not an ordinary file."]


def test_an_empty_folder_gives_an_empty_sheet_and_a_missing_one_an_error(tmp_path):
    marks = WEEK.mark(tmp_path)
    assert (
        marks.to_frame().empty and "0 pupils" in repr(marks) and "0 pupils" in marks._repr_html_()
    )
    with pytest.raises(gw.GhostError, match="no folder or zip"):
        WEEK.mark(tmp_path / "typo")


def test_an_archive_that_is_no_zip_says_what_to_do(tmp_path):
    (tmp_path / "class.7z").write_bytes(b"7z")
    assert "Unpack it" in WEEK.mark(tmp_path / "class.7z").problems[0]


def test_a_hand_in_in_a_code_page_is_named_with_its_remedy(tmp_path):
    (tmp_path / "a.json").write_bytes(work("Señorä").to_json().decode().encode("cp1252"))
    marks = WEEK.mark(tmp_path)
    assert marks.pupils == [] and "encoding=" not in marks.problems[0]
    assert "a.json: Line 5 is not in the encoding UTF-8" in marks.problems[0]
    assert marks.problems[0].endswith("Open it in an editor, and save it as UTF-8.")


@pytest.mark.parametrize(("encoding", "problems"), [("utf-8", 0), ("cp852", 1)])
def test_a_zips_names_are_utf_8_or_are_said_not_to_be(tmp_path, encoding, problems):
    name = "Fő/".encode(encoding)
    data = zipped({"X" * len(name) + "a.json": work("Fő").to_json()}, zipfile.ZIP_STORED)
    (tmp_path / "all.zip").write_bytes(data.replace(b"X" * len(name) + b"a.", name + b"a."))
    marks = WEEK.mark(tmp_path / "all.zip")
    assert marks.pupils == ["Fő"]
    assert ["names are not UTF-8" in line for line in marks.problems] == [True] * problems


def test_only_the_start_of_a_long_text_is_searched(tmp_path, monkeypatch):
    monkeypatch.setattr(collecting, "WHOLE_LIMITS", (100, 2))
    (tmp_path / "week1.html").write_text("<p>" * 2**20)
    (problem,) = WEEK.mark(tmp_path).problems
    assert problem.endswith("It is not a hand-in. Only its first 1 MB was searched for one.")
