import logging

import pytest

import ghostwidgets as gw
from ghostwidgets.classroom import limits, opening
from tests.classroom.phones import Phone, Teacher


@pytest.fixture(autouse=True)
def no_faults(caplog):
    """A fault on the room's thread would otherwise only be logged."""
    yield
    records = caplog.get_records("call")
    assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []


@pytest.fixture(autouse=True)
def no_rate_limit(monkeypatch):
    """A test taps faster than any child."""
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 10**6)


@pytest.fixture(autouse=True)
def no_room_stays_open():
    """The next test's `gw.Classroom()` would be the same class."""
    yield
    for left in list(opening._open_rooms):
        left.close(for_good=True)


@pytest.fixture
def room():
    with gw.Classroom(port=0) as opened:
        yield opened


@pytest.fixture
def teacher(room):
    return Teacher(room)


@pytest.fixture
def phone():
    """Makes phones, and closes them after the test."""
    made = []

    def make(*arguments, **options):
        made.append(Phone(*arguments, **options))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def join(room, phone):
    """`join(3)` gives the phones of three more pupils."""
    return lambda count: [phone(room.url, f"Pupil {len(room.pupils) + 1}") for _ in range(count)]
