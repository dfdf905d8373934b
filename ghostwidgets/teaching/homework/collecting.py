"""Finds the hand-ins in a folder or a zip, as a school's platform delivers them."""

from __future__ import annotations

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePath
from typing import IO

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.limits import MAX_FILE_BYTES
from ghostwidgets.core.storage.files import FileError, FilePath, as_path
from ghostwidgets.teaching.homework.work import FORMAT, MAX_BYTES, Work

MAX_FILES = 20_000
MAX_TOTAL_BYTES = 500 * 2**20
"""Of all that is read, after unpacking."""
MAX_ZIP_DEPTH = 3

_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")
_FIRST_BYTES = 4096
# Python unpacks the other methods without a bound.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_UNREADABLE = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error)

Opener = Callable[[], IO[bytes]]


class _TooMuch(Exception):
    """A limit on the whole collection is passed."""


class Collection:
    """`found` has each hand-in with its file's name, and `problems` a line for each other file."""

    def __init__(self, path: FilePath) -> None:
        self.found: list[tuple[str, Work]] = []
        self.problems: list[str] = []
        self._files = self._bytes = 0
        source = as_path(path)
        if not source.exists():
            raise FileError(f"There is no folder or zip called {source}.")
        try:
            for name, file in self._walk(source) if source.is_dir() else [(source.name, source)]:
                self._take(name, partial(_open_regular, file), 0)
        except _TooMuch as error:
            raise BadValue(f"{source} holds {error}. Mark one class at a time.") from None

    def _walk(self, top: Path) -> Iterator[tuple[str, Path]]:
        def note(error: OSError) -> None:
            self.problems.append(f"{error.filename}: It cannot be read: {error.strerror}.")

        for folder, folders, files in os.walk(top, onerror=note):
            folders[:] = sorted(name for name in folders if not _is_hidden(name))
            self._count(files=len(folders))
            for file in sorted(Path(folder, name) for name in files if not _is_hidden(name)):
                yield file.relative_to(top).as_posix(), file

    def _take(self, name: str, open_file: Opener, depth: int) -> None:
        """`depth` is the number of zips that the file lies in."""
        self._count(files=1)
        try:
            with open_file() as file:
                if name.lower().endswith(".zip"):
                    self._take_zip(name, file, depth)
                else:
                    self.found.append((name, self._read_work(name, file)))
        except BadValue as error:
            self.problems.append(f"{name}: {error}")
        except _UNREADABLE as error:
            cause = getattr(error, "strerror", None) or str(error) or "it is cut off"
            self.problems.append(f"{name}: It cannot be read: {cause}.")

    def _take_zip(self, name: str, file: IO[bytes], depth: int) -> None:
        if depth >= MAX_ZIP_DEPTH:
            raise BadValue(f"It lies inside {depth} zips already, so it is not opened.")
        if depth:
            data = self._read(file, MAX_FILE_BYTES + 1)
            if len(data) > MAX_FILE_BYTES:
                raise BadValue(f"A zip in a zip may have at most {MAX_FILE_BYTES // 2**20} MB.")
            file = io.BytesIO(data)
        with zipfile.ZipFile(file) as archive:
            for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
                parts = entry.filename.replace("\\", "/").split("/")
                if parts[-1] and not any(map(_is_hidden, parts)):
                    opener = partial(_open_entry, archive, entry)
                    self._take("/".join([name, *parts]), opener, depth + 1)
                else:
                    self._count(files=1)

    def _read_work(self, name: str, file: IO[bytes]) -> Work:
        """A hand-in is known by its contents, since pupils and platforms rename files."""
        start, suffix = self._read(file, _FIRST_BYTES), PurePath(name).suffix.lower()
        if suffix == ".json" or FORMAT.encode() in start.replace(b"\0", b""):
            return Work.from_json(start + self._read(file, MAX_BYTES))
        if suffix == ".ipynb":
            raise BadValue("It is a notebook. Ask for the file that the Hand in button gives.")
        raise BadValue("It is not a hand-in.")

    def _read(self, file: IO[bytes], most: int) -> bytes:
        data = file.read(most)
        self._count(size=len(data))
        return data

    def _count(self, *, files: int = 0, size: int = 0) -> None:
        self._files += files
        self._bytes += size
        if self._files > MAX_FILES:
            raise _TooMuch(f"more than {MAX_FILES:,} files and folders")
        if self._bytes > MAX_TOTAL_BYTES:
            raise _TooMuch(f"more than {MAX_TOTAL_BYTES // 2**20} MB to read")


def _is_hidden(name: str) -> bool:
    """Such as .ipynb_checkpoints, and what macOS and Windows leave behind."""
    return (name.startswith(".") and name not in (".", "..")) or name.lower() in _SYSTEM_FILES


def _open_regular(path: Path) -> IO[bytes]:
    if not path.is_file():  # A pipe would never end.
        raise BadValue("It is not an ordinary file.")
    return path.open("rb")


def _open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    if entry.flag_bits & 1:
        raise BadValue("It needs a password. Unpack the zip, and mark the folder.")
    if entry.compress_type not in _METHODS:
        raise BadValue("It is packed in an unusual way. Unpack the zip, and mark the folder.")
    return archive.open(entry)
