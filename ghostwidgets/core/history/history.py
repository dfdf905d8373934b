"""What can be read of a game: its tree of steps, the current line, and the place on it."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import NOBODY
from ghostwidgets.core.errors import IllegalMove
from ghostwidgets.core.history.listeners import Listeners
from ghostwidgets.core.history.steps import Branch, Step
from ghostwidgets.core.moves import Event, Move, action_of, tidied
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.wording.names import Names, Naming
from ghostwidgets.core.wording.phrases import phrase

# A state is kept only this often, and the rest are replayed. That spares a copy at each step,
# and keeps a long game with a large deck in megabytes, not gigabytes.
CHECKPOINT_EVERY = 32


class History:
    """Hold `lock` to read it. `state` changes in place, so copy it to keep it."""

    rules: AnyRules
    names: Names
    state: Any
    line: Sequence[Step]
    """The current line, from the start to its end."""
    index: int
    size: int
    """How many steps all lines have together."""
    report_bytes: int
    lock: threading.RLock
    listeners: Listeners
    _legal: Sequence[Move] | None = None

    @property
    def here(self) -> Step:
        return self.line[self.index]

    def naming(self, colours: bool = False) -> Naming:
        return Naming(self.names, colours)

    def to_play(self) -> int:
        return self.rules.engine.to_play(self.state, self.rules.setup)

    def legal_moves(self) -> Sequence[Move]:
        if self._legal is None:
            self._legal = self.rules.legal_moves(self.state)
        return self._legal

    def checked(self, move: object, *, colours: bool = False) -> Move:
        """The legal move that was meant, or an IllegalMove. `colours` words that for a screen."""
        legal = self._legal
        if legal is not None and isinstance(move, str):
            try:
                return legal[legal.index(move)]
            except ValueError:
                pass  # It may still be legal, written in another way.
        self.refuse_if_over()
        parsed: Move = self.rules.parse(self.state, tidied(move), self.naming(colours))
        return parsed

    def refuse_if_over(self) -> None:
        if self.to_play() == NOBODY:
            raise IllegalMove("over", phrase("The game has ended."))

    def state_at(self, index: int, line: Sequence[Step] | None = None) -> Any:
        """A state of its own for a step of a line, which is the current one if left out."""
        rules, line, kept = self.rules, line or self.line, index - index % CHECKPOINT_EVERY
        state = rules.copy(line[kept].checkpoint)
        for step in line[kept + 1 : index + 1]:
            rules.engine.apply(state, rules.setup, action_of(step.move), None)
        return state

    def events(self, steps: Sequence[Step], seat: Seat, colours: bool = False) -> list[Event]:
        """What a seat saw of these steps. With `colours`, worded as widgets say it."""
        narrator = self.rules.narrator(self.naming(colours))
        return [event for step in steps for event in narrator.events(step.log, seat)]

    def main_line(self) -> list[Step]:
        """From the start, which is included as it is in `line`."""
        steps = [self.line[0]]
        while steps[-1].main:
            steps.append(steps[-1].main)
        return steps

    def has_been_played_out(self) -> bool:
        """Whether the current line or the main one reaches the end of the game."""
        ends = (self.state_at(len(line) - 1, line) for line in (self.line, self.main_line()))
        return any(self.rules.engine.to_play(end, self.rules.setup) == NOBODY for end in ends)

    def fork(self) -> int | None:
        """The number of the step at which the current line leaves the main line, if it does."""
        pairs = enumerate(pairwise(self.line))
        return next((index for index, (step, child) in pairs if step.main is not child), None)

    def branches(self) -> Iterator[Branch]:
        """The whole tree, depth first and oldest first. The first branch may be empty."""
        root = self.line[0]
        if not root.children:
            yield Branch(0, [])
        waiting = [(0, child) for child in reversed(root.children)]
        while waiting:
            start, step = waiting.pop()
            steps = [step]
            while children := steps[-1].children:
                waiting += [(start + len(steps), later) for later in reversed(children[1:])]
                steps.append(children[0])
            yield Branch(start, steps)
