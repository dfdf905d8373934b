"""The bot protocol: what a bot is handed, and how its answer or its failure comes back."""

from __future__ import annotations

import random
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, cast

from ghostwidgets.core.errors import BadValue, BotError, IllegalMove, shown, suggestion
from ghostwidgets.core.forward import forward_model
from ghostwidgets.core.history.history import History
from ghostwidgets.core.history.reports import (
    Rating,
    Report,
    checked_note,
    checked_ratings,
    report_on,
)
from ghostwidgets.core.history.steps import BY_CHANCE, BY_CHOICE, BY_PERSON
from ghostwidgets.core.limits import MAX_NAME_LENGTH
from ghostwidgets.core.luck import Purpose, luck
from ghostwidgets.core.moves import Event, Move
from ghostwidgets.core.rules import AnyRules, GameMove, GameView
from ghostwidgets.core.wording.phrases import listed

if TYPE_CHECKING:  # A game hands a bot its turn, and a turn can sample a game.
    from ghostwidgets.core.game import Game

Bot = str | Callable[["Turn[Any, Any]"], str]


class Turn(Generic[GameView, GameMove]):
    """All that a bot is told when it has to decide. A bot returns one of `turn.moves`.

    Attributes:
        seat: The bot's seat.
        view: What that seat knows, as `game.view(seat)` gives it.
        moves: The legal moves.
        memory: A dict that the bot gets back at each of this seat's turns in this game.

    >>> def most_cards(turn: gw.types.MonstersTurn) -> gw.types.MonstersMove:
    ...     return max(turn.moves, key=lambda move: len(move.cards))
    >>> events = gw.Monsters().step(most_cards)
    """

    def __init__(
        self,
        history: History,
        moves: Sequence[Move],
        luck_now: int,
        memory: dict[Any, Any],
        begin: Callable[[Any, int], Game[GameView, GameMove]],
    ) -> None:
        self.seat = history.to_play()
        self.view: GameView = history.rules.view(history.state, self.seat)
        self.moves = cast("list[GameMove]", list(moves))
        self.memory = memory
        self._rules, self._luck, self._begin = history.rules, luck_now, begin
        self._samples = 0
        self._legal_move = history.checked
        self._thoughts: tuple[dict[str, Rating], str] | None = None
        steps = history.line[1 : history.index + 1]
        self._read_events = partial(history.events, steps, self.seat)

    @cached_property
    def events(self) -> list[Event]:
        """Everything that has happened, as this seat saw it."""
        return self._read_events()

    @cached_property
    def rng(self) -> random.Random:
        """Random numbers for the bot: the same for the same seed and step, apart from the dice."""
        return random.Random(self._luck)

    def sample(self) -> Game[GameView, GameMove]:
        """A new game that fits the view, with unseen cards redealt and new luck at each call."""
        self._samples += 1
        seed = luck(self._luck, self._samples, Purpose.SAMPLE, 0)
        state = forward_model().redealt(self._rules, self._fitting_state, self.seat, seed)
        return self._begin(state, seed)

    @cached_property
    def _fitting_state(self) -> Any:
        """Made from the view alone, so that a sample cannot depend on a secret."""
        return self._rules.state_fitting(self.view)

    def report(self, moves: Mapping[Any, Any], note: str = "") -> None:
        """Says what the bot thought, for the board to draw and `game.reports` to keep.

        `moves` gives any of the legal moves a number, or a dict of named figures, of which the
        first is drawn. A second call replaces the first. A report that is too long is cut down.
        Raises GhostError for an illegal move, or a figure that is no number or text.

        >>> def visits(turn):
        ...     turn.report({move: {"wins": 0.5, "visits": 20} for move in turn.moves}, note="Even")
        ...     return turn.moves[0]
        >>> events = gw.Monsters().step(visits)
        """
        self._thoughts = checked_ratings(moves, self._legal_move), checked_note(note)

    def __repr__(self) -> str:
        return f"<Turn of seat {self.seat}: {shown(self.moves)}>"


class Decision(NamedTuple):
    """A step that is about to be taken."""

    move: Move
    by: str
    report: Report | None = None


def checked_bot(rules: AnyRules, bot: object) -> Bot:
    """The bot itself, or the game's default for None."""
    names = rules.engine.bots
    if bot is None:
        return rules.default_bot
    if callable(bot) or (isinstance(bot, str) and bot in names):
        return bot
    raise BadValue(
        f"A bot is {listed(map(repr, names), 'or')}, or a function that takes a turn; "
        f"{shown(bot)} is neither.{suggestion(bot, names)}"
    )


def bot_name(bot: Bot) -> str:
    return bot if isinstance(bot, str) else str(getattr(bot, "__name__", type(bot).__name__))


def author_name(bot: Bot) -> str:
    """What `played_by` says of a bot. No bot can pass for a person or for chance."""
    return _as_author(bot_name(bot)[:MAX_NAME_LENGTH])


@lru_cache
def _as_author(name: str) -> str:
    name = "".join(filter(str.isprintable, name)) or "bot"
    return f"{name} (bot)" if name in (BY_PERSON, BY_CHANCE, BY_CHOICE) else name


def bot_luck(seed: int, index: int) -> int:
    """The luck of whichever bot decides at this step of a game."""
    return luck(seed, index, Purpose.BOT, 0)


def ask(bot: Callable[[Turn], str], turn: Turn, history: History) -> Decision:
    """The legal move that a user's bot chooses, with its report, or a BotError."""
    who = f"The bot {bot_name(bot)} in seat {turn.seat}"
    revision, allowed = history.listeners.revision, tuple(turn.moves)
    try:
        answer = bot(turn)
    except (Exception, SystemExit) as error:
        below_here = error.__traceback__.tb_next if error.__traceback__ else None
        trace = "".join(traceback.format_exception(type(error), error, below_here))
        summary = traceback.format_exception_only(error)[-1].strip()
        raise BotError(f"{who} raised {summary}", trace) from error
    if history.listeners.revision != revision:
        raise BotError(f"{who} changed the game itself. Try moves on turn.sample() instead.")
    try:
        move = history.checked(answer)
    except IllegalMove as refusal:
        raise BotError(f"{who} chose {shown(answer)}, which is illegal: {refusal}") from refusal
    if move not in allowed:
        raise BotError(f"{who} chose {shown(answer)}, which is not among turn.moves.")
    name, thoughts = author_name(bot), turn._thoughts
    return Decision(move, name, thoughts and report_on(move, history.to_play(), name, *thoughts))
