"""A game's history: a tree of steps, the line through it that is current, and a place on it."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import NOBODY, Log
from ghostwidgets.core.errors import BadValue, IllegalMove
from ghostwidgets.core.limits import MAX_STEPS
from ghostwidgets.core.moves import Event, Move, action_of, tidied
from ghostwidgets.core.rules import AnyRules

# A state is kept only this often, and the rest are replayed. That spares a copy at each step,
# and keeps a long game with a large deck in megabytes, not gigabytes.
_CHECKPOINT_EVERY = 32

_START = Move("start")


class Step:
    """A move and what it did. `seat` made it, and is CHANCE or (at the start) NOBODY otherwise."""

    __slots__ = ("checkpoint", "children", "comment", "followed", "log", "move", "seat")

    def __init__(self, move: Move, seat: int, log: Log, checkpoint: Any = None) -> None:
        self.move = move
        self.seat = seat
        self.log = log
        self.checkpoint = checkpoint
        self.comment = ""
        self.children: list[Step] = []
        self.followed: Step | None = None

    def alone(self) -> Step:
        """A copy without its continuations. Logs and checkpoints never change, so are shared."""
        twin = Step(self.move, self.seat, self.log, self.checkpoint)
        twin.comment = self.comment
        return twin


class Branch(NamedTuple):
    """Steps that continue from step number `start` of the line that the branch before ends."""

    start: int
    steps: list[Step]


class Timeline:
    """Hold `lock` to use it. `state` is changed in place, so copy it to keep it."""

    def __init__(self, rules: AnyRules, start: Any) -> None:
        self.rules = rules
        self.state = rules.copy(start)
        self.line = [Step(_START, NOBODY, [], start)]
        self.index = 0
        self.size = 0
        self.revision = 0
        self.lock = threading.RLock()
        self.subscribers: list[Callable[[], None]] = []
        self._legal: Sequence[Move] | None = None

    @property
    def here(self) -> Step:
        return self.line[self.index]

    def to_play(self) -> int:
        return self.rules.engine.to_play(self.state, self.rules.setup)

    def legal_moves(self) -> Sequence[Move]:
        if self._legal is None:
            self._legal = self.rules.legal_moves(self.state)
        return self._legal

    def checked(self, move: object) -> Move:
        """The legal move that was meant, or an IllegalMove."""
        legal = self._legal
        if legal is not None and isinstance(move, str) and move in legal:
            return legal[legal.index(move)]
        self.refuse_if_over()
        parsed: Move = self.rules.parse(self.state, tidied(move))
        return parsed

    def refuse_if_over(self) -> None:
        if self.to_play() == NOBODY:
            raise IllegalMove("over", "The game has ended.")

    def advance(self, move: Move) -> Step:
        """Plays a checked move. A move that was tried before leads back into its own line."""
        here = self.line[self.index]
        for tried in here.children:
            if tried.move == move:
                self._follow(tried)
                self.goto(self.index + 1)
                return tried
        if self.size >= MAX_STEPS:
            raise BadValue(f"A game holds at most {MAX_STEPS:,} steps, variations included.")
        rules = self.rules
        step = Step(move, self.to_play(), [])
        try:
            rules.engine.apply(self.state, rules.setup, action_of(move), step.log)
            if (self.index + 1) % _CHECKPOINT_EVERY == 0:
                step.checkpoint = rules.copy(self.state)
        except BaseException:  # An interrupt must not leave half a move behind.
            self.state = self.state_at(self.index)
            raise
        self._legal = None
        here.children.append(step)
        here.followed = step
        self.index += 1
        self.line[self.index :] = (step,)
        self.size += 1
        return step

    def _follow(self, step: Step) -> None:
        if self.here.followed is step:
            return
        self.here.followed = step
        del self.line[self.index + 1 :]
        while self.line[-1].followed:
            self.line.append(self.line[-1].followed)

    def goto(self, index: int) -> None:
        self.state, self.index, self._legal = self.state_at(index), index, None

    def enter(self, path: Sequence[Step], index: int) -> None:
        """Makes current the line that begins with `path`, from the start, and goes to `index`."""
        for step, child in pairwise(path):
            step.followed = child
        self.line = list(path)
        while self.line[-1].followed:
            self.line.append(self.line[-1].followed)
        self.goto(index)

    def state_at(self, index: int) -> Any:
        """A state of its own for a step of the current line."""
        rules, kept = self.rules, index - index % _CHECKPOINT_EVERY
        state = rules.copy(self.line[kept].checkpoint)
        for step in self.line[kept + 1 : index + 1]:
            rules.engine.apply(state, rules.setup, action_of(step.move), None)
        return state

    def events(self, steps: Sequence[Step], seat: Seat) -> list[Event]:
        return [event for step in steps for event in self.rules.events(step.log, seat)]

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

    def copy(self, *, whole: bool) -> Timeline:
        """With no subscribers. Unless `whole`, it holds only the steps that led here."""
        twin = Timeline(self.rules, self.line[0].checkpoint)
        past = self.line[: self.index + 1]
        twins = {past[0]: past[0].alone()}
        if whole:
            parents = [past[0]]
            for parent in parents:
                parents += parent.children
                twins.update((child, child.alone()) for child in parent.children)
                twins[parent].children = [twins[child] for child in parent.children]
                twins[parent].followed = twins[parent.followed] if parent.followed else None
        else:
            for parent, child in pairwise(past):
                twins[child] = child.alone()
                twins[parent].children = [twins[child]]
        twin.size = len(twins) - 1
        twin.enter([twins[step] for step in past], self.index)
        return twin

    def announce(self) -> None:
        """Tells the subscribers that something changed."""
        self.revision += 1
        if self.subscribers:
            for subscriber in tuple(self.subscribers):
                subscriber()
