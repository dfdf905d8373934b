"""95% intervals."""

from __future__ import annotations

import math
from collections.abc import Sequence

Interval = tuple[float, float]

Z = 1.959964


def wilson(rate: float, count: float) -> Interval:
    """Sound near 0 and 1 too. Split wins vary less than whole ones, so for them it errs wide."""
    pull = Z * Z / count
    centre = (rate + pull / 2) / (1 + pull)
    reach = Z * math.sqrt((rate * (1 - rate) + pull / 4) / count) / (1 + pull)
    return max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))


def student(degrees: int) -> float:
    """What takes the place of Z when the spread is estimated: Student's t, by Fisher's series."""
    return Z + (Z**3 + Z) / (4 * degrees) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * degrees**2)


def mean(values: Sequence[float]) -> float:
    return math.fsum(values) / len(values)


def lead(first: Sequence[float], second: Sequence[float]) -> tuple[float, float]:
    """By how much the first is ahead on the playouts that both have, and the margin of that.

    Playouts of one number share their luck, so most of it cancels. The largest gap is imagined
    once more each way, which keeps a handful of playouts from looking certain.
    """
    gaps = [one - other for one, other in zip(first, second, strict=False)]
    average = mean(gaps)
    spread = math.fsum((gap - average) ** 2 for gap in gaps) + 2 * max(map(abs, gaps)) ** 2
    return average, Z * math.sqrt(spread) / len(gaps)


def percent(share: float) -> str:
    """Only never and always read as 0.0% and 100.0%."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 - 1e-12 else f"{share:.1%}"


def span(interval: Interval) -> str:
    return f"{percent(interval[0])} to {percent(interval[1])}"


def points(change: float) -> str:
    return f"{change * 100:+.1f}"
