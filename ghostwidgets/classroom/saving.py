"""A room as a JSON file, from which it goes on after a restart. Reading it runs no code."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from ghostwidgets.classroom.activities.activity import Activity, RoomParts
from ghostwidgets.classroom.activities.ask import Ask
from ghostwidgets.classroom.activities.assign import Assignment
from ghostwidgets.classroom.activities.tables import Tables
from ghostwidgets.classroom.activities.vote import Vote
from ghostwidgets.classroom.coordinator import Coordinator
from ghostwidgets.classroom.loop import RoomLoop, Throttled
from ghostwidgets.classroom.roster import Roster
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, GhostError
from ghostwidgets.core.storage.files import read_bytes, refuse_if_large, write_bytes
from ghostwidgets.core.storage.jsonfile import check_keys, check_version, inside, parsed

FORMAT = "ghostwidgets-classroom"
FORMAT_VERSION = 1

_KEYS = ("format", "format_version", "port", "network", "roster", "activities", "current")
_READERS: dict[str, Callable[[RoomParts, object], Activity]] = {
    kind.kind: kind.from_dict for kind in (Vote, Tables, Ask, Assignment)
}
_MOST_ACTIVITIES = 10_000
_SECONDS_BETWEEN_SAVES = 0.25


class SavedRoom(NamedTuple):
    coordinator: Coordinator
    port: int
    network: bool


def load_room(path: Path, loop: RoomLoop) -> SavedRoom:
    """On the room's thread."""
    data = read_bytes(path)
    with inside(f"Cannot load {path}"):
        saved = parsed(data)
        if not isinstance(saved, dict) or saved.get("format") != FORMAT:
            raise BadValue(f'It is not a saved room, which would have "format": "{FORMAT}".')
        check_version(saved, "format_version", FORMAT_VERSION)
        check_keys(saved, "the room", _KEYS)
        port = checks.whole_number(saved["port"], '"port"', 1, 65535)
        network = checks.switch(saved["network"], '"network"')
        with inside('In "roster"'):
            coordinator = Coordinator(loop, Roster.from_dict(saved["roster"]))
        entries = checks.sequence(saved["activities"], '"activities"', _MOST_ACTIVITIES)
        activities = [_activity(coordinator.parts, *each) for each in enumerate(entries, 1)]
        current = checks.whole_number(saved["current"], '"current"', 0, len(activities))
        coordinator.restore(activities, activities[current - 1] if current else None)
    return SavedRoom(coordinator, port, network)


def _activity(room: RoomParts, number: int, data: object) -> Activity:
    with inside(f"In activity {number}"):
        entry = check_keys(data, "it", ("kind", "key", "state"))
        activity = _READERS[checks.one_of(entry["kind"], '"kind"', _READERS)](room, entry["state"])
        activity.key = checks.plain_text(entry["key"], '"key"', 64)
    return activity


class Saver:
    """Writes the room after each change. `listening` gives its "port" and "network"."""

    def __init__(
        self, path: Path, coordinator: Coordinator, listening: Callable[[], Mapping[str, Any]]
    ) -> None:
        self.error = ""
        """Why the last save failed, or nothing."""
        self._path, self._coordinator, self._listening = path, coordinator, listening
        self._disk = ThreadPoolExecutor(1, "ghostwidgets-save")
        self._written = b""
        self._closed = False
        self._writing: Future[None] | None = None
        self._saves = Throttled(coordinator.parts.loop, self._save_aside, _SECONDS_BETWEEN_SAVES)
        coordinator.listeners.append(self._saves.request)

    def save(self) -> None:
        """Waits for the disk, and raises what goes wrong."""
        self._disk.submit(self._write, self._to_json()).result()

    def close(self) -> None:
        self._closed = True
        self._disk.shutdown()

    def _save_aside(self) -> None:
        """A slow disk must not hold up the phones."""
        if self._closed:
            return
        if self._writing and not self._writing.done():
            self._saves.request()
        else:
            self._writing = self._disk.submit(self._write_or_report, self._to_json())

    def _write_or_report(self, data: bytes) -> None:
        earlier, self.error = self.error, self._error_in_writing(data)
        if self.error != earlier:
            self._coordinator.changed()

    def _error_in_writing(self, data: bytes) -> str:
        try:
            self._write(data)
        except GhostError as error:
            return str(error)
        return ""

    def _write(self, data: bytes) -> None:
        if data != self._written:
            refuse_if_large(len(data), "The room")
            write_bytes(self._path, data)
            self._written = data

    def _to_json(self) -> bytes:
        coordinator, activities = self._coordinator, self._coordinator.activities
        is_on = coordinator.activity in activities
        room = {
            "format": FORMAT,
            "format_version": FORMAT_VERSION,
            **self._listening(),
            "roster": coordinator.roster.to_dict(),
            "activities": [
                {"kind": each.kind, "key": each.key, "state": each.to_dict()} for each in activities
            ],
            "current": activities.index(coordinator.activity) + 1 if is_on else 0,
        }
        return json.dumps(room, ensure_ascii=False).encode() + b"\n"
