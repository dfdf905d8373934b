"""Each room's exact chance of a ghost and of a haunting from one turn's cards."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from math import lcm

from ghostwidgets.treasure.rules.ghosts import cards_demanded, landing_room, send_ghost
from ghostwidgets.treasure.rules.state import DIE_SIDES, Phase, Setup, SpecialCard, State

Odds = tuple[list[Fraction], list[Fraction]]


def ghost_odds(state: State, setup: Setup) -> Odds:
    """The chances of (a ghost, a haunting), by room."""
    tree = _CardTree(state, setup)
    if state.phase != Phase.OVER:
        tree.follow_turn(state)
    card_comes = Fraction(sum(setup.ghost_on_roll), DIE_SIDES) if state.phase != Phase.CARD else 1
    share = Fraction(card_comes, tree.whole)
    return [share * ways for ways in tree.ghost], [share * ways for ways in tree.haunting]


class _CardTree:
    """Follows every order in which the cards can come, counting in whole parts of `whole`.

    A Shuffle or Draw card during a Draw card changes nothing, so those are left out of the pile.
    """

    def __init__(self, state: State, setup: Setup) -> None:
        self.setup = setup
        self.rooms = [room for room in range(setup.rooms) if state.pile[room]]
        self.locks = state.pile[SpecialCard.BLUE] + state.pile[SpecialCard.GREEN]
        self.whole = lcm(*range(1, setup.deck_size + 1)) ** 2
        self.ghost, self.haunting = [0] * setup.rooms, [0] * setup.rooms

    def follow_turn(self, state: State) -> None:
        if state.draws_left:
            self._draw(state, self.rooms, self.locks, state.draws_left, self.whole, ())
            return
        ways = self.whole // sum(state.pile)
        for room in self.rooms:
            self._count(state, room, ways, ())
        for card in (SpecialCard.DRAW2, SpecialCard.DRAW3):
            if state.pile[card]:
                self._draw(state, self.rooms, self.locks, cards_demanded(card), ways, ())

    def _draw(
        self, state: State, rooms: list[int], locks: int, due: int, ways: int, hit: tuple[int, ...]
    ) -> None:
        if not due or not rooms or state.phase == Phase.OVER:
            return
        each = ways // (len(rooms) + locks)
        if locks:
            self._draw(state, rooms, locks - 1, due - 1, each * locks, hit)
        for card in rooms:
            room = self._count(state, card, each, hit)
            if due > 1:
                after = replace(state, ghosts=state.ghosts[:], haunted=state.haunted[:])
                send_ghost(after, self.setup, card, None)
                others = [other for other in rooms if other != card]
                self._draw(after, others, locks, due - 1, each, (*hit, room))

    def _count(self, state: State, card: int, ways: int, hit: tuple[int, ...]) -> int:
        room = landing_room(state, self.setup, card)
        if room not in hit:
            self.ghost[room] += ways
        if state.ghosts[room] + 1 == self.setup.ghosts_to_haunt:
            self.haunting[room] += ways
        return room
