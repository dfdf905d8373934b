"""A hand-in as text to copy, for a browser that can neither store nor download.

The file is compressed, and written in base32 between two marks. Only letters and digits count,
so the text survives being wrapped, quoted in an e-mail or saved by any editor. zlib's checksum
finds a part that was changed or lost.
"""

from __future__ import annotations

import base64
import re
import zlib

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.wording.phrases import phrase

_BEGIN, _END = "GHOSTWIDGETS-WORK-BEGINS", "GHOSTWIDGETS-WORK-ENDS"
_LINE = 32
# What an e-mail, a web form or a word processor puts between the letters.
_WRAPPING = re.compile(
    r"""</?[a-zA-Z][^<>\n]{0,500}>  # HTML's tags
    | &\#?\w{1,8};                   # and its character references
    | =[0-9A-F]{2}                   # quoted-printable
    | \\[a-z]{1,32}-?\d{0,10}        # RTF
    """,
    re.VERBOSE | re.ASCII,
)
_DAMAGED = phrase(
    "Its text has been changed or cut off. Copy all of it again, from {first} to {last}.",
    first=_BEGIN,
    last=_END,
)


def to_text(label: str, data: bytes) -> str:
    code = base64.b32encode(zlib.compress(data, 9)).decode().rstrip("=")
    lines = [code[at : at + _LINE] for at in range(0, len(code), _LINE)]
    return "\n".join([f"Homework: {label}", _BEGIN, *lines, _END, ""])


def has_text(text: str) -> bool:
    return _letters(_BEGIN) in _letters(text)


def files_in(text: str, most: int) -> list[bytes]:
    """Returns each hand-in in a text. Together they may unpack to `most` bytes."""
    files = []
    for piece in _letters(text).split(_letters(_BEGIN))[1:]:
        code, inflater = piece.partition(_letters(_END))[0], zlib.decompressobj()
        try:
            file = inflater.decompress(base64.b32decode(code + "=" * (-len(code) % 8)), most + 1)
        except (ValueError, zlib.error):
            raise BadValue(_DAMAGED) from None
        if (most := most - len(file)) < 0:
            raise BadValue("Its text unpacks to more than the limit for a hand-in.")
        if not inflater.eof:
            raise BadValue(_DAMAGED)
        files.append(file)
    return files


def _letters(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "", _WRAPPING.sub("", text)).upper()
