"""Saves up cards, and picks up a stack that is rich in infinities."""

import ghostwidgets as gw

POINTS = {card.title: card.points for card in gw.Deck.default().cards}


def bot(turn):
    most = max(turn.moves, key=lambda move: len(move.cards))
    rich = sum(POINTS[title] for title in turn.view.stack) >= 10
    if len(most.cards) < 3 and rich and turn.view.draw and "pick up" in turn.moves:
        return "pick up"
    return most
