"""Says in words what a move does for the team. It states facts, which hold in any house."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.words import counted, listed
from ghostwidgets.treasure.bots.battles import battle_chance
from ghostwidgets.treasure.bots.planner import cards_landing_in, is_one_short, missing_before
from ghostwidgets.treasure.bots.walks import needs_passage, steps_of
from ghostwidgets.treasure.model.names import hunter_name
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.model.ways.passages import open_rolls, passages_on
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

_ENDINGS = {
    EndReason.ESCAPED: "wins the game",
    EndReason.ALL_TRAPPED: "loses at once: every hunter is trapped alone",
    EndReason.DEADLOCK: "loses at once: no backpack is free for the next jewel",
}


def explain(state: State, setup: Setup, action: Action, view: TreasureView, naming: Naming) -> str:
    """Such as "joins Blue: 5 chances in 9 to clear the haunting"."""
    after = copy_state(state)
    apply(after, setup, action, None)
    if after.phase == Phase.OVER:
        return _ENDINGS[EndReason(after.ending)]
    after.active = state.active  # The turn may have passed, but the words are about this hunter.
    move = _Move(state, after, setup, view, naming)
    if action.phase == Phase.TAKE:
        return move.taking() if action.value else move.leaving()
    return "; ".join([*move.passages(), *([*move.jewel(), *move.fight()] or [move.errand()])])


def _jewel(number: int) -> str:
    return f"jewel {number}" if number else "the jewel"


def _chances(odds: Fraction) -> str:
    if odds in (0, 1):
        return "sure" if odds else "no chance"
    return f"{counted(odds.numerator, 'chance')} in {odds.denominator}"


class _Move:
    def __init__(
        self, before: State, after: State, setup: Setup, view: TreasureView, naming: Naming
    ) -> None:
        self.before, self.after, self.setup, self.naming = before, after, setup, naming
        self.house, self.places = view.house, view.house.places
        self.hunter, self.place = after.active, after.at[after.active]
        self.steps = steps_of(after, setup, self.hunter)

    def friends_in(self, room: int) -> str:
        there = [h for h, at in enumerate(self.after.at) if at == room and h != self.hunter]
        names = [hunter_name(self.naming, self.setup, hunter, "hunter") for hunter in there]
        return listed(names, "and") if names else ""

    def taking(self) -> str:
        jewel = _jewel(self.after.carried_number[self.hunter])
        if is_trapped(self.after, self.setup, self.hunter):
            return f"takes {jewel}, but is trapped until the haunting is gone"
        if must_wait(self.after, self.setup, self.hunter):
            return f"takes {jewel}, which must wait for jewel {self.after.delivered + 1}"
        return f"takes {jewel}, {self.way_to(self.setup.outside, 'the way out')}"

    def leaving(self) -> str:
        if missing_before(self.after, self.setup, self.after.jewel_number[self.place]) > 0:
            return "keeps the backpack free for an earlier jewel"
        if self.after.haunted[self.place]:
            return "stays free to move: the jewel would trap it in the haunting"
        return "keeps the backpack empty, so that no haunting can trap it"

    def passages(self) -> Iterator[str]:
        path = [self.places[place] for place in path_to(self.before, self.setup, self.place)]
        for start, end in passages_on(self.house, path):
            yield f"takes the passage from {start} to {end}"

    def jewel(self) -> Iterator[str]:
        if self.after.delivered > self.before.delivered:
            yield f"delivers a jewel: {self.after.delivered} of {self.setup.jewels} are out"
        elif self.after.phase == Phase.REVEAL:
            yield "turns the jewel face up"
        elif self.after.phase == Phase.TAKE:
            yield f"reaches {_jewel(self.after.jewel_number[self.place])}"

    def fight(self) -> Iterator[str]:
        after, setup, room = self.after, self.setup, self.place
        dice, friends = battle_dice(after, setup, room), self.friends_in(room)
        if not dice:
            if is_haunted(after, setup, room):
                waits = "is trapped" if after.carrying[self.hunter] else "waits"
                yield f"{waits} in the haunting, until a friend comes to fight it"
            return
        odds = battle_chance(after, setup, room, dice)
        joins = "stays with" if self.before.at[self.hunter] == room else "joins"
        start = f"{joins} {friends}" if friends else "fights alone"
        if after.haunted[room]:
            yield f"{start}: {_chances(odds)} to clear the haunting"
        else:
            urgent = ", where one more would haunt" if is_one_short(after, setup, room) else ""
            yield f"{start}: {_chances(odds)} to remove a ghost{urgent}"

    def errand(self) -> str:
        """For a quiet move: the hunter's errand, and the worst trouble that a roll can reach."""
        after, outside = self.after, self.setup.outside
        if not after.carrying[self.hunter] and (rooms := self.jewels_to_fetch()):
            room = min(rooms, key=self.steps.__getitem__)
            errand = self.way_to(room, f"{_jewel(after.jewel_number[room])} in {self.places[room]}")
        elif self.place == outside:
            errand = "safely outside"
        else:
            errand = self.way_to(outside, "the way out")
        return ", and ".join([f"ends {errand}", *self.trouble_in_reach()[:1]])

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

    def trouble_in_reach(self) -> list[str]:
        after, setup, found = self.after, self.setup, []
        for room in range(setup.rooms):
            name, away = self.places[room], self.steps[room]
            if away > DIE_SIDES:
                continue
            if after.haunted[room] and (friends := self.friends_in(room)):
                found.append((0, away, f"{friends} in haunted {name}", room))
            elif is_one_short(after, setup, room) and cards_landing_in(after, setup, room)[0]:
                found.append(
                    (1, away, f"the {counted(after.ghosts[room], 'ghost')} in {name}", room)
                )
        return [self.way_to(room, words) for _, _, words, room in sorted(found)]

    def way_to(self, place: int, words: str) -> str:
        after, setup = self.after, self.setup
        if self.steps[place] == FAR:
            is_locked = setup.distance[best_ways(after, setup)][self.place][place] == FAR
            return f"with {'a locked door' if is_locked else 'a haunting'} before {words}"
        steps = counted(self.steps[place], "step")
        if not needs_passage(after, setup, self.hunter, place):
            return f"{steps} from {words}"
        if setup.passage_sides == DIE_SIDES:
            return f"{steps} from {words} by a passage"
        rolls = listed(open_rolls(setup), "or")
        return f"{steps} from {words} by a passage that opens on a {rolls}"
