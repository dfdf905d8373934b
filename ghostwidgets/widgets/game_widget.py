"""The widget that both games share: traits and methods over a match and one screen on it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

import ipywidgets
from traitlets import observe

from ghostwidgets.core import checks
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.languages.choosing import LanguageName, language_named
from ghostwidgets.core.moves import Event
from ghostwidgets.core.own_rules import refuse_own_rules
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.executors import OnThreads
from ghostwidgets.play.match import Match
from ghostwidgets.play.panel import Panel
from ghostwidgets.play.panels.standard import all_panels
from ghostwidgets.play.rights import EVERY_RIGHT, Mode, Right, checked_mode
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.seating import SeatChoice, Seating, bots_by_seat, seat_choice
from ghostwidgets.play.viewer import Viewer
from ghostwidgets.teaching.puzzles.panels import with_puzzles
from ghostwidgets.widgets.hosts.widget import ScreenWidget
from ghostwidgets.widgets.traits import Checked, ReadOnlyTrait, mirror, seconds

SomeGame = TypeVar("SomeGame", bound=AnyGame)
Bots = Bot | Mapping[int, Bot | None] | Sequence[Bot | None] | None
ThemeName = Literal["auto", "light", "dark"]
Layout: TypeAlias = ipywidgets.Layout | Mapping[str, Any] | None

USUAL_WIDTH = 820


def _own_game(widget: GameWidget[Any], game: object) -> AnyGame:
    wanted = widget._game_type
    if not isinstance(game, wanted):
        raise BadValue(
            f"{type(widget).__name__} shows a game made by gw.{wanted.__name__}(), "
            f"not {shown(game)}."
        )
    refuse_own_rules(game)
    return game


def _step_number(widget: GameWidget[Any], index: object) -> int:
    return min(checks.whole_number(index, "index", 0), len(history_of(widget.game).line) - 1)


def _checked_language(widget: GameWidget[Any], name: Any) -> Any:
    """It takes effect here, since no observer hears of a mended file under the same path."""
    language = language_named(name)
    if widget._screen:
        widget._screen.controls.update(language=language)
    return name


def _fixed_width(width: int) -> int | None:
    """The usual width stands for none, so that the widget fits the window."""
    return None if width == USUAL_WIDTH else width


def _switch(name: str, help: str) -> Checked[bool]:
    return Checked(False, lambda _, on: checks.switch(on, name), help)


class GameWidget(ScreenWidget, Generic[SomeGame]):
    """Setting a trait asks the match or the screen for a change, and the traits mirror both."""

    _game_type: ClassVar[type[AnyGame]]
    _granted: ClassVar[Right] = EVERY_RIGHT
    _screen: Screen | None = None
    _mirrored_revision = -1

    game: Checked[SomeGame] = Checked(None, _own_game, "The game on show.")  # type: ignore[arg-type]
    bots: Checked[dict[int, Bot]] = Checked(
        None,
        lambda widget, bots: bots_by_seat(bots, rules_of(widget.game)),
        "The bots by seat. The other seats are people.",
    )
    view = ReadOnlyTrait("What is shown, as a dict.")
    index: Checked[int] = Checked(0, _step_number, "Steps from the start. Set it to travel.")
    seat: Checked[SeatChoice] = Checked(
        "public",
        lambda widget, seat: seat_choice(seat, widget.game.players),
        'Whose view is shown: a number, "public", "all", or "turn" for people who share a screen.',
    )
    mode: Checked[Mode] = Checked(
        "analyse", lambda _, mode: checked_mode(mode), '"analyse", "play" or "present".'
    )
    mode_locked = _switch("mode_locked", "Whether the widget's own switch of modes is gone.")
    autoplay = _switch("autoplay", "Whether the game plays itself.")
    hints = _switch("hints", "Whether to show odds and advice.")
    delay: Checked[float] = Checked(
        0.7, lambda _, delay: seconds(delay), "Seconds between steps that come by themselves."
    )
    theme: Checked[str] = Checked(
        "auto",
        lambda _, theme: checks.one_of(theme, "theme", ("auto", "light", "dark")),
        '"light", "dark", or "auto" to follow the notebook.',
    )
    language: Checked[LanguageName] = Checked(
        None, _checked_language, '"en", "es", "de", "fr", or the path of a .po file.'
    )
    width: Checked[int] = Checked(
        USUAL_WIDTH,
        lambda _, width: checks.whole_number(width, "width", 240, 4000),
        "In pixels, or less on a narrower page. Left as it is, the widget fits the window.",
    )

    @checks.known_keywords("keyword")
    def __init__(
        self,
        game: SomeGame | None = None,
        bots: Bots = None,
        *,
        mode: Mode | Literal["analyze"] = "analyse",
        mode_locked: bool | None = None,
        seat: SeatChoice | None = None,
        index: int | None = None,
        autoplay: bool = False,
        delay: float = 0.7,
        theme: ThemeName = "auto",
        width: int = USUAL_WIDTH,
        hints: bool = False,
        language: LanguageName = None,
        layout: Layout = None,
    ) -> None:
        """Shows a game, which clicks and code then both drive.

        Args:
            game: The game to show. Left out, a new one is dealt.
            bots: A dict by seat, a list with None for people, or one bot for every seat.
            mode: "analyse" has every tool, "play" only what a fair game needs, and "present"
                the largest picture that fits.
            mode_locked: Removes the widget's switch of modes. Left out, "play" is locked.
            seat: Whose cards are shown: a number, "public", "all", or "turn" for people who
                take turns behind a curtain. Left out, it suits the people at the table.
            index: The step to go to.
            autoplay: Whether the game plays itself.
            delay: Seconds between steps that come by themselves.
            theme: "light", "dark", or "auto" to follow the notebook.
            width: In pixels. Left out, the widget fits the window.
            hints: Whether to show odds and advice.
            language: "es", "de", "fr", or the path of a .po file. Left out, English.
            layout: As for any ipywidgets widget.

        Raises:
            GhostError: For a wrong value or an unknown keyword.
        """
        # All is checked before anything is opened, so a refusal leaves no widget behind.
        self.game = self._game_type() if game is None else game
        self.bots = self._usual_bots() if game is None and bots is None else bots
        usual_seat = Seating(rules_of(self.game), self.bots).usual_choice
        self.seat = usual_seat if seat is None else seat
        self.mode, self.autoplay, self.delay = mode, autoplay, delay
        self.mode_locked = self.mode == "play" if mode_locked is None else mode_locked
        self.theme, self.width, self.hints, self.language = theme, width, hints, language
        if index is not None:
            self.index = index
            self.game.goto(self.index)
        match = Match(self.game, self.bots)
        match.set_clock(delay=self.delay, autoplay=self.autoplay, for_people=True)
        viewer = Viewer(
            granted=self._granted,
            mode=self.mode,
            seat=self.seat,
            seat_pinned=self.seat != usual_seat,
            mode_locked=self.mode_locked,
            hints=self.hints,
            theme=self.theme,
            language=language_named(self.language),
            width=_fixed_width(self.width),
        )
        screen = Screen(match, viewer, self._panels, executor=OnThreads())
        try:
            super().__init__(screen, layout=layout)
        except BaseException:
            match.close()
            raise
        self._screen = screen
        screen.observers.append(self._mirror)
        screen.controls.update()

    def _usual_bots(self) -> Bots:
        """For a widget that was given no game."""
        return None

    def _panels(self, controls: Controls) -> Sequence[Panel]:
        return with_puzzles(all_panels(controls), controls)

    def step(self, bot: Bot | None = None) -> list[Event]:
        """Takes one step: by chance, or by this bot, the seat's own bot or the default one.

        Returns what everybody saw happen. Raises BotError if the bot fails.
        """
        return self._screen.match.step(bot) if self._screen else self.game.step(bot)

    def play(self, move: str) -> list[Event]:
        """Plays exactly this move, as in `play("move C")`. Nothing follows on by itself.

        Returns what everybody saw happen. Raises IllegalMove if the rules forbid it.
        """
        return self.game.play(move)

    def undo(self) -> None:
        """Goes one step back, and stops whatever was playing by itself."""
        if self._screen:
            self._screen.match.stop()
        self.game.undo()

    def redo(self) -> None:
        """Goes one step on along the current line."""
        self.game.redo()

    def close(self) -> None:
        """Removes the widget from the page and frees all that it holds. The game lives on."""
        screen, self._screen = self._screen, None
        if screen:
            screen.match.close()
        super().close()

    @observe("game", "bots", "seat", "index", "mode", "autoplay", "delay")
    def _ask_for_change(self, change: Any) -> None:
        """It also hears of what `_mirror` sets, which then needs no change.

        The value comes from `change`, since `_mirror` may have put the old one back by now: on
        another thread, or for an earlier trait of one `hold_trait_notifications` block.
        """
        if not self._screen:
            return
        match, controls = self._screen.match, self._screen.controls
        name, value = change.name, change.new
        with match.changing():
            if name == "game" and value is not match.game:
                match.set_game(value)
            elif name == "bots" and value is not match.seating.bots:
                match.set_bots(value)
            elif name == "seat" and value != controls.viewer.seat:
                controls.show_seat(value, pin=True)
            elif name == "index" and value != match.history.index:
                match.game.goto(value)
            elif name == "mode" and value != controls.viewer.mode:
                controls.set_mode(value)
            elif name == "autoplay" and value != match.clock.autoplay:
                match.set_clock(autoplay=value, for_people=True, following=False)
            elif name == "delay":
                match.set_clock(delay=value)

    @observe("mode_locked", "hints", "theme", "width")
    def _setting_changed(self, change: Any) -> None:
        if self._screen:
            value = _fixed_width(change.new) if change.name == "width" else change.new
            self._screen.controls.update(**{change.name: value})

    def _mirror(self) -> None:
        if not self._screen:
            return
        context = self._screen.controls.context()
        values = {"game": context.game, "bots": context.seating.bots, "index": context.index}
        values |= {"autoplay": context.clock.autoplay, "seat": context.viewer.seat}
        values |= {"mode": context.viewer.mode, "hints": context.viewer.hints}
        if context.revision != self._mirrored_revision:
            self._mirrored_revision = context.revision
            values["view"] = context.view.to_dict()
        mirror(self, values)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.game!r}>" if self.game else object.__repr__(self)
