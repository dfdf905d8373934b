"""Moves typed as text."""

from __future__ import annotations

from ghostwidgets.core import checks
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.limits import MAX_MOVE_LENGTH
from ghostwidgets.core.moves import tidied
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.rights import Right

_SUGGESTIONS, _LONGEST = 24, 60


class TypedMoves(Panel):
    name = "typed"
    slot = "tools"
    needs = Right.TYPE_MOVES
    _last = ("", -1, 0)
    """The text that was last sent, the revision then, and how many have been sent."""

    def state(self, context: Context) -> PanelState:
        moves = context.moves
        if moves and context.to_play == CHANCE:
            suggested = [moves[0].kind]
        else:
            suggested = [str(move) for move in moves[:_SUGGESTIONS] if len(move) <= _LONGEST]
        text, revision, count = self._last
        # Text that has changed nothing goes back into the box, to be corrected.
        refused = [text, count] if revision == context.revision else None
        return {"moves": suggested, "refused": refused, "seat": context.seat}

    @action()
    def on_move(self, context: Context, message: Message) -> None:
        text = tidied(checks.plain_text(message.get("text"), "A move", MAX_MOVE_LENGTH))
        self.controls.update(notice=None)
        self._last = text if len(text) <= 4 * _LONGEST else "", context.revision, self._last[2] + 1
        # "roll", with no number, leaves it to chance.
        chance = context.to_play == CHANCE
        if chance and text.casefold() in ("", context.history.legal_moves()[0].kind):
            self.controls.roll()
        elif text:
            self.controls.play(text)
        else:
            self.controls.follow()
