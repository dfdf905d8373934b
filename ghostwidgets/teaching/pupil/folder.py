"""Keeps a pupil's journal in a file beside the notebook. That file is also the hand-in."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ghostwidgets.core.errors import BadValue, GhostError, message_of
from ghostwidgets.core.storage.drafts import draft_in
from ghostwidgets.core.storage.files import read_bytes, replace, write_bytes
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.teaching.homework.hand_in import HandIn, looks_like_a_hand_in
from ghostwidgets.teaching.pupil.store import WorkStore


class WorkFolder(WorkStore):
    """The work on one homework, with a file for each pupil.

    It is looked for in all the `folders`, and saved in the first that takes files.
    """

    def __init__(self, homework: str, *folders: Path) -> None:
        super().__init__(homework)
        self._folders = dict.fromkeys(folders)
        self.path = next(filter(_takes_files, folders), folders[0])
        self._is_beside = self.path == Path.cwd()
        self._last_seen: dict[Path, bytes] = {}

    def file_of(self, pupil: str) -> Path:
        return self.path / self.file_name(pupil)

    def where(self, pupil: str) -> str:
        if self._is_beside:
            words = phrase("Your work is saved as you go, in {file} beside this notebook.")
        else:
            words = phrase("Your work is saved as you go, in {file} in the folder {folder}.")
        return words.filled(file=self.file_name(pupil), folder=str(self.path))

    def gather(self, hand_in: HandIn) -> None:
        """Merges in each copy of the pupil's work, such as a download from another computer.

        Raises BadValue if one is damaged, since working on without it would hide the loss.
        """
        stem = self.file_of(hand_in.pupil).stem
        for file in self._json_files():
            if unicodedata.normalize("NFC", file.name).startswith(stem):
                copy = _read(file, read_bytes(file))
            elif (renamed := _hand_in_at(file)) is None:
                continue
            else:
                copy = renamed
            if copy.is_labelled_as(hand_in):
                if not hand_in.journal.facts:
                    hand_in.pupil = copy.pupil  # As it was spelt when the work began.
                hand_in.merge(copy)

    def _json_files(self) -> Iterator[Path]:
        for folder in self._folders:
            yield from sorted(file for file in folder.glob("*.json") if file.is_file())

    def save(self, hand_in: HandIn) -> None:
        """First merges in what another window has saved meanwhile."""
        file = self.file_of(hand_in.pupil)
        if file.exists() and (found := read_bytes(file)) != self._last_seen.get(file):
            hand_in.merge(_read(file, found))
        write_bytes(file, data := hand_in.to_json())
        self._last_seen[file] = data

    def _move(self, hand_in: HandIn, name: str) -> None:
        old = self.file_of(hand_in.pupil)
        with suppress(GhostError):
            self.save(hand_in)
        hand_in.pupil = name
        with suppress(OSError):  # The next save says what is wrong.
            replace(old, self.file_of(name))


def _read(file: Path, data: bytes) -> HandIn:
    try:
        return HandIn.from_json(data)
    except BadValue as error:
        # Translators: {cause} is a whole sentence.
        words = phrase("Your work in {file} cannot be opened. Show it to your teacher: {cause}")
        raise BadValue(words.filled(file=file.name, cause=message_of(error))) from None


def _hand_in_at(file: Path) -> HandIn | None:
    with suppress(GhostError):
        if looks_like_a_hand_in(data := read_bytes(file)):
            return HandIn.from_json(data)
    return None


def _takes_files(folder: Path) -> bool:
    """It tries, since on Windows `os.access` always says yes."""
    with suppress(OSError), draft_in(folder):
        return True
    return False
