"""Reads every file of a folder or a zip, and gives each of a platform's students a folder."""

from __future__ import annotations

import io
import re
import zipfile
from collections import Counter
from pathlib import Path, PurePosixPath
from typing import IO

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.storage.platforms import Upload, uploads_among
from ghostwidgets.core.storage.unpacking import Unpacker

Parts = tuple[str, ...]
"""A path below the folder or the zip. A zip inside it counts as a folder."""

_CANVAS_COPY = re.compile(r"-[0-9]+(?=\.\w+$)")
"""What Canvas adds to a file's name when it is handed in again."""


class Submissions(Unpacker):
    """`files` has the contents by path, and `students` the name for each folder of a platform's."""

    def __init__(self, source: Path) -> None:
        super().__init__()
        self.files: dict[Parts, bytes] = {}
        self.students: dict[Parts, str] = {}
        self._found: dict[str, bytes] = {}
        self._is_zip = not source.is_dir()
        self.unpack(source)
        top = "" if self._is_zip else f"{source.name}/"  # Its name may say that Canvas made it.
        self._arrange({top + name: data for name, data in self._found.items()})

    def is_hidden(self, name: str) -> bool:
        return super().is_hidden(name) or name in ("__pycache__", "site-packages")

    def take_file(self, name: str, file: IO[bytes]) -> None:
        parts = name.split("/")
        if ".." in parts or "" in parts or any(re.match("[A-Za-z]:", part) for part in parts[1:]):
            raise BadValue("Its path leads out of the folder.")
        self._found[name] = self.read_all(file)

    def take_zip(self, name: str, file: IO[bytes], depth: int) -> None:
        """A zip with no code in it stays whole, since it may be a bot's trained model."""
        if depth or not self._is_zip:
            file = io.BytesIO(self.read_all(file))
            with zipfile.ZipFile(file) as archive:
                has_code = any(it.lower().endswith((".py", ".zip")) for it in archive.namelist())
            file.seek(0)
            if not has_code:
                self.take_file(name, file)
                return
        super().take_zip(name, file, depth)

    def _arrange(self, found: dict[str, bytes]) -> None:
        uploads = _sure_uploads(found)
        namesakes = Counter(name for name, _ in {(it.name, it.id) for it in uploads.values()})
        first_names: dict[Parts, Parts] = {}
        for path, data in found.items():
            parts = PurePosixPath(path).parts
            if (upload := uploads.get(path)) is None:
                self.files[parts[1:] or parts] = data
                continue
            folder = (*upload.folders[1:], f"{upload.name}_{upload.id}")
            is_plain = upload.name and namesakes[upload.name] == 1
            self.students[folder] = upload.name if is_plain else folder[-1]
            own = _own_path(parts[len(upload.folders) :], upload)
            self.files[*folder, *own] = data
            if upload.platform == "canvas" and _CANVAS_COPY.search(own[0]):
                first_names[*folder, *own] = (*folder, _CANVAS_COPY.sub("", own[0]), *own[1:])
        claims = Counter([*self.files, *first_names.values()])
        for parts, first in first_names.items():
            if claims[first] == 1:
                self.files[first] = self.files[parts]
                if parts[-1].lower().endswith(".py"):  # Data may have had its number all along.
                    del self.files[parts]


def _sure_uploads(found: dict[str, bytes]) -> dict[str, Upload]:
    """Without the files whose names only look like Canvas's, such as net_128_256_best.npy."""
    uploads = uploads_among(found)
    coders = {(it.folders, it.id) for path, it in uploads.items() if path.lower().endswith(".py")}
    classes = Counter(folders for folders, _ in coders)
    return {
        path: it
        for path, it in uploads.items()
        if it.folders
        and (
            it.platform == "moodle"
            or classes[it.folders] > 1
            or it.folders[-1].lower().startswith("submissions")
        )
    }


def _own_path(parts: Parts, upload: Upload) -> Parts:
    """What the student had called a file, whose path begins with the part that a platform named."""
    if upload.platform == "canvas":
        name = parts[0].removeprefix(upload.prefix)[1:]
    else:
        name = re.sub(r".*?_assignsubmission_[a-z]+_?", "", parts[0], count=1)
    return (name, *parts[1:]) if name else parts[1:] or parts
