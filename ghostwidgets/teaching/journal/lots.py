"""Draws a pupil's version of a task, and their luck in a game, from their name alone.

Devices share nothing else before work begins. What was drawn is then kept in the journal, so
marking never draws again.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from ghostwidgets.core.storage.jsonfile import digest
from ghostwidgets.teaching.tasks.task import Task
from ghostwidgets.teaching.texts import name_words

# A room numbers a name that it has already, as when its owner comes back on another phone.
_ROOM_NUMBER = re.compile(r" \(\d+\)$")


def drawn_version(pupil: str, versions: Sequence[Task], taken: Collection[Task] = ()) -> Task:
    """The order of the versions makes no difference. One like those `taken` is drawn last."""
    ticket, known = _ticket(pupil), {_without_number(task) for task in taken}

    def rank(version: Task) -> tuple[bool, str, str]:
        own = _without_number(version)
        # The core comes first, since it stays when the teacher mends a hint.
        return own in known, digest(ticket, own.partition(".")[0]), digest(ticket, own)

    return min(versions, key=rank)


def drawn_luck(pupil: str, most: int) -> int:
    """From 1 to `most`, or 0, the game's own luck, for a player who has no name."""
    return 1 + int(digest(_ticket(pupil)), 16) % most if pupil else 0


def _ticket(pupil: str) -> list[str]:
    """The same whatever the name's capitals, accents, punctuation and order of words."""
    return sorted(name_words(_ROOM_NUMBER.sub("", pupil), accents=False))


def _without_number(task: Task) -> str:
    return task.id.partition("#")[0]
