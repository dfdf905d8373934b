"""Checks on the words that a teacher writes for a lesson or a question."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.limits import MAX_COMMENT_LENGTH

LONGEST_LINE = 1_000
MOST_ENTRIES = 100


def prose(value: object, what: str) -> str:
    """Paragraphs, each on one line, however the teacher wrapped and indented them."""
    paragraphs = re.split(r"\n\s*\n", checks.plain_text(value, what, MAX_COMMENT_LENGTH).strip())
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def several(value: object, what: str) -> Sequence[Any]:
    """A list, of which one text alone is the short form."""
    return [value] if isinstance(value, str) else checks.sequence(value, what, MOST_ENTRIES)


def shortened(text: str, longest: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= longest else line[: longest - 1].rstrip() + "…"
