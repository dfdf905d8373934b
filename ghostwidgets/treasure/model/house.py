"""A house: its plan, its doors and passages, and where the jewels and the first ghosts are."""

from __future__ import annotations

import pkgutil
import tomllib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from operator import methodcaller
from typing import Any, Self

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.limits import MAX_ROOMS
from ghostwidgets.core.storage.files import FilePath, as_path, read_bytes
from ghostwidgets.core.storage.pickles import PublicClass
from ghostwidgets.core.storage.text import OR_NAME_IT, as_text
from ghostwidgets.core.wording.words import counted
from ghostwidgets.treasure.model import floorplan
from ghostwidgets.treasure.model.floorplan import (
    OUTSIDE,
    Cell,
    Door,
    FloorPlan,
    Passage,
    place_name,
)
from ghostwidgets.treasure.model.frozen import ByName

EVERY_ROLL = (1, 2, 3, 4, 5, 6)

_NEEDED = ("plan", "doors", "jewels")
_KEYS = ("name", *_NEEDED, "ghosts", "passages", "room_names", "hauntings_to_lose")
_LONGEST_NAME = 200
_MOST_DOTS = 2 * floorplan.MAX_PLAN_SIDE
# Word processors put these in, and they look just like what TOML wants.
_LOOK_ALIKES = {
    "\xa0": "a no-break space",
    "\u200b": "a zero-width space",
    "“": "a curly quote",
    "”": "a curly quote",
}


@dataclass(frozen=True, init=False, repr=False)
class House(metaclass=PublicClass):
    """A board for Treasure Hunters, passed as `house=`. The keywords are the keys of its file.

        House(plan="A 1 @", doors={"plain": ["A-1", "@-1"]}, jewels=["A"], hauntings_to_lose=1)

    A place is named by its letter, by its number as text, or "outside". Raises GhostError for a
    house that cannot be played, such as one with a room that no door leads to.
    """

    name: str
    plan: FloorPlan
    """Rows of cells: a room's letter, a square's number, "@" for outside or "." for nothing."""
    doors: tuple[Door, ...]
    passages: tuple[Passage, ...]
    """Pairs of rooms that are one step apart, though they need not touch."""
    jewels: tuple[str, ...]
    ghosts: tuple[str, ...]
    room_names: Mapping[str, str]
    """The names of the rooms that were given one, by letter."""
    hauntings_to_lose: int | None
    """How many hauntings lose a game here, unless the game says. None means the usual 6."""

    rooms: tuple[str, ...] = field(compare=False)
    squares: tuple[str, ...] = field(compare=False)
    places: tuple[str, ...] = field(compare=False)
    """The rooms, then the squares, then "outside"."""
    cells: Mapping[str, tuple[Cell, ...]] = field(compare=False)
    """The (row, column) pairs that each place covers on the plan."""

    @checks.known_keywords("key in a house")
    def __init__(
        self,
        *,
        plan: str | Sequence[str],
        doors: Mapping[str, Sequence[str]],
        jewels: Sequence[str],
        ghosts: Sequence[str] = (),
        passages: Sequence[str | Passage] = (),
        name: str = "A house",
        room_names: Mapping[str, str] | None = None,
        hauntings_to_lose: int | None = None,
    ) -> None:
        grid = floorplan.read_plan(plan)
        cells = floorplan.cells_by_place(grid)
        floorplan.check_places(cells)
        touches = floorplan.touching(cells)
        all_doors = floorplan.read_doors(doors, touches)
        rooms = tuple(place for place in cells if place.isalpha() and place != OUTSIDE)
        all_passages = floorplan.read_passages(passages, rooms, all_doors)
        floorplan.check_reachable(cells, floorplan.ways_between(touches, all_doors, all_passages))
        if hauntings_to_lose is not None:
            what = "hauntings_to_lose"
            hauntings_to_lose = checks.whole_number(hauntings_to_lose, what, 1, len(rooms))
        vars(self).update(
            name=checks.plain_text(name, "The name", _LONGEST_NAME),
            plan=grid,
            doors=all_doors,
            passages=all_passages,
            jewels=tuple(sorted(listed_rooms(jewels, "jewels", rooms))),
            ghosts=tuple(sorted(listed_rooms(ghosts, "ghosts", rooms))),
            room_names=_room_names({} if room_names is None else room_names, rooms),
            hauntings_to_lose=hauntings_to_lose,
            rooms=rooms,
            squares=tuple(place for place in cells if place.isdigit()),
            places=tuple(cells),
            cells=ByName(cells),
        )
        if not self.jewels:
            raise BadValue("jewels is empty, and a house needs at least one jewel.")

    @classmethod
    def default(cls) -> House:
        """The house of the boxed game, as far as we could reconstruct it."""
        return _shipped("house.toml")

    @classmethod
    def small(cls) -> House:
        """A cottage, for first lessons and for working things out exactly."""
        return _shipped("cottage.toml")

    @classmethod
    def read(cls, path: FilePath, *, encoding: str | None = None) -> Self:
        """Reads a house from a TOML file, whose keys are the keywords of `House`.

        `encoding` is for a file that is neither UTF-8 nor UTF-16:

            House.read("tower.toml", encoding="windows-1252")

        Raises GhostError, with the file and the cause, if it is not a house that can be played.
        """
        data = read_bytes(path)
        try:
            return cls.from_dict(_parsed(as_text(data, encoding, remedy=OR_NAME_IT)))
        except BadValue as error:
            raise BadValue(f"Cannot read the house in {as_path(path)}: {error}") from None

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """Makes a house from a dict of its keywords. Raises GhostError if that is not valid."""
        entries = checks.mapping(data, "a house", _KEYS)
        for table in ("doors", "room_names"):
            for key in _KEYS:
                if isinstance(entries.get(table), Mapping) and key in entries[table]:
                    raise BadValue(f'"{key}" is inside {table}. Move it above the [{table}] line.')
        for key in _NEEDED:
            if key not in entries:
                raise BadValue(f'The house has no "{key}".')
        return cls(**entries)

    def to_dict(self) -> dict[str, Any]:
        """The house as a dict of JSON values, which `House.from_dict` turns back into it."""
        width = max(len(word) for row in self.plan for word in row)
        doors: dict[str, list[str]] = {colour: [] for colour in floorplan.DOOR_COLOURS}
        for a, b, colour in self.doors:
            doors[colour].append(f"@-{a}" if b == OUTSIDE else f"{a}-{b}")
        data: dict[str, Any] = {
            "name": self.name,
            "plan": [" ".join(word.rjust(width) for word in row) for row in self.plan],
            "doors": doors,
            "jewels": list(self.jewels),
            "ghosts": list(self.ghosts),
        }
        if self.passages:
            data["passages"] = [f"{a}-{b}" for a, b in self.passages]
        if self.room_names:
            data["room_names"] = dict(self.room_names)
        if self.hauntings_to_lose is not None:
            data["hauntings_to_lose"] = self.hauntings_to_lose
        return data

    def export(self, path: FilePath, *, passage_rolls: Collection[int] | int = EVERY_ROLL) -> None:
        """Writes the board as .png or .svg, or as .html to print, with its ghost cards.

            House.small().export("cottage.html")

        `passage_rolls` is as in a game, and is printed beside the passages.

        Raises GhostError for another file ending, or if the file cannot be written.
        """
        # The drawing is built on houses, so it is looked up by its name and not imported.
        export_house = pkgutil.resolve_name("ghostwidgets.treasure.ui.printed:export_house")
        export_house(self, path, passage_rolls)

    def __reduce__(self) -> tuple[Any, ...]:
        return methodcaller("from_dict", self.to_dict()), (type(self),)

    def __repr__(self) -> str:
        counts = [counted(len(self.rooms), "room"), counted(len(self.squares), "square")]
        counts.append(counted(len(self.jewels), "jewel"))
        if self.passages:
            counts.append(counted(len(self.passages), "passage"))
        return f"<House {shown(self.name)}: {', '.join(counts)}>"

    def _repr_png_(self) -> bytes:
        """The start of a game in this house."""
        # The game is built on houses, so it is looked up by its public name and not imported.
        game_type = pkgutil.resolve_name("ghostwidgets:TreasureHunters")
        hauntings = self.hauntings_to_lose or min(USUAL_HAUNTINGS, len(self.rooms))
        return bytes(game_type(house=self, hauntings_to_lose=hauntings, seed=0)._repr_png_())


USUAL_HAUNTINGS = 6


@cache
def _shipped(file_name: str) -> House:
    text = (files("ghostwidgets.treasure") / "data" / file_name).read_text(encoding="utf-8")
    return House.from_dict(tomllib.loads(text))


def listed_rooms(words: object, what: str, rooms: Sequence[str]) -> list[str]:
    """The letters of a list of different rooms."""
    found: list[str] = []
    for word in checks.sequence(words, what, MAX_ROOMS):
        room = place_name(word)
        if room is None or room not in rooms:
            raise BadValue(f"{what} has {shown(word)}, which is not a room of this house.")
        if room in found:
            raise BadValue(f"{what} has room {room} twice.")
        found.append(room)
    return found


def by_room(entries: object, what: str, rooms: Sequence[str]) -> dict[str, Any]:
    """A dict whose keys are different rooms, in letter order."""
    given = checks.mapping(entries, what)
    pairs = zip(listed_rooms(list(given), what, rooms), given.values(), strict=True)
    return dict(sorted(pairs, key=lambda pair: pair[0]))


def _room_names(names: object, rooms: Sequence[str]) -> ByName[str]:
    return ByName(
        {
            room: checks.plain_text(name, f"The name of room {room}", _LONGEST_NAME)
            for room, name in by_room(names, "room_names", rooms).items()
        }
    )


def _parsed(text: str) -> dict[str, Any]:
    # tomllib is slow on megabytes of values, and needs gigabytes for a key like a.a.a.a…
    lines = [line for line in map(str.strip, text.split("\n")) if line and line[0] != "#"]
    if not lines:
        raise BadValue("The file is empty.")
    if sum(map(len, lines)) > 2 * floorplan.MAX_PLAN_LENGTH:
        raise BadValue("It holds far more than the largest house within the limits.")
    too_deep = BadValue("It is nested too deeply to be a house.")
    if any("=" in line or "[" in line for line in lines if line.count(".") > _MOST_DOTS):
        raise too_deep
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadValue(f"It is not valid TOML: {str(error)[-200:]}.{_look_alike(text)}") from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise BadValue("It holds a number with thousands of digits.") from None


def _look_alike(text: str) -> str:
    for number, line in enumerate(text.split("\n"), 1):
        for character, name in _LOOK_ALIKES.items():
            if character in line.partition("#")[0]:
                return f" Line {number} has {name}, which may need to be replaced."
    return ""
