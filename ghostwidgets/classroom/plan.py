"""A whole lesson as its teacher writes it."""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import Any, NamedTuple, Self

from ghostwidgets.classroom import calls
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.storage.pickles import PublicClass
from ghostwidgets.teaching.homework.homework import Homework
from ghostwidgets.teaching.question import Question
from ghostwidgets.teaching.texts import prose

MAX_PLAN_STEPS = 200
_LONGEST_TITLE = 100


class PlanStep(NamedTuple):
    """`make_call` gives each class a game of its own."""

    make_call: Callable[[], calls.Call[Any]]
    key: str
    """The same in each run of the cell, also if the step's answers or notes are mended."""
    label: str
    notes: str


class Plan(metaclass=PublicClass):
    """Slides, votes, questions, tables and homework in order, for `room.teach`.

    >>> plan = (
    ...     gw.Plan("Can a good move lose?")
    ...     .show("We all win, or we all lose.", notes="Seven minutes.")
    ...     .vote(gw.TreasureHunters(seed=7))
    ... )
    >>> len(plan)
    2

    It never changes: each verb returns a longer plan. The verbs are those of `gw.Classroom`, but
    take a game as it stands, and leave it alone. Only the teacher sees their `notes`.

    Args:
        title: It tells this plan from another in the same room.
    """

    def __init__(self, title: str) -> None:
        self._title = " ".join(checks.plain_text(title, "The title", _LONGEST_TITLE).split())
        if not self._title:
            raise BadValue("A plan needs a title.")
        self._steps: tuple[PlanStep, ...] = ()

    @property
    def title(self) -> str:
        return self._title

    @checks.known_keywords("keyword")
    def show(self, text: str, *, game: AnyGame | None = None, notes: str = "") -> Self:
        """Adds a slide, whose first paragraph is its heading. `game` adds a public position."""
        call = calls.SlideCall(text, game)
        return self._with(lambda: call, notes)

    @checks.known_keywords("keyword")
    def vote(
        self, game: AnyGame, *, teams: int = 1, bot: str | None = None, notes: str = ""
    ) -> Self:
        """Adds a vote on each move of a game."""
        start = calls.checked_game(game).copy()
        return self._with(lambda: calls.VoteCall(start.copy(), teams, bot), notes)

    @checks.known_keywords("keyword")
    def tables(self, game: AnyGame, *, bot: str | None = None, notes: str = "") -> Self:
        """Adds games at small tables."""
        start = calls.checked_game(game).copy()
        return self._with(lambda: calls.TablesCall(start.copy(), bot), notes)

    @checks.known_keywords("keyword")
    def ask(self, question: Question, *, notes: str = "") -> Self:
        """Adds a `gw.Question`. One that comes twice is two polls."""
        call = calls.AskCall(question)
        return self._with(lambda: call, notes)

    @checks.known_keywords("keyword")
    def assign(self, homework: Homework, *, notes: str = "") -> Self:
        """Adds a `gw.Homework`, which pupils work through at their own pace."""
        call = calls.AssignCall(homework)
        return self._with(lambda: call, notes)

    def _with(self, make_call: Callable[[], calls.Call[Any]], notes: str) -> Self:
        if len(self._steps) >= MAX_PLAN_STEPS:
            raise BadValue(f"A plan has at most {MAX_PLAN_STEPS} steps.")
        call, longer = make_call(), copy.copy(self)
        key = f"{call.kind.kind} {call.key}"
        step = PlanStep(make_call, key, call.label, prose(notes, "notes"))
        longer._steps = (*self._steps, step)
        return longer

    def __len__(self) -> int:
        return len(self._steps)

    def __repr__(self) -> str:
        """With no notes or answers, since a notebook may be on the projector."""
        lines = (f"{number:>3}. {step.label}" for number, step in enumerate(self._steps, 1))
        return "\n".join([self._title, *lines])


def steps_of(plan: Plan) -> tuple[PlanStep, ...]:
    return plan._steps
