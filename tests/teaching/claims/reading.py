"""Reads a puzzle's words sentence by sentence, and finds the check for each."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import ghostwidgets as gw

COLOURS = ["Red", "Blue", "Green", "Purple"]
_SHORTHAND = {
    "WHO": f"({'|'.join(COLOURS)})",
    "NUM": r"(-?\d+)",
    "ODDS": r"(\d+ in \d+)",
    "WORTH": r"(\d+) cards? worth (\d+) points?",
}


class Choice(NamedTuple):
    """What a message is about. `move` is the one that the sentence at hand speaks of."""

    game: object
    answers: tuple
    wrong: str | None = None
    move: str | None = None
    previous: str = ""
    """The sentence before, for one that speaks of "that ghost"."""

    @property
    def best(self):
        return self.answers[0]


class Claims:
    """The kinds of sentence of one game. A check gets the choice and the pattern's groups."""

    def __init__(self, label):
        self._checks, self._advice = [], set()
        for pattern in ("(?:The best move is|You chose) “(.+)”", "The move “(.+)” is tempting"):
            self.add(pattern)(lambda at, words: words == label(at.game, at.move))
        self.add("The move “(.+)” is about as good")(
            lambda at, words: words in [label(at.game, move) for move in at.answers[1:]]
        )
        self.add("After that move, an expert wins about NUM games? in 100")(
            lambda at, told: told == wins(at.game)[at.wrong]
        )
        self.add("After the best move, an expert wins about NUM games? in 100")(
            lambda at, told: told == wins(at.game)[at.best]
        )
        self.add_advice("Only your choice counts, not your luck.")

    def add_advice(self, *sentences):
        """They hold in any position, so there is nothing to check."""
        self._advice.update(sentences)

    def add(self, pattern):
        for name, meaning in _SHORTHAND.items():
            pattern = pattern.replace(name, meaning)

        def register(check):
            self._checks.append((re.compile(pattern + r"\."), check))
            return check

        return register

    def fault(self, at, sentence):
        """None if the sentence is true. One that was reworded does not slip through."""
        for pattern, check in self._checks:
            if match := pattern.fullmatch(sentence):
                return None if check(at, *map(_value, match.groups())) else "false"
        return None if sentence in self._advice else "is checked by nothing"


def _value(group):
    if group in COLOURS:
        return COLOURS.index(group)
    return int(group) if group and re.fullmatch(r"-?\d+", group) else group


def sentences_of(at, message):
    """Each sentence, with the choice as it sees it."""
    for previous, sentence in pairwise(["", *re.split(r"(?<=\.)\s+", message)]):
        if sentence.startswith("The best move is"):
            at = at._replace(move=at.best)
        elif sentence.startswith("You chose") or sentence.endswith("is tempting."):
            at = at._replace(move=at.wrong)
        yield at._replace(previous=previous * ("that ghost" in sentence)), sentence


@cache
def wins(game):
    """Of 100 games, after each move. A puzzle stores them to a tenth."""
    hint = gw.hint(game, bots="expert")
    return {row.move: round(100 * round(row.win_chance, 3)) for row in hint}


def played(game, move):
    """A copy after the move, and the events by kind."""
    after = game.copy(history=False)
    return after, {event.kind: event for event in after.play(move)}
