"""Plays any legal move."""


def bot(turn):
    return turn.rng.choice(turn.moves)
