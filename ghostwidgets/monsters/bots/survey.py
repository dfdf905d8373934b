"""Sizes up a deck for the planner, once, when a game is set up. This is never compiled.

It uses only `fsum` and the four basic operations, which give the same on every machine.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from ghostwidgets.monsters.bots.expert import are_default
from ghostwidgets.monsters.bots.prospects import ANY_NUMBER, ANY_VALUE, RUNS, SETS
from ghostwidgets.monsters.bots.weights import MoveWeights, default_weights, weights_for
from ghostwidgets.monsters.model.cards import Card, recipe_of
from ghostwidgets.monsters.model.recipes import kind_of, traits_among
from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.state import CARDS_A_PLAYER, HAND, INFINITY, VALUES, Odds
from ghostwidgets.monsters.rules.steps.kind import Condition, no_worth

_USUAL_STACK = 5
"""A card that seizes only a larger stack than this is not counted on."""
_ODD = sum(1 << value for value in range(1, INFINITY, 2))
_SINGLES, _SETS, _RUNS = ANY_VALUE, ANY_VALUE << SETS, ANY_VALUE << RUNS
_ANY_SHAPE = 1 | 1 << SETS | 1 << RUNS
_ALLOWED_BY = {
    traits.ODD: _ODD * _ANY_SHAPE,
    traits.EVEN: (ANY_NUMBER ^ _ODD) * _ANY_SHAPE,
    traits.SINGLE: _SINGLES,
    traits.SET: _SETS,
    traits.RUN: _RUNS,
}


class Survey(NamedTuple):
    odds: Odds
    weights: MoveWeights


@lru_cache(maxsize=64)
def survey_of(cards: tuple[Card, ...], players: int) -> Survey:
    """Of cards in the order of the rules' titles."""
    if are_default(cards):
        return as_if_default(cards)
    deck = DeckMakeUp(cards)
    return Survey(deck.odds(deck.levels), weights_for(deck.figures(players)))


def as_if_default(cards: Sequence[Card]) -> Survey:
    deck = DeckMakeUp(cards)
    return Survey(deck.odds(deck.values), default_weights())


class DeckMakeUp:
    """Shares and chances. They are rough: each card is taken as drawn from the whole deck."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards, self.size = cards, sum(card.copies for card in cards)
        self.values = [int(min(card.value, INFINITY)) for card in cards]
        self.shares = [card.copies / self.size for card in cards]
        lower = [sum(each.copies for each in cards if each.value < card.value) for card in cards]
        self.levels = [INFINITY * count / max(1, *lower) for count in lower]
        """Values as they would be if the cards were spread evenly from 0 to infinity."""
        self.traits = [(_traits(card, False), _traits(card, True)) for card in cards]
        self.seizing = list(map(_seizing, cards, self.values))
        self.lays, self.captures = self._chances()

    def odds(self, levels: Sequence[float]) -> Odds:
        answers = [
            [_answers(value, found) for found in cases]
            for value, cases in zip(self.values, self.traits, strict=True)
        ]
        return Odds(
            height=[level / INFINITY for level in levels],
            hardness=[level / INFINITY * level / INFINITY for level in levels],
            has_worth=[
                int(any(kind_of(step).worth is not no_worth for step in recipe_of(card)))
                for card in self.cards
            ],
            seizing=self.seizing,
            answers=answers,
            answer_chance=[[self._answer_chance(lays) for lays in pair] for pair in answers],
            capture_chance=[[_total(self.captures, lays) for lays in pair] for pair in answers],
        )

    def figures(self, players: int) -> dict[str, float]:
        """What the weights depend on. None leaves the range from -1 to 1, however odd the deck."""
        stake = self._mean(abs(card.points) for card in self.cards) or 1
        points = [card.points / stake for card in self.cards]
        sign = self._mean(points)
        return {
            "base": 1,
            "few_rivals": 1 / (players - 1),
            "draw_deck": _pressed(self.size / players - CARDS_A_PLAYER, 10),
            "seizes": _pressed(_total(self.captures, _SINGLES), 0.1),
            "any_seize": _pressed(_total(self.captures, _SINGLES), 0.01),
            "sets_and_runs": _pressed(_total(self.captures, _SETS | _RUNS), 0.04),
            "sets": _pressed(_total(self.captures, _SETS), 0.01),
            "infinities": _pressed(self._mean(value == INFINITY for value in self.values), 0.2),
            "points_sign": sign,
            "points_uneven": self._mean(abs(each - sign) for each in points) / 2,
            "points_high": self._mean(
                each * level / INFINITY for each, level in zip(points, self.levels, strict=True)
            ),
            "points_seize": self._mean(
                each * bool(lays) for each, lays in zip(points, self.seizing, strict=True)
            ),
            "bindings": self._share_with(traits.BINDINGS),
            "guards_and_burns": self._share_with(traits.GUARD | traits.BURN),
            "agains": self._share_with(traits.AGAIN | (traits.SKIP if players == 2 else 0)),
            "hands_pass": self._share_with(traits.PASSES_UNSEEN),
        }

    def _chances(self) -> tuple[list[float], list[float]]:
        """For each lay's bit: that a hand of three has it, and captures by it, over three cards."""
        numbers = [self._mean(value == each for each in self.values) for value in range(INFINITY)]
        numbers += [0.0] * HAND
        lays, captures = [0.0] * (RUNS + VALUES), [0.0] * (RUNS + VALUES)
        for share, value, seizing in zip(self.shares, self.values, self.seizing, strict=True):
            alike = share if value == INFINITY else numbers[value]
            chances = {value: share, SETS + value: share * alike}
            captures[SETS + value] += share * alike * alike / HAND
            if 0 < value < INFINITY:
                chances[RUNS + value - 1] = 2 * share * numbers[value - 1]
                captures[RUNS + value - 1] += 2 * share * numbers[value - 1] * numbers[value + 1]
            for bit, chance in chances.items():
                lays[bit] += chance
                if seizing >> bit & 1 and (bit == value or not seizing & _SINGLES):
                    captures[bit] += chance
        return lays, captures

    def _answer_chance(self, answers: int) -> float:
        """Whoever has a set or a run also has its first card."""
        return _total(self.lays, answers & _SINGLES or answers)

    def _mean(self, by_title: Iterable[float]) -> float:
        return fsum(share * each for share, each in zip(self.shares, by_title, strict=True))

    def _share_with(self, wanted: int) -> float:
        return _pressed(self._mean(bool(found & wanted) for _, found in self.traits), 0.25)


def _traits(card: Card, conditions_hold: bool) -> int:
    return traits_among(step for step in recipe_of(card) if conditions_hold or not step.condition)


def _seizing(card: Card, value: int) -> int:
    """The lays of one or two cards that seize with this one on top."""
    pair, run = 1 << SETS + value, 1 << RUNS + value - 1 if 0 < value < INFINITY else 0
    by_shape: dict[int, int] = {Condition.SET: pair, Condition.RUN: run}
    lays = {traits.SEIZE: 0, traits.BURN: 0}
    for step in recipe_of(card):
        if step.trait in lays and step.least <= _USUAL_STACK:
            lays[step.trait] |= by_shape.get(step.condition, 1 << value | pair | run)
    return lays[traits.SEIZE] & ~lays[traits.BURN]


def _answers(value: int, found: int) -> int:
    """The lays that may be made on a card of this value with these traits."""
    lower = (1 << value) - 1
    values = lower if found & traits.LOWER else ANY_VALUE ^ (0 if found & traits.RESET else lower)
    lays = values * _ANY_SHAPE
    for trait, allowed in _ALLOWED_BY.items():
        if found & trait:
            lays &= allowed
    return lays


def _total(chances: Sequence[float], lays: int) -> float:
    return min(1.0, fsum(chance for bit, chance in enumerate(chances) if lays >> bit & 1))


def _pressed(amount: float, half: float) -> float:
    """From 0 towards 1, and 1/2 at `half`."""
    return amount / (amount + half)
