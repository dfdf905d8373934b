"""Monsters: facts about a few cards, and their words."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from ghostwidgets.core.wording.words import counted
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.monsters.rules import legal, piles, turn
from ghostwidgets.monsters.rules.state import ActionKind, empty_state

_HOW_MANY = {2: "two", 3: "three", 4: "four"}


def cards_of(rules: MonstersRules, titles: Iterable[str | None]) -> list[Card]:
    """Without the hidden ones."""
    return [rules.cards[title] for title in titles if title is not None]


def without(cards: Iterable[Card], others: Iterable[Card]) -> list[Card]:
    return list((Counter(cards) - Counter(others)).elements())


def top_effect(cards: Sequence[Card]) -> str | None:
    return cards[-1].effect if cards else None


def points_of(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def is_cheap(cards: Sequence[Card]) -> bool:
    """Whether there is at most one ∞ card among them."""
    return sum(card.points > 1 for card in cards) <= 1


def fitting(rules: MonstersRules, cards: Sequence[Card], stack: Sequence[Card]) -> list[Card]:
    """Those that may be laid on the stack."""
    tops = {lay[-1] for lay, _ in _lays(rules, cards, stack)}
    return [card for card in cards if card in tops]


def best_catch(
    rules: MonstersRules, cards: Sequence[Card], stack: Sequence[Card] = ()
) -> list[Card]:
    """The richest lay among these cards that captures the stack, or none."""

    def rank(lay: list[Card]) -> tuple[int, bool, float]:
        # A tie goes to a set, and then to the earlier cards. It can decide a puzzle's topic.
        is_set = lay[0] == lay[-1]
        return points_of(lay), is_set, -(cards.index(lay[0]) if is_set else lay[0].value)

    catches = [lay for lay, captures in _lays(rules, cards, stack) if captures]
    return max(catches, key=rank, default=[])


def _lays(
    rules: MonstersRules, cards: Sequence[Card], stack: Sequence[Card]
) -> list[tuple[list[Card], bool]]:
    """Each lay that the rules allow with this hand on this stack, and whether it captures."""
    setup, titles, state = rules.setup, list(rules.cards), empty_state(rules.setup)
    for card in cards:
        piles.add_to_hand(state, setup, state.active, titles.index(card.title))
    state.stack_size = len(stack)
    state.stack[: len(stack)] = [titles.index(card.title) for card in stack]
    return [
        (cards_of(rules, rules.move_for(lay, state).cards), turn.captures(state, setup, lay))
        for lay in legal.legal_actions(state, setup)
        if lay.kind != ActionKind.PICK_UP
    ]


def worth(cards: Sequence[Card]) -> str:
    return f"{counted(len(cards), 'card')} worth {counted(points_of(cards), 'point')}"


def named(cards: Sequence[Card]) -> str:
    """Such as "Yeti (7)", "three 7s" or "the run 5 6 7"."""
    top = cards[-1]
    if len(cards) == 1:
        return f"{top.title} ({top.value_text})"
    if cards[0] != top:
        return f"the run {' '.join(card.value_text for card in cards)}"
    kind = f"{top.title} cards" if top.value == math.inf else f"{top.value_text}s"
    return f"{_HOW_MANY.get(len(cards), len(cards))} {kind}"
