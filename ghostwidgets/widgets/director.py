"""Keeps a widget's picture, panels and traits in step with its game."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ghostwidgets.core.errors import BotError, GhostError, IllegalMove
from ghostwidgets.core.game import AnyGame, timeline_of
from ghostwidgets.drawing.scene import Target
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.kind import Kind
from ghostwidgets.widgets.locking import GameLock
from ghostwidgets.widgets.pace import Pace
from ghostwidgets.widgets.player import Player
from ghostwidgets.widgets.screen import Screen
from ghostwidgets.widgets.seating import Seating

if TYPE_CHECKING:
    from ghostwidgets.widgets.base import GameWidget
    from ghostwidgets.widgets.panels.panel import Panel

AnyPanel = TypeVar("AnyPanel", bound="Panel")


class Notice(NamedTuple):
    """Why a click did nothing. `rule` is the id of a rule, or empty."""

    text: str
    rule: str = ""


class Director:
    """What panels work with. Any change to what is shown belongs inside `with changing():`."""

    def __init__(self, widget: GameWidget, panels: Sequence[Callable[[Director], Panel]]) -> None:
        self.widget = widget
        self.game: AnyGame = widget.game
        self.timeline = timeline_of(self.game)
        self.lock = GameLock(lambda: self.timeline)
        self.revision = 0
        """Rises with each new position or seat. What was asked of an older one is dropped."""
        self.notice: Notice | None = None
        self.fault = ""
        """The traceback of an error that had no cell to go to."""
        self.closed = False
        self._holder: int | None = None
        self._depth = 0
        self._repaint = self._animate = False
        self.pace, self.player = Pace(self), Player(self)
        with self.lock:
            self._remember_place()
            self.frame = Frame.of(self.timeline, self._seating())
            self.panels = [make(self) for make in panels]
            self.screen = Screen(self)
            self.timeline.subscribers.append(self._game_changed)

    @property
    def kind(self) -> Kind:
        return self.widget._kind

    def stillness(self) -> str:
        """Why a panel holds the game still, or nothing."""
        return next(filter(None, (panel.holds_still() for panel in self.panels)), "")

    def panels_in_use(self) -> list[Panel]:
        """All of them, unless one has taken over."""
        only = next(filter(None, (panel.takes_over() for panel in self.panels)), None)
        return [panel for panel in self.panels if only is None or isinstance(panel, only)]

    def panel(self, sort: type[AnyPanel]) -> AnyPanel:
        """This widget's panel of that class."""
        return next(panel for panel in self.panels if isinstance(panel, sort))

    # Showing

    @contextmanager
    def changing(self, *, scene: bool = False) -> Iterator[None]:
        """Holds the lock, and shows the result once, at the end of the outermost block."""
        with self.lock:
            self._depth += 1
            self._repaint |= scene
            try:
                # Another widget's observer may get here before this one has heard of a move.
                if self.timeline.here is not self._here and not self.closed:
                    self._moved()
                yield
            finally:
                self._depth -= 1
                if not self._depth and not self.closed:
                    self._show()

    def refresh(self, *, scene: bool = False) -> None:
        """Shows the panels again, and the scene if asked, which cuts a running motion short."""
        with self.changing(scene=scene):
            pass

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Like `changing`, for a callback from the browser: errors show in the widget."""
        with self._catching_faults(), self.changing():
            try:
                yield
            except IllegalMove as refusal:
                self.notice = Notice(refusal.cause, refusal.rule)
            except BotError:
                pass  # The pace has kept it, to show as far as the seat may know.
            except GhostError as error:
                self.notice = Notice(str(error))

    def report(self, error: Exception) -> None:
        with self.lock:
            self.fault = "".join(traceback.format_exception(error))
            self.widget.log.error(self.fault)
            self.pace.stop()
            self.screen.publish()

    @contextmanager
    def _catching_faults(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.report(error)

    def _show(self) -> None:
        repaint, animate = self._repaint, self._animate
        self._repaint = self._animate = False
        try:
            self.screen.update(repaint=repaint, animate=animate)
        finally:
            self.widget._mirror()

    # Changes

    def _game_changed(self) -> None:
        # The move is made by now, so a fault here must not reach the caller or other widgets.
        with self._catching_faults(), self.changing():
            for panel in self.panels:
                panel.game_changed()

    def _moved(self) -> None:
        timeline = self.timeline
        onward = timeline.index > 0 and timeline.line[timeline.index - 1] is self._here
        played = onward and (timeline.size > self._size or self.player.moving)
        self._remember_place()
        to_play = timeline.to_play()
        if not played or (self.frame.seating.is_person(to_play) and to_play != self._holder):
            self._holder = None
        self.pace.following, self.pace.failure = False, None
        self._new_frame()
        self._animate = onward
        if not onward or self.frame.over:
            self.pace.stop()

    def _remember_place(self) -> None:
        self._here, self._size = self.timeline.here, self.timeline.size

    def _seating(self) -> Seating:
        return Seating(self.timeline.rules, self.widget.bots, self.widget.seat, self._holder)

    def _new_frame(self) -> None:
        self.frame = Frame.of(self.timeline, self._seating())
        self.revision += 1
        self.notice, self.player.picks = None, ()
        self._repaint, self._animate = True, False

    def reseat(self, holder: int | None = None) -> None:
        """Takes up the widget's `seat` and `bots`. `holder` has just lifted the curtain."""
        with self.changing():
            self._holder = holder
            self._new_frame()

    def bots_changed(self) -> None:
        with self.changing():
            old = self.frame.seating
            new = replace(old, bots=self.widget.bots)
            if old.people != new.people:
                self._holder = None
                # With no person left to hand over to, the seat on show may as well stay.
                if old.choice == old.usual_choice and new.people:
                    self.widget.seat = new.usual_choice
            self._new_frame()

    def attach(self, game: AnyGame) -> None:
        """Goes over to another game, with the bots whose seats it has."""
        widget, timeline = self.widget, timeline_of(game)
        with self.changing(), timeline.lock:
            self.pace.stop()
            old = self.frame.seating
            bots = {seat: bot for seat, bot in old.bots.items() if seat < game.players}
            seating = Seating(timeline.rules, bots, old.choice)
            gone = isinstance(old.choice, int) and old.choice >= game.players
            if gone or old.choice == old.usual_choice:
                seating = replace(seating, choice=seating.usual_choice)
            if not self.closed:
                self.timeline.subscribers.remove(self._game_changed)
                timeline.subscribers.append(self._game_changed)
            self.game, self.timeline = game, timeline
            self._holder = self.pace.failure = None
            self._remember_place()
            self.frame = Frame.of(timeline, seating)
            widget.seat, widget.bots = seating.choice, bots
            self._new_frame()
            for panel in self.panels:
                panel.game_changed()

    # Input

    def click(self, target: Target) -> None:
        with self.answering():
            if self.screen.catch_up():
                return
            self.notice = None
            if not any(panel.click(target) for panel in self.panels_in_use()):
                self.player.click(target)

    def is_current(self, message: Any) -> bool:
        """Whether a message from a panel is about the position that is on show."""
        revision = message.get("revision")
        return type(revision) is int and revision == self.revision

    def close(self) -> None:
        with self.lock:
            if self.closed:
                return
            self.closed = True
            self.timeline.subscribers.remove(self._game_changed)
        for panel in self.panels:  # Outside the lock, which a panel's thread may be waiting for.
            panel.close()
        self.screen.close()
