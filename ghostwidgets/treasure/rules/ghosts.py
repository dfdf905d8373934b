"""The ghost deck, and what its cards do to the house."""

from __future__ import annotations

from ghostwidgets.core.engine import Log
from ghostwidgets.treasure.rules.endings import ends_now
from ghostwidgets.treasure.rules.state import CARD_KINDS, Lock, Phase, Setup, SpecialCard, State


def turn_card(state: State, setup: Setup, card: int, log: Log | None) -> None:
    drawing = state.draws_left > 0
    discard(state, card)
    if log is not None:
        log.append(("card_turned", card, drawing))
    if card < setup.rooms:
        send_ghost(state, setup, card, log)
    elif card >= SpecialCard.BLUE:
        lock_doors(state, card, log)
    if drawing:
        count_drawn_card(state, setup, card, log)
    elif card == SpecialCard.SHUFFLE:
        shuffle(state, setup, log)
    else:
        state.draws_left = cards_demanded(card)
    if state.phase == Phase.CARD and state.draws_left == 0:
        state.phase = Phase.MOVE


def discard(state: State, card: int) -> None:
    state.pile[card] -= 1
    state.discards[state.discarded] = card
    state.discarded += 1


def shuffles(card: int) -> bool:
    return SpecialCard.SHUFFLE <= card <= SpecialCard.DRAW3


def cards_demanded(card: int) -> int:
    """draw-cards: a Draw card turns over two or three more."""
    return 2 if card == SpecialCard.DRAW2 else 3 if card == SpecialCard.DRAW3 else 0


def count_drawn_card(state: State, setup: Setup, card: int, log: Log | None) -> None:
    """draw-cards: a Shuffle or Draw card does not count. After the last card comes a shuffle."""
    if not shuffles(card):
        state.draws_left -= 1
    finished = state.draws_left == 0 or state.discarded == setup.deck_size
    if finished and state.phase != Phase.OVER:
        state.draws_left = 0
        shuffle(state, setup, log)


def shuffle(state: State, setup: Setup, log: Log | None) -> None:
    """shuffle: all cards become the new draw pile, and locked doors open."""
    if log is not None:
        log.append(("shuffled", state.locked))
    for card in range(CARD_KINDS):
        state.pile[card] = setup.deck[card]
    state.discarded = 0
    state.locked = Lock.NONE


def lock_doors(state: State, card: int, log: Log | None) -> None:
    """locked-doors: one colour is locked at a time."""
    colour = Lock.BLUE if card == SpecialCard.BLUE else Lock.GREEN
    if log is not None:
        log.append(("locked", colour, state.locked))
    state.locked = colour


def landing_room(state: State, setup: Setup, room: int) -> int:
    """overflow: a ghost sent to a haunted room goes on to the next letter that is not haunted."""
    while state.haunted[room]:
        room = (room + 1) % setup.rooms
    return room


def send_ghost(state: State, setup: Setup, card: int, log: Log | None) -> None:
    """ghost-card: a room card puts one ghost in that room."""
    room = landing_room(state, setup, card)
    state.ghosts[room] += 1
    if log is not None:
        if room != card:
            log.append(("overflowed", card, room))
        log.append(("ghost_placed", card, room, state.ghosts[room]))
    if state.ghosts[room] == setup.ghosts_to_haunt:
        haunt(state, setup, room, log)


def haunt(state: State, setup: Setup, room: int, log: Log | None) -> None:
    """haunting: the ghosts leave, and a haunting takes their place."""
    state.ghosts[room] = 0
    state.haunted[room] = 1
    state.hauntings += 1
    if log is not None:
        log.append(("haunted", room, state.hauntings))
        for hunter in range(setup.hunters):
            if state.at[hunter] == room and state.carrying[hunter]:
                log.append(("trapped", hunter, room))
    ends_now(state, setup, log)
