"""A room is kept in a file, and nothing that a phone was told of is lost."""

import json
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import ghostwidgets as gw
from tests.browser.programs import free_port, running
from tests.classroom.phones import Teacher, crash, dilemma, greedy_move, rows, short_deal

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = SAMPLES / "room-1.json"
QUESTION = gw.Question("Two dice?", answer="5/9")
CELL = """
import sys, time
import ghostwidgets as gw
room = gw.Classroom(save=sys.argv[1], port=0)
room.{call}
print(room.url, flush=True)
time.sleep(120)
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "room.json"


@contextmanager
def kernel_with(path, call):
    """Gives the room's address, and at the end kills its process without a moment's notice."""
    cell = [sys.executable, "-c", CELL.format(call=call), str(path)]
    with running(cell, stdout=subprocess.PIPE, text=True) as kernel:
        yield kernel.stdout.readline().strip()
        kernel.kill()


def test_after_a_kill_the_same_cell_brings_the_phones_back_to_their_seats(path, phone):
    game, call = gw.Monsters(players=2, seed=1), "tables(gw.Monsters(players=2, seed=1))"
    with kernel_with(path, call) as url:
        phones = [phone(url, "Pupil 1"), phone(url, "Pupil 2")]
        for _ in range(3):
            phones[game.to_play].move(game, move := greedy_move(game))
            game.play(move)
        pictures = [each.sync().picture for each in phones]
    with kernel_with(path, call) as again:
        assert again == url
        phones = [phone(url, token=each.token) for each in phones]
        assert [each.picture for each in phones] == pictures
        phones[game.to_play].move(game, move := greedy_move(game))
    with gw.Classroom(save=path, port=0) as room:
        assert [each.played for each in room.games] == [[*game.played, move]]
    assert not any(each.token.encode() in path.read_bytes() for each in phones)
    assert list(path.parent.iterdir()) == [path]


def test_an_answer_that_was_acknowledged_outlasts_a_kill(path, phone):
    with kernel_with(path, "ask(gw.Question('Two dice?', answer='5/9'))") as url:
        phone(url, "Pupil 1").say("56%")
    with gw.Classroom(save=path, port=0) as room:
        assert rows(room, "answers", "pupil", "answer", "right") == [["Pupil 1", "56%", True]]


def test_a_second_kernel_is_refused_and_the_first_goes_on(path, phone):
    with kernel_with(path, "tables(gw.Monsters())") as url:
        with pytest.raises(gw.GhostError, match="open in another notebook"):
            gw.Classroom(save=path, port=0)
        phone(url, "Pupil 1")
    with gw.Classroom(save=path, port=0) as room:
        assert room.pupils == ["Pupil 1"]


def test_port_0_is_any_port_also_for_a_saved_room(path):
    with gw.Classroom(save=path, port=0) as room:
        port = urlsplit(room.url).port
    with socket.create_server(("127.0.0.1", port)):
        with pytest.raises(gw.GhostError, match="another program has it"):
            gw.Classroom(save=path)
        with gw.Classroom(save=path, port=0) as room:
            assert urlsplit(room.url).port != port


def test_running_every_cell_after_a_restart_goes_on_with_each_activity(path, phone):
    week = gw.Homework("Week 1", [QUESTION])
    room = gw.Classroom(save=path, port=0)
    pupil = phone(room.url, "Pupil 1")
    room.vote(game := dilemma())
    pupil.move(game, "move G")
    room.assign(week)
    pupil.solve(1, "5/9")
    room.ask(QUESTION)
    pupil.say("2/3")
    crash(room)

    with gw.Classroom(save=path) as room:
        pupil = phone(room.url, token=pupil.token)
        assert pupil.panels == ["classroom/waiting"]  # The whole question is not in the file.
        with pytest.raises(gw.GhostError, match="needs your answers"):
            room.marks()
        assert room.marks(week).to_frame()["score"].to_dict() == {"Pupil 1": 1}
        room.vote(dilemma())
        assert pupil.own("ballot")["choice"] == "move G" and len(room.games) == 1
        room.assign(week)
        assert room.marks().to_frame()["score"].to_dict() == {"Pupil 1": 1}
        room.ask(QUESTION)
        assert pupil.own("answer")["given"] == "2/3"


def test_variations_comments_and_undone_steps_come_back(path):
    with gw.Classroom(save=path, port=0) as room:
        room.vote(game := short_deal(), teams=2)
        game.play("lay Selkie")
        game.comment("Too timid.")
        game.undo()
        game.play("lay Yeti")
        game.play("lay Minotaur")
        game.delete_from_here()
        game.play("pick up")
        game.names = ["Left", "Right"]
        game.undo()
    with gw.Classroom(save=path, port=0) as room:
        assert room.games[0].to_code() == game.to_code()


@pytest.mark.parametrize("sample", ["room-1.json", "room-2.db"])
def test_the_sample_opens_whole(path, phone, sample):
    shutil.copy(SAMPLES / sample, path)
    for _ in range(2):  # The second time it is in today's format.
        with gw.Classroom(save=path, port=free_port()) as room:
            assert room.url.endswith("PLBSJD") and room.pupils == ["Pupil 1", "Pupil 2"]
            assert [game.played for game in room.games] == [["move G"], ["lay Yeti"]]
            assert rows(room, "votes", "round", "move") == [[1, "move F"], [2, "move G"]]
            assert list(room.to_frame("answers")["right"]) == [True, False]
            assert phone(room.url, token="2" * 32).own("own-seat")["turn"]
            assert phone(room.url, token="3" * 32).status == {"status": "removed"}
            room.assign(gw.Homework("Week 1", [QUESTION]))
            assert list(room.marks().to_frame()["score"]) == [1, 0]
            room.vote(dilemma())
            room.ask(QUESTION)
            assert phone(room.url, token="1" * 32).own("answer")["text"] == "Two dice?"
            room.tables(short_deal())
            assert len(room.games) == 2 and set(room.to_frame("answers")["activity"]) == {1}


def test_an_old_room_in_which_a_homework_was_assigned_twice_has_the_work_of_both(path):
    old = json.loads(SAMPLE.read_bytes())
    again = json.loads(json.dumps(old["activities"][2]))
    (first, _), (second, _) = again["state"]["works"]
    again["state"]["works"][0][0], again["state"]["works"][1][0] = second, first
    old["activities"].insert(3, again)
    path.write_text(json.dumps(old | {"current": 5}))
    with gw.Classroom(save=path, port=0) as room:
        assert list(room.marks(gw.Homework("Week 1", [QUESTION])).to_frame()["score"]) == [1, 1]


def test_an_old_rooms_vote_goes_on_whatever_was_scripted_but_not_after_other_moves(path):
    shutil.copy(SAMPLE, path)
    scripted, moved = dilemma(), dilemma()
    scripted.script("roll 3")
    moved.play("move F")
    with gw.Classroom(save=path, port=0) as room:
        room.vote(scripted)
        assert len(room.games) == 2 and scripted.played == ["move G"]
        room.vote(moved)
        assert len(room.games) == 3 and moved.played[0] == "move F"


def test_a_copy_of_the_open_file_and_a_look_from_another_kernel_do_not_stop_the_saving(
    room, join, tmp_path
):
    shutil.copy(room.path, tmp_path / "backup")  # On POSIX this drops SQLite's locks.
    subprocess.run(
        [sys.executable, "-c", "import ghostwidgets as gw; gw.Classroom.saved()"], check=True
    )
    join(2)
    left_by_a_kill = shutil.copytree(room.path.parent, tmp_path / "after") / room.path.name
    assert gw.Classroom(save=left_by_a_kill, port=free_port()).pupils == ["Pupil 1", "Pupil 2"]


def test_an_old_room_with_a_name_that_outgrew_the_limit_opens(path):
    old = json.loads(SAMPLE.read_bytes())
    for pupil, ending in zip(old["roster"]["pupils"], ("", " (2)"), strict=False):
        pupil["name"] = "\u05e9\u05bc\u05c1" * 20 + ending
    path.write_text(json.dumps(old))
    with gw.Classroom(save=path, port=0) as room:
        assert len(set(room.pupils)) == 2


def test_an_old_rooms_names_are_no_formulas_in_a_frame(path):
    path.write_text(SAMPLE.read_text().replace("Pupil 1", "=1+1").replace('"56%"', '"=5/9"'))
    with gw.Classroom(save=path, port=0) as room:
        frames = [room.to_frame(what) for what in ("games", "votes", "answers")]
        assert all("'=1+1" in set(frame["pupil"]) for frame in frames)
        assert list(frames[2]["answer"]) == ["5/9", "2/3"]


def database(*statements):
    with closing(sqlite3.connect(":memory:")) as made:
        sample = bytearray((SAMPLES / "room-2.db").read_bytes())
        sample[18:20] = b"\1\1"  # A database in memory can have no write-ahead log.
        made.deserialize(sample)
        made.executescript(";".join(statements))
        return made.serialize()


@pytest.mark.parametrize(
    ("words", "contents"),
    [
        ("newer ghostwidgets", lambda: database("PRAGMA user_version = 3")),
        ("not a saved room", lambda: database("PRAGMA application_id = 0")),
        ("damaged or cut off", lambda: database()[:5000]),
        ("number 2 is damaged", lambda: database("UPDATE facts SET about = '{}' WHERE number = 2")),
        ("cut off", lambda: SAMPLE.read_bytes()[:500]),
        ("not a saved room", lambda: b"{}"),
    ],
)
def test_a_file_that_is_not_a_room_is_refused_and_left_alone(room, path, words, contents):
    path.write_bytes(contents())
    with pytest.raises(gw.GhostError, match=words):
        gw.Classroom(save=path, port=0)
    assert path.read_bytes() == contents() and list(path.parent.iterdir()) == [path]
    assert "closed" not in repr(room)


@pytest.mark.parametrize("name", ["missing/room.db", "."])
def test_a_file_that_cannot_be_made_is_refused(tmp_path, name):
    with pytest.raises(gw.GhostError, match="Cannot write"):
        gw.Classroom(save=tmp_path / name, port=0)
    assert not list(tmp_path.iterdir())


def places_in(value, path=()):
    """Games and hand-ins have readers and tests of their own, so it stops at those."""
    if path:
        yield path
    if isinstance(value, dict | list) and not (path and "format" in value):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places_in(item, (*path, key))


def test_any_damaged_value_in_an_old_room_is_a_clear_error_or_harmless(path):
    refused = 0
    for number, (*parents, last) in enumerate(places_in(json.loads(SAMPLE.read_bytes()))):
        part = room = json.loads(SAMPLE.read_bytes())
        for key in parents:
            part = part[key]
        part[last] = [None, -1, "x", [], {}, 2, True][number % 7]
        path.write_text(json.dumps(room))
        try:
            with gw.Classroom(save=path, port=free_port(), network=False) as opened:
                assert opened.games is not None
        except gw.GhostError as error:
            assert str(error).startswith(f"Cannot load {path}")
            refused += 1
    assert refused > number / 2


def test_a_room_that_cannot_be_saved_lives_until_it_is(path, phone):
    room = gw.Classroom(save=path, port=0)
    teacher, pupil = Teacher(room), phone(room.url, "Pupil 1")
    room.ask(QUESTION)
    path.chmod(0o444)
    pupil.say("5/9")
    teacher.until("room", lambda state: "read-only" in state["notSaved"])
    room = gw.Classroom(save=path, port=0)
    for end_it in (room.close, lambda: gw.Classroom(port=0)):
        with pytest.raises(gw.GhostError, match=r"read-only.*stays open"):
            end_it()
    assert "read-only" in teacher.do("room", "new_class")["notice"]
    assert pupil.own("answer")["given"] == "5/9"
    path.chmod(0o644)
    teacher.until("room", lambda state: not state["notSaved"])  # With no further change.
    crash(room)
    with gw.Classroom(save=path, port=0) as room:
        assert rows(room, "answers", "answer") == [["5/9"]]


def test_a_class_that_cannot_be_saved_moves_to_a_new_file(path, phone):
    room = gw.Classroom(save=path, port=0)
    path.chmod(0o444)
    pupil = phone(room.url, "Pupil 1")
    with gw.Classroom(save=(new := path.with_name("new.db")), port=0) as room:
        assert pupil.sync().status["status"] == "seated" and room.path == new
    with gw.Classroom(save=new, port=0) as room:
        assert room.pupils == ["Pupil 1"]


def test_a_file_that_is_deleted_meanwhile_is_written_again(path, phone):
    with gw.Classroom(save=path, port=0) as room:
        phone(room.url, "Pupil 1")
        path.unlink()
        phone(room.url, "Pupil 2")
    with gw.Classroom(save=path, port=0) as room:
        assert room.pupils == ["Pupil 1", "Pupil 2"]


def test_a_file_that_is_replaced_meanwhile_is_not_written_over(path, phone):
    with gw.Classroom(save=path, port=0) as room:
        teacher, other = Teacher(room), path.with_name("other")
        shutil.copy(SAMPLES / "room-2.db", other)
        other.replace(path)
        phone(room.url, "Pupil 1")
        teacher.until("room", lambda state: "another room" in state["notSaved"])
        path.replace(other)
    assert other.read_bytes() == (SAMPLES / "room-2.db").read_bytes()


def test_with_no_data_folder_the_lesson_goes_on_and_says_so(own_data_folder):
    own_data_folder.write_text("A file is in the folder's way.")
    with gw.Classroom(port=0) as room:
        assert room.path is None and "save=" in Teacher(room).own("room")["notSaved"]


def test_save_false_keeps_no_file(own_data_folder, phone):
    with gw.Classroom(port=0, save=False) as room:
        phone(room.url, "Pupil 1")
        assert room.path is None and gw.Classroom(port=0, save=False).pupils == ["Pupil 1"]
    assert not own_data_folder.exists()
