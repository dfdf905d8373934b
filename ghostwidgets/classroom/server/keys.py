"""Two short secrets besides the room's code: the long code in a QR code, and a pupil's seat key."""

from __future__ import annotations

import hmac
import secrets

from ghostwidgets.classroom import limits
from ghostwidgets.classroom.coordinator import Coordinator
from ghostwidgets.classroom.roster import CODE_LENGTH, Pupil, Roster, hashed
from ghostwidgets.core.errors import BadValue

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


def long_code(roster: Roster) -> str:
    """The code and six more letters. That is too many to guess, so it waits behind no guess."""
    return roster.code + _letters_from(roster.projector_secret, roster.code)


def is_long_code(roster: Roster, given: str) -> bool:
    return _is_same(given, long_code(roster))


def short_code(given: str) -> str:
    letters = _tidied(given)
    return letters[:CODE_LENGTH] if len(letters) == 2 * CODE_LENGTH else letters


def seat_key(pupil: Pupil) -> str:
    """What a pupil types to get their seat at an address where their browser has no token.

    It follows from the token, so it works only once.
    """
    return _letters_from(pupil.token_hash, "seat")


def owner_of_key(roster: Roster, typed: str) -> Pupil | None:
    return next((pupil for pupil in roster.pupils if _is_same(typed, seat_key(pupil))), None)


def give_seat_back(coordinator: Coordinator, pupil: Pupil, token: str) -> None:
    """Makes this token the pupil's. It works in a locked or full room, where they have a place."""
    if len(coordinator.roster.everybody) >= limits.MAX_EVER_JOINED:
        raise BadValue("The room is full.")
    coordinator.note("joined", name=pupil.name, token_hash=hashed(token))
    coordinator.move_to_device(pupil, coordinator.roster.everybody[-1])


def _letters_from(secret: str, purpose: str) -> str:
    digest = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:CODE_LENGTH])


def _tidied(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


def _is_same(typed: str, secret: str) -> bool:
    return secrets.compare_digest(_tidied(typed).encode(), secret.encode())
