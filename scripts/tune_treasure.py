"""Tunes the Treasure Hunters planner, and rewrites ghostwidgets/treasure/data/planner.json.

    python scripts/tune_treasure.py weights plain       a cross-entropy search, some minutes
    python scripts/tune_treasure.py outlook plain       then the model that values a position
    python scripts/tune_treasure.py weights numbered    and both again for numbered jewels

A search starts from the weights in the file. It uses seeds under 1,000,000, so measure on others.
"""

from __future__ import annotations

import argparse
import dataclasses
import json
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from ghostwidgets.analysis.execution.loops import NEW_DEAL, LoopSettings, game_seed
from ghostwidgets.analysis.execution.native.packing import packed
from ghostwidgets.analysis.execution.runner import Runner
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.storage.files import write_bytes
from ghostwidgets.treasure.bots import builtin, outlook, weights
from ghostwidgets.treasure.bots.weights import Outlook, Weights
from ghostwidgets.treasure.game import DrawnTreasureRules
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.rules import chance, measures, turn
from ghostwidgets.treasure.rules.state import Phase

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
    mean = np.array(list(json.loads(STORE.read_text())[kind]["weights"].values()))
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
        store(kind, "weights", [field.name for field in dataclasses.fields(Weights)], steady)


@numba.njit
def record_games(state: Any, setup: Any, seed: int, features: Any, won: Any) -> None:
    """Fills the rows with the outlook at the start of every third turn, and how the game ended."""
    row = number = 0
    while row < len(won):
        luck, first = game_seed(seed, number), row
        turn.deal(state, setup, luck)
        while state.phase != Phase.OVER:
            if state.phase == Phase.ROLL and (state.turn + number) % 3 == 0 and row < len(won):
                for column, value in enumerate(outlook.outlook_of(state, setup)):
                    features[row, column] = value
                row += 1
            if turn.to_play(state, setup) == CHANCE:
                action = chance.chance(state, setup, luck)
            else:
                action = builtin.planner_action(state, setup)
            turn.apply(state, setup, action, None)
        won[first:row] = measures.win_share(state, setup, 0)
        number += 1


def fit_outlook(kind: str, positions: int, seed: int) -> None:
    """A logistic regression on positions from the planner's own games, by Newton's method."""
    parts = []
    for options, share in MIXES[kind]:
        game, rows = DrawnTreasureRules.with_options(options), round(positions * share)
        parts.append((np.zeros((rows, len(Outlook._fields))), np.zeros(rows)))
        record_games(packed(game.deal(0)), packed(game.setup), seed, *parts[-1])
    features, won = map(np.concatenate, zip(*parts, strict=True))
    fitted = np.zeros(features.shape[1])
    for _ in range(12):
        chances = 1 / (1 + np.exp(-features @ fitted))
        curvature = (features.T * (chances * (1 - chances))) @ features + np.eye(len(fitted))
        fitted += np.linalg.solve(curvature, features.T @ (won - chances) - fitted)
    print(f"squared error {np.mean((chances - won) ** 2):.4f}, of a constant {won.var():.4f}")
    store(kind, "outlook", list(Outlook._fields), fitted)


def store(kind: str, part: str, names: list[str], values: Numbers) -> None:
    stored = json.loads(STORE.read_text())
    stored[kind][part] = dict(zip(names, np.round(values, 3).tolist(), strict=True))
    write_bytes(STORE, (json.dumps(stored, indent=2) + "\n").encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("part", choices=["weights", "outlook"])
    parser.add_argument("kind", choices=list(MIXES))
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--games", type=int, default=500, help="for each candidate")
    parser.add_argument("--spread", type=float, default=0.25, help="of the first round")
    parser.add_argument("--positions", type=int, default=1_000_000, help="to fit the outlook on")
    parser.add_argument("--seed", type=int, default=1, choices=range(1000), metavar="0..999")
    given = parser.parse_args()
    if not Runner(DrawnTreasureRules.with_options({})).compile():
        parser.error("numba is needed")
    if given.part == "weights":
        search_weights(given.kind, given.rounds, given.games, given.spread, given.seed)
    else:
        fit_outlook(given.kind, given.positions, given.seed)


if __name__ == "__main__":
    main()
