"""The games inside a hand-out or a room, each as the record that `game.save` writes."""

from __future__ import annotations

from typing import Any

from ghostwidgets.core.access import driver_of, game_from_record
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.storage.jsonfile import inside
from ghostwidgets.core.storage.records import to_record
from ghostwidgets.games import GAMES


def record_of(game: AnyGame) -> dict[str, Any]:
    return to_record(driver_of(game))


def game_in(record: object) -> AnyGame:
    with inside("Cannot load its game"):
        return game_from_record(record, GAMES)
