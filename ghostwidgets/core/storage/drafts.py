"""The hidden file that a save writes first, and clearing those that killed processes have left.

Each draft has a lock file, which its writer holds open and the system frees when that process
ends. The draft itself cannot be the lock, since some drives refuse to rename an open file.
"""

from __future__ import annotations

import os
import platform
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import IO

_PREFIX = ".ghostwidgets-"
_NAME = re.compile(rf"{re.escape(_PREFIX)}[0-9a-f]{{12}}\.(tmp|lock)")
_SECONDS_UNTIL_ABANDONED = 24 * 60 * 60
"""For a draft whose writer cannot be asked, such as another computer's on a shared drive."""


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """Yields a free name to write to. Whatever still has it afterwards is removed."""
    _clear_abandoned(folder)
    draft = folder / f"{_PREFIX}{secrets.token_hex(6)}.tmp"
    lock = draft.with_suffix(".lock")
    try:
        with lock.open("xb", buffering=0) as held:
            with suppress(OSError, ImportError):  # Some drives have no locks, nor has a web page.
                _lock(held)
                held.write(_this_computer())
            yield draft
    finally:
        with suppress(OSError):
            _remove(draft, lock)


def _clear_abandoned(folder: Path) -> None:
    with suppress(OSError):
        for name in filter(_NAME.fullmatch, os.listdir(folder)):  # noqa: PTH208  It is quicker.
            found = folder / name
            lock = found.with_suffix(".lock")
            with suppress(OSError):
                is_old = time.time() - found.lstat().st_mtime > _SECONDS_UNTIL_ABANDONED
                if _locked_by(lock) == _this_computer() or is_old:
                    _remove(found.with_suffix(".tmp"), lock)


def _locked_by(lock: Path) -> bytes:
    """The computer that once held the lock, if it says. Raises OSError if it is held still."""
    if not lock.is_file():
        return b""
    with lock.open("r+b") as file:
        name = file.read(len(_this_computer()) + 1)
        if name:  # Otherwise its writer may be just about to lock it.
            _lock(file)
    if name and os.name == "nt":
        lock.unlink()
    return name


def _lock(file: IO[bytes]) -> None:
    """Windows needs no call, since it lets nobody delete a file that is open."""
    if os.name != "nt":
        fcntl = import_module("fcntl")
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _remove(draft: Path, lock: Path) -> None:
    draft.unlink(missing_ok=True)
    lock.unlink(missing_ok=True)


def _this_computer() -> bytes:
    return f"{platform.node()!a}\n".encode()
