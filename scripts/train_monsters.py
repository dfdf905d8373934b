"""Trains the Monsters expert on one thread, and rewrites ghostwidgets/monsters/data/expert.net.

    python scripts/train_monsters.py FOLDER          every stage
    python scripts/train_monsters.py FOLDER 2        only this one, going on from FOLDER's weights

The method is TD(λ), for each seat by itself and from what that seat knows. A position's target is
a mix of the network's value at the seat's next turn, and of that turn's own target.
Training seeds are 62-bit numbers drawn at random, so no benchmark's games are among them.
"""

from __future__ import annotations

import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

import numba
import numpy as np
from learning import Learner

import ghostwidgets as gw
from ghostwidgets.analysis.execution.native.compiled import register_engine
from ghostwidgets.analysis.execution.native.packing import packed
from ghostwidgets.core.access import history_of
from ghostwidgets.core.engine import BuiltInBot
from ghostwidgets.monsters.bots import builtin, expert, lookahead, planner, prospects
from ghostwidgets.monsters.bots.features import FEATURES, MOST_PLAYERS, slots_for
from ghostwidgets.monsters.engine import ENGINE
from ghostwidgets.monsters.rules import dealing, legal, scoring, turn
from ghostwidgets.monsters.rules.state import Phase

STORE = Path(gw.__file__).parent / "monsters" / "data" / "expert.net"
WIDTH = 128
SLOTS = slots_for(MOST_PLAYERS)
LONGEST_GAME = 400
"""In rows. A longer game is broken off, and the last values stand in for its result."""
LOSS = 0.2
"""What a loss counts for in `Chances.early_win`."""
ROWS_A_ROUND = 8192
LEARNER = int(BuiltInBot.EXPERT)

PLAYERS = {2: 0.13, 3: 0.57, 4: 0.17, 5: 0.08, 6: 0.05}
"""The share of the games that each size of table gets."""
CALIBRATION_GAMES = {2: 1000, 3: 2500, 4: 1000, 5: 800, 6: 600}
ONLOOKERS = 0.2
"""How often a position is also written down as any seat sees it, for the win chances of hints."""


class Stage(NamedTuple):
    rounds: int
    rate: float
    """It falls evenly to a twentieth of this."""
    batch: int
    buffer: int
    uses_of_a_row: int
    trace: float
    """λ: how much a target rests on the rest of the game, and not on the next value."""
    slips: float
    """The share of random moves, in half of the games."""
    self_play: float
    """The share of tables where the learner has every seat. Simpler bots sit at the others."""
    planner_share: float = 0.0
    discount: float = 0.996
    guided: bool = False
    """The planner makes the learner's moves, so that a new network sees sensible games."""


STAGES = (
    Stage(150, 3e-3, 256, 100_000, 2, 0.8, 0.2, 0.5, guided=True),
    Stage(600, 1.2e-3, 1024, 400_000, 2, 0.6, 0.06, 0.4),
    Stage(500, 6e-4, 1024, 400_000, 2, 0.7, 0.04, 0.2, expert.PLANNER_SHARE),
)


@numba.njit
def write(row: Any, features: list[int]) -> None:
    for slot in range(len(row)):
        row[slot] = features[slot] if slot < len(features) else 0


@numba.njit
def best_of(
    evaluator: Any, state: Any, setup: Any, actions: Any, stage: Any, row: Any
) -> tuple[Any, Any]:
    """The best action and its value. The features at the end of that turn go into `row`."""
    choice, best, most, kept = actions[0], expert.Chances(0.0, 0.0), -np.inf, [0]
    seen = prospects.prospects_of(state, setup)
    for action in actions:
        advice = stage.planner_share * planner.worth(state, setup, seen, action)
        for features in lookahead.turn_endings(evaluator.spare, state, setup, action):
            value = expert.value_of(evaluator, features)
            if expert.merit(value) + advice > most:
                choice, best, most, kept = action, value, expert.merit(value) + advice, features
    write(row, kept)
    return choice, best


@numba.njit
def rival_action(bot: int, state: Any, setup: Any, rng: Any) -> Any:
    if bot == BuiltInBot.GREEDY:
        return builtin.greedy_action(state, setup)
    if bot == BuiltInBot.PLANNER:
        return builtin.planner_action(state, setup)
    return builtin.random_action(state, setup, int(rng.random() * 2**62))


@numba.njit
def play_game(
    network: Any, state: Any, setup: Any, bots: Any, rng: Any, stage: Any, rows: Any, targets: Any
) -> tuple[int, float]:
    """Plays a new deal. Returns how many rows it wrote, and the first learner's result."""
    dealing.deal(state, setup, int(rng.random() * 2**62))
    evaluator = expert.new_evaluator(network, state, setup)
    # For each row: its seat, its turn, the value of the best move, and the trace that goes back.
    notes: list[tuple[int, int, expert.Chances, float]] = []
    while state.phase != Phase.OVER and len(notes) < LONGEST_GAME:
        onlooker, seat = int(rng.random() * setup.players), state.active
        if bots[onlooker] == LEARNER and rng.random() < ONLOOKERS:
            write(rows[len(notes)], lookahead.features_now(evaluator.spare, state, setup, onlooker))
            notes.append((onlooker, state.turns, expert.Chances(0.0, 0.0), 1.0))
        if bots[seat] == LEARNER:
            row, trace = rows[len(notes)], stage.trace
            actions = legal.legal_actions(state, setup)
            tried = [builtin.planner_action(state, setup)] if stage.guided else actions
            action, value = best_of(evaluator, state, setup, tried, stage, row)
            if rng.random() < stage.slips:
                slip = actions[int(rng.random() * len(actions))]
                trace = trace if slip == action else 0.0  # Earlier moves are not to blame.
                action, _ = best_of(evaluator, state, setup, [slip], stage, row)
            notes.append((seat, state.turns, value, trace))
        else:
            action = rival_action(bots[seat], state, setup, rng)
        turn.apply(state, setup, action, None)
    for seat in range(setup.players):
        win = scoring.win_share(state, setup, seat)
        early_win, later = LOSS + (1 - LOSS) * win, state.turns
        if state.phase != Phase.OVER:
            features = lookahead.features_now(evaluator.spare, state, setup, seat)
            win, early_win = expert.value_of(evaluator, features)
        for index in range(len(notes) - 1, -1, -1):
            whose, now, value, trace = notes[index]
            if whose == seat:
                early_win, later = early_win * stage.discount ** (later - now), now
                targets[index, 0], targets[index, 1] = win, early_win
                win = trace * win + (1 - trace) * value.win
                early_win = trace * early_win + (1 - trace) * value.early_win
    return len(notes), scoring.win_share(state, setup, notes[0][0] if notes else 0)


def seating(players: int, stage: Stage, rng: np.random.Generator) -> Any:
    """Who plays in each seat."""
    if rng.random() < stage.self_play:
        return np.full(players, LEARNER)
    rivals = (BuiltInBot.GREEDY, BuiltInBot.PLANNER, rng.integers(len(BuiltInBot), size=players))
    bots = np.full(players, rivals[rng.choice(3, p=(0.55, 0.35, 0.1))])
    bots[rng.integers(players)] = LEARNER
    return bots


def packed_table(players: int) -> tuple[Any, Any]:
    """A state to play in, and the set-up."""
    line = history_of(gw.Monsters(players=players))
    return packed(line.state), packed(line.rules.setup)


def train(stage: Stage, learner: Learner, rng: np.random.Generator) -> None:
    tables = [packed_table(players) for players in PLAYERS]
    rows = np.zeros((stage.buffer + LONGEST_GAME + 1, SLOTS), np.int16)
    targets = np.zeros((len(rows), 2), np.float32)
    start = filled = 0
    wins: dict[int, list[float]] = {BuiltInBot.GREEDY: [], BuiltInBot.PLANNER: []}
    for done in range(stage.rounds):
        network, written = learner.network(), 0
        while written < ROWS_A_ROUND:
            state, setup = tables[rng.choice(len(tables), p=list(PLAYERS.values()))]
            bots = seating(setup["players"], stage, rng)
            style = stage._replace(slips=stage.slips * (rng.random() < 0.5))
            count, won = play_game(
                network, state, setup, bots, rng, style, rows[start:], targets[start:]
            )
            if (bots != LEARNER).any():
                targets[start : start + count, 0] = np.nan
            for rival, results in wins.items():
                if len(bots) == 3 and (bots == rival).sum() == 2 and not style.slips:
                    results.append(won)
            written, filled = written + count, max(filled, start + count)
            start = start + count if start + count < stage.buffer else 0
        rate = stage.rate * (1 - 0.95 * done / stage.rounds) * filled / stage.buffer
        for _ in range(stage.uses_of_a_row * ROWS_A_ROUND // stage.batch):
            chosen = rng.integers(0, filled, stage.batch)
            learner.learn(rows[chosen], targets[chosen], rate)
        if (done + 1) % (stage.rounds // 5) == 0:
            first, second = (f"{np.mean(each):.1%} of {len(each)}" for each in wins.values())
            print(
                f"{done + 1}/{stage.rounds}, {time.process_time():.0f} s: won {first} "
                f"against two greedy bots, and {second} against two planners",
                flush=True,
            )
            wins = {rival: [] for rival in wins}


def calibrate(learner: Learner, rng: np.random.Generator) -> None:
    """Refits the win chance's last layer to how whole games end, by Newton's method.

    TD's targets take the best of several noisy values, which leaves them a few points too hopeful.
    """
    style, network = STAGES[-1]._replace(trace=1.0, slips=0.0), learner.network()
    first, first_bias, second, second_bias, last, last_bias = learner.weights
    rows = np.zeros((LONGEST_GAME + 1, SLOTS), np.int16)
    targets = np.zeros((len(rows), 2), np.float32)
    seen, ended = [], []
    for players, games in CALIBRATION_GAMES.items():
        (state, setup), bots = packed_table(players), np.full(players, LEARNER)
        for _ in range(games):
            count, _ = play_game(network, state, setup, bots, rng, style, rows, targets)
            some = rng.integers(count, size=24)
            hidden = np.maximum(first[rows[some]].sum(1) + first_bias, 0)
            seen.append(np.c_[np.maximum(hidden @ second.T + second_bias, 0), np.ones(len(some))])
            ended.append(targets[some, 0])
    inputs, wins = np.concatenate(seen), np.concatenate(ended)
    fitted = before = np.r_[last[0], last_bias[0]]
    pull = 1e-3 * len(wins) * np.eye(len(before))  # Towards the weights as they were.
    for _ in range(6):
        said = 1 / (1 + np.exp(-inputs @ fitted))
        slope = inputs.T @ (said - wins) + pull @ (fitted - before)
        fitted = fitted - np.linalg.solve(inputs.T * (said * (1 - said)) @ inputs + pull, slope)
    last[0], last_bias[0] = fitted[:-1], fitted[-1]


def main(folder: Path, numbers: list[int]) -> None:
    register_engine(ENGINE)
    folder.mkdir(exist_ok=True)
    for number in numbers or range(len(STAGES)):
        learner = Learner(FEATURES.count, WIDTH)
        learner.weights[0] *= 0.2  # A rare feature would keep its random start, as noise.
        if number:
            learner.load(folder / f"monsters-{number - 1}.npz")
        train(STAGES[number], learner, np.random.default_rng(number))
        learner.save(folder / f"monsters-{number}.npz")
    calibrate(learner, np.random.default_rng(len(STAGES)))
    learner.export(STORE)


if __name__ == "__main__":
    main(Path(sys.argv[1]), [int(number) for number in sys.argv[2:]])
