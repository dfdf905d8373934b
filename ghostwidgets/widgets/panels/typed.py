"""Moves typed as text."""

from __future__ import annotations

from ghostwidgets.core import checks
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.limits import MAX_MOVE_LENGTH
from ghostwidgets.core.moves import tidied
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Message, Panel, State

_SUGGESTIONS, _LONGEST = 24, 60


class Typed(Panel):
    name = "typed"
    slot = "tools"
    _last = ("", -1, 0)
    """The text that was last sent, the revision then, and how many have been sent."""

    def state(self, frame: Frame) -> State:
        moves = self.director.player.moves()
        if moves and frame.to_play == CHANCE:
            suggested = [moves[0].kind]
        else:
            suggested = [str(move) for move in moves[:_SUGGESTIONS] if len(move) <= _LONGEST]
        text, revision, count = self._last
        # Text that has changed nothing goes back into the box, to be corrected.
        refused = [text, count] if revision == self.director.revision else None
        return {"moves": suggested, "refused": refused}

    def on_move(self, message: Message) -> None:
        director = self.director
        text = tidied(checks.plain_text(message.get("text"), "A move", MAX_MOVE_LENGTH))
        chance = director.frame.to_play == CHANCE
        director.notice = None
        self._last = text if len(text) <= 4 * _LONGEST else "", director.revision, self._last[2] + 1
        # "roll", with no number, leaves it to chance.
        if chance and text.casefold() in ("", director.timeline.legal_moves()[0].kind):
            director.player.roll()
        elif text:
            director.player.play(text)
        else:
            director.pace.follow()
