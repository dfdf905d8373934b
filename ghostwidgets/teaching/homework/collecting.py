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
from ghostwidgets.core.storage.text import searchable
from ghostwidgets.teaching.homework.hand_in import MAX_BYTES, HandIn, looks_like_a_hand_in
from ghostwidgets.teaching.school import own_scores

# Files, and megabytes that are read after unpacking. A zip among the hand-ins has a smaller
# allowance, so that one pupil's cannot keep the others from being marked.
WHOLE_LIMITS = (20_000, 500)
ZIP_LIMITS = (5_000, 100)
MAX_ZIP_DEPTH = 3
MAX_NAMED_STRAYS = 100

_FIRST_BYTES = 4096
"""Enough to tell text from a photo or a film, which is not read on."""
_SEARCHED_MEGABYTES = 1
"""Of a text. With more, a class that sends back its hand-outs would use up the allowance."""
_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")
_OTHER_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz")
# Python unpacks the other methods without a bound.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_SAYS_UTF8 = 0x800
_UNREADABLE = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error)
_GARBLED_NAMES = (
    "Some of its files' names are not UTF-8, so letters in them show as \ufffd. Those files are "
    "marked. If a name must say whose a file is, unpack the zip and mark the folder."
)

Opener = Callable[[], IO[bytes]]


class _Allowance:
    def __init__(self, files: int, megabytes: int) -> None:
        self.files, self.size = files, megabytes * 2**20
        self.excess = f"more than {files:,} files, or {megabytes} MB to read"


class _UsedUp(Exception):
    def __init__(self, allowance: _Allowance) -> None:
        self.allowance = allowance


class Delivery:
    """`found` has each hand-in with its file's name, and `problems` a line for each other file."""

    def __init__(self, path: FilePath) -> None:
        self.found: list[tuple[str, HandIn]] = []
        self.problems: list[str] = []
        self._allowances = [_Allowance(*WHOLE_LIMITS)]
        self._strays = 0
        source = as_path(path)
        if not source.exists():
            raise FileError(f"There is no folder or zip called {source}.")
        try:
            if source.is_dir():
                for name, file in self._walk(source):
                    self._take(name, partial(_open_regular, file), 0)
            else:
                self._take(source.name, partial(_open_regular, source), 0, WHOLE_LIMITS)
        except _UsedUp as error:
            excess = error.allowance.excess
            raise BadValue(f"{source} holds {excess}. Mark one class at a time.") from None
        if (unnamed := self._strays - MAX_NAMED_STRAYS) > 0:
            self.problems.append(f"{unnamed:,} more files are not hand-ins.")

    def _walk(self, top: Path) -> Iterator[tuple[str, Path]]:
        def note(error: OSError) -> None:
            self.problems.append(f"{error.filename}: It cannot be read: {error.strerror}.")

        for folder, folders, files in os.walk(top, onerror=note):
            folders[:] = sorted(name for name in folders if not _is_hidden(name))
            self._count(files=len(folders))
            for file in sorted(Path(folder, name) for name in files if not _is_hidden(name)):
                yield file.relative_to(top).as_posix(), file

    def _take(
        self, name: str, open_file: Opener, depth: int, limits: tuple[int, int] | None = None
    ) -> None:
        """`depth` is the number of zips that the file lies in."""
        self._count(files=1)
        own = _Allowance(*(limits or ZIP_LIMITS))
        self._allowances.append(own)
        try:
            with open_file() as file:
                if name.lower().endswith(".zip"):
                    self._take_zip(name, file, depth)
                else:
                    self._take_other(name, file)
        except _UsedUp as error:
            if error.allowance is not own:
                raise
            self.problems.append(f"{name}: It holds {own.excess}, so the rest of it is left out.")
        except BadValue as error:
            self.problems.append(f"{name}: {error}")
        except _UNREADABLE as error:
            cause = getattr(error, "strerror", None) or str(error) or "it is cut off"
            self.problems.append(f"{name}: It cannot be read: {cause}.")
        finally:
            self._allowances.pop()

    def _take_zip(self, name: str, file: IO[bytes], depth: int) -> None:
        if depth >= MAX_ZIP_DEPTH:
            raise BadValue(f"It lies inside {depth} zips already, so it is not opened.")
        if depth:
            data = self._read(file, MAX_FILE_BYTES + 1)
            if len(data) > MAX_FILE_BYTES:
                raise BadValue(f"A zip in a zip may have at most {MAX_FILE_BYTES // 2**20} MB.")
            file = io.BytesIO(data)
        with zipfile.ZipFile(file) as archive:
            if any("\ufffd" in _name_of(entry) for entry in archive.infolist()):
                self.problems.append(f"{name}: {_GARBLED_NAMES}")
            for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
                parts = _name_of(entry).replace("\\", "/").split("/")
                if parts[-1] and not any(map(_is_hidden, parts)):
                    opener = partial(_open_entry, archive, entry)
                    self._take("/".join([name, *parts]), opener, depth + 1)
                else:
                    self._count(files=1)

    def _take_other(self, name: str, file: IO[bytes]) -> None:
        data, suffix = self._read(file, _FIRST_BYTES), PurePath(name).suffix.lower()
        searched = _SEARCHED_MEGABYTES * 2**20
        if "\0" not in searchable(data):
            data += self._read(file, searched - len(data))
        if suffix == ".json" or looks_like_a_hand_in(data):
            self.found.append((name, HandIn.from_json(data + self._read(file, MAX_BYTES))))
        elif suffix == ".ipynb":
            raise BadValue("It is a notebook. Ask for the file that the Hand in button gives.")
        elif suffix in _OTHER_ARCHIVES:
            raise BadValue("Only zips are opened. Unpack it, and mark the folder.")
        else:
            self._strays += 1
            if self._strays <= MAX_NAMED_STRAYS:
                part = f" Only its first {_SEARCHED_MEGABYTES} MB was searched for one."
                raise BadValue("It is not a hand-in." + part * (len(data) == searched))

    def _read(self, file: IO[bytes], most: int) -> bytes:
        data = file.read(most)
        self._count(size=len(data))
        return data

    def _count(self, *, files: int = 0, size: int = 0) -> None:
        for allowance in self._allowances:
            allowance.files -= files
            allowance.size -= size
            if allowance.files < 0 or allowance.size < 0:
                raise _UsedUp(allowance)


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Reads every name as UTF-8, which macOS writes without saying so."""
    # From Python 3.12 on, zipfile takes the name from an extra field of UTF-8, if there is one.
    is_from_extra = entry.filename != entry.orig_filename.replace(os.sep, "/")
    if entry.flag_bits & _SAYS_UTF8 or is_from_extra:
        return entry.filename
    return entry.filename.encode("cp437").decode(errors="replace")  # zipfile took it for cp437.


def _is_hidden(name: str) -> bool:
    """Such as .ipynb_checkpoints, what macOS and Windows leave behind, and the teacher's scores."""
    is_dotted = name.startswith(".") and name not in (".", "..")
    return is_dotted or name.lower() in _SYSTEM_FILES or name.endswith(own_scores.FILE_ENDING)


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
