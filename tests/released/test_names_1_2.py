"""What release 1.2 added keeps working. Never remove anything from these lists."""

from operator import attrgetter

import pytest

import ghostwidgets as gw
from tests.released.surface import assert_accepts, assert_columns, assert_has

CALLS = {
    "Classroom.marks": "self homework",
}


@pytest.mark.parametrize("name", CALLS)
def test_calls(name):
    assert_accepts(attrgetter(name)(gw), CALLS[name])


def test_a_classroom():
    with gw.Classroom(port=0) as room:
        assert_has(room, "path")
        assert_columns(room.to_frame("votes"), "line")
    (saved,) = gw.Classroom.saved()
    assert isinstance(saved, gw.types.SavedRoom)
    assert_has(saved, "path last_used pupils closed delete")
