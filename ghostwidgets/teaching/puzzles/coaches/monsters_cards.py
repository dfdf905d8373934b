"""Monsters: facts about a few cards, and their words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from ghostwidgets.core.wording.phrases import listed
from ghostwidgets.monsters.bots.lays import capturing_lays, fitting_cards
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.model.labels import point_count, with_copies
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.monsters.rules.state import State


def cards_of(rules: MonstersRules, titles: Iterable[str | None]) -> list[Card]:
    """Without the hidden ones."""
    return [rules.cards[title] for title in titles if title is not None]


def without(cards: Iterable[Card], others: Iterable[Card]) -> list[Card]:
    return list((Counter(cards) - Counter(others)).elements())


def points_of(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def is_cheap(cards: Sequence[Card]) -> bool:
    """Whether there is at most one ∞ card among them."""
    return sum(card.points > 1 for card in cards) <= 1


def fitting(rules: MonstersRules, cards: Sequence[Card], table: State) -> list[Card]:
    """Those that may be laid on the table's stack."""
    return _numbered(rules, fitting_cards(rules.setup, _numbers(rules, cards), table))


def best_catch(
    rules: MonstersRules, cards: Sequence[Card], table: State | None = None
) -> list[Card]:
    """The richest lay among these cards that captures, or none. With no table, on no stack."""
    lays = capturing_lays(rules.setup, _numbers(rules, cards), table)
    return _numbered(rules, lays[0]) if lays else []


def _numbers(rules: MonstersRules, cards: Iterable[Card]) -> list[int]:
    """The rules know a card by the number of its title."""
    titles = list(rules.cards)
    return [titles.index(card.title) for card in cards]


def _numbered(rules: MonstersRules, numbers: Iterable[int]) -> list[Card]:
    deck = list(rules.cards.values())
    return [deck[number] for number in numbers]


def worth(cards: Iterable[Card]) -> str:
    """Such as "12 points", for a sentence whose own count is that of the cards."""
    return point_count(points_of(cards))


def named(cards: Iterable[Card]) -> str:
    """Such as "Yeti (7)" or "3 × Yeti (7)". A run is listed. No grammar has to bend these."""
    return listed(with_copies(f"{card.title} ({card.value_text})" for card in cards))
