"""Lays as many cards as it can, and forgets that a hand may hold nothing to lay."""


def bot(turn):
    lays = [move for move in turn.moves if move != "pick up"]
    return sorted(lays, key=lambda move: len(move.cards))[-1]
