"""Where advice comes from."""

from __future__ import annotations

from typing import Any

from ghostwidgets.analysis.advice.evaluator import Evaluator
from ghostwidgets.analysis.advice.instant import NetworkEvaluator
from ghostwidgets.analysis.advice.request import Request
from ghostwidgets.analysis.advice.sampling import PlayoutEvaluator
from ghostwidgets.analysis.advice.solving import ExactEvaluator, solved
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import NOBODY
from ghostwidgets.core.moves import Move


def evaluator_for(
    request: Request, state: Any, knower: Seat, played: Move | None = None
) -> Evaluator:
    """The first of these that applies: exact search, the expert's network, playouts.

    `played` is a move that it will be asked about, since a typed lay need not be a listed one.
    """
    rules = request.rules
    if rules.engine.to_play(state, rules.setup) == NOBODY:
        return ExactEvaluator(rules, state, [])
    # These bots stand for good play, so perfect play may take their place.
    if request.bots_are("planner", "expert") and (values := solved(rules, state, knower, played)):
        return ExactEvaluator(rules, state, values)
    # The network cannot use what is in other hands.
    if request.is_instant and knower != "all":
        return NetworkEvaluator(rules, state, knower)
    return PlayoutEvaluator(request, state, knower)
