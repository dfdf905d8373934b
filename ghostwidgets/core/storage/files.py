"""Reading and writing users' files: bounded, atomic, and with errors that name the file."""

from __future__ import annotations

import errno
import os
import shutil
import stat
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ghostwidgets.core.errors import BadValue, GhostError, shown
from ghostwidgets.core.limits import MAX_FILE_BYTES
from ghostwidgets.core.storage.drafts import draft_in
from ghostwidgets.core.wording.phrases import listed

FilePath = str | os.PathLike[str]

_SECONDS_BETWEEN_TRIES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)
_IN_USE = (errno.EBUSY, errno.ETXTBSY)


class FileError(GhostError, OSError):
    """The system refused to read or write a file."""


def as_path(path: object) -> Path:
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or not name or "\0" in name:
        raise BadValue(f"A file name is needed, not {shown(path)}.")
    return Path(os.path.expanduser(name))  # noqa: PTH111  Path.expanduser raises on "~typo".


def export_ending(path: FilePath, endings: Collection[str]) -> str:
    """The file name's ending in lower case, which has to be one of these."""
    target = as_path(path)
    if target.suffix.lower() not in endings:
        raise BadValue(f"Cannot export to {target}: the name must end in {listed(endings, 'or')}.")
    return target.suffix.lower()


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


def write_bytes(path: FilePath, data: bytes | Iterable[bytes]) -> None:
    """Writes beside the file and then renames, so that a failure leaves the old file whole.

    `data` may come in parts, so that a large file is never in memory all at once.
    """
    with writing(path) as named:
        refuse_unless_writable(named)
        target = Path(os.path.realpath(named))
        with draft_in(target.parent) as draft:
            with draft.open("xb") as file:
                file.writelines([data] if isinstance(data, bytes) else data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            replace(draft, target)


def replace(source: Path, target: Path) -> None:
    """Renames a file over another. It waits up to two seconds for one that is in use.

    On Windows, a virus scanner or an indexer opens each new file, and so blocks it for a moment.
    """
    for seconds in _SECONDS_BETWEEN_TRIES:
        try:
            source.replace(target)
            return
        except OSError as error:
            if not isinstance(error, PermissionError) and error.errno not in _IN_USE:
                raise
        time.sleep(seconds)
    source.replace(target)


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
