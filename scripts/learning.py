"""Fits the network of core/network.py, in floating point, for the scripts that train an expert."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from ghostwidgets.analysis.execution.native.compiled_network import as_arrays
from ghostwidgets.core.network import (
    MAX_FIRST_BIAS,
    MAX_SECOND_WEIGHT,
    MAX_SLOTS,
    MAX_WIDTH,
    NO_FEATURE,
    Network,
    to_bytes,
)

Floats = NDArray[np.float32]

MIDDLE_UNITS = 32
SELDOM_ON = 0.005
"""A unit that is on for a smaller share of the samples counts as dead."""


class Learner:
    """Minimises the cross-entropy of both outputs, with AdamW."""

    def __init__(self, features: int, width: int, seed: int = 0, decay: float = 0.02) -> None:
        assert width <= MAX_WIDTH
        self._rng = rng = np.random.default_rng(seed)
        self._decay = np.float32(decay)
        start = (
            rng.normal(0, 0.05, (features, width)),
            np.zeros(width),
            rng.normal(0, (2 / width) ** 0.5, (MIDDLE_UNITS, width)),
            np.full(MIDDLE_UNITS, 0.1),
            rng.normal(0, MIDDLE_UNITS**-0.5, (2, MIDDLE_UNITS)),
            np.zeros(2),
        )
        self.weights: list[Floats] = [part.astype(np.float32) for part in start]
        self.weights[0][NO_FEATURE] = 0
        self._means = [np.zeros_like(part) for part in self.weights]
        self._squares = [np.zeros_like(part) for part in self.weights]
        self._first_gradient = np.zeros_like(self.weights[0])
        self._smoothed: list[Floats] = []
        self._steps = 0

    def learn(self, features: NDArray[np.int16], targets: Floats, rate: float) -> float:
        """One step on features[sample, slot] and targets[sample, 2]. Returns the squared error."""
        first, first_bias, second, second_bias, last, last_bias = self.weights
        assert features.shape[1] <= MAX_SLOTS
        hidden = _first_layer(first, first_bias, features)
        middle = np.maximum(hidden @ second.T + second_bias, 0)
        error = 1 / (1 + np.exp(-np.clip(middle @ last.T + last_bias, -30, 30))) - targets
        error = np.nan_to_num(error)  # A target of NaN is one that is not known.
        at_last = error / np.float32(len(features))
        at_middle = (at_last @ last) * (middle > 0)
        at_bias = _spread(self._first_gradient, features, at_middle @ second, hidden)
        gradients = (
            *(self._first_gradient, at_bias),
            *(at_middle.T @ hidden, at_middle.sum(0)),
            *(at_last.T @ middle, at_last.sum(0)),
        )
        self._steps += 1
        rate *= min(1, self._steps / 300)  # Adam's averages need some steps to settle.
        for arrays in zip(self.weights, gradients, self._means, self._squares, strict=True):
            weights, gradient, mean, square = (each.reshape(-1) for each in arrays)
            _adam(weights, gradient, mean, square, np.float32(rate), self._decay)
        return float(np.mean(error[:, 0] ** 2))

    def revive(self, features: NDArray[np.int16]) -> int:
        """Gives dead units of the second layer new weights, and returns how many there were.

        A unit that is never on gets no gradient, so it would stay dead. The new ones are on for
        half of these samples, and have no say until they have learnt something.
        """
        first, first_bias, second, second_bias, _, _ = self.weights
        hidden = _first_layer(first, first_bias, features)
        dead = (hidden @ second.T + second_bias > 0).mean(0) < SELDOM_ON
        fresh = self._rng.normal(0, 1, second[dead].shape)
        fresh *= 0.5 / (hidden @ fresh.T).std(0)[:, None]
        for weights in filter(None, (self.weights, self._smoothed)):
            weights[2][dead], weights[3][dead] = fresh, -np.median(hidden @ fresh.T, axis=0)
            weights[4][:, dead] = 0
        return int(dead.sum())

    def calibrate(self, features: NDArray[np.int16], results: Floats) -> None:
        """Stretches and shifts the first output to fit these results. No order changes by it."""
        first, first_bias, second, second_bias, last, last_bias = self._smoothed or self.weights
        middle = np.maximum(_first_layer(first, first_bias, features) @ second.T + second_bias, 0)
        inputs = np.column_stack([middle @ last[0] + last_bias[0], np.ones(len(results))])
        fit = np.array([1.0, 0.0])
        for _ in range(8):  # A logistic regression, by Newton's method.
            said = 1 / (1 + np.exp(-inputs @ fit))
            curvature = inputs.T @ (inputs * (said * (1 - said))[:, None])
            fit -= np.linalg.solve(curvature, inputs.T @ (said - results))
        last[0] *= fit[0]
        last_bias[0] = last_bias[0] * fit[0] + fit[1]

    def smooth(self, share: float) -> None:
        """Moves the weights that `network` gives by this share towards those just learnt.

        Each step of learning adds noise that is larger than the gaps between good moves. An
        average of many steps has far less. If this is never called, nothing is averaged.
        """
        self._smoothed = self._smoothed or [part.copy() for part in self.weights]
        for average, part in zip(self._smoothed, self.weights, strict=True):
            average += np.float32(share) * (part - average)

    def network(self) -> Network:
        """Rounded to whole numbers, as compiled code takes it."""
        first, first_bias, second, second_bias, last, last_bias = self._smoothed or self.weights
        # ReLU lets a unit be scaled freely, if the next layer's weights are scaled back.
        up = 127 / np.maximum(np.abs(first).max(0), 0.05)
        second = second / up
        middle_up = MAX_SECOND_WEIGHT / np.maximum(np.abs(second).max(1), 1e-6)
        last = last / middle_up
        last_up = 2**20 / float(np.abs(last).max())
        parts = (
            *(first * up, np.clip(first_bias * up, -MAX_FIRST_BIAS, MAX_FIRST_BIAS)),
            *(second * middle_up[:, None], second_bias * middle_up),
            *(last * last_up, last_bias * last_up),
        )
        return as_arrays(Network._make([*map(np.rint, parts), 1 / last_up]))

    def export(self, path: Path) -> None:
        """Writes the weight file that the package reads."""
        parts: Any = self.network()
        path.write_bytes(to_bytes(Network._make([*(p.tolist() for p in parts[:-1]), parts.scale])))

    def save(self, path: Path) -> None:
        """Keeps the unrounded weights in an .npz file, to go on from later."""
        np.savez(path, *(self._smoothed or self.weights))

    def load(self, path: Path) -> None:
        with np.load(path) as saved:
            self.weights = list(saved.values())


@numba.njit(fastmath=True, cache=True)
def _first_layer(first: Floats, bias: Floats, features: NDArray[np.int16]) -> Floats:
    hidden = np.empty((len(features), len(bias)), np.float32)
    for sample in range(len(features)):
        for unit in range(len(bias)):
            hidden[sample, unit] = bias[unit]
        for feature in features[sample]:
            if feature != NO_FEATURE:
                for unit in range(len(bias)):
                    hidden[sample, unit] += first[feature, unit]
        for unit in range(len(bias)):
            hidden[sample, unit] = max(hidden[sample, unit], np.float32(0))
    return hidden


@numba.njit(fastmath=True, cache=True)
def _spread(gradient: Floats, features: NDArray[np.int16], slope: Floats, hidden: Floats) -> Floats:
    """Adds each sample's slope to the rows of its features. Returns the gradient of the bias."""
    width = hidden.shape[1]
    total = np.zeros(width, np.float32)
    for sample in range(len(features)):
        for unit in range(width):
            slope[sample, unit] *= np.float32(hidden[sample, unit] > 0)
            total[unit] += slope[sample, unit]
        for feature in features[sample]:
            if feature != NO_FEATURE:
                for unit in range(width):
                    gradient[feature, unit] += slope[sample, unit]
    return total


@numba.njit(fastmath=True, cache=True, error_model="numpy")
def _adam(
    weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: Any, decay: Any
) -> None:
    """Also clears the gradient. `tiny` keeps the averages from numbers so small they are slow."""
    tiny = np.float32(1e-16)
    for index in range(len(weights)):
        slope, gradient[index] = gradient[index], 0
        mean[index] += np.float32(0.1) * (slope + tiny - mean[index])
        square[index] += np.float32(0.002) * (slope * slope + tiny - square[index])
        step = mean[index] / (np.sqrt(square[index]) + np.float32(1e-6))
        weights[index] -= rate * (step + decay * weights[index])
