"""A game's tree as runs of steps without a fork, kept up to date a step at a time."""

from __future__ import annotations

from dataclasses import dataclass, field

from ghostwidgets.core.history.history import History
from ghostwidgets.core.history.steps import Step


@dataclass(eq=False)
class Run:
    parent: Run | None
    start: int
    """The index of its first step."""
    depth: int
    """How many variations deep it lies."""
    steps: list[Step]
    row: int = 0
    commented: set[int] = field(default_factory=set)
    """Places in `steps`."""

    def path(self, place: int) -> list[Step]:
        """The steps from the start of the game to this place."""
        runs, run = [self.steps[: place + 1]], self.parent
        while run:
            runs.append(run.steps)
            run = run.parent
        return [step for steps in reversed(runs) for step in steps]


class Outline:
    """At a fork the variations are listed, one level deeper, and then the main move goes on."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.runs: list[Run] = []
        self.places: dict[Step, tuple[Run, int]] = {}
        self._main_moves: dict[Step, Step] = {}
        waiting = [Run(None, 0, 0, [history.line[0]])]
        while waiting:
            run = waiting.pop()
            run.row = len(self.runs)
            self.runs.append(run)
            while len(run.steps[-1].children) == 1:
                run.steps += run.steps[-1].children
            for place, step in enumerate(run.steps):
                self._note(step, run, place)
            after = run.start + len(run.steps)
            fork = run.steps[-1]
            if fork.main:
                self._main_moves[fork] = fork.main
                waiting.append(Run(run, after, run.depth, [fork.main]))
            others = (child for child in reversed(fork.children) if child is not fork.main)
            waiting += [Run(run, after, run.depth + 1, [child]) for child in others]

    def follow(self, history: History) -> bool:
        """Takes in one change to the game. False means that a new outline is needed."""
        here = history.here
        if history is not self.history:
            return False
        if any(fork.main is not main for fork, main in self._main_moves.items()):
            return False
        if here not in self.places:
            parent = history.line[history.index - 1]
            if len(parent.children) > 1 or parent not in self.places:
                return False
            run, place = self.places[parent]
            run.steps.append(here)
            self.places[here] = run, place + 1
        self._note(here, *self.places[here])
        return len(self.places) == history.size + 1

    def _note(self, step: Step, run: Run, place: int) -> None:
        self.places[step] = run, place
        if step.comment:
            run.commented.add(place)
        else:
            run.commented.discard(place)
