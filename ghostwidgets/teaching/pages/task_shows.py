"""A homework and a course in a page, on the screens that a notebook has for them."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ghostwidgets.core.errors import GhostError
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.homework.hand_out import unpacked
from ghostwidgets.teaching.pages.answer_keys import with_answer_key
from ghostwidgets.teaching.pages.browser_storage import BrowserStorage, BrowserStore
from ghostwidgets.teaching.pages.show import Show
from ghostwidgets.teaching.pupil.agenda import Agenda
from ghostwidgets.teaching.pupil.hand_in_panel import HandInPanel
from ghostwidgets.teaching.pupil.player import Player
from ghostwidgets.teaching.pupil.screens import hand_out_screen, player_screen

_ANYBODY = "Learner"


class _TaskShow(Show):
    _store: BrowserStore

    @property
    def _player(self) -> Player:
        return self.screen.panel(Player)

    @property
    def place(self) -> dict[str, Any]:
        return {"task": None if self._player.in_list else self._player.task.id}

    def _return_to(self, place: Mapping[str, Any]) -> None:
        ids = [task.id for task in self._player.agenda.tasks]
        if place.get("task") in ids:
            self._player.open(ids.index(place["task"]))

    def _gather(self, hand_in: HandIn) -> None:
        """Merges in the other tabs' work. A task that went on there is shown as it now stands."""
        player = self._player
        before = None if player.in_list else list(player.work.attempts(player.task))
        self._store.gather(hand_in)
        if before is not None and before != list(player.work.attempts(player.task)):
            player.open(player.number)


class HomeworkShow(_TaskShow):
    def __init__(
        self, content: Mapping[str, Any], storage: BrowserStorage, place: Mapping[str, Any]
    ) -> None:
        title, tasks = unpacked(content["tasks"])
        self._store = BrowserStore(title, storage)
        self.screen = hand_out_screen(tasks, self._store)
        self._panel = self.screen.panel(HandInPanel)
        if place.get("pupil"):
            with self.screen.match.changing(), suppress(GhostError):  # Then it asks for the name.
                self._panel.start_as(place["pupil"])
                self._return_to(place)

    @property
    def place(self) -> dict[str, Any]:
        hand_in = self._panel.hand_in
        return {"pupil": hand_in.pupil, **super().place} if hand_in else {}

    def keep(self) -> None:
        """Does nothing, since the hand-in panel saves."""

    def catch_up(self) -> None:
        if self._panel.hand_in:
            self._gather(self._panel.hand_in)


class CourseShow(_TaskShow):
    def __init__(
        self, content: Mapping[str, Any], storage: BrowserStorage, place: Mapping[str, Any]
    ) -> None:
        title, copies = unpacked(content["tasks"])
        tasks = list(map(with_answer_key, copies, content["keys"]))
        self._store = BrowserStore(title, storage)
        self._progress = self._store.work_of(_ANYBODY)
        agenda = Agenda.from_json(content["agenda"], tasks)
        start = None if "task" in place and len(tasks) > 1 else content["start"]
        self.screen = player_screen(agenda, self._progress.work, start=start)
        self._saved_facts = len(self._progress.journal.facts)
        if start is None:
            with self.screen.match.changing():
                self._return_to(place)

    def keep(self) -> None:
        if len(self._progress.journal.facts) != self._saved_facts:
            self._store.save(self._progress)
            self._saved_facts = len(self._progress.journal.facts)

    def catch_up(self) -> None:
        self._gather(self._progress)
