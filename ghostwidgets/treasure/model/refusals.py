"""Why a move cannot be played: the rule, and what is wrong in this very position."""

from __future__ import annotations

from dataclasses import replace

from ghostwidgets.core.errors import IllegalMove
from ghostwidgets.core.moves import action_of
from ghostwidgets.core.wording.names import BY_NUMBER, Naming
from ghostwidgets.core.wording.phrases import (
    joined,
    phrase,
    plural,
)
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.model.moves import TreasureMove
from ghostwidgets.treasure.model.names import (
    by_place,
    card_title,
    face_title,
    hunter_name,
)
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
    Phase.ROLL: phrase("{name} must roll the die now."),
    Phase.CARD: phrase("A ghost card must be turned now."),
    Phase.MOVE: phrase("{name} must move or stay now."),
    Phase.REVEAL: phrase("The jewel must be turned face up now."),
    Phase.TAKE: phrase("{name} must take or leave the jewel now."),
    Phase.BATTLE: phrase("{name} must roll for the fight now."),
}
_NOT_YET = {
    Phase.ROLL: phrase("It is not time to roll the die."),
    Phase.CARD: phrase("It is not time to turn a card."),
    Phase.MOVE: phrase("It is not time to move."),
    Phase.REVEAL: phrase("It is not time to turn a jewel over."),
    Phase.TAKE: phrase("It is not time to take or leave a jewel."),
    Phase.BATTLE: phrase("It is not time to fight."),
}
_TOO_FAR = (
    # Translators: {room} is a room's letter.
    plural(
        "{room} is {count} step away and you rolled {roll}.",
        "{room} is {count} steps away and you rolled {roll}.",
    ),
    plural(
        "Square {square} is {count} step away and you rolled {roll}.",
        "Square {square} is {count} steps away and you rolled {roll}.",
    ),
    plural(
        "The outside is {count} step away and you rolled {roll}.",
        "The outside is {count} steps away and you rolled {roll}.",
    ),
)
_BARRED = {
    Lock.BLUE: (
        phrase("A locked blue door bars the way to room {room}."),
        phrase("A locked blue door bars the way to square {square}."),
        phrase("A locked blue door bars the way to the outside."),
    ),
    Lock.GREEN: (
        phrase("A locked green door bars the way to room {room}."),
        phrase("A locked green door bars the way to square {square}."),
        phrase("A locked green door bars the way to the outside."),
    ),
}
_CANNOT_CROSS = (
    phrase("A hunter with a jewel cannot cross haunted room {haunted} to reach room {room}."),
    phrase("A hunter with a jewel cannot cross haunted room {haunted} to reach square {square}."),
    phrase("A hunter with a jewel cannot cross haunted room {haunted} to reach the outside."),
)
_BOTH_DISCARDED = {
    "blue": phrase("Both blue cards are already discarded."),
    "green": phrase("Both green cards are already discarded."),
}


def never_possible(
    setup: Setup, move: TreasureMove, naming: Naming = BY_NUMBER
) -> IllegalMove | None:
    """The refusal of a chance result that these options rule out."""
    action = action_of(move)
    if move.kind == "card" and not setup.deck[action.value]:
        return _not_in_deck(action.value, str(move.card), naming)
    if move.kind == "jewel" and not setup.numbered:
        return IllegalMove("numbered-jewels", "Jewels have no numbers, as numbered_jewels is off.")
    for face in move.faces or ():
        if not setup.sides_showing[FACES.index(face)]:
            # Translators: {face} is "ghost", "haunting" or "blank", and may need quotation marks.
            cause = phrase("This battle die has no {face} face.", face=face_title(face))
            return IllegalMove("fight", cause)
    return None


def _not_in_deck(card: int, name: str, naming: Naming) -> IllegalMove:
    if card >= SpecialCard.BLUE:
        rule, cause = "locked-doors", phrase("This game is played without lock cards.")
    else:
        rule, cause = "draw-cards", phrase("This game is played without Draw cards.")
    for_code = f"The deck has no {name} card, since {rule.replace('-', '_')} is off."
    return IllegalMove(rule, naming.either(for_code, cause))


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
        return _discarded(action.value, str(move.card), naming)
    if state.phase == Phase.REVEAL:
        return _already_seen(state, setup, house, action.value, naming)
    return _wrong_dice(state, setup, house, naming)


def _out_of_phase(state: State, setup: Setup, move: TreasureMove, naming: Naming) -> IllegalMove:
    due = _DUE[Phase(state.phase)].filled(name=hunter_name(naming, setup, state.active))
    advice = ""
    if move == "take" and state.phase == Phase.MOVE:
        if state.carrying[state.active]:
            advice = phrase("The backpack is full anyway.")
            if naming == BY_NUMBER:
                advice = "Its backpack is full anyway."
        elif has_jewel(state, setup, state.at[state.active]):
            advice = phrase("To take the jewel here, stay first.")
    if naming.colours:  # A click only stands for a move, so a widget quotes none.
        return IllegalMove("phase", joined([_NOT_YET[Phase(action_of(move).phase)], due, advice]))
    cause = f"{due.removesuffix('.')}, so “{move}” cannot be played."
    return IllegalMove("phase", joined([cause, advice]))


def _blocked(state: State, setup: Setup, house: House, place: int, naming: Naming) -> IllegalMove:
    hunter = state.active
    who = hunter_name(naming, setup, hunter)
    if walking.is_trapped(state, setup, hunter):
        cause = phrase(
            "{name} carries a jewel in haunted room {room}, "
            "and is trapped until the haunting is gone.",
            name=who,
            room=house.places[state.at[hunter]],
        )
        return IllegalMove("trapped", cause)
    if walking.steps_to(state, setup, place, FAR) > state.roll:
        return _too_far(state, setup, house, place)
    if place == setup.outside:
        cause = phrase(
            "{name} carries jewel {number}, and jewel {next} must leave the house first.",
            name=who,
            number=state.carried_number[hunter],
            next=state.delivered + 1,
        )
        return IllegalMove("numbered-jewels", cause)
    cause = phrase(
        "Square {square} is occupied by {name}. You may cross it, but not stop on it.",
        square=house.places[place],
        name=hunter_name(naming, setup, state.at.index(place), "hunter"),
    )
    return IllegalMove("sharing", cause)


def _too_far(state: State, setup: Setup, house: House, place: int) -> IllegalMove:
    """Blames a passage, a door or a haunting only if the roll would have been enough without it."""
    start, name = state.at[state.active], house.places[place]
    ways, steps = walking.ways_now(state, setup), walking.steps_to(state, setup, place, FAR)
    unhindered = setup.distance[ways - state.locked][start][place]
    otherwise = _way_round(steps, state.roll)
    if shut := _shut_passage(state, setup, house, place, unhindered == FAR):
        cause: str = phrase(
            "The passage from room {start} to room {end} is shut.", start=shut[0], end=shut[1]
        )
        return IllegalMove("passages", joined([cause, when_open(setup), otherwise]))
    if unhindered > state.roll:
        count = unhindered if steps == FAR else steps
        return IllegalMove("move", by_place(name, *_TOO_FAR, count=count, roll=state.roll))
    if setup.distance[ways][start][place] > state.roll:
        cause = by_place(name, *_BARRED[Lock(state.locked)])
        return IllegalMove("locked-doors", joined([cause, otherwise]))
    crossed = setup.previous[ways][start][place]
    while not walking.stops_carrier(state, setup, crossed):
        crossed = setup.previous[ways][start][crossed]
    if crossed == setup.outside:
        return IllegalMove("deliver", joined([_leads_outside(name), otherwise]))
    cause = by_place(name, *_CANNOT_CROSS, haunted=house.places[crossed])
    return IllegalMove("trapped", joined([cause, otherwise]))


def _way_round(steps: int, roll: int) -> str:
    if steps == FAR:
        return phrase("There is no way round.")
    return plural(
        "By the way round it is {count} step away and you rolled {roll}.",
        "By the way round it is {count} steps away and you rolled {roll}.",
        steps,
        roll=roll,
    )


def _leads_outside(goal: str) -> str:
    if goal.isdigit():
        return phrase(
            "The way to square {square} leads outside, where a carrier's move ends.", square=goal
        )
    return phrase("The way to room {room} leads outside, where a carrier's move ends.", room=goal)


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


def _discarded(card: int, name: str, naming: Naming) -> IllegalMove:
    if name in _BOTH_DISCARDED:
        return IllegalMove("locked-doors", _BOTH_DISCARDED[name])
    title = naming.either(name, card_title(name))
    cause = phrase("Card {card} is already discarded, until the next shuffle.", card=title)
    return IllegalMove("ghost-card" if card < SpecialCard.SHUFFLE else "draw-cards", cause)


def _already_seen(
    state: State, setup: Setup, house: House, number: int, naming: Naming
) -> IllegalMove:
    if number in state.carried_number:
        who = hunter_name(naming, setup, state.carried_number.index(number), "hunter")
        cause = phrase(
            "Jewel {number} is already in the backpack of {name}.", number=number, name=who
        )
    elif number in state.jewel_number:
        room = house.rooms[state.jewel_number.index(number)]
        cause = phrase(
            "Jewel {number} is already face up in room {room}.", number=number, room=room
        )
    else:
        cause = phrase("Jewel {number} is already delivered.", number=number)
    return IllegalMove("numbered-jewels", cause)


def _wrong_dice(state: State, setup: Setup, house: House, naming: Naming) -> IllegalMove:
    hunter, room = state.active, state.at[state.active]
    if state.haunted[room]:
        cause = phrase("A haunting is fought with two dice, so name two faces.")
        return IllegalMove("unhaunt", cause)
    if battle_dice(state, setup, room) == 1:
        cause = phrase("{name} is alone in room {room} and rolls one die, so name one face.")
    else:
        cause = phrase("{name} has company in room {room} and rolls two dice, so name two faces.")
    who = hunter_name(naming, setup, hunter)
    return IllegalMove("fight", cause.filled(name=who, room=house.rooms[room]))
