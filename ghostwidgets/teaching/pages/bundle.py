"""Packs the files that a page's Python needs. js/page/worker.js unpacks them.

A bundle is gzip of a line of JSON, `[[path, size], …]`, and then the files one after another.
"""

from __future__ import annotations

import gzip
import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path

import webencodings

from ghostwidgets.drawing import assets

_PACKAGE = Path(__file__).parents[2]
_FOR_REPLAYS = ("replay/replay.js", "replay/replay.css")
"""Python reads these when a board is saved as a replay."""
_LEFT_OUT = (
    "teaching/puzzles/data/",  # The shipped puzzles' answers.
    "teaching/pages/licences/",
    "analysis/charts/",
    "classroom/",
    "js/",
    "rl/",
    "widgets/",
)


def package_files() -> dict[str, bytes]:
    """Returns the package's own code and data, by their paths within it."""
    files = {name: (_PACKAGE / name).read_bytes() for name in sorted(_names_in_package())}
    return files | {f"js/{name}": assets.source(name).encode() for name in _FOR_REPLAYS}


def _names_in_package() -> Iterator[str]:
    for file in _PACKAGE.rglob("*"):
        inner = file.relative_to(_PACKAGE)
        is_hidden = any(part.startswith(".") or part == "__pycache__" for part in inner.parts)
        is_needed = file.suffix == ".py" or file.parent.name == "data"
        if is_needed and not is_hidden and not inner.as_posix().startswith(_LEFT_OUT):
            yield inner.as_posix()


@lru_cache(1)
def library_bundle(standard_library: bytes) -> bytes:
    """Packs the standard library, the package and webencodings into one folder for Python's path.

    None stays a zip, since Python compiles a module twice when it imports it from one.
    """
    with zipfile.ZipFile(io.BytesIO(standard_library)) as archive:
        files = {it.filename: archive.read(it) for it in archive.infolist() if not it.is_dir()}
    own = {f"ghostwidgets/{name}": data for name, data in package_files().items()}
    for file in sorted(Path(webencodings.__file__).parent.glob("*.py")):
        files[f"webencodings/{file.name}"] = file.read_bytes()
    return _bundle(files | own)


@lru_cache(3)
def compressed(data: bytes) -> bytes:
    """Returns gzip with no date in it, so that the same page is always the same bytes."""
    return gzip.compress(data, 6, mtime=0)


def _bundle(files: Mapping[str, bytes]) -> bytes:
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), 6, mtime=0)
