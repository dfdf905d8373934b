"""The panel with the QR code, the address and the pupils."""

from __future__ import annotations

from ghostwidgets.classroom.activities.ask import Ask
from ghostwidgets.classroom.activities.slide import Slide
from ghostwidgets.classroom.activities.vote import Vote
from ghostwidgets.classroom.keeping.shelf import SavedRoom
from ghostwidgets.classroom.projector.network import NetworkPanel
from ghostwidgets.core import checks
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, action

_ALWAYS = ("errors", "mode", *(f"classroom/{name}" for name in ("room", "notes", "plan", "tools")))
_OVERVIEWS = tuple(f"classroom/{name}" for name in ("tables", "question", "progress", "slide"))
_NOT_FOR_THE_CLASS = {"waiting": [], "greeting": "", "earlier": [], "notSaved": ""}


class RoomPanel(NetworkPanel):
    """A strip beside an activity. It fills the screen in the lobby, or when it is asked to."""

    name = "classroom/room"

    def takes_over(self) -> tuple[str, ...]:
        """The panels that belong to a game are left out unless one is being played."""
        if self.projector.is_large:
            return (*_ALWAYS, "classroom/slide") if self.projector.is_joining else _ALWAYS
        return () if self._is_played else (*_ALWAYS, *_OVERVIEWS)

    @property
    def _is_played(self) -> bool:
        is_position = isinstance(self.projector.overview[0], Ask | Slide)
        return self.coordinator.projected.has_game and not (is_position or self.projector.is_large)

    def wants_picture(self) -> bool:
        return not self.projector.is_large

    def state(self, context: Context) -> PanelState:
        projector, notice = self.projector, context.viewer.notice
        state = projector.room | self.network_state()
        state |= {"large": projector.is_large, "joining": projector.is_joining}
        # Under a game's picture, the status line has it.
        state |= {
            "desk": self.is_desk,
            "notice": notice.text if notice and not self._is_played else "",
        }
        if self.is_desk:
            return state
        present = [each for each in state["pupils"] if not each["removed"] and projector.is_large]
        return state | _NOT_FOR_THE_CLASS | {"pupils": present}

    @action()
    def on_enlarge(self, context: Context, message: Message) -> None:
        on, projector = checks.switch(message.get("on"), "on"), self.projector
        self.while_on(lambda it: setattr(projector, "enlarged_during", it if on else None))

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
