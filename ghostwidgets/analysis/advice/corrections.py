"""Brings the estimates of playouts that were cut short into line with whole games.

Short playouts compare moves many times faster, since they stop before most of the luck. But the
model that values them was fitted on the usual rules, so some are also played to the end, and every
estimate's odds are multiplied by the factor that makes the two agree.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from ghostwidgets.analysis.intervals import Interval, mean, wilson

_FITTING_STEPS = 8


class Correction(NamedTuple):
    factor: float
    games: int
    """How many whole games it rests on."""
    variance: float
    """Of the factor's logarithm."""

    def applied(self, estimates: Sequence[float]) -> list[float]:
        """A game that has ended stays at 0 or 1."""
        if self.factor == 1:
            return list(estimates)
        return [self.factor * each / (self.factor * each + (1 - each)) for each in estimates]

    def interval(self, chance: float, corrected: Sequence[float]) -> Interval:
        """Allows for the luck of these playouts, and for that of the whole games."""
        count = len(corrected)
        if not self.games:
            return wilson(chance, count)
        average = mean(corrected)
        scatter = math.fsum((each - average) ** 2 for each in corrected) / count**2
        slope = mean([each * (1 - each) for each in corrected])
        variance = scatter + slope**2 * self.variance
        # As many whole games would tell as much.
        worth = average * (1 - average) / variance if variance else 0
        return wilson(chance, max(worth, min(count, self.games)))


NO_CORRECTION = Correction(1, 0, 0)


def fitted(estimates: Sequence[float], outcomes: Sequence[float]) -> Correction:
    """From the same playouts, cut short and whole. One imagined draw keeps the factor finite."""
    estimates, outcomes = [*estimates, 0.5], [*outcomes, 0.5]
    correction = NO_CORRECTION
    for _ in range(_FITTING_STEPS):
        pairs = list(zip(correction.applied(estimates), outcomes, strict=True))
        surprising_wins = math.fsum(won * (1 - chance) for chance, won in pairs)
        surprising_losses = math.fsum((1 - won) * chance for chance, won in pairs)
        correction = Correction(
            correction.factor * surprising_wins / surprising_losses,
            len(outcomes) - 1,
            1 / math.fsum(chance * (1 - chance) for chance, _ in pairs),
        )
    return correction
