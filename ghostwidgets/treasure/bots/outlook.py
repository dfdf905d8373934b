"""How far away a goal is in effect, when passages open on some rolls only.

A place counts as so many steps from the goal as a plain walk that takes equally many turns on
average. So the bots wait by a passage just if that is quicker than walking round. This runs as
plain Python, once for a house and its rolls.
"""

from __future__ import annotations

import heapq
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from math import fsum

from ghostwidgets.treasure.rules.state import DIE_SIDES, FAR

Reach = Sequence[Sequence[Sequence[int]]]
"""By [place][face of the die], the places that the roll reaches. Every way leads both ways."""


def steps_in_effect(goal: int, reach: Reach) -> list[float]:
    """From each place, or FAR if no roll ever leads to the goal."""
    turns = _mean_turns(goal, reach)
    return [_as_steps(turns[place]) if place in turns else FAR for place in range(len(reach))]


def _mean_turns(goal: int, reach: Reach) -> dict[int, float]:
    """Dijkstra's search: each roll goes to the best place in its reach, or is sat out."""
    settled: dict[int, float] = {}
    turns_after: list[dict[int, float]] = [{} for _ in reach]  # By the faces that lead nearer.
    waiting = [(0.0, goal)]
    while waiting:
        turns, place = heapq.heappop(waiting)
        if place in settled:
            continue
        settled[place] = turns
        for face, starts in enumerate(reach[place]):
            for start in starts:
                useful = turns_after[start]
                if start not in settled and face not in useful:
                    useful[face] = turns
                    mean = (DIE_SIDES + fsum(useful.values())) / len(useful)
                    heapq.heappush(waiting, (mean, start))
    return settled


@cache
def _turns_to_walk() -> list[float]:
    """The mean for a plain walk of each length below FAR."""
    turns = [0.0]
    while len(turns) < FAR:
        turns.append(1 + fsum(turns[-DIE_SIDES:]) / DIE_SIDES)
    return turns


def _as_steps(turns: float) -> float:
    walks = _turns_to_walk()
    steps = min(bisect_right(walks, turns), len(walks) - 1) - 1
    share = (turns - walks[steps]) / (walks[steps + 1] - walks[steps])
    return round(min(steps + share, FAR - 1), 6)
