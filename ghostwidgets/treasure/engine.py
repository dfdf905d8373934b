"""The functions of Treasure Hunters that a simulation compiles."""

from __future__ import annotations

from ghostwidgets.core.engine import Engine, Expert, Margins, SearchEffort
from ghostwidgets.treasure.bots import advice, builtin, expert, explain, features, planner
from ghostwidgets.treasure.rules import chance, endings, ghosts, measures, turn, walking
from ghostwidgets.treasure.rules.state import (
    REASONS,
    Action,
    Setup,
    State,
)


def _margins(state: State, setup: Setup, chance: float) -> Margins:
    """The network errs most where it saw least in training: in trouble, and with three hunters."""
    if not setup.numbered:
        error = max(0.09, 0.22 * (1 - chance) ** 0.35)
    elif setup.hunters == 3:
        error = 0.24 - 0.1 * chance
    else:
        return Margins(chance=0.13, lead=0.03)
    return Margins(chance=error, lead=error / 2)


ENGINE: Engine[State, Setup, Action] = Engine(
    modules=(
        *(walking, endings, ghosts, turn, chance, measures),
        *(planner, features, expert, builtin),
    ),
    reasons=REASONS,
    search=SearchEffort(candidates=4, playouts=192, turns=0),
    deal=turn.deal,
    redeal=measures.redeal,
    copy_into=measures.copy_into,
    to_play=turn.to_play,
    chance=chance.chance,
    bot_action=builtin.bot_action,
    apply=turn.apply,
    shortlist=builtin.shortlist,
    turns=measures.turns,
    reason=measures.reason,
    win_share=measures.win_share,
    score=measures.score,
    estimate=builtin.estimate,
    tally=measures.tally,
    expert=Expert(
        other_bots=builtin.untrained_action,
        networks=(expert.BASIC, expert.ADVANCED),
        is_trained_for=expert.is_trained_for,
        ranking=advice.ranking,
        chance=advice.win_chance,
        search=SearchEffort(
            candidates=4,
            playouts=96,
            turns=3,
            caution=0.3,
            widest_gap=0.015,
            own_bot="expert",
            opponents=("expert",),
        ),
        explain=explain.explain,
        margins=_margins,
    ),
)
