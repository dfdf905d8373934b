"""Who sits where, and whose cards a screen may show."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot, author_name, bot_name, checked_bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.errors import BadValue, shown, suggestion
from ghostwidgets.core.history.history import History
from ghostwidgets.core.history.steps import BY_PERSON
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.wording.phrases import phrase

SeatChoice = Seat | Literal["turn"]
"""Whose view a screen shows. "turn" is each person's in turn, behind a curtain."""

_SEAT_WORDS = ("turn", "public", "all")
_BOT_LABELS = {
    "random": phrase("random bot"),
    "greedy": phrase("greedy bot"),
    "planner": phrase("planner bot"),
    "expert": phrase("expert bot"),
}


@dataclass(frozen=True)
class Seating:
    """The seats that have no bot are people's."""

    rules: AnyRules
    bots: Mapping[int, Bot]

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(self.rules.players) if seat not in self.bots]

    @property
    def usual_choice(self) -> SeatChoice:
        """What suits one screen that all the people share."""
        people = self.people
        if not self.rules.has_secrets or not people:
            return "public"
        return people[0] if len(people) == 1 else "turn"

    @property
    def bot_names(self) -> list[str | None]:
        """For a file: each seat's bot by name, or None for a person."""
        bots = map(self.bots.get, range(self.rules.players))
        return [None if bot is None else author_name(bot) for bot in bots]

    def is_person(self, seat: int) -> bool:
        return seat >= 0 and seat not in self.bots

    def shown(self, choice: SeatChoice, holder: int | None) -> Seat:
        """The view that a choice stands for. `holder` is the person who has lifted the curtain."""
        if choice != "turn":
            return choice
        people = self.people
        if len(people) == 1:
            return people[0]
        return holder if holder is not None and holder in people else "public"


def bot_label(bot: Bot) -> str:
    return _BOT_LABELS[bot] if isinstance(bot, str) else " ".join(bot_name(bot).split())[:40]


def bots_that_played(history: History) -> list[str | None]:
    """For a file that does not say who sat where: a bot wherever only bots have decided."""
    authors: list[list[str | None]] = [[] for _ in range(history.rules.players)]
    for step in history.line[0].subtree():
        if step.seat >= 0:
            authors[step.seat].append(step.by)
    return [each[-1] if each and BY_PERSON not in each else None for each in authors]


def bots_named(
    names: Sequence[str | None], rules: AnyRules, at_hand: Iterable[Bot]
) -> tuple[dict[int, Bot], list[str]]:
    """The bots by seat, and the names of those for which the default bot has to stand in.

    No file holds a function, so one is found only among the bots at hand.
    """
    known: dict[str, Bot] = {author_name(bot): bot for bot in (*rules.engine.bots, *at_hand)}
    bots = {seat: known.get(name, rules.default_bot) for seat, name in enumerate(names) if name}
    return bots, [name for name in dict.fromkeys(names) if name and name not in known]


def seat_choice(value: object, players: int) -> SeatChoice:
    if isinstance(value, str) and value == "turn":
        return "turn"
    try:
        return checks.seat_name(value, players)
    except BadValue:
        raise BadValue(
            f'seat must be a number from 0 to {players - 1}, "turn", "public" or "all", '
            f"not {shown(value)}.{suggestion(value, _SEAT_WORDS)}"
        ) from None


def bots_by_seat(value: object, rules: AnyRules) -> dict[int, Bot]:
    """From a dict by seat, a list with an entry for each seat, or one bot for all of them."""
    if isinstance(value, str) or callable(value):
        value = [value] * rules.players
    if isinstance(value, list | tuple):
        if len(value) != rules.players:
            raise BadValue(
                f"A list of bots needs an entry for each of the {rules.players} seats, "
                f"with None for a person, and this one has {len(value)}."
            )
        value = dict(enumerate(value))
    if value is None:
        return {}
    if not isinstance(value, Mapping):
        raise BadValue(f'bots must be a dict such as {{1: "greedy"}}, not {shown(value)}.')
    seated = {
        checks.whole_number(seat, "A bot's seat", 0, rules.players - 1): bot
        for seat, bot in value.items()
    }
    return {seat: checked_bot(rules, bot) for seat, bot in seated.items() if bot is not None}
