"""Moves typed as text."""

from __future__ import annotations

from ghostwidgets.core.kernel import CHANCE
from ghostwidgets.core.moves import tidied
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Message, Panel, State, clipped

_SUGGESTIONS = 24


class Typed(Panel):
    name = "typed"
    slot = "tools"

    def state(self, frame: Frame) -> State:
        moves = self.director.player.moves()
        if moves and frame.to_play == CHANCE:
            return {"moves": [moves[0].kind]}
        return {"moves": [str(move) for move in moves[:_SUGGESTIONS] if move == clipped(move, 60)]}

    def on_move(self, message: Message) -> None:
        director, text = self.director, tidied(message.get("text"))
        chance = director.frame.to_play == CHANCE
        director.notice = None
        # "roll", with no number, leaves it to chance.
        if chance and text.casefold() in ("", director.timeline.legal_moves()[0].kind):
            director.player.roll()
        elif text:
            director.player.play(text)
        else:
            director.pace.follow()
