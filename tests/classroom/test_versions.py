"""A homework with versions, in a room."""

import ghostwidgets as gw
from tests.classroom.phones import crash
from tests.teaching.classes import results
from tests.teaching.test_versions import WEEK, asked, doubles


def test_each_phone_keeps_its_version_through_a_mend_and_a_restart(room, teacher, join):
    phones = join(6)
    room.assign(WEEK)
    given = [asked(each.sync()) for each in phones]
    assert len(set(given)) > 1
    room.assign(mended := doubles(6, 5, 4, 3, 2, 1))
    for each, version in zip(phones, given, strict=True):
        assert each.sync().answer(str(2 * version))["result"] == "passed"
    grid = teacher.until("progress", lambda it: all(r["cells"][1][0] == "done" for r in it["rows"]))
    assert len(grid["tasks"]) == 2
    crash(room)
    marks = gw.Classroom(save=room.path, port=0).marks(mended)
    assert gw.gradebook([marks]).to_frame()["total"].tolist() == [1] * 6


def test_the_same_name_on_a_new_phone_has_the_same_version(room, join, phone):
    old = join(4)
    room.assign(doubles(*range(1, 30)))
    new = [phone(room.url, f"Pupil {number}") for number in range(1, 5)]
    assert [asked(each.sync()) for each in new] == [asked(each.sync()) for each in old]


def test_work_under_another_name_counts_once_the_place_is_moved(room, teacher, join, phone):
    (old,) = join(1)
    room.assign(doubles(*range(1, 30)))
    version = asked(new := phone(room.url, "New phone").sync())
    assert version != asked(old.sync())
    new.answer(str(2 * version))
    teacher.do("room", "device", pupil=1, newcomer=2)
    assert results(room.marks()) == ["", "right"] and asked(new.sync()) == version


def test_a_choice_in_versions_scores_on_its_first_answer(room, join):
    (pupil,) = join(1)
    questions = [gw.Question(text, choices=["A", "B"], answer="B") for text in ("This?", "That?")]
    room.assign(gw.Homework("Week 1", [gw.Versions(questions)]))
    assert pupil.solve(1, "A", "B")["result"] == "late" and results(room.marks()) == ["wrong"]


def test_each_phone_has_its_own_deal(room, join):
    phones = join(2)
    room.assign(gw.Homework("Week 1", [gw.Monsters(players=2)]))
    for each in phones:
        each.sync().open(1)
    assignment = room._open.room.coordinator.pupils_class.shown
    one, other = (screen.match.game for _, screen in assignment._screens.values())
    assert one.state != other.state
