"""What happened, as typed events that read as sentences. A card that a seat cannot see is None."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import Log
from ghostwidgets.core.moves import Event
from ghostwidgets.core.words import counted, listed
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.rules.state import Kind, Reason

_KEPT_EVENTS = 8192
_MOST_TITLES_NAMED = 4


@dataclass(frozen=True, slots=True, repr=False)
class Laid(Event):
    """From the hand to the stack, bottom card first."""

    seat: int
    cards: tuple[str, ...]
    shape: Literal["single", "set", "run"]


@dataclass(frozen=True, slots=True, repr=False)
class Special(Event):
    """The top card's special rule. `target` is the seat that is skipped or cursed."""

    seat: int
    card: str
    effect: str
    target: int | None
    acts: bool
    """False if it changes nothing, like a curse on an empty draw deck."""


@dataclass(frozen=True, slots=True, repr=False)
class Guarded(Event):
    """The seat's lay would have captured, but lies on this card."""

    seat: int
    card: str


@dataclass(frozen=True, slots=True, repr=False)
class Raided(Event):
    """From this place in the victim's face-up row to the seat's capture pile."""

    seat: int
    victim: int
    card: str
    place: int


@dataclass(frozen=True, slots=True, repr=False)
class Captured(Event):
    """The whole stack, bottom card first, to the seat's capture pile."""

    seat: int
    cards: tuple[str, ...]
    points: int


@dataclass(frozen=True, slots=True, repr=False)
class Drew(Event):
    """From the draw deck to the hand."""

    seat: int
    cards: tuple[str | None, ...]
    cursed: bool


@dataclass(frozen=True, slots=True, repr=False)
class PickedUp(Event):
    """The whole stack, bottom card first, to the hand."""

    seat: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True, repr=False)
class TookExit(Event):
    """From this place in the face-up or the face-down row to the hand."""

    seat: int
    card: str | None
    face_up: bool
    place: int


@dataclass(frozen=True, slots=True, repr=False)
class Ended(Event):
    """`seat` went out. It is None after a stalemate."""

    seat: int | None


@dataclass(frozen=True, slots=True, repr=False)
class Scored(Event):
    scores: tuple[int, ...]
    winners: tuple[int, ...]


def winners_of(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


_SPECIAL = {
    "again": "seat {seat} takes another turn",
    "reverse": "play turns round, and now goes {way}",
    "skip": "seat {following} misses a turn",
    "curse": "seat {following} is cursed",
    "raid": "seat {seat} raids an opponent's face-up exit card",
    "seize": "this lay seizes the stack",
    "guard": "a lay made on it captures nothing",
    "reset": "anything may be laid on it",
}
_IDLE = {
    "curse": "the draw deck is empty, so the curse does nothing",
    "raid": "no opponent has a face-up exit card to raid",
    "seize": "the guard stops it from seizing the stack",
}
_IDLE_AFTER_CAPTURE = "its special rule adds nothing to a capture"
_SECRET = ("drew", "took_exit")


class Narrator:
    """Turns the rules' log into events. An entry's first word names the method that tells it."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        self._kept = lru_cache(_KEPT_EVENTS)(self._tell)

    def events(self, log: Log, seat: Seat) -> list[Event]:
        return [
            self._kept(entry, entry[0] in _SECRET and seat in ("all", entry[1])) for entry in log
        ]

    def _tell(self, entry: tuple[Any, ...], sees: bool) -> Event:
        name, *parts = entry
        event: Event = getattr(self, f"_{name}")(*([sees, *parts] if name in _SECRET else parts))
        return event

    def _titles(self, cards: Sequence[int]) -> tuple[str, ...]:
        return tuple([self._cards[card].title for card in cards])

    def _laid(self, seat: int, kind: int, *cards: int) -> Event:
        titles, top = self._titles(cards), self._cards[cards[-1]]
        if len(cards) == 1:
            text = f"Seat {seat} lays {top.title} ({top.value_text})."
            return Laid("lay", text, seat, titles, "single")
        if kind == Kind.RUN:
            span = f"{self._cards[cards[0]].value_text} to {top.value_text}"
            text = f"Seat {seat} lays a run from {span}: {listed(titles)}."
            return Laid("run", text, seat, titles, "run")
        text = f"Seat {seat} lays a set of value {top.value_text}: {_grouped(titles)}."
        return Laid("set", text, seat, titles, "set")

    def _special(self, seat: int, title: int, following: int, direction: int, acts: bool) -> Event:
        card = self._cards[title]
        effect = card.effect or ""
        way = "clockwise" if direction == 1 else "anticlockwise"
        words = _SPECIAL[effect] if acts else _IDLE.get(effect, _IDLE_AFTER_CAPTURE)
        text = f"{card.title}: {words.format(seat=seat, following=following, way=way)}."
        target = following if acts and effect in ("skip", "curse") else None
        return Special("special", text, seat, card.title, effect, target, acts)

    def _guarded(self, seat: int, card: int) -> Event:
        title = self._cards[card].title
        text = f"{title} guards the stack, so seat {seat} captures nothing."
        return Guarded("special", text, seat, title)

    def _raided(self, seat: int, victim: int, card: int, place: int) -> Event:
        title = self._cards[card].title
        text = f"Seat {seat} raids {title} from seat {victim}."
        return Raided("special", text, seat, victim, title, place)

    def _captured(self, seat: int, *cards: int) -> Event:
        points = sum(self._cards[card].points for card in cards)
        catch = f"{counted(len(cards), 'card')} worth {counted(points, 'point')}"
        text = f"Seat {seat} captures the stack: {catch}."
        return Captured("capture", text, seat, self._titles(cards), points)

    def _drew(self, sees: bool, seat: int, cursed: bool, *cards: int) -> Event:
        titles = self._titles(cards) if sees else (None,) * len(cards)
        what = listed(titles) if sees else counted(len(cards), "card")
        text = f"Seat {seat} draws {what}{' for the curse' if cursed else ''}."
        return Drew("special" if cursed else "draw", text, seat, titles, cursed)

    def _picked_up(self, seat: int, *cards: int) -> Event:
        titles = self._titles(cards)
        few = len(set(titles)) <= _MOST_TITLES_NAMED
        what = _grouped(titles) if few else counted(len(cards), "card")
        return PickedUp("pick-up", f"Seat {seat} picks up the stack: {what}.", seat, titles)

    def _took_exit(self, sees: bool, seat: int, card: int, face_up: bool, place: int) -> Event:
        title = self._cards[card].title if sees or face_up else None
        row = "face-up" if face_up else "face-down"
        text = f"Seat {seat} takes a {row} exit card{f': {title}' if title else ''}."
        return TookExit("exit", text, seat, title, face_up, place)

    def _ended(self, seat: int, reason: int, quiet_turns: int) -> Event:
        if reason == Reason.OUT:
            return Ended("out", f"Seat {seat} has no cards left, so the game ends.", seat)
        turns = counted(quiet_turns, "turn")
        text = f"Stalemate: {turns} passed with no capture and no new card, so the game ends."
        return Ended("stalemate", text, None)

    def _scored(self, *scores: int) -> Event:
        winners = winners_of(scores)
        if len(winners) == 1:
            who = f"Seat {winners[0]} is Master of the Hunt"
        else:
            who = f"Seats {listed(winners)} share the win"
        text = f"{who} with {counted(max(scores), 'point')}. The scores are {listed(scores)}."
        return Scored("score", text, scores, winners)


def _grouped(titles: Sequence[str]) -> str:
    copies = Counter(titles)
    return listed(title if count == 1 else f"{count} × {title}" for title, count in copies.items())
