"""The moves of the person at the screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.errors import GhostError, IllegalMove
from ghostwidgets.core.moves import Move
from ghostwidgets.drawing.scene import Pick, Play, Roll, Target
from ghostwidgets.widgets.seating import bot_label

if TYPE_CHECKING:
    from ghostwidgets.widgets.director import Director


class Player:
    def __init__(self, director: Director) -> None:
        self._director = director
        self.picks: tuple[str, ...] = ()
        self.moving = False
        """Tells a move that happens to repeat an undone one from a journey through history."""

    def moves(self) -> Sequence[Move]:
        """What the person may play now."""
        frame, pace = self._director.frame, self._director.pace
        if frame.over or self._obstacle() or self._director.stillness():
            return ()
        if frame.to_play == CHANCE and pace.running:
            return ()
        return frame.timeline.legal_moves()

    def click(self, target: Target) -> None:
        match target.action:
            case Play(move):
                self.play(move)
            case Roll():
                self.roll()
            case Pick(picks):
                self._refuse_if_not_free()
                with self._director.changing(scene=True):
                    self.picks = picks

    def play(self, move: str) -> None:
        """Plays a move, which chance and the bots then answer."""
        director = self._director
        self._refuse_if_not_free()
        chose_chance = director.frame.to_play == CHANCE
        self.moving = True
        try:
            director.game.play(move)
        finally:
            self.moving = False
        # Whoever names one die or card is likely to name the next one too.
        if not (chose_chance and director.frame.to_play == CHANCE):
            director.pace.follow()

    def roll(self) -> None:
        director = self._director
        self._refuse_if_not_free()
        if director.frame.to_play != CHANCE:
            raise IllegalMove("phase", "There is nothing to roll or turn over now.")
        if not director.pace.running:
            director.pace.step()
            director.pace.follow()

    def _refuse_if_not_free(self) -> None:
        """Comes before the rules are asked, since their answer would tell of a hidden hand."""
        self._director.timeline.refuse_if_over()
        if reason := self._director.stillness():
            raise GhostError(reason)
        if obstacle := self._obstacle():
            raise IllegalMove("phase", obstacle)

    def _obstacle(self) -> str:
        frame = self._director.frame
        seat, seating = frame.to_play, frame.seating
        if seat in seating.bots:
            return f"It is the turn of seat {seat} ({bot_label(seating.bots[seat])})."
        if seat >= 0 and not seating.sees(seat):
            return f"It is the turn of seat {seat}, whose hand is not on show."
        return ""
