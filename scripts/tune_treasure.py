"""Tunes the Treasure Hunters planner, and rewrites ghostwidgets/treasure/data/planner.json.

    python scripts/tune_treasure.py plain       a cross-entropy search, some minutes
    python scripts/tune_treasure.py numbered    the same for numbered jewels

A search starts from the weights in the file. It uses seeds under 1,000,000, so measure on others.
"""

from __future__ import annotations

import argparse
import dataclasses
import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ghostwidgets.analysis.execution.loops import NEW_DEAL, LoopSettings
from ghostwidgets.analysis.execution.runner import Runner
from ghostwidgets.core.storage.files import write_bytes
from ghostwidgets.treasure.bots import weights
from ghostwidgets.treasure.bots.weights import Weights
from ghostwidgets.treasure.game import DrawnTreasureRules
from ghostwidgets.treasure.model.house import House

Numbers = NDArray[np.float64]

STORE = Path(weights.__file__).parents[1] / "data" / "planner.json"

# The games that each set of weights is judged on, each with its share. The odd ones keep the
# planner sensible away from the usual game.
MIXES: dict[str, list[tuple[dict[str, Any], float]]] = {
    "plain": [
        ({}, 0.7),
        ({"players": 3}, 0.1),
        ({"draw_cards": True, "locked_doors": True}, 0.1),
        ({"house": House.small()}, 0.1),
    ],
    "numbered": [
        ({"advanced": True}, 0.8),
        ({"numbered_jewels": True}, 0.05),
        ({"advanced": True, "players": 3}, 0.05),
        ({"advanced": True, "house": House.small()}, 0.1),
    ],
}
CANDIDATES = 48
ELITE = 12
JEWEL_BONUS = 0.1
"""For delivering every jewel, beside 1 for a win. It tells near misses from routs."""
TURN_COST = 0.0005
"""A brisk game is nicer to watch, and quicker to play out for a hint."""


def merit(vector: Numbers, kind: str, games: int, seed: int) -> float:
    total = 0.0
    for options, share in MIXES[kind]:
        game = DrawnTreasureRules.with_options(options)
        runner = Runner(game, dataclasses.replace(game.setup, weights=Weights(*vector.tolist())))
        settings, numbers = LoopSettings(seed, game.players, NEW_DEAL), range(round(games * share))
        arrays = runner.play(settings, ["planner"] * game.players, numbers, values=True)
        jewels = np.mean(arrays.scores) / game.setup.jewels
        extras = JEWEL_BONUS * jewels - TURN_COST * np.mean(arrays.turns)
        total += share * float(np.mean(arrays.values) + extras)
    return total


def search_weights(kind: str, rounds: int, games: int, spread: float, seed: int) -> None:
    """Each round tries weights around the mean on the same luck, and moves to the best few."""
    rng = np.random.default_rng(seed)
    mean = np.array(list(json.loads(STORE.read_text())[kind].values()))
    steady, deviation = mean.copy(), spread * (np.abs(mean) + 0.15)
    for number in range(rounds):
        noise = rng.standard_normal((CANDIDATES // 2, len(mean)))
        tried = mean + deviation * np.concatenate([noise, -noise])
        merits = np.array([merit(vector, kind, games, seed * 1000 + number) for vector in tried])
        elite = tried[np.argsort(merits)[-ELITE:]]
        # Measured from the old mean and changed slowly, or noise would collapse the search.
        deviation = 0.9 * deviation + 0.1 * np.sqrt(np.mean((elite - mean) ** 2, axis=0))
        mean = elite.mean(axis=0)
        print(
            f"round {number}: mean merit {merits.mean():.3f}, best {merits.max():.3f}", flush=True
        )
        steady += (mean - steady) * max(0.2, 1 - 2 * number / rounds)  # Averages the last rounds.
        store(kind, [field.name for field in dataclasses.fields(Weights)], steady)


def store(kind: str, names: list[str], values: Numbers) -> None:
    stored = json.loads(STORE.read_text())
    stored[kind] = dict(zip(names, np.round(values, 3).tolist(), strict=True))
    write_bytes(STORE, (json.dumps(stored, indent=2) + "\n").encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("kind", choices=list(MIXES))
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--games", type=int, default=500, help="for each candidate")
    parser.add_argument("--spread", type=float, default=0.25, help="of the first round")
    parser.add_argument("--seed", type=int, default=1, choices=range(1000), metavar="0..999")
    given = parser.parse_args()
    if not Runner(DrawnTreasureRules.with_options({})).compile():
        parser.error("numba is needed")
    search_weights(given.kind, given.rounds, given.games, given.spread, given.seed)


if __name__ == "__main__":
    main()
