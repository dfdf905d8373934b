"""A teacher's list gives the same tasks next week, also once it has been mended."""

import warnings

import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.homework.homework import tasks_of
from tests.teaching.classes import fetch


def keys(*entries):
    return [task.key for task in tasks_of(gw.Homework("Week 1", entries))]


def about(room):
    position = gw.TreasureHunters.from_position({"hunters": [{"at": room}, {}, {}]})
    return gw.Question("How many steps to the front door?", answer=1, game=position)


def look_alikes():
    return [gw.Monsters(), gw.TreasureHunters(), fetch(), about("A"), about("L"), gw.Monsters(2)]


def test_each_task_keeps_its_key_when_others_are_moved_or_dropped():
    before = keys(*look_alikes())
    assert keys(*reversed(look_alikes())) == before[::-1]
    assert keys(*look_alikes()[1:]) == before[1:]


def test_two_games_without_a_seed_have_different_deals():
    one, other = tasks_of(gw.Homework("Week 1", [gw.Monsters(), gw.Monsters()]))
    assert one.origin.state != other.origin.state


def test_a_list_among_the_tasks_needs_no_star():
    two = gw.lessons()[:2]
    assert keys("stalemate", two, [about("A")]) == keys("stalemate", *two, about("A"))
    with pytest.raises(gw.GhostError, match="more than 100"):
        keys(*[gw.lessons()] * 5)


def after(game, move=None):
    game.play(move) if move else game.step()
    return game


def lesson_on(game):
    return gw.Lesson("Own", game=game, text="", goal=bool)


@pytest.mark.parametrize(
    ("make", "warns"),
    [
        (lambda: lesson_on(gw.Monsters()), True),
        (lambda: after(gw.Monsters()), True),
        (lambda: after(gw.TreasureHunters()), True),
        (lambda: gw.Monsters(), False),
        (lambda: lesson_on(gw.TreasureHunters(advanced=True)), False),
        (lambda: lesson_on(after(gw.Monsters(seed=1))), False),
        (lambda: after(gw.TreasureHunters(), "roll 6"), False),
    ],
)
def test_handing_out_warns_of_a_position_that_cannot_be_made_again(tmp_path, make, warns):
    with warnings.catch_warnings(record=True, action="always") as caught:
        gw.Homework("Week 1", ["stalemate", make()]).hand_out(tmp_path / "week.ipynb")
    assert ["task 2 comes from a game without a seed" in str(w.message) for w in caught] == (
        [True] if warns else []
    )
    assert warns or keys(make()) == keys(make())
