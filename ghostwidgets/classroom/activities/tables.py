"""The pupils play small games, each on their own phone."""

from __future__ import annotations

import math
from collections.abc import Hashable
from typing import Any

from ghostwidgets.classroom.activities.activity import NO_GAME, Activity, PlayedGame, RoomParts
from ghostwidgets.classroom.activities.saved_games import game_key
from ghostwidgets.classroom.activities.table import Table
from ghostwidgets.classroom.limits import MAX_EVER_JOINED
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame, timeline_of
from ghostwidgets.core.history.timeline import BY_PERSON
from ghostwidgets.core.limits import MAX_STEPS
from ghostwidgets.core.storage.jsonfile import check_keys
from ghostwidgets.play.screen import Screen
from ghostwidgets.teaching.homework.tasks import digest

_PAUSED = "Paused. Look up at your teacher."


class Tables(Activity):
    """The first table plays the game that was given."""

    kind = "tables"

    def __init__(self, room: RoomParts, game: AnyGame, bot: object) -> None:
        self._rules = timeline_of(game).rules
        self.bot = checks.one_of(bot, "bot", self._rules.engine.bots)
        super().__init__(room, game_key(game, self.bot))
        self.tables = [Table(room, 1, game, self.bot)]
        self.finished: list[Table] = []
        """Those whose pupils have gone on to another game."""
        self.paused = False
        self.projected: Table | None = None

    def start(self) -> None:
        for table in self.tables:
            table.open()
        pupils = self.room.roster.pupils
        if not any(any(table.seats) for table in self.tables):
            self._deal(pupils)
        for pupil in pupils:
            self._seat(pupil)
        self._update()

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
            self.tables.append(self._new_table(len(self.tables) + 1))
        for place, pupil in enumerate(pupils):
            seats = self.tables[place * count // len(pupils)].seats
            seats[seats.index(None)] = pupil

    def _new_table(self, number: int) -> Table:
        """Its seed follows from the first game's, so that a lesson can be repeated."""
        model = self.tables[0].game
        seed = int(digest(model.seed, number, len(self.finished)), 16)
        table = Table(self.room, number, type(model)(**model.options, seed=seed), self.bot)
        table.open()
        return table

    def _table_of(self, pupil: Pupil) -> Table | None:
        return next((table for table in self.tables if pupil in table.seats), None)

    def _seat(self, pupil: Pupil) -> None:
        if self._table_of(pupil):
            return
        table = next((t for t in self.tables if None in t.seats and not t.game.outcome), None)
        if table is None:
            self.tables.append(table := self._new_table(len(self.tables) + 1))
        table.seats[table.seats.index(None)] = pupil

    def _update(self) -> None:
        while len(self.tables) > 1 and _was_never_used(self.tables[-1]):
            if self.projected is self.tables[-1]:
                self.project(None)
            self.tables.pop().close()
        for table in self.tables:
            table.update(_PAUSED if self.paused else "")
        if self.projected:
            self.room.projected.set_bots(self.projected.bots)

    def add(self, pupil: Pupil) -> None:
        self._seat(pupil)
        self._update()

    def remove(self, pupil: Pupil) -> None:
        super().remove(pupil)
        if table := self._table_of(pupil):
            table.seats[table.seats.index(pupil)] = None
            table.absent.discard(pupil)
        self._update()

    def names_changed(self) -> None:
        self._update()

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
            raise BadValue(f"{pupil.name} has no seat.")
        other = table.seats[new_seat]
        for each in (old, table):
            each.absent -= {pupil, other}
        old.seats[old.seats.index(pupil)] = other
        table.seats[new_seat] = pupil
        self._update()

    def set_absent(self, pupil: Pupil, absent: bool) -> None:
        if table := self._table_of(pupil):
            table.set_absent(pupil, absent)
        self._update()

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self._update()

    def project(self, table: Table | None) -> None:
        self.projected = table
        game, bots = (table.game, table.bots) if table else (NO_GAME, {})
        self.room.projected.set_game(game, bots)

    def deal_again(self, table: Table) -> None:
        """Gives the pupils of a finished table a new game."""
        if table.game.outcome is None:
            return
        self.finished.append(table)
        new = self._new_table(table.number)
        new.seats, new.absent = list(table.seats), set(table.absent)
        self.tables[table.number - 1] = new
        table.close()
        if self.projected is table:
            self.project(new)
        self._update()

    # Results

    def games(self) -> list[PlayedGame]:
        return [table.played() for table in (*self.finished, *self.tables)]

    def overview(self) -> dict[str, Any]:
        outcomes = [played.game.outcome for played in self.games()]
        ended = [outcome for outcome in outcomes if outcome]
        return {
            "title": self._rules.title,
            "tables": [table.overview() for table in self.tables],
            "paused": self.paused,
            "projected": self.projected.number if self.projected else None,
            "games": len(outcomes),
            "ended": len(ended),
            "won": sum(bool(each.winners) for each in ended) if self._rules.cooperative else None,
        }

    def to_dict(self) -> dict[str, Any]:
        return {
            "bot": self.bot,
            "paused": self.paused,
            "tables": [table.to_dict() for table in self.tables],
            "finished": [table.to_dict() for table in self.finished],
        }

    @classmethod
    def from_dict(cls, room: RoomParts, data: object) -> Tables:
        saved = check_keys(data, "the tables", ("bot", "paused", "tables", "finished"))

        def tables_in(key: str, most: int) -> list[Table]:
            entries = enumerate(checks.sequence(saved[key], f'"{key}"', most), 1)
            return [Table.from_dict(room, number, saved["bot"], each) for number, each in entries]

        if not (tables := tables_in("tables", MAX_EVER_JOINED)):
            raise BadValue('"tables" is empty.')
        activity = cls(room, tables[0].game, saved["bot"])
        activity.tables, activity.finished = tables, tables_in("finished", MAX_STEPS)
        activity.paused = checks.switch(saved["paused"], '"paused"')
        return activity


def _was_never_used(table: Table) -> bool:
    return not any(table.seats) and BY_PERSON not in table.game.played_by
