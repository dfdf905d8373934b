"""The shortest ways through a house, as the tables that the rules and the bots read."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from ghostwidgets.treasure.bots.outlook import steps_in_effect
from ghostwidgets.treasure.model import floorplan
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.rules.state import DIE_SIDES, FAR, PASSAGES_OPEN, Lock


@lru_cache(maxsize=16)
def routes(house: House) -> dict[str, Any]:
    """A house without passages needs no tables for open ones."""
    kinds = [(), house.passages] if house.passages else [()]
    maps = [_neighbours(house, lock, passages) for passages in kinds for lock in Lock]
    rows = [[_ways_from(start, joined) for start in range(len(joined))] for joined in maps]
    return {name: [[row[name] for row in table] for table in rows] for name in rows[0][0]}


@lru_cache(maxsize=16)
def outlook(house: House, open_rolls: tuple[int, ...]) -> dict[str, Any]:
    """How far the bots take each room and the outside to be, before the die is rolled."""
    tables = routes(house)
    to_room, to_outside = [], []
    for lock in Lock:
        by_roll = [lock + PASSAGES_OPEN * (roll in open_rolls) for roll in range(1, DIE_SIDES + 1)]
        *rooms, outside = (
            _steps_to(goal, tables, by_roll)
            for goal in (*range(len(house.rooms)), len(house.places) - 1)
        )
        to_room.append([list(steps) for steps in zip(*rooms, strict=True)])
        to_outside.append(outside)
    return {"to_room": to_room, "to_outside": to_outside}


def _steps_to(goal: int, tables: dict[str, Any], by_roll: list[int]) -> list[float]:
    if len(set(by_roll)) == 1:
        return list(tables["distance"][by_roll[0]][goal])
    nearest, within = tables["nearest"], tables["within"]
    reach = [
        [nearest[ways][place][: within[ways][place][roll]] for roll, ways in enumerate(by_roll, 1)]
        for place in range(len(nearest[0]))
    ]
    return steps_in_effect(goal, reach)


def _neighbours(
    house: House, lock: Lock, passages: tuple[floorplan.Passage, ...]
) -> list[list[int]]:
    number = {place: index for index, place in enumerate(house.places)}
    joined: list[list[int]] = [[] for _ in house.places]
    touches = floorplan.touching(house.cells)
    for a, b, colour in floorplan.ways_between(touches, house.doors, passages):
        if colour != lock.name.lower():
            joined[number[a]].append(number[b])
            joined[number[b]].append(number[a])
    return [sorted(neighbours) for neighbours in joined]


def _ways_from(start: int, joined: list[list[int]]) -> dict[str, list[int]]:
    """A breadth-first search, as one row of each of the set-up's tables."""
    distance, previous, found = [FAR] * len(joined), [start] * len(joined), [start]
    distance[start] = 0
    for place in found:
        for neighbour in joined[place]:
            if distance[neighbour] == FAR:
                distance[neighbour], previous[neighbour] = distance[place] + 1, place
                found.append(neighbour)
    return {
        "distance": distance,
        "previous": previous,
        "nearest": sorted(range(len(joined)), key=distance.__getitem__),
        "within": [sum(far <= steps for far in distance) for steps in range(DIE_SIDES + 1)],
    }
