"""Finds the bots in a folder or a zip: a file for each student, or a folder for each."""

from __future__ import annotations

import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path, PurePosixPath

from ghostwidgets.analysis.competition.outlines import outline_of
from ghostwidgets.analysis.competition.submissions import Parts, Submissions
from ghostwidgets.analysis.execution.isolation.file_bots import FileBot
from ghostwidgets.core.errors import BadValue

Files = Mapping[Parts, bytes]


class BotFolder:
    """`bots` are those that take part, and `problems` has a line for whatever was passed over."""

    def __init__(self, path: Path) -> None:
        if not os.path.exists(path):  # noqa: PTH110 (this never raises)
            raise BadValue(
                f"Cannot read the folder of bots {path}: there is no such folder or zip."
            )
        self._source = path.resolve()
        submissions = Submissions(self._source)
        self.bots: list[FileBot] = []
        self.problems = submissions.problems
        self._students, self._outline = submissions.students, cache(outline_of)
        self._top = top = self._class_folder(submissions.files)
        entries: defaultdict[str, dict[Parts, bytes]] = defaultdict(dict)
        for parts, data in submissions.files.items():
            if parts[: len(top)] == top and len(parts) > len(top):
                entries[parts[len(top)]][parts[len(top) :]] = data
            else:
                self.problems.append(f"{'/'.join(parts)}: It is outside the folder of the bots.")
        self._read(entries)
        self.problems = [*map(_printable, self.problems)]
        if not self.bots:
            found = "".join(f"\n{line}" for line in self.problems[:5])
            raise BadValue(f"No .py file in {self._source} has a function called bot.{found}")

    def _class_folder(self, files: Files) -> Parts:
        """The folder that holds all the students. A zip often has one or two more around it."""
        homes = [*self._students] or [
            parts
            for parts, data in files.items()
            if _is_script(parts) and b"bot" in data and self._outline(data).has_bot is not False
        ]
        if len(homes) < 2 and not self._students:
            return ()
        return tuple(os.path.commonprefix([parts[:-1] for parts in homes]))  # noqa: RUF071

    def _read(self, entries: Mapping[str, Files]) -> None:
        """Takes the files of each entry of the class's folder, which is a file or a folder."""
        loose: Files = {
            (name,): files[name,] for name, files in entries.items() if (name,) in files
        }
        imported = self._imports(loose)
        for name in imported & entries.keys():  # A package of helpers may need another.
            imported |= self._imports(entries[name])
        scripts = self._scripts(loose)
        code = b"\n".join(data for parts, data in loose.items() if parts[0].lower().endswith(".py"))
        shared: dict[Parts, bytes] = {}
        for name, files in entries.items():
            is_file, stem = (name,) in files, PurePosixPath(name).stem
            if (name,) in scripts:
                if stem in imported and stem not in sys.stdlib_module_names:
                    shared |= files  # A student's random.py must not be everybody's `random`.
            elif is_file or name in imported or not self._read_student(name, files):
                shared |= files
                if is_file and name.lower().endswith(".py"):
                    if not (scripts and stem in imported) and _is_script((name,)):
                        self._pass_over(name, "It has no function called bot")
                elif not scripts or stem.encode(errors="replace") not in code:
                    cause = "It is not a .py file" if is_file else "It holds no function called bot"
                    self._pass_over(name, cause)
        common = _by_name(shared)
        self.bots[:0] = [
            self._bot(PurePosixPath(parts[0]).stem, (), parts, loose[parts], common)
            for parts in scripts
        ]

    def _read_student(self, folder: str, files: Files) -> bool:
        """Enters the bot of one student's folder, and says whether there is one."""
        own = {parts[1:]: data for parts, data in files.items()}
        if not (scripts := self._scripts(own)):
            return False
        sure = [parts for parts in scripts if self._outline(own[parts]).has_bot]
        depth = min(map(len, sure or scripts))
        nearest = [parts for parts in scripts if len(parts) == depth]
        called_bot = [parts for parts in nearest if parts[-1].lower() == "bot.py"]
        chosen = called_bot if len(called_bot) == 1 else nearest
        name = self._students.get((*self._top, folder), folder.removesuffix(".zip"))
        for parts in scripts:
            path = "/".join(parts)
            if parts in chosen:
                called = name if len(chosen) == 1 else f"{name}/{path[:-3]}"
                self.bots.append(self._bot(called, (folder,), parts, own[parts], _by_name(own)))
            elif parts in sure or len(parts) <= depth:
                self._pass_over(f"{folder}/{path}", f"{'/'.join(chosen[0])} is taken as the bot")
        return True

    def _scripts(self, files: Files) -> list[Parts]:
        """The files with a bot. One that may have one counts, unless another file imports it."""
        imported = self._imports(files) - sys.stdlib_module_names
        return [
            parts
            for parts, data in files.items()
            if _is_script(parts)
            and (has_bot := self._outline(data).has_bot) is not False
            and (has_bot or PurePosixPath(parts[-1]).stem not in imported)
        ]

    def _imports(self, files: Files) -> set[str]:
        sources = (data for parts, data in files.items() if parts[-1].lower().endswith(".py"))
        return {name for source in sources for name in self._outline(source).imports}

    def _bot(
        self, name: str, folder: Parts, script: Parts, source: bytes, files: Mapping[str, bytes]
    ) -> FileBot:
        source_folder = self._source.parent if self._source.suffix == ".py" else self._source
        origin = str(source_folder.joinpath(*self._top, *folder))
        return FileBot(_printable(name), "/".join(script), source, origin, files)

    def _pass_over(self, name: str, cause: str) -> None:
        self.problems.append(f"{'/'.join([*self._top, name])}: {cause}.")


def _is_script(parts: Iterable[str]) -> bool:
    *_, name = parts
    return name.lower().endswith(".py") and not name.startswith("__")


def _by_name(files: Files) -> dict[str, bytes]:
    return {"/".join(parts): data for parts, data in files.items()}


def _printable(name: str) -> str:
    """A file's name may hold bytes that are no text."""
    return name.encode(errors="replace").decode()
