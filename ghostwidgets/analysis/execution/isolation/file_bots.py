"""A bot that was handed in as a file. Only a process of its own ever runs it."""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import ModuleType, TracebackType
from typing import Any

from ghostwidgets.analysis.execution.processes import SCRATCH_VARIABLE
from ghostwidgets.analysis.execution.seeding import seeded_globals

_BAD_NAME = (
    errno.EEXIST,
    errno.EILSEQ,
    errno.EINVAL,
    errno.EISDIR,
    errno.ENAMETOOLONG,
    errno.ENOENT,
    errno.ENOTDIR,
)


@dataclass(frozen=True)
class FileBot:
    """The function `bot` of a script. It carries its files, so it needs no shared disk."""

    name: str
    script: str
    """Its path among the files."""
    source: bytes = field(repr=False)
    origin: str
    """Where the user has these files."""
    files: Mapping[str, bytes] = field(repr=False, compare=False)
    """What else it may import or open, by path."""

    @property
    def __name__(self) -> str:
        return self.name

    def __call__(self, turn: Any) -> Any:
        return _loaded(self)(turn)

    def load(self) -> None:
        """Runs the script. If that fails, each call raises the error."""
        _loaded(self)

    def unpack(self, scratch: Path) -> None:
        """Writes the files for a process that has this scratch folder."""
        for name, data in {**self.files, self.script: self.source}.items():
            path = _home(scratch) / name
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
            except OSError as error:
                # One student's impossible file name must not stop everybody's games.
                if error.errno not in _BAD_NAME:
                    raise

    def with_original_paths(self, text: str, scratch: Path) -> str:
        """A message or a traceback, with the user's own files in place of the copies."""
        return text.replace(str(_home(scratch)), self.origin)


def _home(scratch: Path) -> Path:
    return scratch / "files"


@cache
def _loaded(bot: FileBot) -> Callable[[Any], Any]:
    """Runs the script in its folder, which changes this process for good."""
    path = _home(Path(os.environ[SCRATCH_VARIABLE])) / bot.script
    sys.path.insert(0, str(path.parent))
    # Under its own name, the processes of a multiprocessing.Pool can import it too.
    is_free = path.stem not in sys.modules and path.stem not in sys.stdlib_module_names
    module = ModuleType(path.stem if is_free else "handed_in")
    module.__file__, sys.modules[module.__name__] = str(path), module
    try:
        os.chdir(path.parent)
        with seeded_globals(0):
            exec(compile(bot.source, path, "exec", dont_inherit=True), vars(module))
        if not callable(function := getattr(module, "bot", None)):
            raise NameError(f"{path.name} has no function called bot")
    except (Exception, SystemExit) as error:
        return _raising(error, error.__traceback__)
    return function  # type: ignore[no-any-return]


def _raising(error: BaseException, traceback: TracebackType | None) -> Callable[[Any], Any]:
    def fails(turn: Any) -> Any:
        raise error.with_traceback(traceback)

    return fails
