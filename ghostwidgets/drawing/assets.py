"""The browser's side of the package: the modules and style sheets in js/."""

from __future__ import annotations

import base64
import posixpath
import re
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel has js/ inside the package, and a checkout has it alongside.
_FOLDER = _PACKAGE / "js" if (_PACKAGE / "js").is_dir() else _PACKAGE.parent / "js"
_IMPORT = re.compile(r'(?<=\bfrom )"(\.[\w./-]+\.js)"')


def source(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


@cache
def module(name: str) -> str:
    """One ES module that stands alone: its imports of "./other.js" are inlined as data URLs."""
    return _with_imports(name, lambda path: _data_url(module(path)))


def styles(*names: str) -> str:
    return "\n".join(map(source, names))


@cache
def screen_styles() -> str:
    """All the style sheets of a screen and its panels, as one."""
    return styles(*_files("*.css"))


@cache
def screen_modules() -> dict[str, str]:
    """The modules of a screen, its panels and its hosts, by path, for a server to hand out."""
    return {name: source(name) for name in _files("*.js")}


@cache
def screen_blobs() -> dict[str, str]:
    """The same modules for js/hosts/loader.js, which makes a blob of each.

    A relative import leads nowhere from a blob, so each names its module as "gw:<path>".
    """
    return {name: _with_imports(name, lambda path: f"gw:{path}") for name in screen_modules()}


@cache
def screen_version() -> str:
    """Changes with any of a screen's files, so that a page never reuses out-of-date ones."""
    text = "".join([*screen_modules().values(), screen_styles()])
    return f"{zlib.crc32(text.encode()):08x}"


def _files(pattern: str) -> list[str]:
    """A panel's styles come after those of the frame, so that they outweigh them."""
    folders = [_FOLDER / name for name in ("board", "screen", "panels", "hosts")]
    files = [file for folder in folders for file in sorted(folder.rglob(pattern))]
    return [file.relative_to(_FOLDER).as_posix() for file in files]


def _with_imports(name: str, address: Callable[[str], str]) -> str:
    def replaced(found: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[1]))
        return f'"{address(path)}"'

    return _IMPORT.sub(replaced, source(name))


def _data_url(text: str) -> str:
    return "data:text/javascript;base64," + base64.b64encode(text.encode()).decode()
