"""Every line that was tried, as a tree, and the comment on this step."""

from __future__ import annotations

import heapq
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.outline import Outline, Run
from ghostwidgets.widgets.panels.panel import Message, Panel, State, clipped

# A long run is cut down to its ends, its comments and the steps near this one.
_ROWS_NEAR, _STEPS_NEAR, _ENDS, _COMMENTS_NEAR = 10, 12, 5, 8


class Variations(Panel):
    name = "variations"
    slot = "tab"
    title = "Variations"
    _outline: Outline | None = None
    _forks = 0

    def game_changed(self) -> None:
        if self._outline and not self._outline.follow(self.director.timeline):
            self._outline = None

    def state(self, frame: Frame) -> State:
        if self._outline is None or frame.timeline.here not in self._outline.places:
            self._outline = Outline(frame.timeline)
            self._forks += 1
        runs = self._outline.runs
        current, place = self._outline.places[frame.timeline.here]
        near = runs[max(0, current.row - _ROWS_NEAR) : current.row + _ROWS_NEAR + 1]
        return {
            "outline": self._forks,
            "rows": {str(run.row): _row(run, place if run is current else None) for run in near},
            "above": near[0].row,
            "below": len(runs) - 1 - near[-1].row,
            "here": [current.row, frame.index],
            "comment": frame.timeline.here.comment,
        }

    def on_goto(self, message: Message) -> None:
        if self._outline is None or message.get("outline") != self._forks:
            return  # The rows have been numbered anew.
        runs, timeline = self._outline.runs, self.director.timeline
        run = runs[checks.whole_number(message.get("row"), "A row", 0, len(runs) - 1)]
        last = run.start + len(run.steps) - 1
        index = checks.whole_number(message.get("index"), "A step number", run.start, last)
        self.director.pace.stop()
        timeline.enter(run.path(index - run.start), index)
        timeline.announce()

    def on_comment(self, message: Message) -> None:
        if not self.director.is_current(message):
            raise BadValue("The game moved on before the comment arrived, so it was not saved.")
        text: Any = message.get("text")
        self.director.game.comment(text)

    def on_pause(self, message: Message) -> None:
        """Somebody has begun to write, and the step should stay put."""
        self.director.pace.stop()


def _row(run: Run, here: int | None) -> dict[str, Any]:
    count = len(run.steps)
    places = {*range(_ENDS), *range(count - _ENDS, count)}
    places.update(heapq.nsmallest(_COMMENTS_NEAR, run.commented, lambda p: abs(p - (here or 0))))
    if here is not None:
        places.update(range(here - _STEPS_NEAR, here + _STEPS_NEAR + 1))
    steps = {run.start + place: run.steps[place] for place in sorted(places) if 0 <= place < count}
    return {
        "depth": run.depth,
        "steps": {
            str(index): [clipped(step.move, 60), clipped(step.comment, 80)]
            for index, step in steps.items()
        },
    }
