"""Whether the network's 95% intervals hold what whole games by the expert then give."""

import random
from collections import Counter
from itertools import cycle
from statistics import fmean
from typing import NamedTuple

from ghostwidgets.analysis.advice.instant import NetworkEvaluator
from ghostwidgets.analysis.advice.playouts import Playouts
from ghostwidgets.analysis.advice.race import Race
from ghostwidgets.analysis.advice.request import Request
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.intervals import wilson
from ghostwidgets.core.access import rules_of
from ghostwidgets.monsters.bots.features import stage_of
from tests.analysis.calibration import Forecast, positions_in

BOTS = ("planner", "expert", "greedy")
STAGES = (
    "with a draw deck",
    "once it is used up",
    "a player has 3 to 5 cards",
    "a player has 1 or 2",
)
LAPS = (50, 100, 200, 400)


class Check(NamedTuple):
    holds: bool
    width: float
    forecast: Forecast
    """Beside the games of the first lap."""


def at_stage(game, stage, seed):
    """Positions of Monsters without end, each from another game."""
    setup, rng = rules_of(game).setup, random.Random(seed)
    for bot in cycle(BOTS):
        states = positions_in(game, bot, 1, rng.getrandbits(60), 2)
        if found := [state for state in states if stage_of(state, setup) == stage]:
            yield rng.choice(found)


def in_each_tenth(game, each, seed):
    """So many decisions of Treasure Hunters in each tenth of the range, each from another game."""
    rules, rng, taken = rules_of(game), random.Random(seed), Counter()

    def tenth_of(chance):
        return min(9, int(10 * chance))

    def roughly_taken(state):
        return taken[tenth_of(rules.engine.estimate(state, rules.setup, 0))]

    for bot in cycle(BOTS):
        states = positions_in(game, bot, 1, rng.getrandbits(60), 4)
        decisions = [state for state in states if rules.engine.to_play(state, rules.setup) >= 0]
        if not decisions:
            continue
        state = min(rng.sample(decisions, len(decisions)), key=roughly_taken)
        if taken[tenth := tenth_of(_evaluator(game, state).values[0].win_chance)] < each:
            taken[tenth] += 1
            yield state
        if taken.total() == 10 * each:
            return


def check_chance(game, state, seed):
    """Of the best move. Games are added until their own interval lies inside the network's."""
    evaluator, race = _evaluator(game, state), _race(game, state, seed)
    move, said = evaluator.values[0]
    low, high = evaluator.interval(said)
    for games in LAPS:
        race.run(move, [], [games])
        truth = fmean(race.results[move])
        lowest, highest = wilson(truth, games)
        if low <= lowest and highest <= high:
            break
    first_lap = fmean(race.results[move][: LAPS[0]])
    return Check(low <= truth <= high, high - low, Forecast(said, first_lap))


def lead_holds(game, state, seed):
    """Of the best move over the second, or None. The games' own margin is allowed for."""
    evaluator = _evaluator(game, state)
    if len(evaluator.values) < 2:
        return None
    (best, said), (second, next_best) = evaluator.values[:2]
    found = _race(game, state, seed).run(best, [second], [100])[second]
    margin = evaluator.margin(said, next_best)
    return (found.ahead - said + next_best) ** 2 <= margin**2 + found.margin**2


def _evaluator(game, state):
    rules = rules_of(game)
    return NetworkEvaluator(rules, state, rules.engine.to_play(state, rules.setup))


def _race(game, state, seed):
    request = Request(game, ("expert",) * game.players, Progress(quiet=True))
    seat = request.rules.engine.to_play(state, request.rules.setup)
    return Race(Playouts(request, state, seat, seat, seed).play)
