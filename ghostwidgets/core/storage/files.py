"""Reading and writing users' files: bounded, atomic, and with errors that name the file."""

from __future__ import annotations

import codecs
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from ghostwidgets.core.errors import BadValue, GhostError, shown
from ghostwidgets.core.limits import MAX_FILE_BYTES

FilePath = str | os.PathLike[str]


class FileError(GhostError, OSError):
    """The system refused to read or write a file."""


def as_path(path: object) -> Path:
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or not name or "\0" in name:
        raise BadValue(f"A file name is needed, not {shown(path)}.")
    return Path(os.path.expanduser(name))  # noqa: PTH111  Path.expanduser raises on "~typo".


def refuse_if_large(size: int, name: object) -> None:
    if size > MAX_FILE_BYTES:
        raise BadValue(f"{name} is larger than the limit of {MAX_FILE_BYTES // 2**20} MB.")


def read_bytes(path: FilePath) -> bytes:
    source = as_path(path)
    data = bytearray()
    try:
        with source.open("rb") as file:
            while len(data) <= MAX_FILE_BYTES and (chunk := file.read(2**16)):
                data += chunk
    except (OSError, UnicodeError) as error:
        raise FileError(f"Cannot read {source}: {_cause(error)}.") from None
    refuse_if_large(len(data), source)
    return bytes(data)


def as_text(data: bytes) -> str:
    """A file as editors and spreadsheets save text, with plain line ends."""
    start = data[:64]
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif 0 in start:  # UTF-16 without its mark has a zero beside each Latin letter.
        encodings = ["utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"]
    else:
        encodings = ["utf-8-sig"] if start.startswith(codecs.BOM_UTF8) else ["utf-8", "cp1252"]
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding).lstrip("\ufeff")
            if "\0" not in text:
                return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadValue("It is not a text file. Save it as UTF-8.")


def write_bytes(path: FilePath, data: bytes) -> None:
    """Writes beside the file and then renames, so that a failure leaves the old file whole."""
    named = as_path(path)
    try:
        target = Path(os.path.realpath(named))
        draft = target.parent / f".ghostwidgets-{secrets.token_hex(6)}.tmp"
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except (OSError, UnicodeError) as error:
        raise FileError(f"Cannot write {named}: {_cause(error)}.") from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
