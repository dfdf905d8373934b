"""Who belongs to the room, and how they prove it."""

from __future__ import annotations

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass
from itertools import count
from typing import Any

from ghostwidgets.classroom.limits import MAX_EVER_JOINED, MAX_PUPIL_NAME, MAX_PUPILS
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.storage.jsonfile import check_keys
from ghostwidgets.teaching.homework.work import pupil_name

# No vowels, so that a code is never a word, and no letter that looks like a digit.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 6
# Some scripts and emoji need these. Other unseen marks can turn the text beside a name round.
_JOINERS = "\u200c\u200d"


@dataclass(eq=False)
class Pupil:
    id: int
    name: str
    token_hash: str
    """The pupil's browser keeps the token itself, so a saved room lets nobody in."""
    removed: bool = False
    online: bool = False


class Roster:
    """A pupil's id is their place in `everybody`, counted from 1, and is never used again."""

    def __init__(self) -> None:
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        self.locked = False
        self.everybody: list[Pupil] = []

    @property
    def pupils(self) -> list[Pupil]:
        return [pupil for pupil in self.everybody if not pupil.removed]

    @property
    def known(self) -> list[Pupil]:
        """Also the removed, but not a name that was used only to bring in a new device."""
        return [pupil for pupil in self.everybody if pupil.token_hash]

    def is_code(self, typed: str) -> bool:
        letters = "".join(filter(str.isalnum, typed)).upper()
        return secrets.compare_digest(letters.encode(), self.code.encode())

    def with_id(self, number: object) -> Pupil:
        return self.everybody[checks.whole_number(number, "A pupil", 1, len(self.everybody)) - 1]

    def with_token(self, token: str) -> Pupil | None:
        wanted = _hashed(token)
        return next((pupil for pupil in self.everybody if pupil.token_hash == wanted), None)

    def add(self, name: object, token: str) -> Pupil:
        if self.locked:
            raise BadValue("The room is locked. Ask your teacher to unlock it.")
        if len(self.pupils) >= MAX_PUPILS or len(self.everybody) >= MAX_EVER_JOINED:
            raise BadValue(f"The room is full. It takes {MAX_PUPILS} pupils at most.")
        pupil = Pupil(len(self.everybody) + 1, self.free_name(name), _hashed(token))
        self.everybody.append(pupil)
        return pupil

    def free_name(self, typed: object, owner: Pupil | None = None) -> str:
        """The name, with a number after it if somebody other than `owner` has it."""
        name = _checked_name(typed)
        taken = {_folded(pupil.name) for pupil in self.known if pupil is not owner}
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        return next(each for each in names if _folded(each) not in taken)

    def to_dict(self) -> dict[str, Any]:
        pupils = [
            {"name": pupil.name, "token_hash": pupil.token_hash, "removed": pupil.removed}
            for pupil in self.everybody
        ]
        return {"code": self.code, "locked": self.locked, "pupils": pupils}

    @classmethod
    def from_dict(cls, data: object) -> Roster:
        roster, entries = cls(), check_keys(data, "it", ("code", "locked", "pupils"))
        roster.code = checks.plain_text(entries["code"], '"code"', _CODE_LENGTH)
        if len(roster.code) < _CODE_LENGTH or not roster.is_code(roster.code):
            raise BadValue(f'"code" must be {_CODE_LENGTH} capital letters.')
        roster.locked = checks.switch(entries["locked"], '"locked"')
        pupils = checks.sequence(entries["pupils"], '"pupils"', MAX_EVER_JOINED)
        for number, entry in enumerate(pupils, 1):
            saved = check_keys(entry, f"pupil {number}", ("name", "token_hash", "removed"))
            token_hash = checks.plain_text(saved["token_hash"], '"token_hash"', 64)
            removed = checks.switch(saved["removed"], '"removed"')
            roster.everybody.append(Pupil(number, pupil_name(saved["name"]), token_hash, removed))
        return roster


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _checked_name(typed: object) -> str:
    text = checks.plain_text(typed, "A name", MAX_PUPIL_NAME)
    seen = (each for each in text if unicodedata.category(each) != "Cf" or each in _JOINERS)
    name = pupil_name("".join(seen))
    if not any(unicodedata.category(each)[0] in "LNPS" for each in name):
        raise BadValue("A name is needed.")
    return name


def _folded(name: str) -> str:
    return "".join(
        each for each in unicodedata.normalize("NFKC", name) if each not in _JOINERS
    ).casefold()
