"""Counting cards and points, as anybody can who remembers the public part of each hand."""

from __future__ import annotations

from ghostwidgets.monsters.rules.state import Setup, State


def unseen_cards(state: State, setup: Setup) -> list[int]:
    """How many of each title are hidden. The sum does not tell where any of them is."""
    unseen = [0] * setup.titles
    for place in range(state.draw_size):
        unseen[state.draw[place]] += 1
    for seat in range(setup.players):
        for place in range(state.face_down_size[seat]):
            unseen[state.face_down[seat][place]] += 1
        for title in range(setup.titles):
            unseen[title] += state.hand[seat][title] - state.known[seat][title]
    return unseen


def unknown_in_hand(state: State, setup: Setup, seat: int) -> int:
    count = state.hand_size[seat]
    for title in range(setup.titles):
        count -= state.known[seat][title]
    return count


def known_score(state: State, setup: Setup, seat: int) -> int:
    """With each hidden card counted as one point."""
    total = -unknown_in_hand(state, setup, seat) - state.face_down_size[seat]
    for title in range(setup.titles):
        total += (state.captured[seat][title] - state.known[seat][title]) * setup.points[title]
    for place in range(state.face_up_size[seat]):
        total -= setup.points[state.face_up[seat][place]]
    return total


def likely_scores(state: State, setup: Setup, known: list[int], unseen: list[int]) -> list[int]:
    """The `known` scores, with each hidden card counted as the average of the `unseen` ones."""
    cards = extra_points = 0
    for title in range(setup.titles):
        cards += unseen[title]
        extra_points += unseen[title] * (setup.points[title] - 1)
    scores = [0] * setup.players
    for seat in range(setup.players):
        hidden = unknown_in_hand(state, setup, seat) + state.face_down_size[seat]
        scores[seat] = known[seat] - hidden * extra_points // max(cards, 1)
    return scores


def lead_of(scores: list[int], seat: int) -> int:
    """On the best rival."""
    best = scores[seat - 1]
    for rival in range(len(scores)):
        if rival != seat:
            best = max(best, scores[rival])
    return scores[seat] - best
