"""What every activity has in common, and the lobby, where pupils wait for the first."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, ClassVar, NamedTuple

from ghostwidgets.classroom.loop import RoomLoop
from ghostwidgets.classroom.roster import Pupil, Roster
from ghostwidgets.core.game import AnyGame
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.match import Match
from ghostwidgets.play.panel import Panel, PanelState, StatelessPanel
from ghostwidgets.play.rights import Right
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.seating import SeatChoice
from ghostwidgets.play.updates import SharedWork
from ghostwidgets.play.viewer import Viewer
from ghostwidgets.treasure.game import TreasureHunters

NO_GAME: AnyGame = TreasureHunters(seed=0)
"""A match needs a game, also while its screens show none."""


class RoomParts(NamedTuple):
    """What a room lends to its activities."""

    roster: Roster
    loop: RoomLoop
    projected: Match
    """The match that the projector shows."""
    changed: Callable[[], None]
    """Has the room saved and the projector brought up to date. Any thread may call it."""


class PlayedGame(NamedTuple):
    """`people` and `bots` have an entry for each seat: a name, or None."""

    game: AnyGame
    people: Sequence[str | None]
    bots: Sequence[str | None]


class Activity:
    """It changes only on the room's thread. It keeps its results after `stop`."""

    kind: ClassVar[str]

    def __init__(self, room: RoomParts, key: str) -> None:
        self.room = room
        self.key = key
        """The same each time that the teacher's cell is run."""
        self._screens: dict[Pupil, tuple[Hashable, Screen]] = {}

    # The room's calls

    @property
    def can_start(self) -> bool:
        """False for one from a file that needs the teacher's question or homework again."""
        return True

    def goes_on_with(self, saved: Activity) -> bool:
        """Whether a saved one with the same key stands in for this. It is given what it lacks."""
        return any(played.game.outcome is None for played in saved.games())

    def start(self) -> None:
        """Gives every pupil a place."""

    def stop(self) -> None:
        for pupil in list(self._screens):
            self.close_screen(pupil)
        self.room.projected.set_game(NO_GAME, {})

    def add(self, pupil: Pupil) -> None:
        """A latecomer, or somebody who is readmitted."""

    def remove(self, pupil: Pupil) -> None:
        self.close_screen(pupil)

    def names_changed(self) -> None:
        """The teacher has renamed somebody."""

    def games(self) -> list[PlayedGame]:
        return []

    def overview(self) -> dict[str, Any] | None:
        """JSON values for the projector, which must hold no secret."""
        return None

    def to_dict(self) -> dict[str, Any]:
        return {}

    # Screens

    def screen_for(self, pupil: Pupil) -> Screen:
        """It lasts as long as the pupil keeps their place, also while the phone is away."""
        place = self.place_of(pupil)
        if pupil not in self._screens or self._screens[pupil][0] != place:
            self.close_screen(pupil)
            self._screens[pupil] = place, self.new_screen(pupil)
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
        """A pupil whose place has changed gets a new screen."""
        return None

    def new_screen(self, pupil: Pupil) -> Screen:
        raise NotImplementedError


class Lobby(Activity):
    kind = "lobby"

    def new_screen(self, pupil: Pupil) -> Screen:
        return pupil_screen(self.room.projected, lambda controls: [_Waiting(controls)])


class _Waiting(StatelessPanel):
    name = "classroom/waiting"

    def wants_picture(self) -> bool:
        return False

    def state(self, context: Context) -> PanelState:
        return {}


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
