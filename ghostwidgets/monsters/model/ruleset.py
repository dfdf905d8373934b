"""Monsters as shared code meets it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from types import MappingProxyType
from typing import Any

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.errors import IllegalMove, shown
from ghostwidgets.core.moves import Outcome
from ghostwidgets.core.rules import Rules
from ghostwidgets.core.wording.names import BY_NUMBER, Naming
from ghostwidgets.core.wording.phrases import phrase_for
from ghostwidgets.core.wording.ruletext import RuleText
from ghostwidgets.monsters.bots.builtin import planner_action
from ghostwidgets.monsters.bots.survey import as_if_default
from ghostwidgets.monsters.engine import ENGINE
from ghostwidgets.monsters.model.cards import recipe_of
from ghostwidgets.monsters.model.deck import Deck
from ghostwidgets.monsters.model.events import winners_of
from ghostwidgets.monsters.model.moves import MonstersMove, MoveMaker
from ghostwidgets.monsters.model.narrator import MonstersNarrator
from ghostwidgets.monsters.model.options import (
    MonstersOptions,
    cards_in_play,
    read_options,
    setup_for,
)
from ghostwidgets.monsters.model.parsing import Parser
from ghostwidgets.monsters.model.position import PositionReader
from ghostwidgets.monsters.model.recipes import is_classic
from ghostwidgets.monsters.model.view import REASONS, MonstersView, text_of, view_of
from ghostwidgets.monsters.rules import dealing, legal, scoring
from ghostwidgets.monsters.rules.state import Action, Phase, Setup, State, copy_state, empty_state


class MonstersRules(Rules[MonstersView, MonstersMove]):
    """`cards` gives the card for each title, by rising value, without effects if they are off."""

    name = "monsters"
    title = phrase_for("the name of a game", "Monsters")
    widget = "CardTable"
    version = 1
    default_bot = "planner"
    option_names = MonstersOptions._fields
    components = MappingProxyType({"deck": Deck})
    has_secrets = True
    cooperative = False
    engine = ENGINE
    read_options = staticmethod(read_options)

    setup: Setup

    def __init__(self, options: MonstersOptions) -> None:
        super().__init__(options)
        self._cards = cards = cards_in_play(options)
        self.setup = setup_for(options, cards)
        self.cards = MappingProxyType({card.title: card for card in cards})
        self._moves = MoveMaker(list(self.cards), self.setup)
        self._parser = Parser(cards, self.setup, self._moves)
        self._positions = PositionReader(cards, self.setup)
        if not all(is_classic(recipe_of(card)) for card in options.deck.cards):
            self.oldest_format = 3

    @classmethod
    def implied_options(cls, position: Mapping[Any, Any]) -> dict[str, object]:
        seats = position.get("seats")
        return {"players": len(seats)} if isinstance(seats, list | tuple) else {}

    def deal(self, seed: int) -> State:
        state = empty_state(self.setup)
        dealing.deal(state, self.setup, seed)
        return state

    def read_position(self, position: Mapping[Any, Any], naming: Naming = BY_NUMBER) -> State:
        return self._positions.read(position, naming)

    def with_luck(self, position: Mapping[Any, Any], seed: int) -> Mapping[Any, Any]:
        return {"luck": dealing.first_luck(seed), **position}

    def copy(self, state: State) -> State:
        return copy_state(state)

    def view(self, state: State, seat: Seat) -> MonstersView:
        return view_of(state, self.setup, self._cards, seat)

    def state_fitting(self, view: MonstersView) -> State:
        return self._positions.fitting(view)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != Phase.OVER:
            return None
        scores = tuple(scoring.all_scores(state, self.setup))
        return Outcome(REASONS[state.reason], winners_of(scores), scores)

    def legal_moves(self, state: State) -> Sequence[MonstersMove]:
        if state.phase == Phase.OVER:
            return []
        move = self._moves.move
        return [move(action, state) for action in legal.legal_actions(state, self.setup)]

    def odds(self, state: State) -> dict[MonstersMove, Fraction]:
        return {}

    def parse(self, state: State, text: str, naming: Naming = BY_NUMBER) -> MonstersMove:
        return self._parser.parse(state, text, naming)

    def parse_chance(self, text: str) -> MonstersMove:
        raise IllegalMove(
            "notation",
            f"{shown(text)} is no chance result: Monsters has none after the shuffle. "
            'To fix the cards to come, give "draw" to from_position.',
        )

    def move_for(self, action: Action, state: State | None = None) -> MonstersMove:
        return self._moves.move(action, state)

    def former_move(self, bot: object, state: State) -> MonstersMove | None:
        """Up to release 1.1, the planner took every deck for the default one."""
        if bot not in ("planner", "expert") or self.setup.has_default_cards:
            return None
        odds, weights = as_if_default(self._cards)
        setup = replace(self.setup, has_default_cards=True, odds=odds, weights=weights)
        return self.move_for(planner_action(state, setup), state)

    def _make_narrator(self, naming: Naming) -> MonstersNarrator:
        return MonstersNarrator(self._cards, naming)

    def describe(self, view: MonstersView, naming: Naming) -> str:
        return text_of(view, naming)

    @classmethod
    def rule_texts(cls) -> Sequence[RuleText]:
        from ghostwidgets.monsters.model.rulebook import RULES

        return RULES

    def rules_in_play(self) -> Sequence[RuleText]:
        from ghostwidgets.monsters.model.rulebook import rules_for

        return rules_for(self._cards)
