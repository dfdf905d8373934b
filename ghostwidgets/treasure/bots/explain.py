"""Says in words what a move does for the team. It states facts, which hold in any house."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.phrases import (
    Phrase,
    Place,
    joined,
    listed,
    percent,
    phrase,
    phrase_for,
    plural,
)
from ghostwidgets.treasure.bots.battles import battle_chance
from ghostwidgets.treasure.bots.planner import cards_landing_in, is_one_short, missing_before
from ghostwidgets.treasure.bots.walks import steps_of
from ghostwidgets.treasure.model.names import hunter_name, jewel_title
from ghostwidgets.treasure.model.narrator import delivery
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.model.ways.passages import passages_taken, when_open
from ghostwidgets.treasure.rules.state import (
    DIE_SIDES,
    FAR,
    Action,
    EndReason,
    Phase,
    Setup,
    State,
    copy_state,
)
from ghostwidgets.treasure.rules.turn import apply, battle_dice, is_face_down
from ghostwidgets.treasure.rules.walking import (
    best_ways,
    is_haunted,
    is_trapped,
    must_wait,
    path_to,
)

ENDINGS = {
    EndReason.ESCAPED: phrase("This wins the game!"),
    EndReason.ALL_TRAPPED: phrase("This loses at once: every hunter would be trapped alone."),
    EndReason.DEADLOCK: phrase("This loses at once: no backpack would be free for the next jewel."),
}
"""For a move that would end the game."""


def explain(state: State, setup: Setup, action: Action, view: TreasureView, naming: Naming) -> str:
    """Such as "Red joins Blue. The chance to clear the haunting is 5 in 9." for a fight."""
    after = copy_state(state)
    apply(after, setup, action, None)
    if after.phase == Phase.OVER:
        return ENDINGS[EndReason(after.ending)]
    after.active = state.active  # The turn may have passed, but the words are about this hunter.
    move = _Move(state, after, setup, view, naming)
    if action.phase == Phase.TAKE:
        return move.taking() if action.value else move.leaving()
    return joined([*move.passages(), *([*move.jewel(), *move.fight()] or move.errand())])


def waits_for(number: int) -> str:
    # Translators: "It" is the jewel that is taken.
    return phrase("It cannot leave the house before jewel {number}.", number=number)


def _chances(odds: Fraction) -> str:
    if odds in (0, 1):
        return percent(float(odds))
    return phrase_for("a chance", "{hits} in {cases}", hits=odds.numerator, cases=odds.denominator)


class _Move:
    def __init__(
        self, before: State, after: State, setup: Setup, view: TreasureView, naming: Naming
    ) -> None:
        self.before, self.after, self.setup, self.naming = before, after, setup, naming
        self.house, self.places = view.house, view.house.places
        self.hunter, self.place = after.active, after.at[after.active]
        self.name = hunter_name(naming, setup, self.hunter)
        self.steps = steps_of(after, setup, self.hunter)

    def friends_in(self, room: int) -> str:
        there = [h for h, at in enumerate(self.after.at) if at == room and h != self.hunter]
        names = [hunter_name(self.naming, self.setup, hunter, "hunter") for hunter in there]
        return listed(names, "and") if names else ""

    def taking(self) -> str:
        jewel = jewel_title(self.after.carried_number[self.hunter])
        if is_trapped(self.after, self.setup, self.hunter):
            text = phrase("{name} takes {jewel}, but is trapped until the haunting is gone.")
            return text.filled(name=self.name, jewel=jewel)
        takes = phrase("{name} takes {jewel}.", name=self.name, jewel=jewel)
        if must_wait(self.after, self.setup, self.hunter):
            return joined([takes, waits_for(self.after.delivered + 1)])
        return joined([takes, self.way_out()])

    def leaving(self) -> str:
        if missing_before(self.after, self.setup, self.after.jewel_number[self.place]) > 0:
            text = phrase("{name} keeps the backpack free for an earlier jewel.")
        elif self.after.haunted[self.place]:
            text = phrase("{name} stays free to move, and with the jewel would be trapped.")
        else:
            text = phrase("{name} keeps the backpack empty, and so cannot be trapped.")
        return text.filled(name=self.name)

    def passages(self) -> list[str]:
        path = [self.places[place] for place in path_to(self.before, self.setup, self.place)]
        return passages_taken(self.house, path)

    def jewel(self) -> Iterator[str]:
        if self.after.delivered > self.before.delivered:
            yield delivery(self.name, None, self.after.delivered, self.setup.jewels)
        elif self.after.phase == Phase.REVEAL:
            yield phrase("{name} turns the jewel face up.", name=self.name)
        elif self.after.phase == Phase.TAKE:
            jewel = jewel_title(self.after.jewel_number[self.place])
            yield phrase("{name} reaches {jewel}.", name=self.name, jewel=jewel)

    def fight(self) -> Iterator[str]:
        after, setup, room = self.after, self.setup, self.place
        dice = battle_dice(after, setup, room)
        if not dice:
            if is_haunted(after, setup, room):
                yield self.waiting()
            return
        yield self.company()
        odds = _chances(battle_chance(after, setup, room, dice))
        if after.haunted[room]:
            # Translators: {odds} is such as "5 in 9".
            yield phrase("The chance to clear the haunting is {odds}.", odds=odds)
        else:
            yield phrase("The chance to remove a ghost is {odds}.", odds=odds)
            if is_one_short(after, setup, room):
                yield phrase("One more ghost would haunt the room.")

    def waiting(self) -> str:
        if self.after.carrying[self.hunter]:
            text = phrase("{name} is trapped in the haunting, until a friend comes to fight it.")
        else:
            text = phrase("{name} waits in the haunting, until a friend comes to fight it.")
        return text.filled(name=self.name)

    def company(self) -> str:
        if not (friends := self.friends_in(self.place)):
            return phrase("{name} fights alone.", name=self.name)
        if self.before.at[self.hunter] == self.place:
            return phrase("{name} stays with {friends}.", name=self.name, friends=friends)
        return phrase("{name} joins {friends}.", name=self.name, friends=friends)

    def errand(self) -> list[str]:
        """For a quiet move: the hunter's errand, and the worst trouble that a roll can reach."""
        if not self.after.carrying[self.hunter] and (rooms := self.jewels_to_fetch()):
            errand = self.way_to_jewel(min(rooms, key=self.steps.__getitem__))
        elif self.place == self.setup.outside:
            errand = phrase("{name} is safely outside.", name=self.name)
        else:
            errand = self.way_out()
        return [errand, self.trouble_in_reach()]

    def jewels_to_fetch(self) -> list[int]:
        """The one that is needed next if it lies face up, or else any that could be it."""
        after, setup = self.after, self.setup
        rooms = [room for room in range(setup.rooms) if after.jewel[room]]
        hidden = [room for room in rooms if is_face_down(after, setup, room)]
        needed = [
            room
            for room in rooms
            if room not in hidden and missing_before(after, setup, after.jewel_number[room]) <= 0
        ]
        return needed or hidden

    def trouble_in_reach(self) -> str:
        after, setup = self.after, self.setup
        near = [room for room in range(setup.rooms) if self.steps[room] <= DIE_SIDES]
        near.sort(key=self.steps.__getitem__)
        for room in near:
            if after.haunted[room] and (friends := self.friends_in(room)):
                text = plural(
                    "Haunted room {room}, with {friends}, is {count} step away.",
                    "Haunted room {room}, with {friends}, is {count} steps away.",
                )
                return self.way_to(room, text, friends=friends)
        for room in near:
            if is_one_short(after, setup, room) and cards_landing_in(after, setup, room)[0]:
                text = plural(
                    "Room {room}, which one more ghost would haunt, is {count} step away.",
                    "Room {room}, which one more ghost would haunt, is {count} steps away.",
                )
                return self.way_to(room, text)
        return ""

    def way_out(self) -> str:
        outside = self.setup.outside
        if self.is_locked_off(outside):
            return phrase("A locked door bars the way out.")
        if self.steps[outside] == FAR:
            return phrase("A haunting bars the way out.")
        text = plural(
            "The way out is then {count} step away.", "The way out is then {count} steps away."
        )
        return self.way_to(outside, text)

    def way_to_jewel(self, room: int) -> str:
        """A haunting stops nobody whose backpack is empty."""
        if self.steps[room] == FAR:
            text = phrase("A locked door bars the way to the jewel in room {room}.")
            return text.filled(room=self.places[room])
        if number := self.after.jewel_number[room]:
            text = plural(
                "Jewel {number} in room {room} is then {count} step away.",
                "Jewel {number} in room {room} is then {count} steps away.",
            )
        else:
            text = plural(
                "The jewel in room {room} is then {count} step away.",
                "The jewel in room {room} is then {count} steps away.",
            )
        return self.way_to(room, text, number=number)

    def is_locked_off(self, place: int) -> bool:
        return self.setup.distance[best_ways(self.after, self.setup)][self.place][place] == FAR

    def way_to(self, place: int, text: Phrase, **places: Place) -> str:
        """Fills in how far the place is, and adds whether that takes a passage."""
        told = text.filled(room=self.places[place], count=self.steps[place], **places)
        without_passages = steps_of(self.after, self.setup, self.hunter, passages=False)
        if self.steps[place] >= without_passages[place]:
            return told
        rolls = when_open(self.setup) if self.setup.passage_sides < DIE_SIDES else ""
        return joined([told, phrase("That way takes a passage."), rolls])
