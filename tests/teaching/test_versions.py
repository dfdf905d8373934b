"""Each pupil's own version of a task, and own luck in a game."""

import json
import pickle
from collections import Counter
from pathlib import Path

import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.homework import hand_out
from ghostwidgets.teaching.homework.homework import tasks_of
from tests.teaching.classes import fetch, handed_out, results, text_in
from tests.teaching.pupils import Pupil
from tests.teaching.test_homework_files import deflated, inflated

pytestmark = pytest.mark.usefixtures("time_passes")

SAMPLES = Path(__file__).parent / "samples"
NAMES = [f"Pupil {number}" for number in range(1, 13)]


def double(n, answer=None, **more):
    answer = 2 * n if answer is None else answer
    return gw.Question(f"Twice {n}", answer=answer, explanation=f"SECRET {n}", **more)


def doubles(*numbers):
    return gw.Homework("Week 1", [double(50), gw.Versions([double(n) for n in numbers])])


WEEK = doubles(1, 2, 3)


def at(folder, name, homework=WEEK):
    folder.mkdir(parents=True, exist_ok=True)
    return Pupil(folder, name, homework)


def asked(page, task=2):
    page.open(task)
    return int(page["lesson"]["page"]["text"][0][0].split()[-1])


def do_it(folder, wrong_by=0):
    """By name, the version that each pupil got."""
    given = {}
    for name in NAMES:
        given[name] = asked(page := at(folder, name))
        page.answer(str(2 * given[name] + wrong_by))
    return given


def test_each_pupil_is_marked_by_their_own_version_in_one_column(tmp_path):
    assert set(do_it(tmp_path).values()) == {1, 2, 3}
    marks = WEEK.mark(tmp_path)
    assert [results(marks, name) for name in NAMES] == [["", "right"]] * 12
    assert marks.problems == [] and "2. Twice 1 (3 versions)" in marks.to_frame()


def test_starting_again_anywhere_gives_the_same_version(tmp_path):
    for number, (name, version) in enumerate(do_it(tmp_path).items(), 1):
        for typed in (name, f" {number},  PÚPIL"):
            assert asked(at(tmp_path / typed, typed, doubles(3, 1, 2))) == version


def test_a_corrected_name_keeps_the_version(tmp_path):
    given = do_it(tmp_path)
    other = next(name for name in NAMES if given[name] != given["Pupil 1"])
    at(tmp_path / "home", "Pupil 1").give_name(other, rename=True)
    assert asked(at(tmp_path / "home", other)) == given["Pupil 1"]


def test_mending_reordering_and_adding_versions(tmp_path):
    given = do_it(tmp_path)
    versions = [double(4), double(3), double(2, answer=5), double(1, hints=["New"])]
    marks = gw.Homework("Week 1", [gw.Versions(versions), double(50)]).mark(tmp_path)
    assert marks.problems == []
    for name, version in given.items():
        assert results(marks, name) == ["wrong" if version == 2 else "right", ""]
        assert marks.replay(name, 1) == str(2 * version)


def test_work_on_a_version_that_is_gone_is_never_marked_by_its_twin(tmp_path):
    twins = {room: fetch(task=f"Go to {room}.") for room in "JL"}
    homework, aims = gw.Homework("Week 1", [gw.Versions(list(twins.values()))]), {}
    for name in NAMES[:6]:
        (page := at(tmp_path, name, homework)).open(1)
        aims[name] = page.play("move L", "take")["task"]
    assert len(set(aims.values())) == 2
    assert homework.mark(tmp_path).replay("Pupil 1", 1).game.played[:2] == ["roll 3", "card B"]
    marks = gw.Homework("Week 1", [gw.Versions([twins["L"]])]).mark(tmp_path)
    for name, aim in aims.items():
        assert results(marks, name) == ["right" if "L" in aim else ""]
        assert any(line.startswith(f"{name} worked") for line in marks.problems) == ("J" in aim)


def test_mistakes_and_feedback_keep_the_versions_apart(tmp_path):
    given = do_it(tmp_path, wrong_by=1)
    marks, sizes = WEEK.mark(tmp_path), Counter(given.values())
    assert [it[:3] for it in marks.mistakes()] == [(2, str(2 * n + 1), sizes[n]) for n in (1, 2, 3)]
    assert f"{sizes[3]} of {sizes[3]}" in marks.mistakes()._repr_html_()
    marks.feedback(tmp_path / "back")
    for name, version in given.items():
        page = (tmp_path / "back" / f"{name} - Week 1 feedback.html").read_text("utf-8")
        assert [n for n in (1, 2, 3) if f"SECRET {n}" in page] == [version]


def test_one_pool_used_twice_gives_two_different_tasks(tmp_path):
    pool = gw.Versions([double(1), double(2)])
    homework = gw.Homework("Week 1", [pool, pool])
    for name in NAMES[:4]:
        page = at(tmp_path, name, homework)
        assert {asked(page, 1), asked(page, 2)} == {1, 2}


@pytest.mark.parametrize("game", [gw.Monsters(players=2), gw.TreasureHunters(seed=1)], ids=repr)
def test_a_whole_game_has_each_pupils_own_luck(tmp_path, game):
    homework, games = gw.Homework("Week 1", [game]), []
    for folder, name in (("in", "Pupil 1"), ("in", "Pupil 2"), ("again", "pupil 1")):
        (page := at(tmp_path / folder, name, homework)).open(1)
        for _ in range(3):
            while page.game.to_play is None:
                page.click("die")
                page.wait()
            page.play(page.game.legal_moves()[0])
        games.append(page.game.played)
    assert games[0] == games[2] != games[1]
    marks = homework.mark(tmp_path / "in")
    assert marks.problems == [] and marks.replay("Pupil 2", 1).game.played == games[1]


def test_only_a_hand_out_with_versions_needs_the_new_format():
    plain, varied = (
        inflated(hand_out.packed("Week 1", tasks_of(each)))
        for each in (gw.Homework("Week 1", [gw.Monsters()]), WEEK)
    )
    assert [json.loads(each)["format_version"] for each in (plain, varied)] == [1, 2]
    assert "SECRET" not in varied


def test_the_samples_with_versions_open_and_mark(tmp_path):
    title, tasks = hand_out.unpacked(text_in(SAMPLES / "hand-out-2.ipynb"))
    assert [it.id for it in tasks[1].versions] == [it.id for it in handed_out(WEEK)[1].versions]
    given = asked(Pupil(tmp_path, "Pupil 1", title=title, tasks=tasks))
    marks = WEEK.mark(SAMPLES / "hand-in-2-versions.json")
    assert results(marks) == ["", "right"] and marks.replay("Pupil 1", 2) == str(2 * given)


def test_a_hand_out_with_versions_of_versions_is_refused():
    data = json.loads(inflated(hand_out.packed("Week 1", tasks_of(WEEK))))
    data["tasks"][1]["versions"] = [dict(data["tasks"][1])]
    with pytest.raises(gw.GhostError, match="kind"):
        hand_out.unpacked(deflated(data))


@pytest.mark.parametrize(
    ("versions", "words"),
    [
        ([], "at least one"),
        ("stalemate", "must be a list"),
        ([double(1), 7], "Version 2"),
        ([gw.Versions([double(1)])], "cannot have versions"),
        ([double(1), double(1, answer=3)], r"1 \(version 1\) and 1 \(version 2\) look the same"),
        ([double(1, game=gw.Monsters()), double(1, game=gw.Monsters())], "without a seed"),
    ],
)
def test_versions_that_could_not_be_marked_are_refused(tmp_path, versions, words):
    with pytest.raises(gw.GhostError, match=words):
        gw.Homework("Week 1", [gw.Versions(versions)]).hand_out(tmp_path / "week.ipynb")


def test_versions_pickle_under_their_public_name():
    assert b"ghostwidgets.teaching.homework" not in pickle.dumps(gw.Versions)
