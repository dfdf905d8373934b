"""A game's history: a tree of steps, the line through it that is current, and a place on it."""

from __future__ import annotations

import json
import threading
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import CHANCE, NOBODY, Log
from ghostwidgets.core.errors import BadValue, IllegalMove
from ghostwidgets.core.limits import MAX_STEPS
from ghostwidgets.core.moves import Event, Move, action_of, tidied
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.wording.names import Names, Naming

# A state is kept only this often, and the rest are replayed. That spares a copy at each step,
# and keeps a long game with a large deck in megabytes, not gigabytes.
_CHECKPOINT_EVERY = 32

_KEY_BYTES = 20  # The step number and the indent that stand before a comment in a record.
_START = Move("start")

# Who made a step, unless a bot did. A result that somebody picked or scripted is "chosen".
BY_PERSON, BY_CHANCE, BY_CHOICE = "person", "chance", "chosen"


class Step:
    """A move and what it did.

    `seat` made it, and is CHANCE or (at the start) NOBODY otherwise. `by` is who first played it,
    or None if that is unknown. `children` are the steps tried from here, oldest first. Of those,
    `followed` was visited last, and `main` is the main line's: off that line, the oldest.
    """

    __slots__ = (
        "by",
        "checkpoint",
        "children",
        "comment",
        "followed",
        "log",
        "main",
        "move",
        "seat",
    )

    def __init__(
        self, move: Move, seat: int, by: str | None, log: Log, checkpoint: Any = None
    ) -> None:
        self.move = move
        self.seat = seat
        self.by = by
        self.log = log
        self.checkpoint = checkpoint
        self.comment = ""
        self.children: list[Step] = []
        self.followed: Step | None = None
        self.main: Step | None = None

    def alone(self) -> Step:
        """A copy without its continuations. Logs and checkpoints never change, so are shared."""
        twin = Step(self.move, self.seat, self.by, self.log, self.checkpoint)
        twin.comment = self.comment
        return twin

    def subtree(self) -> list[Step]:
        """This step and every step after it, each before its children."""
        steps = [self]
        for step in steps:
            steps += step.children
        return steps


def saved_size(comment: str) -> int:
    """How many bytes a comment adds to a record."""
    return len(json.dumps(comment, ensure_ascii=False).encode()) + _KEY_BYTES if comment else 0


class Branch(NamedTuple):
    """Steps that continue from step number `start` of the line that the branch before ends."""

    start: int
    steps: list[Step]


class Timeline:
    """Hold `lock` to use it. `state` is changed in place, so copy it to keep it."""

    def __init__(self, rules: AnyRules, start: Any, names: Names = None) -> None:
        self.rules = rules
        self.rename(names)
        self.state = rules.copy(start)
        self.line = [Step(_START, NOBODY, None, [], start)]
        self.index = 0
        self.size = 0
        self.comment_bytes = 0
        self.revision = 0
        self.lock = threading.RLock()
        self.subscribers: list[Callable[[], None]] = []
        self._legal: Sequence[Move] | None = None

    @property
    def here(self) -> Step:
        return self.line[self.index]

    def rename(self, names: Names) -> None:
        """Sets `names`, which are checked already, and the `narrator` that uses them."""
        self.names = names
        self.narrator = self.rules.narrator(self.naming())

    def naming(self, colours: bool = False) -> Naming:
        return Naming(self.names, colours)

    def to_play(self) -> int:
        return self.rules.engine.to_play(self.state, self.rules.setup)

    def legal_moves(self) -> Sequence[Move]:
        if self._legal is None:
            self._legal = self.rules.legal_moves(self.state)
        return self._legal

    def checked(self, move: object) -> Move:
        """The legal move that was meant, or an IllegalMove."""
        legal = self._legal
        if legal is not None and isinstance(move, str):
            try:
                return legal[legal.index(move)]
            except ValueError:
                pass  # It may still be legal, written in another way.
        self.refuse_if_over()
        text = tidied(move)
        try:
            parsed: Move = self.rules.parse(self.state, text, self.naming())
        except IllegalMove as refusal:
            refusal.widget_text = self._widget_cause(text)
            raise
        return parsed

    def _widget_cause(self, text: str) -> str | None:
        try:
            self.rules.parse(self.state, text, self.naming(colours=True))
        except IllegalMove as refusal:
            return refusal.cause
        return None

    @staticmethod
    def refusal_text(refusal: IllegalMove) -> str:
        """The cause as widgets say it: with names or colours, and without code."""
        return refusal.widget_text or refusal.cause

    def refuse_if_over(self) -> None:
        if self.to_play() == NOBODY:
            raise IllegalMove("over", "The game has ended.")

    def advance(self, move: Move, by: str | None) -> Step:
        """Plays a checked move. A move that was tried before leads back into its own line.

        That step keeps its first author, so a replay can neither hide help nor rewrite the past.
        `BY_PERSON` is stored as `BY_CHOICE` for a chance result.
        """
        here = self.line[self.index]
        for tried in here.children:
            if tried.move == move:
                self._follow(tried)
                self.goto(self.index + 1)
                return tried
        if self.size >= MAX_STEPS:
            raise BadValue(f"A game holds at most {MAX_STEPS:,} steps, variations included.")
        rules = self.rules
        seat = rules.engine.to_play(self.state, rules.setup)
        step = Step(move, seat, BY_CHOICE if seat == CHANCE and by == BY_PERSON else by, [])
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
        if here.main is None:
            here.main = step
        self.index += 1
        del self.line[self.index :]
        self.line.append(step)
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

    def events(self, steps: Sequence[Step], seat: Seat, colours: bool = False) -> list[Event]:
        """What a seat saw of these steps. With `colours`, worded as widgets say it."""
        narrator = self.rules.narrator(self.naming(colours))
        return [event for step in steps for event in narrator.events(step.log, seat)]

    def set_comment(self, step: Step, text: str) -> None:
        self.comment_bytes += saved_size(text) - saved_size(step.comment)
        step.comment = text

    def main_line(self) -> list[Step]:
        """From the start, which is included as it is in `line`."""
        steps = self.line[:1]
        while steps[-1].main:
            steps.append(steps[-1].main)
        return steps

    def fork(self) -> int | None:
        """The number of the step at which the current line leaves the main line, if it does."""
        pairs = enumerate(pairwise(self.line))
        return next((index for index, (step, child) in pairs if step.main is not child), None)

    def make_main(self, line: Sequence[Step]) -> None:
        """Takes a whole line, from the start to its end."""
        for step in self.main_line()[:-1]:
            step.main = step.children[0]
        for step, child in pairwise(line):
            step.main = child

    def delete_from_here(self) -> None:
        """Removes this step and all after it, and goes one back. The start itself stays."""
        index = max(0, self.index - 1)
        parent = self.line[index]
        for step in [self.here] if self.index else list(parent.children):
            parent.children.remove(step)
            for removed in step.subtree():
                self.size -= 1
                self.comment_bytes -= saved_size(removed.comment)
        if parent.main not in parent.children:
            parent.main = parent.children[0] if parent.children else None
        path = [*self.line[:index], parent]
        while path[-1].main:
            path.append(path[-1].main)
        path[-1].followed = None
        self.enter(path, index)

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
        twin = Timeline(self.rules, self.line[0].checkpoint, self.names)
        past = self.line[: self.index + 1]
        twins = {step: step.alone() for step in (past[0].subtree() if whole else past)}
        if whole:
            for step, copied in twins.items():
                if step.followed and step.main:
                    copied.children = [twins[child] for child in step.children]
                    copied.followed, copied.main = twins[step.followed], twins[step.main]
        else:
            for parent, child in pairwise(twins.values()):
                parent.children, parent.main = [child], child
        twin.size = len(twins) - 1
        twin.comment_bytes = sum(saved_size(step.comment) for step in twins if step.comment)
        twin.enter([twins[step] for step in past], self.index)
        return twin

    def take_over(self, other: Timeline) -> None:
        """Takes all the steps of a timeline with equal rules, which must not be used again."""
        self.size, self.comment_bytes = other.size, other.comment_bytes
        self.rename(other.names)
        self.enter(other.line, other.index)

    def announce(self) -> None:
        """Tells the subscribers that something changed."""
        self.revision += 1
        if self.subscribers:
            for subscriber in tuple(self.subscribers):
                subscriber()
