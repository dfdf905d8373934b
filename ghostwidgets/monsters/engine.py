"""The functions of Monsters that a simulation compiles."""

from __future__ import annotations

from ghostwidgets.core.engine import Engine, Expert, Margins, SearchEffort
from ghostwidgets.monsters.bots import (
    builtin,
    counting,
    expert,
    explain,
    features,
    lookahead,
    outlook,
    planner,
    prospects,
)
from ghostwidgets.monsters.model.view import REASONS
from ghostwidgets.monsters.rules import (
    dealing,
    legal,
    moving,
    piles,
    recipes,
    scoring,
    seats,
    traits,
    turn,
)
from ghostwidgets.monsters.rules.state import Action, Setup, State
from ghostwidgets.monsters.rules.steps import hands, kind, order, points, stack

_SEARCH = SearchEffort(candidates=6, playouts=480, turns=0, opponents=("greedy", "planner"))
"""Whole games by the planner, which is many times faster than the expert."""


def _margins(state: State, setup: Setup, chance: float) -> Margins:
    """The fewer cards are hidden, the further out the network may be.

    A chance is an average over the ways in which they can lie. With few left, it turns on single
    cards and lies near 0 or 1, while the network still gives what such tables come to on average.
    """
    unseen = sum(counting.unseen_cards(state, setup))
    hidden = max(1, unseen - counting.unknown_in_hand(state, setup, state.active))
    if not state.draw_size:  # A game that is about to end turns up only a few of them.
        fewest = min(prospects.cards_left(state, seat) for seat in range(setup.players))
        hidden = min(hidden, 4 + 3 * fewest)
    doubt = (4 * chance * (1 - chance)) ** 0.25
    return Margins(chance=1.7 * hidden**-0.6 * doubt, lead=1.8 * hidden**-0.75)


ENGINE: Engine[State, Setup, Action] = Engine(
    modules=(
        *(piles, seats, moving, scoring, turn, legal, dealing),
        *(kind, order, hands, stack, points, recipes, traits),
        *(prospects, outlook, planner, counting, features, lookahead, expert, builtin),
    ),
    reasons=REASONS,
    search=_SEARCH,
    deal=dealing.deal,
    redeal=dealing.redeal,
    copy_into=dealing.copy_into,
    to_play=turn.to_play,
    chance=dealing.chance,
    bot_action=builtin.bot_action,
    apply=turn.apply,
    shortlist=builtin.shortlist,
    turns=turn.turns,
    reason=turn.reason,
    win_share=scoring.win_share,
    score=scoring.score,
    estimate=builtin.estimate,
    tally=scoring.tally,
    expert=Expert(
        other_bots=builtin.untrained_action,
        networks=(expert.NETWORK,),
        is_trained_for=expert.is_trained_for,
        ranking=expert.ranking,
        chance=expert.win_chance,
        search=_SEARCH,
        explain=explain.explain,
        margins=_margins,
    ),
)
