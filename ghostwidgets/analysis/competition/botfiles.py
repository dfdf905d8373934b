"""Bots in a folder of .py files. This process only reads the files; workers run them."""

from __future__ import annotations

import ast
import symtable
import sys
import warnings
from collections.abc import Callable
from contextlib import chdir
from functools import cache
from pathlib import Path
from types import ModuleType, TracebackType
from typing import Any, NamedTuple

from ghostwidgets.analysis.execution import processes
from ghostwidgets.analysis.execution.seeding import seeded_globals
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.storage.files import read_bytes

LOADING_SECONDS = 60.0


class FileBot:
    """The function `bot` of a file, which each process loads when it first needs it."""

    def __init__(self, path: Path, seconds_to_load: float) -> None:
        self.__name__ = path.stem.encode(errors="replace").decode()
        self._path, self._seconds = path, seconds_to_load

    def __call__(self, turn: Any) -> Any:
        return _loaded(self._path, self._seconds)(turn)


@cache
def _loaded(path: Path, seconds: float) -> Callable[[Any], Any]:
    """It changes this process for good, as running the file would: its folder comes first."""
    sys.dont_write_bytecode = True
    if str(path.parent) not in sys.path:
        sys.path.insert(0, str(path.parent))
    module = ModuleType(f"handed_in_{len(sys.modules)}")  # The file may be called random.py.
    module.__file__, sys.modules[module.__name__] = str(path), module
    try:
        with processes.off_the_clock(seconds), seeded_globals(0), chdir(path.parent):
            exec(compile(read_bytes(path), path, "exec", dont_inherit=True), vars(module))
        if not callable(bot := getattr(module, "bot", None)):
            raise NameError(f"{path.name} has no function called bot")
    except (Exception, SystemExit) as error:
        return _raising(error, error.__traceback__)
    return bot  # type: ignore[no-any-return]


def _raising(error: BaseException, traceback: TracebackType | None) -> Callable[[Any], Any]:
    def fails(turn: Any) -> Any:
        raise error.with_traceback(traceback)

    return fails


class Folder(NamedTuple):
    bots: list[FileBot]
    skipped: list[str]
    """The files that are neither a bot nor imported by another file."""


def read_folder(folder: Path) -> Folder:
    """A file that does not compile counts as a bot, unless it is a helper: another imports it."""
    try:
        paths = sorted(folder.resolve().iterdir())
    except OSError as error:
        raise BadValue(f"Cannot read the folder of bots {folder}: {error.strerror}.") from None
    files = {
        path: _outline(path)
        for path in paths
        if path.suffix.lower() == ".py" and path.is_file() and not path.name.startswith((".", "__"))
    }
    found = Folder([], [])
    for path, outline in files.items():
        is_helper = any(path.stem in files[other].imports for other in files if other != path)
        if outline.has_bot or (outline.has_bot is None and not is_helper):
            found.bots.append(FileBot(path, LOADING_SECONDS))
        elif not is_helper:
            found.skipped.append(path.name.encode(errors="replace").decode())
    if not found.bots:
        raise BadValue(f"No .py file in {folder.resolve()} has a function called bot.")
    return found


class _Outline(NamedTuple):
    has_bot: bool | None
    """None if only running the file can tell."""
    imports: set[str]


def _outline(path: Path) -> _Outline:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(read_bytes(path))
            symbols = symtable.symtable(ast.unparse(tree), "bot", "exec").get_symbols()
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _Outline(None, set())
    imports = set()
    has_star = False
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imports |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imports.add(node.module or "")
            has_star |= node.names[0].name == "*"
    if any(each.get_name() == "bot" and each.is_local() for each in symbols):
        return _Outline(True, imports)
    return _Outline(None if has_star else False, imports)
