"""Why a move cannot be played: the rule, and what is wrong in this very position."""

from __future__ import annotations

from dataclasses import replace

from ghostwidgets.core.errors import IllegalMove
from ghostwidgets.core.moves import action_of
from ghostwidgets.core.wording.names import BY_NUMBER, Naming
from ghostwidgets.core.wording.words import counted
from ghostwidgets.treasure.model.floorplan import described
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.model.moves import TreasureMove
from ghostwidgets.treasure.model.names import hunter_name, option_name
from ghostwidgets.treasure.model.options import FACES
from ghostwidgets.treasure.model.ways.passages import passages_on, when_open
from ghostwidgets.treasure.rules import walking
from ghostwidgets.treasure.rules.state import (
    FAR,
    PASSAGES_OPEN,
    Lock,
    Phase,
    Setup,
    SpecialCard,
    State,
)
from ghostwidgets.treasure.rules.turn import battle_dice, has_jewel

_DUE = {
    Phase.ROLL: "{hunter} must roll the die now",
    Phase.CARD: "A ghost card must be turned now",
    Phase.MOVE: "{hunter} must move or stay now",
    Phase.REVEAL: "The jewel must be turned face up now",
    Phase.TAKE: "{hunter} must take or leave the jewel now",
    Phase.BATTLE: "{hunter} must roll for the fight now",
}
_NOT_YET = {
    Phase.ROLL: "It is not time to roll the die.",
    Phase.CARD: "It is not time to turn a card.",
    Phase.MOVE: "It is not time to move.",
    Phase.REVEAL: "It is not time to turn a jewel over.",
    Phase.TAKE: "It is not time to take or leave a jewel.",
    Phase.BATTLE: "It is not time to fight.",
}


def never_possible(
    setup: Setup, move: TreasureMove, naming: Naming = BY_NUMBER
) -> IllegalMove | None:
    """The refusal of a chance result that these options rule out."""
    action = action_of(move)
    if move.kind == "card" and not setup.deck[action.value]:
        rule = "locked-doors" if action.value >= SpecialCard.BLUE else "draw-cards"
        switch = option_name(rule.replace("-", "_"), naming)
        return IllegalMove(rule, f"The deck has no {move.card} card, since {switch} is off.")
    if move.kind == "jewel" and not setup.numbered:
        switch = option_name("numbered_jewels", naming)
        return IllegalMove("numbered-jewels", f"Jewels have no numbers, as {switch} is off.")
    for face in move.faces or ():
        if not setup.sides_showing[FACES.index(face)]:
            return IllegalMove("fight", f"This battle die has no {face} face.")
    return None


def refusal(
    state: State, setup: Setup, house: House, move: TreasureMove, naming: Naming
) -> IllegalMove:
    """For a move that is not among the legal ones."""
    action = action_of(move)
    if action.phase != state.phase:
        return _out_of_phase(state, setup, move, naming)
    if never := never_possible(setup, move, naming):
        return never
    if state.phase == Phase.MOVE:
        return _blocked(state, setup, house, action.value, naming)
    if state.phase == Phase.CARD:
        return _discarded(action.value, move)
    if state.phase == Phase.REVEAL:
        return _already_seen(state, setup, house, action.value, naming)
    return _wrong_dice(state, setup, house, naming)


def _out_of_phase(state: State, setup: Setup, move: TreasureMove, naming: Naming) -> IllegalMove:
    due = _DUE[Phase(state.phase)].format(hunter=hunter_name(naming, setup, state.active))
    advice = ""
    if move == "take" and state.phase == Phase.MOVE:
        if state.carrying[state.active]:
            advice = f" {'Its' if naming == BY_NUMBER else 'The'} backpack is full anyway."
        elif has_jewel(state, setup, state.at[state.active]):
            advice = " To take the jewel here, stay first."
    if naming.colours:  # A click only stands for a move, so a widget quotes none.
        return IllegalMove("phase", f"{_NOT_YET[Phase(action_of(move).phase)]} {due}.{advice}")
    return IllegalMove("phase", f"{due}, so “{move}” cannot be played.{advice}")


def _blocked(state: State, setup: Setup, house: House, place: int, naming: Naming) -> IllegalMove:
    hunter, name = state.active, house.places[place]
    who = hunter_name(naming, setup, hunter)
    if walking.is_trapped(state, setup, hunter):
        return IllegalMove(
            "trapped",
            f"{who} carries a jewel in haunted room {house.places[state.at[hunter]]}, "
            "and is trapped until the haunting is gone.",
        )
    if walking.steps_to(state, setup, place, FAR) > state.roll:
        return _too_far(state, setup, house, place)
    if place == setup.outside:
        return IllegalMove(
            "numbered-jewels",
            f"{who} carries jewel {state.carried_number[hunter]}, and jewel "
            f"{state.delivered + 1} must leave the house first.",
        )
    other = hunter_name(naming, setup, state.at.index(place), "hunter")
    return IllegalMove(
        "sharing",
        f"Square {name} is occupied by {other}. You may cross it, but not stop on it.",
    )


def _too_far(state: State, setup: Setup, house: House, place: int) -> IllegalMove:
    """Blames a passage, a door or a haunting only if the roll would have been enough without it."""
    start, name = state.at[state.active], house.places[place]
    subject = name if place < setup.rooms else described(name).capitalize()
    ways, steps = walking.ways_now(state, setup), walking.steps_to(state, setup, place, FAR)
    unhindered = setup.distance[ways - state.locked][start][place]

    def away(count: int) -> str:
        return f"{counted(count, 'step')} away and you rolled {state.roll}"

    otherwise = (
        "There is no way round." if steps == FAR else f"By the way round it is {away(steps)}."
    )
    if shut := _shut_passage(state, setup, house, place, unhindered == FAR):
        cause = f"The passage from room {shut[0]} to room {shut[1]} is shut."
        return IllegalMove("passages", f"{cause} {when_open(setup)} {otherwise}")
    if unhindered > state.roll:
        return IllegalMove("move", f"{subject} is {away(unhindered if steps == FAR else steps)}.")
    if setup.distance[ways][start][place] > state.roll:
        colour = Lock(state.locked).name.lower()
        cause = f"A locked {colour} door bars the way to {described(name)}."
        return IllegalMove("locked-doors", f"{cause} {otherwise}")
    crossed = setup.previous[ways][start][place]
    while not walking.stops_carrier(state, setup, crossed):
        crossed = setup.previous[ways][start][crossed]
    if crossed == setup.outside:
        cause = f"The way to {described(name)} leads outside, where a carrier's move ends."
        return IllegalMove("deliver", f"{cause} {otherwise}")
    cause = f"A hunter with a jewel cannot cross haunted room {house.places[crossed]}"
    return IllegalMove("trapped", f"{cause} to reach {described(name)}. {otherwise}")


def _shut_passage(
    state: State, setup: Setup, house: House, place: int, only_way: bool
) -> tuple[str, str] | None:
    """The passage that would have brought the place within reach, or that is the only way there."""
    if not house.passages:
        return None
    opened = replace(setup, ways_on_roll=[PASSAGES_OPEN] * len(setup.ways_on_roll))
    if walking.steps_to(state, opened, place, FAR) > state.roll:
        if not only_way:
            return None
        state = replace(state, locked=Lock.NONE, carrying=[0] * setup.hunters)
    path = [house.places[step] for step in walking.path_to(state, opened, place)]
    return passages_on(house, path)[0]


def _discarded(card: int, move: TreasureMove) -> IllegalMove:
    if card >= SpecialCard.BLUE:
        return IllegalMove("locked-doors", f"Both {move.card} cards are already discarded.")
    rule = "ghost-card" if card < SpecialCard.SHUFFLE else "draw-cards"
    return IllegalMove(rule, f"Card {move.card} is already discarded, until the next shuffle.")


def _already_seen(
    state: State, setup: Setup, house: House, number: int, naming: Naming
) -> IllegalMove:
    if number in state.carried_number:
        carrier = hunter_name(naming, setup, state.carried_number.index(number), "hunter")
        where = f"in the backpack of {carrier}"
    elif number in state.jewel_number:
        where = f"face up in room {house.rooms[state.jewel_number.index(number)]}"
    else:
        where = "delivered"
    return IllegalMove("numbered-jewels", f"Jewel {number} is already {where}.")


def _wrong_dice(state: State, setup: Setup, house: House, naming: Naming) -> IllegalMove:
    hunter, room = state.active, state.at[state.active]
    if state.haunted[room]:
        return IllegalMove("unhaunt", "A haunting is fought with two dice, so name two faces.")
    if battle_dice(state, setup, room) == 1:
        cause = f"is alone in room {house.rooms[room]} and rolls one die, so name one face"
    else:
        cause = f"has company in room {house.rooms[room]} and rolls two dice, so name two faces"
    return IllegalMove("fight", f"{hunter_name(naming, setup, hunter)} {cause}.")
