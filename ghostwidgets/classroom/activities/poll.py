"""The pupils' answers to one question or their votes on one move, in one round or several."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, Literal

from ghostwidgets.classroom.reader import Note, Reader
from ghostwidgets.classroom.roster import Pupil, Roster
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.wording.phrases import phrase, plural

Phase = Literal["open", "settled", "closed", "revealed"]
"""A vote is "settled" if a move was played while it was open. One more vote begins a new round."""

_MOST_ROUNDS = 100


class Poll(Reader):
    def __init__(self, note: Note, roster: Roster) -> None:
        self.rounds: list[dict[Pupil, str]] = [{}]
        """In each, the latest answer comes last."""
        self.phase: Phase = "open"
        self._uncounted: set[tuple[int, Pupil]] = set()
        """By the number of its round, a vote that was cast for a team that the pupil then left."""
        self._note, self._roster = note, roster

    def read_answer(self, pupil: int, text: str) -> None:
        voter = self._roster.with_id(pupil)
        self.rounds[-1].pop(voter, None)
        self.rounds[-1][voter] = text
        self._uncounted.discard((len(self.rounds), voter))

    def read_uncounted(self, pupil: int) -> None:
        self._uncounted.add((len(self.rounds), self._roster.with_id(pupil)))

    def read_phase(self, phase: Phase) -> None:
        """Opening begins a new round, and closing drops one that nobody took part in."""
        self.phase = phase
        if phase == "open" and self.rounds[-1]:
            self.rounds.append({})
        elif phase == "closed" and not self.rounds[-1] and len(self.rounds) > 1:
            self.rounds.pop()

    def credit_owners(self) -> None:
        """Of one pupil's two answers in a round, the later stands."""
        for answers in self.rounds:
            in_order = list(answers.items())
            answers.clear()
            for pupil, text in in_order:
                answers.pop(pupil.owner, None)
                answers[pupil.owner] = text

    @property
    def is_open(self) -> bool:
        return self.phase in ("open", "settled")

    def choice_of(self, pupil: Pupil) -> str:
        is_counted = (len(self.rounds), pupil) not in self._uncounted
        return self.rounds[-1].get(pupil, "") if is_counted else ""

    def cast(self, pupil: Pupil, choice: str) -> None:
        if not self.is_open:
            raise BadValue(phrase("Too late: this has closed."))
        if self.phase == "settled":
            self.repeat()
        self._note("answer", pupil=pupil.id, text=choice)

    def leave_out(self, pupil: Pupil) -> None:
        if self.is_open and self.choice_of(pupil):
            self._note("uncounted", pupil=pupil.id)

    def set_phase(self, phase: Phase) -> None:
        if phase == "open" and len(self.rounds) >= _MOST_ROUNDS:
            raise BadValue(
                plural(
                    "A vote has at most {count} round.",
                    "A vote has at most {count} rounds.",
                    _MOST_ROUNDS,
                )
            )
        self._note("phase", phase=phase)

    def repeat(self) -> None:
        self.set_phase("open")

    def shown_rounds(self) -> list[list[str]]:
        """The choices in the last two rounds, less one that is still open and would sway people."""
        rounds = list(enumerate(self.rounds, 1))[-2:]
        return [
            [text for it, text in each.items() if not (it.removed or (n, it) in self._uncounted)]
            for n, each in (rounds[:-1] if self.is_open else rounds)
        ]

    def progress(self, voters: Collection[Pupil]) -> dict[str, Any]:
        """For js/panels/classroom/poll.js."""
        return {
            "open": self.is_open,
            "round": len(self.rounds),
            "cast": sum(bool(self.choice_of(pupil)) for pupil in voters),
            "voters": len(voters),
            "totals": [len(choices) for choices in self.shown_rounds()],
        }
