"""Speed, memory, the bots' strength and calibration. Prints the tables in docs/benchmarks.md.

    python -m tests.benchmarks.engine                      everything
    python -m tests.benchmarks.engine events --effort 5    one section, with five times the games

It needs the extra `benchmark`, and a machine that is doing nothing else.
"""

import argparse
import io
import os
import platform
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import deque
from statistics import fmean, median, quantiles

import chess
import pyspiel

import ghostwidgets as gw
from ghostwidgets.analysis.advice.playouts import Playouts
from ghostwidgets.analysis.advice.request import Request
from ghostwidgets.analysis.execution.processes import core_count
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.intervals import percent, points, span
from tests.analysis.calibration import bands, decisions, table_forecasts, team_forecasts
from tests.analysis.helpers import ROOT

SEED = 20_000_000
"""The tuning scripts keep to seeds under a million."""
REPEATS = 3
RELEASE_1_1 = "fc718e4"

BASIC = "Treasure Hunters, basic"
ADVANCED = "Treasure Hunters, advanced"
HOUSE_RULES = "Treasure Hunters, house rules"
MONSTERS = "Monsters"
PLAIN_MONSTERS = "Monsters, house rules"
GAMES = {
    BASIC: gw.TreasureHunters(),
    ADVANCED: gw.TreasureHunters(advanced=True),
    HOUSE_RULES: gw.TreasureHunters(
        players=3, ghost_rolls=(1, 2, 3, 4), battle_die=("ghost", "haunting", "blank")
    ),
    MONSTERS: gw.Monsters(players=3),
    PLAIN_MONSTERS: gw.Monsters(players=2, effects=False),
}


def table(headings, rows):
    print(f"| {' | '.join(headings)} |\n|---|{'--:|' * (len(headings) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def timed(action, *arguments, **settings):
    """What it returns, and the seconds that it took by the CPU and by the clock."""
    cpu, wall = time.process_time(), time.perf_counter()
    value = action(*arguments, **settings)
    return value, time.process_time() - cpu, time.perf_counter() - wall


def race(unit, runners):
    """Each runner returns a count and its CPU seconds. They take turns, and the first is par."""
    laps = [[runner() for runner in runners.values()] for _ in range(REPEATS)]
    rates = [median(count / cpu for count, cpu in own) for own in zip(*laps, strict=True)]
    pairs = zip(runners, rates, strict=True)
    rows = [(name, f"{rate:,.0f}", f"{rate / rates[0]:.2f}") for name, rate in pairs]
    table(("random play", f"{unit} a CPU second", "ratio"), rows)


def compiled(effort):
    def crazy_eights():
        game = pyspiel.load_game("crazy_eights")
        bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
        states = list(enumerate(game.new_initial_state() for _ in range(round(5000 * effort))))
        _, cpu, _ = timed(lambda: [pyspiel.evaluate_bots(each, bots, n) for n, each in states])
        return sum(step.player >= 0 for _, each in states for step in each.full_history()), cpu

    def ours(name):
        games = round(30_000 * effort)
        results, cpu, _ = timed(gw.simulate, GAMES[name], bots="random", games=games, seed=SEED)
        return results.decisions, cpu

    runners = {name: lambda name=name: ours(name) for name in (BASIC, ADVANCED, MONSTERS)}
    race("decisions", {"OpenSpiel's crazy_eights": crazy_eights, **runners})


def loop(effort):
    def chess_moves(rng, moves):
        board = chess.Board()
        for _ in range(moves):
            if not (legal := list(board.legal_moves)) or board.ply() >= 200:
                legal = list((board := chess.Board()).legal_moves)
            board.push(rng.choice(legal))

    def our_moves(rng, moves, like):
        legal = None
        for _ in range(moves):
            if not legal:
                game = type(like)(seed=rng.randrange(SEED), **like.options)
                legal = game.legal_moves()
            game.play(rng.choice(legal))
            legal = game.legal_moves()

    def lap(play, *arguments):
        moves = round(20_000 * effort)
        return moves, timed(play, random.Random(SEED), moves, *arguments)[1]

    names = (BASIC, ADVANCED, MONSTERS)
    runners = {name: lambda name=name: lap(our_moves, GAMES[name]) for name in names}
    race("moves", {"python-chess": lambda: lap(chess_moves), **runners})


def forward(effort):
    def turn_after(name, steps):
        game, turns = GAMES[name].copy(seed=SEED), []
        while len(game.played) < steps or game.to_play is None:
            game.step()
        game.copy().step(lambda turn: turns.append(turn) or turn.moves[0])
        return game, turns[0]

    def by_steps(turn):
        game = turn.sample()
        while game.outcome is None:
            game.step("random")

    def row(name, steps):
        game, turn = turn_after(name, steps)
        ways = [  # Each with how often to call it, and the playouts of one call.
            (lambda: by_steps(turn), 60, 1),
            (lambda: turn.sample().rollout(), 2000, 1),
            (lambda: turn.sample().rollout(n=100), 80, 100),
            (lambda: gw.simulate(game, bots="random", games=8000), 1, 8000),
            (turn.sample, 2000, 1),
        ]
        laps = [[rate(*way) for way in ways] for _ in range(2 * REPEATS + 1)]
        slow, one, hundred, batch, samples = map(median, zip(*laps, strict=True))
        return (
            f"{name}, step {len(game.played)}",
            f"{slow:,.0f}",
            f"{one:,.0f} ({one / slow:.0f}×)",
            f"{hundred:,.0f}",
            f"{batch:,.0f} ({batch / hundred:.2f}×)",
            f"{1e6 / samples:.0f} µs",
        )

    def rate(action, calls, playouts):
        calls = max(1, round(calls * effort))
        return calls * playouts / timed(lambda: deque((action() for _ in range(calls)), 0))[1]

    ways = ('step("random")', "rollout()", "rollout(n=100)", "a batch", "one sample()")
    rows = (row(name, steps) for name in (MONSTERS, BASIC) for steps in (0, 30))
    table(("playouts a CPU second", *ways), rows)


FIRST_BATCH = """
import os, sys
import ghostwidgets as gw
gw.simulate(getattr(gw, sys.argv[1])(), bots=sys.argv[2], games=100)
print(sum(os.times()[:4]))  # The process that compiles is a child.
"""


def first(effort):
    """Each batch has an empty cache. All run at once, so that they meet the same machine."""

    def start(package, game, bot):
        cache = tempfile.mkdtemp(dir=folder)
        variables = os.environ | {"PYTHONPATH": str(package), "NUMBA_CACHE_DIR": cache}
        command = [sys.executable, "-P", "-c", FIRST_BATCH, game, bot]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, env=variables, **pipes)

    def row(game):
        ways = (folder, "planner"), (ROOT, "planner"), (ROOT, "expert")
        batches = [start(package, game, bot) for package, bot in ways]
        old, *new = (float(batch.communicate()[0]) for batch in batches)
        return game, f"{old:.0f} s", *(f"{cpu:.0f} s ({cpu / old:.2f}×)" for cpu in new)

    with tempfile.TemporaryDirectory() as folder:
        archive = ["git", "archive", "--format=zip", RELEASE_1_1, "ghostwidgets"]
        zipfile.ZipFile(io.BytesIO(subprocess.check_output(archive, cwd=ROOT))).extractall(folder)
        headings = ("CPU of a first batch", "release 1.1", "the other bots", "with the expert")
        table(headings, map(row, ("TreasureHunters", "Monsters")))


def events(effort):
    def row(name, bot):
        results = gw.simulate(GAMES[name], bots=bot, games=round(300 * effort), seed=SEED)

        def one_by_one():
            return [results.game(number).events() for number in range(results.games)]

        rows = len(results.events())
        laps = [(timed(one_by_one)[1], timed(results.events)[1]) for _ in range(REPEATS)]
        slow, fast = map(median, zip(*laps, strict=True))
        return f"{name}, {bot}", f"{rows / slow:,.0f}", f"{rows / fast:,.0f}", f"{slow / fast:.1f}"

    headings = ("events a CPU second", "game(i).events()", "results.events()", "ratio")
    batches = [(name, bot) for name in (BASIC, MONSTERS) for bot in ("planner", "greedy", "random")]
    table(headings, (row(*batch) for batch in batches))


def hints(effort):
    def row(name):
        rng, cpus, walls, errors, covered = random.Random(SEED), [], [], [], []
        for position in decisions(GAMES[name], max(2, round(16 * effort)), SEED):
            hint, cpu, wall = timed(gw.hint, position)
            cpus.append(cpu)
            walls.append(wall)
            for ranked in hint[0], rng.choice(hint[1:]):
                truth = after(position, ranked.move)
                errors.append(abs(ranked.win_chance - truth))
                covered.append(ranked.interval[0] <= truth <= ranked.interval[1])
        times = median(walls), quantiles(walls, n=10, method="inclusive")[-1], median(cpus)
        accuracy = f"{100 * fmean(errors):.1f} points", f"{sum(covered)} of {len(covered)}"
        return name, *(f"{seconds:.2f} s" for seconds in times), *accuracy

    def after(position, move):
        """The move's win chance by many whole games, from what its seat knew beforehand."""
        request = Request(position, ("planner",) * position.players, Progress(quiet=True))
        state, seat = request.position()
        return fmean(Playouts(request, state, seat, seat, SEED).play([move], range(1500))[0])

    headings = ("warm hint", "median", "9 in 10 within", "median CPU", "mean error", "in interval")
    table(headings, map(row, (BASIC, ADVANCED, HOUSE_RULES, MONSTERS)))


MILLION = """
import resource, sys, time
import ghostwidgets as gw
game = getattr(gw, sys.argv[1])()
def seconds(games):
    began = time.perf_counter()
    repr(gw.simulate(game, bots=sys.argv[2], games=games, seed=1))
    return time.perf_counter() - began
seconds(1000)
laps = [seconds(games) for games in 3 * ([100_000] * 5 + [1_000_000] + [100_000] * 5)]
wholes = sum(laps[5::11])  # Small batches on both sides even out a machine whose speed drifts.
print((sum(laps) - wholes) / 30, wholes / 3)
if sys.platform == "darwin":
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
else:  # Linux's ru_maxrss would include the peak of the process that started this one.
    print(1024 * int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]))
"""


def scaling(effort):
    def row(name, bot):
        command = [sys.executable, "-c", MILLION, type(GAMES[name]).__name__, bot]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        tenth, whole, peak = map(float, report.split())
        times = f"{tenth:.2f} s", f"{whole:.2f} s", f"{whole / tenth:.1f}"
        return f"{name}, {bot}", *times, f"{peak / 1e6:.0f} MB"

    headings = ("batch", "100,000 games", "1,000,000 games", "ratio", "peak memory")
    table(headings, (row(*batch) for batch in [(BASIC, "random"), (MONSTERS, "greedy")]))


def strength(name, bot, games):
    is_team = name != MONSTERS
    bots = bot if is_team else [bot, "greedy", "greedy"]
    results = gw.simulate(GAMES[name], bots=bots, games=games, seed=SEED, rotate=not is_team)
    name += "" if is_team else ", against two greedy"
    rate, interval = percent(results.win_rate[0]), span(results.interval[0])
    return name, results.bots[0], f"{games:,}", rate, interval


STRENGTH = ("game", "bot", "games", "win rate", "95% interval")


def bots(effort):
    rows = (
        strength(name, bot, round(12_000 * effort))
        for name in (BASIC, ADVANCED, MONSTERS)
        for bot in ("random", "greedy", "planner")
    )
    table(STRENGTH, rows)


def calibration(effort):
    def row(name):
        game = GAMES[name]
        if isinstance(game, gw.TreasureHunters):
            forecasts = list(team_forecasts(game, round(100 * effort), SEED, playouts=500))
        else:
            games = round(4500 * effort / game.players)
            forecasts = list(table_forecasts(game, games, SEED, playouts=200))
        cells = [
            f"{points(band.gap)} ±{100 * band.margin:.0f}" if band else ""
            for band in bands(forecasts)
        ]
        return name, f"{len(forecasts):,}", *cells

    tenths = [f"{low}–{low + 10}%" for low in range(0, 100, 10)]
    table(("happened less said", "positions", *tenths), map(row, GAMES))


SECTIONS = {
    section.__name__: section
    for section in (first, compiled, forward, loop, events, hints, scaling, bots, calibration)
}


def main(sections=SECTIONS, description=__doc__):
    parser = argparse.ArgumentParser(description=description.partition("\n")[0])
    parser.add_argument("sections", nargs="*", metavar="section", help=", ".join(sections))
    parser.add_argument("--effort", type=float, default=1, help="multiplies the sample sizes")
    given = parser.parse_args()
    if unknown := set(given.sections) - set(sections):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    for name in BASIC, MONSTERS:
        gw.simulate(GAMES[name], games=1)  # Compiles, or loads from the cache.
    machine = f"{platform.system()} {platform.machine()}, {core_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, load {os.getloadavg()[0]:.1f}")
    for name in given.sections or sections:
        print(f"\n### {name}\n")
        print(f"\n({timed(sections[name], given.effort)[2]:.0f} s)")


if __name__ == "__main__":
    main()
