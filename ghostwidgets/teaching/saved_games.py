"""The games inside a hand-out or a room, each as the record that `game.save` writes."""

from __future__ import annotations

import json
from typing import Any

from ghostwidgets.core.game import AnyGame, contents_of, game_from_json
from ghostwidgets.core.storage.records import to_record
from ghostwidgets.monsters.game import Monsters
from ghostwidgets.treasure.game import TreasureHunters


def record_of(game: AnyGame) -> dict[str, Any]:
    return to_record(contents_of(game))


def game_in(record: object) -> AnyGame:
    return game_from_json(json.dumps(record).encode(), "its game", [TreasureHunters, Monsters])
