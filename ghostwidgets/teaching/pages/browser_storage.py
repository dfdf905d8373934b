"""A browser's storage as a page's Python sees it, and a pupil's work in it.

An entry is never changed. A save writes a new one, and only then removes those that it has taken
in. So two tabs need no lock, and neither can overwrite the other. js/page/storage.js does the
writing.
"""

from __future__ import annotations

import secrets
from collections.abc import Collection
from typing import Any

from ghostwidgets.core.errors import GhostError, message_of
from ghostwidgets.core.storage.jsonfile import digest
from ghostwidgets.core.wording.phrases import joined, phrase
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.pupil.names import look_of
from ghostwidgets.teaching.pupil.store import WorkStore


class BrowserStorage:
    def __init__(self) -> None:
        self.entries: dict[str, str] = {}
        self.fault = ""
        """Why the browser keeps nothing, as it last reported."""
        self.writes: list[dict[str, Any]] = []
        """For the host to take to the browser."""

    def write(self, group: str, text: str, replaces: Collection[str]) -> str:
        """Adds an entry whose name begins with `group`, and returns that name."""
        name = f"{group}-{secrets.token_hex(8)}"
        self.forget(replaces)
        self.entries[name] = text
        self.writes.append({"name": name, "text": text, "replaces": list(replaces)})
        return name

    def forget(self, names: Collection[str]) -> None:
        for name in names:
            self.entries.pop(name, None)

    def names_in(self, group: str) -> list[str]:
        return [name for name in self.entries if name.startswith(f"{group}-")]


class BrowserStore(WorkStore):
    """The work on one homework or course. Each entry is a whole hand-in."""

    is_in_browser = True

    def __init__(self, homework: str, storage: BrowserStorage) -> None:
        super().__init__(homework)
        self._storage = storage
        self._merged: tuple[HandIn | None, set[str]] = None, set()
        """The hand-in that is being worked on, and the entries that it has taken in."""

    @property
    def fault(self) -> str:
        return self._storage.fault

    def where(self, pupil: str) -> str:
        return phrase(
            "Your work is saved as you go, in this browser. "
            "Your teacher gets it only when you hand in."
        )

    def gather(self, hand_in: HandIn) -> None:
        """Merges in each entry of the pupil's. A damaged one is reported, and left as it is."""
        if self._merged[0] is not hand_in:
            self._merged, self.remark = (hand_in, set()), ""
        merged = self._merged[1]
        for name in self._storage.names_in(_group(hand_in.pupil)):
            if name in merged:
                continue
            try:
                copy = HandIn.from_json(self._storage.entries[name].encode(errors="replace"))
            except GhostError as error:
                words = phrase("Some earlier work in this browser cannot be opened.")
                self.remark = joined([words, message_of(error)])
                continue
            if not hand_in.journal.facts:
                hand_in.pupil = copy.pupil  # As it was spelt when the work began.
            hand_in.merge(copy)
            merged.add(name)

    def save(self, hand_in: HandIn) -> None:
        self.gather(hand_in)
        name = self._storage.write(
            _group(hand_in.pupil), hand_in.to_json().decode(), self._merged[1]
        )
        self._merged = hand_in, {name}

    def _move(self, hand_in: HandIn, name: str) -> None:
        self.gather(hand_in)  # The next save then replaces the entries under the old name.
        hand_in.pupil = name


def _group(pupil: str) -> str:
    return digest(look_of(pupil))
