"""Trains the Treasure Hunters expert by playing against the house, on one thread.

    python scripts/train_treasure.py FOLDER            every stage
    python scripts/train_treasure.py FOLDER 3 4        only these, going on from FOLDER's weights

The method is TD(λ). A position's target is the value of the best move after the next ghost card,
averaged over the rolls that bring a card, plus a part of the surprises later in that game.
The card's luck, as the network sees it, is taken out. It is 0 on average, and most of the noise.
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
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.network import Network
from ghostwidgets.treasure.bots import builtin, expert
from ghostwidgets.treasure.bots.features import FEATURES, SLOTS
from ghostwidgets.treasure.engine import ENGINE
from ghostwidgets.treasure.rules import chance, ghosts, turn, walking
from ghostwidgets.treasure.rules.state import (
    CARD_KINDS,
    DIE_SIDES,
    NO_DIE,
    Action,
    EndReason,
    Phase,
)

DATA = Path(gw.__file__).parent / "treasure" / "data"
WIDTH = 128
LONGEST_GAME = 400
TURNS_A_ROUND = 4096
USES_OF_A_TURN = 4
SLIPS = 0.02
"""The share of moves that are made at random, in some of the games."""
NOTHING = expert.Value(0.0, 0.0)


class Stage(NamedTuple):
    name: str
    start: str | None
    """The network that it goes on from."""
    rounds: int
    """Each takes about a third of a second."""
    rate: float
    """It falls evenly to a twentieth of this."""
    batch: int
    buffer: int
    rough_starts: float
    """The share of games that begin in the middle, after careless play."""
    three_hunters: float
    trace: float = 0.7
    """The λ of TD(λ)."""
    discount: float = 0.995
    """What a win keeps of its worth with each turn, for the second output."""
    haste: float = expert.HASTE
    guidance: float = 0.0
    """The share of games in which the planner moves, so that a new network sees some wins."""
    smoothing: float = 1.0
    """For `Learner.smooth`, after each round."""


STAGES = (
    Stage("basic", None, 150, 3e-3, 256, 50_000, 0.7, 0.3, 0.8, 0.985, haste=1, guidance=0.5),
    Stage("basic", "basic", 500, 1.5e-3, 512, 200_000, 0.7, 0.4, haste=0.3),
    Stage("advanced", "basic", 400, 2e-3, 512, 100_000, 0.5, 0.1, 0.8, 0.99, 0.5, guidance=0.15),
    Stage("advanced", "advanced", 700, 1e-3, 512, 80_000, 0.3, 0.05, 0.8, 0.99, 0.25, 0, 0.1),
    Stage("advanced", "advanced", 600, 6e-4, 1024, 150_000, 0.3, 0.05, smoothing=0.05),
    Stage("advanced", "advanced", 400, 2.5e-4, 1024, 200_000, 0.3, 0.12, smoothing=0.03),
    Stage("basic", "basic", 700, 8e-4, 1024, 150_000, 0.7, 0.4, smoothing=0.1),
    Stage("basic", "basic", 300, 2.5e-4, 1024, 200_000, 0.6, 0.35, 0.6, smoothing=0.03),
)


@numba.njit
def play_on(state: Any, setup: Any, seed: int) -> None:
    """Up to the next decision, or to the end of the turn."""
    now = state.turn
    while state.turn == now and turn.to_play(state, setup) == CHANCE:
        turn.apply(state, setup, chance.chance(state, setup, seed), None)


@numba.njit
def start_roughly(state: Any, setup: Any, rng: Any) -> None:
    """Plays a part of a game carelessly, as people do, and sometimes adds ghosts."""
    state.phase = Phase.OVER
    while state.phase == Phase.OVER:
        seed, turns, slips = int(rng.random() * 2**62), rng.random() * 110, rng.random() * 0.4
        turn.deal(state, setup, seed)
        while state.phase != Phase.OVER and (state.turn < turns or state.phase != Phase.ROLL):
            if turn.to_play(state, setup) == CHANCE:
                action = chance.chance(state, setup, seed)
            elif rng.random() < slips:
                action = builtin.random_action(state, setup, int(rng.random() * 2**62))
            else:
                action = builtin.planner_action(state, setup)
            turn.apply(state, setup, action, None)
        while state.phase != Phase.OVER and rng.random() < 0.7:
            ghosts.send_ghost(state, setup, int(rng.random() * setup.rooms), None)


@numba.njit
def average_after_cards(judge: Any, state: Any, setup: Any, seed: int) -> Any:
    """What the network thinks of the house after the coming roll's cards, on average."""
    total = expert.added(NOTHING, 1 / DIE_SIDES, expert.value_between_turns(judge, state, setup))
    for card in range(CARD_KINDS):
        if state.pile[card]:
            after = expert.tried(judge, 0, state, setup, Action(state.phase, 1, NO_DIE))
            turn.apply(after, setup, Action(after.phase, card, NO_DIE), None)
            play_on(after, setup, seed + card)
            share = (1 - 1 / DIE_SIDES) * state.pile[card] / chance.pile_size(state, setup)
            total = expert.added(total, share, expert.value_between_turns(judge, after, setup))
    return total


@numba.njit
def best_move(judge: Any, state: Any, setup: Any) -> tuple[Any, Any]:
    """The best move for this roll, and the best value averaged over the rolls that are like it."""
    rolled = state.roll
    lowest, highest = (1, DIE_SIDES - 1) if rolled < DIE_SIDES else (rolled, rolled)
    state.roll = highest
    places = walking.destinations(state, setup)
    state.roll = rolled
    values = [
        expert.value_after(judge, state, setup, builtin.move_action(state, place))
        for place in places
    ]
    steps = [walking.steps_to(state, setup, place, highest) for place in places]
    average, choice = NOTHING, 0
    for roll in range(lowest, highest + 1):
        best = 0
        for index in range(len(places)):
            lead = expert.merit(values[index], judge.haste) - expert.merit(
                values[best], judge.haste
            )
            if steps[index] <= roll and lead > 0:
                best = index
        average = expert.added(average, 1 / (highest + 1 - lowest), values[best])
        choice = best if roll == rolled else choice
    return builtin.move_action(state, places[choice]), average


@numba.njit
def play_game(
    network: Any, state: Any, setup: Any, rng: Any, style: Any, features: Any, targets: Any
) -> int:
    """Plays from `state`, and writes a row for each turn. Returns how many there are."""
    trace, discount, haste, guided, slips = style
    judge, seed = expert.new_judge(network, state, haste), int(rng.random() * 2**62)
    guesses, turns = np.empty((LONGEST_GAME, 2)), 0
    while state.phase != Phase.OVER and turns < LONGEST_GAME:
        guess = expert.value_between_turns(judge, state, setup)
        for slot in range(SLOTS):
            features[turns, slot] = judge.slots[slot]
        target, usual = NOTHING, average_after_cards(judge, state, setup, seed // 2)
        play_on(state, setup, seed)
        luck = expert.added(expert.value_between_turns(judge, state, setup), -1.0, usual)
        while state.phase == Phase.MOVE or state.phase == Phase.TAKE:
            if state.phase == Phase.MOVE:
                action, target = best_move(judge, state, setup)
            else:
                action = builtin.judged_action(judge, state, setup)
            if guided:
                action = builtin.planner_action(state, setup)
            if rng.random() < slips:
                action = builtin.random_action(state, setup, int(rng.random() * 2**62))
            turn.apply(state, setup, action, None)
            if state.phase != Phase.ROLL:
                play_on(state, setup, seed)
        for output in range(2):
            guesses[turns, output], targets[turns, output] = (
                guess[output],
                target[output] - luck[output],
            )
        turns += 1
    for output in range(2):
        surprise = 0.0
        for row in range(turns - 1, -1, -1):
            value = (targets[row, output] + trace * surprise) * (discount if output else 1.0)
            targets[row, output], surprise = value, value - guesses[row, output]
    return turns


class SelfPlay:
    """Plays a stage's games, and keeps the latest turns with their targets."""

    def __init__(self, stage: Stage, rng: np.random.Generator) -> None:
        games = [gw.TreasureHunters(players=n, advanced=stage.name == "advanced") for n in (4, 3)]
        self._starts = [(packed(t.rules.setup), packed(t.state)) for t in map(history_of, games)]
        self._stage, self._rng, self._row = stage, rng, 0
        self.features = np.zeros((stage.buffer + LONGEST_GAME, SLOTS), np.int16)
        self.targets = np.zeros((len(self.features), 2), np.float32)
        self.filled = 0
        self.wins: list[bool] = []
        """Of the games with four hunters that had neither help nor hindrance."""

    def play(self, network: Network, turns: int) -> None:
        stage, rng = self._stage, self._rng
        while turns > 0:
            setup, start = self._starts[rng.random() < stage.three_hunters]
            state, rows = start.copy(), (self.features[self._row :], self.targets[self._row :])
            rough, guided, slips = rng.random(3) < (stage.rough_starts, stage.guidance, 0.4)
            if rough:
                start_roughly(state, setup, rng)
            style = (stage.trace, stage.discount, stage.haste, guided, SLIPS * slips)
            played = play_game(network, state, setup, rng, tuple(map(float, style)), *rows)
            if not (rough or guided or slips) and setup["hunters"] == 4:
                self.wins.append(state["ending"] == EndReason.ESCAPED)
            turns, end = turns - played, self._row + played
            self.filled, self._row = max(self.filled, end), end if end < stage.buffer else 0

    def sample(self, count: int) -> tuple[Any, Any]:
        rows = self._rng.integers(0, self.filled, count)
        return self.features[rows], self.targets[rows]


def train(stage: Stage, learner: Learner, rng: np.random.Generator) -> None:
    games = SelfPlay(stage, rng)
    for done in range(stage.rounds):
        games.play(learner.network(), TURNS_A_ROUND)
        rate = stage.rate * (1 - 0.95 * done / stage.rounds)
        for _ in range(USES_OF_A_TURN * TURNS_A_ROUND // stage.batch):
            learner.learn(*games.sample(stage.batch), rate)
        learner.smooth(stage.smoothing)
        if done % 50 == 0 and done < 0.7 * stage.rounds:
            learner.revive(games.sample(4096)[0])
        if (done + 1) % (stage.rounds // 10) == 0:
            progress = f"{stage.name} {done + 1}/{stage.rounds}, {time.process_time():.0f} s"
            print(f"{progress}: won {np.mean(games.wins):.1%} of {len(games.wins)}", flush=True)
            games.wins.clear()


def calibrate(stage: Stage, learner: Learner, rng: np.random.Generator) -> None:
    """A short trace gives the best play, but chances that lag behind it. Whole games mend that."""
    games = SelfPlay(stage._replace(trace=1), rng)
    games.play(learner.network(), stage.buffer)
    features, targets = games.sample(stage.buffer // 2)
    learner.calibrate(features, targets[:, 0])


def main(folder: Path, numbers: list[int]) -> None:
    register_engine(ENGINE)
    folder.mkdir(exist_ok=True)
    for number in numbers or range(len(STAGES)):
        stage, rng = STAGES[number], np.random.default_rng(number)
        learner = Learner(FEATURES.count, WIDTH, decay=0.1)
        if stage.start:
            learner.load(folder / f"{stage.start}.npz")
        train(stage, learner, rng)
        learner.save(folder / f"{stage.name}.npz")
        calibrate(stage, learner, rng)
        learner.export(DATA / f"{stage.name}.net")


if __name__ == "__main__":
    main(Path(sys.argv[1]), [int(number) for number in sys.argv[2:]])
