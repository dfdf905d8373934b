"""Games whose class, or the object itself, replaces a method that makes up the rules.

`step` obeys such methods. Everything that runs the built-in rules directly refuses the game.
"""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, Protocol

from ghostwidgets.core.bots import bot_luck
from ghostwidgets.core.driver import Driver
from ghostwidgets.core.errors import BadValue, IllegalMove
from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.phrases import listed

RULE_METHODS = frozenset(("step", "play", "legal_moves", "why_not", "odds", "to_play", "outcome"))


class OwnRules(Protocol):
    def legal_moves(self) -> Sequence[Move]: ...
    def why_not(self, move: str) -> IllegalMove | None: ...
    def odds(self) -> Mapping[Any, Fraction]: ...


def own_rules(game: object) -> list[str]:
    """The names of the methods that are replaced."""
    is_ours = _is_ours(type(game)) and RULE_METHODS.isdisjoint(vars(game))
    return [] if is_ours else sorted(name for name in RULE_METHODS if _is_replaced(game, name))


def _is_ours(kind: type) -> bool:
    return kind.__module__.startswith("ghostwidgets.")


def _is_replaced(game: object, name: str) -> bool:
    home = next(kind for kind in type(game).__mro__ if name in vars(kind))
    return name in vars(game) or not _is_ours(home)


def refuse_own_rules(game: object) -> None:
    if names := own_rules(game):
        raise BadValue(
            f"{type(game).__name__} has its own {listed(names)}, which would be ignored: widgets, "
            "records, lessons, simulations and hints run the built-in rules directly. Use the "
            "game's options for house rules. Or play it in a loop of game.step(), which obeys "
            "your methods, and keep it with pickle."
        )


def allowed_moves(game: OwnRules, driver: Driver) -> list[Move]:
    offered = game.legal_moves()
    moves = [driver.timeline.checked(move) for move in offered if game.why_not(move) is None]
    if not moves:
        raise IllegalMove("phase", f"{type(game).__name__} allows no move here.")
    return moves


def allowed_result(game: OwnRules, driver: Driver, usual: Move) -> Move:
    """The usual chance result where the odds are the usual ones, and else one by the game's."""
    timeline, moves, odds = driver.timeline, allowed_moves(game, driver), game.odds()
    allowed = {move: odds[move] for move in moves if odds.get(move)}
    if allowed == timeline.rules.odds(timeline.state):
        return usual
    if not allowed:
        raise IllegalMove("phase", f"{type(game).__name__} gives no result here any chance.")
    return _dice(driver).choices(list(allowed), list(allowed.values()))[0]


def allowed_choice(game: OwnRules, driver: Driver, bot: str) -> Move:
    """A built-in bot's choice, or the most promising allowed move if that one is forbidden."""
    moves, usual = allowed_moves(game, driver), driver.choice_of(bot)
    if usual in moves:
        return usual
    if bot != "random":
        state, rules = driver.timeline.state, driver.timeline.rules
        for action in rules.engine.shortlist(state, rules.setup):
            move: Move = rules.move_for(action, state)
            if move in moves:
                return move
    return _dice(driver).choice(moves)


def _dice(driver: Driver) -> random.Random:
    return random.Random(bot_luck(driver.luck, driver.timeline.index))
