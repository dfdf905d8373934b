"""What sentences call the hunters, places, jewels, cards and faces."""

from __future__ import annotations

from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.phrases import (
    Phrase,
    Place,
    phrase,
    phrase_for,
)
from ghostwidgets.treasure.model.floorplan import OUTSIDE
from ghostwidgets.treasure.rules.state import Setup
from ghostwidgets.treasure.rules.turn import seat_of

_CARD_TITLES = {
    # Translators: a title on a small card, at most 10 letters.
    "shuffle": phrase_for("a ghost card", "Shuffle"),
    # Translators: on a lock card, and under a small padlock. At most 7 letters.
    "blue": phrase_for("the colour of a lock", "Blue"),
    "green": phrase_for("the colour of a lock", "Green"),
}
_FACE_TITLES = {
    "ghost": phrase_for("a face of the battle die", "ghost"),
    "haunting": phrase_for("a face of the battle die", "haunting"),
    "blank": phrase_for("a face of the battle die", "blank"),
}


def hunter_name(naming: Naming, setup: Setup, hunter: int, noun: str = "Hunter") -> str:
    """Its player's name, or "Red" or "Hunter 0". A player of several has "name (Red)"."""
    player, unnamed = naming.name_of(seat_of(setup, hunter)), naming.unnamed(hunter, noun)
    if player is None:
        return unnamed
    if setup.players == setup.hunters:
        return player
    return phrase("{name} ({note})", name=player, note=unnamed)


def by_place(place: str, room: Phrase, square: Phrase, outside: Phrase, /, **places: Place) -> str:
    """The sentence for this kind of place, with its {room} or {square} filled in."""
    if place == OUTSIDE:
        return outside.filled(**places)
    if place.isdigit():
        return square.filled(square=place, **places)
    return room.filled(room=place, **places)


def jewel_title(number: int | None) -> str:
    """Only for the object of a verb, as in "takes the jewel"."""
    if number:
        return phrase_for("the object of a verb", "jewel {number}", number=number)
    return phrase_for("the object of a verb", "the jewel")


def card_title(card: str) -> str:
    """As it is printed on the card: "C", "Shuffle", "Draw 2" or "Blue"."""
    if card.startswith("draw"):
        # Translators: a title on a small card, at most 10 letters.
        return phrase_for("a ghost card", "Draw {number}", number=card.removeprefix("draw"))
    return _CARD_TITLES.get(card, card)


def full_card_title(card: str) -> str:
    """As the rules have it, where a Draw card is "Draw 2 + Shuffle"."""
    if card.startswith("draw"):
        number = card.removeprefix("draw")
        return phrase_for("a ghost card", "Draw {number} + Shuffle", number=number)
    return card_title(card)


def face_title(face: str) -> str:
    return _FACE_TITLES[face]
