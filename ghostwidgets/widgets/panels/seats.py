"""The switch between a seat's view, the public one and all."""

from __future__ import annotations

from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Message, Panel, State


class Seats(Panel):
    name = "seats"
    slot = "tools"
    styled = False

    def offered(self) -> bool:
        return self.director.timeline.rules.has_secrets

    def state(self, frame: Frame) -> State:
        seats = [[seat, f"Seat {seat}"] for seat in range(frame.timeline.rules.players)]
        others = [["turn", "Each in turn"], ["public", "Public view"], ["all", "All cards"]]
        return {"choices": [*seats, *others], "chosen": frame.seating.choice}

    def on_show(self, message: Message) -> None:
        self.director.widget.seat = message.get("seat")
