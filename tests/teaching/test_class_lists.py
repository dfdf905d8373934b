"""Whose a hand-in is, by the platform's download and the class list."""

import zipfile

import openpyxl
import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.school.rosters import read_roster
from tests.teaching.classes import copy_of
from tests.teaching.school import (
    CANVAS_GRADES,
    MOODLE_GRADES,
    WORKSHEET,
    download,
    marked,
    scores,
    scoring,
    sums,
)

pytestmark = pytest.mark.usefixtures("time_passes")


@pytest.mark.parametrize("roster", [None, ["One, Pupil"], WORKSHEET, MOODLE_GRADES])
@pytest.mark.parametrize(
    "file",
    [
        "Pupil One_4712_assignsubmission_file/work.json",
        "Pupil One_4712_assignsubmission_file_/in/work.json",
        "Pupil One_4712_assignsubmission_file_work.json",
        "Pupil One_4712_assignsubmission_file/Pupil Two_4713_assignsubmission_file/work.json",
        "Pupil One_4712_assignsubmission_file/twopupil_4713_98765_work.json",
        "Pupil One_4712_assignsubmission_file/Pupil Thrée/work.json",
        "onepupil_4712_98765_Pupil Two_4713_assignsubmission_file_work.json",
    ],
)
def test_the_platform_counts_before_a_nickname_and_the_pupils_own_file_names(
    tmp_path, file, roster
):
    marks = marked(tmp_path, {file: scoring(2, "xX_ghost_Xx")}, roster)
    name = "onepupil" if file.startswith("onepupil") and not roster else "Pupil One"
    assert scores(marks) == {roster[0] if isinstance(roster, list) else name: 2}
    assert marks.problems == []


def test_moodles_worksheet_tells_namesakes_apart_and_its_grade_export_cannot(tmp_path):
    files = {
        "Pupil Two_4713_assignsubmission_file/a.json": scoring(1, "Two"),
        "Pupil Two_4714_assignsubmission_file/a.json": scoring(2, "Two"),
    }
    expected = {"Pupil Two (4713)": 1, "Pupil Two (4714)": 2}
    marks = marked(tmp_path, files, WORKSHEET)
    assert scores(marks) == expected and marks.problems == []
    assert marks.missing == ["Pupil One", "Pupil Thrée"] and "Pupil Thrée" in marks._repr_html_()
    marks = marked(tmp_path, files, MOODLE_GRADES)
    assert scores(marks) == expected and len(marks.missing) == 4
    assert ["Pupil Two (0010) or Pupil Two (008)" in line for line in marks.problems] == [True] * 2
    assert marked(tmp_path, files).problems == []


def test_a_moodle_number_counts_only_with_its_name(tmp_path):
    """Another week's worksheet has other numbers, and a team's folder has the group's."""
    files = {
        "Pupil One_5001_assignsubmission_file/a.json": scoring(1, "One"),
        "Red team_4715_assignsubmission_file/a.json": scoring(2, "Pupil Thrée"),
    }
    marks = marked(tmp_path, files, WORKSHEET)
    assert scores(marks) == {"Pupil One": 1, "Red team": 2} and "Pupil Thrée" in marks.missing
    assert "“Red team” is not on the class list" in marks.problems[0]


def test_a_zip_that_does_not_say_that_its_names_are_utf8(tmp_path):
    files = {"Pupil Thr##e_1_assignsubmission_file/a.json": scoring(1, "A")}
    path = download(tmp_path / "in.zip", files)
    path.write_bytes(path.read_bytes().replace(b"##", "é".encode()))
    assert sums().mark(path).pupils == ["Pupil Thrée"]


def test_moodle_with_hidden_names(tmp_path):
    roster = "Identifier,Status,Grade\nParticipant 7,,\nParticipant 8,,\n"
    marks = marked(
        tmp_path, {"Participant_8_assignsubmission_file/a.json": scoring(1, "A")}, roster
    )
    assert scores(marks) == {"Participant 8": 1} and marks.missing == ["Participant 7"]


def test_canvas_goes_by_its_ids(tmp_path):
    files = {
        "newnamepupil_4712_98765_work.json": scoring(1, "Ghost"),
        "twopupil_LATE_4714_98766_work-1.json": scoring(2, "Pupil One"),
        "thréepupil_5000_98767_work.json": scoring(0, "Pupil Thrée"),
    }
    marks = marked(tmp_path, files, CANVAS_GRADES)
    assert scores(marks) == {"One, Pupil": 1, "Two, Pupil (4714)": 2, "Pupil Thrée": 0}
    assert marks.missing == ["Two, Pupil (4713)", "Thrée, Pupil"]
    stranger, borrowed = marks.problems
    assert "not on the class list" in stranger and "the name in it is Pupil One" in borrowed


def test_short_canvas_ids_need_its_zip_or_the_list(tmp_path):
    files = {"onepupil_7_31_work.json": scoring(1, "Ghost")}
    assert marked(tmp_path, files).pupils == ["Ghost"]
    assert marked(tmp_path, files, zip_name="submissions (1).zip").pupils == ["onepupil"]
    assert marked(tmp_path, files, "Name,ID\nPupil One,7\n").pupils == ["Pupil One"]


@pytest.mark.parametrize(
    "names",
    [
        ("hw_2026_10_a.json", "hw_2026_11_b.json"),
        ("hw_2026_1005_a.json", "hw_2026_1005_b.json"),
        ("a_20261005_1430_hw.json", "b_20261005_1431_hw.json"),
        ("week_1_101_a.json", "week_1_102_b.json"),
    ],
)
def test_a_date_in_a_files_name_is_no_canvas_id(tmp_path, names):
    files = dict(zip(names, [scoring(1, "Pupil A"), scoring(2, "Pupil B")], strict=True))
    assert scores(marked(tmp_path, files)) == {"Pupil A": 1, "Pupil B": 2}


def test_a_friends_file_is_noticed_though_its_name_is_unchanged(tmp_path):
    own = scoring(2, "Ghost")
    files = {f"Pupil {n}_{n}_assignsubmission_file/a.json": copy_of(own) for n in (1, 2)}
    marks = marked(tmp_path, files)
    assert marks.pupils == ["Pupil 1", "Pupil 2"] and "holds the very work" in marks.problems[0]


def test_a_typed_name_matches_however_it_is_spelt_but_never_nearly(tmp_path):
    typed = ["pupil  ONE", "Three Pupil", "Pupil Tow"]
    files = {f"{n}.json": scoring(1, name) for n, name in enumerate(typed)}
    marks = marked(tmp_path, files, ["Pupil One", "Pupil Two", "Pupil Thrée"])
    assert marks.pupils == ["Pupil One", "Pupil Thrée", "Pupil Tow"]
    assert marks.missing == ["Pupil Two"] and len(marks.problems) == 1


def test_two_claims_to_one_name_are_settled_by_the_platform_or_a_folder(tmp_path):
    first, second, roster = scoring(1, "Pupil One"), scoring(2, "Pupil One"), ["Pupil One", "B"]
    marks = marked(tmp_path, {"a.json": first, "b.json": second}, roster)
    assert marks.missing == roster and len(marks.problems) == 2
    moodle = "Pupil One_1_assignsubmission_file/a.json"
    marks = marked(tmp_path, {moodle: first, "b.json": second}, roster)
    assert scores(marks) == {"Pupil One": 1, "Pupil One (download.zip/b.json)": 2}
    marks = marked(tmp_path, {moodle: first, "B/b.json": second}, roster)
    assert scores(marks) == {"B": 2, "Pupil One": 1} and marks.missing == []
    marks = marked(tmp_path, {moodle: first, "mail.json": copy_of(first)}, roster)
    assert scores(marks) == {"Pupil One": 1} and "second hand-in" in marks.problems[0]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name\nOne, Pupil\nTwo, Pupil\n", ["One, Pupil", "Two, Pupil"]),
        (
            "Class 7b\n\nName;Vorname\nOne;Pupil\n\nName;Vorname\nTwo;Pupil",
            ["Pupil One", "Pupil Two"],
        ),
        ("Nombre\tApellido(s)\nPupil\tOne\n", ["Pupil One"]),
        ("LastName,FirstName,ID,Section\n  Points Possible,,,\nOne,Pupil,1,a", ["Pupil One"]),
        ("Name,ID\nA,1\nA,1\nA,2\nTotal,\n", ["A (1)", "A (2)"]),
        ("ID,SIS Login ID,Student\n,,Points Possible\n1.0,a,A\n2.0,b,A", ["A (1)", "A (2)"]),
        ("Name\nA\n---\n", ["A"]),
        ("Name\nA\na\n", ["A (1)", "a (2)"]),
        ("Name,Email\n,a@example.org\n", ["a@example.org"]),
    ],
)
def test_class_lists_as_people_keep_them(tmp_path, text, names):
    (tmp_path / "list.csv").write_text(text, "utf-16")
    assert list(read_roster(tmp_path / "list.csv").labels.values()) == names


def test_a_workbook_keeps_the_zeros_that_it_shows(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name", "ID number", "Mark"], ["A", 7, 1.5], ["B", "008", 2]):
        book.active.append(row)
    book.active["B2"].number_format = "0000"
    book.save(tmp_path / "list.xlsx")
    lines = read_roster(tmp_path / "list.xlsx").lines
    assert [line.cells for line in lines] == [["A", "0007", 1.5], ["B", "008", 2]]


def test_an_ods_file_keeps_them_too(tmp_path):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    cell = "<table:table-cell {}><text:p>{}</text:p></table:table-cell>".format
    cells = (cell("", "Name") + cell("", "ID"), cell("", "A") + cell('office:value="7"', "007"))
    rows = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
    with zipfile.ZipFile(tmp_path / "list.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "content.xml",
            f"<root {spaces}><office:body><office:spreadsheet><table:table>{rows}</table:table>"
            "</office:spreadsheet></office:body></root>",
        )
    assert read_roster(tmp_path / "list.ods").lines[0].cells == ["A", "007"]


@pytest.mark.parametrize(
    ("roster", "words"),
    [
        ("Pupil One\nPupil Two\n", 'needs a column "Name"'),
        ("Name,ID\n", "no pupils"),
        ("Name,ID\nOne, Pupil,7\n", "Row 2 has more cells"),
        ('Name,ID\n"A,1\nB,2\n', "Row 2"),
        ("Name\n\x1b[32mA\n", "Row 2: .* control character"),
        ([], "at least one"),
        (["A", " "], "a name for each"),
        ([7], "A name on the roster"),
        (7, "must be a list"),
    ],
)
def test_a_bad_class_list_is_refused(tmp_path, roster, words):
    with pytest.raises(gw.GhostError, match=words):
        marked(tmp_path, {}, roster)
