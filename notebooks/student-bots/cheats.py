"""Lays a Kraken, whether or not it holds one."""


def bot(turn):
    return "lay Kraken"
