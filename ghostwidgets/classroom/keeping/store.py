"""A room's journal in an SQLite file, with a row for each fact."""

from __future__ import annotations

import atexit
import json
import os
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ghostwidgets.classroom.keeping import format_1
from ghostwidgets.core.errors import BadValue, GhostError
from ghostwidgets.core.storage.files import (
    FileError,
    read_bytes,
    refuse_unless_writable,
    replace,
    write_bytes,
    writing,
)
from ghostwidgets.core.storage.jsonfile import check_version, inside
from ghostwidgets.teaching.journal.journal import Fact, Journal

FORMAT_VERSION = 2

_APPLICATION_ID = int.from_bytes(b"gwrm")
_SQLITE_HEADER = b"SQLite format 3\0"
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE facts (number INTEGER PRIMARY KEY, id TEXT, time INTEGER, kind TEXT, about TEXT);
CREATE INDEX facts_by_kind ON facts (kind);
"""
_SECONDS_BETWEEN_FLUSHES = 1.0
_SECONDS_TO_WAIT_FOR_LOCK = 0.5


class InUse(GhostError):
    """Another program has the room open."""


class Store:
    """Has its file to itself until `release`. Any thread may add to the journal that it keeps.

    A fact is committed before `Journal.add` returns, so a killed process loses none. Waiting for
    the disk is left to a thread, so that a slow one holds up no phone.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.error = ""
        """Why some facts are not in the file yet, or nothing."""
        self.error_changed: Callable[[], None] = lambda: None
        self._file_lock = locked(path)
        self._lock = threading.RLock()
        self._flushing = threading.Lock()
        """Held while a second connection is open, when the file must keep its name."""
        self._facts: list[Fact] = []
        self._written = self._flushed = 0
        self._database: sqlite3.Connection | None = None
        self._files: dict[Path, os.stat_result] = {}
        """The database and its log, as they were at connecting."""
        self._is_format_1 = False
        self._released = threading.Event()
        self._flusher = threading.Thread(target=self._tend, name="ghostwidgets-save", daemon=True)

    def read(self) -> list[Fact]:
        """What the file holds, if there is one. It is left as it is."""
        with writing(self.path):
            if not _has_content(self.path):
                return []
            with self.path.open("rb") as file:
                self._is_format_1 = file.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER
        if not self._is_format_1:
            return facts_in(self.path)
        data = read_bytes(self.path)
        with inside(f"Cannot load {self.path}"):
            return format_1.facts_in(data)

    def keep(self, journal: Journal) -> None:
        """Writes the journal, which goes on from what was read, and then each new fact."""
        self._facts = list(journal.facts.values())
        self.save()
        journal.listeners.append(self._add)
        self._flusher.start()
        atexit.register(self.release)

    def save(self) -> None:
        """Raises GhostError unless every fact is in the file. It also works after `release`."""
        with self._lock, self._holding_the_file():
            self._try_to_write()
            if self.error:
                raise FileError(self.error)

    @contextmanager
    def _holding_the_file(self) -> Iterator[None]:
        if not self._released.is_set():
            yield
            return
        lock = locked(self.path)
        try:
            if not _has_content(self.path):
                raise FileError(f"The room in {self.path} has been deleted.")
            yield
        finally:
            self._disconnect()
            unlock(lock)

    def release(self) -> None:
        """Lets go of the file, after one more try."""
        if self._released.is_set():
            return
        self._released.set()
        atexit.unregister(self.release)
        if self._flusher.is_alive():
            self._flusher.join()
            with self._lock:
                self._try_to_write()
        self._disconnect()
        unlock(self._file_lock)

    def move_to(self, path: Path) -> None:
        with self._flushing, self._lock:
            self.save()
            new_lock = locked(path)
            self._disconnect()
            try:
                with writing(path):
                    replace(self.path, path)
                    remove_logs(self.path)
            except FileError:
                unlock(new_lock)
                raise
            unlock(self._file_lock)
            self.path, self._file_lock = path, new_lock

    # Writing

    def _add(self, fact: Fact) -> None:
        with self._lock:
            self._facts.append(fact)
            if not (self.error or self._released.is_set()):
                self._try_to_write()

    def _try_to_write(self) -> None:
        earlier, self.error = self.error, ""
        try:
            self._write()
        except GhostError as error:
            self.error = str(error)
            self._disconnect()
        if self.error != earlier:
            self.error_changed()

    def _write(self) -> None:
        with writing(self.path), _as_os_error():
            if self._database and not self._is_same_file():
                self._disconnect()
                remove_logs(self.path)
            if self._database is None or self._written < len(self._facts):
                refuse_unless_writable(self.path)
                _insert(self._database or self._connect(), self._facts[self._written :])
                self._written = len(self._facts)

    def _is_same_file(self) -> bool:
        """An open database would go on writing to a file that was deleted or replaced."""
        with suppress(OSError):
            return all(os.path.samestat(seen, file.stat()) for file, seen in self._files.items())
        return False

    def _connect(self) -> sqlite3.Connection:
        if self._is_format_1 or not _has_content(self.path):
            _create(self.path, self._facts)
            self._is_format_1 = False
        self._database = database = _connected(self.path)
        there = [row[0] for row in database.execute("SELECT id FROM facts ORDER BY number")]
        if there != [fact.id for fact in self._facts[: len(there)]]:
            raise OSError("another room has taken its place")
        database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
        _insert(database, self._facts[len(there) :])
        database.execute("SELECT count(*) FROM facts").fetchall()  # It opens the log.
        files = self.path, self.path.with_name(f"{self.path.name}-wal")
        self._files = {file: file.stat() for file in files if file.exists()}
        self._written = len(self._facts)
        return database

    def _disconnect(self) -> None:
        database, self._database = self._database, None
        if database:
            with suppress(sqlite3.Error):
                database.close()

    def _tend(self) -> None:
        """Tries again after a failure, and brings SQLite's log into the file and onto the disk."""
        while not self._released.wait(_SECONDS_BETWEEN_FLUSHES):
            with self._flushing:
                with self._lock:
                    self._try_to_write()
                if (written := self._written) != self._flushed and not self.error:
                    with (
                        suppress(sqlite3.Error, OSError),
                        closing(_connected(self.path)) as database,
                    ):
                        database.execute("PRAGMA wal_checkpoint(PASSIVE)")
                        self._flushed = written


def facts_in(path: Path, *kinds: str) -> list[Fact]:
    """Those of some kinds, with the latest of any kind, or else all."""
    chosen = f"kind IN ({', '.join('?' * len(kinds))}) OR number = (SELECT max(number) FROM facts)"
    query = (
        f"SELECT id, time, kind, about FROM facts WHERE {chosen if kinds else 1} ORDER BY number"
    )
    with inside(f"Cannot load {path}"):
        try:
            with closing(_connected(path)) as database:
                if database.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
                    raise BadValue("It is a database, but not a saved room.")
                (version,) = database.execute("PRAGMA user_version").fetchone()
                check_version({"user_version": version}, "user_version", FORMAT_VERSION)
                rows = database.execute(query, kinds).fetchall()
            return [Fact(id_, time, kind, json.loads(about)) for id_, time, kind, about in rows]
        except (sqlite3.Error, OSError, json.JSONDecodeError, TypeError) as error:
            raise BadValue(f"It is damaged or cut off: {error}.") from None


def locked(path: Path, patience: float = _SECONDS_TO_WAIT_FOR_LOCK) -> FileLock:
    """The system frees this lock when its process ends, however that comes."""
    lock = FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)
    with writing(path):
        path.parent.stat()  # The library would make a folder that was misspelt.
        try:
            lock.acquire(timeout=patience)
        except Timeout:
            raise InUse(
                f"The room in {path} is open in another notebook or program. Close it there, or "
                "shut that kernel down. For another class, give another save=."
            ) from None
    return lock


def unlock(lock: FileLock) -> None:
    with suppress(OSError):  # Windows refuses, and there the library removes it.
        Path(lock.lock_file).unlink()
    lock.release()


def remove_logs(path: Path) -> None:
    """Those that SQLite left beside a file would spoil the next one of that name."""
    for ending in ("-wal", "-shm"):
        path.with_name(path.name + ending).unlink(missing_ok=True)


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _connected(path: Path) -> sqlite3.Connection:
    path.stat()  # Connecting would make an empty file where one is missing.
    return sqlite3.connect(path, check_same_thread=False)


def _create(path: Path, facts: Iterable[Fact]) -> None:
    """In one step, so that a failure leaves a room of format 1 whole."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(_SCHEMA)
        _insert(database, facts)
        remove_logs(path)
        write_bytes(path, database.serialize())


def _insert(database: sqlite3.Connection, facts: Iterable[Fact]) -> None:
    rows = [(fact.id, fact.time, fact.kind, json.dumps(fact.values)) for fact in facts]
    with database:
        database.executemany("INSERT INTO facts VALUES (NULL, ?, ?, ?, ?)", rows)


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise OSError(str(error)) from None
