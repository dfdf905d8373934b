"""The games inside a saved room, each as the record that `game.save` writes."""

from __future__ import annotations

import json
from typing import Any

from ghostwidgets.core.game import AnyGame, contents_of, game_from_json, seed_was_picked
from ghostwidgets.core.storage.records import to_record
from ghostwidgets.monsters.game import Monsters
from ghostwidgets.teaching.homework.tasks import digest
from ghostwidgets.treasure.game import TreasureHunters


def record_of(game: AnyGame) -> dict[str, Any]:
    return to_record(contents_of(game))


def game_in(record: object) -> AnyGame:
    return game_from_json(json.dumps(record).encode(), "a game", [TreasureHunters, Monsters])


def game_key(game: AnyGame, *settings: object) -> str:
    """It leaves out a seed that nobody chose, since that differs from run to run."""
    record = record_of(game)
    seed = None if seed_was_picked(game) else game.seed
    start = None if record["dealt"] else record["start"]
    return digest(record["game"], record["options"], seed, start, settings)
