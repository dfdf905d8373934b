"""Treasure Hunters as shared code meets it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any, Self, cast

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.editing import Editor
from ghostwidgets.core.errors import IllegalMove
from ghostwidgets.core.kernel import Kernel, Log, SearchEffort
from ghostwidgets.core.moves import Event, Outcome, action_of
from ghostwidgets.core.presenter import Presenter
from ghostwidgets.core.rules import Rules
from ghostwidgets.core.ruletext import RuleText
from ghostwidgets.treasure import (
    bots,
    chance,
    endings,
    ghosts,
    measures,
    outlook,
    planner,
    rules,
    walking,
)
from ghostwidgets.treasure.house import House
from ghostwidgets.treasure.moves import Notation, TreasureMove, card_names
from ghostwidgets.treasure.narrator import Narrator
from ghostwidgets.treasure.options import Options, read_options, setup_for
from ghostwidgets.treasure.position import read_position
from ghostwidgets.treasure.refusals import never_possible, refusal
from ghostwidgets.treasure.state import (
    REASONS,
    Action,
    Phase,
    Setup,
    State,
    blank_state,
    copy_state,
)
from ghostwidgets.treasure.view import TreasureView, outcome_of, view_of

KERNEL: Kernel[State, Setup, Action] = Kernel(
    modules=(walking, endings, ghosts, rules, chance, measures, planner, outlook, bots),
    bots=tuple(bot.name.lower() for bot in bots.Bot),
    reasons=REASONS,
    search=SearchEffort(candidates=4, playouts=192, turns=12),
    deal=rules.deal,
    redeal=measures.redeal,
    copy_into=measures.copy_into,
    to_play=rules.to_play,
    chance=chance.chance,
    bot_action=bots.bot_action,
    apply=rules.apply,
    shortlist=bots.shortlist,
    turns=measures.turns,
    reason=measures.reason,
    win_share=measures.win_share,
    score=measures.score,
    estimate=outlook.estimate,
    tally=measures.tally,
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
    kernel = KERNEL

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
        return cast(Self, _shared(read_options(options)))

    @classmethod
    def implied_options(cls, position: Mapping[Any, Any]) -> dict[str, object]:
        hunters = position.get("hunters")
        return {"players": 3} if isinstance(hunters, list | tuple) and len(hunters) == 3 else {}

    def deal(self, seed: int) -> State:
        state = blank_state(self.setup)
        rules.deal(state, self.setup, seed)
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

    def presenter(self) -> Presenter:
        return self._presenter

    @cached_property
    def _presenter(self) -> Presenter:
        from ghostwidgets.treasure.scene.presenter import TreasurePresenter

        return TreasurePresenter(self)

    def editor(self) -> Editor[Any]:
        from ghostwidgets.treasure.editor import TreasureEditor

        return TreasureEditor(self)

    @classmethod
    def rule_texts(cls) -> Sequence[RuleText]:
        from ghostwidgets.treasure.rulebook import RULES

        return RULES


# Games with equal options share their tables, moves and events.
_shared = lru_cache(maxsize=32)(TreasureRules)
