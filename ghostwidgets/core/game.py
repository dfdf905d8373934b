"""The public face of a game."""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Generic, Literal, Self, cast

from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot, Turn, ask, author_name, bot_luck, checked_bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.errors import IllegalMove
from ghostwidgets.core.limits import MAX_COMMENT_LENGTH
from ghostwidgets.core.luck import folded
from ghostwidgets.core.moves import Event, Move, Outcome
from ghostwidgets.core.names import Names, checked_names
from ghostwidgets.core.rules import AnyRules, GameMove, GameView
from ghostwidgets.core.script import Script
from ghostwidgets.core.storage import records
from ghostwidgets.core.storage.code import to_code
from ghostwidgets.core.storage.files import FilePath, write_bytes
from ghostwidgets.core.storage.pickles import PublicClass, ReadOnlyDict
from ghostwidgets.core.storage.records import Contents
from ghostwidgets.core.timeline import BY_CHANCE, BY_CHOICE, BY_PERSON, Timeline
from ghostwidgets.core.words import counted


class Game(Generic[GameView, GameMove], metaclass=PublicClass):
    """A position, how it came about, and every other way that was tried."""

    _rules_type: ClassVar[type[AnyRules]]
    _seed_picked = False

    def __init__(
        self,
        *,
        seed: int | None = None,
        names: Sequence[str | None] | None = None,
        **options: object,
    ) -> None:
        rules, number = self._rules_for(options), _seed_or_new(seed)
        self._hold(Contents(Timeline(rules, rules.deal(folded(number))), number, True, Script()))
        self._seed_picked = seed is None
        self.names = names

    @classmethod
    def from_position(
        cls,
        position: Mapping[str, Any],
        *,
        seed: int | None = None,
        names: Sequence[str | None] | None = None,
        **options: Any,
    ) -> Self:
        """A game that starts from a dict like `state.to_dict()`. Any key may be left out."""
        position = checks.mapping(position, "A position")
        rules = cls._rules_for({**cls._rules_type.implied_options(position), **options})
        game = cls._begin(rules, rules.read_position(position), _seed_or_new(seed))
        game._seed_picked = seed is None
        game.names = names
        return game

    @classmethod
    def _rules_for(cls, options: Mapping[str, object]) -> AnyRules:
        checks.known_names(options, "option", (*cls._rules_type.option_names, "seed", "names"))
        return cls._rules_type.with_options(options)

    @classmethod
    def _begin(cls, rules: AnyRules, start: Any, seed: int, dealt: bool = False) -> Self:
        return cls._holding(Contents(Timeline(rules, start), seed, dealt, Script()))

    @classmethod
    def _holding(cls, contents: Contents) -> Self:
        game = cls.__new__(cls)
        game._hold(contents)
        return game

    def _hold(self, contents: Contents) -> None:
        self._contents = contents
        self._timeline = contents.timeline
        self._rules = contents.timeline.rules
        self._lock = contents.timeline.lock
        self._luck = folded(contents.seed)
        self._memories: dict[int, dict[Any, Any]] = {}

    # The position

    @property
    def seed(self) -> int:
        return self._contents.seed

    @property
    def players(self) -> int:
        return self._rules.players

    @property
    def names(self) -> Names:
        return self._timeline.names

    @names.setter
    def names(self, names: Sequence[str | None] | None) -> None:
        checked = checked_names(names, self.players)
        with self._lock:
            if checked != self._timeline.names:
                self._timeline.rename(checked)
                self._timeline.announce()

    @property
    def options(self) -> Mapping[str, Any]:
        """Every option with its value, so that `type(game)(**game.options)` is a new game."""
        return ReadOnlyDict(self._rules.options)

    @property
    def state(self) -> GameView:
        """Everything about the position, secrets included."""
        return self.view("all")

    def view(self, seat: Seat = "public") -> GameView:
        """What a seat knows. A seat is a number, "public" or "all"."""
        seat = checks.seat_name(seat, self.players)
        with self._lock:
            return cast(GameView, self._rules.view(self._timeline.state, seat))

    @property
    def to_play(self) -> int | None:
        """The seat that decides now; None at a chance step and at the end."""
        with self._lock:
            seat = self._timeline.to_play()
        return seat if seat >= 0 else None

    @property
    def outcome(self) -> Outcome | None:
        """None until the game has ended."""
        with self._lock:
            return self._rules.outcome(self._timeline.state)

    # Moves

    def legal_moves(self) -> list[GameMove]:
        """At a chance step, the possible results."""
        with self._lock:
            return list(self._timeline.legal_moves())  # type: ignore[arg-type]

    def odds(self) -> dict[GameMove, Fraction]:
        """The exact chance of each result at a chance step, and empty otherwise."""
        with self._lock:
            return self._rules.odds(self._timeline.state)

    def why_not(self, move: str) -> IllegalMove | None:
        """The refusal that `play` would raise, or None if the move is legal."""
        with self._lock:
            try:
                self._timeline.checked(move)
            except IllegalMove as refusal:
                return refusal.with_traceback(None)
        return None

    def play(self, move: str) -> list[Event]:
        """Plays a move or a chance result, and returns what everybody saw happen."""
        with self._lock:
            return self._advance(self._timeline.checked(move), BY_PERSON)

    def step(self, bot: Bot | None = None) -> list[Event]:
        """Takes one step: by chance, or by the bot's decision. Returns what everybody saw."""
        bot = checked_bot(self._rules, bot)
        with self._lock:
            self._timeline.refuse_if_over()
            seat = self._timeline.to_play()
            if seat != CHANCE:
                return self._advance(self._decision(bot, seat), author_name(bot))
            if scripted := self._contents.script.take(self._timeline):
                return self._advance(scripted, BY_CHOICE)
            undone = self._timeline.here.followed
            return self._advance(undone.move if undone else self._chance(self._luck), BY_CHANCE)

    def script(self, *results: str) -> None:
        """Queues chance results, each for the next step of its kind. No results clears it."""
        with self._lock:
            self._contents.script.extend(results, self._timeline)

    def _chance(self, luck: int) -> Move:
        timeline, rules = self._timeline, self._rules
        action = rules.engine.chance(timeline.state, rules.setup, luck)
        return cast(Move, rules.move_for(action, timeline.state))

    def _decision(self, bot: Bot, seat: int) -> Move:
        timeline, rules = self._timeline, self._rules
        luck = bot_luck(self._luck, timeline.index)
        if not isinstance(bot, str):
            memory = self._memories.setdefault(seat, {})
            return ask(bot, Turn(timeline, luck, memory, self._begin), timeline)
        number = rules.engine.bots.index(bot)
        action = rules.engine.bot_action(number, timeline.state, rules.setup, luck)
        return cast(Move, rules.move_for(action, timeline.state))

    def _advance(self, move: Move, by: str) -> list[Event]:
        timeline = self._timeline
        events = timeline.narrator.events(timeline.advance(move, by).log, "public")
        timeline.announce()
        return events

    # History

    @property
    def played(self) -> list[GameMove]:
        """The moves from the start up to here."""
        with self._lock:
            steps = self._timeline.line[1 : self._timeline.index + 1]
        return [cast(GameMove, step.move) for step in steps]

    @property
    def played_by(self) -> list[str | None]:
        with self._lock:
            return [step.by for step in self._timeline.line[1 : self._timeline.index + 1]]

    def events(self, seat: Seat = "public") -> list[Event]:
        """What has happened up to here, as a seat saw it."""
        seat = checks.seat_name(seat, self.players)
        with self._lock:
            return self._timeline.events(self._timeline.line[1 : self._timeline.index + 1], seat)

    def variations(self) -> list[GameMove]:
        """The moves already tried from here, oldest first."""
        with self._lock:
            return [cast(GameMove, step.move) for step in self._timeline.here.children]

    def comment(self, text: str) -> None:
        """Sets the note on this step. Empty text removes it."""
        text = checks.plain_text(text, "A comment", MAX_COMMENT_LENGTH)
        with self._lock:
            self._timeline.here.comment = text
            self._timeline.announce()

    @property
    def comments(self) -> dict[int, str]:
        """The notes along the current line, by step number."""
        with self._lock:
            line = self._timeline.line
            return {index: step.comment for index, step in enumerate(line) if step.comment}

    def undo(self) -> None:
        """Goes one step back, unless this is the start."""
        with self._lock:
            self.goto(max(0, self._timeline.index - 1))

    def redo(self) -> None:
        """Goes one step on along the current line, unless this is its end."""
        with self._lock:
            self.goto(self._timeline.index + 1)

    def goto(self, index: int) -> None:
        """Goes to `index` steps from the start, or to the end of the line if it is shorter."""
        index = checks.whole_number(index, "A step number", 0)
        with self._lock:
            index = min(index, len(self._timeline.line) - 1)
            if index != self._timeline.index:
                self._timeline.goto(index)
                self._timeline.announce()

    def to_main_line(self) -> None:
        with self._lock:
            timeline = self._timeline
            if (fork := timeline.fork()) is not None:
                timeline.enter(timeline.main_line(), min(fork, timeline.index))
                timeline.announce()

    def make_main_line(self) -> None:
        with self._lock:
            self._timeline.make_main(self._timeline.line)
            self._timeline.announce()

    def delete_from_here(self) -> None:
        with self._lock:
            self._timeline.delete_from_here()
            self._timeline.announce()

    # Copies and files

    def copy(self, *, seed: int | None = None, history: bool = True) -> Self:
        """An independent game. A new seed gives new luck, so it keeps only the steps up to here."""
        number = self.seed if seed is None else checks.seed_number(seed)
        history, same_luck = checks.switch(history, "history"), number == self.seed
        with self._lock:
            timeline, _, dealt, script = self._contents
            if history:
                timeline = timeline.copy(whole=same_luck)
            else:
                dealt = dealt and timeline.index == 0
                timeline = Timeline(self._rules, self._rules.copy(timeline.state), timeline.names)
            script = script.copy() if history and same_luck else Script()
        twin = self._holding(Contents(timeline, number, dealt, script))
        twin._seed_picked = self._seed_picked and seed is None
        return twin

    def save(self, path: FilePath) -> None:
        """Writes a JSON record that `gw.load` reads. A failure leaves the old file whole."""
        write_bytes(path, records.to_json(self._contents))

    def to_code(self) -> str:
        """Python source that rebuilds this game in a variable `game`."""
        with self._lock:
            return to_code(self._contents, self._public_class().__name__)

    def export(self, path: FilePath, seat: Seat = "public") -> None:
        """Writes what a seat sees: this step as .png or .svg, the whole line as .gif or .html."""
        from ghostwidgets.core.showing.exports import export

        export(self._snapshot(), path, checks.seat_name(seat, self.players))

    def _snapshot(self) -> Timeline:
        """A copy to work on at length, while the widgets go on."""
        with self._lock:
            return self._timeline.copy(whole=True)

    @classmethod
    def _public_class(cls) -> type:
        return next(base for base in cls.__mro__ if "_rules_type" in vars(base))

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return records.to_record(self._contents)

    def __setstate__(self, record: dict[str, Any]) -> None:
        self._hold(records.from_record(record, [self._rules_type]))

    def __str__(self) -> str:
        return self._rules.describe(self.view(), self._timeline.naming())

    def __repr__(self) -> str:
        with self._lock:
            seat, outcome, index = self._timeline.to_play(), self.outcome, self._timeline.index
        if seat == NOBODY and outcome:
            now = f"ended by {outcome.reason}"
        else:
            now = "chance is next" if seat == CHANCE else f"seat {seat} to play"
        return f"<{type(self).__name__}: {counted(self.players, 'player')}, step {index}, {now}>"

    def _repr_png_(self) -> bytes:
        from ghostwidgets.core.showing.scenes import scene_at
        from ghostwidgets.drawing.raster import to_png

        with self._lock:
            scene = scene_at(self._timeline, self._timeline.index, "public")
        return to_png(scene, width=800)


AnyGame = Game[Any, Any]


def _seed_or_new(seed: object) -> int:
    return secrets.randbelow(10**9) if seed is None else checks.seed_number(seed)


# The rest of the package reaches inside a game through these, which keeps its surface small.


def timeline_of(game: AnyGame) -> Timeline:
    return game._timeline


def contents_of(game: AnyGame) -> Contents:
    return game._contents


def seed_was_picked(game: AnyGame) -> bool:
    """Whether the game, or the one that it is a copy of, was made without a seed."""
    return game._seed_picked


def rules_type_of(game_type: type[AnyGame]) -> type[AnyRules]:
    return game_type._rules_type


def game_from(
    game_type: type[AnyGame], rules: AnyRules, start: Any, seed: int, *, dealt: bool = False
) -> AnyGame:
    """A game that takes over this state as its start. `dealt` marks an ordinary set-up."""
    return game_type._begin(rules, start, seed, dealt)


def play_as(game: AnyGame, move: str, bot: Bot) -> list[Event]:
    """Plays a move that a bot chose elsewhere, such as on another thread, in that bot's name."""
    with game._lock:
        return game._advance(game._timeline.checked(move), author_name(bot))


def fixed_result(game: AnyGame) -> tuple[Move, Literal["undo", "script"]] | None:
    """The result that `step` will bring at this chance step, and why, if it is already fixed."""
    with game._lock:
        timeline = game._timeline
        if scripted := game._contents.script.due(timeline):
            return scripted, "script"
        if timeline.to_play() == CHANCE and (undone := timeline.here.followed):
            return undone.move, "undo"
    return None


def roll_afresh(game: AnyGame) -> list[Event]:
    """Plays a fair result that owes nothing to the seed. It replaces a scripted one that is due."""
    with game._lock:
        timeline, script = game._timeline, game._contents.script
        timeline.refuse_if_over()
        if timeline.to_play() != CHANCE:
            raise IllegalMove("phase", "A player decides this step, so there is nothing to roll.")
        if scripted := script.due(timeline):
            script.results.remove(scripted)
        return game._advance(game._chance(folded(secrets.randbits(64))), BY_CHANCE)


def game_from_json(data: bytes, source: object, game_types: list[type[AnyGame]]) -> AnyGame:
    """The game in a record. `source` names the file in messages."""
    by_rules = {game_type._rules_type: game_type for game_type in game_types}
    contents = records.from_json(data, source, list(by_rules))
    return by_rules[type(contents.timeline.rules)]._holding(contents)
