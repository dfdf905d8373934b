"""What the planner cares about. The numbers are in data/planner.json.

scripts/tune_treasure.py finds them, once for plain jewels and once for numbered ones.
"""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True, slots=True)
class Weights:
    """In points. "Card" weights grow with the chance that the next card sends a ghost there."""

    # How much it is worth to remove a ghost from a room that is one short of a haunting,
    last_ghost: float
    last_ghost_card: float
    last_ghost_overflow: float
    last_ghost_by_jewel: float
    # and from any other room.
    early_ghost: float
    early_ghost_card: float
    early_ghost_overflow: float
    second_ghost: float
    fight_with_help_coming: float
    ghosts_in_danger: float
    ghosts_late_in_game: float

    # How much it is worth to remove a haunting, and to wait in one for company.
    haunting: float
    haunting_traps_friend: float
    haunting_over_jewel: float
    haunting_feeds_last_ghost: float
    hauntings_in_danger: float
    hauntings_late_in_game: float
    waiting_alone: float
    waiting_with_help_coming: float
    trapped_alone: float
    trapped_in_company: float
    carrier_risks_trap: float

    # Being near trouble, to deal with it next turn.
    near_ghosts: float
    near_lonely_haunting: float
    near_waiting_friend: float
    nearness_lost_per_step: float

    # Whether to take a jewel.
    jewel: float
    jewel_haunted_alone: float
    jewel_haunted_in_company: float
    jewel_is_next: float
    jewel_out_of_turn: float
    jewel_per_missing_number: float
    jewel_fills_last_backpack: float

    # Which jewel to go for.
    step_to_jewel: float
    jewel_pull: float
    jewel_far_from_door: float
    jewel_nearer_to_friend: float
    jewel_within_a_roll: float
    taking_now: float
    face_down_jewel: float
    face_down_may_be_needed: float
    turning_face_up: float
    scouting_while_loaded: float
    near_face_down_while_loaded: float

    # Getting out.
    delivering: float
    step_with_jewel: float
    door_within_a_roll: float
    step_with_jewel_due_soon: float
    step_with_jewel_due_late: float
    step_home_early: float
    step_home_at_the_end: float
    home_at_the_end: float


@cache
def tuned(numbered: bool) -> Weights:
    text = (files("ghostwidgets.treasure") / "data" / "planner.json").read_text(encoding="utf-8")
    stored = json.loads(text)["numbered" if numbered else "plain"]
    return Weights(**stored)
