"""Where the pupils' work on one homework lasts: in a folder, or in a browser."""

from __future__ import annotations

import re
import unicodedata
from abc import ABC, abstractmethod

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.storage.jsonfile import digest
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.teaching.homework.hand_in import HandIn

# A letter takes up to four bytes, and a file's name may have 255.
_LONGEST_PART = 28


class WorkStore(ABC):
    is_in_browser = False
    """Then the pupil sees no file, and needs a button to open one."""
    remark = ""
    """What the pupil should know about the work that was found."""

    def __init__(self, homework: str) -> None:
        self.homework = homework

    @property
    def fault(self) -> str:
        """Why a save did not hold, if the store learns that only after `save` has returned."""
        return ""

    def file_name(self, pupil: str) -> str:
        """Returns the name of the pupil's hand-in."""
        check = digest(self.homework, pupil.casefold())[:4]  # Names may differ in signs alone.
        return f"{_plain(self.homework)}-{_plain(pupil)}-{check}.json"

    def work_of(self, pupil: str) -> HandIn:
        """Returns all that is here under that name, which may be nothing."""
        hand_in = HandIn(self.homework, pupil)
        self.gather(hand_in)
        return hand_in

    def rename(self, hand_in: HandIn, name: str) -> None:
        """Gives the work another name, under which it must then be saved."""
        other = HandIn(self.homework, name)
        if not other.is_labelled_as(hand_in) and self.work_of(name).journal.facts:
            raise BadValue(
                phrase(
                    "{name} already has work here. To go on with it, start as that pupil.",
                    name=name,
                )
            )
        self._move(hand_in, name)

    @abstractmethod
    def where(self, pupil: str) -> str:
        """Tells the pupil where their work is saved."""

    @abstractmethod
    def gather(self, hand_in: HandIn) -> None:
        """Merges in each copy of the pupil's work that is here."""

    @abstractmethod
    def save(self, hand_in: HandIn) -> None:
        """Writes the work, after merging in what another window has saved meanwhile."""

    @abstractmethod
    def _move(self, hand_in: HandIn, name: str) -> None: ...


def _plain(text: str) -> str:
    composed = unicodedata.normalize("NFC", text.casefold())
    return "-".join(re.findall(r"\w+", composed))[:_LONGEST_PART]
