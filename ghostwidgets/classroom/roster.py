"""Who belongs to the room, where they find it, and how they prove it."""

from __future__ import annotations

import hashlib
import secrets
from dataclasses import dataclass
from itertools import count

from ghostwidgets.classroom.limits import MAX_EVER_JOINED, MAX_PUPIL_NAME, MAX_PUPILS
from ghostwidgets.classroom.reader import Reader
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.wording.phrases import phrase, plural
from ghostwidgets.teaching.pupil.names import look_of, typed_name

CODE_LENGTH = 6
# No vowels, so that a code is never a word, and no letter that looks like a digit.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


@dataclass(eq=False)
class Pupil:
    id: int
    name: str
    token_hash: str
    """The pupil's browser keeps the token itself. The seat's key follows from this."""
    removed: bool = False
    online: bool = False
    same_as: Pupil | None = None
    """Who this turned out to be: a pupil who had joined again, on a new device."""

    @property
    def owner(self) -> Pupil:
        """The pupil to whom all that was done under this id belongs."""
        return self.same_as.owner if self.same_as else self


class Roster(Reader):
    """A pupil's id is their place in `everybody`, counted from 1, and is never used again."""

    def __init__(self) -> None:
        self.code = ""
        self.port, self.network = 0, False
        self.locked = self.closed = self.names_hidden = False
        self.projector_secret = ""
        self.everybody: list[Pupil] = []

    def read_opened(self, code: str) -> None:
        self.code = code

    def read_listening(self, port: int, network: bool) -> None:
        self.port, self.network, self.closed = port, network, False

    def read_closed(self) -> None:
        self.network, self.closed = False, True

    def read_locked(self, on: bool) -> None:
        self.locked = on

    def read_names_hidden(self, on: bool) -> None:
        self.names_hidden = on

    def read_projector(self, secret: str) -> None:
        self.projector_secret = secret

    def read_joined(self, name: str, token_hash: str) -> None:
        self.everybody.append(Pupil(len(self.everybody) + 1, name, token_hash))

    def read_renamed(self, pupil: int, name: str) -> None:
        self.with_id(pupil).name = name

    def read_removed(self, pupil: int, on: bool) -> None:
        self.with_id(pupil).removed = on

    def read_moved(self, pupil: int, newcomer: int) -> None:
        old, new = self.with_id(pupil), self.with_id(newcomer)
        old.token_hash, new.token_hash, new.removed, new.same_as = new.token_hash, "", True, old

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
        wanted = hashed(token)
        return next((pupil for pupil in self.everybody if pupil.token_hash == wanted), None)

    def refuse_unless_open(self) -> None:
        if self.locked:
            raise BadValue(phrase("The room is locked. Ask your teacher to unlock it."))
        if len(self.pupils) >= MAX_PUPILS or len(self.everybody) >= MAX_EVER_JOINED:
            raise BadValue(
                plural(
                    "The room is full. It takes {count} pupil at most.",
                    "The room is full. It takes {count} pupils at most.",
                    MAX_PUPILS,
                )
            )

    def free_name(self, typed: object, owner: Pupil | None = None) -> str:
        """The name, with a number after it if somebody other than `owner` has it."""
        name = typed_name(typed, MAX_PUPIL_NAME)
        taken = {look_of(it.name) for it in self.everybody if it is not owner and not it.same_as}
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        return next(each for each in names if look_of(each) not in taken)


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
