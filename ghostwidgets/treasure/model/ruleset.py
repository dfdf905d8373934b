"""Treasure Hunters as shared code meets it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType
from typing import Any, Self

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import Log
from ghostwidgets.core.errors import IllegalMove
from ghostwidgets.core.moves import Event, Outcome, action_of
from ghostwidgets.core.rules import Rules
from ghostwidgets.core.ruletext import RuleText
from ghostwidgets.treasure.engine import ENGINE
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.model.moves import Notation, TreasureMove, card_names
from ghostwidgets.treasure.model.narrator import Narrator
from ghostwidgets.treasure.model.options import Options, read_options, setup_for
from ghostwidgets.treasure.model.position import read_position
from ghostwidgets.treasure.model.refusals import never_possible, refusal
from ghostwidgets.treasure.model.view import TreasureView, outcome_of, view_of
from ghostwidgets.treasure.rules import turn
from ghostwidgets.treasure.rules.state import (
    Action,
    Phase,
    Setup,
    State,
    blank_state,
    copy_state,
)


class TreasureRules(Rules[TreasureView, TreasureMove]):
    name = "treasure-hunters"
    title = "Treasure Hunters"
    version = 1
    default_bot = "planner"
    option_names = Options._fields
    components = MappingProxyType({"house": House})
    has_secrets = False
    cooperative = True
    engine = ENGINE

    setup: Setup

    def __init__(self, options: Options) -> None:
        self.players = options.players
        self.options = options._asdict()
        self.house = options.house
        self.setup = setup_for(options)
        self._cards = card_names(self.house)
        self._notation = Notation(self.house, self.setup)
        self._event = Narrator(self.house, self.setup).event

    @classmethod
    def with_options(cls, options: Mapping[str, object]) -> Self:
        return cls._shared(read_options(options))

    @classmethod
    @lru_cache(32)
    def _shared(cls, options: Options) -> Self:
        """Games with equal options share their tables, moves and events."""
        return cls(options)

    @classmethod
    def implied_options(cls, position: Mapping[Any, Any]) -> dict[str, object]:
        hunters = position.get("hunters")
        return {"players": 3} if isinstance(hunters, list | tuple) and len(hunters) == 3 else {}

    def deal(self, seed: int) -> State:
        state = blank_state(self.setup)
        turn.deal(state, self.setup, seed)
        return state

    def read_position(self, position: Mapping[Any, Any]) -> State:
        return read_position(position, self.setup, self.house)

    def copy(self, state: State) -> State:
        return copy_state(state)

    def view(self, state: State, seat: Seat) -> TreasureView:
        return view_of(state, self.setup, self.house, self._cards)

    def state_fitting(self, view: TreasureView) -> State:
        return self.read_position(view.to_dict())

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(state, self.setup)

    def legal_moves(self, state: State) -> Sequence[TreasureMove]:
        return self._notation.legal_moves(state)

    def odds(self, state: State) -> dict[TreasureMove, Fraction]:
        return self._notation.odds(state)

    def parse(self, state: State, text: str) -> TreasureMove:
        move = self._notation.read(text)
        if state.phase == Phase.MOVE and move.place == self.house.places[state.at[state.active]]:
            return self._notation.stay
        if move not in self.legal_moves(state):
            raise refusal(state, self.setup, self.house, move)
        return move

    def parse_chance(self, text: str) -> TreasureMove:
        move = self._notation.read(text)
        if action_of(move).phase in (Phase.MOVE, Phase.TAKE):
            raise IllegalMove("phase", f"“{move}” is a decision, and only chance can be scripted.")
        if never := never_possible(self.setup, move):
            raise never
        return move

    def move_for(self, action: Action, state: State) -> TreasureMove:
        return self._notation.by_action[action]

    def events(self, log: Log, seat: Seat) -> list[Event]:
        return list(map(self._event, log))

    @classmethod
    def rule_texts(cls) -> Sequence[RuleText]:
        from ghostwidgets.treasure.model.rulebook import RULES

        return RULES
