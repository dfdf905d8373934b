"""Bradley–Terry ratings, with intervals that allow for the deals that all the pairs share."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ghostwidgets.analysis.intervals import student

Floats = NDArray[np.float64]

AVERAGE = 1500
_POINTS = 400 / math.log(10)
"""Elo's scale: a lead of 400 points means odds of ten to one."""


class Rating(NamedTuple):
    rating: float
    low: float
    high: float


def fit_ratings(
    scores: Mapping[tuple[int, int], Floats], games_a_deal: int, is_reference: Sequence[bool]
) -> list[Rating]:
    """The ratings under which these scores are the likeliest. The reference bots average 1500.

    `scores[a, b]` is the share of the wins that `a` took from `b` on each deal. Every bot also has
    one imagined tie, spread over its rivals, so that one that never wins has a finite rating.
    """
    count = len(is_reference)
    deals = max(map(len, scores.values()), default=1)
    imagined = (1 - np.eye(count)) / (count - 1)
    games, wins = imagined.copy(), imagined / 2
    wins_by_deal = np.zeros((deals, count))
    for (a, b), shares in scores.items():
        for bot, rival, own in (a, b, shares), (b, a, 1 - shares):
            games[bot, rival] += games_a_deal * deals
            wins[bot, rival] += games_a_deal * own.sum()
            wins_by_deal[:, bot] += games_a_deal * own

    strength = np.zeros(count)
    for _ in range(200):  # Newton's method, which needs about ten.
        chance = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        information = _spread(games * chance * (1 - chance))
        # Only differences are known. The constant picks the answer whose mean is zero.
        inverse = np.linalg.inv(information + 1 / count)
        step = inverse @ (wins - games * chance).sum(axis=1)
        strength += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-10:
            break

    # Games on one deal are not independent, so the noise is measured between deals (a "sandwich"
    # estimate). One more deal of independent games, and the imagined ties, keep it above zero.
    surprises = wins_by_deal - wins_by_deal.mean(axis=0)
    noise = surprises.T @ surprises + information / deals
    noise += _spread(imagined * (chance**2 + (1 - chance) ** 2) / 2)
    centred = np.eye(count) - np.array(is_reference) / sum(is_reference)
    errors = np.sqrt(np.diag(centred @ inverse @ noise @ inverse @ centred.T).clip(0))
    ratings, margins = AVERAGE + _POINTS * centred @ strength, _POINTS * student(deals + 1) * errors
    return [
        Rating(rating, rating - margin, rating + margin)
        for rating, margin in zip(ratings.round(6).tolist(), margins.tolist(), strict=True)
    ]


def _spread(variances: Floats) -> Floats:
    """The covariance of the bots' totals, from the variance of each pair's score."""
    matrix: Floats = np.diag(variances.sum(axis=1)) - variances
    return matrix
