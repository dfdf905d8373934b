"""The panels that only the teacher has: the plan's buttons, its notes, and the room's tools."""

from __future__ import annotations

from ghostwidgets.classroom.activities.ask import Ask
from ghostwidgets.classroom.activities.assign import Assignment
from ghostwidgets.classroom.activities.game_activity import GameActivity
from ghostwidgets.classroom.activities.tables import Tables
from ghostwidgets.classroom.projector.teacher_panel import TeacherPanel
from ghostwidgets.core import checks
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, action


class PlanButtons(TeacherPanel):
    """They come first, so that Next stays where it is from step to step."""

    name = "classroom/plan"

    def state(self, context: Context) -> PanelState:
        plan = self.projector.plan
        return plan and {name: plan[name] for name in ("steps", "place", "interrupted")}

    @action()
    def on_next(self, context: Context, message: Message) -> None:
        self.command(self.projector.running.plan.next)

    @action()
    def on_back(self, context: Context, message: Message) -> None:
        self.command(self.projector.running.plan.back)

    @action()
    def on_go(self, context: Context, message: Message) -> None:
        self.command(lambda: self.projector.running.plan.go_to(message.get("place")))


class Notes(TeacherPanel):
    """Its page folds it away until a second window shows the class's view."""

    name = "classroom/notes"

    def state(self, context: Context) -> PanelState:
        projector, (activity, _) = self.projector, self.projector.overview
        plan, is_private = projector.plan, projector.has_view
        if not (plan or is_private) and not projector.is_large:
            return None
        coming = plan["steps"][plan["place"] + 1 :] if plan else []
        return {
            "notes": plan["notes"] if plan else "",
            "answers": activity.answers(),
            "next": coming[0] if coming else "",
            "url": projector.running.projector_url,
            "private": is_private,
        }


class Tools(TeacherPanel):
    name = "classroom/tools"
    slot = "tools"

    def state(self, context: Context) -> PanelState:
        projector, (activity, _) = self.projector, self.projector.overview
        is_hidden, is_large = projector.room["namesHidden"], projector.is_large
        has_names = projector.room["pupils"] and (
            is_large or isinstance(activity, Tables | Assignment)
        )
        return {
            "afresh": isinstance(activity, Ask | GameActivity) and not is_large,
            "names": "hidden" if is_hidden else "shown" if has_names else "",
        }

    @action()
    def on_afresh(self, context: Context, message: Message) -> None:
        self.while_on(lambda activity: self.projector.running.plan.start_afresh())

    @action()
    def on_hide_names(self, context: Context, message: Message) -> None:
        on = checks.switch(message.get("on"), "on")
        self.command(lambda: self.coordinator.hide_names(on))
