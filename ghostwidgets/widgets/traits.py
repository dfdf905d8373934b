"""Traits that are checked like any other input, so that a bad value raises a GhostError."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from numbers import Real
from typing import Any, Literal, TypeVar

from traitlets import TraitError, TraitType

from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot, checked_bot
from ghostwidgets.core.errors import BadValue, shown, suggestion
from ghostwidgets.core.rules import AnyRules

SeatChoice = checks.Seat | Literal["turn"]
Value = TypeVar("Value")

_LONGEST_DELAY = 3600
_SEAT_WORDS = ("turn", "public", "all")


class BadTrait(BadValue, TraitError):
    """Code written for any widget catches a TraitError."""


class Checked(TraitType[Value, Any]):
    """`check(widget, value)` returns the value to keep, or raises a BadValue."""

    def __init__(self, default: Any, check: Callable[[Any, Any], Value], help: str) -> None:
        super().__init__(default, help=help)
        self._check = check

    def validate(self, widget: Any, value: Any) -> Value:
        try:
            return self._check(widget, value)
        except BadValue as error:
            raise BadTrait(str(error)) from None


class Shown(TraitType[dict[str, Any], Any]):
    """A dict that only the widget itself sets."""

    def __init__(self, help: str) -> None:
        super().__init__({}, read_only=True, help=help)

    def __set__(self, widget: Any, value: Any) -> None:
        raise BadTrait(f"{self.name} is read-only. Set index or seat, or play a move.")


def seconds(value: object) -> float:
    if isinstance(value, Real) and not isinstance(value, bool):
        number: Any = value
        if 0 <= number <= _LONGEST_DELAY:
            return float(number)
    raise BadValue(f"delay must be from 0 to {_LONGEST_DELAY:,} seconds, not {shown(value)}.")


def seat_choice(value: object, players: int) -> SeatChoice:
    if isinstance(value, str) and value == "turn":
        return "turn"
    try:
        return checks.seat_name(value, players)
    except BadValue:
        raise BadValue(
            f'seat must be a number from 0 to {players - 1}, "turn", "public" or "all", '
            f"not {shown(value)}.{suggestion(value, _SEAT_WORDS)}"
        ) from None


def bots_by_seat(value: object, rules: AnyRules) -> dict[int, Bot]:
    """From a dict by seat, a list with an entry for each seat, or one bot for all of them."""
    if isinstance(value, str) or callable(value):
        value = [value] * rules.players
    if isinstance(value, list | tuple):
        if len(value) != rules.players:
            raise BadValue(
                f"A list of bots needs an entry for each of the {rules.players} seats, "
                f"with None for a person, and this one has {len(value)}."
            )
        value = dict(enumerate(value))
    if value is None:
        return {}
    if not isinstance(value, Mapping):
        raise BadValue(f'bots must be a dict such as {{1: "greedy"}}, not {shown(value)}.')
    seated = {
        checks.whole_number(seat, "A bot's seat", 0, rules.players - 1): bot
        for seat, bot in value.items()
    }
    return {seat: checked_bot(rules, bot) for seat, bot in seated.items() if bot is not None}
