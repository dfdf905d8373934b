"""The expert's strength and speed, and its hints' times and truth. For docs/benchmarks.md.

    python -m tests.benchmarks.expert                        everything
    python -m tests.benchmarks.expert search --effort 5      one section, with five times the games

It needs the extra `benchmark`, and a machine that is doing nothing else.
"""

import json
import math
from itertools import islice, product
from statistics import fmean, median, quantiles

import ghostwidgets as gw
from ghostwidgets.analysis.intervals import percent, points, span
from tests.analysis.calibration import bands, expert_forecasts
from tests.analysis.helpers import run_python
from tests.analysis.interval_checks import STAGES, at_stage, check_chance, in_each_tenth, lead_holds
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
TENTHS = ("happened less said", "positions", *(f"{low}–{low + 10}%" for low in range(0, 100, 10)))
COVERAGE = ("an instant hint", "mean width", "chance in interval", "lead in margin")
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


def tenths_row(name, forecasts):
    cells = [f"{points(b.gap)} ±{100 * b.margin:.0f}" if b else "" for b in bands(forecasts)]
    return name, f"{len(forecasts):,}", *cells


def calibration(effort):
    sizes = round(8000 * effort), SEED, round(1500 * effort)
    table(TENTHS, [tenths_row(MONSTERS, list(expert_forecasts(TRAINED[MONSTERS], *sizes)))])


def coverage_row(name, game, states):
    """Also returns the checks. Every fourth position has its lead checked too."""
    checks, leads = [], []
    for number, state in enumerate(states):
        checks.append(check_chance(game, state, SEED + number))
        if number % 4 == 0:
            leads.append(lead_holds(game, state, SEED + number))
    held = [check.holds for check in checks], [each for each in leads if each is not None]
    width = f"{100 * fmean(check.width for check in checks):.0f}"
    return (name, width, *(f"{sum(each)} of {len(each)}" for each in held)), checks


def monsters_row(players, stage, count):
    game = gw.Monsters(players=players)
    states = islice(at_stage(game, stage, f"{SEED} {players} {stage}"), count)
    return coverage_row(f"{players} players, {STAGES[stage]}", game, states)[0]


def treasure_rows(name, count):
    """One for the table of intervals, and one for that of the tenths."""
    states = in_each_tenth(TRAINED[name], count // 10, SEED)
    row, checks = coverage_row(name, TRAINED[name], states)
    return row, tenths_row(name, [check.forecast for check in checks])


def margins(effort):
    count = 10 * math.ceil(30 * effort)
    cells = product((2, 3, 6), range(len(STAGES)))
    table(COVERAGE, (monsters_row(*cell, count) for cell in cells))
    rows = [treasure_rows(name, count) for name in TRAINED if name != MONSTERS]
    for headings, part in zip((COVERAGE, TENTHS), zip(*rows, strict=True), strict=True):
        table(headings, part)


if __name__ == "__main__":
    sections = (expert, search, hints, calibration, margins)
    main({section.__name__: section for section in sections}, __doc__)
