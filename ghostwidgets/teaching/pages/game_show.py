"""A game's board in a page. Each tab has a game of its own, and a new tab takes up the latest."""

from __future__ import annotations

import json
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ghostwidgets.core.bots import Bot
from ghostwidgets.core.errors import GhostError
from ghostwidgets.core.game import AnyGame
from ghostwidgets.play.clock import Clock
from ghostwidgets.play.match import Change, Match
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.viewer import Viewer
from ghostwidgets.teaching.pages.browser_storage import BrowserStorage
from ghostwidgets.teaching.pages.page_panels import page_panels
from ghostwidgets.teaching.pages.show import Show
from ghostwidgets.teaching.saved_games import game_in, record_of

_GROUP = "game"
_KEPT_GAMES = 5
_SETTINGS = ("mode", "mode_locked", "seat", "seat_pinned", "hints", "theme", "width")


def saved_game(
    game: AnyGame, bots: Mapping[int, Bot], viewer: Viewer, clock: Clock
) -> dict[str, Any]:
    """Returns a board as JSON. Its bots must be built-in ones."""
    return {
        "record": record_of(game),
        "bots": list(bots.items()),
        "viewer": {name: getattr(viewer, name) for name in _SETTINGS},
        "clock": {"delay": clock.delay, "autoplay": clock.autoplay},
    }


class GameShow(Show):
    def __init__(
        self, content: Mapping[str, Any], storage: BrowserStorage, place: Mapping[str, Any]
    ) -> None:
        self._storage, self._entry, self._has_changed = storage, "", False
        # A name holds the time of its writing.
        names = sorted(storage.names_in(_GROUP), key=lambda it: (it == place.get("entry"), it))
        for name in reversed(names):
            with suppress(GhostError, ValueError, LookupError, TypeError):  # Try an older one.
                self.screen, self._entry = _screen_for(json.loads(storage.entries[name])), name
                break
        else:
            self.screen = _screen_for(content["game"])
        self._surplus = [name for name in names[:-_KEPT_GAMES] if name != self._entry]
        self.screen.match.listeners.append(self._match_changed)

    @property
    def place(self) -> dict[str, Any]:
        return {"entry": self._entry}

    def _match_changed(self, change: Change) -> None:
        self._has_changed = True

    def keep(self) -> None:
        if not self._has_changed:
            return
        match, group = self.screen.match, f"{_GROUP}-{time.time_ns():020}"
        saved = saved_game(match.game, match.seating.bots, self.screen.controls.viewer, match.clock)
        self._entry = self._storage.write(group, json.dumps(saved), [self._entry, *self._surplus])
        self._has_changed, self._surplus = False, []

    def catch_up(self) -> None:
        """Does nothing, since two games cannot be merged."""


def _screen_for(saved: Mapping[str, Any]) -> Screen:
    game = game_in(saved["record"])
    match = Match(game, dict(saved["bots"]))
    match.set_clock(**saved["clock"], for_people=True)
    screen = Screen(match, Viewer(**saved["viewer"]), page_panels)
    if game.played and saved["viewer"]["mode"] == "play":
        screen.controls.follow()  # The bots may have been moving when the tab was closed.
    return screen
