"""The games that a screen showed before, so that a stray click on New game loses nothing."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ghostwidgets.core.access import history_of, provenance_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.game import AnyGame

_MOST_KEPT = 20


class Sitting(NamedTuple):
    """A game, and the bots that sat at it."""

    game: AnyGame
    bots: Mapping[int, Bot]


class EarlierGames:
    def __init__(self) -> None:
        self._sittings: list[Sitting] = []

    def __bool__(self) -> bool:
        return bool(self._sittings)

    def keep(self, sitting: Sitting, *, always: bool) -> None:
        """An untouched deal is not worth keeping, unless it is the first."""
        if always or _was_worked_on(sitting.game) or not self._sittings:
            self._sittings = [*self._sittings, sitting][-_MOST_KEPT:]

    def swap(self, sitting: Sitting) -> Sitting | None:
        """The latest, in exchange for this one. Doing so again and again goes round them all."""
        if not self._sittings:
            return None
        latest = self._sittings.pop()
        if _was_worked_on(sitting.game):
            self._sittings.insert(0, sitting)
        return latest


def _was_worked_on(game: AnyGame) -> bool:
    history = history_of(game)
    return bool(history.size or history.here.comment or not provenance_of(game).is_dealt)
