"""The options of a game, checked, and turned into the tables that the rules read."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.limits import MAX_SEATS, MAX_STEPS
from ghostwidgets.monsters.bots.expert import are_default, is_standard
from ghostwidgets.monsters.bots.survey import survey_of
from ghostwidgets.monsters.model.cards import Card, recipe_of
from ghostwidgets.monsters.model.deck import Deck
from ghostwidgets.monsters.model.recipes import in_order, traits_among
from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.state import (
    CARDS_A_PLAYER,
    INFINITY,
    MAX_RECIPE_STEPS,
    STEP_FIELDS,
    VALUES,
    Setup,
)

MIN_PLAYERS = 2
DEFAULT_PLAYERS = 3
DEFAULT_STALEMATE_TURNS = 200


class MonstersOptions(NamedTuple):
    players: int
    deck: Deck
    effects: bool
    stalemate_turns: int


def read_options(given: Mapping[str, object]) -> MonstersOptions:
    players = given.get("players", DEFAULT_PLAYERS)
    players = checks.whole_number(players, "players", MIN_PLAYERS, MAX_SEATS)
    deck = given.get("deck")
    if deck is None:
        deck = Deck.default()
    if not isinstance(deck, Deck):
        raise BadValue(f"deck must be a gw.Deck, such as gw.Deck.read(path), not {shown(deck)}.")
    if players * CARDS_A_PLAYER > len(deck):
        raise BadValue(
            f"{players} players need {players * CARDS_A_PLAYER} cards, eight each, and this deck "
            f"has {len(deck)}. Mix in another, as in deck + gw.Deck.example(). (rule: mixing)"
        )
    turns = given.get("stalemate_turns", DEFAULT_STALEMATE_TURNS)
    return MonstersOptions(
        players,
        deck,
        checks.switch(given.get("effects", True), "effects"),
        checks.whole_number(turns, "stalemate_turns", 1, MAX_STEPS),
    )


def cards_in_play(options: MonstersOptions) -> tuple[Card, ...]:
    """By rising value, and within a value in deck order. The rules number the titles so."""
    cards = sorted(options.deck.cards, key=lambda card: card.value)
    return tuple(card if options.effects else replace(card, effect=None) for card in cards)


def setup_for(options: MonstersOptions, cards: Sequence[Card]) -> Setup:
    values = [int(min(card.value, INFINITY)) for card in cards]
    at_stake = sum(abs(card.points) * card.copies for card in cards)
    recipes = [in_order(recipe_of(card)) for card in cards]
    deck_traits = traits_among(step for recipe in recipes for step in recipe)
    survey = survey_of(tuple(cards), options.players)
    return Setup(
        players=options.players,
        stalemate_turns=options.stalemate_turns,
        titles=len(cards),
        cards=len(options.deck),
        value=values,
        copies=[card.copies for card in cards],
        points=[card.points for card in cards],
        first_title=[bisect_left(values, value) for value in range(VALUES)],
        steps=[
            list(recipe[place]) if place < len(recipe) else [0] * STEP_FIELDS
            for recipe in recipes
            for place in range(MAX_RECIPE_STEPS)
        ],
        step_count=[len(recipe) for recipe in recipes],
        traits=[traits_among(step for step in recipe if not step.condition) for recipe in recipes],
        traits_if=[traits_among(step for step in recipe if step.condition) for recipe in recipes],
        deck_traits=deck_traits,
        knowers=1 + options.players if deck_traits & traits.PASSES_UNSEEN else 1,
        is_standard=is_standard(cards, options.players, options.stalemate_turns),
        has_default_cards=are_default(cards),
        weights=survey.weights,
        odds=survey.odds,
        average_points=sum(card.points * card.copies for card in cards) / len(options.deck),
        cards_a_point=len(options.deck) / max(1, at_stake),
    )
