"""Pupils' names, which are labels: what one may be, and when two look the same."""

from __future__ import annotations

import re
import unicodedata

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.limits import MAX_NAME_LENGTH
from ghostwidgets.core.storage.spreadsheets import FORMULA
from ghostwidgets.core.wording.names import checked_name
from ghostwidgets.core.wording.phrases import phrase, plural
from ghostwidgets.teaching.texts import LONGEST_LINE

# Letters and signs to Unicode, which are drawn as nothing.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
# Joiners and variation selectors. Some scripts and emoji need them, but they are not seen.
_MODIFIERS = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


def stored_name(value: object) -> str:
    """A name from a file, with single spaces and with accents in one form."""
    name = checked_name(_tidied(checks.plain_text(value, "A name", LONGEST_LINE)))
    if not name:
        raise BadValue(phrase("A name is needed."))
    return name


def typed_name(value: object, longest: int = MAX_NAME_LENGTH) -> str:
    """A new name. It can be seen, turns no text beside it round, and is no formula."""
    text = _BLANKS.sub(" ", checks.plain_text(value, "A name", LONGEST_LINE))
    seen = (each for each in text if unicodedata.category(each) != "Cf" or _MODIFIERS.match(each))
    name = _tidied("".join(seen))
    if len(name) > longest:
        raise BadValue(
            plural(
                "That name has {count} letter, and the limit is {most}.",
                "That name has {count} letters, and the limit is {most}.",
                len(name),
                most=longest,
            )
        )
    if not any(unicodedata.category(each)[0] in "LNPS" for each in name):
        raise BadValue(phrase("A name is needed."))
    if FORMULA.match(look_of(name)):
        raise BadValue(phrase("A name cannot begin with =, +, - or @. Please type another."))
    return stored_name(name)


def look_of(name: str) -> str:
    """The same for names that differ only in letter case, or in what cannot be seen."""
    seen = _MODIFIERS.sub("", _BLANKS.sub(" ", name))
    return " ".join(unicodedata.normalize("NFKC", seen).casefold().split())


def _tidied(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))
