"""Opens a saved game of either kind."""

from __future__ import annotations

from ghostwidgets.core.game import AnyGame, game_from_json
from ghostwidgets.core.storage.files import FilePath, read_bytes
from ghostwidgets.monsters.game import Monsters
from ghostwidgets.treasure.game import TreasureHunters


def load(path: FilePath) -> AnyGame:
    """Opens a file that `game.save` wrote, in this release or an earlier one.

    The game comes back with its names, variations and comments, at the step where it was left.
    Raises GhostError, with the place and the cause, if the file cannot be read or is no record.

    >>> gw.Monsters(players=4).save("game.json")
    >>> gw.load("game.json").players
    4
    """
    return game_from_json(read_bytes(path), path, [TreasureHunters, Monsters])
