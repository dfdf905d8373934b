"""What the folders above `core/` may know of a game, beyond its public methods.

They all run the built-in rules directly, so these refuse a game that has rules of its own.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ghostwidgets.core.driver import Driver, Provenance
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.history.history import History
from ghostwidgets.core.history.timeline import Timeline
from ghostwidgets.core.own_rules import refuse_own_rules
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.storage import records


def rules_of(game: AnyGame) -> AnyRules:
    return driver_of(game).timeline.rules


def history_of(game: AnyGame) -> History:
    """The position and every step, to read and to listen to."""
    return driver_of(game).timeline


def provenance_of(game: AnyGame) -> Provenance:
    return driver_of(game).provenance()


def driver_of(game: AnyGame) -> Driver:
    """For the few changes that users cannot ask for, such as a move in a bot's name."""
    refuse_own_rules(game)
    return game._driver


def game_from(
    game_type: type[AnyGame], rules: AnyRules, start: Any, seed: int, *, dealt: bool = False
) -> AnyGame:
    """A game that takes over this state as its start. `dealt` marks an ordinary set-up."""
    return game_type._around(Driver(Timeline(rules, start), seed, dealt=dealt))


def game_from_record(record: object, game_types: Iterable[type[AnyGame]]) -> AnyGame:
    by_rules = {game_type._rules_type: game_type for game_type in game_types}
    driver = records.from_record(record, list(by_rules))
    return by_rules[type(driver.timeline.rules)]._around(driver)


def rules_type_of(game_type: type[AnyGame]) -> type[AnyRules]:
    return game_type._rules_type
