"""The functions of Monsters that a simulation compiles."""

from __future__ import annotations

from ghostwidgets.core.engine import Engine, SearchEffort
from ghostwidgets.monsters.bots import builtin, planner, prospects
from ghostwidgets.monsters.model.view import REASONS
from ghostwidgets.monsters.rules import dealing, legal, piles, scoring, turn
from ghostwidgets.monsters.rules.state import Action, Setup, State

ENGINE: Engine[State, Setup, Action] = Engine(
    modules=(piles, scoring, turn, legal, dealing, prospects, planner, builtin),
    bots=tuple(bot.name.lower() for bot in builtin.BuiltIn),
    reasons=REASONS,
    search=SearchEffort(candidates=6, playouts=480, turns=0),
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
    estimate=scoring.estimate,
    tally=scoring.tally,
)
