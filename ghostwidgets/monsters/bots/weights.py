"""What the planner cares about. scripts/tune_monsters.py finds the numbers: data/planner.json."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True, slots=True)
class MoveWeights:
    """Points are counted in average cards, so that the same weights serve every deck.

    A "late" weight grows as the player with the fewest cards comes close to going out.
    """

    # Capturing the stack.
    capture: float
    capture_stack_points: float
    capture_own_points: float
    capture_cards: float
    capture_late: float
    capture_height: float
    spending_seize: float
    spending_seize_late: float

    # Any other lay: what leaves the hand,
    cards_shed: float
    cards_shed_when_ahead: float
    points_shed: float
    points_shed_late: float
    height: float
    height_once_deck_is_empty: float
    infinity: float
    parting_from_equals: float
    parting_from_neighbours: float
    parting_from_infinity_twin: float
    breaking_a_capture: float
    wasting_seize: float

    # and who is likely to get the points that it leaves on the stack.
    stack_open_to_known_capture: float
    stack_open_to_unseen_cards: float
    stack_within_own_reach: float
    stack_within_reach_at_once: float
    stack_hard_to_follow: float
    stack_hard_to_follow_late: float
    blocking_a_rival_nearly_out: float

    # Special rules.
    again: float
    curse: float
    raid_points: float
    guard: float
    reset: float

    # Ending the game.
    going_out_ahead: float
    going_out_behind: float

    # Picking up.
    pick_up: float
    pick_up_once_deck_is_empty: float
    pick_up_when_ahead: float
    pick_up_per_quiet_turn: float
    pick_up_cards: float
    pick_up_points: float
    pick_up_points_late: float
    pick_up_makes_capture: float
    pick_up_capturable_points: float

    # Which exit card to take.
    exit_face_down: float
    exit_points: float
    exit_can_be_laid: float
    exit_height: float
    exit_seize: float


@cache
def tuned() -> MoveWeights:
    text = (files("ghostwidgets.monsters") / "data" / "planner.json").read_text(encoding="utf-8")
    return MoveWeights(**json.loads(text))
