"""Monsters in numbers. Seats are counted from the observer, so one policy can serve them all."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ghostwidgets.monsters.model.cards import Card, recipe_of
from ghostwidgets.monsters.model.deck import Deck
from ghostwidgets.monsters.model.moves import MonstersMove
from ghostwidgets.monsters.model.recipes import is_classic
from ghostwidgets.monsters.model.view import FOR_NEXT_LAY, MonstersView
from ghostwidgets.monsters.rules.state import MAX_RECIPE_STEPS
from ghostwidgets.rl.encoding import one_hot, present

_FACE_DOWN_EXITS = 3


class MonstersEncoding:
    def __init__(self, options: Mapping[str, Any]) -> None:
        self._deck: Deck = options["deck"]
        self._players: int = options["players"]
        self._stalemate_turns: int = options["stalemate_turns"]
        recipes = map(recipe_of, self._deck.cards)
        self._has_recipes = options["effects"] and not all(map(is_classic, recipes))
        """Only then are there actions and features for them, so other decks keep their shapes."""
        self.actions: tuple[str, ...] = (
            "pick up",
            "exit down",
            *(name for card in self._deck.cards for name in self._actions_with(card)),
        )

    def _actions_with(self, top: Card) -> Iterator[str]:
        """A listed lay is fixed by its top title, its size and whether it is a set or a run."""
        copies = Counter[float]()
        for card in self._deck.cards:
            if card is top or card.value != math.inf:
                copies[card.value] += card.copies
        yield f"lay {top.title}"
        yield from (_lay("set", size, top.title) for size in range(2, copies[top.value] + 1))
        size = 2
        while top.value != math.inf and copies[top.value - size + 1]:
            yield _lay("run", size, top.title)
            size += 1
        yield f"exit {top.title}"
        yield from (_raid(top.title, ahead) for ahead in range(1, self._players))
        if self._has_recipes:
            yield _gift(top.title)

    def action_name(self, move: MonstersMove, seat: int) -> str:
        if move.victim is not None:
            return _raid(move.cards[0], (move.victim - seat) % self._players)
        if move.kind == "give":
            return _gift(move.cards[0])
        if len(move.cards) < 2:
            return str(move)
        bottom, top = self._deck.card(move.cards[0]), self._deck.card(move.cards[-1])
        return _lay("set" if bottom.value == top.value else "run", len(move.cards), top.title)

    def features(self, view: MonstersView, seat: int) -> Iterator[float]:
        cards = len(self._deck)
        yield from one_hot(view.phase, ("lay", "raid", "exit"))
        yield from one_hot((view.active - seat) % self._players, range(self._players))
        yield from (view.direction == 1, view.pending_capture)
        yield from (len(view.draw) / cards, min(1, view.quiet_turns / self._stalemate_turns))
        yield from one_hot(view.top, self._deck.titles)
        yield from self._shares(view.stack)
        for held in view.seats[seat:] + view.seats[:seat]:
            yield from (len(held.hand) / cards, len(held.face_down) / _FACE_DOWN_EXITS)
            for pile in (held.hand, held.face_up, held.captured):
                yield from self._shares(pile)
        if self._has_recipes:
            yield from self._recipe_features(view, seat)

    def _recipe_features(self, view: MonstersView, seat: int) -> Iterator[float]:
        waiting, seats = view.unfinished, range(self._players)
        receiver = waiting.receiver if waiting else None
        yield from present(view.next_lay, FOR_NEXT_LAY.values())
        yield view.phase == "give"
        for other in (receiver, view.next_seat):
            yield from one_hot(None if other is None else (other - seat) % self._players, seats)
        yield from one_hot(waiting and waiting.card, self._deck.titles)
        yield len(waiting.steps) / MAX_RECIPE_STEPS if waiting else 0
        yield waiting.given / len(self._deck) if waiting else 0
        yield from self._shares(view.burnt)
        at_stake = max(1, sum(abs(card.points) * card.copies for card in self._deck.cards))
        for held in view.seats[seat:] + view.seats[:seat]:
            yield (1 + math.tanh(held.bonus / at_stake)) / 2

    def _shares(self, pile: Iterable[str | None]) -> Iterator[float]:
        """For each title, how many of its copies are known to be in the pile."""
        counts = Counter(pile)
        return (counts[card.title] / card.copies for card in self._deck.cards)


# A title has no comma, so these names can never be that of a single card.


def _lay(kind: str, size: int, top: str) -> str:
    return f"lay a {kind} of {size}, topped by {top}"


def _gift(title: str) -> str:
    return f"give {title}"


def _raid(title: str, ahead: int) -> str:
    return f"raid {title}, from seat +{ahead}"
