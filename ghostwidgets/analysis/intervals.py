"""95% intervals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

Interval = tuple[float, float]

Z = 1.959964
_SERIES_FROM = 100
"""With more degrees of freedom, Fisher's series for Student's t is right to five places."""


def wilson(rate: float, count: float) -> Interval:
    """Sound near 0 and 1 too. Split wins vary less than whole ones, so for them it errs wide."""
    pull = Z * Z / count
    centre = (rate + pull / 2) / (1 + pull)
    reach = Z * math.sqrt((rate * (1 - rate) + pull / 4) / count) / (1 + pull)
    return max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))


@cache
def student(degrees: int) -> float:
    """What takes the place of Z when the spread is estimated: Student's t."""
    if degrees > _SERIES_FROM:
        return Z + (Z**3 + Z) / (4 * degrees) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * degrees**2)
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _share_within(angle, degrees) < 0.95 else (low, angle)
    return math.sqrt(degrees) * math.tan(low)


def _share_within(angle: float, degrees: int) -> float:
    """How much of Student's distribution lies within ±√degrees × tan(angle)."""
    is_odd = degrees % 2
    total, term = 0.0, math.sin(angle) * math.cos(angle) ** is_odd
    for power in range(is_odd, degrees - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + total) * 2 / math.pi if is_odd else total


def mean(values: Sequence[float]) -> float:
    return math.fsum(values) / len(values)


class Lead(NamedTuple):
    """By how much one win chance is ahead of another, over some playouts."""

    ahead: float
    error: float
    """The standard error."""
    playouts: int

    @property
    def margin(self) -> float:
        """At 95%. Playouts that all ended alike still leave room for one that would not."""
        error = self.error or math.sqrt(2) / self.playouts
        return min(1 + abs(self.ahead), student(max(1, self.playouts - 1)) * error)


def lead(first: Sequence[float], second: Sequence[float]) -> Lead:
    """How far the first is ahead, on the playouts that both have.

    Playouts of one number share their luck, so most of it cancels. The largest gap is imagined
    once more each way, which keeps a handful of playouts from looking certain.
    """
    gaps = [one - other for one, other in zip(first, second, strict=False)]
    average = mean(gaps)
    spread = math.fsum((gap - average) ** 2 for gap in gaps) + 2 * max(map(abs, gaps)) ** 2
    return Lead(average, math.sqrt(spread) / len(gaps), len(gaps))


def percent(share: float) -> str:
    """Only never and always read as 0.0% and 100.0%."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 - 1e-12 else f"{share:.1%}"


def span(interval: Interval) -> str:
    return f"{percent(interval[0])} to {percent(interval[1])}"


def points(change: float) -> str:
    return f"{change * 100:+.1f}"
