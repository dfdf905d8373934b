"""Opens a saved game of either kind."""

from __future__ import annotations

from ghostwidgets.core.access import game_from_record
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.storage import records
from ghostwidgets.core.storage.files import FilePath, read_bytes
from ghostwidgets.core.storage.jsonfile import inside
from ghostwidgets.core.storage.text import OR_NAME_IT, as_text
from ghostwidgets.games import GAMES


def load(path: FilePath, *, encoding: str | None = None) -> AnyGame:
    """Opens a file that `game.save` wrote, in this release or an earlier one.

    The game comes back with its names, variations and comments, at the step where it was left.
    `encoding` is for a file that an editor has saved again in a code page.
    Raises GhostError, with the place and the cause, if the file cannot be read or is no record.

    >>> gw.Monsters(players=4).save("game.json")
    >>> gw.load("game.json").players
    4
    """
    data = read_bytes(path)
    with inside(f"Cannot load {path}"):
        text = as_text(data, encoding, remedy=OR_NAME_IT)
    with records.reading(text.encode(), path) as record:
        return game_from_record(record, GAMES)
