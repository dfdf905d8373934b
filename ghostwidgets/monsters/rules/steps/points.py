"""Steps that bring points without a capture."""

from __future__ import annotations

from ghostwidgets.core.engine import Log
from ghostwidgets.core.wording.phrases import phrase, plural
from ghostwidgets.monsters.rules.state import MAX_POINTS, Action, Phase, Setup, State
from ghostwidgets.monsters.rules.steps.kind import ACTS, IDLE, Sign, Step, StepKind, rule_text


def raid(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    if state.decisions > 0 or not can_raid(state, setup):
        return IDLE
    state.phase = Phase.RAID
    return ACTS


def can_raid(state: State, setup: Setup) -> bool:
    for seat in range(setup.players):
        if seat != state.active and state.face_up_size[seat] > 0:
            return True
    return False


def raid_worth(state: State, setup: Setup, step: Step, lay: Action) -> float:
    """By the points of the best face-up card of any rival."""
    best, found = 0, False
    for rival in range(setup.players):
        if rival != state.active:
            for place in range(state.face_up_size[rival]):
                points = setup.points[state.face_up[rival][place]]
                if not found or points > best:
                    best, found = points, True
    return setup.weights.step_points * (best * setup.cards_a_point)


RAID = StepKind(
    "raid",
    raid,
    Sign(
        "#b92d5d",
        "M 0 -4 Q 7 -8 11 -4 Q 11 6 4 6 Q 2 6 0 3 Q -2 6 -4 6 Q -11 6 -11 -4 Q -7 -8 0 -4 Z",
        cuts="M 5 -0.1 L 5 0.1 M -5 -0.1 L -5 0.1",
        cut_width=4.8,
    ),
    phrase("Capture a rival's face-up card"),
    rule_text(
        "raid",
        phrase("Special rule: raid"),
        phrase("You must capture one face-up exit card of any opponent, if there is one."),
    ),
    raid_worth,
    told=phrase("{card}: {name} raids an opponent's face-up exit card."),
    idle=(phrase("{card}: no opponent has a face-up exit card to raid."),),
    in_vain=phrase("Nothing left to raid"),
    deed=None,
)


def score(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    state.bonus[state.active] += step.number
    if log is not None:
        log.append(("earned", state.active, step.number))
    return ACTS


def score_worth(state: State, setup: Setup, step: Step, lay: Action) -> float:
    return setup.weights.step_points * step.number * setup.cards_a_point


SCORE = StepKind(
    "score N",
    score,
    Sign(
        "#b07400",
        "M 0 -9.5 L 2.6 -3.4 L 9.2 -2.8 L 4.2 1.5 L 5.7 8 L 0 4.6 L -5.7 8 L -4.2 1.5 "
        "L -9.2 -2.8 L -2.6 -3.4 Z",
    ),
    # Translators: {number} is the count, which may be below zero.
    plural("Score {number} point", "Score {number} points"),
    rule_text(
        "bonus",
        phrase("Special rule: score"),
        phrase("You score that many points at once, or lose them if the number is below zero."),
        phrase("They are yours whatever becomes of the card."),
    ),
    score_worth,
    numbers=range(-MAX_POINTS, MAX_POINTS + 1),
    deed=plural("{name} scores {number} point.", "{name} scores {number} points."),
)
