"""Treasure Hunters as shared code meets it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from types import MappingProxyType
from typing import Any

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.errors import IllegalMove
from ghostwidgets.core.moves import Outcome, action_of
from ghostwidgets.core.rules import Rules
from ghostwidgets.core.wording.names import BY_NUMBER, Names, Naming
from ghostwidgets.core.wording.ruletext import RuleText
from ghostwidgets.treasure.engine import ENGINE
from ghostwidgets.treasure.model.house import EVERY_ROLL, House
from ghostwidgets.treasure.model.moves import Notation, TreasureMove, card_names
from ghostwidgets.treasure.model.names import hunter_name
from ghostwidgets.treasure.model.narrator import TreasureNarrator
from ghostwidgets.treasure.model.options import TreasureOptions, read_options, setup_for
from ghostwidgets.treasure.model.position import read_position
from ghostwidgets.treasure.model.refusals import never_possible, refusal
from ghostwidgets.treasure.model.view import TreasureView, outcome_of, text_of, view_of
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
    widget = "HouseBoard"
    version = 1
    default_bot = "planner"
    option_names = TreasureOptions._fields
    components = MappingProxyType({"house": House})
    has_secrets = False
    cooperative = True
    engine = ENGINE
    read_options = staticmethod(read_options)

    setup: Setup

    def __init__(self, options: TreasureOptions) -> None:
        super().__init__(options)
        self.house = options.house
        self.setup = setup_for(options)
        self._cards = card_names(self.house)
        self._notation = Notation(self.house, self.setup)
        if self.house.passages or options.passage_rolls != EVERY_ROLL:
            self.oldest_format = 3

    def saved_options(self) -> Mapping[str, Any]:
        options = dict(self.options)
        if options["passage_rolls"] == EVERY_ROLL:
            del options["passage_rolls"]
        return options

    @classmethod
    def implied_options(cls, position: Mapping[Any, Any]) -> dict[str, object]:
        hunters = position.get("hunters")
        return {"players": 3} if isinstance(hunters, list | tuple) and len(hunters) == 3 else {}

    def deal(self, seed: int) -> State:
        state = blank_state(self.setup)
        turn.deal(state, self.setup, seed)
        return state

    def read_position(self, position: Mapping[Any, Any], naming: Naming = BY_NUMBER) -> State:
        return read_position(position, self.setup, self.house, naming)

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

    def parse(self, state: State, text: str, naming: Naming = BY_NUMBER) -> TreasureMove:
        move = self._notation.read(text)
        if state.phase == Phase.MOVE and move.place == self.house.places[state.at[state.active]]:
            return self._notation.stay
        if move not in self.legal_moves(state):
            raise refusal(state, self.setup, self.house, move, naming)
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

    def _make_narrator(self, naming: Naming) -> TreasureNarrator:
        return TreasureNarrator(self.house, self.setup, naming)

    def describe(self, view: TreasureView, naming: Naming) -> str:
        return text_of(view, partial(hunter_name, naming, self.setup))

    def hunter_names(self, names: Names) -> tuple[str, ...]:
        """What widgets call each hunter."""
        naming, setup = Naming(names, colours=True), self.setup
        return tuple(hunter_name(naming, setup, hunter) for hunter in range(setup.hunters))

    @classmethod
    def rule_texts(cls) -> Sequence[RuleText]:
        from ghostwidgets.treasure.model.rulebook import RULES

        return RULES

    def rules_in_play(self) -> Sequence[RuleText]:
        return [rule for rule in self.rule_texts() if rule.id != "passages" or self.house.passages]
