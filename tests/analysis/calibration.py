"""Win chances beside what then happens."""

import math
import random
from collections import Counter
from itertools import islice
from statistics import fmean
from typing import NamedTuple

import ghostwidgets as gw
from ghostwidgets.analysis.advice.instant import instant_chance
from ghostwidgets.analysis.execution.loops import KNOWS_ALL, NEW_DEAL, LoopSettings, game_seed
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.analysis.intervals import student
from ghostwidgets.core.access import rules_of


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
    return Band(gap, student(len(gaps) - 1) * math.sqrt(variance / len(gaps)))


def positions_in(game, bot, games, seed, every):
    """States from games by this bot, on average `every` steps apart, with all their secrets."""
    rules, rng = rules_of(game), random.Random(seed)
    runner = runner_for(rules)
    runner.compile()
    for number in range(games):
        settings = LoopSettings(seed, rules.players, NEW_DEAL)
        arrays = runner.play(settings, [bot] * rules.players, range(number, number + 1), steps=5000)
        state = rules.deal(game_seed(seed, number))
        for action in islice(runner.actions_in(arrays.actions), arrays.steps[0]):
            if rng.random() * every < 1:
                yield rules.copy(state)
            rules.engine.apply(state, rules.setup, action, None)


def expert_results(rules, state, seat, games, seed, opening=None, knower=KNOWS_ALL):
    """The seat's shares of the win as the expert plays on. What `knower` cannot see is redealt."""
    settings = LoopSettings(seed, rules.players, knower, judged=seat)
    start = {"start": state, "opening": opening, "values": True}
    return (
        runner_for(rules).play(settings, ["expert"] * rules.players, range(games), **start).values
    )


def expert_forecasts(game, games, seed, each_tenth):
    """What the hints' bar says, for so many positions in each tenth of its range.

    A team's come from the planner's games too, since the expert seldom gets into trouble. Hidden
    hands are always the expert's own, since how they were played tells what they hold.
    """
    rules, rng, taken = rules_of(game), random.Random(seed), Counter()
    bots = ("expert", "planner") if rules.cooperative else ("expert",)
    for bot in bots:
        for state in positions_in(game, bot, games // len(bots), seed, 60):
            seat = rng.randrange(rules.players)
            said = instant_chance(rules, state, seat, seat)
            taken[bot, int(said * 10)] += 1
            if taken[bot, int(said * 10)] <= each_tenth // len(bots):
                endings = expert_results(
                    rules, state, seat, 6 if rules.cooperative else 1, rng.getrandbits(60)
                )
                yield Forecast(said, fmean(endings))
