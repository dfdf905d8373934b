"""Treasure Hunters: the chances and dangers after a move, as sentences."""

from __future__ import annotations

from ghostwidgets.core.wording.phrases import joined, phrase, plural
from ghostwidgets.teaching.puzzles.coaches.coach import odds
from ghostwidgets.teaching.puzzles.coaches.treasure_stops import Stop
from ghostwidgets.treasure.bots.planner import is_one_short
from ghostwidgets.treasure.rules.state import DIE_SIDES, Setup


def together(stop: Stop) -> str:
    """For a haunted room, with the friends who are there or else with one who comes."""
    chance = odds(*stop.battle(with_a_friend=not stop.friends))
    return phrase("Together, their chance to clear the haunting is {odds}.", odds=chance)


def reach(name: str, room: str, rolls: int) -> str:
    """For a walk that so many faces of the die are enough for, and at least two."""
    if rolls == DIE_SIDES:
        return phrase(
            "As things stand, {name} can reach room {room} next turn with any roll.",
            name=name,
            room=room,
        )
    return phrase(
        "As things stand, {name} can reach room {room} next turn with a {roll} or more "
        "(a chance of {odds}).",
        name=name,
        room=room,
        roll=DIE_SIDES + 1 - rolls,
        odds=odds(rolls, DIE_SIDES),
    )


def threat(stop: Stop) -> str:
    """How likely this room is to get its last ghost."""
    cards, shufflers, room = stop.haunting_cards, stop.shuffling_cards, stop.sign
    if not cards:
        return phrase(
            "The card for room {room} has been turned, and cannot come before a shuffle.", room=room
        )
    if cards == stop.state.pile[stop.place]:
        source = [phrase("The card for room {room} is still in the pile.", room=room)]
    else:
        source = [
            phrase("A ghost for a haunted room goes on to the next letter."),
            plural(
                "So {count} card in the pile would send a ghost to room {room}.",
                "So {count} cards in the pile would send a ghost to room {room}.",
                cards,
                room=room,
            ),
        ]
    if shufflers == 1:
        race = phrase("Will that ghost come before the Shuffle card? The chance is {odds}.")
    else:
        race = phrase("Will that ghost come before any card that shuffles? The chance is {odds}.")
    return joined([*source, race.filled(odds=odds(cards, cards + shufflers))])


def stakes(stop: Stop, setup: Setup) -> str:
    """Why a haunting in this room matters."""
    limit = plural(
        "With {count} more haunting, the game is lost.",
        "With {count} more hauntings, the game is lost.",
        setup.hauntings_to_lose - stop.state.hauntings,
    )
    jewel = phrase("A jewel lies there, and nobody can carry it out of a haunted room.")
    return joined([limit, jewel if stop.state.jewel[stop.place] else ""])


def crowd(stop: Stop, setup: Setup) -> str:
    """It is nothing unless several rooms are about to be haunted."""
    full = sum(is_one_short(stop.state, setup, room) for room in range(setup.rooms))
    words = plural(
        "Already {count} room is one ghost from a haunting.",
        "Already {count} rooms are one ghost from a haunting.",
        full,
    )
    return words if full > 1 else ""
