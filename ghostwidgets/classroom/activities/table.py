"""One small game, and who sits at it."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import Any

from ghostwidgets.classroom.activities.activity import PlayedGame, RoomParts, pupil_screen
from ghostwidgets.classroom.activities.saved_games import game_in, record_of
from ghostwidgets.classroom.activities.server_clock import ServerClock
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.storage.jsonfile import check_keys
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.match import Match
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.panels.history.log import EventLog
from ghostwidgets.play.panels.table.ending import Ending
from ghostwidgets.play.panels.table.rules import RuleCard, RuleList
from ghostwidgets.play.panels.table.status import Status
from ghostwidgets.play.rights import Right
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.viewer import Viewer

ROLL_SECONDS = 5.0
_SLOW_SECONDS = 30


class Table:
    """`bot` plays the empty seats, and those of the pupils in `absent`."""

    match: Match
    """From `open` on."""

    def __init__(self, room: RoomParts, number: int, game: AnyGame, bot: str) -> None:
        self.number, self.game = number, game
        self.seats: list[Pupil | None] = [None] * game.players
        self.absent: set[Pupil] = set()
        self._room, self._bot = room, bot
        self._given_names = game.names or [None] * game.players
        self._clock: ServerClock | None = None
        self._record: tuple[int, dict[str, Any]] | None = None
        self._summary: tuple[int, str] | None = None
        self._last_step = -1, 0.0

    @property
    def bots(self) -> dict[int, str]:
        seats = enumerate(self.seats)
        return {seat: self._bot for seat, pupil in seats if not pupil or pupil in self.absent}

    def open(self) -> None:
        self.match = Match(self.game, self.bots)
        self._record = self._summary = None
        self._clock = ServerClock(self.match, self._room, ROLL_SECONDS)

    def close(self) -> None:
        if self._clock:
            self._clock.close()
            self.match.close()
        self._clock = self._record = None

    def update(self, pause: str) -> None:
        """Brings the game into line with the seats."""
        with self.match.changing():
            named = zip(self.seats, self._given_names, strict=True)
            self.game.names = [pupil.name if pupil else given for pupil, given in named]
            if self.bots != self.match.seating.bots:
                self.match.set_bots(self.bots)
            self.match.set_clock(pause=pause if any(self.seats) else "Waiting for pupils.")

    def set_absent(self, pupil: Pupil, absent: bool) -> None:
        if pupil in self.seats:
            self.absent = self.absent | {pupil} if absent else self.absent - {pupil}
            self.update(self.match.clock.pause)
            self._room.changed()

    def played(self) -> PlayedGame:
        people = [pupil.name if pupil else None for pupil in self.seats]
        return PlayedGame(self.game, people, [self.bots.get(seat) for seat in range(len(people))])

    def new_screen(self, pupil: Pupil) -> Screen:
        def panels(controls: Controls) -> list[Panel]:
            own = _OwnSeat(controls, self, pupil)
            usual = (make(controls) for make in (Ending, Status, RuleCard, EventLog, RuleList))
            return [own, *usual]

        seat, rights = self.seats.index(pupil), Right.MOVE | Right.FAIR_UNDO
        return pupil_screen(self.match, panels, rights=rights, seats=[seat], view=seat)

    def overview(self) -> dict[str, Any]:
        match = self.match
        with match.lock:
            if self._last_step[0] != match.version:
                self._last_step = match.version, time.monotonic()
            if self._summary is None or self._summary[0] != match.version:
                self._summary = match.version, _summary(match)
            outcome, colour = self.game.outcome, match.timeline.rules.presenter().seat_colour
            waited = time.monotonic() - self._last_step[1]
            seats = [
                {
                    "pupil": pupil.id if pupil else None,
                    "name": pupil.name if pupil else "",
                    "colour": colour(seat),
                    "bot": seat in self.bots,
                    "online": bool(pupil and pupil.online),
                    "turn": seat in (match.to_play, match.roller),
                    "won": bool(outcome and seat in outcome.winners),
                }
                for seat, pupil in enumerate(self.seats)
            ]
            return {
                "seats": seats,
                "summary": self._summary[1],
                "over": outcome is not None,
                "slow": waited > _SLOW_SECONDS and not (outcome or match.clock.pause),
            }

    def to_dict(self) -> dict[str, Any]:
        """A room is saved several times a second, and most of its games have not moved."""
        version = self.match.version if self._clock else -1
        if self._record is None or self._record[0] != version:
            self._record = version, record_of(self.game)
        return {
            "game": self._record[1],
            "seats": [pupil.id if pupil else None for pupil in self.seats],
            "absent": [pupil in self.absent for pupil in self.seats],
        }

    @classmethod
    def from_dict(cls, room: RoomParts, number: int, bot: str, data: object) -> Table:
        saved = check_keys(data, f"table {number}", ("game", "seats", "absent"))
        table = cls(room, number, game_in(saved["game"]), bot)
        ids, absent = (_by_seat(saved[key], key, table.game) for key in ("seats", "absent"))
        table.seats = [None if each is None else room.roster.with_id(each) for each in ids]
        for pupil, is_absent in zip(table.seats, absent, strict=True):
            if checks.switch(is_absent, '"absent"') and pupil:
                table.absent.add(pupil)
        table._given_names = [None] * len(ids)
        return table


def _by_seat(value: object, key: str, game: AnyGame) -> Sequence[Any]:
    entries = checks.sequence(value, f'"{key}"', game.players)
    if len(entries) < game.players:
        raise BadValue(f'"{key}" needs an entry for each seat.')
    return entries


def _summary(match: Match) -> str:
    """The result, or else the last thing that everybody saw."""
    context = Context(match, Viewer(granted=Right.NONE, own_seats=frozenset()))
    if context.over:
        return context.rules.presenter().ending(context.game.state, context.look).headline
    events = context.timeline.events([context.timeline.here], "public", colours=True)
    return events[-1].text if context.index and events else "The game begins."


class _OwnSeat(Panel):
    """Says where the pupil sits and when it is their turn, and takes the seat back from a bot."""

    name = "classroom/own-seat"

    def __init__(self, controls: Controls, table: Table, pupil: Pupil) -> None:
        super().__init__(controls)
        self._table, self._pupil = table, pupil
        self._seat = table.seats.index(pupil)

    def state(self, context: Context) -> PanelState:
        return {
            "table": self._table.number,
            "colour": context.rules.presenter().seat_colour(self._seat),
            "colourName": context.rules.seat_names(None)[self._seat],
            "turn": bool(context.moves),
            "bot": self._seat in context.seating.bots and not context.over,
        }

    @action()
    def on_back(self, context: Context, message: Message) -> None:
        self._table.set_absent(self._pupil, False)
