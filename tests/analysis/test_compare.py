from functools import cache

import pytest

import ghostwidgets as gw


@cache
def house(games=400, seed=1, **options):
    return gw.simulate(gw.TreasureHunters(**options), bots="greedy", games=games, seed=seed)


def width(comparison):
    low, high = comparison.interval[0]
    return high - low


def test_the_difference_is_b_less_a_and_pairing_sharpens_it():
    a, b = house(), house(hauntings_to_lose=7)
    paired, apart = gw.compare(a, b), gw.compare(a, house(hauntings_to_lose=7, seed=2))
    assert paired.difference == pytest.approx([b.win_rate[0] - a.win_rate[0]] * 4)
    assert paired.paired and not apart.paired
    assert paired.interval[0][0] > 0 and width(paired) < 0.7 * width(apart)
    gaps = b.to_frame().query("seat == 0").won - a.to_frame().query("seat == 0").won
    assert 1 < width(paired) / (2 * 1.96 * gaps.sem()) < 1.2  # The imagined upsets add a little.
    assert gw.compare(b, a).interval[0] == pytest.approx([-end for end in paired.interval[0][::-1]])


def test_rotated_bots_are_compared_bot_by_bot():
    a, b = (
        gw.simulate(gw.Monsters(3), bots=[bot, "greedy", "greedy"], games=300, seed=1, rotate=True)
        for bot in ("random", "greedy")
    )
    comparison = gw.compare(a, b)
    assert [low > 0 for low, _ in comparison.interval] == [True, False, False]
    assert list(comparison.to_frame().difference) == list(comparison.difference)
    assert "random" in repr(comparison) and "Paired on 300 games" in repr(comparison)


def test_a_few_equal_games_prove_nothing():
    same = gw.compare(house(games=5), house(games=5))
    assert same.difference[0] == 0 and width(same) > 0.5 and "too close" in repr(same)


@pytest.mark.parametrize(("games", "shift"), [(30, 0), (60, 0), (30, 1000)])
@pytest.mark.slow
def test_nineteen_intervals_in_twenty_hold_the_truth(games, shift):
    def pair(first, second, seed):
        return gw.compare(house(first, seed), house(second, seed + shift, ghost_rolls=(1, 2, 3)))

    truth = pair(8000, 8000, 0).difference[0]
    intervals = [pair(30, games, seed).interval[0] for seed in range(1, 201)]
    assert 0.92 <= sum(low <= truth <= high for low, high in intervals) / 200 < 1


def test_only_like_results_are_compared():
    table = gw.simulate(gw.Monsters(players=2), games=1)
    assert len(gw.compare(house(5, players=3), house(5)).difference) == 3
    for other, cause in [
        (house(1), "cannot be compared"),
        (gw.simulate(gw.Monsters(players=3), games=1), "2 seats and the other 3"),
        (0.5, "two results of gw.simulate"),
    ]:
        with pytest.raises(gw.GhostError, match=cause):
            gw.compare(table, other)
