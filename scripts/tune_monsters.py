"""Tunes the Monsters planner, and rewrites ghostwidgets/monsters/data/planner.json.

    python scripts/tune_monsters.py        a cross-entropy search, some minutes

The search starts from the weights in the file. It uses seeds under 1,000,000, so measure on others.
"""

from __future__ import annotations

import argparse
import dataclasses
import json
from pathlib import Path
from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from ghostwidgets.analysis.execution.loops import game_seed
from ghostwidgets.analysis.execution.native.compiled import register_engine
from ghostwidgets.analysis.execution.native.packing import packed
from ghostwidgets.core.bots import bot_luck
from ghostwidgets.core.engine import BuiltInBot
from ghostwidgets.core.storage.files import write_bytes
from ghostwidgets.monsters.bots import builtin, weights
from ghostwidgets.monsters.bots.weights import MoveWeights
from ghostwidgets.monsters.engine import ENGINE
from ghostwidgets.monsters.game import DrawnMonstersRules
from ghostwidgets.monsters.model.deck import Deck
from ghostwidgets.monsters.rules import dealing, scoring, turn
from ghostwidgets.monsters.rules.state import Phase

Numbers = NDArray[np.float64]

STORE = Path(weights.__file__).parents[1] / "data" / "planner.json"
NAMES = [field.name for field in dataclasses.fields(MoveWeights)]


class Table(NamedTuple):
    """Games that a candidate is judged on. Planner rivals play by the search's current mean."""

    options: dict[str, Any]
    rivals: BuiltInBot
    share: float


# The odd tables keep the planner sensible away from the usual game.
TABLES = [
    Table({}, BuiltInBot.GREEDY, 0.4),
    Table({}, BuiltInBot.PLANNER, 0.25),
    Table({"players": 2}, BuiltInBot.PLANNER, 0.07),
    Table({"players": 5}, BuiltInBot.GREEDY, 0.07),
    Table({"effects": False}, BuiltInBot.PLANNER, 0.07),
    Table({"deck": Deck.example()}, BuiltInBot.PLANNER, 0.07),
    Table({"players": 4, "deck": Deck.default() + Deck.example()}, BuiltInBot.GREEDY, 0.07),
]
CANDIDATES = 48
ELITE = 12
TURN_COST = 0.002
"""Beside 1 for a win. A brisk game is nicer to watch, and quicker to play out for a hint."""


@numba.njit
def play(
    state: Any, own: Any, theirs: Any, rivals: int, seed: int, games: int
) -> tuple[float, int]:
    """The wins of a candidate that moves round the table, and the turns of all the games."""
    wins, turns = 0.0, 0
    for number in range(games):
        luck, seat = game_seed(seed, number), number % own.players
        dealing.deal(state, own, luck)
        while state.phase != Phase.OVER:
            bot, setup = (
                (int(BuiltInBot.PLANNER), own) if state.active == seat else (rivals, theirs)
            )
            action = builtin.untrained_action(bot, state, setup, bot_luck(luck, state.turns))
            turn.apply(state, own, action, None)
        wins += scoring.win_share(state, own, seat)
        turns += state.turns
    return wins, turns


def results(table: Table, tried: Numbers, mean: Numbers, games: int, seed: int) -> Numbers:
    """For each candidate, its wins and turns a game, all on the same deals."""
    game, count = DrawnMonstersRules.with_options(table.options), round(games * table.share)

    def setup_with(vector: Numbers) -> Any:
        return packed(dataclasses.replace(game.setup, weights=MoveWeights(*vector.tolist())))

    state, theirs, rivals = packed(game.deal(0)), setup_with(mean), int(table.rivals)
    totals = [play(state, setup_with(vector), theirs, rivals, seed, count) for vector in tried]
    averages: Numbers = np.array(totals) / count
    return averages


def search(rounds: int, games: int, spread: float, seed: int) -> None:
    """Each round tries weights around the mean, and moves to the best few."""
    rng = np.random.default_rng(seed)
    mean = np.array(dataclasses.astuple(weights.tuned()))
    steady, deviation = mean.copy(), spread * (np.abs(mean) + 0.5)
    for number in range(rounds):
        noise = rng.standard_normal((CANDIDATES // 2, len(mean)))
        tried = mean + deviation * np.concatenate([noise, -noise])
        found = [results(table, tried, mean, games, seed * 1000 + number) for table in TABLES]
        merits = np.average(found, 0, [table.share for table in TABLES]) @ [1, -TURN_COST]
        elite = tried[np.argsort(merits)[-ELITE:]]
        # Measured from the old mean and changed slowly, or noise would collapse the search.
        deviation = 0.9 * deviation + 0.1 * np.sqrt(np.mean((elite - mean) ** 2, axis=0))
        mean = elite.mean(axis=0)
        report = (f"{wins:.0%} in {turns:.0f}" for wins, turns in np.mean(found, axis=1))
        print(f"round {number}, wins and turns at each table: {', '.join(report)}", flush=True)
        steady += (mean - steady) * max(0.2, 1 - 2 * number / rounds)  # Averages the last rounds.
        stored = dict(zip(NAMES, np.round(steady, 3).tolist(), strict=True))
        write_bytes(STORE, (json.dumps(stored, indent=2) + "\n").encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--games", type=int, default=1000, help="for each candidate")
    parser.add_argument("--spread", type=float, default=0.25, help="of the first round")
    parser.add_argument("--seed", type=int, default=1, choices=range(1000), metavar="0..999")
    given = parser.parse_args()
    register_engine(ENGINE)
    search(given.rounds, given.games, given.spread, given.seed)


if __name__ == "__main__":
    main()
