"""What a vote and tables have in common: their games, their bot, and who may take a seat."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ghostwidgets.classroom.activities.activity import Activity, RoomParts
from ghostwidgets.classroom.activities.game_log import GameLog
from ghostwidgets.core.access import rules_of
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.history.steps import BY_PERSON
from ghostwidgets.core.moves import Outcome
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.storage.jsonfile import digest
from ghostwidgets.teaching.journal.journal import Fact
from ghostwidgets.teaching.saved_games import game_in


class PlayedGame(NamedTuple):
    """`people` and `bots` have an entry for each seat: a name, or None."""

    game: AnyGame
    outcome: Outcome | None
    """As the class first reached it, whatever has been done with the game since."""
    people: Sequence[str | None]
    bots: Sequence[str | None]


class GameActivity(Activity):
    """`record` is of the game that was given, and `repeats` counts the like activities before."""

    def __init__(
        self,
        room: RoomParts,
        number: int,
        key: str,
        record: Mapping[str, Any],
        bot: str,
        repeats: int = 0,
        is_seeded: bool = True,
    ) -> None:
        super().__init__(room, number, key)
        self.bot = bot
        self.logs: list[GameLog] = []
        self._given, self._repeats = record, repeats
        self._is_seeded = is_seeded
        self._began_empty_at: int | None = None
        """`last_used` when it was put on, if the room was empty then."""
        self._add_log(record)

    def _add_log(self, record: Mapping[str, Any]) -> GameLog:
        self.logs.append(GameLog(partial(self.note, game=len(self.logs)), self.room.roster, record))
        return self.logs[-1]

    def read(self, fact: Fact) -> None:
        if "game" not in fact.values:
            super().read(fact)
            return
        self.logs[fact.values["game"]].read(fact)
        if any(by == BY_PERSON for _, by, _ in fact.values.get("steps", ())):
            self.last_used = fact.time

    def read_bot(self, bot: str) -> None:
        self.bot = bot

    @property
    def rules(self) -> AnyRules:
        return rules_of(self.logs[0].game)

    @property
    def is_finished(self) -> bool:
        raise NotImplementedError

    def games(self) -> list[PlayedGame]:
        raise NotImplementedError

    def plays(self, game: AnyGame) -> bool:
        return any(log.holds(game) for log in self.logs)

    def settings(self) -> dict[str, Any]:
        """For another activity like this one."""
        return {"bot": self.bot}

    def first_game_again(self) -> AnyGame:
        """The game as it was given. An ordinary set-up whose seed nobody chose gets new luck."""
        given = game_in(self._given)
        is_untouched = self._given["dealt"] and not given.played
        return self._new_deal(-1) if is_untouched and not self._is_seeded else given

    def _new_deal(self, number: int) -> AnyGame:
        """Its seed follows from the first game's, so that a lesson can be repeated."""
        model = self.logs[0].game
        seed = int(digest(model.seed, self._repeats, number), 16)
        return type(model)(**model.options, seed=seed)

    # Seats

    def start(self) -> None:
        self._began_empty_at = None if self.room.roster.pupils else self.last_used

    @property
    def _shows_no_rivals_hand(self) -> bool:
        """Whether any free place can be given away. Its taker may be a pupil with two devices."""
        is_arriving = self._began_empty_at == self.last_used
        nobody_sits = len(self.waiting) == len(self.room.roster.pupils)
        return not self.rules.has_secrets or is_arriving or nobody_sits

    def pupils_changed(self) -> None:
        super().pupils_changed()
        self.seat(self.waiting if self._shows_no_rivals_hand else ())
