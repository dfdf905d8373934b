"""The bot protocol: what a bot is handed, and how its answer or its failure comes back."""

from __future__ import annotations

import random
import traceback
from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from ghostwidgets.core.errors import BadValue, BotError, IllegalMove, shown, suggestion
from ghostwidgets.core.limits import MAX_NAME_LENGTH
from ghostwidgets.core.luck import Purpose, luck
from ghostwidgets.core.moves import Event, Move
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.timeline import BY_CHANCE, BY_CHOICE, BY_PERSON, Timeline
from ghostwidgets.core.words import listed

if TYPE_CHECKING:
    from ghostwidgets.core.game import AnyGame

Bot = str | Callable[["Turn"], str]


class Turn:
    """All that a bot is told when it has to decide.

    `seat` is its seat, `view` what that seat knows, and `moves` the legal moves. `memory` is a
    dict that the bot gets back at each of this seat's turns in this game.
    """

    def __init__(
        self,
        timeline: Timeline,
        chance: int,
        memory: dict[Any, Any],
        begin: Callable[[AnyRules, Any, int], AnyGame],
    ) -> None:
        self.seat = timeline.to_play()
        self.view = timeline.rules.view(timeline.state, self.seat)
        self.moves = list(timeline.legal_moves())
        self.memory = memory
        self._rules, self._chance, self._begin = timeline.rules, chance, begin
        self._samples = 0
        steps = timeline.line[1 : timeline.index + 1]
        self._read_events = partial(timeline.events, steps, self.seat)

    @cached_property
    def events(self) -> list[Event]:
        """Everything that has happened, as this seat saw it."""
        return self._read_events()

    @cached_property
    def rng(self) -> random.Random:
        """The same for the same seed and step, and independent of the dice."""
        return random.Random(self._chance)

    def sample(self) -> AnyGame:
        """A new game that fits the view, with unseen cards redealt and new luck at each call."""
        self._samples += 1
        seed = luck(self._chance, self._samples, Purpose.SAMPLE, 0)
        state = self._rules.state_fitting(self.view)
        self._rules.engine.redeal(state, self._rules.setup, self.seat, seed)
        return self._begin(self._rules, state, seed)

    def __repr__(self) -> str:
        return f"<Turn of seat {self.seat}: {shown(self.moves)}>"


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
    name = "".join(filter(str.isprintable, bot_name(bot)[:MAX_NAME_LENGTH])) or "bot"
    return f"{name} (bot)" if name in (BY_PERSON, BY_CHANCE, BY_CHOICE) else name


def bot_luck(seed: int, index: int) -> int:
    """The luck of whichever bot decides at this step of a game."""
    return luck(seed, index, Purpose.BOT, 0)


def ask(bot: Callable[[Turn], str], turn: Turn, timeline: Timeline) -> Move:
    """The legal move that a user's bot chooses, or a BotError."""
    who = f"The bot {bot_name(bot)} in seat {turn.seat}"
    revision = timeline.revision
    try:
        answer = bot(turn)
    except (Exception, SystemExit) as error:
        below_here = error.__traceback__.tb_next if error.__traceback__ else None
        trace = "".join(traceback.format_exception(type(error), error, below_here))
        summary = traceback.format_exception_only(error)[-1].strip()
        raise BotError(f"{who} raised {summary}", trace) from error
    if timeline.revision != revision:
        raise BotError(f"{who} changed the game itself. Try moves on turn.sample() instead.")
    try:
        return timeline.checked(answer)
    except IllegalMove as refusal:
        raise BotError(f"{who} chose {shown(answer)}, which is illegal: {refusal}") from refusal
