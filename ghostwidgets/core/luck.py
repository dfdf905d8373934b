"""Chance as a hash of when and why it is needed, so that an undo cannot roll again.

The arithmetic keeps to 62 bits, where Python's integers and numba's give the same results.
"""

from __future__ import annotations

from enum import IntEnum

_MASK = 2**62 - 1


class Purpose(IntEnum):
    DEAL = 1
    REDEAL = 2
    ROLL = 3
    CARD = 4
    JEWEL = 5
    BATTLE = 6
    BOT = 7
    SAMPLE = 8
    PLAYOUT = 9
    ROLLOUT = 10
    TAKE = 11


def luck(seed: int, turn: int, purpose: Purpose, count: int) -> int:
    """A well-mixed number of 62 bits; `% n` picks one of n. `count` must be under 2**16.

    `seed` is a folded seed or another result of this function.
    """
    moment = (turn << 24) | (purpose.value << 16) | count
    return _mix((_mix(seed) + ((moment * 0x1E3779B97F4A7C15) & _MASK)) & _MASK)


def _mix(bits: int) -> int:
    bits = ((bits ^ (bits >> 29)) * 0x3F58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x14D049BB133111EB) & _MASK
    return bits ^ (bits >> 30)


def folded(seed: int) -> int:
    """Any integer as a seed that compiled code can hold. Not for use inside the rules."""
    return seed % _MASK
