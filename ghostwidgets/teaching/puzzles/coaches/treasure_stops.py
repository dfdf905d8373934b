"""Treasure Hunters: the facts about the place where a move ends, and their words."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction

from ghostwidgets.core.moves import Move, action_of
from ghostwidgets.core.wording.words import counted
from ghostwidgets.teaching.puzzles.coaches.coach import odds
from ghostwidgets.treasure.bots.planner import cards_landing_in, is_one_short
from ghostwidgets.treasure.model.floorplan import OUTSIDE, described
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.rules.ghosts import shuffles
from ghostwidgets.treasure.rules.state import DIE_SIDES, Face, Phase, Setup, State, copy_state
from ghostwidgets.treasure.rules.turn import apply, battle_dice
from ghostwidgets.treasure.rules.walking import destinations, is_haunted, is_trapped


class Stop:
    """Where a move leaves the hunter, before any battle dice are rolled."""

    def __init__(self, before: State, setup: Setup, house: House, move: Move) -> None:
        self._setup, hunter = setup, before.active
        self.state = after = copy_state(before)
        apply(after, setup, action_of(move), None)
        after.active = hunter  # The turn may have passed, but the facts are this hunter's.
        self.place = place = after.at[hunter]
        self.is_outside = place == setup.outside
        self.name = OUTSIDE if self.is_outside else described(house.places[place])
        self.stays = place == before.at[hunter]
        self.delivers = after.delivered > before.delivered
        self.finds_jewel = after.phase in (Phase.REVEAL, Phase.TAKE)
        self.friends = [each for each, at in enumerate(after.at) if at == place and each != hunter]
        self.dice = battle_dice(after, setup, place)
        self.haunted = is_haunted(after, setup, place)
        self.trapped = is_trapped(after, setup, hunter)
        self.fights_haunting = self.haunted and self.dice > 0
        self.ghosts = after.ghosts[place] if place < setup.rooms else 0
        self.is_one_short = self.ghosts > 0 and is_one_short(after, setup, place)
        self.haunting_cards = cards_landing_in(after, setup, place)[0] if self.is_one_short else 0
        """How many cards of the pile would haunt this room."""

    def battle(self, dice: int = 0) -> str:
        """Such as "5 chances in 9 to clear the haunting". `dice` replaces the number rolled now."""
        setup, face = self._setup, Face.HAUNTING if self.haunted else Face.GHOST
        miss = 1 - Fraction(setup.sides_showing[face], setup.battle_sides)
        aim = "clear the haunting" if self.haunted else "remove a ghost"
        return f"{odds(*(1 - miss ** (dice or self.dice)).as_integer_ratio())} to {aim}"

    def threat(self) -> str:
        """How likely this room is to get another ghost, as sentences."""
        cards, pile = self.haunting_cards, self.state.pile
        if not cards:
            return f"The card for {self.name} has been turned, so it is safe until a shuffle."
        shufflers = sum(copies for card, copies in enumerate(pile) if shuffles(card))
        shuffler = "the Shuffle card" if shufflers == 1 else "a card that shuffles"
        race = f"{odds(cards, cards + shufflers)} to come before {shuffler}"
        if cards == pile[self.place]:
            return f"The card for {self.name} is still in the pile, and has {race}."
        return (
            f"A ghost for a haunted room goes on to the next letter, so {counted(cards, 'card')} "
            f"in the pile would send a ghost to {self.name}. It has {race}."
        )

    def rolls_to(self, hunter: int, room: int) -> int:
        """How many faces of the die would take a hunter to the room, as the house then stands."""
        turns = (replace(self.state, active=hunter, roll=face + 1) for face in range(DIE_SIDES))
        return sum(room in destinations(turn, self._setup) for turn in turns)


def roll_needed(rolls: int) -> str:
    """For a walk that so many faces of the die are enough for."""
    if rolls == DIE_SIDES:
        return "with any roll"
    return f"with a {DIE_SIDES + 1 - rolls}{' or more' * (rolls > 1)} ({odds(rolls, DIE_SIDES)})"
