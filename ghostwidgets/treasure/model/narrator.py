"""Words the log of Treasure Hunters as events."""

from __future__ import annotations

from functools import partial

from ghostwidgets.core.moves import Event
from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.narrator import Narrator
from ghostwidgets.core.wording.words import counted, listed
from ghostwidgets.treasure.model import events
from ghostwidgets.treasure.model.floorplan import OUTSIDE, described
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.model.moves import card_names, face_names
from ghostwidgets.treasure.model.names import hunter_name
from ghostwidgets.treasure.model.view import LOCK_NAMES, whereabouts
from ghostwidgets.treasure.model.ways.passages import passages_taken
from ghostwidgets.treasure.rules.ghosts import cards_demanded, shuffles
from ghostwidgets.treasure.rules.state import REASONS, EndReason, Setup, SpecialCard


def card_title(card: int, name: str) -> str:
    if cards := cards_demanded(card):
        return f"Draw {cards} + Shuffle"
    if card == SpecialCard.SHUFFLE:
        return "Shuffle"
    return f"a {name} lock" if card >= SpecialCard.BLUE else name


def jewel_title(number: int) -> str:
    return f"jewel {number}" if number else "the jewel"


class TreasureNarrator(Narrator):
    def __init__(self, house: House, setup: Setup, naming: Naming) -> None:
        super().__init__()
        self._places, self._cards, self._setup = house.places, card_names(house), setup
        self._house = house
        self._who = partial(hunter_name, naming, setup)

    def rolled(self, hunter: int, steps: int) -> Event:
        ghost = bool(self._setup.ghost_on_roll[steps])
        text = f"{self._who(hunter)} rolls {steps}, {'with a' if ghost else 'and no'} ghost."
        return events.Rolled("roll", text, hunter, steps, ghost)

    def card_turned(self, card: int, drawing: bool) -> Event:
        name, ignored = self._cards[card], drawing and shuffles(card)
        rule, text = "ghost-card", f"The card is {card_title(card, name)}"
        if ignored:
            rule, text = "draw-cards", f"{text}, which does nothing during a Draw card"
        elif cards := cards_demanded(card):
            rule, text = "draw-cards", f"{text}: {cards} more cards are turned"
        elif card >= SpecialCard.SHUFFLE:
            rule = "shuffle" if card == SpecialCard.SHUFFLE else "locked-doors"
        return events.CardTurned(rule, f"{text}.", name, ignored)

    def _hops(self, card: int, room: int) -> tuple[str, ...]:
        rooms = self._setup.rooms
        return tuple(self._places[(card + hop) % rooms] for hop in range((room - card) % rooms + 1))

    def overflowed(self, card: int, room: int) -> Event:
        *haunted, last = path = self._hops(card, room)
        which = f"Room {haunted[0]} is" if len(haunted) == 1 else f"Rooms {listed(haunted)} are"
        text = f"{which} haunted, so the ghost goes on to room {last}."
        return events.Overflowed("overflow", text, path)

    def ghost_placed(self, card: int, room: int, ghosts: int) -> Event:
        name = self._places[room]
        text = f"A ghost appears in room {name}{f', which makes {ghosts}' if ghosts > 1 else ''}."
        return events.GhostPlaced("ghost-card", text, name, ghosts, self._hops(card, room))

    def haunted(self, room: int, hauntings: int) -> Event:
        name, limit = self._places[room], self._setup.hauntings_to_lose
        text = f"Room {name} is now haunted: haunting {hauntings} of {limit}."
        return events.Haunted("haunting", text, name, hauntings)

    def shuffled(self, was_locked: int) -> Event:
        unlocked = LOCK_NAMES[was_locked]
        text = f"All cards are shuffled into a new pile{_and_open(unlocked)}."
        return events.Shuffled("shuffle", text, unlocked)

    def locked(self, lock: int, was_locked: int) -> Event:
        colour, same = str(LOCK_NAMES[lock]), lock == was_locked
        unlocked = None if same else LOCK_NAMES[was_locked]
        text = f"The {colour} doors {'stay' if same else 'are'} locked{_and_open(unlocked)}."
        return events.Locked("locked-doors", text, colour, unlocked)

    def moved(self, hunter: int, path: tuple[int, ...]) -> Event:
        names = tuple([self._places[place] for place in path])
        goal = "and is outside" if names[-1] == OUTSIDE else f"to {described(names[-1])}"
        text = f"{self._who(hunter)} moves {counted(len(path) - 1, 'step')} {goal}."
        if passages := passages_taken(self._house, names):
            return events.Moved("passages", " ".join([text, *passages]), hunter, names)
        return events.Moved("move", text, hunter, names)

    def stayed(self, hunter: int, place: int, trapped: bool) -> Event:
        name = self._places[place]
        verb = "is still trapped" if trapped else "stays"
        text = f"{self._who(hunter)} {verb} {whereabouts(name)}."
        return events.Stayed("trapped" if trapped else "move", text, hunter, name)

    def delivered(self, hunter: int, delivered: int) -> Event:
        number = delivered if self._setup.numbered else None
        jewel = f"jewel {number}" if number else "a jewel"
        text = f"{self._who(hunter)} delivers {jewel}: {delivered} of {self._setup.jewels}."
        return events.Delivered("deliver", text, hunter, number, delivered)

    def trapped(self, hunter: int, room: int) -> Event:
        name = self._places[room]
        text = f"{self._who(hunter)} carries a jewel, and is trapped in room {name}."
        return events.Trapped("trapped", text, hunter, name)

    def freed(self, hunter: int, room: int) -> Event:
        text = f"{self._who(hunter)} is free to move again."
        return events.Freed("trapped", text, hunter, self._places[room])

    def waited(self, hunter: int, room: int) -> Event:
        name = self._places[room]
        text = f"{self._who(hunter)} cannot fight the haunting in room {name} alone."
        return events.Waited("unhaunt", text, hunter, name)

    def revealed(self, hunter: int, room: int, number: int) -> Event:
        name = self._places[room]
        text = f"The jewel in room {name} is number {number}."
        return events.Revealed("numbered-jewels", text, hunter, name, number)

    def took(self, hunter: int, room: int, number: int) -> Event:
        name = self._places[room]
        text = f"{self._who(hunter)} takes {jewel_title(number)} from room {name}."
        return events.Took("take", text, hunter, name, number or None)

    def left(self, hunter: int, room: int, number: int) -> Event:
        name = self._places[room]
        text = f"{self._who(hunter)} leaves {jewel_title(number)} in room {name}."
        return events.Left("take", text, hunter, name, number or None)

    def fought(
        self, hunter: int, room: int, first: int, second: int, removed: int, ghosts: int
    ) -> Event:
        name, faces = self._places[room], face_names(first, second)
        result = f"{counted(removed, 'ghost')} {'leaves' if removed == 1 else 'leave'}"
        text = (
            f"{self._who(hunter)} fights in room {name} and rolls {listed(faces)}: "
            f"{result if removed else 'no ghost leaves'}."
        )
        return events.Fought("fight", text, hunter, name, faces, removed, ghosts)

    def fought_haunting(
        self, hunter: int, room: int, first: int, second: int, removed: bool
    ) -> Event:
        name, faces = self._places[room], face_names(first, second)
        text = (
            f"{self._who(hunter)} fights the haunting in room {name} and rolls {listed(faces)}: "
            f"it {'is gone' if removed else 'stays'}."
        )
        return events.FoughtHaunting("unhaunt", text, hunter, name, faces, removed)

    def ended(self, ending: int) -> Event:
        hauntings = counted(self._setup.hauntings_to_lose, "haunting")
        text = (
            "Every jewel is delivered and every hunter is outside. The hunters win!",
            f"With {hauntings} the house is overrun. The hunters lose.",
            "Every hunter is trapped, each in a different room. The hunters lose.",
            "Every backpack is full, and none holds the next jewel. The hunters lose.",
        )[ending]
        return events.Ended(REASONS[ending], text, ending == EndReason.ESCAPED)


def _and_open(colour: str | None) -> str:
    return f", and the {colour} doors open" if colour else ""
