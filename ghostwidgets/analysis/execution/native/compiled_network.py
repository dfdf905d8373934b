"""What compiled code runs in place of the functions of core/network.py."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
import numpy as np
from numba.extending import overload, register_jitable

from ghostwidgets.core import network as plain
from ghostwidgets.core.network import MAX_ACTIVATION, NO_FEATURE, Network

_TYPES = (np.int8, np.int16, np.int16, np.int64, np.int64, np.int64)

register_jitable(plain.logistic)


def as_arrays(network: Network) -> Network:
    """The network as compiled code takes it."""
    parts: list[Any] = [np.array(part, kind) for part, kind in zip(network, _TYPES, strict=False)]
    return Network._make([*parts, network.scale])


@cache
def build_in(stored: Callable[[], Network]) -> None:
    """Lets compiled code call `stored`. The weights become a part of the machine code."""

    @overload(stored)
    def _stored() -> Any:
        weights = as_arrays(stored())
        return lambda: weights


@overload(plain.new_memory, strict=False)
def _new_memory(network: Any, slots: Any) -> Any:
    def new_memory(network: Any, slots: Any) -> Any:
        # The first sums and then the features share an array, since each array costs time.
        width = len(network.first_bias)
        memory = np.empty(width + slots, np.int16)
        for unit in range(width):
            memory[unit] = network.first_bias[unit]
        for slot in range(slots):
            memory[width + slot] = NO_FEATURE
        return memory, np.empty(width, np.int16)

    return new_memory


@overload(plain.evaluate, strict=False)
def _evaluate(network: Any, features: Any, memory: Any) -> Any:
    def evaluate(network: Any, features: Any, memory: Any) -> Any:
        sums, hidden = memory
        first, second, width = network.first, network.second, len(hidden)
        for slot in range(len(features)):
            old, new = sums[width + slot], features[slot]
            if old != new:
                sums[width + slot] = new
                for unit in range(width):
                    sums[unit] += first[new, unit] - first[old, unit]
        for unit in range(width):
            hidden[unit] = min(max(sums[unit], np.int16(0)), np.int16(MAX_ACTIVATION))
        one, other = network.last_bias[0], network.last_bias[1]
        for row in range(len(second)):
            total = np.int32(0)  # Kept to 32 bits, the processor multiplies sixteen at a time.
            for unit in range(width):
                total = np.int32(total + np.int32(hidden[unit]) * np.int32(second[row, unit]))
            middle = max(0, network.second_bias[row] + total)
            one += middle * network.last[0, row]
            other += middle * network.last[1, row]
        return one * network.scale, other * network.scale

    fast = _vectorized(evaluate, (network, features, memory))
    return lambda network, features, memory: fast(network, features, memory)


def _vectorized(function: Callable[..., Any], types: tuple[Any, ...]) -> Any:
    """Compiles it with vector instructions, which are switched off for the rules' short loops."""
    config: Any = numba.config
    options: Any = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    usual, config.LOOP_VECTORIZE = config.LOOP_VECTORIZE, 1
    try:
        return numba.njit(types, **options)(function)
    finally:
        config.LOOP_VECTORIZE = usual
