"""Where classes are kept: in the user's data folder, or in and beside the file that was given."""

from __future__ import annotations

import glob
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from ghostwidgets.classroom.keeping.store import InUse, facts_in, locked, remove_logs, unlock
from ghostwidgets.classroom.roster import Roster
from ghostwidgets.core.errors import GhostError
from ghostwidgets.core.storage.files import writing
from ghostwidgets.core.wording.words import counted

_MOMENT = "%Y-%m-%d %H.%M.%S"


@dataclass(frozen=True)
class SavedRoom:
    """A room in a file. `gw.Classroom(save=saved.path)` opens it."""

    path: Path
    last_used: datetime
    pupils: list[str]
    closed: bool
    _roster: Roster = field(compare=False)

    def delete(self) -> None:
        """Removes the file for good. Raises GhostError while the room is open."""
        lock = locked(self.path)
        try:
            with writing(self.path):
                self.path.unlink(missing_ok=True)
                remove_logs(self.path)
        finally:
            unlock(lock)

    def __repr__(self) -> str:
        state = "closed" if self.closed else "never closed"
        size = counted(len(self.pupils), "pupil")
        return f"<Room of {self.last_used:%Y-%m-%d %H:%M}: {size}, {state}>"


def roster_of(saved: SavedRoom) -> Roster:
    return saved._roster


def is_in_use(saved: SavedRoom) -> bool:
    try:
        unlock(locked(saved.path, patience=0))
    except GhostError as error:
        return isinstance(error, InUse)
    return False


class Shelf:
    """With a `file`, that always holds the present class, and earlier ones lie beside it."""

    def __init__(self, file: Path | None = None) -> None:
        self.file = file
        self._model = file or platformdirs.user_data_path("ghostwidgets", False) / "rooms/room.db"

    def new_path(self) -> Path:
        if self.file is None:
            with writing(self._model.parent) as folder:
                folder.mkdir(0o700, parents=True, exist_ok=True)
        stem = f"{self._model.stem} {datetime.now():{_MOMENT}}"
        stems = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
        paths = (self._model.with_name(each + self._model.suffix) for each in stems)
        return next(path for path in paths if not path.exists())

    def rooms(self) -> list[SavedRoom]:
        """The one that was used last comes first. What cannot be read is passed over."""
        stem, suffix = map(glob.escape, (self._model.stem, self._model.suffix))
        found = []
        with suppress(OSError):
            for path in self._model.parent.glob(f"{stem} ????-??-?? ??.??.??*{suffix}"):
                with suppress(GhostError, LookupError, TypeError, ValueError):
                    found.append(_saved_room(path))
        return sorted(found, key=lambda saved: saved.last_used, reverse=True)


def _saved_room(path: Path) -> SavedRoom:
    roster, facts = Roster(), facts_in(path, *Roster.kinds())
    for fact in facts:
        if fact.kind in Roster.kinds():
            roster.read(fact)
    last_used = datetime.fromtimestamp(facts[-1].time / 1000)
    return SavedRoom(path, last_used, [each.name for each in roster.pupils], roster.closed, roster)
