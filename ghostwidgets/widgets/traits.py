"""Traits that are checked like any other input, so that a bad value raises a GhostError."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from numbers import Real
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from traitlets import Bunch, HasTraits, TraitError, TraitType

from ghostwidgets.core.errors import BadValue, shown

Value = TypeVar("Value")

_LONGEST_DELAY = 3600


class BadTrait(BadValue, TraitError):
    """Code written for any widget catches a TraitError."""


# Not TraitType[...], which the traitlets 5.7 that Colab loads at its start cannot subscript.
class Checked(TraitType, Generic[Value]):  # type: ignore[type-arg]
    """`check(widget, value)` returns the value to keep, or raises a BadValue."""

    def __init__(self, default: Any, check: Callable[[Any, Any], Value], help: str) -> None:
        super().__init__(default, help=help)
        self._check = check

    def validate(self, widget: Any, value: Any) -> Value:
        try:
            return self._check(widget, value)
        except BadValue as error:
            raise BadTrait(str(error)) from None

    if TYPE_CHECKING:

        def __get__(self, widget: Any, owner: Any = None) -> Value: ...  # type: ignore[override]


class ReadOnlyTrait(Checked[dict[str, Any]]):
    """Only `mirror` sets it."""

    def __init__(self, help: str) -> None:
        super().__init__({}, lambda _, value: dict(value), help)
        self.read_only = True

    def __set__(self, widget: Any, value: Any) -> None:
        raise BadTrait(f"{self.name} is read-only. Set index or seat, or play a move.")


def seconds(value: object) -> float:
    if isinstance(value, Real) and not isinstance(value, bool):
        number: Any = value
        if 0 <= number <= _LONGEST_DELAY:
            return float(number)
    raise BadValue(f"delay must be from 0 to {_LONGEST_DELAY:,} seconds, not {shown(value)}.")


def mirror(widget: HasTraits, values: Mapping[str, object]) -> None:
    """Sets traits without their checks, all of them before any observer hears of one.

    traitlets has no public way to do so: `hold_trait_notifications` checks the values again.
    """
    old = {name: getattr(widget, name) for name in values}
    widget._trait_values.update(values)
    for name, value in old.items():
        if value != (new := getattr(widget, name)):
            widget.notify_change(Bunch(name=name, old=value, new=new, owner=widget, type="change"))
