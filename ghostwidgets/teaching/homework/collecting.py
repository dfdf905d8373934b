"""Finds the hand-ins in a folder or a zip, as a school's platform delivers them."""

from __future__ import annotations

from pathlib import PurePath
from typing import IO

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.storage.files import FilePath, as_path
from ghostwidgets.core.storage.text import searchable
from ghostwidgets.core.storage.unpacking import Unpacker
from ghostwidgets.teaching.homework.hand_in import MAX_BYTES, HandIn, looks_like_a_hand_in
from ghostwidgets.teaching.school import own_scores

MAX_NAMED_STRAYS = 100

_FIRST_BYTES = 4096
"""Enough to tell text from a photo or a film, which is not read on."""
_SEARCHED_MEGABYTES = 1
"""Of a text. With more, a class that sends back its hand-outs would use up the allowance."""
_OTHER_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz")


class Delivery(Unpacker):
    """`found` has each hand-in with its file's name, and `problems` a line for each other file."""

    def __init__(self, path: FilePath) -> None:
        super().__init__()
        self.found: list[tuple[str, HandIn]] = []
        self._strays = 0
        self.unpack(as_path(path))
        if (unnamed := self._strays - MAX_NAMED_STRAYS) > 0:
            self.problems.append(f"{unnamed:,} more files are not hand-ins.")

    def is_hidden(self, name: str) -> bool:
        return super().is_hidden(name) or name.endswith(own_scores.FILE_ENDING)

    def take_file(self, name: str, file: IO[bytes]) -> None:
        data, suffix = self.read(file, _FIRST_BYTES), PurePath(name).suffix.lower()
        searched = _SEARCHED_MEGABYTES * 2**20
        if "\0" not in searchable(data):
            data += self.read(file, searched - len(data))
        if suffix == ".json" or looks_like_a_hand_in(data):
            self.found.append((name, HandIn.from_json(data + self.read(file, MAX_BYTES))))
        elif suffix == ".ipynb":
            raise BadValue("It is a notebook. Ask for the file that the Hand in button gives.")
        elif suffix in _OTHER_ARCHIVES:
            raise BadValue("Only zips are opened. Unpack it, and mark the folder.")
        else:
            self._strays += 1
            if self._strays <= MAX_NAMED_STRAYS:
                part = f" Only its first {_SEARCHED_MEGABYTES} MB was searched for one."
                raise BadValue("It is not a hand-in." + part * (len(data) == searched))
