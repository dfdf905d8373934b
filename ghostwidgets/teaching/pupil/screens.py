"""The screens on which pupils work. They know no host, so a notebook or a phone can show them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ghostwidgets.core.languages.language import ENGLISH, Language
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.match import Match
from ghostwidgets.play.panel import Panel
from ghostwidgets.play.panels.history.log import EventLog
from ghostwidgets.play.panels.standard import essential_panels
from ghostwidgets.play.panels.table.ending import Ending
from ghostwidgets.play.panels.table.rules import RuleList
from ghostwidgets.play.rights import Right
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.viewer import Viewer
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.journal.marking import Marker
from ghostwidgets.teaching.journal.work import Work
from ghostwidgets.teaching.pupil.agenda import Agenda, homework_agenda
from ghostwidgets.teaching.pupil.hand_in_panel import HandInPanel
from ghostwidgets.teaching.pupil.player import Player
from ghostwidgets.teaching.pupil.store import WorkStore
from ghostwidgets.teaching.tasks.task import Task

_PUPIL = Viewer(granted=Right.MOVE | Right.FAIR_UNDO | Right.CLOCK, mode="play", mode_locked=True)


def player_screen(
    agenda: Agenda, work: Work, *, start: int | None = None, marker: Marker | None = None
) -> Screen:
    """For a pupil who is known. It opens at task number `start`, or with the list."""
    screen = _screen(_PUPIL, marker, lambda controls, player: [])
    with screen.match.changing():
        player = screen.panel(Player)
        player.begin(agenda, work)
        if start is not None:
            player.open(start)
    return screen


def hand_out_screen(
    tasks: Sequence[Task], store: WorkStore, language: Language = ENGLISH
) -> Screen:
    """It asks for a name, and keeps the work in the store."""

    def agenda_for(hand_in: HandIn) -> Agenda:
        return homework_agenda(store.homework, tasks, hand_in.pupil)

    granted = _PUPIL.granted | Right.TRACEBACKS  # It is their own Python.
    viewer = _PUPIL._replace(granted=granted, language=language)
    return _screen(
        viewer, None, lambda controls, player: [HandInPanel(controls, player, agenda_for, store)]
    )


def _screen(
    viewer: Viewer, marker: Marker | None, first: Callable[[Controls, Player], list[Panel]]
) -> Screen:
    def panels(controls: Controls) -> list[Panel]:
        player = Player(controls, marker)
        table = [*essential_panels(controls), _GameEnding(controls, player)]
        return [*first(controls, player), player, *table, EventLog(controls), RuleList(controls)]

    return Screen(Match(), viewer, panels)


class _GameEnding(Ending):
    """The end screen of a whole game. In a lesson it would hide the position that is judged."""

    def __init__(self, controls: Controls, player: Player) -> None:
        super().__init__(controls)
        self._player = player

    def offered(self, context: Context) -> bool:
        return self._player.task.turns is None
