"""Reading and writing users' files: bounded, atomic, and with errors that name the file."""

from __future__ import annotations

import codecs
import os
import secrets
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from ghostwidgets.core.errors import BadValue, GhostError, shown
from ghostwidgets.core.limits import MAX_FILE_BYTES
from ghostwidgets.core.storage import codepages

FilePath = str | os.PathLike[str]
Parsed = TypeVar("Parsed")

_NOT_TEXT = "It is not a text file. Save it as UTF-8."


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
    """A file as editors and spreadsheets save text, with plain line ends.

    It reads UTF-8, UTF-16 and Western "ANSI" (Windows-1252), and raises BadValue for the rest.
    """
    text = _unicode_text(data)
    return _parse_western(data, str, offer_encoding=False) if text is None else text


def parse_text(data: bytes, parse: Callable[[str], Parsed], encoding: str | None) -> Parsed:
    """`parse(as_text(data))`, for a reader that lets its user name the encoding.

    Words that `parse` leaves out of its result, such as notes, may be in any code page.
    """
    text = _unicode_text(data) if encoding is None else _named_text(data, encoding)
    return _parse_western(data, parse, offer_encoding=True) if text is None else parse(text)


def _unicode_text(data: bytes) -> str | None:
    """None if the file is in some code page."""
    start = data[:64]
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in start:  # UTF-16 without its mark has a zero beside each Latin letter.
        encoding = "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        return _tidied(data.decode(encoding))
    except UnicodeDecodeError:
        if encoding != "utf-8" or start.startswith(codecs.BOM_UTF8):
            raise BadValue(_NOT_TEXT) from None
        return None


def _named_text(data: bytes, encoding: str) -> str:
    try:
        # A byte-order mark is surer than a name, which may have been meant for another file.
        text = data.decode("utf-8" if data.startswith(codecs.BOM_UTF8) else encoding)
    except UnicodeError:
        raise BadValue(f"It is not in the encoding {shown(encoding)}.") from None
    except (LookupError, TypeError, ValueError):
        raise BadValue(
            f'encoding must be a name such as "utf-8" or "cp1251", not {shown(encoding)}.'
        ) from None
    return _tidied(text)


def _parse_western(data: bytes, parse: Callable[[str], Parsed], *, offer_encoding: bool) -> Parsed:
    text = _tidied(data.decode(codepages.WESTERN, "replace"))
    word = codepages.garbled_word(text)
    if word is None and "\ufffd" not in text:
        return parse(text)
    with suppress(BadValue):
        kept = str(result := parse(text))
        if not (word := codepages.garbled_word(kept)) and "\ufffd" not in kept:
            return result
    example = f" ({shown(word)})" if word else ""
    advice = "Save it as UTF-8"
    if offer_encoding:
        choices = ", ".join(codepages.readings(word or "")) or 'such as "cp1251"'
        advice += f' (in Excel, "CSV UTF-8"), or name its code page with encoding=: {choices}'
    raise BadValue(f"It is in a code page that is not Western European{example}. {advice}.")


def _tidied(text: str) -> str:
    if "\0" in text:
        raise BadValue(_NOT_TEXT)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_bytes(path: FilePath, data: bytes | Iterable[bytes]) -> None:
    """Writes beside the file and then renames, so that a failure leaves the old file whole.

    `data` may come in parts, so that a large file is never in memory all at once.
    """
    with writing(path) as named:
        refuse_unless_writable(named)
        target = Path(os.path.realpath(named))
        draft = target.parent / f".ghostwidgets-{secrets.token_hex(6)}.tmp"
        try:
            with draft.open("xb") as file:
                file.writelines([data] if isinstance(data, bytes) else data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def writing(path: FilePath) -> Iterator[Path]:
    """Turns the system's errors into a FileError that names the file.

    Put it round a library that uses temporary files, which a full disk also stops.
    """
    named = as_path(path)
    try:
        yield named
    except FileError:
        raise
    except (OSError, UnicodeError) as error:
        raise FileError(f"Cannot write {named}: {_cause(error)}.") from None


def refuse_unless_writable(target: Path) -> None:
    """Raises OSError. Neither a rename over a file nor a write to an open one checks this."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return
    if stat.S_ISDIR(mode):
        raise OSError("it is a directory")
    if not stat.S_ISREG(mode):
        raise OSError("it is a device, a pipe or a socket, and not a regular file")
    # The system lets an administrator write to any file, so the file's own mark counts too.
    if not mode & stat.S_IWUSR or not os.access(target, os.W_OK):
        raise OSError("it is read-only")


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
