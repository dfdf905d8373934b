"""Treasure Hunters: the rules play a move, and the dice and cards that can follow it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from ghostwidgets.core.moves import Move, action_of
from ghostwidgets.treasure.bots.battles import battle_chance
from ghostwidgets.treasure.bots.planner import is_one_short
from ghostwidgets.treasure.bots.walks import steps_of
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.rules.ghosts import shuffles
from ghostwidgets.treasure.rules.state import DIE_SIDES, FAR, Phase, State, copy_state
from ghostwidgets.treasure.rules.turn import apply, battle_dice
from ghostwidgets.treasure.rules.walking import destinations, is_haunted, is_trapped


class Stop:
    """Where a move leaves the hunter, before any battle dice are rolled."""

    def __init__(self, rules: TreasureRules, before: State, move: Move) -> None:
        self._rules, setup, hunter = rules, rules.setup, before.active
        self.state = after = copy_state(before)
        apply(after, setup, action_of(move), None)
        self.outcome = rules.outcome(after)
        after.active = hunter  # The turn may have passed, but the facts are this hunter's.
        self.place = place = after.at[hunter]
        self.is_outside = place == setup.outside
        self.sign = rules.house.places[place]
        """A room's letter, a square's number or "outside"."""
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

    @cached_property
    def haunting_cards(self) -> int:
        """How many cards of the pile would haunt this room."""
        if not self.ghosts:
            return 0
        cards = self._results(replace(self.state, phase=Phase.CARD))
        share = sum(chance for chance, after in cards if after.haunted[self.place])
        return int(share * sum(self.state.pile))

    @property
    def shuffling_cards(self) -> int:
        return sum(copies for card, copies in enumerate(self.state.pile) if shuffles(card))

    def battle(self, with_a_friend: bool = False) -> tuple[int, int]:
        """In how many of how many cases the dice clear the haunting, or else remove a ghost."""
        dice = 2 if with_a_friend else self.dice
        return battle_chance(self.state, self._rules.setup, self.place, dice).as_integer_ratio()

    def rolls_with_a_card(self) -> int:
        """How many faces of the die turn over a ghost card."""
        rolls = self._results(replace(self.state, phase=Phase.ROLL))
        return sum(after.phase == Phase.CARD for _, after in rolls)

    def rolls_to(self, hunter: int, room: int) -> int:
        """How many faces of the die would take a hunter to the room, as the house then stands."""
        turns = (replace(self.state, active=hunter, roll=face + 1) for face in range(DIE_SIDES))
        return sum(room in destinations(turn, self._rules.setup) for turn in turns)

    def steps(self, hunter: int, place: int) -> int | None:
        """Of the shortest walk, if there is one. With a jewel it goes round hauntings."""
        steps = steps_of(self.state, self._rules.setup, hunter)[place]
        return None if steps == FAR else steps

    def _results(self, state: State) -> Iterator[tuple[Fraction, State]]:
        """Each way in which a chance step can turn out, with its chance."""
        for result, chance in self._rules.odds(state).items():
            after = copy_state(state)
            apply(after, self._rules.setup, action_of(result), None)
            yield chance, after
