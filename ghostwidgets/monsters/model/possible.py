"""Refuses a position that play could not go on from."""

from __future__ import annotations

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.wording.names import Naming
from ghostwidgets.monsters.model.recipes import kind_of, step_text
from ghostwidgets.monsters.model.view import PHASES, steps_of
from ghostwidgets.monsters.rules import recipes, traits
from ghostwidgets.monsters.rules.state import Phase, Reason, Setup, State, copy_state
from ghostwidgets.monsters.rules.steps.points import RAID, can_raid

_MID_RECIPE = (Phase.RAID, Phase.GIVE)


def check_possible(state: State, setup: Setup, naming: Naming) -> None:
    _check_hands(state, setup, naming)
    _check_phase(state, setup, naming)


def _exit_cards(state: State, seat: int) -> int:
    return state.face_up_size[seat] + state.face_down_size[seat]


def seats_out(state: State, setup: Setup) -> list[int]:
    return [
        seat
        for seat in range(setup.players)
        if state.hand_size[seat] + _exit_cards(state, seat) + state.draw_size == 0
    ]


def _check_hands(state: State, setup: Setup, naming: Naming) -> None:
    """A hand is empty only in the middle of a turn, so everybody always has a move."""
    out = seats_out(state, setup)
    anybody_loses_cards = bool(setup.deck_traits & traits.PASSES_UNSEEN)
    for seat in range(setup.players):
        if state.phase == Phase.OVER:
            may_be_empty = bool(out) if anybody_loses_cards else out == [seat]
        else:
            is_at_stake = seat == state.active or anybody_loses_cards
            may_be_empty = is_at_stake and state.phase != Phase.LAY
        if state.hand_size[seat] or may_be_empty:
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
    if state.pending_capture and not (state.phase in _MID_RECIPE and state.stack_size):
        raise BadValue(
            '"pending_capture" needs the phase "raid" or "give", and a stack to capture.'
        )
    if state.pending_capture and state.next_seat != state.active:
        raise BadValue(
            'After a capture the capturer plays, so "next_seat" must be the active seat.'
        )
    if state.phase == Phase.LAY and state.quiet_turns == setup.stalemate_turns:
        raise BadValue('"quiet_turns" has reached stalemate_turns, so the game would be over.')
    if state.phase == Phase.RAID:
        _check_raid(state, setup, naming)
    if state.steps_due:
        _check_recipe(state, setup, naming)
    if state.phase == Phase.EXIT:
        _check_exit(state, naming)
    if state.phase == Phase.OVER and (state.reason == Reason.OUT) != bool(seats_out(state, setup)):
        raise BadValue('"reason" must be "out" if a seat has no cards left, and else "stalemate".')


def _check_raid(state: State, setup: Setup, naming: Naming) -> None:
    steps = (step for title in range(setup.titles) for step in steps_of(setup, title))
    if RAID not in map(kind_of, steps):
        due = naming.either('The phase is "raid"', "A raid is due")
        raise BadValue(f"{due}, but no card of this game has that special rule.")
    if not can_raid(state, setup):
        who = naming.seat(state.active)
        raise BadValue(f"{who} has no legal raid: no opponent has a face-up card.")


def _check_recipe(state: State, setup: Setup, naming: Naming) -> None:
    """The first step that is due must ask for this very decision."""
    if (
        state.pending_capture
        and recipes.traits_of(setup, state.special, state.steps_due) & traits.BURN
    ):
        raise BadValue('A stack that is still to be burnt has no "pending_capture".')
    if state.phase == Phase.GIVE and not state.hand_size[state.active]:
        raise BadValue(f"{naming.seat(state.active)} has no legal move: there is no card to give.")
    tried = copy_state(state)
    tried.phase = Phase.LAY
    recipes.carry_out(tried, setup, None)
    if (tried.phase, tried.steps_due) != (state.phase, state.steps_due):
        step = step_text(recipes.waiting_step(state, setup))
        raise BadValue(
            f'The step {step!r} does not wait for the phase "{PHASES[state.phase]}" here.'
        )


def _check_exit(state: State, naming: Naming) -> None:
    seat, who = state.active, naming.seat(state.active)
    if state.hand_size[seat] or state.draw_size:
        raise BadValue(f"{who} takes an exit card only with no hand and an empty draw deck.")
    if not _exit_cards(state, seat):
        cause = naming.either("it has no exit card to take", "there is no exit card to take")
        raise BadValue(f"{who} has no legal move: {cause}.")
