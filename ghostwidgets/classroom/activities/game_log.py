"""One game in a room's journal: its moves, who sat where at each, and how it ended."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ghostwidgets.classroom.reader import Note, Reader
from ghostwidgets.classroom.roster import Pupil, Roster
from ghostwidgets.core.access import driver_of, history_of, provenance_of
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.history.listeners import Change
from ghostwidgets.core.history.steps import Step
from ghostwidgets.core.moves import Outcome
from ghostwidgets.core.storage.jsonfile import digest
from ghostwidgets.teaching.saved_games import game_in, record_of

StoredStep = tuple[str, str | None, int]
"""The move, who made it, and for which seat."""


class Sitter(NamedTuple):
    """Who has a seat. With both, the bot stands in for the pupil."""

    pupil: Pupil | None
    bot: str | None


class _Noted(NamedTuple):
    """The live game, as far as the journal has it."""

    line: Sequence[Step]
    size: int
    revision: int
    names: Sequence[str | None] | None
    script: list[str]


class GameLog(Reader):
    """Between `follow` and `leave`, it notes every change to its game, whoever makes that."""

    def __init__(self, note: Note, roster: Roster, record: Mapping[str, Any]) -> None:
        self.sitters: list[Sitter] = []
        self.outcome: Outcome | None = None
        self.given_names: Sequence[str | None] | None = record["names"]
        self._note, self._roster, self._record = note, roster, record
        self._changes: list[tuple[int, Sequence[StoredStep], Any, Sequence[str]]] = []
        """Since `_record`."""
        self._deciders: dict[int, tuple[int, Sitter]] = {}
        """By step, the seat and who had it. It stays as it is once the game has ended."""
        self._final_sitters: list[Sitter] = []
        self._game: AnyGame | None = None

    # Reading

    def read_record(self, record: Mapping[str, Any]) -> None:
        self._record, self._changes = record, []

    def read_moves(
        self, start: int, steps: Sequence[StoredStep], names: Any, script: Sequence[str]
    ) -> None:
        """The game went back to step `start`, and took these steps from there."""
        self._changes.append((start, steps, names, script))
        if self.outcome or not self.sitters:
            return
        while self._deciders and next(reversed(self._deciders)) > start:
            self._deciders.popitem()
        for index, (_, _, seat) in enumerate(steps, start + 1):
            if seat >= 0:
                self._deciders[index] = seat, self.sitters[seat]

    def read_seats(self, sitters: Sequence[tuple[int | None, str | None]]) -> None:
        self.sitters = [Sitter(self._roster.with_id(n) if n else None, bot) for n, bot in sitters]

    def read_ended(self, reason: str, winners: Sequence[int], scores: Sequence[int]) -> None:
        self.outcome = Outcome(reason, tuple(winners), tuple(scores) if scores else None)
        self._final_sitters = self.sitters

    def credited(self) -> list[Sitter]:
        """Whose result each seat's is, or will be as things stand.

        That is the pupil who sat there for the most decisions, and the bot too if it made more.
        A pupil who has changed seats gets only one.
        """
        if not self.outcome:
            return [Sitter(pupil and pupil.owner, bot) for pupil, bot in self.sitters]
        latest_first = list(reversed(self._deciders.values()))
        made = Counter(
            (seat, it.pupil.owner) for seat, it in latest_first if it.pupil and not it.bot
        )
        at_the_end = [
            (seat, it.pupil.owner) for seat, it in enumerate(self._final_sitters) if it.pupil
        ]
        pupils: dict[int, Pupil] = {}
        for seat, pupil in [*(claim for claim, _ in made.most_common()), *at_the_end]:
            if pupil not in pupils.values():
                pupils.setdefault(seat, pupil)
        credited = []
        for seat, last in enumerate(self._final_sitters):
            bots = [it.bot for at, it in latest_first if at == seat and it.bot]
            own = made[seat, pupils[seat]] if seat in pupils else 0
            bot = bots[0] if len(bots) > own else None if own else last.bot
            credited.append(Sitter(pupils.get(seat), bot))
        return credited

    # The live game

    @property
    def game(self) -> AnyGame:
        """It is replayed from the journal when it is first needed."""
        if self._game is None:
            self.use(self._replayed())
        assert self._game is not None
        return self._game

    def holds(self, game: AnyGame) -> bool:
        return game is self._game

    def use(self, game: AnyGame) -> None:
        """Takes a game that stands just as the journal says."""
        self._game, self._noted = game, _as_it_stands(game)

    def carry_on_in(self, game: AnyGame) -> None:
        """Brings another game with these options to where this one stands, and uses that."""
        driver_of(game).take_over(driver_of(self._replayed()))
        self.use(game)

    def _replayed(self) -> AnyGame:
        game = game_in(self._record)
        for start, steps, _, _ in self._changes:
            game.goto(start)
            for move, by, _ in steps:
                driver_of(game).play(move, by)
        for _, _, names, script in self._changes[-1:]:
            game.names = names
            game.script()
            game.script(*script)
        return game

    # Writing

    def seat(self, sitters: Sequence[Sitter]) -> None:
        with history_of(self.game).lock:
            if list(sitters) != self.sitters:
                self._note("seats", sitters=[[it.pupil and it.pupil.id, it.bot] for it in sitters])

    def follow(self) -> None:
        history = history_of(self.game)
        with history.lock:
            if history.listeners.revision != self._noted.revision:
                self._note_changes(whole=True)
            history.listeners.add(self._game_changed)

    def leave(self) -> None:
        history = history_of(self.game)
        with history.lock:
            history.listeners.remove(self._game_changed)

    def _game_changed(self, change: Change) -> None:
        self._note_changes(whole=False)
        if change != "notes" and not self.outcome and (outcome := self.game.outcome):
            self._note("ended", **ending_of(outcome))

    def _note_changes(self, *, whole: bool) -> None:
        old, new = self._noted, _as_it_stands(self.game)
        self._noted, shared = new, min(len(old.line), len(new.line))
        while shared > 1 and old.line[shared - 1] is not new.line[shared - 1]:
            shared -= 1
        is_other = old.line[-1] is not new.line[-1] or old[3:] != new[3:]
        if is_other:
            steps = [[str(step.move), step.by, step.seat] for step in new.line[shared:]]
            self._note("moves", start=shared - 1, steps=steps, names=new.names, script=new.script)
        # Moves do not tell of a comment, or of steps that were deleted.
        if whole or not is_other or new.size < old.size:
            self._note("record", record=record_of(self.game))


def _as_it_stands(game: AnyGame) -> _Noted:
    history, script = history_of(game), driver_of(game).script
    line, results = history.line[: history.index + 1], list(map(str, script.results))
    return _Noted(line, history.size, history.listeners.revision, history.names, results)


def ending_of(outcome: Outcome) -> dict[str, Any]:
    return {"reason": outcome.reason, "winners": outcome.winners, "scores": outcome.scores}


def game_key(game: AnyGame, *settings: object) -> str:
    """The same in each run of the cell that makes the game."""
    return digest(*_origin(game), game.played, provenance_of(game).script, settings)


def format_1_key(game: AnyGame, *settings: object) -> str:
    return digest(*_origin(game), settings)


def _origin(game: AnyGame) -> tuple[object, ...]:
    """Without a seed that nobody chose, since that differs from run to run."""
    record, seed = record_of(game), None if provenance_of(game).seed_was_picked else game.seed
    return record["game"], record["options"], seed, None if record["dealt"] else record["start"]
