"""The forward model, by which a bot looks ahead. It is in `analysis/`, since it runs compiled."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import Any, Protocol

from ghostwidgets.core.rules import AnyRules


class ForwardModel(Protocol):
    def redealt(self, rules: AnyRules, state: Any, seat: int, seed: int) -> Any: ...

    def rollout(
        self, game: Any, driver: Any, bots: object, n: object, seed: object
    ) -> tuple[float, ...]: ...


@cache
def forward_model() -> ForwardModel:
    """Found by name at the first use, so that a plain game loads none of the analysis."""
    return import_module("ghostwidgets.analysis.rollouts")
