"""Tunes the Monsters planner, and rewrites its weights in ghostwidgets/monsters/data/.

    python scripts/tune_monsters.py any        planner_any_deck.json, in about ten minutes
    python scripts/tune_monsters.py default    planner.json, in some minutes

Both start from planner.json. A change to that file changes the puzzles that seeds give.
They use seeds under 1,000,000, so measure on others.
"""

from __future__ import annotations

import argparse
import dataclasses
import json
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray
from tuning_decks import tuning_deck

from ghostwidgets.analysis.execution.loops import game_seed
from ghostwidgets.analysis.execution.native.compiled import register_engine
from ghostwidgets.analysis.execution.native.packing import packed, record_type
from ghostwidgets.core.bots import bot_luck
from ghostwidgets.core.engine import BuiltInBot
from ghostwidgets.core.storage.files import write_bytes
from ghostwidgets.monsters.bots import builtin, weights
from ghostwidgets.monsters.bots.survey import DeckMakeUp
from ghostwidgets.monsters.bots.weights import MoveWeights
from ghostwidgets.monsters.engine import ENGINE
from ghostwidgets.monsters.model.deck import Deck
from ghostwidgets.monsters.model.options import cards_in_play, read_options, setup_for
from ghostwidgets.monsters.rules import dealing, scoring, turn
from ghostwidgets.monsters.rules.state import Phase, Reason, State

Numbers = NDArray[np.float64]

DATA = Path(weights.__file__).parents[1] / "data"
NAMES = [field.name for field in dataclasses.fields(MoveWeights)]
DEFAULT_NAMES = NAMES[: NAMES.index("card_drawn")]

TABLES_A_ROUND = 48
PAIRS_A_TABLE = 16
PLANNER_RIVALS = 0.35
"""The share of tables at which the rivals are planners. At the others they are greedy."""
TURN_COST = 0.08
"""For as many turns as there are cards, beside 1 for a win. A brisk game is nicer to watch."""
STALEMATE_COST = 0.4
RATE = 0.05
DECAY = 0.03
SPREAD_RATE = 0.6
SPREAD_COST = 0.0012
"""Each weight is varied so widely that it costs about half of this."""


class Table(NamedTuple):
    """A game to tune on, with arrays that write straight into the weights of its two set-ups."""

    figures: dict[str, float]
    own: Any
    theirs: Any
    own_weights: Numbers
    their_weights: Numbers


def table_for(**given: object) -> Table:
    options = read_options(given)
    cards = cards_in_play(options)
    own: Any = packed(setup_for(options, cards))
    theirs: Any = packed(setup_for(options, cards))
    start = own.dtype.fields["weights"][1]
    views = (np.frombuffer(each.base, np.float64, len(NAMES), start) for each in (own, theirs))
    return Table(DeckMakeUp(cards).figures(options.players), own, theirs, *views)


def any_tables(rng: Random) -> list[Table]:
    """Random decks, and a few in a hundred that ship or are close to the default one."""
    default, example = Deck.default(), Deck.example()
    shipped = [(example, True), (default + example, True), (default + default, True)]
    shipped += [(default, False), (example, False), (default.only(default.titles[1:]), True)]
    tables = [
        table_for(deck=deck, effects=effects, players=players)
        for deck, effects in shipped
        for players in (2, 3, 3, 4, 5, 6)
    ] * 6
    for players in rng.choices([2, 3, 4, 5, 6, 8, 11], [20, 30, 16, 14, 16, 3, 1], k=3000):
        tables.append(table_for(deck=tuning_deck(rng, players), players=players))
    return tables


@numba.njit
def play(
    state: Any, own: Any, theirs: Any, own_weights: Numbers, tried: Numbers, rivals: int, seed: int
) -> Numbers:
    """One game for each row of weights, and one deal for each pair: win, lead, turns, stalemate."""
    results = np.zeros((len(tried), 4))
    for row in range(len(tried)):
        for place in range(len(own_weights)):
            own_weights[place] = tried[row, place]
        luck, seat = game_seed(seed, row // 2), (seed + row // 2) % own.players
        dealing.deal(state, own, luck)
        while state.phase != Phase.OVER and state.turns < 40 * own.cards:
            bot, setup = (
                (int(BuiltInBot.PLANNER), own) if state.active == seat else (rivals, theirs)
            )
            action = builtin.untrained_action(bot, state, setup, bot_luck(luck, state.turns))
            turn.apply(state, own, action, None)
        best = -np.inf
        for rival in range(own.players):
            if rival != seat:
                best = max(best, scoring.score(state, own, rival))
        lead = (scoring.score(state, own, seat) - best) * own.cards_a_point
        results[row, 0] = scoring.win_share(state, own, seat)
        results[row, 1] = lead / (abs(lead) + 0.5 * own.cards / own.players)
        results[row, 2] = state.turns / own.cards
        results[row, 3] = state.phase != Phase.OVER or state.reason == Reason.STALEMATE
    return results


def search(tables: list[Table], figures: Numbers, rounds: int, seed: int) -> Numbers:
    """Finds slopes, such that `figures @ slopes` are good weights for each table.

    This is an evolution strategy. Each deal is played twice, with opposite random changes to the
    weights, and the slopes move towards the better one. The first figure is 1 for every table.
    """
    rng, state = np.random.default_rng(seed), np.zeros(1, record_type(State))[0]
    slopes = np.zeros((figures.shape[1], len(NAMES)))
    slopes[0] = dataclasses.astuple(weights.default_weights())
    spread = 0.25 * (np.abs(slopes[0]) + 0.6)
    spread[NAMES.index("pick_up_per_quiet_turn")] /= 10  # There may be 200 of them.
    steady, momentum, power = slopes.copy(), np.zeros_like(slopes), 0.0
    skill = np.full(len(tables), 0.4)  # Against greedy bots: 0 is a fair share, 1 is every game.
    totals = np.zeros((2, 5))
    for number in range(rounds):
        gradient, curvature = np.zeros_like(slopes), np.zeros(len(NAMES))
        need = 1 / (0.25 + np.maximum(skill, 0))  # The weakest tables are played most.
        for chosen in rng.choice(len(tables), TABLES_A_ROUND, p=need / need.sum()):
            table, is_greedy = tables[chosen], rng.random() > PLANNER_RIVALS
            table.their_weights[:] = mean = figures[chosen] @ slopes
            noise = rng.standard_normal((PAIRS_A_TABLE, len(NAMES)))
            tried = mean + spread * np.stack([noise, -noise], 1).reshape(-1, len(NAMES))
            rivals = int(BuiltInBot.GREEDY if is_greedy else BuiltInBot.PLANNER)
            deals = int(rng.integers(1_000_000))
            found = play(state, table.own, table.theirs, table.own_weights, tried, rivals, deals)
            # The lead tells more than the bare result does.
            merits = found @ [0.5, 0.35, -TURN_COST, -STALEMATE_COST]
            merits = (merits - merits.mean()) / max(1, 2 * merits.std())
            gradient += np.outer(figures[chosen], (merits[::2] - merits[1::2]) @ noise)
            curvature += (merits[::2] + merits[1::2]) @ (noise * noise - 1)
            totals[int(is_greedy)] += [*found.mean(axis=0), 1]
            if is_greedy:
                fair = 1 / table.own["players"]
                skill[chosen] += 0.4 * ((found[:, 0].mean() - fair) / (1 - fair) - skill[chosen])
        done = number / rounds
        curvature /= 2 * TABLES_A_ROUND * PAIRS_A_TABLE
        spread *= np.exp(SPREAD_RATE * (1 - done) * (curvature + SPREAD_COST))
        momentum += 0.3 * (gradient - momentum)
        power += (np.mean(gradient[0] ** 2) - power) / min(number + 1, 50)
        rate = RATE * (1 - 0.8 * done)
        slopes += rate * spread * momentum / np.sqrt(power)
        slopes[1:] *= 1 - rate * DECAY
        steady += (slopes - steady) * min(1, 8 / (number + 1))  # Averages the last rounds.
        if number % 100 == 99:
            report = (f"{w / n:.1%}, {t / n:.2f}, {s / n:.1%}" for w, _, t, s, n in totals[::-1])
            print(
                f"round {number + 1}: wins, turns a card, stalemates:",
                *report,
                sep="   ",
                flush=True,
            )
            totals[:] = 0
    return steady


def tune_any(rounds: int, seed: int) -> dict[str, Any]:
    tables = any_tables(Random(seed))
    figures = np.array([list(table.figures.values()) for table in tables])
    # The search is quickest on figures that have a mean of 0 and hardly go together.
    centre, scale = figures[:, 1:].mean(axis=0), figures[:, 1:].std(axis=0)
    sizes, axes = np.linalg.eigh(np.corrcoef(figures[:, 1:].T))
    change = np.eye(figures.shape[1])
    change[1:, 1:] = 0.6 * (axes / np.sqrt(sizes + 0.2)) @ axes.T / scale[:, None]
    change[0, 1:] = -centre @ change[1:, 1:]
    slopes = np.round(change @ search(tables, figures @ change, rounds, seed), 3)
    return {
        name: dict(zip(tables[0].figures, column, strict=True))
        for name, column in zip(NAMES, slopes.T.tolist(), strict=True)
    }


def tune_default(rounds: int, seed: int) -> dict[str, Any]:
    tables = [table_for(players=players) for players in (2, 3, 3, 3, 3, 4, 5, 6)]
    found = np.round(search(tables, np.ones((len(tables), 1)), rounds, seed)[0], 3)
    return dict(zip(DEFAULT_NAMES, found.tolist(), strict=False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("decks", choices=["any", "default"])
    parser.add_argument("--rounds", type=int, default=2200)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    register_engine(ENGINE)
    for function in (game_seed, bot_luck):
        register_jitable(function)
    tune, name = (
        (tune_any, "planner_any_deck") if given.decks == "any" else (tune_default, "planner")
    )
    found = tune(given.rounds, given.seed)
    lines = ",\n".join(f'  "{weight}": {json.dumps(value)}' for weight, value in found.items())
    write_bytes(DATA / f"{name}.json", f"{{\n{lines}\n}}\n".encode())


if __name__ == "__main__":
    main()
