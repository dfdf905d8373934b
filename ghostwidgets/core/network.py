"""A small neural network with whole-number weights, for the expert bots.

A position is described by a fixed number of slots, and each slot holds the number of one feature.

    features → their rows of `first`, added up → ReLU → `second` → ReLU → `last` → two outputs

Whole numbers add up alike in any order, so every machine gets the same outputs. That also holds for
the compiled twins of `new_memory` and `evaluate`, in analysis/execution/native/compiled_network.py.
"""

from __future__ import annotations

import gzip
import json
import math
from array import array
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from itertools import compress
from operator import mul
from typing import NamedTuple

FORMAT = 1
NO_FEATURE = 0
"""For a slot that has nothing to say. Its row of weights is all zeros."""

# These two keep every sum of the first layer within 16 bits.
MAX_SLOTS = 192
MAX_FIRST_BIAS = 2**13
# These three keep every sum of the second layer within 32 bits.
MAX_WIDTH = 256
MAX_ACTIVATION = 2**13 - 1
MAX_SECOND_WEIGHT = 2**10 - 1


class Network(NamedTuple):
    first: Sequence[Sequence[int]]
    """[feature][unit], each from -127 to 127."""
    first_bias: Sequence[int]
    second: Sequence[Sequence[int]]
    """[unit of the second layer][unit of the first]"""
    second_bias: Sequence[int]
    last: Sequence[Sequence[int]]
    """[output][unit of the second layer]"""
    last_bias: Sequence[int]
    scale: float
    """Turns the last sums into the outputs."""


class Memory(NamedTuple):
    """The last position's features and first sums. A position that is like it costs little."""

    features: list[int]
    sums: list[int]


class Features:
    """Numbers the features of a game, group by group."""

    def __init__(self) -> None:
        self.count = NO_FEATURE + 1

    def group(self, *sizes: int) -> int:
        """Makes room for every combination of so many values. Returns the first one's number."""
        first = self.count
        self.count += math.prod(sizes)
        return first


def new_memory(network: Network, slots: int) -> Memory:
    return Memory([NO_FEATURE] * slots, list(network.first_bias))


def evaluate(network: Network, features: list[int], memory: Memory) -> tuple[float, float]:
    """The two outputs, as log-odds."""
    sums = memory.sums
    for old, new in zip(memory.features, features, strict=True):
        if old != new:
            rows = zip(sums, network.first[old], network.first[new], strict=True)
            sums[:] = [total - lost + gained for total, lost, gained in rows]
    memory.features[:] = features
    is_on = [total > 0 for total in sums]
    hidden = [min(total, MAX_ACTIVATION) for total in compress(sums, is_on)]
    middle = [
        max(0, bias + sum(map(mul, hidden, compress(row, is_on))))
        for row, bias in zip(network.second, network.second_bias, strict=True)
    ]
    one, other = (
        (bias + sum(map(mul, middle, row))) * network.scale
        for row, bias in zip(network.last, network.last_bias, strict=True)
    )
    return one, other


def logistic(log_odds: float) -> float:
    """With exp(x) as (1 + x/1024)**1024, which comes out the same on every machine."""
    odds = 1 + max(-30.0, min(30.0, log_odds)) / 1024
    for _ in range(10):
        odds *= odds
    return odds / (1 + odds)


def to_bytes(network: Network) -> bytes:
    """A weight file is gzip of: one line of JSON, then `first` with a byte for each weight."""
    header = {"format": FORMAT, **network._asdict()}
    first = b"".join(array("b", row).tobytes() for row in header.pop("first"))
    return gzip.compress(json.dumps(header).encode() + b"\n" + first, mtime=0)


def from_bytes(data: bytes) -> Network:
    line, _, first = gzip.decompress(data).partition(b"\n")
    header = json.loads(line)
    if header.pop("format") != FORMAT:
        raise ValueError("This weight file belongs to another release of ghostwidgets.")
    width = len(header["first_bias"])
    rows = [array("b", first[start : start + width]) for start in range(0, len(first), width)]
    return Network(rows, **header)


def stored_network(package: str, name: str) -> Callable[[], Network]:
    """A function that gives the network in the package's data/`name`, read on the first call.

    Compiled code may call it too, if it is listed in the game's `Expert.networks`.
    """

    @cache
    def read() -> Network:
        return from_bytes((files(package) / "data" / name).read_bytes())

    return lambda: read()  # numba can replace only a plain function.
