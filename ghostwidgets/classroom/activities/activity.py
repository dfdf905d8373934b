"""What every activity has in common, and the lobby, where pupils wait for the first."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import Executor
from typing import Any, ClassVar, NamedTuple

from ghostwidgets.classroom.activities.poll import Poll
from ghostwidgets.classroom.loop import RoomLoop
from ghostwidgets.classroom.reader import Note, Reader
from ghostwidgets.classroom.roster import Pupil, Roster
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.executors import OnThreads
from ghostwidgets.play.match import Match
from ghostwidgets.play.panel import Panel, PanelState, StatelessPanel
from ghostwidgets.play.rights import Right
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.seating import SeatChoice
from ghostwidgets.play.updates import SharedWork
from ghostwidgets.play.viewer import Viewer
from ghostwidgets.teaching.journal.journal import Fact


class RoomParts(NamedTuple):
    """What a room lends to its activities."""

    roster: Roster
    note: Note
    loop: RoomLoop
    projected: Match
    """The match that the projector shows."""
    changed: Callable[[], None]
    """Has the projector brought up to date. Any thread may call it."""
    executor: Executor = OnThreads()
    """For work that must not hold up the room's thread."""


class Activity(Reader):
    """Its results are read from the journal. It has screens from `start` until `stop`."""

    kind: ClassVar[str]

    def __init__(self, room: RoomParts, number: int = -1, key: str = "") -> None:
        self.room, self.number = room, number
        self.key = key
        """The same each time that the teacher's cell is run."""
        self.polls: dict[str, Poll] = {}
        self.shown_at = self.left_at = self.last_used = 0
        """The times of facts. It is used when somebody answers, votes or moves."""
        self._screens: dict[Pupil, tuple[Hashable, Screen]] = {}

    # The journal

    def note(self, kind: str, **values: Any) -> Fact:
        return self.room.note(kind, activity=self.number, **values)

    def read(self, fact: Fact) -> None:
        if "poll" not in fact.values:
            super().read(fact)
            return
        self.polls[fact.values["poll"]].read(fact)
        if fact.kind == "answer":
            self.last_used = fact.time

    def credit_owner(self, newcomer: Pupil) -> None:
        """Gives what the newcomer did to the pupil that they turned out to be."""
        for poll in list(self.polls.values()):
            poll.credit_owners()

    # The room's calls

    @property
    def can_start(self) -> bool:
        """False for one from a file that needs the teacher's question or homework again."""
        return True

    def start(self) -> None:
        """Gives the pupils their places."""

    def stop(self) -> None:
        for pupil in list(self._screens):
            self.close_screen(pupil)
        self.room.projected.clear()

    def pupils_changed(self) -> None:
        """Somebody has joined, left or been renamed."""
        for pupil in [pupil for pupil in self._screens if pupil.removed]:
            self.close_screen(pupil)

    def seat(self, pupils: Iterable[Pupil]) -> None:
        """Gives a place to those of them who are `waiting`."""

    @property
    def waiting(self) -> list[Pupil]:
        """Those who have no place until the teacher gives them one."""
        return [pupil for pupil in self.room.roster.pupils if self.place_of(pupil) is None]

    def overview(self) -> dict[str, Any] | None:
        """JSON values for the projector, which must hold no secret."""
        return None

    def answers(self) -> list[str]:
        """The right ones, for the teacher's desk. Any thread may ask."""
        return []

    # Screens

    def screen_for(self, pupil: Pupil) -> Screen:
        """It lasts as long as the pupil keeps their place, also while the phone is away."""
        place = self.place_of(pupil)
        if pupil not in self._screens or self._screens[pupil][0] != place:
            self.close_screen(pupil)
            screen = _waiting_screen(True) if place is None else self.new_screen(pupil)
            self._screens[pupil] = place, screen
        return self._screens[pupil][1]

    def open_screen(self, pupil: Pupil) -> Screen | None:
        return self._screens[pupil][1] if pupil in self._screens else None

    def close_screen(self, pupil: Pupil) -> None:
        if pupil in self._screens:
            self._screens.pop(pupil)[1].close()

    def refresh_screens(self) -> None:
        """For a change that the screens' match knows nothing of."""
        for _, screen in self._screens.values():
            screen.controls.update()

    def place_of(self, pupil: Pupil) -> Hashable:
        """None for no place. A pupil whose place has changed gets a new screen."""
        return ()

    def new_screen(self, pupil: Pupil) -> Screen:
        raise NotImplementedError


class Lobby(Activity):
    kind = "lobby"

    def new_screen(self, pupil: Pupil) -> Screen:
        return _waiting_screen(False)


def _waiting_screen(for_seat: bool) -> Screen:
    return pupil_screen(Match(), lambda controls: [_Waiting(controls, for_seat)])


class _Waiting(StatelessPanel):
    name = "classroom/waiting"
    needs_game = False

    def __init__(self, controls: Controls, for_seat: bool) -> None:
        super().__init__(controls)
        self._for_seat = for_seat

    def state(self, context: Context) -> PanelState:
        return {"forSeat": self._for_seat}


def pupil_screen(
    match: Match,
    panels: Callable[[Controls], Sequence[Panel]],
    *,
    rights: Right = Right.NONE,
    seats: Sequence[int] = (),
    view: SeatChoice = "public",
    shared: SharedWork | None = None,
) -> Screen:
    """A screen that can never change its mode, its seats or its view."""
    viewer = Viewer(rights, frozenset(seats), mode="play", mode_locked=True, seat=view)
    return Screen(match, viewer, panels, shared=shared)
