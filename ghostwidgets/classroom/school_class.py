"""One class's time in a room: its journal, and the pupils and activities that are read from it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ghostwidgets.classroom.activities.activity import Activity, RoomParts
from ghostwidgets.classroom.activities.ask import Ask
from ghostwidgets.classroom.activities.assign import Assignment
from ghostwidgets.classroom.activities.game_activity import GameActivity
from ghostwidgets.classroom.activities.tables import Tables
from ghostwidgets.classroom.activities.vote import Vote
from ghostwidgets.classroom.loop import RoomLoop
from ghostwidgets.classroom.plan_progress import PlanProgress
from ghostwidgets.classroom.roster import Roster, new_code
from ghostwidgets.core.errors import BadValue
from ghostwidgets.play.match import Match
from ghostwidgets.teaching.journal.journal import Fact, Journal

SomeActivity = TypeVar("SomeActivity", bound=Activity)

_KINDS: dict[str, Callable[..., Activity]] = {it.kind: it for it in (Vote, Tables, Ask, Assignment)}


class SchoolClass:
    """With no `facts` it is a new class. The other arguments are for its `RoomParts`."""

    def __init__(
        self, facts: Iterable[Fact], loop: RoomLoop, projected: Match, changed: Callable[[], None]
    ) -> None:
        self.journal, self.roster = Journal(), Roster()
        self.parts = RoomParts(self.roster, self.journal.add, loop, projected, changed)
        self.activities: list[Activity] = []
        """All so far, with their results."""
        self.shown: Activity | None = None
        """The one that the teacher called for last, unless that was a slide."""
        self.plans = defaultdict[str, PlanProgress](PlanProgress)
        """By title."""
        self.journal.listeners.append(self._read)
        try:
            self.journal.merge(facts)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise BadValue(f"Its fact number {len(self.journal.facts)} is damaged.") from None
        if not self.journal.facts:
            self.journal.add("opened", code=new_code())

    def _read(self, fact: Fact) -> None:
        values = fact.values
        if fact.kind == "begun":
            settings = {name: it for name, it in values.items() if name not in ("activity", "what")}
            self.activities.append(
                _KINDS[values["what"]](self.parts, values["activity"], **settings)
            )
        elif fact.kind == "shown":
            if self.shown:
                self.shown.left_at = fact.time
            self.shown = self.activities[values["activity"]] if values["activity"] >= 0 else None
            if self.shown:
                self.shown.shown_at = fact.time
        elif "plan" in values:
            self.plans[values["plan"]].read(fact)
        elif "activity" in values:
            self.activities[values["activity"]].read(fact)
        else:
            self.roster.read(fact)
        if fact.kind == "moved":
            for activity in self.activities:
                activity.credit_owner(self.roster.with_id(values["newcomer"]))

    def check(self) -> None:
        """Raises BadValue if the games that would go on at once cannot be replayed."""
        if isinstance(self.shown, GameActivity):
            self.shown.games()

    def begin(self, kind: type[SomeActivity], **settings: Any) -> SomeActivity:
        """Takes the keywords of that kind's `__init__`."""
        self.journal.add("begun", activity=len(self.activities), what=kind.kind, **settings)
        return self.all_of(kind)[-1]

    def all_of(self, kind: type[SomeActivity]) -> list[SomeActivity]:
        return [activity for activity in self.activities if isinstance(activity, kind)]

    @property
    def last_used(self) -> int:
        """When somebody last answered, voted or moved, as a fact's time, or 0."""
        return max((activity.last_used for activity in self.activities), default=0)
