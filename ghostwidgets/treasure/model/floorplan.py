"""Reads a house's plan, doors and passages, and refuses those that could not be played in."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.limits import MAX_SQUARES
from ghostwidgets.core.wording.words import counted, listed

OUTSIDE = "outside"
DOOR_COLOURS = ("plain", "blue", "green")
MAX_PLAN_SIDE = 250
MAX_PLAN_LENGTH = 400_000
MAX_DOORS = 2_000
MAX_PASSAGES = 12

FloorPlan = tuple[tuple[str, ...], ...]
Cell = tuple[int, int]
Passage = tuple[str, str]
"""Two rooms, in letter order."""
Node = TypeVar("Node")

_PLACE = re.compile(r"[A-Za-z]|[0-9]{1,4}")
_DASH = re.compile("[-\u2010-\u2014\u2212]")


class Door(NamedTuple):
    """Between two places, in the order of `House.places`. `colour` is plain, blue or green."""

    a: str
    b: str
    colour: str


def place_name(word: object) -> str | None:
    """The usual spelling of a place: "C", "12" or "outside". None if the word cannot be one."""
    if isinstance(word, int) and not isinstance(word, bool) and 0 <= word < 10_000:
        return str(word)
    if not isinstance(word, str):
        return None
    word = word.strip()
    if word == "@" or word.lower() == OUTSIDE:
        return OUTSIDE
    if not _PLACE.fullmatch(word):
        return None
    return str(int(word)) if word.isdigit() else word.upper()


def described(place: str) -> str:
    """A place in a sentence: "room C", "square 12" or "the outside"."""
    if place == OUTSIDE:
        return "the outside"
    return f"square {place}" if place.isdigit() else f"room {place}"


def place_order(place: str) -> tuple[bool, bool, int, str]:
    return place == OUTSIDE, place.isdigit(), len(place), place


def read_plan(plan: object) -> FloorPlan:
    """From text, or from a list of its rows."""
    if isinstance(plan, list | tuple):
        rows = checks.sequence(plan, "The plan", MAX_PLAN_SIDE)
        plan = "\n".join(checks.plain_text(row, "A row of the plan", 10_000) for row in rows)
    text = checks.plain_text(plan, "The plan", MAX_PLAN_LENGTH)
    grid = [line.split() for line in text.splitlines() if line.strip()]
    if not grid:
        raise BadValue("The plan is empty.")
    if max(len(grid), *map(len, grid)) > MAX_PLAN_SIDE:
        raise BadValue(f"The plan has more than the limit of {MAX_PLAN_SIDE} rows or columns.")
    widths = [len(row) for row in grid]
    usual = max(widths, key=widths.count)
    for number, width in enumerate(widths, 1):
        if width != usual:
            raise BadValue(
                f"The plan is ragged: row {number} has {counted(width, 'cell')}, and row "
                f"{widths.index(usual) + 1} has {usual}. Fill gaps with a dot."
            )
    return tuple(tuple(_cell(word, number) for word in row) for number, row in enumerate(grid, 1))


def _cell(word: str, row: int) -> str:
    place = word if word == "." else place_name(word)
    if place is None:
        raise BadValue(
            f"Row {row} of the plan has {shown(word)}. A cell is one letter from A to Z (so there "
            "are at most 26 rooms), a number of up to four digits, @ or a dot."
        )
    return "@" if place == OUTSIDE else place


def cells_by_place(plan: FloorPlan) -> dict[str, tuple[Cell, ...]]:
    """Each place's (row, column) cells: the rooms first, then the squares, then the outside."""
    cells: dict[str, list[Cell]] = {}
    for row, words in enumerate(plan):
        for column, word in enumerate(words):
            if word != ".":
                cells.setdefault(OUTSIDE if word == "@" else word, []).append((row, column))
    return {place: tuple(cells[place]) for place in sorted(cells, key=place_order)}


def check_places(cells: Mapping[str, tuple[Cell, ...]]) -> None:
    if OUTSIDE not in cells:
        raise BadValue("The plan has no outside. Mark it with @.")
    if not any(len(place) == 1 and place.isalpha() for place in cells):
        raise BadValue("The plan has no rooms. Mark them with letters.")
    if (squares := sum(place.isdigit() for place in cells)) > MAX_SQUARES:
        raise BadValue(f"The plan has {squares:,} squares, and the limit is {MAX_SQUARES}.")
    for place, own in cells.items():
        if place.isdigit() and len(own) > 1:
            raise BadValue(
                f"Square {place} is on the plan twice, in row {own[0][0] + 1} and in row "
                f"{own[1][0] + 1}. A square is one cell."
            )
        if place != OUTSIDE and not _is_one_piece(own):
            raise BadValue(f"Room {place} is in separate pieces on the plan.")


def _is_one_piece(cells: tuple[Cell, ...]) -> bool:
    own = set(cells)
    return _reached(cells[0], lambda cell: own.intersection(_beside(cell))) == own


def _beside(cell: Cell) -> tuple[Cell, ...]:
    row, column = cell
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def _reached(start: Node, neighbours: Callable[[Node], Iterable[Node]]) -> set[Node]:
    seen, waiting = {start}, [start]
    while waiting:
        found = set(neighbours(waiting.pop())) - seen
        seen |= found
        waiting += found
    return seen


def touching(cells: Mapping[str, tuple[Cell, ...]]) -> dict[str, set[str]]:
    """For each place, the others with which it shares a side."""
    owner = {cell: place for place, own in cells.items() for cell in own}
    return {
        place: {owner.get(other, place) for cell in own for other in _beside(cell)} - {place}
        for place, own in cells.items()
    }


def read_doors(doors: object, touches: Mapping[str, set[str]]) -> tuple[Door, ...]:
    found: dict[tuple[str, str], Door] = {}
    for colour, texts in checks.mapping(doors, "doors", DOOR_COLOURS).items():
        for text in checks.sequence(texts, f"The {colour} doors", MAX_DOORS):
            a, b = _door_ends(text, touches)
            if (a, b) in found:
                raise BadValue(f"The door {shown(text)} is listed twice.")
            found[a, b] = Door(a, b, colour)
    return tuple(found[ends] for ends in sorted(found, key=lambda e: [*map(place_order, e)]))


def _two_places(entry: object) -> tuple[str, str] | None:
    """From "A-12" or ("A", "12"), in the order of places. None for anything else."""
    words = _DASH.split(entry, maxsplit=2) if isinstance(entry, str) else entry
    if not isinstance(words, list | tuple) or len(words) != 2:
        return None
    a, b = map(place_name, words)
    if a is None or b is None:
        return None
    return (a, b) if place_order(a) <= place_order(b) else (b, a)


def _door_ends(text: object, touches: Mapping[str, set[str]]) -> tuple[str, str]:
    ends = _two_places(text) if isinstance(text, str) else None
    if ends is None:
        raise BadValue(f'A door is two places and a dash, such as "A-12", not {shown(text)}.')
    door = f"The door {shown(text)}"
    for place in ends:
        if place not in touches:
            raise BadValue(f"{door} leads to {described(place)}, which is not on the plan.")
    a, b = ends
    if a == b:
        raise BadValue(f"{door} joins {described(a)} to itself.")
    if b not in touches[a]:
        raise BadValue(f"{door} joins {described(a)} and {described(b)}, which do not touch.")
    if a.isdigit() and b.isdigit():
        raise BadValue(f"{door} is between two hallway squares, which are joined without one.")
    return a, b


def read_passages(
    passages: object, rooms: Collection[str], doors: Iterable[Door]
) -> tuple[Passage, ...]:
    found: set[Passage] = set()
    with_a_door = {(a, b) for a, b, _ in doors}
    for entry in checks.sequence(passages, "passages", MAX_PASSAGES):
        ends, passage = _two_places(entry), shown(entry)
        if ends is None:
            raise BadValue(f'A passage is two rooms and a dash, such as "A-L", not {passage}.')
        for place in ends:
            if place not in rooms:
                raise BadValue(
                    f"The passage {passage} leads to {described(place)}, "
                    "which is not a room of this house."
                )
        a, b = ends
        if a == b:
            raise BadValue(f"The passage {passage} joins room {a} to itself.")
        if ends in found:
            raise BadValue(f"The passage between rooms {a} and {b} is listed twice.")
        if ends in with_a_door:
            raise BadValue(f"The passage {passage} joins rooms {a} and {b}, which share a door.")
        found.add(ends)
    return tuple(sorted(found))


def ways_between(
    touches: Mapping[str, set[str]], doors: Iterable[Door], passages: Iterable[Passage]
) -> Iterator[Door]:
    """Every way from one place to the next. Passages and open hallway count as plain doors."""
    yield from doors
    yield from (Door(a, b, "plain") for a, b in passages)
    for a, others in touches.items():
        for b in others:
            if a.isdigit() and b.isdigit() and int(a) < int(b):
                yield Door(a, b, "plain")


def check_reachable(places: Iterable[str], ways: Iterable[Door]) -> None:
    joined: dict[str, set[str]] = {place: set() for place in places}
    for a, b, _ in ways:
        joined[a].add(b)
        joined[b].add(a)
    if not joined[OUTSIDE]:
        raise BadValue('The house has no front door. Add a door to the outside, such as "@-1".')
    reached = _reached(OUTSIDE, joined.__getitem__)
    if cut_off := [described(place) for place in joined if place not in reached]:
        some = cut_off if len(cut_off) <= 6 else [*cut_off[:5], f"{len(cut_off) - 5} more"]
        raise BadValue(f"No way leads from the outside to {listed(some)}: unreachable.")
