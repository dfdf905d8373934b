"""Saves up cards, and picks up a stack that is rich in infinities."""

from card_points import worth


def bot(turn):
    most = max(turn.moves, key=lambda move: len(move.cards))
    rich = worth(turn.view.stack) >= 10
    if len(most.cards) < 3 and rich and turn.view.draw and "pick up" in turn.moves:
        return "pick up"
    return most
