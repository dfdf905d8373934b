"""The pupils play small games, each on their own phone."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from ghostwidgets.classroom.activities.activity import RoomParts
from ghostwidgets.classroom.activities.game_activity import GameActivity, PlayedGame
from ghostwidgets.classroom.activities.game_log import GameLog, Sitter
from ghostwidgets.classroom.activities.table import Table
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.history.steps import BY_PERSON
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.play.screen import Screen
from ghostwidgets.teaching.saved_games import record_of

_PAUSED = phrase("Paused. Look up at your teacher.")


class Tables(GameActivity):
    """The first table plays the game that was given."""

    kind = "tables"

    def __init__(self, room: RoomParts, number: int, **settings: Any) -> None:
        super().__init__(room, number, **settings)
        self.tables = [self._table(1, self.logs[0])]
        self.paused = False
        self.projected: Table | None = None
        self._cleared: set[GameLog] = set()

    def _table(self, number: int, log: GameLog) -> Table:
        return Table(self.room, number, log, lambda: self.bot)

    def read_table(self, number: int, record: Mapping[str, Any]) -> None:
        """A new table, or a new game at one that has finished."""
        self.tables[number - 1 : number] = [self._table(number, self._add_log(record))]

    def read_cleared(self) -> None:
        self._cleared.add(self.tables.pop().log)

    def read_paused(self, on: bool) -> None:
        self.paused = on

    @property
    def is_finished(self) -> bool:
        """A table that its pupils have all left would never end, and so does not count."""
        manned = [
            it for it in self.tables if any(one and not one.owner.removed for one in it.seats)
        ]
        return all(table.is_over for table in manned or self.tables)

    def first_game_again(self) -> AnyGame:
        """An ordinary set-up is dealt anew, since its hands have been seen."""
        given = super().first_game_again()
        return self._new_deal(-1) if self._given["dealt"] and not given.played else given

    def start(self) -> None:
        super().start()
        for table in self.tables:
            table.open()
        if not any(any(table.seats) for table in self.tables):
            self._deal(self.room.roster.pupils)
        self.pupils_changed()

    def stop(self) -> None:
        self.projected = None
        super().stop()
        for table in self.tables:
            table.close()

    # Who sits where

    def _deal(self, pupils: list[Pupil]) -> None:
        """As few tables as will do, of sizes that differ by one at most."""
        count = math.ceil(len(pupils) / len(self.tables[0].seats))
        while len(self.tables) < count:
            self._new_table(len(self.tables) + 1)
        for number, table in enumerate(self.tables[:count]):
            own = [it for place, it in enumerate(pupils) if place * count // len(pupils) == number]
            table.put(dict(enumerate(own)))

    def _new_table(self, number: int) -> Table:
        game = self._new_deal(len(self.logs))
        self.note("table", number=number, record=record_of(game))
        table = self.tables[number - 1]
        table.log.use(game)
        table.open()
        return table

    def _table_of(self, pupil: Pupil) -> Table | None:
        return next((table for table in self.tables if pupil in table.seats), None)

    def pupils_changed(self) -> None:
        """Frees the seats of those who have gone. A new device's goes to its owner, if need be."""
        seated = {pupil for table in self.tables for pupil in table.seats}
        for table in self.tables:
            for seat, pupil in enumerate(table.seats):
                if pupil and pupil.removed:
                    takes_over = not (pupil.owner.removed or pupil.owner in seated)
                    table.put({seat: pupil.owner if takes_over else None})
                    seated.add(pupil.owner)
        super().pupils_changed()

    def seat(self, pupils: Iterable[Pupil]) -> None:
        for pupil in pupils:
            if not (pupil.removed or self._table_of(pupil)):
                free = (table for table in self.tables if None in table.seats and not table.is_over)
                table = next(free, None) or self._new_table(len(self.tables) + 1)
                table.put({table.seats.index(None): pupil})
        self._update()

    @property
    def waiting(self) -> list[Pupil]:
        seated = {pupil for table in self.tables for pupil in table.seats}
        return [pupil for pupil in self.room.roster.pupils if pupil not in seated]

    def _update(self) -> None:
        while len(self.tables) > 1 and _was_never_used(self.tables[-1]):
            if self.projected is self.tables[-1]:
                self.project(None)
            self.tables[-1].close()
            self.note("cleared")
        for table in self.tables:
            table.update(_PAUSED if self.paused else "")
        if self.projected:
            self.room.projected.set_bots(self.projected.bots)

    def place_of(self, pupil: Pupil) -> Hashable:
        table = self._table_of(pupil)
        return table and (table, table.seats.index(pupil))

    def new_screen(self, pupil: Pupil) -> Screen:
        table = self._table_of(pupil)
        assert table is not None
        return table.new_screen(pupil)

    # The teacher's controls

    def table(self, number: object) -> Table:
        return self.tables[checks.whole_number(number, "A table", 1, len(self.tables)) - 1]

    def move(self, pupil: Pupil, table: Table, seat: object) -> None:
        """Whoever has that seat gets the pupil's."""
        new_seat = checks.whole_number(seat, "A seat", 0, len(table.seats) - 1)
        if (old := self._table_of(pupil)) is None:
            raise BadValue(phrase("{name} has no seat.", name=pupil.name))
        old_seat, other = old.seats.index(pupil), table.seats[new_seat]
        # By way of an empty seat, so that a crash in between leaves nobody in two.
        old.put({old_seat: None})
        table.put({new_seat: pupil})
        old.put({old_seat: other})
        self._update()

    def set_absent(self, pupil: Pupil, absent: bool) -> None:
        if table := self._table_of(pupil):
            table.set_absent(pupil, absent)
        self._update()

    def set_paused(self, paused: bool) -> None:
        self.note("paused", on=paused)
        self._update()

    def project(self, table: Table | None) -> None:
        self.projected = table
        if table:
            self.room.projected.set_game(table.game, table.bots)
        else:
            self.room.projected.clear()

    def deal_again(self, table: Table) -> None:
        """Gives the pupils of a finished table a new game."""
        if not table.is_over:
            return
        new = self._new_table(table.number)
        new.log.seat(table.log.sitters)
        table.close()
        if self.projected is table:
            self.project(new)
        self._update()

    # Results

    def games(self) -> list[PlayedGame]:
        return [_played(log) for log in self.logs if log not in self._cleared]

    def overview(self) -> dict[str, Any]:
        outcomes = [log.outcome for log in self.logs if log not in self._cleared]
        ended = [outcome for outcome in outcomes if outcome]
        return {
            "title": self.rules.title,
            "tables": [table.overview() for table in self.tables],
            "paused": self.paused,
            "projected": self.projected.number if self.projected else None,
            "games": len(outcomes),
            "ended": len(ended),
            "won": sum(bool(each.winners) for each in ended) if self.rules.cooperative else None,
        }


def _played(log: GameLog) -> PlayedGame:
    sitters = log.credited() or [Sitter(None, None)] * log.game.players
    people = [pupil.name if pupil else None for pupil, _ in sitters]
    return PlayedGame(log.game, log.outcome, people, [bot for _, bot in sitters])


def _was_never_used(table: Table) -> bool:
    return not (any(table.seats) or table.is_over or BY_PERSON in table.game.played_by)
