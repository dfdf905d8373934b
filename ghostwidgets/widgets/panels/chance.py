"""The next die or card, chosen from a list that shows the odds."""

from __future__ import annotations

from ghostwidgets.core import checks
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.moves import tidied
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Message, Panel, State


class Chance(Panel):
    name = "chance"
    slot = "tab"
    title = "Chance"

    def offered(self) -> bool:
        return self.director.kind.roller is not None

    def state(self, frame: Frame) -> State:
        odds = frame.timeline.rules.odds(frame.timeline.state)
        return {
            "results": [[str(move), str(share), float(share)] for move, share in odds.items()],
            "waits": self.director.pace.waits_for_chance,
        }

    def on_choose(self, message: Message) -> None:
        director = self.director
        if director.is_current(message) and director.frame.to_play == CHANCE:
            director.player.play(tidied(message.get("move")))

    def on_wait(self, message: Message) -> None:
        with self.director.changing(scene=True):
            self.director.pace.waits_for_chance = checks.switch(message.get("on"), "Waiting")
            self.director.pace.following &= self.director.pace.automatic
