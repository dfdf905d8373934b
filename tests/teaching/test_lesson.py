import subprocess
import sys

import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.tasks.task import task_of


def fetch(**changes):
    """A teacher's lesson: roll 3, and a jewel is in reach in J and in L."""
    return gw.Lesson(
        changes.pop("title", "Fetch a jewel"),
        **{
            "game": gw.TreasureHunters(seed=1),
            "script": ["roll 3", "card B"],
            "text": "Room J has a jewel.",
            "goal": lambda game: game.state.hunters[0].carrying,
            **changes,
        },
    )


def test_any_move_that_meets_the_goal_counts():
    assert fetch().check("move J", "take") and fetch().check("MOVE l", "take")


def test_an_attempt_is_open_until_its_turns_are_played():
    verdict = fetch().check("move J")
    assert (verdict.passed, verdict.finished) == (False, False)
    assert verdict.game.played == ["roll 3", "card B", "move J"]
    assert fetch().check("stay").finished
    assert not fetch(turns=2).check("stay").finished


def test_with_no_turns_the_first_decision_is_judged():
    assert not fetch(turns=0).check().finished
    verdict = fetch(turns=0).check("move J")
    assert verdict.finished and verdict.game.played[-1] == "move J"


def test_a_wrong_move_is_played_to_the_end_of_its_turn():
    verdict = fetch(script=["roll 3", "card B", "battle blank"]).check("move L", "leave")
    assert verdict.finished and not verdict
    assert verdict.game.played[-1] == "battle blank"


def test_a_turn_of_monsters_includes_its_exit_card():
    seats = [{"hand": ["Yeti"], "face_up": ["Hydra", "Selkie"]}, {"hand": ["Griffin"]}]
    lesson = gw.Lesson(
        "Exit",
        game=gw.Monsters.from_position({"seats": seats}),
        text="",
        goal=lambda game: "Hydra" in game.state.seats[0].hand,
    )
    assert lesson.check("lay Yeti", "exit Hydra")
    assert lesson.check("lay Yeti", "exit Selkie").finished


def test_the_learner_may_have_any_seat_and_the_bot_takes_the_others():
    seats = [{"hand": ["Hydra", "Griffin"]}, {"hand": ["Yeti", "Selkie"]}]
    game = gw.Monsters.from_position({"seats": seats, "active": 1})
    lesson = gw.Lesson(
        "Second", game=game, text="", goal=lambda game: False, turns=2, bot=lambda turn: "pick up"
    )
    assert lesson.check("lay Yeti").game.played == ["lay Yeti", "pick up"]


def test_the_goal_is_not_asked_before_the_learner_has_decided():
    assert not fetch(goal=lambda game: True).check().finished


def test_the_first_mistake_that_fits_is_explained():
    lesson = fetch(
        mistakes={"MOVE  2": "Two.", lambda game: game.state.hunters[0].at.isdigit(): "Hallway."},
        failure="Other.",
    )
    messages = [lesson.check(move).message for move in ("move 2", "move 1", "stay")]
    assert messages == ["Two.", "Hallway.", "Other."]


def exits(**changes):
    seats = [{"hand": ["Yeti"], "face_up": ["Hydra", "Selkie"]}, {"hand": ["Griffin"]}]
    game = gw.Monsters.from_position({"seats": seats})
    return gw.Lesson("Exit", game=game, text="", goal=lambda game: False, **changes)


@pytest.mark.parametrize(
    ("make", "move", "words"),
    [
        (fetch, "leaev", "Did you mean 'leave'"),
        (fetch, "move Z", "a room of this house"),
        (exits, "lay Yetti", "Did you mean 'Yeti'"),
        (exits, "exit Selky", "Did you mean 'Selkie'"),
    ],
)
def test_a_misspelt_mistake_is_refused(make, move, words):
    with pytest.raises(gw.GhostError, match=f"'{move}' is misspelt.*{words}"):
        make(mistakes={move: "No."})


@pytest.mark.filterwarnings("error")
def test_a_mistake_may_be_legal_only_later():
    def unasked(_):
        raise AssertionError("Writing a lesson calls none of its functions.")

    assert exits(mistakes={"exit 5": "Low."}).check("lay Yeti", "exit Selkie").message == "Low."
    exits(turns=3, bot=unasked, mistakes={"lay Hydra": "Later.", unasked: "Never."})
    fetch(turns=9, goal=unasked, mistakes={"move C": "Far away."})


def test_a_mistake_that_cannot_be_played_brings_a_warning():
    with pytest.warns(UserWarning, match="can never play 'move A'") as caught:
        assert fetch(mistakes={"move A": "Too far."}).check("move J", "take")
    assert caught[0].filename == __file__


def test_an_illegal_move_raises_its_refusal():
    with pytest.raises(gw.IllegalMove) as refusal:
        fetch().check("move A")
    assert refusal.value.rule == "move"


def test_the_teachers_game_is_neither_changed_nor_followed():
    game = gw.TreasureHunters(seed=1)
    game.play("roll 6")
    lesson = fetch(game=game, script=[])
    game.play("move 1")
    assert lesson.check("move J", "take").game.played == ["move J", "take"]
    assert game.played == ["roll 6", "move 1"]


def test_a_script_on_the_game_counts_too():
    game = gw.TreasureHunters(seed=1)
    game.script("roll 5", "card K")
    assert fetch(game=game, script=[]).check().game.played == ["roll 5", "card K"]


def test_the_script_holds_after_an_undo_and_another_move():
    attempt = task_of(fetch(script=["roll 3", "card J", "battle haunting"])).play()
    for room in "JL":
        attempt.game.goto(2)
        attempt.play_on()
        attempt.game.play(f"move {room}")
        attempt.game.play("leave")
        assert attempt.play_on().game.played[-1] == "battle haunting"


def test_a_goal_cannot_disturb_the_attempt():
    verdict = fetch(goal=lambda game: game.goto(0)).check("stay")
    assert verdict.game.played == ["roll 3", "card B", "stay"]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"goal": lambda game: game.state.hunter}, "The goal of the lesson “Fetch a jewel” raised"),
        ({"goal": lambda: True}, "TypeError"),
        ({"mistakes": {lambda game: 1 / 0: "Oops"}}, "A mistake of .* ZeroDivisionError"),
    ],
)
def test_a_function_that_raises_is_named(changes, words):
    with pytest.raises(gw.GhostError, match=words):
        fetch(**changes).check("stay")


def ended():
    game = gw.TreasureHunters(seed=1)
    while not game.outcome:
        game.step("random")
    return game


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"game": gw.TreasureHunters}, "game must be a game"),
        ({"game": ended()}, "has ended"),
        ({"goal": "take a jewel"}, "goal must be a function"),
        ({"script": ["roll 9"]}, "9"),
        ({"turns": -1}, "turns must be"),
        ({"bot": "gredy"}, "Did you mean 'greedy'"),
        ({"text": None}, "text must be text"),
        ({"title": 3}, "title must be text"),
        ({"hints": [1]}, "A hint must be text"),
        ({"hint": "Look."}, "Did you mean 'hints'"),
        ({"mistakes": ["stay"]}, "mistakes must be a dict"),
        ({"rules": ["moves"]}, "Did you mean 'move'"),
        ({"point_at": ["dice"]}, "Did you mean 'die'"),
        ({"point_at": {"room Q": "J"}}, "which the text lacks"),
        ({"point_at": 3}, "point_at must be a list"),
    ],
)
def test_a_badly_written_lesson_is_refused(changes, words):
    with pytest.raises(gw.GhostError, match=words):
        fetch(**changes)


def test_lessons_are_found_by_game_name_title_and_list():
    everything, mine = gw.lessons(), fetch()
    assert [*gw.lessons(gw.TreasureHunters), *gw.lessons(gw.Monsters(seed=1))] == list(everything)
    assert everything["Doors are free"] is everything["doors-are-free"] is everything[1]
    assert list(gw.lessons([mine, "stalemate"])) == [mine, everything["stalemate"]]
    assert "doors-are-free" in everything and "doors-are-free" in repr(everything)


def test_an_unknown_name_suggests_the_nearest():
    with pytest.raises(gw.GhostError, match="Did you mean 'into-the-house'"):
        gw.lesson("in-the-house")
    with pytest.raises(gw.GhostError, match=r"use gw\.lesson"):
        gw.lessons("into-the-house")


def test_checking_lessons_loads_no_widgets():
    code = (
        "import sys, ghostwidgets as gw\n"
        "assert gw.lessons()[0].check('move J', 'take')\n"
        "print(gw.rulebook(gw.Monsters))\n"
        "assert not {'ipywidgets', 'ipycanvas', 'anywidget'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)
