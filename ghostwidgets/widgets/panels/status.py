"""The line that says what happens next, the last events or a refusal, and the step's comment."""

from __future__ import annotations

from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Message, Panel, State, clipped


class Status(Panel):
    name = "status"

    def state(self, frame: Frame) -> State:
        director, pace = self.director, self.director.pace
        look = director.screen.look()
        prompt = frame.timeline.rules.presenter().prompt(frame.view, look)
        for panel in director.panels:
            prompt = panel.adjust_prompt(prompt)
        return {
            "prompt": prompt,
            "paused": pace.automatic and not (pace.running or pace.failure or director.stillness()),
            "events": [[event.text, event.rule] for event in look.events],
            "notice": list(director.notice) if director.notice else None,
        }

    def on_continue(self, message: Message) -> None:
        pace = self.director.pace
        if self.director.is_current(message):
            pace.follow()
            pace.tick()


class Note(Panel):
    """The comment on this step. It lies under the buttons, so that it never moves them."""

    name = "note"
    styled = False

    def state(self, frame: Frame) -> State:
        comment = frame.timeline.here.comment
        return {"text": clipped(comment, 1000)} if comment else None
