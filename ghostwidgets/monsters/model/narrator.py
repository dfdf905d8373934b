"""Words the log of Monsters as events."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ghostwidgets.core.moves import Event
from ghostwidgets.core.wording.names import BY_NUMBER, Naming
from ghostwidgets.core.wording.narrator import Narrator
from ghostwidgets.core.wording.words import counted, listed
from ghostwidgets.monsters.model import events
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.rules.state import ActionKind, Reason

_MOST_TITLES_NAMED = 4


_SPECIAL = {
    "again": "{seat} takes another turn",
    "reverse": "play reverses, and now goes {way}",
    "skip": "{following} misses a turn",
    "curse": "{following} is cursed",
    "raid": "{seat} raids an opponent's face-up exit card",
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


class MonstersNarrator(Narrator):
    secret = ("drew", "took_exit")

    def __init__(self, cards: Sequence[Card], naming: Naming) -> None:
        super().__init__()
        self._cards, self._naming, self._who = cards, naming, naming.seat

    def _titles(self, cards: Sequence[int]) -> tuple[str, ...]:
        return tuple([self._cards[card].title for card in cards])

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

    def special(self, seat: int, title: int, following: int, direction: int, acts: bool) -> Event:
        card = self._cards[title]
        effect = card.effect or ""
        way = "clockwise" if direction == 1 else "anticlockwise"
        words = _SPECIAL[effect] if acts else _IDLE.get(effect, _IDLE_AFTER_CAPTURE)
        who, whom = self._who(seat, "seat"), self._who(following, "seat")
        text = f"{card.title}: {words.format(seat=who, following=whom, way=way)}."
        target = following if acts and effect in ("skip", "curse") else None
        return events.Special("special", text, seat, card.title, effect, target, acts)

    def guarded(self, seat: int, card: int) -> Event:
        title = self._cards[card].title
        text = f"{title} guards the stack, so {self._who(seat, 'seat')} captures nothing."
        return events.Guarded("special", text, seat, title)

    def raided(self, seat: int, victim: int, card: int, place: int) -> Event:
        title = self._cards[card].title
        text = f"{self._who(seat)} raids {title} from {self._who(victim, 'seat')}."
        return events.Raided("special", text, seat, victim, title, place)

    def captured(self, seat: int, *cards: int) -> Event:
        points = sum(self._cards[card].points for card in cards)
        catch = f"{counted(len(cards), 'card')} worth {counted(points, 'point')}"
        text = f"{self._who(seat)} captures the stack: {catch}."
        return events.Captured("capture", text, seat, self._titles(cards), points)

    def drew(self, seat: int, cursed: bool, *cards: int, sees: bool) -> Event:
        titles = self._titles(cards) if sees else (None,) * len(cards)
        what = listed(titles) if sees else counted(len(cards), "card")
        text = f"{self._who(seat)} draws {what}{' for the curse' if cursed else ''}."
        return events.Drew("special" if cursed else "draw", text, seat, titles, cursed)

    def picked_up(self, seat: int, *cards: int) -> Event:
        titles = self._titles(cards)
        few = len(set(titles)) <= _MOST_TITLES_NAMED
        what = _grouped(titles) if few else counted(len(cards), "card")
        text = f"{self._who(seat)} picks up the stack: {what}."
        return events.PickedUp("pick-up", text, seat, titles)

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


def _grouped(titles: Sequence[str]) -> str:
    copies = Counter(titles)
    return listed(title if count == 1 else f"{count} × {title}" for title, count in copies.items())
