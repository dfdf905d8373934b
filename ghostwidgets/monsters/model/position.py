"""From a dict to a state. Whatever passes here is safe for the compiled rules to play on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown, suggestion
from ghostwidgets.core.limits import MAX_CARDS, MAX_SEATS
from ghostwidgets.core.wording.names import BY_NUMBER, Naming
from ghostwidgets.monsters.model.cards import Card, title_key
from ghostwidgets.monsters.model.view import PHASES, PILES, REASONS, MonstersView
from ghostwidgets.monsters.rules import piles, turn
from ghostwidgets.monsters.rules.state import (
    FACE_DOWN,
    FACE_UP,
    Effect,
    Phase,
    Reason,
    Setup,
    State,
    empty_state,
)

_KEYS = (
    *("phase", "active", "direction", "stack", "draw", "seats"),
    *("next_seat", "pending_capture", "quiet_turns", "turns", "reason"),
)
_MAX_TURNS = 10**9


class PositionReader:
    def __init__(self, cards: Sequence[Card], setup: Setup) -> None:
        self._cards, self._setup = cards, setup
        self._numbers = {title_key(card.title): number for number, card in enumerate(cards)}
        self._numbers |= {card.title: number for number, card in enumerate(cards)}

    def read(self, position: Mapping[Any, Any], naming: Naming = BY_NUMBER) -> State:
        checks.mapping(position, "the position", _KEYS)
        state = empty_state(self._setup)
        self._place_cards(state, position, naming)
        _read_turn(state, self._setup, position)
        _check_hands(state, self._setup, naming)
        _check_phase(state, self._setup, naming)
        return state

    def fitting(self, view: MonstersView) -> State:
        """The unseen cards fill the hidden places in their sorted order."""
        position, unseen = view.to_dict(), iter(view.unseen)
        for pile in [position["draw"], *(seat[p] for seat in position["seats"] for p in PILES)]:
            pile[:] = [title or next(unseen) for title in pile]
        return self.read(position)

    def _place_cards(self, state: State, position: Mapping[Any, Any], naming: Naming) -> None:
        stack = self._pile(position.get("stack", ()), "the stack")
        draw = self._pile(position.get("draw", ()), "the draw deck")
        seats = self._seats(position.get("seats"))
        held = [seat[pile] for seat in seats for pile in PILES if pile != "remembered"]
        self._check_copies([stack, draw, *held])
        state.stack[: len(stack)], state.stack_size = stack, len(stack)
        state.draw[: len(draw)], state.draw_size = draw[::-1], len(draw)
        for number, seat in enumerate(seats):
            self._place_seat(state, number, seat, naming)

    def _seats(self, given: object) -> list[dict[str, list[int]]]:
        if given is None:
            raise BadValue('A position needs "seats", since nobody can play without cards.')
        entries = checks.sequence(given, '"seats"', MAX_SEATS)
        if len(entries) != self._setup.players:
            raise BadValue(
                f'"seats" needs one entry for each of {self._setup.players} players, '
                f"and has {len(entries)}."
            )
        seats = []
        for number, entry in enumerate(entries):
            checks.mapping(entry, f"seat {number}", PILES)
            seats.append(
                {p: self._pile(entry.get(p, ()), f'"{p}" of seat {number}') for p in PILES}
            )
        return seats

    def _pile(self, given: object, what: str) -> list[int]:
        titles = checks.sequence(given, what[0].upper() + what[1:], MAX_CARDS)
        return [self._number(title, what) for title in titles]

    def _number(self, title: object, where: str) -> int:
        if title is None:
            raise BadValue(
                f"A card in {where} is None. A position names every card, as game.state does; "
                "a seat's view hides some."
            )
        if isinstance(title, str):
            number = self._numbers.get(title)
            if number is not None or (number := self._numbers.get(title_key(title))) is not None:
                return number
        advice = suggestion(title, (card.title for card in self._cards))
        raise BadValue(f"{shown(title)} in {where} is no title of this deck.{advice}")

    def _check_copies(self, all_piles: Sequence[Sequence[int]]) -> None:
        for number, named in Counter(card for pile in all_piles for card in pile).items():
            card = self._cards[number]
            if named > card.copies:
                raise BadValue(
                    f"The position has {named} copies of {card.title}, "
                    f"and the deck has only {card.copies}."
                )

    def _place_seat(
        self, state: State, seat: int, cards: Mapping[str, list[int]], naming: Naming
    ) -> None:
        for pile, most in (("face_up", FACE_UP), ("face_down", FACE_DOWN)):
            if (size := len(cards[pile])) > most:
                who, row = naming.seat(seat), pile.replace("_", "-")
                raise BadValue(f"{who} has {size} {row} exit cards; the deal gives {most}.")
            getattr(state, pile)[seat][:size] = cards[pile]
            getattr(state, f"{pile}_size")[seat] = size
        for title in cards["hand"]:
            piles.add_to_hand(state, self._setup, seat, title)
        for title in cards["captured"]:
            state.captured[seat][title] += 1
        for title in cards["remembered"]:
            state.remembered[seat][title] += 1
            if state.remembered[seat][title] > state.hand[seat][title]:
                raise BadValue(
                    f'"remembered" of seat {seat} has more copies of {self._cards[title].title} '
                    "than its hand."
                )


def _read_turn(state: State, setup: Setup, position: Mapping[Any, Any]) -> None:
    def number(key: str, low: int, high: int, default: int) -> int:
        return checks.whole_number(position.get(key, default), f'"{key}"', low, high)

    state.phase = PHASES.index(checks.one_of(position.get("phase", "lay"), '"phase"', PHASES))
    state.active = number("active", 0, setup.players - 1, 0)
    state.direction = _direction(position.get("direction", 1))
    state.turns = number("turns", 0, _MAX_TURNS, 0)
    state.quiet_turns = number("quiet_turns", 0, setup.stalemate_turns, 0)
    capturing = checks.switch(position.get("pending_capture", False), '"pending_capture"')
    state.pending_capture = int(capturing)
    state.next_seat = turn.seat_after(state, setup, Effect.NONE)
    if position.get("next_seat") is not None:
        if state.phase not in (Phase.RAID, Phase.EXIT):
            raise BadValue('"next_seat" belongs to the phases "raid" and "exit" only.')
        state.next_seat = number("next_seat", 0, setup.players - 1, 0)
    if position.get("reason") is not None:
        if state.phase != Phase.OVER:
            raise BadValue('"reason" belongs to the phase "over" only.')
        state.reason = REASONS.index(checks.one_of(position["reason"], '"reason"', REASONS))
    elif state.phase == Phase.OVER and not _seats_out(state, setup):
        state.reason = Reason.STALEMATE


def _direction(given: object) -> int:
    try:
        if direction := checks.whole_number(given, "", -1, 1):
            return direction
    except BadValue:
        pass
    raise BadValue(f'"direction" must be 1 (clockwise) or -1, not {shown(given)}.')


def _exit_cards(state: State, seat: int) -> int:
    return state.face_up_size[seat] + state.face_down_size[seat]


def _seats_out(state: State, setup: Setup) -> list[int]:
    return [
        seat
        for seat in range(setup.players)
        if state.hand_size[seat] + _exit_cards(state, seat) + state.draw_size == 0
    ]


def _check_hands(state: State, setup: Setup, naming: Naming) -> None:
    """A hand is empty only in the middle of its own turn, so everybody always has a move."""
    out = _seats_out(state, setup)
    for seat in range(setup.players):
        mid_turn = seat == state.active and state.phase in (Phase.RAID, Phase.EXIT)
        if state.hand_size[seat] or mid_turn or (state.phase == Phase.OVER and out == [seat]):
            continue
        if seat not in out:
            cause = "a player draws, or takes an exit card, at once"
        elif state.phase == Phase.OVER:
            cause = "the game ends when the first player goes out"
        else:
            cause = naming.either(
                'with no cards at all it is out, and the phase would be "over"',
                "a player with no cards at all is out, and the game would be over",
            )
        raise BadValue(f"{naming.seat(seat)} has no hand to play a legal move from: {cause}.")


def _check_phase(state: State, setup: Setup, naming: Naming) -> None:
    if state.pending_capture and not (state.phase == Phase.RAID and state.stack_size):
        raise BadValue('"pending_capture" needs the phase "raid" and a stack to capture.')
    if state.pending_capture and state.next_seat != state.active:
        raise BadValue(
            'After a capture the capturer plays, so "next_seat" must be the active seat.'
        )
    if state.phase == Phase.LAY and state.quiet_turns == setup.stalemate_turns:
        raise BadValue('"quiet_turns" has reached stalemate_turns, so the game would be over.')
    if state.phase == Phase.RAID:
        _check_raid(state, setup, naming)
    if state.phase == Phase.EXIT:
        _check_exit(state, naming)
    if state.phase == Phase.OVER and (state.reason == Reason.OUT) != bool(_seats_out(state, setup)):
        raise BadValue('"reason" must be "out" if a seat has no cards left, and else "stalemate".')


def _check_raid(state: State, setup: Setup, naming: Naming) -> None:
    if Effect.RAID not in setup.effect:
        due = naming.either('The phase is "raid"', "A raid is due")
        raise BadValue(f"{due}, but no card of this game has that special rule.")
    if not turn.can_raid(state, setup):
        who = naming.seat(state.active)
        raise BadValue(f"{who} has no legal raid: no opponent has a face-up card.")


def _check_exit(state: State, naming: Naming) -> None:
    seat, who = state.active, naming.seat(state.active)
    if state.hand_size[seat] or state.draw_size:
        raise BadValue(f"{who} takes an exit card only with no hand and an empty draw deck.")
    if not _exit_cards(state, seat):
        cause = naming.either("it has no exit card to take", "there is no exit card to take")
        raise BadValue(f"{who} has no legal move: {cause}.")
