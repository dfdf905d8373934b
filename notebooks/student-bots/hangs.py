"""Waits for a move that will never be among its choices."""


def bot(turn):
    move = None
    while move != "win":
        move = turn.rng.choice(turn.moves)
    return move
