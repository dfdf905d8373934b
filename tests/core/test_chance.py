"""Seeded luck and scripted results."""

from collections import Counter

import pytest

import ghostwidgets as gw
from ghostwidgets.core.luck import Purpose, luck

# With 35 degrees of freedom, a fair pair of dice passes this 999 times in 1,000.
CHI_SQUARE_LIMIT = 66.6


def chi_square(pairs):
    counts, expected = Counter(pairs), len(pairs) / 36
    return sum((counts[a, b] - expected) ** 2 / expected for a in range(6) for b in range(6))


@pytest.mark.parametrize(
    "neighbours",
    [
        lambda n: ((n, 0, Purpose.ROLL, 0), (n + 1, 0, Purpose.ROLL, 0)),
        lambda n: ((7, n, Purpose.ROLL, 0), (7, n + 1, Purpose.ROLL, 0)),
        lambda n: ((7, n, Purpose.ROLL, 0), (7, n, Purpose.CARD, 0)),
        lambda n: ((n, 3, Purpose.BATTLE, 0), (n, 3, Purpose.BATTLE, 1)),
    ],
    ids=["seeds", "turns", "purposes", "counts"],
)
def test_neighbouring_draws_are_fair_and_unrelated(neighbours):
    pairs = [tuple(luck(*moment) % 6 for moment in neighbours(n)) for n in range(0, 20_000, 2)]
    assert chi_square(pairs) < CHI_SQUARE_LIMIT


def steps(game, count):
    for _ in range(count):
        game.step(lambda turn: "stay")
    return game.played


def test_an_undone_chance_step_comes_out_the_same():
    for result in ("roll 1", "roll 6"):
        game = gw.TreasureHunters(seed=1)
        game.script(result)
        game.step()
        game.undo()
        assert steps(game, 1) == [result]


def test_another_move_does_not_bring_another_roll():
    game = gw.TreasureHunters(seed=1)
    game.play("roll 6")
    rolls = set()
    for move in ("stay", "move 1", "move 2", "move 3"):
        game.goto(1)
        game.play(move)
        rolls.add(steps(game, 1)[-1])
    assert len(rolls) == 1


def test_each_scripted_result_waits_for_its_kind_of_step():
    game = gw.TreasureHunters(seed=1)
    game.script("card l", "roll 6")
    game.script("ROLL 3")
    assert steps(game, 4) == ["roll 6", "stay", "roll 3", "card L"]


@pytest.mark.parametrize("bad", ["roll 7", "card Z", "card blue", "stay", ["roll 1"]])
def test_a_script_with_a_bad_result_queues_nothing(bad):
    game = gw.TreasureHunters(seed=1)
    before = game.to_code()
    with pytest.raises(gw.IllegalMove):
        game.script("roll 2", bad)
    assert game.to_code() == before


def test_a_result_that_has_become_impossible_is_explained_and_can_be_cleared():
    game = gw.TreasureHunters.from_position({"discards": ["L"]}, seed=1)
    game.script("roll 3", "card L")
    game.step()
    with pytest.raises(gw.IllegalMove, match=r"scripted 'card L'.*game\.script\(\)"):
        game.step()
    assert game.played == ["roll 3"]
    game.script()
    assert steps(game, 1)[-1].startswith("card ")


def test_monsters_has_no_chance_to_script():
    with pytest.raises(gw.IllegalMove):
        gw.Monsters().script("roll 3")
