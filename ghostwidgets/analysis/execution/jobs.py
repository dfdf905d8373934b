"""What to play, and what came of it."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ghostwidgets.analysis.execution.loops import (
    KNOWS_ALL,
    NEW_DEAL,
    Plan,
    Sheet,
    blank_sheet,
    bot_in_seat,
    game_seed,
)
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.core.bots import Bot, bot_name
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import NOBODY
from ghostwidgets.core.game import AnyGame, game_from
from ghostwidgets.core.moves import Move
from ghostwidgets.core.rules import AnyRules


@dataclass(frozen=True, eq=False)
class Job:
    """A number of games from one position. Each depends on `plan.seed` and its number alone."""

    game_type: type[AnyGame]
    rules: AnyRules
    start: Any
    plan: Plan
    bots: tuple[Bot, ...]
    games: int
    opening: Move | None = None
    """A move that begins every game."""
    until: Callable[[Any], object] | None = None
    time_limit: float | None = None
    forfeits: bool = False

    @property
    def is_built_in(self) -> bool:
        """Whether the loop can play it, with no user's function to call."""
        return self.until is None and all(isinstance(bot, str) for bot in self.bots)

    @property
    def is_guarded(self) -> bool:
        """Whether a user's bot should be kept where it can be stopped, and harms nobody else."""
        return (self.forfeits or self.time_limit is not None) and any(map(callable, self.bots))

    @property
    def bot_names(self) -> tuple[str, ...]:
        """Different bots of one name, such as two lambdas, are numbered."""
        names: dict[object, str] = {}
        keys = [bot if isinstance(bot, str) else id(bot) for bot in self.bots]
        for key, bot in zip(keys, self.bots, strict=True):
            name, number = bot_name(bot), 1
            while key not in names and name in names.values():
                number += 1
                name = f"{bot_name(bot)} ({number})"
            names.setdefault(key, name)
        return tuple(names[key] for key in keys)

    def bot_for(self, number: int, seat: int) -> Bot:
        return self.bots[bot_in_seat(self.plan, number, seat)]

    def new_game(self, number: int) -> AnyGame:
        seed, state = game_seed(self.plan.seed, number), self.rules.copy(self.start)
        set_up = runner_for(self.rules).loop.set_up
        set_up(state, self.start, self.rules.setup, self.plan.knower, seed)
        dealt = self.plan.knower == NEW_DEAL
        game = game_from(self.game_type, self.rules, state, seed, dealt=dealt)
        if self.opening is not None:
            game.play(self.opening)
        return game


def known_to(rules: AnyRules, state: Any, seat: Seat) -> tuple[Any, int]:
    """A start made from the seat's view alone, and the `Plan.knower` that fills in the rest."""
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


class Batch:
    """The results of the games with these numbers, filled in part by part in any order."""

    def __init__(self, numbers: range, plan: Plan, sheet: Sheet | None = None) -> None:
        self.numbers = numbers
        self.players = plan.players
        self.sheet = sheet or blank_sheet(len(numbers), plan.players, values=plan.turns > 0)
        self.filled = len(numbers) if sheet else 0
        self.forfeits: list[Forfeit] = []
        self._choices: list[tuple[range, bytes]] = []

    def add(self, part: Batch) -> None:
        ours, theirs = self.sheet, part.sheet
        begin = part.numbers.start - self.numbers.start
        rows = slice(begin, begin + len(part.numbers))
        cells = slice(rows.start * self.players, rows.stop * self.players)
        ours.sharers[cells], ours.scores[cells] = theirs.sharers, theirs.scores
        ours.reasons[rows], ours.turns[rows] = theirs.reasons, theirs.turns
        ours.steps[rows], ours.values[rows] = theirs.steps, theirs.values
        ours.decisions[0] += theirs.decisions[0]
        for room, count in enumerate(theirs.tallies):
            ours.tallies[room] += count
        self.forfeits += part.forfeits
        self._choices += part._choices
        self.filled += len(part.numbers)

    def keep_choices(self, choices: Sequence[Sequence[str]]) -> None:
        """What users' bots chose in each game, since they may not choose the same again."""
        self._choices = [(self.numbers, zlib.compress(json.dumps(choices).encode()))]

    def choices(self, number: int) -> list[str]:
        for numbers, packed in self._choices:
            if number in numbers:
                return list(json.loads(zlib.decompress(packed))[number - numbers.start])
        return []
