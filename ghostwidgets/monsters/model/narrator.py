"""Words the log of Monsters as events."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from types import MappingProxyType

from ghostwidgets.core.moves import Event
from ghostwidgets.core.wording.names import BY_NUMBER, Naming
from ghostwidgets.core.wording.narrator import Narrator
from ghostwidgets.core.wording.words import counted, listed
from ghostwidgets.monsters.model import events
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.model.recipes import filled_in, kind_of, on_card, step_text
from ghostwidgets.monsters.rules.moving import Cause
from ghostwidgets.monsters.rules.seats import Who
from ghostwidgets.monsters.rules.state import ActionKind, Reason
from ghostwidgets.monsters.rules.steps.kind import ACTS, IDLE, Step

_MOST_TITLES_NAMED = 4
_ONE_RIVAL = (Who.NEXT, Who.PREVIOUS)


class MonstersNarrator(Narrator):
    secret = MappingProxyType({"drew": 1, "took_exit": 1, "passed": 2, "taken": 2})

    def __init__(self, cards: Sequence[Card], naming: Naming) -> None:
        super().__init__()
        self._cards, self._naming, self._who = cards, naming, naming.seat

    def _titles(self, cards: Sequence[int]) -> tuple[str, ...]:
        return tuple([self._cards[card].title for card in cards])

    def _seen(self, cards: Sequence[int], sees: bool) -> tuple[str | None, ...]:
        return self._titles(cards) if sees else (None,) * len(cards)

    def _points(self, cards: Sequence[int]) -> int:
        return sum(self._cards[card].points for card in cards)

    def _worth(self, cards: Sequence[int]) -> str:
        return f"{counted(len(cards), 'card')} worth {counted(self._points(cards), 'point')}"

    def laid(self, seat: int, kind: int, *cards: int) -> Event:
        titles, top = self._titles(cards), self._cards[cards[-1]]
        if len(cards) == 1:
            text = f"{self._who(seat)} lays {top.title} ({top.value_text})."
            return events.Laid("lay", text, seat, titles, "single")
        if kind == ActionKind.RUN:
            span = f"{self._cards[cards[0]].value_text} to {top.value_text}"
            text = f"{self._who(seat)} lays a run from {span}: {listed(titles)}."
            return events.Laid("run", text, seat, titles, "run")
        text = f"{self._who(seat)} lays a set of value {top.value_text}: {_grouped(titles)}."
        return events.Laid("set", text, seat, titles, "set")

    def special(
        self, seat: int, title: int, step: Step, target: int, direction: int, outcome: int
    ) -> Event:
        kind, card, acts = kind_of(step), self._cards[title].title, outcome == ACTS
        words = filled_in(
            kind.told if acts else kind.idle[outcome - IDLE],
            step,
            words=on_card(step),
            seat=self._who(seat, "seat"),
            target=self._who(target, "seat"),
            way="clockwise" if direction == 1 else "anticlockwise",
        )
        text = f"{card}: {words or on_card(step)}."
        is_aimed = "{target}" in kind.told or ("WHO" in kind.form and step.who in _ONE_RIVAL)
        aim = target if acts and is_aimed else None
        return events.Special("special", text, seat, card, step_text(step), aim, acts)

    def guarded(self, seat: int, card: int) -> Event:
        title = self._cards[card].title
        text = f"{title} guards the stack, so {self._who(seat, 'seat')} captures nothing."
        return events.Guarded("special", text, seat, title)

    def raided(self, seat: int, victim: int, card: int, place: int) -> Event:
        title = self._cards[card].title
        text = f"{self._who(seat)} raids {title} from {self._who(victim, 'seat')}."
        return events.Raided("special", text, seat, victim, title, place)

    def captured(self, seat: int, *cards: int) -> Event:
        text = f"{self._who(seat)} captures the stack: {self._worth(cards)}."
        return events.Captured("capture", text, seat, self._titles(cards), self._points(cards))

    def drew(self, seat: int, cause: Cause, *cards: int, sees: bool) -> Event:
        titles, cursed = self._seen(cards, sees), cause == Cause.CURSE
        what = listed(titles) if sees else counted(len(cards), "card")
        text = f"{self._who(seat)} draws {what}{' for the curse' if cursed else ''}."
        rule = "draw" if cause == Cause.SHORT_HAND else "special"
        return events.Drew(rule, text, seat, titles, cursed)

    def picked_up(self, seat: int, *cards: int) -> Event:
        titles = self._titles(cards)
        text = f"{self._who(seat)} picks up the stack: {_in_short(titles)}."
        return events.PickedUp("pick-up", text, seat, titles)

    def gave(self, seat: int, receiver: int, card: int) -> Event:
        title = self._cards[card].title
        text = f"{self._who(seat)} gives {title} to {self._who(receiver, 'seat')}."
        return events.Passed("special", text, seat, receiver, (title,))

    def taken(self, victim: int, seat: int, *cards: int, sees: bool) -> Event:
        titles = self._seen(cards, sees)
        text = f"{self._who(seat)} takes {_in_short(titles)} from {self._who(victim, 'seat')}."
        return events.Passed("special", text, victim, seat, titles)

    def passed(self, seat: int, receiver: int, *cards: int, sees: bool) -> Event:
        titles = self._seen(cards, sees)
        what = _in_short(titles) if cards else "an empty hand"
        text = f"{self._who(seat)} passes {what} to {self._who(receiver, 'seat')}."
        return events.Passed("special", text, seat, receiver, titles)

    def showed(self, seat: int, *cards: int) -> Event:
        titles = self._titles(cards)
        return events.Showed(
            "special", f"{self._who(seat)} shows {_grouped(titles)}.", seat, titles
        )

    def burnt(self, seat: int, *cards: int) -> Event:
        text = f"{self._who(seat)} burns the stack: {self._worth(cards)}."
        return events.Burnt("special", text, seat, self._titles(cards))

    def earned(self, seat: int, points: int) -> Event:
        amount, who = counted(abs(points), "point"), self._who(seat)
        text = f"{who} loses {amount}." if points < 0 else f"{who} scores {amount}."
        return events.Earned("special", text, seat, points)

    def took_exit(self, seat: int, card: int, face_up: bool, place: int, *, sees: bool) -> Event:
        title = self._cards[card].title if sees or face_up else None
        row = "face-up" if face_up else "face-down"
        text = f"{self._who(seat)} takes a {row} exit card{f': {title}' if title else ''}."
        return events.TookExit("exit", text, seat, title, face_up, place)

    def ended(self, seat: int, reason: int, quiet_turns: int) -> Event:
        if reason == Reason.OUT:
            text = f"{self._who(seat)} has no cards left, so the game ends."
            return events.PlayEnded("out", text, seat)
        turns = counted(quiet_turns, "turn")
        text = f"Stalemate: {turns} passed with no capture and no new card, so the game ends."
        return events.PlayEnded("stalemate", text, None)

    def scored(self, *scores: int) -> Event:
        winners = events.winners_of(scores)
        if len(winners) == 1:
            who = f"{self._who(winners[0])} is Master of the Hunt"
        elif self._naming == BY_NUMBER:
            who = f"Seats {listed(winners)} share the win"
        else:
            who = f"{listed(map(self._who, winners))} share the win"
        text = f"{who} with {counted(max(scores), 'point')}. The scores are {listed(scores)}."
        return events.Scored("score", text, scores, winners)


def _in_short(titles: Sequence[str | None]) -> str:
    """By name if they are few and known, and otherwise by their number."""
    is_named = None not in titles and len(set(titles)) <= _MOST_TITLES_NAMED
    return _grouped(titles) if is_named else counted(len(titles), "card")


def _grouped(titles: Sequence[str | None]) -> str:
    copies = Counter(titles)
    return listed(title if count == 1 else f"{count} × {title}" for title, count in copies.items())
