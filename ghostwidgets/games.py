"""The one list of the games, and of the parts that each has outside its own folder."""

from __future__ import annotations

import pkgutil
from typing import Any, NamedTuple

from ghostwidgets.core.game import AnyGame
from ghostwidgets.monsters.game import Monsters
from ghostwidgets.treasure.game import TreasureHunters


class Parts(NamedTuple):
    """Each is a name within the package, so that only what is used gets imported."""

    lessons: str
    coach: str
    encoding: str


GAMES: dict[type[AnyGame], Parts] = {
    TreasureHunters: Parts(
        lessons="teaching.builtin.treasure:LESSONS",
        coach="teaching.puzzles.coaches.treasure:TreasureCoach",
        encoding="rl.treasure:TreasureEncoding",
    ),
    Monsters: Parts(
        lessons="teaching.builtin.monsters:LESSONS",
        coach="teaching.puzzles.coaches.monsters:MonstersCoach",
        encoding="rl.monsters:MonstersEncoding",
    ),
}


def listed_type(game: AnyGame) -> type[AnyGame]:
    """The class in `GAMES` that this game's is, or derives from."""
    return next(game_type for game_type in GAMES if isinstance(game, game_type))


def imported(part: str) -> Any:
    return pkgutil.resolve_name(f"ghostwidgets.{part}")
