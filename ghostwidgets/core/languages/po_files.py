"""Reads gettext's .po files, for which the standard library has no reader."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.wording.phrases import CONTEXT_MARK, PLURAL_MARK

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])?\s*"((?:[^"\\]|\\.)*)"')
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "\\": "\\", "'": "'"}


@dataclass
class Entry:
    texts: dict[str, str] = field(default_factory=dict)
    """By keyword, such as "msgid"."""
    lines: dict[str, int] = field(default_factory=dict)
    """Where each keyword stands."""
    files: list[str] = field(default_factory=list)
    """Those that use it."""
    is_fuzzy: bool = False

    @property
    def key(self) -> str:
        context, many = self.texts.get("msgctxt"), self.texts.get("msgid_plural")
        key = context + CONTEXT_MARK + self.texts["msgid"] if context else self.texts["msgid"]
        return key + PLURAL_MARK + many if many else key

    @property
    def forms(self) -> list[str]:
        """The keywords of its translations."""
        return [keyword for keyword in self.texts if keyword.startswith("msgstr")]


def entries_in(text: str) -> Iterator[Entry]:
    """Raises BadValue, with the line, for whatever is no part of a whole entry."""
    entry, keyword = Entry(), ""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if entry.forms and line.startswith(("#", "msgctxt", "msgid")):
            yield entry
            entry, keyword = Entry(), ""
        if line.startswith("#"):
            _read_comment(entry, line)
        elif line:
            named, words = _parts_of(line, number)
            if named not in _may_follow(entry, keyword):
                wanted = " or ".join(filter(None, _may_follow(entry, keyword)))
                raise BadValue(f"Line {number:,} must begin with {wanted}: {shown(line)}.")
            keyword = named or keyword
            entry.lines.setdefault(keyword, number)
            entry.texts[keyword] = entry.texts.get(keyword, "") + words
    if entry.forms:
        yield entry
    elif keyword:
        raise BadValue(f"Line {entry.lines[keyword]:,} has no msgstr after it.")


def _read_comment(entry: Entry, line: str) -> None:
    if line.startswith("#:"):
        entry.files += line[2:].split()
    elif line.startswith("#,"):
        entry.is_fuzzy |= "fuzzy" in line
    elif line.startswith("#~"):  # What stood above belongs to this entry, which is out of use.
        entry.is_fuzzy = False


def _parts_of(line: str, number: int) -> tuple[str, str]:
    """Its keyword, or nothing if it goes on from the line before, and its words."""
    found = _LINE.fullmatch(line)
    if not found:
        raise BadValue(
            f"Line {number:,} is broken: {shown(line)}. A line is a keyword such as msgstr, and "
            'text between straight quotes. A quote within the text is written \\".'
        )
    try:
        return found[1] or "", _ESCAPE.sub(lambda escape: _ESCAPED[escape[1]], found[2])
    except KeyError as error:
        raise BadValue(
            f"Line {number:,} has \\{error.args[0]}, which means nothing. "
            "A backslash is written \\\\."
        ) from None


def _may_follow(entry: Entry, keyword: str) -> tuple[str, ...]:
    match keyword:
        case "":
            return "msgid", "msgctxt"
        case "msgctxt":
            return "", "msgid"
        case "msgid":
            return "", "msgstr", "msgid_plural"
        case "msgstr":
            return "", "msgid"
    return "", f"msgstr[{len(entry.forms)}]"
