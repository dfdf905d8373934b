"""The loop that plays many games, written once to run both as Python and under numba.

Batches, rollouts, hints and look-ahead all use this one entry point. A game has two compiled
copies of it, with and without the expert, whose network is half of the work of compiling.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any, NamedTuple, cast

from ghostwidgets.core.bots import bot_luck
from ghostwidgets.core.engine import CHANCE, NOBODY, Engine
from ghostwidgets.core.limits import MAX_ROOMS, MAX_STEPS
from ghostwidgets.core.luck import Purpose, luck

engine = cast("Engine[Any, Any, Any]", None)
"""Has a value only in the copies of the loop that `loop_for` makes."""

# Beside a seat and NOBODY, `LoopSettings.knower` may be one of these.
NEW_DEAL = -3
KNOWS_ALL = -4

# Beside an index into the engine's reasons, a game's reason may be one of these.
UNFINISHED = -1
UNTIL = -2
FORFEIT = -3

_SEATING_STRIDE = 2_654_435_761
"""A prime, so steps of this size reach every order. A large one, so they soon mix every seat."""


class LoopSettings(NamedTuple):
    """How each game of a batch starts and stops."""

    seed: int
    players: int
    knower: int
    """The cards that this seat cannot know are dealt again for each game."""
    rotate: bool = False
    turns: int = 0
    """After which a game is cut off and valued by the engine's estimate; 0 plays to the end."""
    judged: int = 0
    """The seat whose prospects `GameArrays.values` holds."""


class GameArrays(NamedTuple):
    """What a run of games came to. Standard arrays, which need no numpy and which numba reads."""

    sharers: array[int]
    """For each game and seat: how many shared the win with it, itself included; 0 if it lost."""
    scores: array[int]
    entries: array[int]
    """For each game and seat: which entry of the list of bots sat there. Only if they rotate."""
    reasons: array[int]
    turns: array[int]
    steps: array[int]
    values: array[float]
    tallies: array[int]
    decisions: array[int]
    """One total."""
    actions: array[int]
    """The numbers of each action, one after another. Only if the caller made room for all."""


def empty_arrays(games: int, settings: LoopSettings, *, values: bool = False) -> GameArrays:
    cells = games * settings.players
    return GameArrays(
        sharers=array("B", [0]) * cells,
        scores=array("i", [0]) * cells,
        entries=array("B", [0]) * (cells if settings.rotate else 0),
        reasons=array("b", [0]) * games,
        turns=array("i", [0]) * games,
        steps=array("i", [0]) * games,
        values=array("d", [0]) * (games if values else 0),
        tallies=array("q", [0]) * MAX_ROOMS,
        decisions=array("q", [0]),
        actions=array("q"),
    )


def game_seed(seed: int, number: int) -> int:
    return luck(seed, number, Purpose.PLAYOUT, 0)


def fill_seating(entries: Any, first: int, players: int, number: int) -> None:
    """Writes which entry of a rotating list of bots has each seat in game `number`, from `first`.

    The bots go once round the table in one order, and then take another order. So each has every
    seat equally often, and follows each of the others equally often.
    """
    for place in range(players):
        entries[first + (number + place) % players] = place
    order = number // players * _SEATING_STRIDE
    for place in range(1, players - 1):
        one = first + (number + place) % players
        other = first + (number + place + order % (players - place)) % players
        entries[one], entries[other] = entries[other], entries[one]
        order //= players - place


def set_up(state: Any, start: Any, setup: Any, knower: int, seed: int) -> None:
    if knower == NEW_DEAL:
        engine.deal(state, setup, seed)
        return
    engine.copy_into(state, start, setup)
    if knower != KNOWS_ALL:
        engine.redeal(state, setup, knower, seed)


def write_down(arrays: Any, row: int, state: Any, setup: Any, players: int) -> None:
    over = engine.to_play(state, setup) == NOBODY
    for seat in range(players):
        share = engine.win_share(state, setup, seat) if over else 0.0
        arrays.sharers[row * players + seat] = int(1 / share + 0.5) if share > 0 else 0
        arrays.scores[row * players + seat] = engine.score(state, setup, seat)
    arrays.reasons[row] = int(engine.reason(state)) if over else UNFINISHED
    arrays.turns[row] = engine.turns(state)
    engine.tally(state, setup, arrays.tallies)


def play_games(
    arrays: GameArrays,
    first: int,
    state: Any,
    start: Any,
    setup: Any,
    settings: LoopSettings,
    bots: array[int],
    opening: Any,
    opens: bool,
    halt: array[int],
) -> None:
    """Fills the arrays with the games numbered from `first`, each begun by `opening` if `opens`.

    `state` is scratch space. Another thread may set `halt[0]`, and the arrays are then worthless.
    Arrays for no games ask only that `state` be set up, by the seed as it is given.
    """
    if not len(arrays.reasons):
        set_up(state, start, setup, settings.knower, settings.seed)
    players, entries, actions = settings.players, arrays.entries, arrays.actions
    recorded = 0
    for row in range(len(arrays.reasons)):
        number = first + row
        if settings.rotate:
            fill_seating(entries, row * players, players, number)
        seed = game_seed(settings.seed, number)
        set_up(state, start, setup, settings.knower, seed)
        last_turn = engine.turns(state) + settings.turns
        steps = decisions = 0
        seat = engine.to_play(state, setup)
        while seat != NOBODY and steps < MAX_STEPS:
            if halt[0]:
                return
            if settings.turns and engine.turns(state) >= last_turn:
                break
            if opens and steps == 0:
                action = opening
            elif seat == CHANCE:
                action = engine.chance(state, setup, seed)
            else:
                bot = bots[entries[row * players + seat] if settings.rotate else seat]
                action = engine.bot_action(bot, state, setup, bot_luck(seed, steps))
                decisions += 1
            if recorded < len(actions):
                for part in action:
                    actions[recorded] = part
                    recorded += 1
            engine.apply(state, setup, action, None)
            steps += 1
            seat = engine.to_play(state, setup)
        write_down(arrays, row, state, setup, players)
        arrays.steps[row] = steps
        arrays.decisions[0] += decisions
        if len(arrays.values):
            if seat == NOBODY:
                arrays.values[row] = engine.win_share(state, setup, settings.judged)
            elif settings.turns:
                arrays.values[row] = engine.estimate(state, setup, settings.judged)


class Loop(NamedTuple):
    set_up: Callable[[Any, Any, Any, int, int], None]
    write_down: Callable[[GameArrays, int, Any, Any, int], None]
    play_games: Callable[..., None]


def loop_for(game: Engine[Any, Any, Any], label: str = "", *, expert: bool = True) -> Loop:
    """Copies of the functions above in which `engine` is this one, with `label` in their names.

    Without the `expert`, they are only for games that the other bots play to the end.
    """
    functions = ModuleType("engine")  # numba can look into a module, but not into a dataclass.
    vars(functions).update(vars(game))
    if game.expert and not expert:
        vars(functions).update(bot_action=game.expert.other_bots, estimate=game.win_share)
    names = {**globals(), "engine": functions}
    for name in Loop._fields:
        names[name] = FunctionType(names[name].__code__, names)
        names[name].__qualname__ = name + label
    return Loop(*(names[name] for name in Loop._fields))
