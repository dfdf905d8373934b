"""The teacher's handle on a classroom."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self

from ghostwidgets.classroom.activities.activity import Activity, RoomParts
from ghostwidgets.classroom.activities.ask import Ask
from ghostwidgets.classroom.activities.assign import Assignment
from ghostwidgets.classroom.activities.tables import Tables
from ghostwidgets.classroom.activities.vote import Vote
from ghostwidgets.classroom.loop import RoomLoop
from ghostwidgets.classroom.results import FRAMES, frame_of
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, GhostError, MissingExtra, install_advice, shown
from ghostwidgets.core.game import AnyGame, Game, timeline_of
from ghostwidgets.core.storage.files import FilePath, as_path
from ghostwidgets.core.storage.pickles import PublicClass
from ghostwidgets.core.wording.words import counted
from ghostwidgets.play.screen import Screen
from ghostwidgets.teaching.homework.homework import Homework, tasks_of
from ghostwidgets.teaching.homework.marks import Marks
from ghostwidgets.teaching.question import Question
from ghostwidgets.teaching.showing import show_widget

if TYPE_CHECKING:
    import pandas as pd

_open_rooms: list[Classroom] = []


class Classroom(metaclass=PublicClass):
    """A room that pupils join with their phones. In a notebook it shows the projector's screen.

    >>> with gw.Classroom() as room:
    ...     room.tables(gw.Monsters(players=4))
    ...     room.pupils
    []

    A new room closes an earlier one that has the same `port` or `save`, so its cell can be run
    again. Each activity replaces the one before, and keeps its results.

    Args:
        network: Whether other devices can connect. Left out, only this computer can, until the
            teacher opens the room with its button. A saved room that was never closed stays open.
        port: Left out, it is the saved room's, or the first free one from 8765. 0 is any.
        save: A file that the room is written to as it goes. If it exists, the room goes on from it.
        address: What phones should use, if not the address that is found: one of this computer's,
            such as "192.168.1.20", or a proxy's, such as "https://example.org/room/".

    Raises:
        GhostError: The port is taken, the file cannot be read or written, or the extra
            `classroom` is not installed.
    """

    @checks.known_keywords("keyword")
    def __init__(
        self,
        *,
        network: bool | None = None,
        port: int | None = None,
        save: FilePath | None = None,
        address: str | None = None,
    ) -> None:
        try:
            from ghostwidgets.classroom.running import RunningRoom
            from ghostwidgets.classroom.server.addresses import checked_address
        except ModuleNotFoundError as error:
            advice = install_advice("classroom")
            raise MissingExtra(f"A classroom needs {error.name}. {advice}") from None
        network = None if network is None else checks.switch(network, "network")
        self._port = None if port is None else checks.whole_number(port, "port", 0, 65535)
        self._path = None if save is None else as_path(save).resolve()
        address = "" if address is None else checked_address(address)
        self._widget: Any = None
        for earlier in list(_open_rooms):
            if earlier._is_in_the_way(self._port, self._path):
                earlier._close(stays_open=True)
        self._loop = RoomLoop()
        try:
            self._room = self._loop.call(
                lambda: RunningRoom(self._loop, network, self._port, self._path, address)
            )
        except BaseException:
            self._loop.close()
            raise
        _open_rooms.append(self)

    def _is_in_the_way(self, port: int | None, path: Path | None) -> bool:
        same_file = path is not None and path == self._path
        return same_file or port in (self._port, self._room.server.port)

    # Activities

    @checks.known_keywords("keyword")
    def vote(self, game: AnyGame, *, teams: int = 1, bot: str | None = None) -> None:
        """The pupils vote on each move of this very game, and the teacher plays the winner.

        In Treasure Hunters the teams share all the seats. In Monsters each team has one, from the
        seat to play on, and the built-in `bot` (the planner if left out) has the others.
        Raises GhostError if there are more teams than seats, or no such bot.
        """
        name = _bot_for(game, bot)
        self._begin(lambda room: Vote(room, game, teams, name))

    @checks.known_keywords("keyword")
    def tables(self, game: AnyGame, *, bot: str | None = None) -> None:
        """Deals the pupils into small games, where the built-in `bot` fills the empty seats.

        The first table plays this very game, and the others get new deals under its options.
        Raises GhostError if there is no such bot.
        """
        name = _bot_for(game, bot)
        self._begin(lambda room: Tables(room, game, name))

    def ask(self, question: Question) -> None:
        """Puts a `gw.Question` to the class. The projector shows the answers as bars."""
        _check_kind(question, Question, "ask takes a gw.Question")
        self._begin(lambda room: Ask(room, question.text, question))

    def assign(self, homework: Homework) -> None:
        """Gives each pupil a `gw.Homework`, with verdicts at once. `marks()` has the mark sheet."""
        _check_kind(homework, Homework, "assign takes a gw.Homework")
        self._begin(lambda room: Assignment(room, homework.title, tasks_of(homework)))

    def _begin(self, make: Callable[[RoomParts], Activity]) -> None:
        self._refuse_if_closed()
        self._loop.call(lambda: self._room.begin(make(self._room.coordinator.parts)))

    def _refuse_if_closed(self) -> None:
        if self not in _open_rooms:
            raise GhostError("This room is closed. Open another with gw.Classroom().")

    # Results

    @property
    def url(self) -> str:
        """What the QR code holds: the address, with the room's code in it."""
        return self._loop.call(lambda: self._room.server.url)

    @property
    def pupils(self) -> list[str]:
        """Their names, in the order of joining, whether or not their phones are connected now."""
        roster = self._room.coordinator.roster
        return self._loop.call(lambda: [pupil.name for pupil in roster.pupils])

    @property
    def games(self) -> list[AnyGame]:
        """The games of every vote and table so far, the oldest first."""
        activities = self._room.coordinator.activities
        return self._loop.call(lambda: [it.game for each in activities for it in each.games()])

    def to_frame(self, what: Literal["games", "votes", "answers"] = "games") -> pd.DataFrame:
        """The results of every activity so far. The column `activity` counts those from 0.

        "games" has a row for each game and seat: `activity, kind, game, seat, pupil, bot, won,
        score, reason`. `game` is a place in `games`, and `won` is NaN until it has ended.
        "votes" has `activity, step, round, pupil, move`.
        "answers" has `activity, question, round, pupil, answer, right`.
        """
        rows, columns = FRAMES[checks.one_of(what, "what", FRAMES)]
        activities = self._room.coordinator.activities
        return frame_of(self._loop.call(lambda: list(rows(activities))), columns)

    def marks(self) -> Marks:
        """The mark sheet of the latest homework, as it stands. Raises GhostError if none is set."""
        for activity in reversed(self._room.coordinator.activities):
            if isinstance(activity, Assignment) and activity.can_start:
                return self._loop.call(activity.marks)
        raise GhostError("There are no marks until room.assign(homework) has been run.")

    # Showing and closing

    def close(self) -> None:
        """Saves the room, and frees its port and its thread. The results can still be read."""
        self._close(stays_open=False)

    def _close(self, *, stays_open: bool) -> None:
        if self not in _open_rooms:
            return
        _open_rooms.remove(self)
        try:
            self._loop.call(lambda: self._room.close(stays_open=stays_open))
        finally:
            self._loop.close()
            if self._widget is not None:
                self._widget.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        where = f"at {self.url}" if self in _open_rooms else "that is closed"
        return f"<Classroom {where}, with {counted(len(self.pupils), 'pupil')}>"

    def _shown_widget(self) -> Any:
        from ghostwidgets.widgets.hosts.widget import ScreenWidget

        if self._widget is None or self._widget.comm is None:
            self._widget = ScreenWidget(new_projector_screen(self))
        return self._widget

    def _ipython_display_(self) -> None:
        if self in _open_rooms:
            show_widget(self, self._shown_widget)
        else:
            print(repr(self))

    def _display_(self) -> object:
        """For marimo."""
        return self._shown_widget() if self in _open_rooms else repr(self)


def new_projector_screen(room: Classroom) -> Screen:
    room._refuse_if_closed()
    return room._loop.call(room._room.new_projector_screen)


def _check_kind(value: object, kind: type, what: str) -> None:
    if not isinstance(value, kind):
        raise BadValue(f"{what}, not {shown(value)}.")


def _bot_for(game: AnyGame, bot: str | None) -> str:
    _check_kind(game, Game, "A game is needed, such as gw.Monsters(players=4)")
    return timeline_of(game).rules.default_bot if bot is None else bot
