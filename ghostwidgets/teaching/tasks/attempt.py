"""One try at a task, and the verdict on it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.wording.phrases import phrase

Result = Literal["", "started", "recorded", "right", "wrong", "won", "lost", "flagged", "error"]
""""recorded" is finished and left to the teacher. "error" is a fault in a teacher's function."""

Steps = tuple[str, ...]

MAY_CHANGE = phrase("You may change it until you hand in. Your last answer counts.")


@dataclass(frozen=True)
class Verdict:
    """How an attempt or an answer stands. It is true if the learner has passed."""

    result: Result
    message: str = ""
    _game: AnyGame | None = field(default=None, repr=False, compare=False)

    @property
    def passed(self) -> bool:
        return self.result in ("right", "won")

    @property
    def finished(self) -> bool:
        """False while the learner still has a move to make."""
        return self.result not in ("", "started")

    @property
    def game(self) -> AnyGame:
        """The game in which a lesson was played."""
        if self._game is None:
            raise AttributeError("The verdict on an answer has no game.")
        return self._game

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        sign = "✓" if self.passed else "✗" if self.finished else "…"
        return f"{sign} {self.message}"


Feedback = Verdict
"""The public name for the verdict on an answer."""


class Attempt(ABC):
    @property
    @abstractmethod
    def steps(self) -> Steps:
        """All that has happened so far: the answer, or every step, chance and bots included."""

    @property
    @abstractmethod
    def decisions(self) -> Steps:
        """The learner's own steps."""

    @abstractmethod
    def verdict(self) -> Verdict:
        """Raises LessonError if a teacher's function fails."""

    @abstractmethod
    def replay(self, steps: Sequence[str]) -> str:
        """Takes stored steps up to a verdict, and names the first that cannot have happened."""
