"""The panel that asks a pupil's name, saves the work as it goes, and gives the hand-in."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, GhostError
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.journal.work import Work
from ghostwidgets.teaching.pupil.agenda import Agenda
from ghostwidgets.teaching.pupil.folder import WorkFolder
from ghostwidgets.teaching.pupil.names import typed_name
from ghostwidgets.teaching.pupil.player import Player


class HandInPanel(Panel):
    """It shows nobody's work until a name has been given, since the computer may be shared."""

    name = "hand-in"
    slot = "above"
    needs_game = False

    def __init__(
        self,
        controls: Controls,
        player: Player,
        agenda_for: Callable[[HandIn], Agenda],
        folder: WorkFolder,
    ) -> None:
        super().__init__(controls)
        self._player, self._agenda_for, self._folder = player, agenda_for, folder
        self._hand_in: HandIn | None = None
        self._unsaved: list[HandIn] = []
        """Those of earlier pupils at this screen that could not be written."""
        self._saved_facts = 0
        self._not_saved = self._visit = ""
        beside = folder.path == Path.cwd()
        self._where = "beside this notebook" if beside else f"in the folder {folder.path}"

    def viewer_changed(self) -> None:
        """Saves what is new before the page is told of it."""
        if self._hand_in and len(self._hand_in.journal.facts) != self._saved_facts:
            self._save(self._hand_in)

    def _save(self, hand_in: HandIn) -> None:
        """The pupil can work on, and hand in, where nothing can be written."""
        try:
            self._folder.save(hand_in)
        except GhostError as error:
            self._not_saved = str(error)
        else:
            self._not_saved, self._saved_facts = "", len(hand_in.journal.facts)

    def _named(self) -> HandIn:
        if self._hand_in is None:
            raise BadValue("Type your name first.")
        return self._hand_in

    def _change_to(self, hand_in: HandIn | None) -> None:
        if self._hand_in and self._not_saved:
            self._unsaved.append(self._hand_in)
        self._hand_in, self._saved_facts, self._not_saved = hand_in, 0, ""
        if hand_in is None:
            self._player.begin(Agenda(), Work.in_journal())
            return
        for earlier in filter(hand_in.is_labelled_as, self._unsaved):
            hand_in.merge(earlier)
        self._player.begin(self._agenda_for(hand_in), hand_in.work)

    def takes_over(self) -> tuple[str, ...]:
        return () if self._hand_in else (self.name, "errors")

    def wants_picture(self) -> bool:
        return self._hand_in is not None

    def state(self, context: Context) -> PanelState:
        pupil = self._hand_in.pupil if self._hand_in else ""
        return {
            "title": self._folder.homework,
            "pupil": pupil,
            "visit": self._visit,
            "file": pupil and self._folder.file_of(pupil).name,
            "where": self._where,
            "notSaved": self._not_saved,
            "inTask": not self._player.in_list,
        }

    @action()
    def on_name(self, context: Context, message: Message) -> None:
        """With `rename`, the work so far goes with the new name. Otherwise it is somebody else."""
        name = typed_name(message.get("name"))
        visit = checks.plain_text(message.get("visit", ""), "The visit", 64)
        if checks.switch(message.get("rename"), "rename"):
            self._folder.rename(self._named(), name)
            self._save(self._named())
        else:
            self._change_to(self._folder.work_of(name))
        self._visit = visit

    @action()
    def on_leave(self, context: Context, message: Message) -> None:
        """The notebook was opened anew while its kernel lived on."""
        self._change_to(None)

    @action()
    def on_download(self, context: Context, message: Message) -> PanelState:
        hand_in = self._named()
        with suppress(GhostError):  # A damaged file must not hold back the rest.
            self._folder.gather(hand_in)
        results = [self._player.mark(task).result for task in self._player.agenda.tasks]
        return {
            "name": self._folder.file_of(hand_in.pupil).name,
            "text": hand_in.to_json().decode(),
            "left": sum(result in ("", "started", "wrong") for result in results),
        }
