"""Words the log of Treasure Hunters as events."""

from __future__ import annotations

from functools import partial

from ghostwidgets.core.moves import Event
from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.narrator import Narrator
from ghostwidgets.core.wording.phrases import (
    Phrase,
    Place,
    joined,
    listed,
    phrase,
    plural,
)
from ghostwidgets.treasure.model import events
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.model.moves import card_names, face_names
from ghostwidgets.treasure.model.names import (
    by_place,
    face_title,
    full_card_title,
    hunter_name,
    jewel_title,
)
from ghostwidgets.treasure.model.view import LOCK_NAMES
from ghostwidgets.treasure.model.ways.passages import passages_taken
from ghostwidgets.treasure.rules.ghosts import cards_demanded, shuffles
from ghostwidgets.treasure.rules.state import REASONS, EndReason, Setup, SpecialCard

DOORS_LOCKED = {
    "blue": phrase("The blue doors are locked."),
    "green": phrase("The green doors are locked."),
}
_DOORS_STAY = {
    "blue": phrase("The blue doors stay locked."),
    "green": phrase("The green doors stay locked."),
}
_DOORS_CHANGE = {
    "blue": phrase("The blue doors are locked, and the green doors open."),
    "green": phrase("The green doors are locked, and the blue doors open."),
}
_SHUFFLED = {
    None: phrase("All cards are shuffled into a new pile."),
    "blue": phrase("All cards are shuffled into a new pile, and the blue doors open."),
    "green": phrase("All cards are shuffled into a new pile, and the green doors open."),
}
_LOCK_CARDS = {
    "blue": phrase("The card is a blue lock."),
    "green": phrase("The card is a green lock."),
}
_MOVES = (
    plural(
        "{name} moves {count} step to room {room}.", "{name} moves {count} steps to room {room}."
    ),
    plural(
        "{name} moves {count} step to square {square}.",
        "{name} moves {count} steps to square {square}.",
    ),
    plural(
        "{name} moves {count} step and is outside.", "{name} moves {count} steps and is outside."
    ),
)
_STAYS = (
    phrase("{name} stays in room {room}."),
    phrase("{name} stays on square {square}."),
    phrase("{name} stays outside."),
)


def delivery(name: str, number: int | None, done: int, total: int) -> str:
    if number:
        text = phrase("{name} delivers jewel {number}: {done} of {total}.")
    else:
        text = phrase("{name} delivers a jewel: {done} of {total}.")
    return text.filled(name=name, number=number or 0, done=done, total=total)


class TreasureNarrator(Narrator):
    def __init__(self, house: House, setup: Setup, naming: Naming) -> None:
        super().__init__()
        self._places, self._cards, self._setup = house.places, card_names(house), setup
        self._house = house
        self._who = partial(hunter_name, naming, setup)

    def rolled(self, hunter: int, steps: int) -> Event:
        ghost, who = bool(self._setup.ghost_on_roll[steps]), self._who(hunter)
        if ghost:
            text = phrase("{name} rolls {roll}, with a ghost.", name=who, roll=steps)
        else:
            text = phrase("{name} rolls {roll}, and no ghost.", name=who, roll=steps)
        return events.Rolled("roll", text, hunter, steps, ghost)

    def card_turned(self, card: int, drawing: bool) -> Event:
        name, ignored = self._cards[card], drawing and shuffles(card)
        title, cards = full_card_title(name), cards_demanded(card)
        if ignored:
            rule = "draw-cards"
            text = phrase("The card is {card}, which does nothing during a Draw card.", card=title)
        elif cards:
            rule = "draw-cards"
            text = plural(
                "The card is {card}: {count} more card is turned.",
                "The card is {card}: {count} more cards are turned.",
                cards,
                card=title,
            )
        elif name in _LOCK_CARDS:
            rule, text = "locked-doors", _LOCK_CARDS[name]
        else:
            rule = "shuffle" if card == SpecialCard.SHUFFLE else "ghost-card"
            text = phrase("The card is {card}.", card=title)
        return events.CardTurned(rule, text, name, ignored)

    def _hops(self, card: int, room: int) -> tuple[str, ...]:
        rooms = self._setup.rooms
        return tuple(self._places[(card + hop) % rooms] for hop in range((room - card) % rooms + 1))

    def overflowed(self, card: int, room: int) -> Event:
        *haunted, last = path = self._hops(card, room)
        text = plural(
            "Room {rooms} is haunted, so the ghost goes on to room {room}.",
            "Rooms {rooms} are haunted, so the ghost goes on to room {room}.",
            len(haunted),
            rooms=listed(haunted),
            room=last,
        )
        return events.Overflowed("overflow", text, path)

    def ghost_placed(self, card: int, room: int, ghosts: int) -> Event:
        name = self._places[room]
        if ghosts > 1:
            text = phrase(
                "A ghost appears in room {room}, which makes {ghosts}.",
                room=name,
                ghosts=str(ghosts),
            )
        else:
            text = phrase("A ghost appears in room {room}.", room=name)
        return events.GhostPlaced("ghost-card", text, name, ghosts, self._hops(card, room))

    def haunted(self, room: int, hauntings: int) -> Event:
        name = self._places[room]
        text = phrase(
            "Room {room} is now haunted: haunting {number} of {total}.",
            room=name,
            number=hauntings,
            total=self._setup.hauntings_to_lose,
        )
        return events.Haunted("haunting", text, name, hauntings)

    def shuffled(self, was_locked: int) -> Event:
        unlocked = LOCK_NAMES[was_locked]
        return events.Shuffled("shuffle", _SHUFFLED[unlocked], unlocked)

    def locked(self, lock: int, was_locked: int) -> Event:
        colour, same = str(LOCK_NAMES[lock]), lock == was_locked
        unlocked = None if same else LOCK_NAMES[was_locked]
        texts = _DOORS_STAY if same else _DOORS_CHANGE if unlocked else DOORS_LOCKED
        return events.Locked("locked-doors", texts[colour], colour, unlocked)

    def moved(self, hunter: int, path: tuple[int, ...]) -> Event:
        names = tuple([self._places[place] for place in path])
        text = by_place(names[-1], *_MOVES, name=self._who(hunter), count=len(path) - 1)
        if passages := passages_taken(self._house, names):
            return events.Moved("passages", joined([text, *passages]), hunter, names)
        return events.Moved("move", text, hunter, names)

    def stayed(self, hunter: int, place: int, trapped: bool) -> Event:
        name, who = self._places[place], self._who(hunter)
        if trapped:
            text = phrase("{name} is still trapped in room {room}.", name=who, room=name)
            return events.Stayed("trapped", text, hunter, name)
        return events.Stayed("move", by_place(name, *_STAYS, name=who), hunter, name)

    def delivered(self, hunter: int, delivered: int) -> Event:
        number = delivered if self._setup.numbered else None
        text = delivery(self._who(hunter), number, delivered, self._setup.jewels)
        return events.Delivered("deliver", text, hunter, number, delivered)

    def _in_room(
        self, text: Phrase, hunter: int, room: int, **places: Place
    ) -> tuple[str, int, str]:
        """The text, hunter and room of a `RoomEvent`."""
        name = self._places[room]
        return text.filled(name=self._who(hunter), room=name, **places), hunter, name

    def trapped(self, hunter: int, room: int) -> Event:
        text = phrase("{name} carries a jewel, and is trapped in room {room}.")
        return events.Trapped("trapped", *self._in_room(text, hunter, room))

    def freed(self, hunter: int, room: int) -> Event:
        text = phrase("{name} is free to move again.")
        return events.Freed("trapped", *self._in_room(text, hunter, room))

    def waited(self, hunter: int, room: int) -> Event:
        text = phrase("{name} cannot fight the haunting in room {room} alone.")
        return events.Waited("unhaunt", *self._in_room(text, hunter, room))

    def revealed(self, hunter: int, room: int, number: int) -> Event:
        text = phrase("The jewel in room {room} is number {number}.")
        told = self._in_room(text, hunter, room, number=number)
        return events.Revealed("numbered-jewels", *told, number)

    def took(self, hunter: int, room: int, number: int) -> Event:
        # Translators: {jewel} is "the jewel" or "jewel 3", here and wherever it appears.
        text = phrase("{name} takes {jewel} from room {room}.")
        told = self._in_room(text, hunter, room, jewel=jewel_title(number))
        return events.Took("take", *told, number or None)

    def left(self, hunter: int, room: int, number: int) -> Event:
        text = phrase("{name} leaves {jewel} in room {room}.")
        told = self._in_room(text, hunter, room, jewel=jewel_title(number))
        return events.Left("take", *told, number or None)

    def fought(
        self, hunter: int, room: int, first: int, second: int, removed: int, ghosts: int
    ) -> Event:
        faces = face_names(first, second)
        if removed:
            # Translators: {faces} is what the dice show, such as "ghost and blank".
            text = plural(
                "{name} fights in room {room} and rolls {faces}: {count} ghost leaves.",
                "{name} fights in room {room} and rolls {faces}: {count} ghosts leave.",
            )
        else:
            text = phrase("{name} fights in room {room} and rolls {faces}: no ghost leaves.")
        told = self._in_room(
            text, hunter, room, faces=listed(map(face_title, faces)), count=removed
        )
        return events.Fought("fight", *told, faces, removed, ghosts)

    def fought_haunting(
        self, hunter: int, room: int, first: int, second: int, removed: bool
    ) -> Event:
        faces = face_names(first, second)
        if removed:
            text = phrase(
                "{name} fights the haunting in room {room} and rolls {faces}: it is gone."
            )
        else:
            text = phrase("{name} fights the haunting in room {room} and rolls {faces}: it stays.")
        told = self._in_room(text, hunter, room, faces=listed(map(face_title, faces)))
        return events.FoughtHaunting("unhaunt", *told, faces, removed)

    def ended(self, ending: int) -> Event:
        text = (
            phrase("Every jewel is delivered and every hunter is outside. The hunters win!"),
            plural(
                "With {count} haunting the house is overrun. The hunters lose.",
                "With {count} hauntings the house is overrun. The hunters lose.",
                self._setup.hauntings_to_lose,
            ),
            phrase("Every hunter is trapped, each in a different room. The hunters lose."),
            phrase("Every backpack is full, and none holds the next jewel. The hunters lose."),
        )[ending]
        return events.Ended(REASONS[ending], text, ending == EndReason.ESCAPED)
