"""Reads the `bots` and `against` arguments of a tournament."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Callable, Mapping
from itertools import combinations, product
from typing import Any

from ghostwidgets.analysis.competition.folders import BotFolder
from ghostwidgets.analysis.execution.isolation.file_bots import FileBot
from ghostwidgets.analysis.execution.jobs import unused_name
from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot, bot_name, checked_bot
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.storage.files import as_path
from ghostwidgets.core.wording.words import counted

MAX_BOTS = 200
"""That all meet each other, or that are in `against`."""
MAX_ENTRANTS = 1000
"""That meet only those in `against`."""
_LONGEST_NAME = 300


class Entrants:
    """Who takes part, and who meets whom.

    Attributes:
        bots: All of them, by names that differ. Those in `against` come first.
        against: The names of those that every other bot meets, or none if all meet each other.
        problems: A line for each file or folder that was passed over.
    """

    def __init__(self, rules: AnyRules, bots: object, against: object) -> None:
        self._rules = rules
        self.bots: dict[str, Bot] = {}
        self.problems: list[str] = []
        if against is not None:
            is_one = callable(against) or (isinstance(against, str) and not self._is_path(against))
            self._enter([against] if is_one else against, "against", 1, MAX_BOTS)
        self.against = list(self.bots)
        self._enter(bots, "bots", *((1, MAX_ENTRANTS) if self.against else (2, MAX_BOTS)))

    @property
    def has_files(self) -> bool:
        return any(isinstance(bot, FileBot) for bot in self.bots.values())

    def pairs(self) -> list[tuple[str, str]]:
        names = list(self.bots)
        if self.against:
            return list(product(self.against, names[len(self.against) :]))
        return list(combinations(names, 2))

    def _enter(self, given: object, argument: str, fewest: int, most: int) -> None:
        named = self._named(given, argument)
        if not fewest <= len(named) <= most:
            found = counted(len(named), "bot")
            raise BadValue(
                f"{argument} takes from {fewest} to {most:,} bots, and this has {found}."
            )
        for wanted, bot in named:
            name = unused_name(wanted, self.bots)
            if isinstance(bot, FileBot):
                bot = dataclasses.replace(bot, name=name)
            elif callable(bot) and bot_name(bot) != name:
                bot = _Renamed(name, bot)
            self.bots[name] = bot

    def _named(self, given: object, argument: str) -> list[tuple[str, Bot]]:
        rules = self._rules
        if isinstance(given, Mapping):
            return [
                (
                    checks.plain_text(name, "The name of a bot", _LONGEST_NAME),
                    checked_bot(rules, bot),
                )
                for name, bot in given.items()
            ]
        if isinstance(given, str | os.PathLike):
            bots, paths = [], [given]
        elif isinstance(given, list | tuple):
            bots = [checked_bot(rules, entry) for entry in given if not self._is_path(entry)]
            paths = [entry for entry in given if self._is_path(entry)]
        else:
            raise BadValue(f"{argument} must be a dict, a list or a folder, not {shown(given)}.")
        for path in paths:
            folder = BotFolder(as_path(path))
            bots += folder.bots
            self.problems += folder.problems
        return [(bot_name(bot), bot) for bot in bots]

    def _is_path(self, entry: object) -> bool:
        if not isinstance(entry, str):
            return isinstance(entry, os.PathLike)
        if entry in self._rules.engine.bots:
            return False
        exists = os.path.exists(os.path.expanduser(entry))  # noqa: PTH110, PTH111 (they never raise)
        return exists or entry.lower().endswith((".zip", ".py"))


class _Renamed:
    """A user's function under the name that messages should call it by."""

    def __init__(self, name: str, bot: Callable[[Any], str]) -> None:
        self.__name__, self._bot = name, bot

    def __call__(self, turn: Any) -> str:
        return self._bot(turn)
