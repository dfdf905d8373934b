"""Moves as users meet them: a text, with attributes for its parts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ghostwidgets.core.moves import Move
from ghostwidgets.monsters.rules import piles
from ghostwidgets.monsters.rules.state import INFINITY, Action, ActionKind, Setup, State

_KEPT_MOVES = 4096


class MonstersMove(Move):
    """`kind` is "lay", "pick", "raid", "give" or "exit"."""

    cards: tuple[str, ...]
    """The titles that the move names, bottom first. Empty for `pick up` and `exit down`."""
    card: str | None
    """The last of them: the top card of a lay, or the card that is taken or given."""
    victim: int | None
    """The seat that is raided."""
    receiver: int | None
    """The seat that is given a card."""


class MoveMaker:
    """Makes the moves of one deck. It keeps them, since the same few come up again and again."""

    def __init__(self, titles: Sequence[str], setup: Setup) -> None:
        self._titles, self._setup = titles, setup
        numbers = [value for value in setup.value if value != INFINITY]
        self._mixed = len(set(numbers)) < len(numbers)
        self._kept = lru_cache(_KEPT_MOVES)(self._make)

    def move(self, action: Action, state: State | None) -> MonstersMove:
        """Where titles share a value, the hand decides which cards a listed lay is made of."""
        if self._mixed and action.size > 1 and state:
            return self._kept(action, self._cards_under(action, state.hand[state.active]))
        return self._kept(action, None)

    def lay(self, cards: Sequence[int], state: State) -> MonstersMove:
        """The move for any legal lay, listed or not."""
        *under, top = cards
        kind = (
            ActionKind.SET
            if self._setup.value[cards[0]] == self._setup.value[top]
            else ActionKind.RUN
        )
        action = Action(kind.value, top, len(cards), 0, 0)
        if tuple(under) != self._cards_under(action, state.hand[state.active]):
            action = action._replace(under=piles.spelled_out(under))
        return self._kept(action, tuple(under))

    def _cards_under(self, action: Action, hand: Sequence[int]) -> tuple[int, ...]:
        left = list(hand)
        left[action.title] -= 1
        cards = []
        for depth in range(action.size - 1, 0, -1):
            cards.append(piles.card_under(self._setup, action, depth, left))
            left[cards[-1]] -= 1
        return tuple(cards)

    def _make(self, action: Action, under: tuple[int, ...] | None) -> MonstersMove:
        if under is None:
            under = self._cards_under(action, self._setup.copies)
        cards = tuple(self._titles[title] for title in (*under, action.title))
        victim = receiver = None
        match action.kind:
            case ActionKind.PICK_UP:
                text, cards = "pick up", ()
            case ActionKind.EXIT_DOWN:
                text, cards = "exit down", ()
            case ActionKind.EXIT_UP:
                text = f"exit {cards[0]}"
            case ActionKind.RAID:
                text, victim = f"raid {cards[0]} from {action.rival}", action.rival
            case ActionKind.GIVE:
                text, receiver = f"give {cards[0]} to {action.rival}", action.rival
            case _:
                text = f"lay {', '.join(cards)}"
        card = cards[-1] if cards else None
        return MonstersMove.of(
            text, action, cards=cards, card=card, victim=victim, receiver=receiver
        )
