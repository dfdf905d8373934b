"""What `marks.override` gives lasts, and never moves to another pupil or task."""

import json
import shutil

import pytest

import ghostwidgets as gw
from tests.teaching.classes import hand_in, results
from tests.teaching.school import CANVAS_GRADES, marked, scores, scoring, sums

FILES = {"a.json": scoring(1, "A"), "b.json": scoring(0, "B")}


def test_a_later_marking_has_the_same_sheet(tmp_path):
    first = marked(tmp_path, FILES, list("ABCD"))
    other = marked(tmp_path, FILES, list("ABCD"))
    for _ in range(2):  # The cell is run again.
        first.override("B", 2, 1)
        first.override(None, 2, 0.5)
        first.override("A", 2, None)
        first.override("C", 1, 1)
    assert marked(tmp_path, FILES, list("ABCD")).to_frame().equals(first.to_frame())
    other.override("A", 1, 0)
    assert scores(marked(tmp_path, FILES, list("ABCD"))) == {"A": 0, "B": 0.5, "C": 1.5}
    kept = json.loads((tmp_path / "download.own-scores.json").read_bytes())
    assert len(kept["homework"]["Week 1"]) == 5


def test_scores_belong_to_one_homework_and_one_download_packed_or_not(tmp_path):
    marked(tmp_path, FILES).override("B", 1, 1)
    assert scores(marked(tmp_path, FILES, zip_name="7b.zip"))["B"] == 0
    shutil.unpack_archive(tmp_path / "download.zip", tmp_path / "download")
    assert scores(sums().mark(tmp_path / "download"))["B"] == 1
    later = marked(tmp_path, {"b.json": scoring(0, "B", "Week 2")}, title="Week 2")
    assert scores(later) == {"B": 0} and not later.problems
    assert "own-scores" not in repr(sums().mark(tmp_path))


def test_a_score_follows_its_task(tmp_path):
    one, two = (gw.Question(f"{n} + {n}?", answer=2 * n) for n in (1, 2))
    marked(tmp_path, FILES).override("B", 1, 0.5)
    swapped = gw.Homework("Week 1", [two, one]).mark(tmp_path / "download.zip")
    assert results(swapped, "B") == ["wrong", "wrong, given 0.5"]
    without = gw.Homework("Week 1", [two]).mark(tmp_path / "download.zip")
    assert results(without, "B") == ["wrong"]
    assert "You gave B 0.5 for what was task 1. It is left out" in without.problems[-1]


def test_a_score_follows_its_pupil_onto_a_class_list(tmp_path):
    files = {
        "twopupil_4714_900_a.json": scoring(0, "x"),
        "twopupil_4713_901_a.json": scoring(0, "y"),
    }
    marks = marked(tmp_path, files)
    marks.override(next(it for it in marks.pupils if "4714" in it), 1, 1)
    listed = scores(marked(tmp_path, files, CANVAS_GRADES))
    assert listed == {"Two, Pupil (4713)": 0, "Two, Pupil (4714)": 1}


def test_a_score_never_goes_to_a_namesake(tmp_path):
    twins = {"a.json": scoring(0, "Ann"), "b.json": scoring(0, "Ann")}
    marked(tmp_path, twins).override("Ann (download.zip/a.json)", 1, 1)
    assert list(scores(marked(tmp_path, twins)).values()) == [1, 0]
    left = marked(tmp_path, {"b.json": twins["b.json"]})
    assert scores(left) == {"Ann": 0} and "no row is surely theirs" in left.problems[0]


def test_a_score_that_cannot_be_saved_is_given_with_a_warning(tmp_path):
    marks = marked(tmp_path, FILES)
    marks.override("A", 1, 0)
    (tmp_path / "download.own-scores.json").chmod(0o444)
    with pytest.warns(UserWarning, match="not saved.*own-scores.json: it is read-only"):
        marks.override("B", 1, 1)
    assert scores(marks) == {"A": 0, "B": 1}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"score": 1', '"score": 7', "from 0 to 1"),
        ('"task": 1', '"task": 3', '"task"'),
        ('"ids": {}', '"ids": []', "damaged"),
        ('"format_version": 1', '"format_version": 2', "newer"),
        ("{", "", "broken"),
    ],
)
def test_a_damaged_file_stops_the_marking_and_is_left_alone(tmp_path, old, new, cause):
    hand_in(tmp_path / "in", scoring(0, "A"))
    (marks := sums().mark(tmp_path / "in")).override("A", 1, 1)
    file = tmp_path / "in.own-scores.json"
    file.write_text(damaged := file.read_text().replace(old, new, 1))
    with pytest.raises(gw.GhostError, match=f"in.own-scores.json: .*{cause}"):
        sums().mark(tmp_path / "in")
    with pytest.warns(UserWarning, match=cause):
        marks.override("A", 2, 1)
    assert file.read_text() == damaged
