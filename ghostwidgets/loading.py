"""Opens a saved game of either kind."""

from __future__ import annotations

from ghostwidgets.core.access import game_from_record
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.storage import records
from ghostwidgets.core.storage.files import FilePath, read_bytes
from ghostwidgets.games import GAMES


def load(path: FilePath) -> AnyGame:
    """Opens a file that `game.save` wrote, in this release or an earlier one.

    The game comes back with its names, variations and comments, at the step where it was left.
    Raises GhostError, with the place and the cause, if the file cannot be read or is no record.

    >>> gw.Monsters(players=4).save("game.json")
    >>> gw.load("game.json").players
    4
    """
    with records.reading(read_bytes(path), path) as record:
        return game_from_record(record, GAMES)
