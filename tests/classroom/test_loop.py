"""The room's thread."""

import threading

import pytest

from ghostwidgets.classroom.loop import RoomLoop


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
