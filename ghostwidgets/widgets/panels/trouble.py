"""Errors that would otherwise go to a log console that nobody opens."""

from __future__ import annotations

from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Message, Panel, State, clipped

_LONGEST_TRACEBACK = 6000


class Trouble(Panel):
    name = "trouble"

    def state(self, frame: Frame) -> State:
        failure, fault = self.director.pace.failure_text(), self.director.fault
        if not failure and not fault:
            return None
        headline, trace = failure or ("Something went wrong in the widget.", fault)
        return {
            "headline": clipped(headline, 500),
            "traceback": trace[-_LONGEST_TRACEBACK:],
            "bot": bool(failure),
        }

    def on_retry(self, message: Message) -> None:
        pace = self.director.pace
        if pace.failure:
            pace.step()
            pace.follow()

    def on_dismiss(self, message: Message) -> None:
        self.director.fault = ""
