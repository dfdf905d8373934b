"""Gets Pyodide, the Python that runs in a page: one pinned release, checked by its hashes."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path

from ghostwidgets.core.storage.files import FileError, as_path, read_bytes

VERSION = "314.0.8"
"""package.json names the same release, and a test holds the hashes against it."""
HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
# The hashes are those of the npm package, so the CDN's copy of that package is the second try.
SOURCES = (
    f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/",
    f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/",
)
FOLDER_VARIABLE = "GHOSTWIDGETS_PYODIDE"

_PATIENCE_SECONDS = 30
_BY_HAND = (
    f"Put {', '.join(HASHES)} from {SOURCES[-1]} into a folder, "
    f"and name it in the environment variable {FOLDER_VARIABLE}."
)


def runtime_files() -> dict[str, bytes]:
    """Returns Pyodide's files by name, from the user's folder, the cache or the CDN."""
    if folder := os.environ.get(FOLDER_VARIABLE):
        return {name: _from_folder(as_path(folder), name) for name in HASHES}
    return {name: read_bytes(_downloaded(name)) for name in HASHES}


def cache_folder() -> Path:
    import pooch

    return Path(pooch.os_cache("ghostwidgets"), f"pyodide-{VERSION}")


def _from_folder(folder: Path, name: str) -> bytes:
    if not (folder / name).is_file():
        raise FileError(f"{FOLDER_VARIABLE} names {folder}, which has no {name}. {_BY_HAND}")
    data = read_bytes(folder / name)
    if hashlib.sha256(data).hexdigest() != HASHES[name]:
        raise FileError(f"{folder / name} is damaged, or is not of Pyodide {VERSION}. {_BY_HAND}")
    return data


def _downloaded(name: str) -> str:
    """Returns the path in the cache. A file there that has another hash is fetched again."""
    import pooch  # It is slow to import, and a page has none.

    downloader, causes = pooch.HTTPDownloader(timeout=_PATIENCE_SECONDS), []
    for source in SOURCES:
        try:
            return str(
                pooch.retrieve(
                    source + name, HASHES[name], name, cache_folder(), downloader=downloader
                )
            )
        except ValueError:
            causes.append(f"{source}{name} is not the file that was expected.")
        except OSError as error:
            causes.append(f"{source}{name}: {error}")
    raise FileError(
        f"A page needs Pyodide {VERSION}, which is downloaded once, and that failed. "
        f"Try again when this computer is online. Or do it by hand: {_BY_HAND}\n"
        + "\n".join(causes)
    )
