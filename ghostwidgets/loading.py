"""Opens a saved game of either kind."""

from __future__ import annotations

from ghostwidgets.core.game import AnyGame, game_from_json
from ghostwidgets.core.storage.files import FilePath, read_bytes
from ghostwidgets.monsters.game import Monsters
from ghostwidgets.treasure.game import TreasureHunters


def load(path: FilePath) -> AnyGame:
    """The game that `save` wrote, with its variations and comments, at the step it was left on."""
    return game_from_json(read_bytes(path), path, [TreasureHunters, Monsters])
