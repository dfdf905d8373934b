"""Reads a hand-made position, and refuses one from which the rules could not go on."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.words import counted
from ghostwidgets.treasure.model.floorplan import place_name
from ghostwidgets.treasure.model.house import House, by_room, listed_rooms
from ghostwidgets.treasure.model.moves import card_names
from ghostwidgets.treasure.model.names import full_card_title, hunter_name
from ghostwidgets.treasure.model.view import LOCK_NAMES, PHASE_NAMES
from ghostwidgets.treasure.rules import turn
from ghostwidgets.treasure.rules.endings import ending_of
from ghostwidgets.treasure.rules.ghosts import cards_demanded, discard, shuffles
from ghostwidgets.treasure.rules.state import (
    DIE_SIDES,
    MAX_DECK,
    MAX_HUNTERS,
    REASONS,
    EndReason,
    Phase,
    Setup,
    SpecialCard,
    State,
    blank_state,
)

_KEYS = (
    "phase",
    "turn",
    "active",
    "roll",
    "hunters",
    "ghosts",
    "haunted",
    "jewels",
    "delivered",
    "locked",
    "discards",
    "draws_left",
)
_LAST_TURN = 2**36
_DUE = {
    Phase.ROLL: "The die is to be rolled",
    Phase.CARD: "A card is to be turned",
    Phase.MOVE: "It is time to move",
    Phase.REVEAL: "A jewel is to be revealed",
    Phase.TAKE: "A jewel is to be taken or left",
    Phase.BATTLE: "It is time for a battle",
    Phase.OVER: "The phase is Game over",
}
_ENDED = {
    EndReason.ESCAPED: "The hunters have already won",
    EndReason.OVERRUN: "The house is already overrun",
    EndReason.ALL_TRAPPED: "Every hunter is trapped",
    EndReason.DEADLOCK: "Every backpack is full, and none holds the next jewel",
}


def read_position(position: Mapping[Any, Any], setup: Setup, house: House, naming: Naming) -> State:
    checks.mapping(position, "the position", _KEYS)
    state = blank_state(setup)
    turn.deal(state, setup, 0)
    _read_turn(state, setup, position)
    if "hunters" in position:
        _read_hunters(state, setup, house, position["hunters"], naming)
    _read_ghosts(state, setup, house, position)
    _read_jewels(state, setup, house, position)
    _read_cards(state, setup, house, position)
    _check_numbers(state)
    _check_ending(state, setup, naming)
    _check_pile(state, setup, house, naming)
    _check_phase(state, setup, naming)
    return state


def _read_turn(state: State, setup: Setup, position: Mapping[Any, Any]) -> None:
    state.phase = PHASE_NAMES.index(
        checks.one_of(position.get("phase", "roll"), "phase", PHASE_NAMES)
    )
    state.turn = checks.whole_number(position.get("turn", 0), "turn", 0, _LAST_TURN)
    state.active = checks.whole_number(position.get("active", 0), "active", 0, setup.hunters - 1)
    if position.get("roll") is not None:
        state.roll = checks.whole_number(position["roll"], "roll", 1, DIE_SIDES)


def _read_hunters(state: State, setup: Setup, house: House, given: object, naming: Naming) -> None:
    hunters = checks.sequence(given, "hunters", MAX_HUNTERS)
    if len(hunters) != setup.hunters:
        raise BadValue(
            f"The position has {counted(len(hunters), 'hunter')}, and a game of "
            f"{counted(setup.players, 'player')} has {setup.hunters}."
        )
    for hunter, entry in enumerate(hunters):
        who, subject = f"hunter {hunter}", hunter_name(naming, setup, hunter)
        entry = checks.mapping(entry, who, ("at", "carrying", "number"))
        name = place_name(entry.get("at", "outside"))
        if name not in house.places:
            raise BadValue(f"{subject} is at {shown(entry['at'])}, no place in this house.")
        place = house.places.index(name)
        if name in house.squares and place in state.at:
            first = state.at.index(place)
            both = naming.either(
                f"Hunters {first} and {hunter}",
                f"{hunter_name(naming, setup, first)} and {subject}",
            )
            raise BadValue(f"{both} are both on square {name}, and hallway squares are not shared.")
        number = _jewel_number(entry.get("number"), f"the jewel of {who}", setup)
        carrying = checks.switch(entry.get("carrying", bool(number)), f'"carrying" of {who}')
        if number and not carrying:
            raise BadValue(f"{subject} has jewel number {number}, but is not carrying.")
        if carrying and setup.numbered and not number:
            raise BadValue(f'{subject} carries a jewel, which needs its "number".')
        if carrying and place == setup.outside:
            raise BadValue(f"{subject} is outside with a jewel, which would be delivered.")
        state.at[hunter], state.carrying[hunter] = place, int(carrying)
        state.carried_number[hunter] = number


def _jewel_number(number: object, what: str, setup: Setup) -> int:
    if number is None:
        return 0
    if not setup.numbered:
        raise BadValue(f"The number of {what} must be None, since numbered_jewels is off.")
    return checks.whole_number(number, f"The number of {what}", 1, setup.jewels)


def _read_ghosts(state: State, setup: Setup, house: House, position: Mapping[Any, Any]) -> None:
    haunted = listed_rooms(_as_list(position.get("haunted", ())), "haunted", house.rooms)
    starting = {room: 1 for room in house.ghosts if room not in haunted}
    ghosts = by_room(position.get("ghosts", starting), "ghosts", house.rooms)
    for room, name in enumerate(house.rooms):
        count = checks.whole_number(ghosts.get(name, 0), f"The ghosts in room {name}", 0)
        if count >= setup.ghosts_to_haunt:
            raise BadValue(
                f"Room {name} cannot hold {shown(count)} ghosts: {setup.ghosts_to_haunt} of them "
                'become a haunting. List it under "haunted".'
            )
        if count and name in haunted:
            raise BadValue(f"Room {name} is haunted, so it cannot hold ghosts too.")
        state.ghosts[room], state.haunted[room] = count, int(name in haunted)
    state.hauntings = len(haunted)
    if state.hauntings > setup.hauntings_to_lose:
        raise BadValue(
            f"{state.hauntings} rooms are haunted, but the game is lost at "
            f"{counted(setup.hauntings_to_lose, 'haunting')}."
        )


def _as_list(rooms: object) -> object:
    return list(rooms) if isinstance(rooms, set | frozenset) else rooms


def _read_jewels(state: State, setup: Setup, house: House, position: Mapping[Any, Any]) -> None:
    given = _as_list(position.get("jewels", house.jewels))
    if isinstance(given, Collection) and not isinstance(given, Mapping | str):
        given = dict.fromkeys(listed_rooms(given, "jewels", house.rooms))
    jewels = by_room(given, "jewels", house.rooms)
    for room, name in enumerate(house.rooms):
        state.jewel[room] = int(name in jewels)
        state.jewel_number[room] = _jewel_number(jewels.get(name), f"the jewel in {name}", setup)
    carried = sum(state.carrying)
    state.delivered = max(0, setup.jewels - len(jewels) - carried)
    if "delivered" in position:
        state.delivered = checks.whole_number(position["delivered"], "delivered", 0, setup.jewels)
    if len(jewels) + carried + state.delivered != setup.jewels:
        raise BadValue(
            f"This house has {counted(setup.jewels, 'jewel')}, but the position has {len(jewels)} "
            f'in rooms (under "jewels"), {carried} carried and {state.delivered} delivered.'
        )


def _check_numbers(state: State) -> None:
    numbers = [number for number in state.carried_number + state.jewel_number if number]
    for number in numbers:
        if numbers.count(number) > 1:
            raise BadValue(f"Two jewels have the number {number}.")
        if number <= state.delivered:
            raise BadValue(
                f"Jewel {number} cannot be in the house: jewels leave in order, and the position "
                f"has {state.delivered} delivered."
            )


def _read_cards(state: State, setup: Setup, house: House, position: Mapping[Any, Any]) -> None:
    cards = {name.lower(): card for card, name in card_names(house).items() if setup.deck[card]}
    for name in checks.sequence(position.get("discards", ()), "discards", MAX_DECK):
        card = cards.get(name.lower()) if isinstance(name, str) else None
        if card is None:
            raise BadValue(f"discards has {shown(name)}, which is no card of this game's deck.")
        if not state.pile[card]:
            raise BadValue(f"discards has {shown(name)} more often than the deck has it.")
        discard(state, card)
    if position.get("locked") is not None:
        colour = checks.one_of(position["locked"], "locked", ("blue", "green"))
        if not setup.deck[SpecialCard.BLUE]:
            raise BadValue(f"The {colour} doors cannot be locked, since locked_doors is off.")
        state.locked = LOCK_NAMES.index(colour)
    state.draws_left = checks.whole_number(position.get("draws_left", 0), "draws_left", 0, 3)


def _check_ending(state: State, setup: Setup, naming: Naming) -> None:
    state.ending = ending_of(state, setup)
    if state.phase == Phase.OVER and state.ending == EndReason.NONE:
        raise BadValue(f"{_phase_is(state, naming)}, but the game is neither won nor lost.")
    if state.phase != Phase.OVER and state.ending != EndReason.NONE:
        raise BadValue(
            naming.either(
                f"This game has already ended (rule: {REASONS[state.ending]}), so nobody can move. "
                'To show it all the same, give "phase": "over".',
                f"{_ENDED[EndReason(state.ending)]}, so nobody can move. To show the position "
                "all the same, set the phase to Game over.",
            )
        )


def _phase_is(state: State, naming: Naming) -> str:
    return naming.either(f'The phase is "{PHASE_NAMES[state.phase]}"', _DUE[Phase(state.phase)])


def _check_pile(state: State, setup: Setup, house: House, naming: Naming) -> None:
    """Outside a Draw card the pile holds the Shuffle card, so it never runs out."""
    discards = state.discards[: state.discarded]
    if state.draws_left > max(map(cards_demanded, discards), default=0):
        due = naming.either(f"draws_left is {state.draws_left}", "More cards are to be turned")
        raise BadValue(f"{due}, but no such Draw card is discarded.")
    if state.phase == Phase.OVER:
        return
    if not state.draws_left:
        for card in filter(shuffles, discards):
            name = card_names(house)[card]
            title = naming.either(name, full_card_title(name))
            advice = naming.either(' In the middle of a Draw card, give "draws_left".', "")
            raise BadValue(
                f"The {title} card cannot lie in the discards: it shuffles them all back.{advice}"
            )
    elif state.phase != Phase.CARD:
        raise BadValue('While a Draw card has draws_left, the phase must be "card".')
    elif state.discarded == setup.deck_size:
        raise BadValue("Every card is discarded, so none can be turned.")


def _check_phase(state: State, setup: Setup, naming: Naming) -> None:
    phase, place = state.phase, state.at[state.active]
    hunter = hunter_name(naming, setup, state.active, "hunter")
    if phase == Phase.ROLL and state.roll:
        raise BadValue(f'The roll is {state.roll}, so the phase cannot be "roll". Try "move".')
    problem = ""
    if phase in (Phase.CARD, Phase.MOVE) and not state.roll:
        problem = naming.either('there is no "roll"', "the die shows no number")
    elif phase == Phase.CARD and not setup.ghost_on_roll[state.roll]:
        problem = f"a roll of {state.roll} shows no ghost"
    elif phase == Phase.REVEAL and not turn.is_face_down(state, setup, place):
        problem = f"{hunter} is not in a room with a face-down jewel"
    elif phase == Phase.TAKE and not turn.has_jewel(state, setup, place):
        problem = f"{hunter} is not in a room with a jewel"
    elif phase == Phase.TAKE and state.carrying[state.active]:
        problem = f"the backpack of {hunter} is full"
    elif phase in (Phase.TAKE, Phase.BATTLE) and turn.is_face_down(state, setup, place):
        problem = f"the jewel beside {hunter} is still face down"
    elif phase == Phase.BATTLE and not turn.battle_dice(state, setup, place):
        problem = f"{hunter} has nothing that it can fight"
    if problem:
        raise BadValue(f"{_phase_is(state, naming)}, but {problem}.")
