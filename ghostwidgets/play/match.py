"""A game being played: who sits where, and the clock that moves chance and the bots on."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal

from ghostwidgets.core.access import driver_of, history_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.errors import BotError, GhostError
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.history import listeners
from ghostwidgets.core.history.history import History
from ghostwidgets.core.history.steps import Step
from ghostwidgets.core.moves import Event
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.play.clock import Clock
from ghostwidgets.play.lock import GameLock
from ghostwidgets.play.seating import Seating

Change = listeners.Change | Literal["game", "bots", "clock"]
"""What happened: to the game, or else to the match."""


class Match:
    """Any number of screens may listen to one match. It follows its game, whoever changes that.

    It may have no game, as in a lobby or at a question. `game`, `history` and `seating` are there
    only while it `has_game`.
    """

    game: AnyGame
    history: History
    seating: Seating

    def __init__(self, game: AnyGame | None = None, bots: Mapping[int, Bot] | None = None) -> None:
        self.has_game = False
        self.to_play = NOBODY
        """A seat, CHANCE or NOBODY."""
        self.roller: int | None = None
        """The seat that rolls this chance step for itself, if any does."""
        self.clock = Clock()
        self._current_lock = threading.RLock()
        self.lock = GameLock(lambda: self._current_lock)
        self.revision = 0
        """Rises with each new position or seating. What was asked of an older one is dropped."""
        self.version = 0
        """Rises with every change."""
        self.arrival: Change = "game"
        """How the match came to this position."""
        self.failure: tuple[int, BotError] | None = None
        """The seat whose bot has just failed, and how."""
        self.listeners: list[Callable[[Change], None]] = []
        """Called under the lock. They must not raise."""
        self._depth = 0
        self._waiting: dict[Callable[[], None], None] = {}
        self._closed = False
        if game is not None:
            with self.lock:
                self._take(game, bots or {})

    # Keeping the screens in step

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Holds the lock. Screens show the result once, at the end of the outermost block."""
        with self.lock:
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1
                if not self.has_game:
                    self._finish()
                elif not self._depth:
                    self.history.listeners.afterwards(self._finish)

    def _finish(self) -> None:
        while self._waiting and not self._depth:
            callback = next(iter(self._waiting))
            del self._waiting[callback]
            callback()

    def when_done(self, callback: Callable[[], None]) -> None:
        """Calls it once, at the end of the outermost `changing` block."""
        self._waiting[callback] = None

    def _tell(self, change: Change) -> None:
        # Any change can leave a person to decide, also one of the bots or of the line ahead.
        if self.clock.autoplay and not self._can_autoplay():
            self.clock = self.clock._replace(autoplay=False)
        self.version += 1
        self.revision += change not in ("notes", "clock")
        for listener in tuple(self.listeners):
            listener(change)

    def _game_changed(self, change: listeners.Change) -> None:
        with self.changing():
            if change != "notes":
                self.arrival, self.failure = change, None
                self._note_who_is_next()
                goes_on = self.clock.autoplay and change != "travel"
                self.clock = self.clock._replace(following=False, autoplay=goes_on)
            self._tell(change)

    def _note_who_is_next(self) -> None:
        self.to_play, self.roller = self.history.to_play(), None
        if self.to_play == CHANCE:
            rules = self.history.rules
            self.roller = rules.presenter().roller(rules.view(self.history.state, "public"))

    # The game and the seats

    def set_game(self, game: AnyGame, bots: Mapping[int, Bot] | None = None) -> None:
        """Without `bots`, those stay whose seats the new game has."""
        with self.changing():
            if bots is None:
                seated = self.seating.bots if self.has_game else {}
                bots = {seat: bot for seat, bot in seated.items() if seat < game.players}
            self._take(game, bots)
            self._tell("game")

    def clear(self) -> None:
        """Leaves the match with no game."""
        with self.changing():
            if self.has_game:
                self._let_go(threading.RLock())
                del self.game, self.history, self.seating
                self.has_game, self.to_play, self.roller = False, NOBODY, None
                self._tell("game")

    def _take(self, game: AnyGame, bots: Mapping[int, Bot]) -> None:
        history = history_of(game)
        self._let_go(history.lock)
        if not self._closed:
            history.listeners.add(self._game_changed)
        self.game, self.history, self.has_game = game, history, True
        self.seating = Seating(history.rules, bots)
        self._note_who_is_next()

    def _let_go(self, next_lock: threading.RLock) -> None:
        self.lock.extend_to(next_lock)
        if self.has_game and not self._closed:
            self.history.listeners.remove(self._game_changed)
        self._current_lock = next_lock
        self.clock = self.clock._replace(following=False, autoplay=False)
        self.arrival, self.failure = "game", None

    def set_bots(self, bots: Mapping[int, Bot]) -> None:
        with self.changing():
            self.seating = Seating(self.history.rules, bots)
            if self.to_play not in bots:
                self.failure = None
            self._tell("bots")

    def close(self) -> None:
        """Lets go of the game, which lives on."""
        with self.lock:
            if self.has_game and not self._closed:
                self.history.listeners.remove(self._game_changed)
            self._closed = True

    # The clock

    @property
    def needs_nobody(self) -> bool:
        """Whether the next step is a bot's, or chance that no person has to start."""
        if self.to_play != CHANCE:
            return self.to_play != NOBODY and self.to_play in self.seating.bots
        if self.clock.waits_for_chance:
            return False
        return self.roller is None or self.roller in self.seating.bots

    @property
    def running(self) -> bool:
        """Whether a timer should call `tick` after `clock.delay` seconds."""
        if self.to_play == NOBODY or self.clock.pause:
            return False
        return self.clock.autoplay or (self.clock.following and self.needs_nobody)

    @property
    def can_advance(self) -> bool:
        """Whether `advance` has a step to take."""
        chance_or_bot = self.to_play == CHANCE or self.to_play in self.seating.bots
        return chance_or_bot or self.history.here.followed is not None

    def set_clock(self, **settings: Any) -> None:
        """Takes the fields of `Clock`. Autoplay stays off where it has nothing to do."""
        with self.changing():
            old, self.clock = self.clock, self.clock._replace(**settings)
            if self.clock != old:
                self._tell("clock")

    def _can_autoplay(self) -> bool:
        return self.to_play != NOBODY if self.clock.for_people else self.can_advance

    def follow(self) -> None:
        """Lets chance and the bots go on until a person is needed."""
        self.set_clock(following=self.needs_nobody)

    def stop(self) -> None:
        self.set_clock(following=False, autoplay=False)

    def tick(self) -> None:
        """Takes the step that the timer has waited for. An error stops the clock."""
        with self.changing():
            if not self.running:
                return
            following = self.clock.following
            try:
                if self.clock.autoplay:
                    self._redo_or_step()
                else:
                    self._step_for_screen()
            except Exception:
                self.stop()
                raise
            if following:
                self.follow()

    # Moving

    def play(self, move: str) -> None:
        """Plays a person's move, which chance and the bots then answer."""
        with self.changing():
            chose_chance = self.to_play == CHANCE
            self.game.play(move)
            # Whoever names one die or card is likely to name the next one too.
            if not (chose_chance and self.to_play == CHANCE):
                self.follow()

    def roll(self, *, afresh: bool = False) -> None:
        """Lets chance decide. `afresh` ignores a result that an undo or a script has fixed."""
        with self.changing():
            if afresh:
                driver_of(self.game).roll_afresh()
            else:
                self._step_for_screen()
            self.follow()

    def step(self, bot: Bot | None = None) -> list[Event]:
        """One step: by chance, or by this bot, the seat's own or the default one."""
        with self.changing():
            seat = self.to_play
            try:
                return self.game.step(self.seating.bots.get(seat) if bot is None else bot)
            except BotError as error:
                self.stop()
                self.failure = seat, error
                self._tell("clock")
                raise

    def retry_bot(self) -> None:
        """Asks again after a failure. A bot that only stood in for a person is not replaced."""
        with self.changing():
            if not self.failure:
                return
            self.failure = None
            self._tell("clock")
            if self.to_play in self.seating.bots:
                self.step()
                self.follow()

    def advance(self) -> None:
        """One step along the recorded line, or else by chance or a bot. Never for a person."""
        with self.changing():
            self.stop()
            self.history.refuse_if_over()
            if not self.can_advance:
                name = self.history.rules.seat_names(self.history.names)[self.to_play]
                raise GhostError(phrase("It is for {name} to decide.", name=name))
            self._redo_or_step()

    def _redo_or_step(self) -> None:
        # At a chance step `step` itself repeats the recorded result, unless a script has another.
        if self.history.here.followed and self.to_play != CHANCE:
            self.game.redo()
        else:
            self._step_for_screen()

    def _step_for_screen(self) -> None:
        """Like `step`, but a scripted result that cannot happen is refused in a screen's words."""
        driver_of(self.game).script.checked_due(self.history, colours=True)
        self.step()

    def goto(self, index: int, line: Sequence[Step] | None = None) -> None:
        """Goes to a step of the current line, or of the one that begins with `line`."""
        with self.changing():
            self.stop()
            if line is None:
                self.game.goto(index)
            else:
                driver_of(self.game).enter(line, index)
