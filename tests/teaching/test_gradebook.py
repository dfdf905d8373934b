"""The teacher's own scores, and the table of a term."""

import csv

import openpyxl
import pytest

import ghostwidgets as gw
from tests.teaching.classes import results
from tests.teaching.school import CANVAS_GRADES, MOODLE_GRADES, WORKSHEET, marked, scores, scoring


def saved(book, folder):
    book.save(folder / "term.csv")
    with (folder / "term.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, strict=True))


def test_an_override_gives_and_takes_visibly(tmp_path):
    marks = marked(tmp_path, {"a.json": scoring(1, "A"), "b.json": scoring(0, "B")}, list("ABC"))
    marks.override("a", 1, 0)
    marks.override(None, "2 + 2?", 0.5)
    assert scores(marks) == {"A": 0.5, "B": 0.5}
    assert results(marks, "A") == ["right, given 0", "wrong, given 0.5"]
    assert "✓ ✎0" in repr(marks) and "✗ ✎0.5" in marks._repr_html_()
    marks.override("C", 1, True)
    marks.override("A", 1, None)
    assert scores(marks) == {"A": 1.5, "B": 0.5, "C": 1.5}
    assert gw.gradebook([marks]).to_frame()["total"].tolist() == [1.5, 0.5, 1.5]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("Pupil Onr", 1, 1), "Pupil One"),
        (("Pupil Two", 1, 1), r"could be 'Pupil Two \(4713\)' or"),
        (("Pupil One", 3, 1), "task"),
        *((("Pupil One", 1, bad), "from 0 to 1") for bad in (2, -1, "1", float("nan"))),
    ],
)
def test_a_bad_override_changes_nothing(tmp_path, arguments, words):
    marks = marked(tmp_path, {"a.json": scoring(0, "Pupil One")}, WORKSHEET)
    with pytest.raises(gw.GhostError, match=words):
        marks.override(*arguments)
    assert scores(marks) == {"Pupil One": 0}


def test_canvas_gets_its_own_file_back_with_the_new_columns(tmp_path):
    first = marked(tmp_path, {"twopupil_4714_900_a.json": scoring(2, "x")}, CANVAS_GRADES)
    files = {"twopupil_4714_901_a.json": scoring(1, "y", "Week 2")}
    files["onepupil_4712_902_a.json"] = scoring(0, "z", "Week 2")
    book = gw.gradebook([first, marked(tmp_path, files, title="Week 2")])
    rows = saved(book, tmp_path)
    own = CANVAS_GRADES.replace("    Points", "Points").splitlines()
    assert [row[:-3] for row in rows] == list(csv.reader(own))
    assert [" ".join(row[-3:]) for row in rows] == [
        *("Week 1 Week 2 total", "  ", "2 2 4"),
        *(" 0 0", "  0", "2 1 3", "  0", "  "),
    ]
    assert (tmp_path / "term.csv").read_bytes().startswith("\ufeffStudent,ID,".encode())
    assert book.to_frame()["SIS User ID"].tolist() == ["007", "008", "0010", "009"]


def test_moodles_weeks_are_joined_by_email_into_the_last_list(tmp_path):
    files = {"Pupil Two_4713_assignsubmission_file/a.json": scoring(2, "x")}
    weeks = [marked(tmp_path, files, WORKSHEET), marked(tmp_path, {}, MOODLE_GRADES, "Week 2")]
    rows = saved(book := gw.gradebook(weeks), tmp_path)
    assert [row[:-3] for row in rows] == list(csv.reader(MOODLE_GRADES.splitlines()))
    assert [row[-3] for row in rows] == ["Week 1", "", "", "2", ""]
    book.save(tmp_path / "term.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "term.xlsx").active
    assert [cell.value for cell in sheet[4]][2::4] == ["008", 2]


def test_a_score_with_no_sure_row_is_left_out_aloud(tmp_path):
    marks = marked(tmp_path, {"a.json": scoring(2, "Pupil Two")}, WORKSHEET)
    book = gw.gradebook([marks])
    assert book.to_frame()["total"].sum() == 0 and "scored 2" in book.problems[0]
    with pytest.warns(UserWarning, match="scored 2"):
        book.save(tmp_path / "term.csv")


def test_a_pupil_who_is_only_on_the_later_list_keeps_the_first_week(tmp_path):
    first = marked(tmp_path, {"a.json": scoring(2, "B")}, ["A"])
    book = gw.gradebook([first, marked(tmp_path, {}, ["A", "B"], "Week 2")])
    assert saved(book, tmp_path)[1:] == [["A", "", "", "0"], ["B", "2", "", "2"]]


def test_without_a_roster_the_names_are_joined(tmp_path):
    first = marked(tmp_path, {"a.json": scoring(2, "Pupil B")})
    files = {"a.json": scoring(1, "pupil b", "Week 2"), "b.json": scoring(1, "Pupil A", "Week 2")}
    assert saved(gw.gradebook([first, marked(tmp_path, files, title="Week 2")]), tmp_path) == [
        ["pupil", "Week 1", "Week 2", "total"],
        ["Pupil A", "", "1", "1"],
        ["Pupil B", "2", "1", "3"],
    ]


def test_text_stays_text(tmp_path):
    book = gw.gradebook([marked(tmp_path, {}, 'Name,Note\n<b>,"-1+A1"\nx;=1,@A1\n', "=1+1")])
    assert saved(book, tmp_path) == [
        ["Name", "Note", "'=1+1", "total"],
        ["<b>", "'-1+A1", "", "0"],
        ["x;=1", "'@A1", "", "0"],
    ]
    assert '"x;=1"' in (tmp_path / "term.csv").read_text("utf-8")
    assert "<b>" not in book._repr_html_() and "'=1+1" in book.to_frame()


def test_no_column_is_written_over(tmp_path):
    marks = marked(tmp_path, {"a.json": scoring(1, "A")}, "Name,Week 1,Note\nA,,x\n")
    assert saved(gw.gradebook([marks]), tmp_path)[1] == ["A", "1", "x", "1"]
    for bad, words in [
        ([marks, marks], "Two columns"),
        ([marked(tmp_path, {}, "Name,Week 1\nA,5\n")], "written over"),
        ([], "takes a list"),
        (["Week 1"], "takes a list"),
    ]:
        with pytest.raises(gw.GhostError, match=words):
            gw.gradebook(bad)
