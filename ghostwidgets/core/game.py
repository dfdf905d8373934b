"""The public face of a game."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from fractions import Fraction
from itertools import count
from typing import Any, ClassVar, Generic, Self, cast

from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot, Decision, Turn, ask, bot_luck, checked_bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.driver import Driver
from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.errors import IllegalMove
from ghostwidgets.core.forward import forward_model
from ghostwidgets.core.history.steps import BY_CHANCE, BY_PERSON
from ghostwidgets.core.history.timeline import Timeline
from ghostwidgets.core.history.travel import Travel
from ghostwidgets.core.luck import folded
from ghostwidgets.core.moves import Event, Move, Outcome
from ghostwidgets.core.own_rules import (
    RULE_METHODS,
    allowed_choice,
    allowed_moves,
    allowed_result,
    own_rules,
    refuse_own_rules,
)
from ghostwidgets.core.rules import AnyRules, GameMove, GameView
from ghostwidgets.core.storage import records
from ghostwidgets.core.storage.code import to_code
from ghostwidgets.core.storage.files import FilePath, write_bytes
from ghostwidgets.core.storage.pickles import PublicClass, ReadOnlyDict
from ghostwidgets.core.wording.names import Names, checked_names
from ghostwidgets.core.wording.words import counted

_INSIDE = ("_driver", "_timeline", "_rules", "_lock", "_decided")


class Game(Travel[GameMove], Generic[GameView, GameMove], metaclass=PublicClass):
    """A position, how it came about, and every other way that was tried."""

    _rules_type: ClassVar[type[AnyRules]]
    _decided: Decision
    """Who makes the next `play`, and why, while `step` goes through a subclass's."""

    def __init__(
        self,
        *,
        seed: int | None = None,
        names: Sequence[str | None] | None = None,
        **options: object,
    ) -> None:
        rules, number = self._rules_for(options), _seed_or_new(seed)
        self._hold(Driver(Timeline(rules, rules.deal(folded(number))), number, dealt=True))
        self._driver.seed_was_picked = seed is None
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
        number = _seed_or_new(seed)
        if seed is not None:  # A picked one would make the same cell give another position.
            position = rules.with_luck(position, folded(number))
        timeline = Timeline(rules, rules.read_position(position))
        game = cls._around(Driver(timeline, number, dealt=False))
        game._driver.seed_was_picked = seed is None
        game.names = names
        return game

    @classmethod
    def _rules_for(cls, options: Mapping[str, object]) -> AnyRules:
        checks.known_names(options, "option", (*cls._rules_type.option_names, "seed", "names"))
        return cls._rules_type.with_options(options)

    @classmethod
    def _around(cls, driver: Driver) -> Self:
        game = cls.__new__(cls)
        game._hold(driver)
        return game

    def _hold(self, driver: Driver) -> None:
        self._driver, self._timeline = driver, driver.timeline
        self._rules, self._lock = driver.timeline.rules, driver.timeline.lock

    def _twin(self, driver: Driver) -> Self:
        """A game of this class, with a copy of whatever a subclass keeps."""
        twin = self._around(driver)
        if len(vars(self)) > len(vars(twin)):
            vars(twin).update(deepcopy(self._own_attributes(), {id(self): twin}))
        return twin

    def _own_attributes(self) -> dict[str, Any]:
        ours = RULE_METHODS.union(_INSIDE)
        return {name: value for name, value in vars(self).items() if name not in ours}

    # The position

    @property
    def seed(self) -> int:
        """The number that fixes the deal, the dice and the bots' luck."""
        return self._driver.seed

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
            self._timeline.rename(checked)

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
            _, by, report = vars(self).pop("_decided", (move, BY_PERSON, None))
            return self._driver.advance(self._timeline.checked(move), by, report)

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
            if own_rules(self):
                return self._step_by_own_rules(bot)
            self._timeline.refuse_if_over()
            driver = self._driver
            if self._timeline.to_play() == CHANCE:
                return driver.advance(*driver.take_result())
            if isinstance(bot, str):
                return driver.advance(driver.choice_of(bot), bot)
            return driver.advance(*self._answer_of(bot, self._timeline.legal_moves()))

    def _step_by_own_rules(self, bot: Bot) -> list[Event]:
        if self.outcome is not None:
            raise IllegalMove("over", "The game has ended.")
        driver, seat = self._driver, self._timeline.to_play()
        if self.to_play != (None if seat == CHANCE else seat):
            raise IllegalMove("phase", "step cannot follow an order of play of your own.")
        if seat == CHANCE:
            move, by = driver.take_result()
            decided = Decision(allowed_result(self, driver, move) if by == BY_CHANCE else move, by)
        elif isinstance(bot, str):
            decided = Decision(allowed_choice(self, driver, bot), bot)
        else:
            decided = self._answer_of(bot, allowed_moves(self, driver))
        self._decided = decided
        try:
            return self.play(decided.move)
        finally:
            vars(self).pop("_decided", None)

    def _answer_of(self, bot: Callable[[Turn], str], moves: Sequence[Move]) -> Decision:
        timeline, driver = self._timeline, self._driver

        def begin(state: Any, seed: int) -> AnyGame:
            return self._twin(Driver(Timeline(self._rules, state), seed, dealt=False))

        luck = bot_luck(driver.luck, timeline.index)
        memory = driver.memories.setdefault(timeline.to_play(), {})
        return ask(bot, Turn(timeline, moves, luck, memory, begin), timeline)

    def script(self, *results: str) -> None:
        """Queues chance results for `step`, each for the next step of its kind.

        With no results it clears the queue. Raises IllegalMove if one is no chance result.

        >>> game = gw.TreasureHunters()
        >>> game.script("roll 3", "card L")
        >>> game.step()[0].steps
        3
        """
        with self._lock:
            self._driver.script.extend(results, self._timeline)
            self._timeline.listeners.tell("notes")

    def rollout(
        self, bots: Bot | Sequence[Bot] = "random", n: int = 1, seed: int | None = None
    ) -> tuple[float, ...]:
        """Plays `n` games to the end from here, and returns each seat's share of the wins.

        Hidden cards stay as they lie, and the game does not move. `bots` is one bot, or one for
        each seat. Without a `seed` each call has new luck, which follows from the game's seed.

        >>> gw.TreasureHunters(seed=1).rollout("random", n=10)
        (0.0, 0.0, 0.0, 0.0)
        """
        return forward_model().rollout(self, self._driver, bots, n, seed)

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
        number = None if seed is None else checks.seed_number(seed)
        return self._twin(self._driver.copy(number, checks.switch(history, "history")))

    def save(self, path: FilePath) -> None:
        """Writes the whole game, hidden cards included, as a JSON file that `gw.load` opens.

        Raises GhostError if the file cannot be written, and then an old file is left whole.

        >>> gw.Monsters().save("game.json")
        """
        refuse_own_rules(self)
        write_bytes(path, records.to_json(self._driver))

    def to_code(self) -> str:
        """Python source that rebuilds this game in a variable `game`.

        It plays each move with `play`, so it keeps all but `played_by` and `reports`.

        >>> gw.Monsters(players=2, seed=1).to_code().splitlines()[-1]
        'game = gw.Monsters(players=2, seed=1)'
        """
        refuse_own_rules(self)
        with self._lock:
            return to_code(self._driver, self._public_class().__name__)

    def export(self, path: FilePath, seat: Seat = "public") -> None:
        """Writes what a seat sees: this step as .png or .svg, the current line as .gif or .html.

        In an unfinished game with hidden cards, the line stops at this step unless `seat` is "all".
        After a what-if, call `to_main_line()` first to export the game as it was played. Raises
        GhostError for another file ending, or if the file cannot be written.

        >>> gw.Monsters().export("table.svg", seat=0)
        """
        from ghostwidgets.core.showing.exports import export

        with self._lock:  # A copy, to work on at length while the widgets go on.
            snapshot = Timeline.copy_of(self._timeline, whole=True)
        export(snapshot, path, checks.seat_name(seat, self.players))

    @classmethod
    def _public_class(cls) -> type:
        return next(base for base in cls.__mro__ if "_rules_type" in vars(base))

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        own = self._own_attributes()
        extras = {"attributes": own, "seed_was_picked": self._driver.seed_was_picked}
        return records.to_record(self._driver) | {key: it for key, it in extras.items() if it}

    def __setstate__(self, record: dict[str, Any]) -> None:
        vars(self).update(record.pop("attributes", {}))
        seed_was_picked = record.pop("seed_was_picked", False)
        self._hold(records.from_record(record, [self._rules_type]))
        self._driver.seed_was_picked = seed_was_picked
        # One pickle may go to many processes, which must not all play the same rollouts.
        self._driver.rollouts = count(secrets.randbits(48))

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
