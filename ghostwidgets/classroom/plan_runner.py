"""Takes the room through a plan, step by step. All of it runs on the room's thread."""

from __future__ import annotations

from typing import Any

from ghostwidgets.classroom.activities.activity import Activity
from ghostwidgets.classroom.calls import start_afresh
from ghostwidgets.classroom.coordinator import Coordinator
from ghostwidgets.classroom.plan import Plan, steps_of
from ghostwidgets.classroom.plan_progress import PlanProgress
from ghostwidgets.core import checks
from ghostwidgets.core.errors import GhostError


class PlanRunner:
    def __init__(self, coordinator: Coordinator) -> None:
        self.plan: Plan | None = None
        self._coordinator = coordinator
        self._on_show: Activity | None = None
        """The activity of the step that was last gone to."""

    @property
    def _plan(self) -> Plan:
        if self.plan is None:
            raise GhostError("There is no step to go to until room.teach(plan) has been run.")
        return self.plan

    @property
    def _progress(self) -> PlanProgress:
        return self._coordinator.pupils_class.plans[self._plan.title]

    def teach(self, plan: Plan) -> None:
        """Goes to the first step, or to where this class was."""
        coordinator, steps, self.plan = self._coordinator, steps_of(plan), plan
        activities = coordinator.pupils_class.activities
        if (keys := [step.key for step in steps]) != self._progress.keys:
            coordinator.note("planned", plan=plan.title, keys=keys)
        for place, number in self._progress.work.items():
            steps[place].make_call().refresh(coordinator, activities[number])
        self.go_to(self._progress.place)

    def go_to(self, place: object) -> None:
        coordinator, steps = self._coordinator, steps_of(self._plan)
        place = checks.whole_number(place, "A step", 0, len(steps) - 1)
        call, number = steps[place].make_call(), self._progress.work.get(place)
        if number is None:
            activity = call.begin(coordinator)
        else:
            call.refresh(coordinator, activity := coordinator.pupils_class.activities[number])
        self._arrive(place, activity)

    def _arrive(self, place: int, activity: Activity) -> None:
        self._coordinator.note("stepped", plan=self._plan.title, place=place, work=activity.number)
        self._on_show = activity
        self._coordinator.show(activity)

    @property
    def _is_interrupted(self) -> bool:
        """Whether a direct call has put something else on."""
        return self._coordinator.activity is not self._on_show

    def next(self) -> None:
        if self._progress.place + 1 < len(self._plan):
            self.go_to(self._progress.place + 1)

    def back(self) -> None:
        """After a direct call, it returns to the step that this interrupted."""
        if self._is_interrupted or self._progress.place:
            self.go_to(self._progress.place - (not self._is_interrupted))

    def start_afresh(self) -> None:
        """The new activity is then its step's, if the old one was."""
        is_step = self.plan is not None and not self._is_interrupted
        new = start_afresh(self._coordinator)
        if is_step:
            self._arrive(self._progress.place, new)
        else:
            self._coordinator.show(new)

    def overview(self) -> dict[str, Any] | None:
        """For the teacher alone."""
        if self.plan is None:
            return None
        steps, place = steps_of(self.plan), self._progress.place
        return {
            "steps": [step.label for step in steps],
            "place": place,
            "interrupted": self._is_interrupted,
            "notes": "" if self._is_interrupted else steps[place].notes,
        }
