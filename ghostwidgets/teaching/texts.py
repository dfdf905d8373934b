"""Checks and tidies the words that people write: a lesson's, a question's or a name's."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.limits import MAX_COMMENT_LENGTH
from ghostwidgets.core.wording.phrases import Translatable

LONGEST_LINE = 1_000
MOST_ENTRIES = 100

_ACCENTS = re.compile("[\u0300-\u036f]")
_NO_BREAK_IN_A_WORD = re.compile("['’\u200c\u200d\ufe00-\ufe0f]")


def text_or_phrase(value: object, what: str, longest: int) -> str:
    """Like `checks.plain_text`, but a phrase stays one."""
    text = checks.plain_text(value, what, longest)
    return value if isinstance(value, Translatable) else text


def prose(value: object, what: str) -> str:
    """Paragraphs, each on one line, however the teacher wrapped and indented them."""
    text = text_or_phrase(value, what, MAX_COMMENT_LENGTH)
    if isinstance(text, Translatable):
        return text
    paragraphs = re.split(r"\n\s*\n", text.strip())
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def several(value: object, what: str) -> Sequence[Any]:
    """A list, of which one text alone is the short form."""
    return [value] if isinstance(value, str) else checks.sequence(value, what, MOST_ENTRIES)


def name_words(name: str, *, accents: bool = True) -> list[str]:
    """In small letters, without punctuation or what cannot be seen."""
    text = unicodedata.normalize("NFKD", name.casefold())
    text = _NO_BREAK_IN_A_WORD.sub("", text if accents else _ACCENTS.sub("", text))
    kept = (each if unicodedata.category(each)[0] in "LMNS" else " " for each in text)
    return "".join(kept).split()


def shortened(text: str, longest: int) -> str:
    """A phrase that is short enough stays one."""
    line = text if isinstance(text, Translatable) and "\n" not in text else " ".join(text.split())
    return line if len(line) <= longest else line[: longest - 1].rstrip() + "…"
