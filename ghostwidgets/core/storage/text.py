"""Turns a file's bytes into text. No code page is guessed, since a wrong one reads as words too."""

from __future__ import annotations

import codecs

import webencodings

from ghostwidgets.core.errors import BadValue, shown

SAVE_AS_UTF8 = "Open it in an editor, and save it as UTF-8."
"""For an upload or a hand-in, where nobody can give `encoding=`."""
OR_NAME_IT = (
    'Save it as UTF-8, or name its encoding: encoding="windows-1252" for Western Europe, '
    '"windows-1250" for Central Europe, "windows-1251" for Cyrillic, "utf-16-le", and so on.'
)
"""For a call that takes `encoding=`."""
OR_NAME_IT_FOR_SHEETS = OR_NAME_IT.replace("UTF-8", 'UTF-8 (in Excel, "CSV UTF-8")')


def as_text(data: bytes, encoding: str | None = None, *, remedy: str = SAVE_AS_UTF8) -> str:
    """Decodes by the byte-order mark, or else as `encoding`, or else as UTF-8. Lines end in \\n.

    Raises BadValue, with the line and the `remedy`, if the bytes do not fit.
    """
    try:
        text, _ = webencodings.decode(data, _named(encoding), errors="strict")
    except UnicodeDecodeError as error:
        raise BadValue(f"{_misfit(error, encoding)} {remedy}") from None
    if "\0" in text:
        raise BadValue(
            "It has zero bytes, so it is not a text file, or its encoding is UTF-16 without a "
            f"byte-order mark. {remedy}"
        )
    return _with_plain_line_ends(text)


def searchable(data: bytes) -> str:
    """Decodes any file, or a part of one, in order to look for ASCII in it. Never show the rest."""
    return webencodings.decode(data, webencodings.UTF8, errors="replace")[0]


def _named(encoding: str | None) -> webencodings.Encoding:
    """By Python's names, since the web's lack "latin-1", "cp850" and "mac_roman"."""
    if encoding is None:
        return webencodings.UTF8
    try:
        "".encode(encoding)  # It refuses a codec that is not for text, such as "hex".
    except (LookupError, TypeError, ValueError):
        raise BadValue(
            f'encoding must be a name such as "utf-8" or "windows-1252", not {shown(encoding)}.'
        ) from None
    return webencodings.Encoding(encoding, codecs.lookup(encoding))


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _misfit(error: UnicodeDecodeError, encoding: str | None) -> str:
    before = error.object[: error.start].decode(error.encoding, "replace")
    line = _with_plain_line_ends(before).count("\n") + 1
    name = error.encoding.upper() if error.encoding.startswith("utf") else shown(encoding)
    cause = f"Line {line:,} is not in the encoding {name}"
    if error.end == len(error.object):
        return f"{cause}, or the file is cut off there."
    return f"{cause}." if encoding else f"{cause}, and the file does not say which it has."
