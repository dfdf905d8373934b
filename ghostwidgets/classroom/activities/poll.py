"""The pupils' answers to one question or their votes on one move, in one round or several."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any

from ghostwidgets.classroom.limits import MAX_EVER_JOINED
from ghostwidgets.classroom.roster import Pupil, Roster
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.limits import MAX_MOVE_LENGTH
from ghostwidgets.core.storage.jsonfile import check_keys

_MOST_ROUNDS = 100


class Poll:
    def __init__(self) -> None:
        self.rounds: list[dict[Pupil, str]] = [{}]
        self.is_open = True

    def choice_of(self, pupil: Pupil) -> str:
        return self.rounds[-1].get(pupil, "")

    def cast(self, pupil: Pupil, choice: str) -> None:
        if not self.is_open:
            raise BadValue("Too late: this has closed.")
        self.rounds[-1][pupil] = choice

    def repeat(self) -> None:
        """Begins a new round, unless the last has no answers."""
        if len(self.rounds) >= _MOST_ROUNDS:
            raise BadValue(f"A vote has at most {_MOST_ROUNDS} rounds.")
        if self.rounds[-1]:
            self.rounds.append({})
        self.is_open = True

    def shown_rounds(self) -> list[list[str]]:
        """The choices in the last two rounds, less one that is still open and would sway people."""
        rounds = self.rounds[-2:-1] if self.is_open else self.rounds[-2:]
        return [[choice for pupil, choice in each.items() if not pupil.removed] for each in rounds]

    def progress(self, voters: Collection[Pupil]) -> dict[str, Any]:
        """For js/panels/classroom/poll.js."""
        return {
            "open": self.is_open,
            "round": len(self.rounds),
            "cast": sum(pupil in self.rounds[-1] for pupil in voters),
            "voters": len(voters),
            "totals": [len(choices) for choices in self.shown_rounds()],
        }

    def to_dict(self) -> dict[str, Any]:
        rounds = [[[pupil.id, choice] for pupil, choice in each.items()] for each in self.rounds]
        return {"open": self.is_open, "rounds": rounds}

    @classmethod
    def from_dict(cls, data: object, roster: Roster) -> Poll:
        poll, entries = cls(), check_keys(data, "a poll", ("open", "rounds"))
        poll.is_open = checks.switch(entries["open"], '"open"')
        poll.rounds = [
            by_pupil(each, roster, lambda text: checks.plain_text(text, "It", MAX_MOVE_LENGTH))
            for each in checks.sequence(entries["rounds"], '"rounds"', _MOST_ROUNDS)
        ] or [{}]
        return poll


def by_pupil(data: object, roster: Roster, read: Callable[[object], Any]) -> dict[Pupil, Any]:
    """From a saved list of pairs, each a pupil's id and a value."""
    found = {}
    for entry in checks.sequence(data, "A list by pupil", MAX_EVER_JOINED):
        if len(checks.sequence(entry, "An entry", 2)) < 2:
            raise BadValue("An entry needs a pupil and a value.")
        found[roster.with_id(entry[0])] = read(entry[1])
    return found
