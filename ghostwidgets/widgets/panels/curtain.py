"""Covers the table while people who share a screen hand it over."""

from __future__ import annotations

from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Message, Panel, State


class Curtain(Panel):
    """It hides nothing itself: until it is lifted, the frame is the public one."""

    name = "curtain"
    slot = "cover"

    def _is_down(self) -> bool:
        frame = self.director.frame
        return frame.seating.awaits_handover(frame.to_play) and not self.director.widget.autoplay

    def state(self, frame: Frame) -> State:
        return {"seat": frame.to_play} if self._is_down() else None

    def adjust_prompt(self, prompt: str) -> str:
        if self._is_down():
            return f"Pass the screen to seat {self.director.frame.to_play}, who lifts the curtain."
        return prompt

    def on_lift(self, message: Message) -> None:
        if self.director.is_current(message) and self._is_down():
            self.director.reseat(holder=self.director.frame.to_play)
