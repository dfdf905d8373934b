"""The options of a game, checked, and the tables that the rules read from them."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Integral
from typing import Any, NamedTuple

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.wording.words import counted
from ghostwidgets.treasure.bots.weights import tuned
from ghostwidgets.treasure.model import floorplan
from ghostwidgets.treasure.model.house import EVERY_ROLL, USUAL_HAUNTINGS, House
from ghostwidgets.treasure.model.ways.routes import outlook, routes
from ghostwidgets.treasure.rules.state import (
    CARD_KINDS,
    DIE_SIDES,
    FAR,
    MAX_HUNTERS,
    PASSAGES_OPEN,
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
    passage_rolls: tuple[int, ...]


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
        _passage_rolls(given.get("passage_rolls", EVERY_ROLL), house),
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


def _rolls(value: object, option: str) -> tuple[int, ...]:
    """One roll of the movement die, or any collection of different ones."""
    listing = list(value) if isinstance(value, set | frozenset) else value
    if isinstance(value, Integral):
        listing = [value]
    rolls = [
        checks.whole_number(roll, f"Each of {option}", 1, DIE_SIDES)
        for roll in checks.sequence(listing, option, DIE_SIDES)
    ]
    if len(set(rolls)) < len(rolls):
        raise BadValue(f"{option} names a roll twice: {shown(value)}.")
    return tuple(sorted(rolls))


def _ghost_rolls(value: object) -> tuple[int, ...]:
    if rolls := _rolls(value, "ghost_rolls"):
        return rolls
    raise BadValue("ghost_rolls is empty, so no ghost would come and the game might never end.")


def _passage_rolls(value: object, house: House) -> tuple[int, ...]:
    rolls = _rolls(value, "passage_rolls")
    if house.passages and not rolls:
        from_outside = routes(house)["distance"][Lock.NONE][-1]
        if FAR in from_outside:
            place = floorplan.described(house.places[from_outside.index(FAR)])
            raise BadValue(f"passage_rolls is empty, and only a passage leads to {place}.")
    return rolls


def _battle_die(value: object) -> tuple[str, ...]:
    sides = checks.sequence(value, "battle_die", MOST_SIDES)
    if not sides:
        raise BadValue("battle_die needs at least one face.")
    return tuple(str(checks.one_of(side, "Each face of battle_die", FACES)) for side in sides)


def setup_for(options: TreasureOptions) -> Setup:
    house = options.house
    open_rolls = options.passage_rolls if house.passages else ()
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
        ways_on_roll=[PASSAGES_OPEN * (roll in open_rolls) for roll in range(DIE_SIDES + 1)],
        passage_sides=len(open_rolls),
        standard=int(_is_standard(options)),
        weights=tuned(options.numbered_jewels),
        **routes(house),
        **outlook(house, open_rolls),
    )


def _is_standard(options: TreasureOptions) -> bool:
    """Whether it plays like the published basic or advanced game, with any number of players."""
    house, usual = options.house, House.default()
    return (
        options.draw_cards == options.locked_doors == options.numbered_jewels
        and (options.hauntings_to_lose, options.ghosts_to_haunt) == (USUAL_HAUNTINGS, 3)
        and (options.ghost_rolls, sorted(options.battle_die)) == (GHOST_ROLLS, sorted(BATTLE_DIE))
        and (house.places, set(house.jewels)) == (usual.places, set(usual.jewels))
        and not house.passages
        and routes(house) == routes(usual)
    )
