"""Passages on the board: hatches, dice, the walk through them, and words for screen readers."""

import itertools
import math
import re

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import rules_of
from ghostwidgets.drawing.scene import Piece
from ghostwidgets.drawing.theme import LIGHT
from ghostwidgets.treasure.art.house.grid import overlap
from ghostwidgets.treasure.art.house.hatches import COLOURS
from ghostwidgets.treasure.art.house.marks import odds_tag
from ghostwidgets.treasure.model.floorplan import MAX_PASSAGES
from ghostwidgets.treasure.ui.board import board_of
from ghostwidgets.treasure.ui.layout import NARROW, WIDE
from tests.scenes.treasure_houses import HOUSES, box_of, scene_of, targets_of
from tests.treasure.positions import game_at, moving, with_passages

OPTIONS = {"house": with_passages("A-L", "A-G"), "passage_rolls": (5, 6)}


def board(layout=WIDE, **options):
    return board_of(rules_of(gw.TreasureHunters(**options)), layout, LIGHT)


def test_both_ends_of_a_passage_have_its_colour_and_name_each_other():
    signs = board(**OPTIONS).signs
    ends = {(room, h.leads_to): h.colour for room in signs for h in signs[room].hatches}
    assert set(ends) == {("A", "L"), ("L", "A"), ("A", "G"), ("G", "A")}
    assert ends["A", "L"] == ends["L", "A"] != ends["A", "G"] == ends["G", "A"]
    assert {room for room in signs if signs[room].rolls} == set("AGL")
    assert len(set(COLOURS)) == MAX_PASSAGES


@pytest.mark.parametrize("layout", [WIDE, NARROW], ids=["wide", "narrow"])
@pytest.mark.parametrize(
    "house",
    [
        with_passages("A-L"),
        with_passages(*(f"A-{room}" for room in "CDEFGHIJKL")),
        with_passages("A-M", "X-Q", "X-T", house=HOUSES["odd"]),
        with_passages(*(f"I-{room}" for room in "JKLMNOPQRSTU"), house=HOUSES["largest"]),
        with_passages("A-B", house=HOUSES["corridor"]),
    ],
    ids=["usual", "hub", "odd", "largest", "corridor"],
)
def test_hatches_and_dice_keep_clear_of_figures_words_and_each_other(house, layout):
    drawn = board(layout, house=house, passage_rolls=(1, 2, 3, 4, 6))
    for room in {room for passage in house.passages for room in passage}:
        sign, floor = drawn.signs[room], drawn.grid.floors[room]
        own = [sign.rolls, *(hatch.box for hatch in sign.hatches)]
        others = [sign.letter, box_of(odds_tag(sign, True)[0]), sign.stage]
        for one, other in (*itertools.combinations(own, 2), *itertools.product(own, others)):
            assert not overlap(one.grown(-0.11), other), room
        for box in own:
            assert box.shared_area(floor) == pytest.approx(box.width**2) and box.width > 0


def test_a_trail_lies_over_gloom_and_frames_and_under_every_figure():
    scene = scene_of(moving(5, "A", haunted=["F"], ghosts={"I": 1}, options=OPTIONS))
    pieces = [item for item in scene.items if isinstance(item, Piece)]
    (trail,) = (n for n, piece in enumerate(pieces) if piece.sprite.key.endswith("/trails"))
    marks = [n for n, piece in enumerate(pieces) if re.search("/(gloom|reach)/", piece.sprite.key)]
    assert max(marks) < trail < min(n for n, piece in enumerate(pieces) if piece.id)


def test_other_rolls_give_another_picture():
    rolls = [(), (5,), (5, 6), range(1, 7)]
    backdrops = [board(**OPTIONS | {"passage_rolls": each}).backdrop for each in rolls]
    assert len({each.key for each in backdrops}) == len({each.shapes for each in backdrops}) == 4


def test_hatches_are_shut_during_a_move_whose_roll_does_not_open_them():
    def shut(game):
        pieces = (item for item in scene_of(game).items if isinstance(item, Piece))
        return sum(piece.sprite.key.startswith("hatch/") for piece in pieces)

    assert [shut(moving(roll, options=OPTIONS)) for roll in (4, 5)] == [4, 0]
    assert shut(game_at(options=OPTIONS)) == 0


@pytest.mark.parametrize("layout", [WIDE, NARROW], ids=["wide", "narrow"])
def test_a_hunter_walks_in_at_one_hatch_and_out_at_the_other(layout):
    game, signs = moving(5, "B", options=OPTIONS), board(layout, **OPTIONS).signs
    trail = targets_of(scene_of(game, narrow=layout.compact))["place:K"].trail
    game.play("move K")
    (walk,) = scene_of(game, narrow=layout.compact).motions
    for path in trail, walk.path:
        down, up = (
            next(n for n, point in enumerate(path) if math.dist(point, hatch.box.centre) < 1)
            for hatch in (signs["A"].hatches[1], signs["L"].hatches[0])
        )
        assert 0 < down < up < len(path) - 1


def test_those_who_cannot_see_are_told():
    scene = scene_of(game_at(options=OPTIONS))
    rolls = "Passages are open on a roll of 5 or 6."
    assert scene.description.endswith(
        f"A passage joins rooms A and G. A passage joins rooms A and L. {rolls}"
    )
    assert targets_of(scene)["place:L"].tip == f"A passage leads from here to room A. {rolls}"
    assert "assage" not in scene_of(game_at()).description


def test_a_printed_board_shows_passages_and_their_rolls(tmp_path):
    def printed(house, **rolls):
        house.export(tmp_path / "board.svg", **rolls)
        return (tmp_path / "board.svg").read_text(encoding="utf-8")

    house = OPTIONS["house"]
    assert [printed(each).count(">A</text>") for each in (gw.House.default(), house)] == [1, 3]
    more_pips = [printed(house, passage_rolls=roll).count("<ellipse") for roll in (5, 6)]
    assert more_pips[1] - more_pips[0] == 3
    with pytest.raises(gw.GhostError, match="passage_rolls must be a whole number from 1 to 6"):
        printed(house, passage_rolls=7)
