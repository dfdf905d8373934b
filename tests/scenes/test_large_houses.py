"""A picture's size is bounded, whatever the plan."""

import random

import pytest

import ghostwidgets as gw
from ghostwidgets.treasure.art.house.cells import Block, blocks_covering, joined, large_blocks
from tests.scenes.large_houses import large_house

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", ["one room", "all outside", "maze"])
def test_the_largest_plan_gives_a_small_picture(name, tmp_path):
    game = gw.TreasureHunters(house=large_house(name), seed=1)
    game.play("roll 6")
    game.export(tmp_path / "house.svg")
    assert (tmp_path / "house.svg").stat().st_size < 500_000


@pytest.mark.parametrize("seed", range(10))
def test_blocks_cover_a_shape_exactly_and_find_its_largest_rectangle(seed):
    board = list(Block((0, 0), 6, 6).cells())
    cells = set(random.Random(seed).sample(board, 26))
    covered = [cell for block in blocks_covering(cells) for cell in block.cells()]
    assert sorted(covered) == sorted(cells)

    every = (Block(corner, x + 1, y + 1) for corner in cells for x, y in board)
    inside = {block for block in every if cells.issuperset(block.cells())}
    found = set(large_blocks(cells))
    assert found <= inside
    assert max(inside, key=lambda block: (block.columns * block.rows, block)) in found


def test_only_lines_that_meet_are_joined():
    lines = [((2, 0), (1, 0)), ((0, 0), (1, 0)), ((3, 0), (4, 0)), ((0, 0), (0, 1))]
    assert set(joined(lines)) == {((0, 0), (2, 0)), ((3, 0), (4, 0)), ((0, 0), (0, 1))}
