"""A readable snapshot of a position. The game has no secrets, so every seat sees the same one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ghostwidgets.core.moves import Outcome
from ghostwidgets.core.wording.names import BY_NUMBER
from ghostwidgets.core.wording.words import counted
from ghostwidgets.treasure.model.floorplan import OUTSIDE, described
from ghostwidgets.treasure.model.frozen import ByName
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.rules.state import REASONS, EndReason, Phase, Setup, State
from ghostwidgets.treasure.rules.turn import seat_of, to_play
from ghostwidgets.treasure.rules.walking import is_trapped

PHASE_NAMES = tuple(phase.name.lower() for phase in Phase)
LOCK_NAMES = (None, "blue", "green")


def whereabouts(place: str) -> str:
    """As in "the hunter is …"."""
    return place if place == OUTSIDE else f"{'on' if place.isdigit() else 'in'} {described(place)}"


@dataclass(frozen=True, slots=True)
class Hunter:
    at: str
    """A room's letter, a square's number as text, or "outside"."""
    carrying: bool
    number: int | None
    """Of the jewel that it carries, if jewels are numbered."""
    trapped: bool
    seat: int

    def __str__(self) -> str:
        jewel = f"jewel {self.number}" if self.number else "a jewel"
        load = f", with {jewel}" if self.carrying else ""
        return f"{'trapped ' if self.trapped else ''}{whereabouts(self.at)}{load}"


@dataclass(frozen=True, slots=True, repr=False)
class TreasureView:
    phase: str
    """roll, card, move, reveal, take, battle or over."""
    turn: int
    """How many turns have been finished."""
    active: int
    """The hunter whose turn it is."""
    roll: int | None
    hunters: tuple[Hunter, ...]
    ghosts: Mapping[str, int]
    """Rooms without ghosts are left out."""
    haunted: tuple[str, ...]
    jewels: Mapping[str, int | None]
    """The rooms that hold one, with its number if it lies face up."""
    delivered: int
    locked: str | None
    discards: tuple[str, ...]
    """Oldest first."""
    draws_left: int
    """How many more cards a Draw card demands."""
    pile: tuple[str, ...]
    """The cards that can still be turned, sorted. Their order is not decided yet."""
    to_play: int | None
    outcome: Outcome | None
    house: House

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON values, from which `from_position` carries on exactly."""
        return {
            "phase": self.phase,
            "turn": self.turn,
            "active": self.active,
            "roll": self.roll,
            "hunters": [
                {"at": hunter.at, "carrying": hunter.carrying, "number": hunter.number}
                for hunter in self.hunters
            ],
            "ghosts": dict(self.ghosts),
            "haunted": list(self.haunted),
            "jewels": dict(self.jewels),
            "delivered": self.delivered,
            "locked": self.locked,
            "discards": list(self.discards),
            "draws_left": self.draws_left,
        }

    def __repr__(self) -> str:
        now, hauntings = _now(self, BY_NUMBER.unnamed), counted(len(self.haunted), "haunting")
        return f"<TreasureView: {now}, {self.delivered} delivered, {hauntings}>"

    def __str__(self) -> str:
        return text_of(self, BY_NUMBER.unnamed)


def _now(view: TreasureView, who: Callable[[int, str], str]) -> str:
    if view.outcome:
        return f"{'won' if view.outcome.winners else 'lost'} ({view.outcome.reason})"
    rolled = f" rolled {view.roll}" if view.roll else ""
    return f"{who(view.active, 'hunter')}{rolled}, phase {view.phase}"


def text_of(view: TreasureView, who: Callable[[int, str], str]) -> str:
    """`who` names a hunter, given its number and the noun to put before a number."""
    jewels = [f"{room} (no. {n})" if n else room for room, n in view.jewels.items()]
    rows = [
        *[(who(number, "Hunter"), str(hunter)) for number, hunter in enumerate(view.hunters)],
        ("Ghosts", ", ".join(f"{count} in {room}" for room, count in view.ghosts.items())),
        ("Haunted", ", ".join(view.haunted)),
        ("Jewels", ", ".join(jewels)),
        ("Delivered", f"{view.delivered} of {len(view.house.jewels)}"),
        ("Discards", ", ".join(view.discards)),
    ]
    if view.locked:
        rows.append(("Locked", f"{view.locked} doors"))
    if view.draws_left:
        rows.append(("To draw", counted(view.draws_left, "more card")))
    width = max(len(label) for label, _ in rows) + len(": ")
    lines = [f"{label + ':':<{width}}{text or 'none'}" for label, text in rows]
    return "\n".join([f"Turn {view.turn + 1}: {_now(view, who)}", *lines])


def outcome_of(state: State, setup: Setup) -> Outcome | None:
    if state.phase != Phase.OVER:
        return None
    winners = range(setup.players if state.ending == EndReason.ESCAPED else 0)
    return Outcome(REASONS[state.ending], tuple(winners))


def view_of(state: State, setup: Setup, house: House, cards: Mapping[int, str]) -> TreasureView:
    rooms, seat = list(enumerate(house.rooms)), to_play(state, setup)
    hunters = [
        Hunter(
            house.places[state.at[hunter]],
            bool(state.carrying[hunter]),
            state.carried_number[hunter] or None,
            is_trapped(state, setup, hunter),
            seat_of(setup, hunter),
        )
        for hunter in range(setup.hunters)
    ]
    return TreasureView(
        phase=PHASE_NAMES[state.phase],
        turn=state.turn,
        active=state.active,
        roll=state.roll or None,
        hunters=tuple(hunters),
        ghosts=ByName({name: state.ghosts[room] for room, name in rooms if state.ghosts[room]}),
        haunted=tuple([name for room, name in rooms if state.haunted[room]]),
        jewels=ByName(
            {name: state.jewel_number[room] or None for room, name in rooms if state.jewel[room]}
        ),
        delivered=state.delivered,
        locked=LOCK_NAMES[state.locked],
        discards=tuple([cards[card] for card in state.discards[: state.discarded]]),
        draws_left=state.draws_left,
        pile=tuple([name for card, name in cards.items() for _ in range(state.pile[card])]),
        to_play=seat if seat >= 0 else None,
        outcome=outcome_of(state, setup),
        house=house,
    )
