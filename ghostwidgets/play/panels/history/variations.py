"""Every line that was tried, as a tree, and the comment on this step."""

from __future__ import annotations

import heapq
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.access import driver_of
from ghostwidgets.core.game import Game
from ghostwidgets.core.history.steps import Step
from ghostwidgets.core.wording.phrases import phrase_for
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.match import Change
from ghostwidgets.play.panel import Message, Panel, PanelState, action, clipped
from ghostwidgets.play.panels.history.outline import Outline, Run
from ghostwidgets.play.rights import Right

# A long run is cut down to its ends, its comments and the steps near this one.
_ROWS_NEAR, _STEPS_NEAR, _ENDS, _COMMENTS_NEAR = 10, 12, 5, 8


class Variations(Panel):
    name = "variations"
    slot = "tab"
    title = phrase_for("a tab", "Variations")
    needs = Right.TRAVEL | Right.EDIT
    _outline: Outline | None = None
    _outlines_made = 0

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._shown: list[Step] = []
        """A comment names its step by its place here, since the game may move on as it is typed."""

    def match_changed(self, change: Change) -> None:
        if self._outline and not self._outline.follow(self.controls.context().history):
            self._outline = None

    def state(self, context: Context) -> PanelState:
        history = context.history
        if self._outline is None or history.here not in self._outline.places:
            self._outline = Outline(history)
            self._outlines_made += 1
        if history.here not in self._shown[-1:]:
            self._shown.append(history.here)
        runs = self._outline.runs
        current, place = self._outline.places[history.here]
        near = runs[max(0, current.row - _ROWS_NEAR) : current.row + _ROWS_NEAR + 1]
        return {
            "outline": self._outlines_made,
            "rows": {
                str(run.row): _row(context, run, place if run is current else None) for run in near
            },
            "above": near[0].row,
            "below": len(runs) - 1 - near[-1].row,
            "here": [current.row, context.index],
            "onMain": self._outline.places[history.line[-1]][0].depth == 0,
            "deletes": len(history.here.subtree()) if context.index else 0,
            "step": len(self._shown) - 1,
            "comment": history.here.comment,
            "rivalsRead": context.hides_other_steps,
        }

    @action()
    def on_goto(self, context: Context, message: Message) -> None:
        if self._outline is None or message.get("outline") != self._outlines_made:
            return  # The rows have been numbered anew.
        runs = self._outline.runs
        run = runs[checks.whole_number(message.get("row"), "A row", 0, len(runs) - 1)]
        last = run.start + len(run.steps) - 1
        index = checks.whole_number(message.get("index"), "A step number", run.start, last)
        self.controls.goto(index, run.path(index - run.start))

    @action()
    def on_to_main(self, context: Context, message: Message) -> None:
        self.controls.edit_game(Game.to_main_line)

    @action(current_only=True)
    def on_make_main(self, context: Context, message: Message) -> None:
        self.controls.edit_game(Game.make_main_line)

    @action(current_only=True)
    def on_delete(self, context: Context, message: Message) -> None:
        self.controls.edit_game(Game.delete_from_here)

    @action()
    def on_comment(self, context: Context, message: Message) -> None:
        number = checks.whole_number(message.get("step"), "A step", 0, len(self._shown) - 1)
        step, text = self._shown[number], message.get("text")
        self.controls.edit_game(lambda game: driver_of(game).comment(step, text))

    @action()
    def on_pause(self, context: Context, message: Message) -> None:
        """Somebody has begun to write, and the step should stay put."""
        self.controls.stop()


def _row(context: Context, run: Run, here: int | None) -> dict[str, Any]:
    count = len(run.steps)
    places = {*range(_ENDS), *range(count - _ENDS, count)}
    places.update(heapq.nsmallest(_COMMENTS_NEAR, run.commented, lambda p: abs(p - (here or 0))))
    if here is not None:
        places.update(range(here - _STEPS_NEAR, here + _STEPS_NEAR + 1))
    steps = {run.start + place: run.steps[place] for place in sorted(places) if 0 <= place < count}
    return {
        "depth": run.depth,
        "steps": {
            str(index): [
                clipped(context.move_text(step, index), 60),
                clipped(step.comment, 80) if context.may_name(step, index) else "",
            ]
            for index, step in steps.items()
        },
    }
