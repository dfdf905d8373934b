"""Trying a move on a copy of the table, without seeing the cards that it would turn up.

In the copy, the seat's whole hand counts as `known`. The rules then keep that up to date: a
card that is drawn or taken face down is not added to it, and the features read nothing else.
"""

from __future__ import annotations

from ghostwidgets.monsters.bots.features import TITLES, features_of
from ghostwidgets.monsters.bots.prospects import reach
from ghostwidgets.monsters.rules.dealing import copy_into
from ghostwidgets.monsters.rules.legal import legal_actions
from ghostwidgets.monsters.rules.piles import copy_row
from ghostwidgets.monsters.rules.state import Action, Phase, Setup, State
from ghostwidgets.monsters.rules.turn import apply

SPARE_STATES = 3
"""With the default deck, a turn has at most three decisions: a lay, a raid and an exit card."""


def turn_endings(spare: list[State], state: State, setup: Setup, action: Action) -> list[list[int]]:
    """The features of each way in which the turn can end, if the seat to play does this."""
    seat = state.active
    copy_for(spare[0], state, setup, seat)
    apply(spare[0], setup, action, None)
    if not is_mid_turn(spare[0]):
        return [seen_by(seat, spare[0], state, setup)]
    endings = []
    for second in legal_actions(spare[0], setup):
        copy_into(spare[1], spare[0], setup)
        apply(spare[1], setup, second, None)
        if not is_mid_turn(spare[1]):
            endings.append(seen_by(seat, spare[1], state, setup))
            continue
        for third in legal_actions(spare[1], setup):
            copy_into(spare[2], spare[1], setup)
            apply(spare[2], setup, third, None)
            endings.append(seen_by(seat, spare[2], state, setup))
    return endings


def features_now(spare: list[State], state: State, setup: Setup, seat: int) -> list[int]:
    """The features of the table as it stands, for any seat."""
    copy_for(spare[0], state, setup, seat)
    return seen_by(seat, spare[0], state, setup)


def is_mid_turn(state: State) -> bool:
    return state.phase != Phase.LAY and state.phase != Phase.OVER


def copy_for(target: State, source: State, setup: Setup, seat: int) -> None:
    copy_into(target, source, setup)
    copy_row(target.known[seat], source.hand[seat], setup.titles)


def seen_by(seat: int, after: State, before: State, setup: Setup) -> list[int]:
    shown = [0] * TITLES
    for title in range(TITLES):
        secret = before.hand[seat][title] - before.known[seat][title]
        shown[title] = max(0, after.known[seat][title] - secret)
    return features_of(after, setup, seat, reach(setup, shown))
