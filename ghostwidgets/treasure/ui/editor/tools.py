"""Setting up a position of Treasure Hunters: the tools, and what each does to a draft."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.showing.editing import ERASE, Setting, Tool, eraser
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.wording.names import Names
from ghostwidgets.core.wording.words import counted
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.treasure.art import hunters, jewels, spooks
from ghostwidgets.treasure.model.floorplan import OUTSIDE
from ghostwidgets.treasure.model.frozen import ByName
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.model.view import TreasureView, whereabouts
from ghostwidgets.treasure.rules.state import DIE_SIDES
from ghostwidgets.treasure.ui.editor.scene import draft_scene, plain_cards

Draft = TreasureView
"""Only what `to_dict` gives is kept up to date."""

_PHASES = {
    "roll": "Roll the die",
    "card": "Turn a card",
    "move": "Move",
    "reveal": "Reveal a jewel",
    "take": "Take or leave",
    "battle": "Battle",
    "over": "Game over",
}
_LOCKS = {"": "None", "blue": "Blue", "green": "Green"}


class TreasureEditor:
    """Its tools are hunter:0, ghost, haunting, jewel, jewel:1 (if they are numbered) and erase."""

    def __init__(self, rules: TreasureRules) -> None:
        self._rules = rules
        self._numbered: bool = rules.options["numbered_jewels"]
        self._jewels = len(rules.house.jewels)

    def draft_of(self, view: TreasureView) -> Draft:
        return view

    def cleared(self) -> Draft:
        usual = self._rules.view(self._rules.deal(0), "all")
        return replace(usual, ghosts=ByName({}), jewels=ByName({}), delivered=self._jewels)

    def tools(self, draft: Draft, names: Names = None) -> Sequence[Tool]:
        return [
            *self._pieces(names),
            eraser("Click a piece to take it away. A hunter goes outside."),
        ]

    def _pieces(self, names: Names) -> Iterator[Tool]:
        advice = "Click a room, a hallway square or the outside."
        for index, name in enumerate(self._rules.hunter_names(names)):
            yield Tool(f"hunter:{index}", name, hunters.hunter(index), name, advice)
        enough = self._rules.options["ghosts_to_haunt"]
        advice = f"Click a room to add one. {enough} become a haunting."
        yield Tool("ghost", "Ghost", spooks.ghost(), "Ghost", advice)
        yield Tool("haunting", "Haunting", spooks.haunting(), "Haunting", "Click a room.")
        advice = "Click a room or a hunter. Jewels that are nowhere count as delivered."
        if not self._numbered:
            yield Tool("jewel", "Jewel", jewels.jewel(), "Jewel", advice)
            return
        yield Tool("jewel", "Face-down jewel", jewels.jewel(jewels.FACE_DOWN), "Jewel", advice)
        for number in map(str, range(1, self._jewels + 1)):
            name = f"Jewel {number}"
            yield Tool(f"jewel:{number}", name, jewels.jewel(number), "Jewel", advice)

    def settings(self, draft: Draft, names: Names = None) -> Sequence[Setting]:
        team = {str(index): name for index, name in enumerate(self._rules.hunter_names(names))}
        settings = [
            Setting("active", "Turn", team, str(draft.active)),
            Setting("phase", "Next step", _PHASES, draft.phase),
        ]
        if draft.phase != "roll":
            ghostly = self._rules.options["ghost_rolls"]
            faces = {str(n): f"{n}{', ghost' * (n in ghostly)}" for n in range(1, DIE_SIDES + 1)}
            faces = faces if draft.roll else {"": "None", **faces}
            settings.append(Setting("roll", "Die", faces, str(draft.roll or "")))
        if self._rules.options["locked_doors"]:
            settings.append(Setting("locked", "Locked doors", _LOCKS, draft.locked or ""))
        return settings

    def scene(self, draft: Draft, tool: str, look: Look) -> Scene:
        return draft_scene(self._rules, draft, tool, look)

    def edited(self, draft: Draft, edit: Sequence[str]) -> Draft:
        draft = self._applied(draft, edit)
        return replace(draft, delivered=max(0, self._jewels - _jewels_in(draft)))

    def _applied(self, draft: Draft, edit: Sequence[str]) -> Draft:
        match edit:
            case ["active", hunter]:
                return replace(draft, active=int(hunter))
            case ["phase", phase]:
                return self._in_phase(draft, phase)
            case ["roll", roll]:
                return replace(draft, roll=int(roll) if roll else None)
            case ["locked", colour]:
                return replace(draft, locked=colour or None)
            case ["discard", card]:
                return replace(draft, discards=(*draft.discards, card))
            case ["return", card]:
                place = draft.discards.index(card)
                return replace(draft, discards=draft.discards[:place] + draft.discards[place + 1 :])
            case ["put", tool, place]:
                return self._put(draft, tool, place)
            case ["give", tool, hunter]:
                return self._given(draft, int(hunter), _number_of(tool))
            case ["erase", kind, where]:
                return _erased(draft, kind, where)
        raise BadValue(f"{shown(edit)} is no edit.")

    def _in_phase(self, draft: Draft, phase: str) -> Draft:
        """A Draw card that was being carried out is forgotten."""
        if phase == draft.phase:
            return draft
        plain = plain_cards(self._rules)
        return replace(
            draft,
            phase=phase,
            roll=None if phase == "roll" else draft.roll or max(self._rules.options["ghost_rolls"]),
            discards=tuple(card for card in draft.discards if card in plain),
            draws_left=0,
        )

    def _put(self, draft: Draft, tool: str, place: str) -> Draft:
        kind = tool.partition(":")[0]
        if kind == "hunter":
            return _with_hunter(draft, _number_of(tool) or 0, at=place)
        if kind == ERASE:
            raise BadValue("Click the piece itself to take it away.")
        if place not in draft.house.rooms:
            raise BadValue(f"A {kind} belongs in a room, not {whereabouts(place)}.")
        if kind == "jewel":
            draft = _without_number(draft, number := _number_of(tool))
            return replace(draft, jewels=_in_order({**draft.jewels, place: number}))
        count = draft.ghosts.get(place, 0) + 1
        if kind == "haunting" or count >= self._rules.options["ghosts_to_haunt"]:
            return _with_spooks(draft, place, haunted=True)
        return _with_spooks(draft, place, ghosts=count)

    def _given(self, draft: Draft, hunter: int, number: int | None) -> Draft:
        if self._numbered and number is None:
            # A carried jewel is face up. The last numbers are the ones that cannot have left.
            others = _with_hunter(draft, hunter, number=None)
            seen = {*others.jewels.values(), *(each.number for each in others.hunters)}
            number = max(set(range(1, self._jewels + 1)) - seen, default=self._jewels)
        return _with_hunter(_without_number(draft, number), hunter, carrying=True, number=number)

    def position(self, draft: Draft, seed: int) -> dict[str, Any]:
        self._check_jewels(draft)
        position = draft.to_dict()
        position["hunters"] = [
            {key: value for key, value in hunter.items() if value} for hunter in position["hunters"]
        ]
        if not self._numbered:
            position["jewels"] = list(draft.jewels)
        del position["delivered"]
        # Left out, these would not be empty but take their set-up values.
        stated = ("active", "ghosts", "jewels")
        return {key: value for key, value in position.items() if value or key in stated}

    def _check_jewels(self, draft: Draft) -> None:
        """The rules refuse these too, but in terms of a dict and not of what to click."""
        placed = _jewels_in(draft)
        if placed > self._jewels:
            raise BadValue(
                f"This house has {counted(self._jewels, 'jewel')}, and the position has {placed}. "
                f"Erase {placed - self._jewels}."
            )
        if not placed and draft.phase != "over" and all(h.at == OUTSIDE for h in draft.hunters):
            raise BadValue("The game is already won. Put a jewel or a hunter in the house.")


def _jewels_in(draft: Draft) -> int:
    return len(draft.jewels) + sum(hunter.carrying for hunter in draft.hunters)


def _number_of(tool: str) -> int | None:
    number = tool.partition(":")[2]
    return int(number) if number else None


def _in_order(by_room: Mapping[str, Any]) -> ByName[Any]:
    return ByName({room: by_room[room] for room in sorted(by_room)})


def _with_hunter(draft: Draft, index: int, **changes: Any) -> Draft:
    team = list(draft.hunters)
    team[index] = replace(team[index], **changes)
    return replace(draft, hunters=tuple(team))


def _with_spooks(draft: Draft, room: str, ghosts: int = 0, haunted: bool = False) -> Draft:
    counts = {name: count for name, count in {**draft.ghosts, room: ghosts}.items() if count}
    rooms = {*draft.haunted, room} if haunted else set(draft.haunted) - {room}
    return replace(draft, ghosts=_in_order(counts), haunted=tuple(sorted(rooms)))


def _without_number(draft: Draft, number: int | None) -> Draft:
    """There is one jewel of each number, so placing it takes it from where it was."""
    if number is None:
        return draft
    for index, hunter in enumerate(draft.hunters):
        if hunter.number == number:
            draft = _erased(draft, "load", str(index))
    return replace(draft, jewels=ByName({r: n for r, n in draft.jewels.items() if n != number}))


def _erased(draft: Draft, kind: str, where: str) -> Draft:
    if kind == "jewel":
        return replace(draft, jewels=ByName({r: n for r, n in draft.jewels.items() if r != where}))
    if kind in ("ghost", "haunting"):
        return _with_spooks(draft, where, ghosts=draft.ghosts.get(where, 1) - 1)
    draft = _with_hunter(draft, int(where), carrying=False, number=None)
    return _with_hunter(draft, int(where), at=OUTSIDE) if kind == "pawn" else draft
