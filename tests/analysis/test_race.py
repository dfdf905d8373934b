"""The race of moves on shared luck, and the statistics that it rests on."""

import math
from itertools import product

import pytest

from ghostwidgets.analysis.advice.race import Race
from ghostwidgets.analysis.intervals import lead, student

PRINTED_TABLE = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706, 10: 2.2281, 29: 2.0452}
PRINTED_TABLE |= {100: 1.9840, 101: 1.9837, 1000: 1.9623, 10**6: 1.9600}


@pytest.mark.parametrize(("degrees", "printed"), PRINTED_TABLE.items())
def test_students_t_agrees_with_the_printed_table(degrees, printed):
    assert student(degrees) == pytest.approx(printed, abs=6e-5)


@pytest.mark.parametrize("playouts", [1, 2, 3, 4, 6, 8])
@pytest.mark.parametrize(("wins", "losses"), [(0.5, 0.5), (0.1, 0), (0.3, 0.1), (0.8, 0.1)])
def test_a_leads_margin_holds_with_a_handful_of_playouts(playouts, wins, losses):
    """Exactly, over every way in which the playouts can end."""
    odds, held = {1: wins, -1: losses, 0: 1 - wins - losses}, 0
    for gaps in product(odds, repeat=playouts):
        found = lead(gaps, [0] * playouts)
        if abs(found.ahead - wins + losses) <= found.margin:
            held += math.prod(odds[gap] for gap in gaps)
    assert held > 0.92


def test_a_rival_that_is_dropped_plays_no_more_and_no_playout_is_played_twice():
    played, worth = [], {"good": 1, "fair": 0.75, "bad": 0}

    def play(moves, numbers):
        played.extend(product(moves, numbers))
        return [[number % 2 * worth[move] for number in numbers] for move in moves]

    def close(leads, playouts):
        return [rival for rival, each in leads.items() if each.ahead < 0.2]

    race = Race(play)
    leads = race.run("good", ["fair", "bad"], [4, 10], close)
    assert [(each.ahead, each.playouts) for each in leads.values()] == [(0.125, 10), (0.5, 4)]
    assert race.run("fair", ["bad"], [6])["bad"][::2] == (0.375, 6)
    assert len(played) == len(set(played)) == 10 + 10 + 6
