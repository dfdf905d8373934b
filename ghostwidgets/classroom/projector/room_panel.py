"""The panel with the QR code, the address and the pupils."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from ghostwidgets.classroom.activities.activity import Activity, Lobby
from ghostwidgets.classroom.activities.ask import Ask
from ghostwidgets.classroom.activities.vote import Vote
from ghostwidgets.classroom.keeping.shelf import SavedRoom
from ghostwidgets.classroom.projector.projector import Projector
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.core import checks
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Message, Panel, PanelState, Slot, action

_OVERVIEWS = ("classroom/tables", "classroom/question", "classroom/progress", "classroom/afresh")


class TeacherPanel(Panel):
    slot: ClassVar[Slot] = "side"
    needs_game = False

    def __init__(self, controls: Controls, projector: Projector) -> None:
        super().__init__(controls)
        self.projector, self.coordinator = projector, projector.coordinator

    def command(self, job: Callable[[], object]) -> None:
        """The job runs a moment later, on the room's thread."""
        self.projector.command(self.controls, job)

    def while_on(self, job: Callable[[Activity], object]) -> None:
        """A command that does nothing if another activity has begun since the teacher clicked."""
        activity = self.projector.overview[0]
        self.command(lambda: activity is self.coordinator.activity and job(activity))

    def pupil_in(self, message: Message, key: str = "pupil") -> Pupil:
        return self.coordinator.roster.with_id(message.get(key))


class RoomPanel(TeacherPanel):
    """A strip beside an activity. It fills the screen in the lobby, or when it is asked to."""

    name = "classroom/room"
    _enlarged_during: Activity | None = None

    @property
    def _is_large(self) -> bool:
        activity = self.projector.overview[0]
        return isinstance(activity, Lobby) or activity is self._enlarged_during

    def takes_over(self) -> tuple[str, ...]:
        """The panels that belong to a game are left out unless one is being played."""
        always = self.name, "errors", "mode"
        if self._is_large:
            return always
        is_played = self.coordinator.projected.has_game and not isinstance(
            self.projector.overview[0], Ask
        )
        return () if is_played else (*always, *_OVERVIEWS)

    def wants_picture(self) -> bool:
        return not self._is_large

    def state(self, context: Context) -> PanelState:
        notice = context.viewer.notice
        return {**self.projector.room, "large": self._is_large, "notice": notice and notice.text}

    @action()
    def on_enlarge(self, context: Context, message: Message) -> None:
        on = checks.switch(message.get("on"), "on")
        self._enlarged_during = self.projector.overview[0] if on else None

    @action()
    def on_open(self, context: Context, message: Message) -> None:
        self.command(self.projector.server.open_to_network)

    @action()
    def on_look_again(self, context: Context, message: Message) -> None:
        server = self.projector.server

        def look() -> None:
            was_chosen = any(each.address == server.address for each in server.interfaces)
            server.look_for_interfaces()
            if was_chosen:
                server.address = ""

        self.command(look)

    @action()
    def on_address(self, context: Context, message: Message) -> None:
        server = self.projector.server
        choices = [interface.address for interface in server.interfaces]
        address = checks.one_of(message.get("address"), "The address", choices)
        self.command(lambda: setattr(server, "address", address))

    @action()
    def on_lock(self, context: Context, message: Message) -> None:
        locked = checks.switch(message.get("on"), "on")
        self.command(lambda: self.coordinator.note("locked", on=locked))

    @action()
    def on_rename(self, context: Context, message: Message) -> None:
        pupil = self.pupil_in(message)
        self.command(lambda: self.coordinator.rename(pupil, message.get("name")))

    @action()
    def on_remove(self, context: Context, message: Message) -> None:
        pupil, removed = self.pupil_in(message), checks.switch(message.get("on"), "on")
        self.command(lambda: self.coordinator.set_removed(pupil, removed))

    @action()
    def on_device(self, context: Context, message: Message) -> None:
        pupil, newcomer = self.pupil_in(message), self.pupil_in(message, "newcomer")
        self.command(lambda: self.coordinator.move_to_device(pupil, newcomer))

    @action()
    def on_team(self, context: Context, message: Message) -> None:
        pupil, vote = self.pupil_in(message), self.coordinator.activity
        if isinstance(vote, Vote):
            self.command(lambda: vote.move_to_team(pupil, message.get("team")))

    @action()
    def on_seat(self, context: Context, message: Message) -> None:
        """One pupil, or with none named, all who are waiting."""
        chosen = None if message.get("pupil") is None else [self.pupil_in(message)]
        self.while_on(lambda activity: activity.seat(chosen or activity.waiting))

    # Which class is there

    @action()
    def on_stay(self, context: Context, message: Message) -> None:
        self.command(self.projector.running.stay)

    @action()
    def on_new_class(self, context: Context, message: Message) -> None:
        self.while_on(lambda activity: self.projector.running.new_class())

    @action()
    def on_go_on(self, context: Context, message: Message) -> None:
        saved = self._earlier_in(message)
        self.while_on(lambda activity: self.projector.running.go_on_with(saved))

    @action()
    def on_delete(self, context: Context, message: Message) -> None:
        saved = self._earlier_in(message)
        self.command(lambda: self.projector.running.delete(saved))

    def _earlier_in(self, message: Message) -> SavedRoom:
        by_file = {saved.path.name: saved for saved in self.projector.running.earlier}
        return by_file[checks.one_of(message.get("file"), "The class", by_file)]
