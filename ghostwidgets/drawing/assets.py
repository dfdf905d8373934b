"""The browser's side of the package: the modules and style sheets in js/."""

from __future__ import annotations

import base64
import json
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
_IMPORT_STATEMENT = re.compile(r'^import (\{[^}]*\}|\w+) from "(\.[\w./-]+\.js)";', re.MULTILINE)
_EXPORT = re.compile(
    r"^export (default )?((?:async )?(?:function|class|const) (\w+))", re.MULTILINE
)
_MODULE_SYNTAX = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_LINKER = """(() => {
"use strict";
const gwMade = {};
const gwModule = (name) => gwMade[name] || (gwMade[name] = gwMakers[name](async (path) =>
  gwModule(new URL(path, `http://js/${name}`).pathname.slice(1))));
const gwMakers = {
%s
};
gwModule(%s);
})();"""


def source(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


@cache
def module(name: str) -> str:
    """One ES module that stands alone: its imports of "./other.js" are inlined as data URLs."""
    return _with_imports(name, lambda path: _data_url(module(path)))


def bundle(entry: str, *, panels: bool = True) -> str:
    """One plain script with a module, all that it imports, and the panels that a screen may load.

    A page can run it under a policy that allows no blob and no data URL.
    """
    makers: dict[str, str] = {}
    wanted = [entry, *(name for name in _files("*.js") if panels and name.startswith("panels/"))]
    for name in wanted:
        if name not in makers:
            makers[name], imported = _as_function(name)
            wanted += imported
    listed = ",\n".join(f"{json.dumps(name)}: {maker}" for name, maker in makers.items())
    return _LINKER % (listed, json.dumps(entry))


def _as_function(name: str) -> tuple[str, list[str]]:
    """A module as a function that returns its exports, and the modules that it imports."""
    imported: list[str] = []
    exported: list[str] = []

    def link(found: re.Match[str]) -> str:
        imported.append(_resolved(found[2], name))
        names = found[1] if "{" in found[1] else f"{{ default as {found[1]} }}"
        return f'const {names.replace(" as ", ": ")} = gwModule("{imported[-1]}");'

    def declare(found: re.Match[str]) -> str:
        exported.append(f"default: {found[3]}" if found[1] else found[3])
        return found[2]

    text = _EXPORT.sub(declare, _IMPORT_STATEMENT.sub(link, source(name)))
    if left := _MODULE_SYNTAX.search(text):
        raise ValueError(f"js/{name} cannot be bundled. Use named imports and exports: {left[0]}")
    text = re.sub(r"\bimport\(", "gwImport(", text)
    return f"(gwImport) => {{\n{text}\nreturn {{ {', '.join(exported)} }};\n}}", imported


def _resolved(path: str, importer: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def script_json(value: object) -> str:
    """Returns JSON that cannot end the script element which holds it."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def styles(*names: str) -> str:
    return "\n".join(map(source, names))


@cache
def screen_styles() -> str:
    """All the style sheets of a screen and its panels, as one."""
    return styles(*_files("*.css"))


@cache
def screen_modules() -> dict[str, str]:
    """The modules of a screen, its panels and its hosts, by path."""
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
        return f'"{address(_resolved(found[1], name))}"'

    return _IMPORT.sub(replaced, source(name))


def _data_url(text: str) -> str:
    return "data:text/javascript;base64," + base64.b64encode(text.encode()).decode()
