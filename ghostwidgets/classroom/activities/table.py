"""One small game, and who sits at it."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from typing import Any

from ghostwidgets.classroom.activities.activity import RoomParts, pupil_screen
from ghostwidgets.classroom.activities.game_log import GameLog, Sitter
from ghostwidgets.classroom.activities.server_clock import ServerClock
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.wording.phrases import phrase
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
    """`bot` names the one that plays the empty seats, and those of pupils who are away."""

    match: Match
    """From `open` on."""

    def __init__(self, room: RoomParts, number: int, log: GameLog, bot: Callable[[], str]) -> None:
        self.number, self.log = number, log
        self._room, self._bot = room, bot
        self._clock: ServerClock | None = None
        self._summary: tuple[int, str] | None = None
        self._last_step = -1, 0.0

    @property
    def game(self) -> AnyGame:
        return self.log.game

    @property
    def seats(self) -> list[Pupil | None]:
        return [pupil for pupil, _ in self.log.sitters]

    @property
    def bots(self) -> dict[int, str]:
        return {seat: bot for seat, (_, bot) in enumerate(self.log.sitters) if bot}

    @property
    def is_over(self) -> bool:
        return bool(self.log.outcome or self.game.outcome)

    def open(self) -> None:
        sitters = self.log.sitters or [Sitter(None, self._bot())] * self.game.players
        self.log.seat([Sitter(pupil, bot and self._bot()) for pupil, bot in sitters])
        self.log.follow()  # Before the match, so that no phone sees a move that is not kept.
        self.match = Match(self.game, self.bots)
        self._summary = None
        self._clock = ServerClock(self.match, self._room, ROLL_SECONDS)

    def close(self) -> None:
        if self._clock:
            self._clock.close()
            self.match.close()
            self.log.leave()
        self._clock = None

    def put(self, pupils: Mapping[int, Pupil | None], *, absent: bool = False) -> None:
        """Gives seats to pupils, or with None to the bot."""
        sitters = list(self.log.sitters)
        for seat, pupil in pupils.items():
            sitters[seat] = Sitter(pupil, self._bot() if absent or not pupil else None)
        self.log.seat(sitters)

    def update(self, pause: str) -> None:
        """Brings the game into line with the seats. Once it has ended, it names who played it."""
        with self.match.changing():
            given = self.log.given_names or [None] * self.game.players
            named = zip(self.log.credited(), given, strict=True)
            names = [pupil.name if pupil else name for (pupil, _), name in named]
            self.game.names = given if self._room.roster.names_hidden else names
            if self.bots != self.match.seating.bots:
                self.match.set_bots(self.bots)
            self.match.set_clock(pause=pause if any(self.seats) else phrase("Waiting for pupils."))

    def set_absent(self, pupil: Pupil, absent: bool) -> None:
        if pupil in self.seats:
            self.put({self.seats.index(pupil): pupil}, absent=absent)
            self.update(self.match.clock.pause)
            self._room.changed()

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
            outcome, colour = self.log.outcome, match.history.rules.presenter().seat_colour
            waited = time.monotonic() - self._last_step[1]
            credited, bots = self.log.credited(), self.bots
            winners = [credited[seat].pupil or seat for seat in outcome.winners] if outcome else []
            labels = match.history.rules.seat_names(None)
            is_hidden = self._room.roster.names_hidden
            seats = [
                {
                    "pupil": pupil.id if pupil else None,
                    "name": "" if not pupil else labels[seat] if is_hidden else pupil.name,
                    "colour": colour(seat),
                    "bot": seat in bots,
                    "online": bool(pupil and pupil.online),
                    "turn": seat in (match.to_play, match.roller),
                    "won": (pupil or seat) in winners,
                }
                for seat, pupil in enumerate(self.seats)
            ]
            return {
                "seats": seats,
                "summary": self._summary[1],
                "over": self.is_over,
                "slow": waited > _SLOW_SECONDS and not (self.is_over or match.clock.pause),
            }


def _summary(match: Match) -> str:
    """The result, or else the last thing that everybody saw."""
    context = Context(match, Viewer(granted=Right.NONE, own_seats=frozenset()))
    if context.over:
        return context.rules.presenter().ending(context.game.state, context.look).headline
    events = context.history.events([context.history.here], "public", colours=True)
    return events[-1].text if context.index and events else phrase("The game begins.")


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
