"""The options of a game, checked, and the tables that the rules read from them."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.wording.words import counted
from ghostwidgets.treasure.bots.weights import tuned
from ghostwidgets.treasure.model import floorplan
from ghostwidgets.treasure.model.house import USUAL_HAUNTINGS, House
from ghostwidgets.treasure.rules.state import (
    CARD_KINDS,
    DIE_SIDES,
    FAR,
    MAX_HUNTERS,
    Face,
    Lock,
    Setup,
    SpecialCard,
)

FACES = tuple(face.name.lower() for face in Face)
SWITCHES = ("draw_cards", "locked_doors", "numbered_jewels")
GHOST_ROLLS = (1, 2, 3, 4, 5)
BATTLE_DIE = ("ghost",) * 3 + ("haunting",) * 2 + ("blank",)
MOST_GHOSTS = 1_000
MOST_SIDES = 1_000


class TreasureOptions(NamedTuple):
    players: int
    house: House
    advanced: bool
    """Whether all three switches are on."""
    draw_cards: bool
    locked_doors: bool
    numbered_jewels: bool
    hauntings_to_lose: int
    ghosts_to_haunt: int
    ghost_rolls: tuple[int, ...]
    battle_die: tuple[str, ...]


def read_options(given: Mapping[str, Any]) -> TreasureOptions:
    house = _house(given.get("house"))
    advanced = checks.switch(given.get("advanced", False), "advanced")
    draw_cards, locked_doors, numbered_jewels = (
        advanced if given.get(name) is None else checks.switch(given[name], name)
        for name in SWITCHES
    )
    return TreasureOptions(
        checks.whole_number(given.get("players", MAX_HUNTERS), "players", 1, MAX_HUNTERS),
        house,
        draw_cards and locked_doors and numbered_jewels,
        draw_cards,
        locked_doors,
        numbered_jewels,
        _hauntings_to_lose(given.get("hauntings_to_lose"), house),
        checks.whole_number(given.get("ghosts_to_haunt", 3), "ghosts_to_haunt", 2, MOST_GHOSTS),
        _ghost_rolls(given.get("ghost_rolls", GHOST_ROLLS)),
        _battle_die(given.get("battle_die", BATTLE_DIE)),
    )


def _house(house: object) -> House:
    if house is None:
        return House.default()
    if not isinstance(house, House):
        raise BadValue(
            f"house must be a gw.House, such as gw.House.read(path), not {shown(house)}."
        )
    return house


def _hauntings_to_lose(value: object, house: House) -> int:
    if value is None:
        value = house.hauntings_to_lose or USUAL_HAUNTINGS
    hauntings, rooms = checks.whole_number(value, "hauntings_to_lose", 1), len(house.rooms)
    if hauntings > rooms:
        raise BadValue(
            f"hauntings_to_lose is {shown(hauntings)}, but the house has only "
            f"{counted(rooms, 'room')}, so the game might never end. Set it to {rooms} or less."
        )
    return hauntings


def _ghost_rolls(value: object) -> tuple[int, ...]:
    listing = list(value) if isinstance(value, set | frozenset) else value
    rolls = [
        checks.whole_number(roll, "Each of ghost_rolls", 1, DIE_SIDES)
        for roll in checks.sequence(listing, "ghost_rolls", DIE_SIDES)
    ]
    if not rolls:
        raise BadValue("ghost_rolls is empty, so no ghost would come and the game might never end.")
    if len(set(rolls)) < len(rolls):
        raise BadValue(f"ghost_rolls names a roll twice: {shown(value)}.")
    return tuple(sorted(rolls))


def _battle_die(value: object) -> tuple[str, ...]:
    sides = checks.sequence(value, "battle_die", MOST_SIDES)
    if not sides:
        raise BadValue("battle_die needs at least one face.")
    return tuple(str(checks.one_of(side, "Each face of battle_die", FACES)) for side in sides)


def setup_for(options: TreasureOptions) -> Setup:
    house = options.house
    deck = [int(card < len(house.rooms)) for card in range(CARD_KINDS)]
    deck[SpecialCard.SHUFFLE] = 1
    deck[SpecialCard.DRAW2] = deck[SpecialCard.DRAW3] = int(options.draw_cards)
    deck[SpecialCard.BLUE] = deck[SpecialCard.GREEN] = 2 * options.locked_doors
    return Setup(
        players=options.players,
        hunters=3 if options.players == 3 else MAX_HUNTERS,
        rooms=len(house.rooms),
        outside=len(house.places) - 1,
        jewels=len(house.jewels),
        numbered=int(options.numbered_jewels),
        hauntings_to_lose=options.hauntings_to_lose,
        ghosts_to_haunt=options.ghosts_to_haunt,
        ghost_on_roll=[int(roll in options.ghost_rolls) for roll in range(DIE_SIDES + 1)],
        ghost_sides=len(options.ghost_rolls),
        battle_sides=len(options.battle_die),
        sides_showing=[options.battle_die.count(face) for face in FACES],
        deck_size=sum(deck),
        deck=deck,
        starts_with_ghost=[int(room in house.ghosts) for room in house.rooms],
        starts_with_jewel=[int(room in house.jewels) for room in house.rooms],
        standard=int(_is_standard(options)),
        weights=tuned(options.numbered_jewels),
        **_routes(house),
    )


def _is_standard(options: TreasureOptions) -> bool:
    """Whether it plays like the published basic or advanced game, with any number of players."""
    house, usual = options.house, House.default()
    return (
        options.draw_cards == options.locked_doors == options.numbered_jewels
        and (options.hauntings_to_lose, options.ghosts_to_haunt) == (USUAL_HAUNTINGS, 3)
        and (options.ghost_rolls, sorted(options.battle_die)) == (GHOST_ROLLS, sorted(BATTLE_DIE))
        and (house.places, set(house.jewels)) == (usual.places, set(usual.jewels))
        and _routes(house) == _routes(usual)
    )


@lru_cache(maxsize=16)
def _routes(house: House) -> dict[str, list[list[list[int]]]]:
    by_lock = [_neighbours(house, lock) for lock in Lock]
    rows = [[_ways_from(start, joined) for start in range(len(joined))] for joined in by_lock]
    return {name: [[row[name] for row in table] for table in rows] for name in rows[0][0]}


def _neighbours(house: House, lock: Lock) -> list[list[int]]:
    number = {place: index for index, place in enumerate(house.places)}
    joined: list[list[int]] = [[] for _ in house.places]
    for a, b, colour in floorplan.ways_between(floorplan.touching(house.cells), house.doors):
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
