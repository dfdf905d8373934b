"""The browser's side of the package: the modules and style sheets in js/."""

from __future__ import annotations

import base64
import posixpath
import re
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel has js/ inside the package, and a checkout has it alongside.
_FOLDER = _PACKAGE / "js" if (_PACKAGE / "js").is_dir() else _PACKAGE.parent / "js"
_IMPORT = re.compile(r'(?<=\bfrom )"(\.[\w./-]+\.js)"')


@cache
def module(name: str) -> str:
    """An ES module, with its imports of "./other.js" inlined as data URLs.

    A widget's module is loaded from a blob, where a relative import leads nowhere.
    """

    def inlined(found: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[1]))
        return f'"{_data_url(module(path))}"'

    return _IMPORT.sub(inlined, _read(name))


def styles(*names: str) -> str:
    return "\n".join(map(_read, names))


def _data_url(source: str) -> str:
    return "data:text/javascript;base64," + base64.b64encode(source.encode()).decode()


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")
