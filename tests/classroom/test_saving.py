"""With save=, nothing is lost."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ghostwidgets as gw
from tests.browser.programs import free_port, running, until
from tests.classroom.phones import Teacher, dilemma, greedy_move, short_deal

SAMPLE = Path(__file__).parent / "samples" / "room-1.json"
QUESTION = gw.Question("Two dice?", answer="5/9")
CELL = """
import sys, time
import ghostwidgets as gw
room = gw.Classroom(save=sys.argv[1], port=0)
room.tables(gw.Monsters(players=2))
print(room.url, flush=True)
time.sleep(120)
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "room.json"


def saved_game(path):
    record = json.loads(path.read_bytes())["activities"][0]["state"]["tables"][0]["game"]
    (file := path.with_name("game.json")).write_text(json.dumps(record))
    return gw.load(file)


def test_after_a_kill_the_same_cell_brings_the_phones_back_to_their_seats(path, phone):
    cell = [sys.executable, "-c", CELL, str(path)]
    with running(cell, stdout=subprocess.PIPE, text=True) as kernel:
        url = kernel.stdout.readline().strip()
        phones = [phone(url, "Pupil 1"), phone(url, "Pupil 2")]
        game = until(
            lambda: (it := saved_game(path)).names == ("Pupil 1", "Pupil 2") and it, "saved"
        )
        while len(game.played) < 3 or game.to_play is None:
            move = greedy_move(game)
            phones[game.to_play].move(game, move)
            game.play(move)
        until(lambda: saved_game(path).played == game.played, "the moves are saved")
        pictures = [each.sync().picture for each in phones]
        kernel.kill()
    with running(cell, stdout=subprocess.PIPE, text=True) as kernel:
        assert kernel.stdout.readline().strip() == url
        phones = [phone(url, token=each.token) for each in phones]
        assert [each.picture for each in phones] == pictures
        phones[game.to_play].move(game, move := greedy_move(game))
        until(lambda: saved_game(path).played == [*game.played, move], "the game goes on")
    assert not any(each.token in path.read_text() for each in phones)


def test_running_every_cell_again_goes_on_with_each_activity(path, phone):
    week = gw.Homework("Week 1", [QUESTION])
    room = gw.Classroom(save=path, port=0)
    pupil = phone(room.url, "Pupil 1")
    room.vote(game := dilemma())
    pupil.move(game, "move G")
    room.ask(QUESTION)
    pupil.sync().ask("classroom/answer", "answer", text="2/3")
    room.assign(week)
    pupil.sync().send("homework", "open", number=0)
    pupil.send("homework", "answer", text="5/9")

    with gw.Classroom(save=path) as room:
        pupil = phone(room.url, token=pupil.token)
        assert pupil.panels == ["classroom/waiting"]  # The homework's code is not in the file.
        room.vote(dilemma())
        assert pupil.own("ballot")["choice"] == "move G" and len(room.games) == 1
        room.ask(QUESTION)
        assert pupil.own("answer")["given"] == "2/3"
        room.assign(week)
        assert room.marks().to_frame()["score"].to_dict() == {"Pupil 1": 1}
        room.vote(dilemma())  # A second time, it is a new game.
        assert pupil.own("ballot")["choice"] == "" and len(room.games) == 2


def test_another_or_a_finished_game_is_not_taken_for_the_saved_one(path):
    with gw.Classroom(save=path, port=0) as room:
        room.tables(game := short_deal())
        while not game.outcome:
            game.step("greedy")
        room.tables(gw.Monsters(players=3))
    with gw.Classroom(save=path) as room:
        room.tables(short_deal())
        room.tables(gw.Monsters(players=4))
        assert [game.players for game in room.games] == [2, 3, 2, 4]


def test_the_sample_opens_whole(path, phone):
    shutil.copy(SAMPLE, path)
    with gw.Classroom(save=path, port=free_port()) as room:
        assert room.url.endswith(json.loads(SAMPLE.read_bytes())["roster"]["code"])
        assert room.pupils == ["Pupil 1", "Pupil 2"]
        assert [game.played for game in room.games] == [["move G"], ["lay Yeti"]]
        assert list(room.to_frame("votes")["move"]) == ["move F", "move G"]
        assert list(room.to_frame("answers")["right"]) == [True, False]
        assert phone(room.url, token="2" * 32).own("own-seat")["turn"]
        assert phone(room.url, token="3" * 32).status == {"status": "removed"}
        room.assign(gw.Homework("Week 1", [QUESTION]))
        assert list(room.marks().to_frame()["score"]) == [1, 0]


def test_a_file_that_is_not_a_room_is_refused_and_left_alone(path):
    newer = SAMPLE.read_text().replace('"format_version": 1', '"format_version": 2', 1)
    cases = {"newer ghostwidgets": newer, "cut off": newer[:500], "not a saved room": "{}"}
    for words, text in cases.items():
        path.write_text(text)
        with pytest.raises(gw.GhostError, match=words):
            gw.Classroom(save=path, port=0)
        assert path.read_text() == text
    with pytest.raises(gw.GhostError, match="Cannot write"):
        gw.Classroom(save=path.parent / "missing" / "room.json", port=0)


def places_in(value, path=()):
    """Games and hand-ins have readers and tests of their own, so it stops at those."""
    if path:
        yield path
    if isinstance(value, dict | list) and not (path and "format" in value):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places_in(item, (*path, key))


def test_any_damaged_value_is_a_clear_error_or_harmless(path):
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


def test_a_failing_disk_shows_on_the_projector_and_the_room_goes_on(path, phone):
    with gw.Classroom(save=path, port=0) as room:
        teacher = Teacher(room)
        path.chmod(0o444)
        phone(room.url, "Pupil 1")
        teacher.until("room", lambda state: "read-only" in state["notSaved"])
        path.chmod(0o644)
        phone(room.url, "Pupil 2")
        teacher.until("room", lambda state: not state["notSaved"])
    assert "Pupil 2" in path.read_text()
