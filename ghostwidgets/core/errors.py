"""The errors that users meet, and helpers that word them."""

from __future__ import annotations

import difflib
import reprlib
from collections.abc import Iterable

from ghostwidgets.core.storage.pickles import PublicClass
from ghostwidgets.core.wording.phrases import Translatable


class GhostError(Exception, metaclass=PublicClass):
    """The base of every error that ghostwidgets raises. The refused call has changed nothing.

    An error about a bad value is a `ValueError` too, and one about a file an `OSError`.
    """


class BadValue(GhostError, ValueError):
    """A wrong option, seat, position or file."""


class IllegalMove(BadValue):
    """A move that cannot be played now. `rule` is the id of the rule that forbids it.

    >>> gw.TreasureHunters().why_not("stay").rule
    'phase'
    """

    def __init__(self, rule: str, cause: str) -> None:
        super().__init__(rule, cause)
        self.rule = rule
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.cause} (rule: {self.rule})"


class BotError(GhostError):
    """A bot raised an exception or chose an illegal move. `traceback` says where, as text."""

    def __init__(self, message: str, traceback: str = "") -> None:
        super().__init__(message, traceback)
        self.message = message
        self.traceback = traceback

    def __str__(self) -> str:
        return f"{self.message}\n\n{self.traceback}".rstrip()


class MissingExtra(GhostError, ImportError):
    """An optional library is not installed."""


def message_of(error: BaseException) -> str:
    """Its words for a screen. Unlike `str`, this keeps a phrase, and leaves out a rule's id."""
    if isinstance(error, IllegalMove):
        return error.cause
    is_phrase = len(error.args) == 1 and isinstance(error.args[0], Translatable)
    return error.args[0] if is_phrase else str(error)


def install_advice(extra: str) -> str:
    return f'Run pip install "ghostwidgets[{extra}]", or pip install ".[{extra}]" in a checkout.'


_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60
_BRIEF.maxlevel = 2


def shown(value: object) -> str:
    """A user's value for a message: short, however long or deep it is."""
    try:
        return _BRIEF.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"


def suggestion(word: object, choices: Iterable[str]) -> str:
    """A sentence to append that names the nearest choice, or nothing if none is near."""
    if not isinstance(word, str):
        return ""
    by_folded = {choice.casefold(): choice for choice in choices}
    nearest = difflib.get_close_matches(word[:100].casefold(), by_folded, n=1)
    return f" Did you mean {by_folded[nearest[0]]!r}?" if nearest else ""
