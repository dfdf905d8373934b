"""What the planner cares about. scripts/tune_monsters.py finds the numbers in data/."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any


@dataclass(frozen=True, slots=True)
class MoveWeights:
    """Points are counted in average cards, so that their scale makes no difference.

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
    step_points: float
    """For each average card that a step gains."""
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

    # The rest are 0 for the default deck. Steps that move cards: "late" is with no draw deck.
    card_drawn: float = 0.0
    card_given: float = 0.0
    card_given_late: float = 0.0
    card_taken: float = 0.0
    card_taken_late: float = 0.0
    points_taken: float = 0.0
    points_taken_late: float = 0.0
    burn: float = 0.0
    gift_points: float = 0.0
    gift_points_late: float = 0.0
    gift_height: float = 0.0

    # The outlook: the hand that a move leaves,
    ready_cards: float = 0.0
    ready_points: float = 0.0
    paired_cards: float = 0.0
    paired_points: float = 0.0
    keeping_a_capture: float = 0.0
    keeping_a_seize: float = 0.0
    keeping_height: float = 0.0
    keeping_late: float = 0.0
    emptying_the_hand: float = 0.0
    pick_up_recipes: float = 0.0

    # the pace of the game,
    cards_shed_by_lead: float = 0.0
    cards_shed_by_lead_once_deck_is_empty: float = 0.0
    cards_shed_once_deck_is_empty: float = 0.0
    pick_up_by_lead: float = 0.0
    capture_by_lead: float = 0.0
    capture_once_deck_is_empty: float = 0.0
    capture_when_quiet: float = 0.0
    height_when_quiet: float = 0.0
    recipe_when_quiet: float = 0.0

    # and the chances of what the next player does with the stack.
    again_to_capture: float = 0.0
    again_to_pick_up: float = 0.0
    rival_captures: float = 0.0
    rival_captures_points: float = 0.0
    rival_picks_up: float = 0.0
    rival_picks_up_cards: float = 0.0
    rival_picks_up_points: float = 0.0
    rival_picks_up_points_late: float = 0.0
    rival_picks_up_nearly_out: float = 0.0
    stack_stays: float = 0.0
    stack_stays_within_own_reach: float = 0.0
    stack_stays_open_to_others: float = 0.0


@cache
def default_weights() -> MoveWeights:
    return MoveWeights(**_stored("planner.json"))


def weights_for(figures: Mapping[str, float]) -> MoveWeights:
    """For any other deck, each weight is a sum of the game's figures times tuned numbers."""
    # Unlike sum, fsum gives the same in every version of Python.
    return MoveWeights(
        **{
            name: math.fsum(figures[figure] * slope for figure, slope in slopes.items())
            for name, slopes in _stored("planner_any_deck.json").items()
        }
    )


@cache
def _stored(name: str) -> Any:
    return json.loads((files("ghostwidgets.monsters") / "data" / name).read_text(encoding="utf-8"))
