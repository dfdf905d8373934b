"""Monsters: facts about a few cards, and their words."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from ghostwidgets.core.wording.words import counted
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.rules.state import CARDS_TO_CAPTURE

_HOW_MANY = {2: "two", 3: "three", 4: "four"}


def top_effect(cards: Sequence[Card]) -> str | None:
    return cards[-1].effect if cards else None


def points_of(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def is_cheap(cards: Sequence[Card]) -> bool:
    """Whether there is at most one ∞ card among them."""
    return sum(card.points > 1 for card in cards) <= 1


def worth(cards: Sequence[Card]) -> str:
    return f"{counted(len(cards), 'card')} worth {counted(points_of(cards), 'point')}"


def fitting(cards: Sequence[Card], stack: Sequence[Card]) -> list[Card]:
    """Those that may be laid on the stack."""
    lowest = stack[-1].value if stack and top_effect(stack) != "reset" else 0
    return [card for card in cards if card.value >= lowest]


def best_catch(cards: Sequence[Card]) -> list[Card]:
    """The richest lay among these cards that captures, or none."""
    copies = Counter(cards)
    lays = [[card] * count for card, count in copies.items()]
    run: list[Card] = []
    for card in sorted(copies, key=lambda card: card.value):
        run = [*run, card] if run and card.value - run[-1].value == 1 else [card]
        lays.append(run)
    catches = [lay for lay in lays if len(lay) >= CARDS_TO_CAPTURE or top_effect(lay) == "seize"]
    return max(catches, key=points_of, default=[])


def named(cards: Sequence[Card]) -> str:
    """Such as "Yeti (7)", "three 7s" or "the run 5 6 7"."""
    top = cards[-1]
    if len(cards) == 1:
        return f"{top.title} ({top.value_text})"
    if cards[0] != top:
        return f"the run {' '.join(card.value_text for card in cards)}"
    kind = f"{top.title} cards" if top.value == math.inf else f"{top.value_text}s"
    return f"{_HOW_MANY.get(len(cards), len(cards))} {kind}"
