"""Words the log of Monsters as events."""

from __future__ import annotations

from collections.abc import Sequence
from types import MappingProxyType

from ghostwidgets.core.moves import Event
from ghostwidgets.core.wording.names import BY_NUMBER, Naming
from ghostwidgets.core.wording.narrator import Narrator
from ghostwidgets.core.wording.phrases import joined, listed, phrase, plural
from ghostwidgets.core.wording.words import counted
from ghostwidgets.monsters.model import events
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.model.labels import card_count, point_count, with_copies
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

    def laid(self, seat: int, kind: int, *cards: int) -> Event:
        titles, name = self._titles(cards), self._who(seat)
        first, top = self._cards[cards[0]].value_text, self._cards[cards[-1]].value_text
        if len(cards) == 1:
            text = phrase("{name} lays {card} ({value}).", name=name, card=titles[0], value=top)
            return events.Laid("lay", text, seat, titles, "single")
        if kind == ActionKind.RUN:
            text = phrase(
                "{name} lays a run from {first} to {last}: {cards}.",
                name=name,
                first=first,
                last=top,
                cards=listed(titles),
            )
            return events.Laid("run", text, seat, titles, "run")
        text = phrase(
            "{name} lays a set of value {value}: {cards}.",
            name=name,
            value=top,
            cards=_grouped(titles),
        )
        return events.Laid("set", text, seat, titles, "set")

    def special(
        self, seat: int, title: int, step: Step, target: int, direction: int, outcome: int
    ) -> Event:
        kind, card, acts = kind_of(step), self._cards[title].title, outcome == ACTS
        told = kind.told if isinstance(kind.told, str) else kind.told[direction]
        text = filled_in(
            told if acts else kind.idle[outcome - IDLE],
            step,
            card=card,
            words=on_card(step),
            name=self._who(seat, "seat"),
            target=self._who(target, "seat"),
        )
        is_aimed = "{target}" in told or ("WHO" in kind.form and step.who in _ONE_RIVAL)
        aim = target if acts and is_aimed else None
        return events.Special("special", text, seat, card, step_text(step), aim, acts)

    def guarded(self, seat: int, card: int) -> Event:
        title, name = self._cards[card].title, self._who(seat, "seat")
        text = phrase("{card} guards the stack, so {name} captures nothing.", card=title, name=name)
        return events.Guarded("special", text, seat, title)

    def raided(self, seat: int, victim: int, card: int, place: int) -> Event:
        title, name, rival = self._cards[card].title, self._who(seat), self._who(victim, "seat")
        text = phrase("{name} raids {card} from {rival}.", name=name, card=title, rival=rival)
        return events.Raided("special", text, seat, victim, title, place)

    def captured(self, seat: int, *cards: int) -> Event:
        points = self._points(cards)
        text = plural(
            "{name} captures the stack: {count} card worth {points}.",
            "{name} captures the stack: {count} cards worth {points}.",
            len(cards),
            name=self._who(seat),
            points=point_count(points),
        )
        return events.Captured("capture", text, seat, self._titles(cards), points)

    def drew(self, seat: int, cause: Cause, *cards: int, sees: bool) -> Event:
        titles, cursed, name = self._seen(cards, sees), cause == Cause.CURSE, self._who(seat)
        if sees and cursed:
            text = phrase("{name} draws {cards} for the curse.", name=name, cards=listed(titles))
        elif sees:
            text = phrase("{name} draws {cards}.", name=name, cards=listed(titles))
        elif cursed:
            text = plural(
                "{name} draws {count} card for the curse.",
                "{name} draws {count} cards for the curse.",
                len(cards),
                name=name,
            )
        else:
            text = plural(
                "{name} draws {count} card.", "{name} draws {count} cards.", len(cards), name=name
            )
        rule = "draw" if cause == Cause.SHORT_HAND else "special"
        return events.Drew(rule, text, seat, titles, cursed)

    def picked_up(self, seat: int, *cards: int) -> Event:
        titles = self._titles(cards)
        what = _grouped(titles) if _can_be_named(titles) else card_count(len(titles))
        text = phrase("{name} picks up the stack: {cards}.", name=self._who(seat), cards=what)
        return events.PickedUp("pick-up", text, seat, titles)

    def gave(self, seat: int, receiver: int, card: int) -> Event:
        title, name, rival = self._cards[card].title, self._who(seat), self._who(receiver, "seat")
        text = phrase("{name} gives {card} to {rival}.", name=name, card=title, rival=rival)
        return events.Passed("special", text, seat, receiver, (title,))

    def taken(self, victim: int, seat: int, *cards: int, sees: bool) -> Event:
        titles, name, rival = self._seen(cards, sees), self._who(seat), self._who(victim, "seat")
        if _can_be_named(titles):
            text = phrase(
                "{name} takes {cards} from {rival}.", name=name, cards=_grouped(titles), rival=rival
            )
        else:
            text = plural(
                "{name} takes {count} card from {rival}.",
                "{name} takes {count} cards from {rival}.",
                len(cards),
                name=name,
                rival=rival,
            )
        return events.Passed("special", text, victim, seat, titles)

    def passed(self, seat: int, receiver: int, *cards: int, sees: bool) -> Event:
        titles, name, rival = self._seen(cards, sees), self._who(seat), self._who(receiver, "seat")
        if not cards:
            text = phrase("{name} passes an empty hand to {rival}.", name=name, rival=rival)
        elif _can_be_named(titles):
            text = phrase(
                "{name} passes {cards} to {rival}.", name=name, cards=_grouped(titles), rival=rival
            )
        else:
            text = plural(
                "{name} passes {count} card to {rival}.",
                "{name} passes {count} cards to {rival}.",
                len(cards),
                name=name,
                rival=rival,
            )
        return events.Passed("special", text, seat, receiver, titles)

    def showed(self, seat: int, *cards: int) -> Event:
        titles = self._titles(cards)
        text = phrase("{name} shows {cards}.", name=self._who(seat), cards=_grouped(titles))
        return events.Showed("special", text, seat, titles)

    def burnt(self, seat: int, *cards: int) -> Event:
        text = plural(
            "{name} burns the stack: {count} card worth {points}.",
            "{name} burns the stack: {count} cards worth {points}.",
            len(cards),
            name=self._who(seat),
            points=point_count(self._points(cards)),
        )
        return events.Burnt("special", text, seat, self._titles(cards))

    def earned(self, seat: int, points: int) -> Event:
        if points < 0:
            words = plural("{name} loses {count} point.", "{name} loses {count} points.")
        else:
            words = plural("{name} scores {count} point.", "{name} scores {count} points.")
        text = words.filled(name=self._who(seat), count=abs(points))
        return events.Earned("special", text, seat, points)

    def took_exit(self, seat: int, card: int, face_up: bool, place: int, *, sees: bool) -> Event:
        title, name = self._cards[card].title, self._who(seat)
        if face_up:
            text = phrase("{name} takes a face-up exit card: {card}.", name=name, card=title)
        elif sees:
            text = phrase("{name} takes a face-down exit card: {card}.", name=name, card=title)
        else:
            text = phrase("{name} takes a face-down exit card.", name=name)
        return events.TookExit(
            "exit", text, seat, title if sees or face_up else None, face_up, place
        )

    def ended(self, seat: int, reason: int, quiet_turns: int) -> Event:
        if reason == Reason.OUT:
            text = phrase("{name} has no cards left, so the game ends.", name=self._who(seat))
            return events.PlayEnded("out", text, seat)
        text = plural(
            "Stalemate: {count} turn passed with no capture and no new card, so the game ends.",
            "Stalemate: {count} turns passed with no capture and no new card, so the game ends.",
            quiet_turns,
        )
        return events.PlayEnded("stalemate", text, None)

    def scored(self, *scores: int) -> Event:
        winners = events.winners_of(scores)
        names = listed(map(self._who, winners))
        won: str
        if len(winners) == 1:
            won = plural(
                "{name} is Master of the Hunt with {count} point.",
                "{name} is Master of the Hunt with {count} points.",
                max(scores),
                name=names,
            )
        elif self._naming == BY_NUMBER:
            won = f"Seats {listed(winners)} share the win with {counted(max(scores), 'point')}."
        else:
            won = plural(
                "{names} share the win with {count} point.",
                "{names} share the win with {count} points.",
                max(scores),
                names=names,
            )
        text = joined((won, phrase("The scores are {scores}.", scores=listed(scores))))
        return events.Scored("score", text, scores, winners)


def _can_be_named(titles: Sequence[str | None]) -> bool:
    """Cards that are many or unknown are only counted."""
    return None not in titles and len(set(titles)) <= _MOST_TITLES_NAMED


def _grouped(titles: Sequence[str | None]) -> str:
    return listed(with_copies(titles))
