"""The expert's strength and speed, and its hints' times and truth. For docs/benchmarks.md.

    python -m tests.benchmarks.expert                        everything
    python -m tests.benchmarks.expert search --effort 5      one section, with five times the games

It needs the extra `benchmark`, and a machine that is doing nothing else.
"""

import json
import math
from itertools import islice
from statistics import fmean, median, quantiles

import ghostwidgets as gw
from ghostwidgets.analysis.advice.instant import instant_interval, lead_margin, move_values
from ghostwidgets.analysis.intervals import lead, percent, points, span
from ghostwidgets.core.access import rules_of
from ghostwidgets.core.moves import action_of
from tests.analysis.calibration import bands, expert_forecasts, expert_results, positions_in
from tests.analysis.helpers import run_python
from tests.benchmarks.engine import ADVANCED, BASIC, GAMES, MONSTERS, SEED, main, table, timed

THREE = "Treasure Hunters, basic, three hunters"
ADVANCED_THREE = "Treasure Hunters, advanced, three hunters"
TRAINED = {
    BASIC: GAMES[BASIC],
    THREE: gw.TreasureHunters(players=3),
    ADVANCED: GAMES[ADVANCED],
    ADVANCED_THREE: gw.TreasureHunters(players=3, advanced=True),
    MONSTERS: GAMES[MONSTERS],
}
NEGLIGIBLE = 0.01
STRENGTH = ("game", "games", "win rate", "95% interval", "turns a win", "a CPU second")


def strength(name, bot, games):
    is_team = name != MONSTERS
    settings = {"bots": bot if is_team else [bot, "greedy", "greedy"], "rotate": not is_team}
    results, cpu, _ = timed(gw.simulate, TRAINED[name], games=games, seed=SEED, **settings)
    turns = f"{results.to_frame().query('won > 0').turns.mean():.0f}" if is_team else ""
    # A user's function, as the search is, plays in other processes, whose CPU time is not counted.
    speed = f"{games / cpu:,.0f}" if bot == "expert" else ""
    rate, interval = percent(results.win_rate[0]), span(results.interval[0])
    name += "" if is_team else ", against two greedy"
    return name, f"{games:,}", rate, interval, turns, speed


def expert(effort):
    table(STRENGTH, (strength(name, "expert", round(10_000 * effort)) for name in TRAINED))


def search(effort):
    games = max(1, round(100 * effort))
    table(STRENGTH, (strength(name, gw.search_bot(), games) for name in (ADVANCED, MONSTERS)))


HINT_TIMES = """
import json, sys, time
if sys.argv[3] == "without":
    sys.modules["numba"] = sys.modules["numpy"] = None
import ghostwidgets as gw
times = []
for seed in range(int(sys.argv[4])):
    game = getattr(gw, sys.argv[1])(seed=seed, **json.loads(sys.argv[2]))
    while game.outcome is None:
        if game.to_play is not None:
            began = time.perf_counter()
            gw.win_chance(game, bots="expert"), gw.hint(game, bots="expert")
            times.append(time.perf_counter() - began)
        game.step()
print(json.dumps(times))
"""


def hints(effort):
    def row(name, options, numba):
        arguments = type(TRAINED[name]).__name__, json.dumps(options), numba, math.ceil(3 * effort)
        first, *later = json.loads(run_python("-c", HINT_TIMES, *arguments))
        times = first, median(later), quantiles(later, n=100)[-1], max(later)
        return f"{name}, {numba} numba", *(f"{seconds * 1000:.0f} ms" for seconds in times)

    games = [(BASIC, {}), (ADVANCED, {"advanced": True}), (MONSTERS, {"players": 3})]
    headings = ("a win chance and a hint", "first", "median", "99 in 100 within", "slowest")
    table(headings, (row(*game, numba) for game in games for numba in ("with", "without")))


def calibration(effort):
    def row(name):
        games, each_tenth = (600, 150) if name != MONSTERS else (8000, 1500)
        sizes = round(games * effort), SEED, round(each_tenth * effort)
        # The planner wins the basic game too often to fill the low tenths.
        weaker = "greedy" if name in (BASIC, THREE) else "planner"
        forecasts = list(expert_forecasts(TRAINED[name], *sizes, weaker))
        cells = [f"{points(b.gap)} ±{100 * b.margin:.0f}" if b else "" for b in bands(forecasts)]
        return name, f"{len(forecasts):,}", *cells

    tenths = [f"{low}–{low + 10}%" for low in range(0, 100, 10)]
    table(("happened less said", "positions", *tenths), map(row, TRAINED))


def margins(effort):
    """Whether the network's intervals hold. The playouts' own noise is added to each."""

    def holds(rules, state):
        values, seat = move_values(rules, state)[:2], rules.engine.to_play(state, rules.setup)
        seed = SEED + rules.engine.turns(state)
        first, second = (
            expert_results(rules, state, seat, 400, seed, action_of(move), knower=seat)
            for move, _ in values
        )
        (_, said), (_, next_best) = values
        truth, (ahead, noise) = fmean(first), lead(first, second)
        low, high = instant_interval(rules, state, said)
        own_noise = 1.96 * math.sqrt(truth * (1 - truth) / len(first))
        reach = math.hypot(high - said if truth > said else said - low, own_noise)
        margin = math.hypot(lead_margin(rules, state, said, next_best), noise)
        return (
            abs(truth - said),
            abs(truth - said) <= max(reach, NEGLIGIBLE),
            abs(ahead - said + next_best) <= max(margin, NEGLIGIBLE),
        )

    def row(name, part="", is_in_part=lambda state: True):
        rules = rules_of(TRAINED[name])
        states = filter(is_in_part, positions_in(TRAINED[name], "planner", 10_000, SEED, 100))
        choices = (s for s in states if not rules.odds(s) and len(rules.legal_moves(s)) > 1)
        found = [holds(rules, state) for state in islice(choices, round(50 * effort))]
        errors, chances, leads = zip(*found, strict=True)
        counts = (f"{sum(held)} of {len(held)}" for held in (chances, leads))
        return name + part, f"{100 * fmean(errors):.1f} points", *counts

    rows = [
        (BASIC,),
        (ADVANCED,),
        (MONSTERS, ", with a draw deck", lambda state: state.draw_size),
        (MONSTERS, ", once it is used up", lambda state: not state.draw_size),
    ]
    headings = ("an instant hint", "mean error", "chance in interval", "lead in margin")
    table(headings, (row(*each) for each in rows))


if __name__ == "__main__":
    sections = (expert, search, hints, calibration, margins)
    main({section.__name__: section for section in sections}, __doc__)
