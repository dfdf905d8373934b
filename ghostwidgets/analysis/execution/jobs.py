"""What to play, and what came of it."""

from __future__ import annotations

import pickle
import zlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple, NoReturn

from ghostwidgets.analysis.execution.kept_reports import MAX_REPORTS_BYTES, KeptReports
from ghostwidgets.analysis.execution.loops import (
    KNOWS_ALL,
    NEW_DEAL,
    GameArrays,
    LoopSettings,
    empty_arrays,
    fill_seating,
    game_seed,
)
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.core.access import game_from
from ghostwidgets.core.bots import Bot, bot_name
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import NOBODY
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.limits import MAX_SEATS
from ghostwidgets.core.moves import Move
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.wording.names import Names

SHARE = (0.0, *(1 / sharers for sharers in range(1, MAX_SEATS + 1)))
"""A seat's share of the win, for each value of `GameArrays.sharers`."""


def elsewhere(turn: object) -> NoReturn:
    """Stands for a user's function that this process does not have."""
    raise AssertionError("This bot is in another process.")


@dataclass(frozen=True, eq=False)
class Job:
    """A number of games from one position. Each depends on `settings.seed` and its number alone."""

    game_type: type[AnyGame]
    rules: AnyRules
    start: Any
    settings: LoopSettings
    bots: tuple[Bot, ...]
    games: int
    opening: Move | None = None
    """A move that begins every game."""
    until: Callable[[Any], object] | None = None
    time_limit: float | None = None
    forfeits: bool = False
    report_bytes: int = MAX_REPORTS_BYTES
    """The first games keep their bots' reports, as far as this goes."""
    labels: tuple[str, ...] = ()
    """What to call the bots, if not by their own names."""
    names: Names = None
    """Of the seats."""
    first: int = 0
    """The number of the first game."""

    @property
    def numbers(self) -> range:
        return range(self.first, self.first + self.games)

    @property
    def is_built_in(self) -> bool:
        """Whether the loop can play it, with no user's function to call."""
        return self.until is None and all(isinstance(bot, str) for bot in self.bots)

    def compile(self, progress: Progress) -> bool:
        """Gets the machine code that a built-in job needs. False without numba."""
        runner = runner_for(self.rules)
        return runner.compile(progress, expert=runner.needs_expert(self.bots, self.settings.turns))

    @property
    def is_guarded(self) -> bool:
        """Whether a user's bot should be kept where it can be stopped, and harms nobody else."""
        return (self.forfeits or self.time_limit is not None) and any(map(callable, self.bots))

    @cached_property
    def bot_names(self) -> tuple[str, ...]:
        return self.labels or distinct_names(self.bots)

    def with_functions_of(self, entries: Collection[int]) -> Job:
        """This job with `elsewhere` in place of every other entry's function."""
        bots = tuple(
            elsewhere if callable(bot) and entry not in entries else bot
            for entry, bot in enumerate(self.bots)
        )
        return replace(self, bots=bots, labels=self.bot_names)

    def seating(self, number: int) -> list[int]:
        """For each seat, the entry of `bots` that has it in game `number`."""
        entries = list(range(self.settings.players))
        if self.settings.rotate:
            fill_seating(entries, 0, len(entries), number)
        return entries

    def start_of(self, number: int) -> tuple[Any, int]:
        """The state in which game `number` begins, and its seed."""
        seed, state = game_seed(self.settings.seed, number), self.rules.copy(self.start)
        set_up = runner_for(self.rules).loop.set_up
        set_up(state, self.start, self.rules.setup, self.settings.knower, seed)
        return state, seed

    def new_game(self, number: int) -> AnyGame:
        state, seed = self.start_of(number)
        dealt = self.settings.knower == NEW_DEAL
        game = game_from(self.game_type, self.rules, state, seed, dealt=dealt)
        if self.names:
            game.names = self.names
        if self.opening is not None:
            game.play(self.opening)
        return game


def distinct_names(bots: Sequence[Bot]) -> tuple[str, ...]:
    """Different bots of one name, such as two lambdas, are numbered."""
    names: dict[object, str] = {}
    keys = [bot if isinstance(bot, str) else id(bot) for bot in bots]
    for key, bot in zip(keys, bots, strict=True):
        if key not in names:
            names[key] = unused_name(bot_name(bot), names.values())
    return tuple(names[key] for key in keys)


def unused_name(wanted: str, taken: Collection[str]) -> str:
    name, number = wanted, 1
    while name in taken:
        number += 1
        name = f"{wanted} ({number})"
    return name


def known_to(rules: AnyRules, state: Any, seat: Seat) -> tuple[Any, int]:
    """A start made from the seat's view alone, and the `knower` that fills in the rest."""
    if seat == "all" or not rules.has_secrets:
        return rules.copy(state), KNOWS_ALL
    return rules.state_fitting(rules.view(state, seat)), NOBODY if seat == "public" else seat


@dataclass(frozen=True, slots=True)
class Forfeit:
    """A game that a bot lost by a fault."""

    game: int
    seat: int
    bot: str
    cause: str
    """"exception", "illegal move", "time limit" or "crash"."""
    message: str
    traceback: str = field(default="", repr=False)


class Thinking(NamedTuple):
    """How long a function took over its decisions, in seconds."""

    decisions: int = 0
    total: float = 0.0
    longest: float = 0.0

    def plus(self, other: Thinking) -> Thinking:
        longest = max(self.longest, other.longest)
        return Thinking(self.decisions + other.decisions, self.total + other.total, longest)


class Batch:
    """The results of the games with these numbers, filled in part by part in any order."""

    def __init__(
        self, numbers: range, settings: LoopSettings, arrays: GameArrays | None = None
    ) -> None:
        self.numbers = numbers
        self.players = settings.players
        self.arrays = arrays or empty_arrays(len(numbers), settings, values=settings.turns > 0)
        self.filled = len(numbers) if arrays else 0
        self.forfeits: list[Forfeit] = []
        self.thinking: dict[str, Thinking] = {}
        """By the name of each function."""
        self.reports = KeptReports()
        self._actions: list[tuple[range, bytes]] = []

    def add(self, part: Batch) -> None:
        ours, theirs = self.arrays, part.arrays
        begin = part.numbers.start - self.numbers.start
        rows = slice(begin, begin + len(part.numbers))
        cells = slice(rows.start * self.players, rows.stop * self.players)
        ours.sharers[cells], ours.scores[cells] = theirs.sharers, theirs.scores
        ours.entries[cells] = theirs.entries
        ours.reasons[rows], ours.turns[rows] = theirs.reasons, theirs.turns
        ours.steps[rows], ours.values[rows] = theirs.steps, theirs.values
        ours.decisions[0] += theirs.decisions[0]
        for room, count in enumerate(theirs.tallies):
            ours.tallies[room] += count
        self.forfeits += part.forfeits
        for name, thinking in part.thinking.items():
            self.thinking[name] = self.thinking.get(name, Thinking()).plus(thinking)
        self.reports.add(part.reports)
        self._actions += part._actions
        self.filled += len(part.numbers)

    def sharers_of(self, entry: int) -> bytes:
        """`GameArrays.sharers` in each game for one entry of the list of bots."""
        sharers, entries = self.arrays.sharers, self.arrays.entries
        if not entries:
            return sharers[entry :: self.players].tobytes()
        is_own = entries.tobytes().translate(bytes(each == entry for each in range(256)))
        return bytes(compress(sharers, is_own))

    def keep_actions(self, actions: Sequence[Sequence[int]]) -> None:
        """The numbers of each game's actions, since users' bots may not choose the same again."""
        self._actions = [(self.numbers, zlib.compress(pickle.dumps(actions)))]

    def actions(self, numbers: range) -> list[int]:
        """What was kept of these games, one after another."""
        found: list[int] = []
        for own, packed in sorted(self._actions, key=lambda part: part[0].start):
            if own.start < numbers.stop and numbers.start < own.stop:
                games = pickle.loads(zlib.decompress(packed))
                for game in games[max(0, numbers.start - own.start) : numbers.stop - own.start]:
                    found += game
        return found
