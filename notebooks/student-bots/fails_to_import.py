"""Needs a second file, which was not handed in."""

from my_strategy import best_move


def bot(turn):
    return best_move(turn)
