"""The widget that both games share: its traits and methods."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets
from traitlets import observe

from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame, timeline_of
from ghostwidgets.core.moves import Event
from ghostwidgets.widgets.director import Director
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.kind import Kind
from ghostwidgets.widgets.panels import STANDARD_PANELS, Panel
from ghostwidgets.widgets.seating import Seating
from ghostwidgets.widgets.stage import close_widget, display_with_picture
from ghostwidgets.widgets.traits import (
    Checked,
    SeatChoice,
    Shown,
    bots_by_seat,
    seat_choice,
    seconds,
)

_USUAL_WIDTH = 820
_KEYWORDS = ("game", "bots", "index", "seat", "autoplay", "delay", "theme", "width", "hints")


def _own_game(widget: GameWidget, game: object) -> AnyGame:
    wanted = widget._kind.game_type
    if not isinstance(game, wanted):
        raise BadValue(
            f"{type(widget).__name__} shows a game made by gw.{wanted.__name__}(), "
            f"not {shown(game)}."
        )
    return game


def _step_number(widget: GameWidget, index: object) -> int:
    return min(checks.whole_number(index, "index", 0), len(timeline_of(widget.game).line) - 1)


class GameWidget(ipywidgets.Box):  # type: ignore[misc]
    """A game on a canvas, with panels beneath. It knows neither game: `_kind` tells it enough.

    Everything but the picture is a panel (see `panels.panel.Panel`): a small class and an ES
    module, which may also adjust the Look and the Scene, take clicks and follow the game.

    - To add a feature to both boards, write a panel and list it in `panels.STANDARD_PANELS`.
    - For another sort of widget, subclass this one. Set `_kind` (on the instance if you like,
      before `__init__` or before setting `game` to one of another sort), and have
      `_panels` return `ESSENTIAL_PANELS` and any others.

    Panels reach the game, the frame on show and the lock through the `Director`. A thread hands
    in its result inside `with director.changing():`, if `director.revision` is still the one
    that it started from.
    """

    _kind: Kind
    _director: Director
    _dom_classes: tuple[str, ...]
    _ready = False
    _mirrored: Frame | None = None

    game: Checked[AnyGame] = Checked(None, _own_game, "The game on show.")
    bots: Checked[dict[int, Bot]] = Checked(
        None,
        lambda widget, bots: bots_by_seat(bots, timeline_of(widget.game).rules),
        "The bots by seat. The other seats are people.",
    )
    view = Shown("What is shown, as a dict.")
    index: Checked[int] = Checked(0, _step_number, "Steps from the start. Set it to travel.")
    seat: Checked[SeatChoice] = Checked(
        "public",
        lambda widget, seat: seat_choice(seat, widget.game.players),
        'Whose view is shown: a number, "public", "all", or "turn" for people who share a screen.',
    )
    autoplay: Checked[bool] = Checked(
        False, lambda _, on: checks.switch(on, "autoplay"), "Whether the game plays itself."
    )
    delay: Checked[float] = Checked(
        0.7, lambda _, delay: seconds(delay), "Seconds between steps that come by themselves."
    )
    theme: Checked[str] = Checked(
        "auto",
        lambda _, theme: checks.one_of(theme, "theme", ("auto", "light", "dark")),
        '"light", "dark", or "auto" to follow the notebook.',
    )
    width: Checked[int] = Checked(
        _USUAL_WIDTH,
        lambda _, width: checks.whole_number(width, "width", 240, 4000),
        "In pixels, or less on a narrower page. Left as it is, the widget fits the window.",
    )
    hints: Checked[bool] = Checked(
        False, lambda _, on: checks.switch(on, "hints"), "Whether to show odds and advice."
    )

    def __init__(self, game: AnyGame | None = None, bots: object = None, **traits: Any) -> None:
        checks.known_names(traits, "keyword", (*_KEYWORDS, "view"))
        # All is checked before anything is opened, so a refusal leaves no widget behind.
        kind = self._kind
        self.game = kind.game_type(players=kind.players) if game is None else game
        rules = timeline_of(self.game).rules
        if game is None and bots is None and kind.opponents:
            bots = dict.fromkeys(range(1, rules.players), rules.default_bot)
        self.bots = bots
        self.seat = Seating(rules, self.bots, "public").usual_choice
        for name, value in traits.items():
            setattr(self, name, value)
        if "index" in traits:
            self.game.goto(self.index)
        self._director = director = Director(self, self._panels())
        super().__init__((director.screen.stage, director.screen.console))
        self._ready = True
        self._dress()
        self._autoplay_changed(None)

    def _panels(self) -> Sequence[Callable[[Director], Panel]]:
        return STANDARD_PANELS

    def step(self, bot: Bot | None = None) -> list[Event]:
        """Takes one step: by chance, or by this bot, the seat's own bot or the default one."""
        if self._director.closed:
            return self.game.step(bot)
        with self._director.changing():
            return self._director.pace.step(bot)

    def play(self, move: str) -> list[Event]:
        """Plays exactly this move. Nothing follows on by itself."""
        return self.game.play(move)

    def undo(self) -> None:
        """Goes one step back, and stops whatever was playing by itself."""
        with self._director.changing():
            self._director.pace.stop()
            self.game.undo()

    def redo(self) -> None:
        """Goes one step on along the current line."""
        self.game.redo()

    def close(self) -> None:
        """Removes the widget from the page and frees all that it holds. The game lives on."""
        if self._ready and not self._director.closed:
            self._director.close()
            close_widget(self)

    @observe("game", "bots", "seat", "index", "theme", "width", "hints", "delay")
    def _trait_changed(self, change: Any) -> None:
        if not self._ready:
            return
        director = self._director
        if change.name == "index":
            self.game.goto(self.index)
        elif change.name == "game":
            director.attach(self.game)
        elif change.name == "bots":
            director.bots_changed()
        elif change.name == "seat":
            director.reseat()
        else:
            with director.changing(scene=change.name in ("theme", "hints")):
                self._dress()

    @observe("autoplay")
    def _autoplay_changed(self, change: object) -> None:
        if not self._ready:
            return
        director = self._director
        with director.changing(scene=True):
            director.pace.following = False
            if self.autoplay and director.frame.over:
                self.autoplay = False
            elif self.autoplay and self.seat == "turn":
                director.reseat()

    def _dress(self) -> None:
        if self._director.closed:
            return
        others = [name for name in self._dom_classes if not name.startswith("gw-")]
        fits = ["gw-fits"] if self.width == _USUAL_WIDTH else []
        self._dom_classes = ("gw-board", f"gw-{self._director.screen.theme.name}", *fits, *others)
        self.layout.width = f"{self.width}px"

    def _mirror(self) -> None:
        """Brings `view` and `index` up to date, both before any observer hears of either."""
        frame = self._director.frame
        if frame is self._mirrored:
            return
        self._mirrored = frame
        old = {"view": self.view, "index": self.index}
        self._trait_values.update(view=frame.view.to_dict(), index=frame.index)
        for name, value in old.items():
            if value != getattr(self, name):
                self._notify_trait(name, value, getattr(self, name))

    def _ipython_display_(self) -> None:
        if self._director.closed:
            print(repr(self))
            return
        with self._director.lock:
            scene = self._director.screen.still()
        display_with_picture(self, scene)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.game!r}>" if self._ready else object.__repr__(self)
