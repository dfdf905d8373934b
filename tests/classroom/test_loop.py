"""The room's thread."""

import sys
import threading

import pytest

import ghostwidgets as gw
from ghostwidgets.classroom.loop import RoomLoop
from tests.browser.programs import until
from tests.classroom.networks import break_loop
from tests.classroom.phones import dilemma


@pytest.fixture
def loop():
    loop = RoomLoop()
    yield loop
    loop.close()


def test_other_work_is_done_between_timed_jobs_that_fall_due_together(loop):
    order, done = [], threading.Event()

    def timed():
        order.append("timed")
        loop.soon(lambda: order.append("tap"))

    loop.call(lambda: [loop.later(0, job) for job in (timed, timed, timed, done.set)])
    assert done.wait(30)
    assert order == ["timed", "tap"] * 3


def test_a_timed_job_can_be_cancelled_while_it_waits_for_its_turn(loop):
    ran, done = [], threading.Event()

    def plan():
        loop.later(0, lambda: second.cancel())
        second = loop.later(0, lambda: ran.append("second"))
        loop.later(0, done.set)

    loop.call(plan)
    assert done.wait(30) and ran == []


def test_a_call_that_is_waiting_hears_of_a_failure(loop):
    def fail_once_awaited():
        until(lambda: loop._awaited, "the call waits")
        sys.exit("gone")

    loop.soon(fail_once_awaited)
    with pytest.raises(gw.GhostError, match=r"has stopped \(SystemExit: gone\)"):
        loop.call(lambda: None)


def test_a_dead_room_says_so_everywhere_and_the_cell_brings_it_back(room, teacher, join, phone):
    (pupil,), game, url = join(1), dilemma(), room.url
    room.vote(game)
    pupil.move(game, "move G")
    window = phone(url)
    window.raw({"type": "watch", "secret": room.projector_url.partition("=")[2]})
    break_loop(room)
    for call in (lambda: room.vote(game), room.next, room.to_frame, lambda: room.url):
        with pytest.raises(gw.GhostError, match=r"has stopped \(ValueError: too many file"):
            call()
    shown = teacher.until("room", lambda state: state["network"]["failure"])
    assert not shown["reachable"]
    for page in (pupil, window):
        while page.status != {"status": "stopped"}:
            page.read()

    assert gw.Classroom(port=0).url == url
    phone(url, token=pupil.token).move(game, "move F")
    assert room.to_frame("votes")["move"].tolist() == ["move F"]
    teacher.until("room", lambda state: not state["network"]["failure"])


def test_a_room_whose_loop_stays_broken_closes_and_keeps_its_results(room, join):
    join(1)
    break_loop(room, for_good=True)
    room.close()
    assert room.pupils == ["Pupil 1"] and gw.Classroom.saved()[0].closed
