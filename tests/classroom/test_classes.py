"""Which class is in the room: after a second run, after a restart, and in the next lesson."""

from urllib.parse import urlsplit

import pytest

import ghostwidgets as gw
from ghostwidgets.classroom.keeping import store
from tests.browser.programs import free_port
from tests.classroom.phones import Teacher, crash, dilemma, play_out, rows, short_deal

QUESTION = gw.Question("Two dice?", answer="5/9")


def test_the_cell_run_again_is_the_same_class_still_seated(room, teacher, join):
    (pupil,) = join(1)
    room.ask(QUESTION)
    pupil.say("5/9")
    again = gw.Classroom(port=0)
    assert (again.url, again.path, again.pupils) == (room.url, room.path, ["Pupil 1"])
    assert pupil.own("answer")["given"] == "5/9" and teacher.own("room")["greeting"] == "same"
    assert gw.Classroom(save=room.path).url == room.url
    pupil.say("2/3")
    teacher.until("room", lambda state: not state["greeting"])


def test_a_port_that_is_mended_in_the_cell_keeps_the_class(tmp_path, phone):
    room = gw.Classroom(save=tmp_path / "room.db", port=0)
    pupil = phone(room.url, "Pupil 1")
    room = gw.Classroom(save=tmp_path / "room.db", port=(port := free_port()))
    assert urlsplit(room.url).port == port and pupil.sync().status["status"] == "seated"


def test_rooms_on_two_ports_are_two_classes(room, join):
    join(1)
    other = gw.Classroom(port=free_port())
    assert (other.pupils, room.pupils) == ([], ["Pupil 1"])
    assert not Teacher(other).own("room")["earlier"]


def test_after_a_restart_it_offers_to_go_on_and_repeats_the_cells_that_were_run(room, join, phone):
    (pupil,), url = join(1), room.url
    room.vote(game := dilemma())
    game.play("move G")
    room.ask(QUESTION)
    pupil.say("5/9")
    crash(room)

    room = gw.Classroom(port=0)
    room.vote(game := dilemma())
    room.ask(QUESTION)
    teacher = Teacher(room)
    shown = teacher.own("room")
    assert shown["greeting"] == "offer" and room.pupils == [] and "Pupil 1" not in str(shown)
    with pytest.raises(AssertionError, match="closed the connection"):
        phone(url, token=pupil.token)  # Its page tries again, where a wrong code would stop it.
    teacher.do("room", "go_on", file=shown["earlier"][0]["file"])
    assert room.url == url and phone(url, token=pupil.token).own("answer")["given"] == "5/9"
    assert room.games == [game] and game.played == ["move G"]
    assert [saved.path for saved in gw.Classroom.saved()] == [room.path]


def test_a_room_that_was_closed_or_declined_is_not_offered(room, join, phone):
    (pupil,), url = join(1), room.url
    crash(room)
    teacher = Teacher(room := gw.Classroom(port=0))
    assert not teacher.do("room", "stay")["greeting"]
    old = phone(url)
    old.post({"type": "join", "code": url[-6:], "token": pupil.token})
    assert old.read() == {"status": "wrong-code"}
    phone(room.url, "Pupil 2")
    room.close()
    shown = Teacher(gw.Classroom(port=0)).own("room")
    assert not shown["greeting"] and len(shown["earlier"]) == 2


@pytest.mark.parametrize("save", [None, "room.db"])
def test_the_second_class_gets_a_clean_room_and_the_first_can_come_back(tmp_path, phone, save):
    settings = {"port": 0, "save": save and tmp_path / save}
    teacher = Teacher(room := gw.Classroom(**settings))
    first, first_url = phone(room.url, "Pupil 1"), room.url
    room.ask(QUESTION)
    first.say("5/9")
    teacher.do("question", "phase", phase="revealed")
    with teacher.screen.lock:  # A double click.
        for _ in range(2):
            teacher.send("classroom/room", "new_class")
    assert room.url != first_url and room.pupils == [] and room.to_frame("answers").empty
    assert not any(word in str(teacher.state) for word in ("Pupil 1", "5/9"))

    room = gw.Classroom(**settings)
    room.ask(QUESTION)
    phone(room.url, "Pupil 2").say("2/3")
    assert save is None or room.path == settings["save"]
    (earlier,) = teacher.own("room")["earlier"]
    teacher.do("room", "go_on", file=earlier["file"])
    assert room.url == first_url and rows(room, "answers", "pupil") == [["Pupil 1"]]
    (earlier,) = teacher.own("room")["earlier"]
    teacher.do("room", "go_on", file=earlier["file"])
    path = room.path
    crash(room)
    assert rows(gw.Classroom(port=0, save=path), "answers", "pupil") == [["Pupil 2"]]


@pytest.mark.parametrize("call", ["vote", "tables"])
def test_the_second_class_does_not_take_over_the_first_ones_game(room, teacher, join, call):
    join(1)
    getattr(room, call)(game := short_deal())
    play_out(game)
    teacher.do("room", "new_class")
    for _ in range(2):
        getattr(room, call)(game)
    assert [each.played for each in room.games] == [[]] and game.outcome


def test_a_new_class_while_the_file_is_being_flushed_gets_none_of_the_old(
    tmp_path, phone, monkeypatch
):
    monkeypatch.setattr(store, "_SECONDS_BETWEEN_FLUSHES", 0.0005)
    teacher = Teacher(room := gw.Classroom(port=0, save=tmp_path / "room.db"))
    for _ in range(20):
        phone(room.url, "Pupil 1")
        shown = teacher.do("room", "new_class")
        assert not (shown["notSaved"] or shown["notice"] or room.pupils)


def test_old_rooms_are_listed_and_deleted(phone, own_data_folder):
    for name in ("Pupil 1", "Pupil 2", None):
        with gw.Classroom(port=0) as room:
            phone(room.url, name)
    teacher = Teacher(room := gw.Classroom(port=0))
    present, second, first = gw.Classroom.saved()  # The one that nobody joined is gone.
    assert (first.pupils, first.closed, present.closed) == (["Pupil 1"], True, False)
    assert first.path.is_relative_to(own_data_folder) and "1 pupil, closed" in repr(first)
    with pytest.raises(gw.GhostError, match="is open"):
        present.delete()
    assert len(teacher.do("room", "delete", file=second.path.name)["earlier"]) == 1
    first.delete()
    room.close()
    assert list(room.path.parent.iterdir()) == [room.path]
