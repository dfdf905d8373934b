"""Reads a puzzle's words sentence by sentence, and finds the check for each."""

import re
from functools import cache
from typing import NamedTuple

import ghostwidgets as gw

COLOURS = ["Red", "Blue", "Green", "Purple"]
_NUMBER = re.compile(r"\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|half)\b", re.I)
_SHORTHAND = {
    "WHO": f"({'|'.join(COLOURS)})",
    "NUM": r"(-?\d+)",
    "ODDS": r"(no chance|\d+ chances? in \d+)",
    "WORTH": r"(\d+) cards? worth (\d+) points?",
}


class Choice(NamedTuple):
    """What a message is about. `move` is the one that the sentence at hand speaks of."""

    game: object
    answers: tuple
    wrong: str | None = None
    move: str | None = None

    @property
    def best(self):
        return self.answers[0]


class Claims:
    """The kinds of sentence of one game. A check gets the choice and the pattern's groups."""

    def __init__(self, describes):
        self._checks = []
        self.add(r"(?:It is best|It is tempting|You chose) to (.+)")(
            lambda at, words: describes(at.game, at.move, words)
        )
        self.add(r"It is about as good to (.+)")(
            lambda at, words: all(
                describes(at.game, move, each)
                for move, each in zip(at.answers[1:], re.split(", to | or to ", words), strict=True)
            )
        )
        self.add(
            r"From there an expert wins about NUM games in 100, and after the best move about NUM"
        )(lambda at, *told: told == (wins(at.game)[at.wrong], wins(at.game)[at.best]))
        self.add(r"After the best move an expert wins about NUM games in 100")(
            lambda at, told: told == wins(at.game)[at.best]
        )

    def add(self, pattern):
        for name, meaning in _SHORTHAND.items():
            pattern = pattern.replace(name, meaning)

        def register(check):
            self._checks.append((re.compile(pattern + r"\."), check))
            return check

        return register

    def fault(self, at, sentence):
        """None if the sentence is true, or is of no known kind and has no number in it."""
        for pattern, check in self._checks:
            if match := pattern.fullmatch(sentence):
                return None if check(at, *map(_value, match.groups())) else "false"
        return "has a number that nothing checks" if _NUMBER.search(sentence) else None


def _value(group):
    if group in COLOURS:
        return COLOURS.index(group)
    return int(group) if group and re.fullmatch(r"-?\d+", group) else group


def sentences_of(at, message):
    """Each sentence, with the choice as it sees it."""
    for sentence in re.split(r"(?<=\.)\s+", message):
        if sentence.startswith("It is best to"):
            at = at._replace(move=at.best)
        elif sentence.startswith(("It is tempting to", "You chose to")):
            at = at._replace(move=at.wrong)
        yield at, sentence


@cache
def wins(game):
    """Of 100 games, after each move. A puzzle stores them to a tenth."""
    hint = gw.hint(game, bots="expert")
    return {row.move: round(100 * round(row.win_chance, 3)) for row in hint}


def played(game, move):
    """A copy after the move, and the events by kind."""
    after = game.copy(history=False)
    return after, {event.kind: event for event in after.play(move)}
