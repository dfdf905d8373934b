"""The positions that somebody has set up in one visit to the editor."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from typing import Any

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.showing.editing import Setting, Tool
from ghostwidgets.core.wording.names import Naming
from ghostwidgets.play.context import Context

_DRAFTS_KEPT = 1000


def new_seed() -> int:
    """Not the game's own, from which its hidden cards could be worked out."""
    return secrets.randbits(62)


class Drafts:
    """The drafts of one visit to the editor, for undo and redo."""

    def __init__(self, context: Context) -> None:
        self.rules, self._seat = context.rules, context.seat
        self._names = context.history.names
        self.editor = self.rules.editor()
        self.tool = self.editor.tools(first := self.editor.draft_of(context.view))[0].id
        self.past, self.undone = [first], list[Any]()
        self.seed = new_seed()
        self.changes = 0

    @property
    def now(self) -> Any:
        return self.past[-1]

    def suit(self, context: Context) -> bool:
        """They hold what one seat knows, so they are not for another's eyes."""
        rules = context.rules
        same_eyes = context.seat == self._seat or not rules.has_secrets
        return same_eyes and rules.options == self.rules.options

    def add(self, draft: Any) -> None:
        if draft != self.now:
            self.past, self.undone = [*self.past[-_DRAFTS_KEPT:], draft], []
            self.changes += 1

    def undo(self) -> None:
        if len(self.past) > 1:
            self.undone.append(self.past.pop())
            self.changes += 1

    def redo(self) -> None:
        if self.undone:
            self.past.append(self.undone.pop())
            self.changes += 1

    def tools(self) -> Sequence[Tool]:
        return self.editor.tools(self.now, self._names)

    def settings(self) -> Sequence[Setting]:
        return self.editor.settings(self.now, self._names)

    def position(self) -> dict[str, Any]:
        return self.editor.position(self.now, self.seed)

    def problem(self) -> str:
        """Why the draft is impossible, or nothing."""
        try:
            self.rules.read_position(self.position(), Naming(self._names, colours=True))
        except BadValue as error:
            return str(error)
        return ""
