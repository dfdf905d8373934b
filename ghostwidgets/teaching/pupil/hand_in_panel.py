"""The panel that asks a pupil's name, saves the work as it goes, and gives the hand-in."""

from __future__ import annotations

import base64
from collections.abc import Callable
from contextlib import suppress

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, GhostError, message_of
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.teaching.homework.hand_in import (
    MAX_BYTES,
    HandIn,
    looks_like_a_hand_in,
)
from ghostwidgets.teaching.journal.work import Work
from ghostwidgets.teaching.pupil.agenda import Agenda
from ghostwidgets.teaching.pupil.names import typed_name
from ghostwidgets.teaching.pupil.player import Player
from ghostwidgets.teaching.pupil.store import WorkStore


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
        store: WorkStore,
    ) -> None:
        super().__init__(controls)
        self._player, self._agenda_for, self._store = player, agenda_for, store
        self.hand_in: HandIn | None = None
        self._unsaved: list[HandIn] = []
        """Those of earlier pupils at this screen that could not be written."""
        self._saved_facts = 0
        self._not_saved = self._visit = ""

    def viewer_changed(self) -> None:
        """Saves what is new before the page is told of it."""
        if self.hand_in and len(self.hand_in.journal.facts) != self._saved_facts:
            self._save(self.hand_in)

    def _save(self, hand_in: HandIn) -> None:
        """The pupil can work on, and hand in, where nothing can be written."""
        try:
            self._store.save(hand_in)
        except GhostError as error:
            self._not_saved = message_of(error)
        else:
            self._not_saved, self._saved_facts = "", len(hand_in.journal.facts)

    def _named(self) -> HandIn:
        if self.hand_in is None:
            raise BadValue(phrase("Type your name first."))
        return self.hand_in

    def _change_to(self, hand_in: HandIn | None) -> None:
        if self.hand_in and self._not_saved:
            self._unsaved.append(self.hand_in)
        self.hand_in, self._saved_facts, self._not_saved = hand_in, 0, ""
        if hand_in is None:
            self._player.begin(Agenda(), Work.in_journal())
            return
        for earlier in filter(hand_in.is_labelled_as, self._unsaved):
            hand_in.merge(earlier)
        self._player.begin(self._agenda_for(hand_in), hand_in.work)

    def start_as(self, name: object) -> None:
        """Takes up all the work that the store has under this name."""
        self._change_to(self._store.work_of(typed_name(name)))

    def takes_over(self) -> tuple[str, ...]:
        return () if self.hand_in else (self.name, "errors")

    def wants_picture(self) -> bool:
        return self.hand_in is not None

    def state(self, context: Context) -> PanelState:
        pupil = self.hand_in.pupil if self.hand_in else ""
        return {
            "title": self._store.homework,
            "pupil": pupil,
            "visit": self._visit,
            "where": pupil and self._store.where(pupil),
            "inBrowser": self._store.is_in_browser,
            "notSaved": self._not_saved or self._store.fault,
            "remark": self._store.remark if self.hand_in else "",
            "inTask": not self._player.in_list,
        }

    @action()
    def on_name(self, context: Context, message: Message) -> None:
        """With `rename`, the work so far goes with the new name. Otherwise it is somebody else."""
        name = typed_name(message.get("name"))
        visit = checks.plain_text(message.get("visit", ""), "The visit", 64)
        if checks.switch(message.get("rename"), "rename"):
            self._store.rename(self._named(), name)
            self._save(self._named())
        else:
            self.start_as(name)
        self._visit = visit

    @action()
    def on_leave(self, context: Context, message: Message) -> None:
        """The notebook was opened anew while its kernel lived on."""
        self._change_to(None)

    @action()
    def on_merge(self, context: Context, message: Message) -> PanelState:
        """Adds a saved hand-in, in base64, to the work here. It names the pupil if need be."""
        try:
            saved = _decoded(message.get("file"))
            self._refuse_unless_own(saved)
        except BadValue as error:
            # Translators: {cause} is a whole sentence.
            words = phrase("That cannot be opened: {cause}", cause=message_of(error))
            raise BadValue(words) from None
        hand_in = self.hand_in or self._store.work_of(saved.pupil)
        is_new = not saved.journal.facts.keys() <= hand_in.journal.facts.keys()
        hand_in.merge(saved)
        self._change_to(hand_in)
        return {"isNew": is_new}

    def _refuse_unless_own(self, saved: HandIn) -> None:
        if not saved.is_for(self._store.homework):
            raise BadValue(
                phrase("It is work on “{title}”, which is another homework.", title=saved.homework)
            )
        if self.hand_in and not saved.is_labelled_as(self.hand_in):
            raise BadValue(
                phrase(
                    "It is the work of “{name}”. If that is you, click Not you?, "
                    "correct your name to that one, and open it again.",
                    name=saved.pupil,
                )
            )

    @action()
    def on_download(self, context: Context, message: Message) -> PanelState:
        hand_in = self._named()
        with suppress(GhostError):  # A damaged file must not hold back the rest.
            self._store.gather(hand_in)
        results = [self._player.mark(task).result for task in self._player.agenda.tasks]
        return {
            "name": self._store.file_name(hand_in.pupil),
            "text": hand_in.to_json().decode(),
            "toCopy": hand_in.to_text() if self._store.is_in_browser else "",
            "left": sum(result in ("", "started", "wrong") for result in results),
        }


def _decoded(file: object) -> HandIn:
    try:
        data = base64.b64decode(checks.plain_text(file, "It", 2 * MAX_BYTES))
    except GhostError:
        raise
    except ValueError:
        raise BadValue(phrase("It did not arrive whole.")) from None
    if not looks_like_a_hand_in(data):
        raise BadValue(
            phrase("It is not saved work. Use the file or the text that Hand in gave you.")
        )
    return HandIn.from_json(data)
