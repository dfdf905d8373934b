"""Win chances beside what then happens. A test takes a small sample, and the benchmark a large."""

import math
import random
from statistics import fmean
from typing import NamedTuple

import ghostwidgets as gw


class Forecast(NamedTuple):
    said: float
    happened: float


class Band(NamedTuple):
    gap: float
    """What happened, less what was said."""
    margin: float
    """Of the gap, at 95%."""


def decisions(game, count, seed):
    """Copies of random decisions, from games that the planner won and lost alike."""
    results, rng = gw.simulate(game, games=20 * count, seed=seed), random.Random(seed)
    frame = results.to_frame().query("seat == 0")
    numbers = frame.groupby("won").head(math.ceil(count / 2)).game
    for number in numbers[:count]:
        played = results.game(number)
        played.goto(rng.randrange(len(played.played)))
        while played.to_play is None or len(played.legal_moves()) < 2:
            if played.outcome:
                played.goto(0)
            played.step()
        yield played


def team_forecasts(game, positions, seed, playouts=None, continuations=300):
    """With no secrets, a position can go on many times, which tells far more than one ending."""
    for number, position in enumerate(decisions(game, positions, seed)):
        said = gw.win_chance(position, playouts=playouts, seed=number)
        yield Forecast(said, gw.simulate(position, games=continuations).win_rate[0])


def table_forecasts(game, games, seed, playouts=None):
    """With secrets, what counts is how that very game ended, with the cards that were hidden."""
    results, rng = gw.simulate(game, games=games, seed=seed), random.Random(seed)
    for number in range(games):
        played = results.game(number)
        winners, length = played.outcome.winners, len(played.played)
        for seat in range(game.players):
            played.goto(rng.randrange(length))
            said = gw.win_chance(played, seat=seat, playouts=playouts, seed=number)
            yield Forecast(said, (seat in winners) / len(winners))


def bands(forecasts, count=10):
    """The range cut into equal parts. None stands for a part with under two forecasts."""
    gaps = [[] for _ in range(count)]
    for said, happened in forecasts:
        gaps[min(int(said * count), count - 1)].append(happened - said)
    return [_band(each) if len(each) > 1 else None for each in gaps]


def _band(gaps):
    gap = fmean(gaps)
    variance = sum((each - gap) ** 2 for each in gaps) / (len(gaps) - 1)
    return Band(gap, 1.96 * math.sqrt(variance / len(gaps)))
