"""Passages: how they are read, walked, refused and saved."""

import json
import pickle
import random
from itertools import pairwise

import numpy as np
import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import rules_of
from ghostwidgets.treasure.model.previews import preview
from tests.conformance.games import advance, everything, run_code
from tests.teaching.pupils import Pupil
from tests.treasure.positions import VAULT, moving, places, play, with_passages

A_TO_L = with_passages("A-L")


def options(*passages, rolls=range(1, 7), **others):
    return {"house": with_passages(*passages), "passage_rolls": rolls, **others}


@pytest.mark.parametrize("typed", ["A-L", "L-A", "a-l", " A – L ", "A—L", "A‑L", ("l", "A")])
def test_a_passage_may_be_typed_in_many_ways(typed):
    house = with_passages(typed)
    assert (house.passages, house.to_dict()["passages"]) == ((("A", "L"),), ["A-L"])
    assert house == A_TO_L != gw.House.default() and hash(house) == hash(A_TO_L)


def test_their_order_makes_no_difference():
    house = with_passages("K-D", "L-A")
    assert house == with_passages(*house.passages) == with_passages("A-L", "D-K")
    assert repr(house).endswith("8 jewels, 2 passages>")


@pytest.mark.parametrize(
    ("passages", "cause"),
    [
        (["A-L", "l-a"], "between rooms A and L is listed twice"),
        (["A-A"], "'A-A' joins room A to itself"),
        (["A-Z"], "leads to room Z, which is not a room of this house"),
        (["A-3"], "leads to square 3, which is not a room"),
        (["@-A"], "leads to the outside, which is not a room"),
        (["B-A"], "joins rooms A and B, which share a door"),
        (["A-L-K"], "two rooms and a dash"),
        (["A", "L"], "two rooms and a dash"),
        (["Attic-Library"], "two rooms and a dash"),
        ([7], "two rooms and a dash"),
        ("A-L", "passages must be a list"),
        ([f"{a}-{b}" for a in "ABCD" for b in "IJKL"][:13], "more than 12"),
    ],
)
def test_a_wrong_passage_is_refused(passages, cause):
    with pytest.raises(gw.GhostError, match=cause):
        gw.House.from_dict(gw.House.default().to_dict() | {"passages": passages})


def test_a_file_names_its_passages_above_its_doors(tmp_path):
    top = 'plan = "A . B 1 @"\njewels = ["A"]\n'
    doors, passages = '[doors]\nplain = ["B-1", "@-1"]\n', 'passages = ["A-B"]\n'
    path = tmp_path / "house.toml"
    path.write_text(top + passages + doors)
    assert gw.House.read(path).passages == (("A", "B"),)
    path.write_text(top + doors + passages)
    with pytest.raises(gw.GhostError, match='"passages" is inside doors'):
        gw.House.read(path)


@pytest.mark.parametrize(
    ("typed", "rolls"),
    [
        ([6, 5], (5, 6)),
        ({6, 5}, (5, 6)),
        (range(5, 7), (5, 6)),
        (np.array([5, 6]), (5, 6)),
        (6, (6,)),
        (np.int64(6), (6,)),
        ((), ()),
    ],
)
def test_the_rolls_may_be_typed_in_many_ways(typed, rolls):
    game = gw.TreasureHunters(house=A_TO_L, passage_rolls=typed)
    assert repr(game.options["passage_rolls"]) == repr(rolls)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(7, "from 1 to 6"), (True, "not True"), ([1, 1], "twice"), ("56", "must be a list")],
)
def test_wrong_rolls_are_refused(typed, cause):
    with pytest.raises(gw.GhostError, match=f"passage_rolls.*{cause}"):
        gw.TreasureHunters(passage_rolls=typed)


def test_a_room_may_have_only_a_passage_if_some_roll_opens_it():
    assert gw.TreasureHunters(house=VAULT, passage_rolls=1).options["house"] == VAULT
    with pytest.raises(gw.GhostError, match="is empty, and only a passage leads to room V"):
        gw.TreasureHunters(house=VAULT, passage_rolls=[])
    with pytest.raises(gw.GhostError, match="to room V: unreachable"):
        gw.House.from_dict(VAULT.to_dict() | {"passages": []})


def test_a_passage_is_one_step_either_way():
    assert places(moving(1, "A", options=options("A-L"))) == {"B", "22", "L"}
    assert places(moving(1, "L", options=options("A-L"))) == {"K", "2", "A"}


def test_the_number_rolled_opens_it_and_not_the_steps_taken():
    rules = options("A-L", rolls=(1, 4))
    opened = [roll for roll in range(1, 7) if "L" in places(moving(roll, "A", options=rules))]
    assert opened == [1, 4]


def test_a_walk_tells_of_each_passage_that_it_takes():
    ways = (
        "The way leads through the passage from room A to room L. "
        "The way leads through the passage from room L to room D."
    )
    game = moving(2, "A", options=options("A-L", "D-L"))
    assert preview(rules_of(game), game.state, "move D").text.startswith(
        f"2 steps to room D. {ways}"
    )
    (moved,) = game.play("move D")
    assert (moved.rule, moved.path) == ("passages", ("A", "L", "D"))
    assert str(moved) == f"Hunter 0 moves 2 steps to room D. {ways}"
    assert moving(1, "A", options=options("A-L")).play("move B")[0].rule == "move"


@pytest.mark.parametrize("colour", ["blue", "green"])
def test_no_lock_shuts_a_passage(colour):
    assert "L" in places(moving(1, "A", locked=colour, options=options("A-L", locked_doors=True)))


def test_a_ghost_overflows_by_the_alphabet():
    game = gw.TreasureHunters.from_position({"haunted": ["A"]}, house=A_TO_L)
    game.play("roll 1")
    assert game.play("card A")[-1].path == ("A", "B")


@pytest.mark.parametrize(
    ("game", "move", "rule", "cause"),
    [
        (
            moving(3, "A", options=options("A-L", rolls=(5, 6))),
            "move 2",
            "passages",
            "The passage from room A to room L is shut. Passages are open on a roll of 5 or 6. "
            "By the way round it is 8 steps away and you rolled 3.",
        ),
        (
            moving(1, "L", options=options("A-L", rolls=())),
            "move A",
            "passages",
            "The passage from room L to room A is shut. No roll opens the passages in this game. "
            "By the way round it is 7 steps away and you rolled 1.",
        ),
        (
            moving(1, jewels=["V"], options={"house": VAULT, "passage_rolls": 6}),
            "move V",
            "passages",
            "The passage from room A to room V is shut. Passages are open on a roll of 6. "
            "There is no way round.",
        ),
        (
            moving(3, "A", options=options("A-L", rolls=(5, 6))),
            "move outside",
            "move",
            "The outside is 10 steps away and you rolled 3.",
        ),
        (
            moving(3, "A", options=options("A-L")),
            "move outside",
            "move",
            "The outside is 4 steps away and you rolled 3.",
        ),
        (
            moving(2, "A+", haunted=["L"], options=options("A-L")),
            "move K",
            "trapped",
            "A hunter with a jewel cannot cross haunted room L to reach room K. "
            "By the way round it is 6 steps away and you rolled 2.",
        ),
        (
            moving(2, "A", locked="green", options=options("A-L", locked_doors=True)),
            "move 2",
            "locked-doors",
            "A locked green door bars the way to square 2. "
            "By the way round it is 10 steps away and you rolled 2.",
        ),
    ],
)
def test_a_refusal_names_the_true_cause(game, move, rule, cause):
    refusal = game.why_not(move)
    assert (refusal.rule, refusal.cause) == (rule, cause)


def test_only_a_house_with_passages_has_their_rule():
    usual, own = (gw.rulebook(gw.TreasureHunters(house=house)).rules for house in (None, A_TO_L))
    assert own[:-1] == usual and own[-1].id == "passages"
    assert {sentence.mark for sentence in own[-1].sentences} == {"Ruling"}


def test_homework_may_teach_a_passage(tmp_path):
    lesson = gw.Lesson(
        "A short cut",
        game=moving(2, "A", options=options("A-L", rolls=2)),
        text="Go to room K.",
        goal=lambda game: game.state.hunters[0].at == "K",
        rules=["passages"],
    )
    homework = gw.Homework("Week 1", [lesson])
    pupil = Pupil(tmp_path, "Pupil 1", homework)
    pupil.open(1)
    pupil.play("move K")
    marks = homework.mark(pupil.hand_in(tmp_path / "in").parent)
    assert (marks.to_frame().score["Pupil 1"], marks.problems) == (1, [])


def walked(house, view, passages):
    """The steps to each place in reach, straight from the words of the rules."""
    hunter = view.hunters[0]
    ways = [(a, b) for a, b, colour in house.doors if colour != view.locked] + list(passages)
    cells = {square: house.cells[square][0] for square in house.squares}
    for a, (row, column) in cells.items():
        ways += [(a, b) for b in cells if cells[b] in ((row + 1, column), (row, column + 1))]
    ways += [(b, a) for a, b in ways]
    steps = {hunter.at: 0}
    for step in range(0 if hunter.trapped else view.roll):
        stops = (*view.haunted, "outside") if hunter.carrying and step else ()
        steps = {b: step + 1 for a, b in ways if steps.get(a) == step and a not in stops} | steps
    return steps, ways


@pytest.mark.parametrize("seed", range(8))
def test_any_walk_in_any_house_follows_the_rules(seed):
    rng = random.Random(seed)
    pairs = [(a, b) for a in "ABCDE" for b in "GIJKL"]
    house, rolls = with_passages(*rng.sample(pairs, 1 + seed)), rng.sample(range(1, 7), seed % 7)
    rules = {"house": house, "passage_rolls": rolls, "locked_doors": True}
    for _ in range(25):
        roll, start = rng.randint(1, 6), rng.choice(house.places[:-1]) + rng.choice(["", "+"])
        haunted, locked = rng.sample(house.rooms, 3), rng.choice([None, "blue", "green"])
        game = moving(roll, start, haunted=haunted, locked=locked, options=rules)
        steps, ways = walked(house, game.state, house.passages * (roll in rolls))
        if_open, _ = walked(house, game.state, house.passages)
        assert places(game) == {place for place in steps if steps[place]}
        for place in places(game):
            path = game.copy().play(f"move {place}")[0].path
            assert len(path) - 1 == steps[place] and set(pairwise(path)) <= set(ways)
        for place in set(house.places) - set(steps):
            assert (game.why_not(f"move {place}").rule == "passages") == (place in if_open)


def test_a_game_keeps_its_passages_wherever_it_goes(tmp_path):
    game = gw.TreasureHunters(seed=1, **options("A-L", "D-K", rolls=(2, 6)))
    assert "passages" in play(game, "roll 6", "move A")
    advance(game, 40, "planner")
    game.save(tmp_path / "game.json")
    twins = gw.load(tmp_path / "game.json"), pickle.loads(pickle.dumps(game))
    for twin in (*twins, run_code(game.to_code())):
        assert everything(twin) == everything(game)
    assert pickle.loads(pickle.dumps(A_TO_L)) == A_TO_L


@pytest.mark.parametrize(
    ("given", "version", "keys"),
    [
        ({}, 2, set()),
        ({"passage_rolls": range(1, 7), "house": with_passages()}, 2, set()),
        ({"house": A_TO_L}, 3, {"passages"}),
        ({"passage_rolls": 6}, 3, {"passage_rolls"}),
    ],
)
def test_a_record_has_the_oldest_format_that_holds_it(given, version, keys, tmp_path):
    gw.TreasureHunters(**given).save(tmp_path / "game.json")
    record = json.loads((tmp_path / "game.json").read_bytes())
    written = {*record["options"], *record["options"]["house"]}
    assert (record["format_version"], written & {"passages", "passage_rolls"}) == (version, keys)
