"""Keeps a pupil's work in a file beside the notebook. That file is also the hand-in."""

from __future__ import annotations

import re
import secrets
from contextlib import suppress
from pathlib import Path

from ghostwidgets.core.errors import BadValue, GhostError
from ghostwidgets.core.storage.files import read_bytes, write_bytes, writing
from ghostwidgets.core.storage.jsonfile import inside
from ghostwidgets.teaching.homework.tasks import digest
from ghostwidgets.teaching.homework.work import Work, pupil_name

# A letter takes up to four bytes, and a file's name may have 255.
_LONGEST_PART = 28


class WorkFolder:
    """The work on one homework, with a file for each pupil who uses this folder."""

    def __init__(self, path: Path, homework: str) -> None:
        self.path, self._homework = path, homework
        self._last_seen: dict[Path, bytes] = {}

    def file_of(self, pupil: str) -> Path:
        check = digest(self._homework, pupil.casefold())[:4]  # Names may differ in signs alone.
        return self.path / f"{_plain(self._homework)}-{_plain(pupil)}-{check}.json"

    def latest(self) -> Work | None:
        """The work that was saved last, if any can be read."""
        found = self._readable(_plain(self._homework))
        with suppress(GhostError):
            return self.work_of(found[-1].pupil) if found else None
        return None

    def work_of(self, pupil: str) -> Work:
        """New work, unless there is a file. One that cannot be read is left as it is."""
        work = Work(self._homework, pupil)
        file = self.file_of(work.pupil)
        if file.exists():
            self._last_seen[file] = data = read_bytes(file)
            with inside(f"Your work in {file.name} cannot be opened. Show it to your teacher"):
                work = Work.from_json(data)
        # A pupil may bring later work from home, in a download with a name such as "… (1).json".
        for copy in self._readable(file.stem):
            if copy.contains(work) and not work.contains(copy):
                work = copy
        return work

    def _readable(self, start: str) -> list[Work]:
        """The work in the files whose names start so, the oldest first."""
        found = []
        for file in self.path.glob(f"{start}*.json"):
            with suppress(GhostError, OSError):
                work = Work.from_json(read_bytes(file))
                if file.name.startswith(self.file_of(work.pupil).stem):
                    found.append((file.stat().st_mtime_ns, work))
        return [work for _, work in sorted(found, key=lambda each: each[0])]

    def save(self, work: Work) -> None:
        file, data = self.file_of(work.pupil), work.to_json()
        if file.exists() and read_bytes(file) != self._last_seen.get(file):
            raise BadValue("This homework is also open somewhere else. Run the cell again.")
        write_bytes(file, data)
        self._last_seen[file] = data

    def rename(self, work: Work, name: object) -> None:
        old_name, new_name = work.pupil, pupil_name(name)
        old, new = self.file_of(old_name), self.file_of(new_name)
        if new != old and new.exists():
            raise BadValue(f"{new_name} already has work here, which this would replace.")
        self.save(work)
        if new != old:
            with writing(new):
                old.rename(new)
            self._last_seen[new] = self._last_seen.pop(old)
        work.pupil = new_name
        self.save(work)


def first_writable(*folders: Path) -> Path:
    """The first of all if none is. It tries, since on Windows `os.access` always says yes."""
    for folder in folders:
        probe = folder / f".ghostwidgets-{secrets.token_hex(6)}.tmp"
        with suppress(OSError):
            probe.touch()
            probe.unlink()
            return folder
    return folders[0]


def _plain(text: str) -> str:
    return "-".join(re.findall(r"\w+", text.casefold()))[:_LONGEST_PART]
