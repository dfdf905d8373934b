"""The public face of a game."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from typing import Any, ClassVar, Generic, Literal, Self, cast

from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot, Turn, ask, author_name, bot_luck, checked_bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.errors import IllegalMove
from ghostwidgets.core.history.script import Script
from ghostwidgets.core.history.timeline import BY_CHANCE, BY_CHOICE, BY_PERSON, Timeline
from ghostwidgets.core.history.travel import GameHistory
from ghostwidgets.core.luck import folded
from ghostwidgets.core.moves import Event, Move, Outcome
from ghostwidgets.core.rules import AnyRules, GameMove, GameView
from ghostwidgets.core.storage import records
from ghostwidgets.core.storage.code import to_code
from ghostwidgets.core.storage.files import FilePath, write_bytes
from ghostwidgets.core.storage.pickles import PublicClass, ReadOnlyDict
from ghostwidgets.core.storage.records import Contents
from ghostwidgets.core.wording.names import Names, checked_names
from ghostwidgets.core.wording.words import counted


class Game(GameHistory[GameMove], Generic[GameView, GameMove], metaclass=PublicClass):
    """A position, how it came about, and every other way that was tried."""

    _rules_type: ClassVar[type[AnyRules]]
    _seed_picked = False
    _copied_from_luck = False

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
        """Starts a game from a position: a dict like `state.to_dict()`, with any keys left out.

        The keywords are those of the class. Raises GhostError, with the reason, if the position
        is impossible.

        >>> game = gw.TreasureHunters.from_position({"haunted": ["G"]}, seed=1)
        >>> game.state.haunted
        ('G',)
        """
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
        """The number that fixes the deal, the dice and the bots' luck."""
        return self._contents.seed

    @property
    def players(self) -> int:
        """How many seats the game has."""
        return self._rules.players

    @property
    def names(self) -> Names:
        """A name or None for each seat, or None if no seat has a name. It can be set.

        Sentences and pictures use the names. Setting raises GhostError unless there is one entry
        for each seat, and each name is one line of at most 60 characters.

        >>> game = gw.Monsters(players=2)
        >>> game.names = ["Pupil 1", None]
        >>> game.names
        ('Pupil 1', None)
        """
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
        """Every option of the rules with its value, read-only.

        >>> game = gw.Monsters(players=4)
        >>> type(game)(**game.options).players  # a new game under the same rules
        4
        """
        return ReadOnlyDict(self._rules.options)

    @property
    def state(self) -> GameView:
        """An unchanging snapshot of the whole position, hidden cards included: `view("all")`."""
        return self.view("all")

    def view(self, seat: Seat = "public") -> GameView:
        """An unchanging snapshot of what a seat knows. A card that it cannot know is None.

        `seat` is a number, "public" or "all". Raises GhostError for anything else.

        >>> gw.Monsters().view(1).seats[0].hand[0] is None
        True
        """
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
        """How the game ended, with `reason`, `winners` and `scores`, or None until it has."""
        with self._lock:
            return self._rules.outcome(self._timeline.state)

    # Moves

    def legal_moves(self) -> list[GameMove]:
        """The moves that can be played now. At a chance step, the possible results.

        >>> gw.TreasureHunters().legal_moves()
        ['roll 1', 'roll 2', 'roll 3', 'roll 4', 'roll 5', 'roll 6']
        """
        with self._lock:
            return list(self._timeline.legal_moves())  # type: ignore[arg-type]

    def odds(self) -> dict[GameMove, Fraction]:
        """The exact chance of each result at a chance step. At any other step it is empty.

        >>> gw.TreasureHunters().odds()["roll 4"]
        Fraction(1, 6)
        """
        with self._lock:
            return self._rules.odds(self._timeline.state)

    def why_not(self, move: str) -> IllegalMove | None:
        """The IllegalMove that `play(move)` would raise, or None if the move is legal.

        >>> print(gw.TreasureHunters().why_not("stay"))
        Hunter 0 must roll the die now, so “stay” cannot be played. (rule: phase)
        """
        with self._lock:
            try:
                self._timeline.checked(move)
            except IllegalMove as refusal:
                return refusal.with_traceback(None)
        return None

    def play(self, move: str) -> list[Event]:
        """Plays a move or a chance result, and returns the events that everybody saw.

        Takes one of `legal_moves()`, or its text in any letter case. After an undo, a new move
        starts a variation. Raises IllegalMove, which names the rule, and then changes nothing.

        >>> gw.TreasureHunters().play("roll 6")
        [<roll: Hunter 0 rolls 6, and no ghost.>]
        """
        with self._lock:
            return self._advance(self._timeline.checked(move), BY_PERSON)

    def step(
        self, bot: str | Callable[[Turn[GameView, GameMove]], str] | None = None
    ) -> list[Event]:
        """Takes one step, by chance or by a bot's decision, and returns what everybody saw.

        `bot` is the name of a built-in bot ("planner" if left out), or a function that takes a
        `gw.types.Turn` and returns a move. A chance step that was undone comes out the same again.
        Raises IllegalMove if the game has ended, and BotError if the bot fails.

        >>> game = gw.Monsters(seed=1)
        >>> while game.outcome is None:
        ...     events = game.step("greedy")
        """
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
        """Queues chance results for `step`, each for the next step of its kind.

        With no results it clears the queue. Raises IllegalMove if one is no chance result.

        >>> game = gw.TreasureHunters()
        >>> game.script("roll 3", "card L")
        >>> game.step()[0].steps
        3
        """
        with self._lock:
            self._contents.script.extend(results, self._timeline)
            self._timeline.announce()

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

    # Copies and files

    def copy(self, *, seed: int | None = None, history: bool = True) -> Self:
        """An independent game, which no widget shows.

        A new `seed` gives new luck, so that copy keeps only the steps up to here. With
        `history=False` the copy starts from this position and has no steps, comments or script,
        so its cost does not grow with the game.

        >>> game = gw.TreasureHunters()
        >>> events = game.play("roll 6")
        >>> game.copy().played, game.copy(history=False).played
        (['roll 6'], [])
        """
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
        forgets = seed is not None or not history
        twin._copied_from_luck = self._copied_from_luck or (forgets and rests_on_luck(self))
        return twin

    def save(self, path: FilePath) -> None:
        """Writes the whole game, hidden cards included, as a JSON file that `gw.load` opens.

        Raises GhostError if the file cannot be written, and then an old file is left whole.

        >>> gw.Monsters().save("game.json")
        """
        write_bytes(path, records.to_json(self._contents))

    def to_code(self) -> str:
        """Python source that rebuilds this game in a variable `game`.

        It plays each move with `play`, so `played_by` is the one thing that it does not keep.

        >>> gw.Monsters(players=2, seed=1).to_code().splitlines()[-1]
        'game = gw.Monsters(players=2, seed=1)'
        """
        with self._lock:
            return to_code(self._contents, self._public_class().__name__)

    def export(self, path: FilePath, seat: Seat = "public") -> None:
        """Writes what a seat sees: this step as .png or .svg, the current line as .gif or .html.

        After a what-if, call `to_main_line()` first to export the game as it was played. Raises
        GhostError for another file ending, or if the file cannot be written.

        >>> gw.Monsters().export("table.svg", seat=0)
        """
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


def rests_on_luck(game: AnyGame) -> bool:
    """Whether the position came about by luck that no seed fixes, and so differs in each run."""
    if game._copied_from_luck or not game._seed_picked:
        return game._copied_from_luck
    timeline = game._timeline
    was_shuffled = game._contents.dealt and timeline.rules.has_secrets
    past = islice(timeline.line, 1, timeline.index + 1)
    return was_shuffled or any(step.by not in (BY_PERSON, BY_CHOICE) for step in past)


def rules_type_of(game_type: type[AnyGame]) -> type[AnyRules]:
    return game_type._rules_type


def game_from(
    game_type: type[AnyGame], rules: AnyRules, start: Any, seed: int, *, dealt: bool = False
) -> AnyGame:
    """A game that takes over this state as its start. `dealt` marks an ordinary set-up."""
    return game_type._begin(rules, start, seed, dealt)


def overwrite(game: AnyGame, source: AnyGame) -> None:
    """Makes a game what another with its options is. Its widgets follow, and the other is spent."""
    with game._lock:
        game._timeline.take_over(source._timeline)
        game._hold(source._contents._replace(timeline=game._timeline))
        game._timeline.announce()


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
