"""Reads the `bots` argument of a tournament."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ghostwidgets.analysis.competition.botfiles import read_folder
from ghostwidgets.analysis.execution.jobs import unused_name
from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot, bot_name, checked_bot
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.wording.words import counted

MAX_BOTS = 200
_LONGEST_NAME = 300


class Entrants(NamedTuple):
    bots: dict[str, Bot]
    has_files: bool
    skipped: list[str]
    """Files of the folder that hold no bot, and that no other file imports."""


class _Renamed:
    """A user's function under the name that messages should call it by."""

    def __init__(self, name: str, bot: Callable[[Any], str]) -> None:
        self.__name__, self._bot = name, bot

    def __call__(self, turn: Any) -> str:
        return self._bot(turn)


def read_entrants(rules: AnyRules, given: object) -> Entrants:
    named: list[tuple[str, Bot]] = []
    folders = []
    if isinstance(given, Mapping):
        for name, bot in given.items():
            name = checks.plain_text(name, "The name of a bot", _LONGEST_NAME)
            named.append((name, checked_bot(rules, bot)))
    elif isinstance(given, list | tuple):
        for entry in given:
            if isinstance(entry, os.PathLike) or _is_folder(rules, entry):
                folders.append(read_folder(Path(entry).expanduser()))
            else:
                bot = checked_bot(rules, entry)
                named.append((bot_name(bot), bot))
    elif isinstance(given, str | os.PathLike):
        folders.append(read_folder(Path(given).expanduser()))
    else:
        raise BadValue(f"bots must be a dict, a list or a folder, not {shown(given)}.")
    if len(folders) > 1:
        raise BadValue("bots may hold one folder, since two could have helpers of the same name.")
    named += [(bot_name(bot), bot) for folder in folders for bot in folder.bots]
    if not 2 <= len(named) <= MAX_BOTS:
        found = counted(len(named), "bot")
        raise BadValue(f"A tournament takes from 2 to {MAX_BOTS} bots, and this has {found}.")
    bots: dict[str, Bot] = {}
    for wanted, bot in named:
        name = unused_name(wanted, bots)
        bots[name] = _Renamed(name, bot) if callable(bot) and bot_name(bot) != name else bot
    return Entrants(bots, bool(folders), [name for folder in folders for name in folder.skipped])


def _is_folder(rules: AnyRules, entry: object) -> bool:
    if not isinstance(entry, str) or entry in ("", *rules.engine.bots):
        return False
    return os.path.isdir(os.path.expanduser(entry))  # noqa: PTH111, PTH112 (these never raise)
