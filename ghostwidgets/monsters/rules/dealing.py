"""Setting out the cards: the deal, the redeal of what a seat cannot know, and copies."""

from __future__ import annotations

from ghostwidgets.core.luck import Purpose, luck
from ghostwidgets.monsters.rules import piles, traits
from ghostwidgets.monsters.rules.piles import copy_row
from ghostwidgets.monsters.rules.state import (
    FACE_DOWN,
    FACE_UP,
    HAND,
    INFINITY,
    LUCK_LIMIT,
    VALUES,
    Action,
    Phase,
    Reason,
    Setup,
    State,
)

SWAPS_A_CARD = 16


def deal(state: State, setup: Setup, seed: int) -> None:
    """Rule `deal`: three cards face down, two face up and three in hand. Seat 0 starts."""
    clear(state, setup)
    for title in range(setup.titles):
        for _ in range(setup.copies[title]):
            piles.put_on_draw(state, title)
    shuffle(state, setup, seed, Purpose.DEAL)
    for seat in range(setup.players):
        state.face_down_size[seat] = FACE_DOWN
        deal_face_down(state, seat)
        state.face_up_size[seat] = FACE_UP
        for place in range(FACE_UP):
            state.face_up[seat][place] = piles.take_from_draw(state)
        for _ in range(HAND):
            piles.add_to_hand(state, setup, seat, piles.take_from_draw(state))


def redeal(state: State, setup: Setup, viewer: int, seed: int) -> None:
    """Deals again every card that the viewer cannot know, into the same places.

    Players lay their low cards and keep the high ones, so those are likelier in a hand.
    The viewer cannot know what others have seen in private, so they are left with what all know.
    """
    first = piles.known_by(setup, viewer)
    for row in range(setup.players, setup.knowers * setup.players):
        if not first <= row < first + setup.players or row - first == viewer:
            copy_row(state.known[row], state.known[row % setup.players], setup.titles)
    hand_sizes = [state.hand_size[seat] for seat in range(setup.players)]
    for seat in range(setup.players):
        for place in range(state.face_down_size[seat]):
            piles.put_on_draw(state, state.face_down[seat][place])
        if seat != viewer:
            for title in range(setup.titles):
                while state.hand[seat][title] > state.known[first + seat][title]:
                    piles.remove_from_hand(state, setup, seat, title)
                    piles.put_on_draw(state, title)
    sort_draw(state, setup)  # Or the true order would show through the shuffle.
    shuffle(state, setup, seed, Purpose.REDEAL)
    favour_kept_cards(state, setup, hand_sizes, seed)
    for seat in range(setup.players):
        deal_face_down(state, seat)
        while state.hand_size[seat] < hand_sizes[seat]:
            piles.add_to_hand(state, setup, seat, piles.take_from_draw(state))


def favour_kept_cards(state: State, setup: Setup, hand_sizes: list[int], seed: int) -> None:
    """Swaps cards in the shuffled draw deck, before `redeal` deals from its top.

    This is the Metropolis method: a deal becomes as likely as the product of its hands' weights.
    """
    rounds = [0] * state.draw_size  # For each place: how long its card may have been kept.
    in_hands = []
    place = state.draw_size
    for seat in range(setup.players):
        place -= state.face_down_size[seat]
        for _ in range(hand_sizes[seat] - state.hand_size[seat]):
            place -= 1
            # Who has taken a face-down card had an empty hand, and so has kept nothing.
            if state.face_down_size[seat] == FACE_DOWN and state.turns >= setup.players:
                rounds[place] = state.turns // setup.players
                in_hands.append(place)
    for attempt in range(SWAPS_A_CARD * len(in_hands)):
        bits = luck(seed, attempt + 1, Purpose.REDEAL, 0)
        one, other = in_hands[attempt % len(in_hands)], (bits >> 32) % state.draw_size
        first, second = setup.value[state.draw[one]], setup.value[state.draw[other]]
        now = kept_weight(first, rounds[one]) * kept_weight(second, rounds[other])
        swapped = kept_weight(second, rounds[one]) * kept_weight(first, rounds[other])
        if bits % now < swapped:
            state.draw[one], state.draw[other] = state.draw[other], state.draw[one]


def kept_weight(value: int, rounds: int) -> int:
    """How likely a card is in a hand after so many rounds, against 10 for any other place.

    The numbers are fitted to the hidden hands of planners, with the default deck.
    """
    if value == INFINITY:
        return 10 + 6 * min(rounds, 25)
    return 10 + min(rounds, 4) * value * value // 25


def deal_face_down(state: State, seat: int) -> None:
    for place in range(state.face_down_size[seat]):
        state.face_down[seat][place] = piles.take_from_draw(state)


def sort_draw(state: State, setup: Setup) -> None:
    copies = [0] * setup.titles
    while state.draw_size > 0:
        copies[piles.take_from_draw(state)] += 1
    for title in range(setup.titles):
        for _ in range(copies[title]):
            piles.put_on_draw(state, title)


def shuffle(state: State, setup: Setup, seed: int, purpose: Purpose) -> None:
    if setup.deck_traits & traits.NEEDS_LUCK:
        state.luck = first_luck(seed)
    for place in range(1, state.draw_size):
        other = luck(seed, 0, purpose, place) % (place + 1)
        state.draw[place], state.draw[other] = state.draw[other], state.draw[place]


def first_luck(seed: int) -> int:
    return luck(seed, 0, Purpose.TAKE, 1) % LUCK_LIMIT


def chance(state: State, setup: Setup, seed: int) -> Action:
    """Never asked for: the shuffle is the only chance, and it is part of the position."""
    return Action(0, 0, 0, 0, 0)


def clear(state: State, setup: Setup) -> None:
    state.phase = Phase.LAY
    state.reason = Reason.OUT
    state.direction = 1
    state.active = state.next_seat = state.pending_capture = 0
    state.turns = state.quiet_turns = 0
    state.stack_size = state.draw_size = 0
    state.next_lay = state.shape = state.luck = 0
    state.special = state.steps_due = state.decisions = state.receiver = 0
    for title in range(setup.titles):
        state.burnt[title] = 0
    for row in range(setup.knowers * setup.players):
        for title in range(setup.titles):
            state.known[row][title] = 0
    for seat in range(setup.players):
        state.hand_size[seat] = state.bonus[seat] = 0
        for value in range(VALUES):
            state.hand_by_value[seat][value] = 0
        for title in range(setup.titles):
            state.hand[seat][title] = 0
            state.captured[seat][title] = 0


def copy_into(target: State, source: State, setup: Setup) -> None:
    target.phase = source.phase
    target.active = source.active
    target.direction = source.direction
    target.next_seat = source.next_seat
    target.pending_capture = source.pending_capture
    target.quiet_turns = source.quiet_turns
    target.turns = source.turns
    target.reason = source.reason
    target.next_lay = source.next_lay
    target.shape = source.shape
    target.special = source.special
    target.steps_due = source.steps_due
    target.decisions = source.decisions
    target.receiver = source.receiver
    target.luck = source.luck
    target.stack_size = source.stack_size
    target.draw_size = source.draw_size
    copy_row(target.stack, source.stack, source.stack_size)
    copy_row(target.draw, source.draw, source.draw_size)
    copy_row(target.hand_size, source.hand_size, setup.players)
    copy_row(target.face_up_size, source.face_up_size, setup.players)
    copy_row(target.face_down_size, source.face_down_size, setup.players)
    copy_row(target.bonus, source.bonus, setup.players)
    copy_row(target.burnt, source.burnt, setup.titles)
    for row in range(setup.knowers * setup.players):
        copy_row(target.known[row], source.known[row], setup.titles)
    for seat in range(setup.players):
        copy_row(target.hand[seat], source.hand[seat], setup.titles)
        copy_row(target.hand_by_value[seat], source.hand_by_value[seat], VALUES)
        copy_row(target.captured[seat], source.captured[seat], setup.titles)
        copy_row(target.face_up[seat], source.face_up[seat], FACE_UP)
        copy_row(target.face_down[seat], source.face_down[seat], FACE_DOWN)
