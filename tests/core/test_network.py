import gzip
import inspect
import math
import random
import zlib

import numba
import numpy as np
import pytest

from ghostwidgets.analysis.execution.native import compiled_network
from ghostwidgets.core import network as net
from ghostwidgets.core.network import Network, evaluate, new_memory


def test_a_small_network_gives_what_a_pencil_does():
    first = [[0, 0], [3, -1], [1, -5]]
    network = Network(first, [1, 2], [[2, 7], [-1, 1]], [1, 0], [[1, 9], [-2, 9]], [0, 2], 0.5)
    # The sums are 5 and -4, so the second layer has 11 and 0.
    assert evaluate(network, [1, 2], new_memory(network, 2)) == (5.5, -10)


def extreme_network():
    """As large as a network may be, with weights that drive every sum to its limit."""
    rng, width = random.Random(1), net.MAX_WIDTH
    first = [[0] * width, [127] * width, [-127] * width]
    first += [[rng.randint(-127, 127) for _ in range(width)] for _ in range(20)]
    second = [[sign * net.MAX_SECOND_WEIGHT] * width for sign in (1, -1)]
    second += [[rng.randint(-999, 999) for _ in range(width)] for _ in range(4)]
    last = [[rng.randint(-(2**20), 2**20) for _ in second] for _ in range(2)]
    bias = [rng.choice((-1, 1, 1)) * net.MAX_FIRST_BIAS for _ in range(width)]
    return Network(first, bias, second, [5] * len(second), last, [3, -3], 1e-14)


def in_turn(network, positions):
    memory = new_memory(network, len(positions[0]))
    return [evaluate(network, features, memory) for features in positions]


@pytest.mark.slow
def test_compiled_and_plain_agree_to_the_last_bit_whatever_came_before():
    # numba's cache notices only a change in this file, so the name carries the other two.
    sources = inspect.getsource(net) + inspect.getsource(compiled_network)
    in_turn.__qualname__ = f"in_turn_{zlib.crc32(sources.encode())}"
    compiled = numba.njit(cache=True)(in_turn)

    network, rng = extreme_network(), random.Random(2)
    positions = [(feature,) * net.MAX_SLOTS for feature in (1, 2, 1)]
    positions += [tuple(rng.choices(range(23), k=net.MAX_SLOTS)) for _ in range(3)]
    afresh = [evaluate(network, list(p), new_memory(network, len(p))) for p in positions]
    assert len(set(afresh)) == 5
    assert in_turn(network, positions) == afresh
    assert compiled(compiled_network.as_arrays(network), np.array(positions)) == afresh


def test_a_weight_file_keeps_every_weight_and_names_its_format():
    network = extreme_network()
    read = net.from_bytes(net.to_bytes(network))
    assert read._replace(first=[list(row) for row in read.first]) == network
    newer = gzip.decompress(net.to_bytes(network)).replace(b'"format": 1', b'"format": 2')
    with pytest.raises(ValueError, match="another release"):
        net.from_bytes(gzip.compress(newer))


@pytest.mark.parametrize("log_odds", [-50, -3, 0, 0.7, 6, 50])
def test_the_logistic_function_is_close_and_never_certain(log_odds):
    assert net.logistic(log_odds) == pytest.approx(1 / (1 + math.exp(-log_odds)), abs=1e-3)
    assert 0 < net.logistic(log_odds) < 1
