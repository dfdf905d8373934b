"""What the environment needs from each game: numbers for its moves and for its views."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any, Protocol


class Encoding(Protocol):
    actions: tuple[str, ...]
    """A name for each action number."""

    def action_name(self, move: Any, seat: int) -> str: ...

    def features(self, view: Any, seat: int) -> Iterable[float]:
        """Numbers from 0 to 1, as many for every view."""


def one_hot(value: object, choices: Iterable[object]) -> list[float]:
    return [float(choice == value) for choice in choices]


def present(values: Collection[object], choices: Iterable[object]) -> list[float]:
    return [float(choice in values) for choice in choices]
