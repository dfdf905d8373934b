"""A history that can be changed. Each change is told to its listeners."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.history.history import CHECKPOINT_EVERY, History
from ghostwidgets.core.history.listeners import Change, Listeners
from ghostwidgets.core.history.reports import Report, report_size
from ghostwidgets.core.history.steps import BY_CHOICE, BY_PERSON, Step, saved_size
from ghostwidgets.core.limits import MAX_COMMENT_BYTES, MAX_REPORT_BYTES, MAX_STEPS
from ghostwidgets.core.moves import Move, action_of
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.wording.names import Names

_START = Move("start")


class Timeline(History):
    line: list[Step]

    def __init__(self, rules: AnyRules, start: Any, names: Names = None) -> None:
        self.rules = rules
        self.state = rules.copy(start)
        self.line = [Step(_START, NOBODY, None, [], start)]
        self.index = self.size = self.comment_bytes = self.report_bytes = 0
        self.lock = threading.RLock()
        self.listeners = Listeners()
        self._name(names)

    def rename(self, names: Names) -> None:
        """The names are checked already."""
        if names != self.names:
            self._name(names)
            self.listeners.tell("notes")

    def _name(self, names: Names) -> None:
        self.names = names
        self.narrator = self.rules.narrator(self.naming())

    def advance(self, move: Move, by: str | None, report: Report | None = None) -> Step:
        """Plays a checked move. A move that was tried before leads back into its own line.

        That step keeps its first author, so a replay can neither hide help nor rewrite the past.
        `BY_PERSON` is stored as `BY_CHOICE` for a chance result. A new report replaces an old one.
        """
        here = self.line[self.index]
        for tried in here.children:
            if tried.move == move:
                if report:
                    self._keep_report(tried, report)
                self._follow(tried)
                self._place(self.index + 1)
                self.listeners.tell("move" if by == BY_PERSON else "redo")
                return tried
        if self.size >= MAX_STEPS:
            raise BadValue(f"A game holds at most {MAX_STEPS:,} steps, variations included.")
        rules = self.rules
        seat = rules.engine.to_play(self.state, rules.setup)
        step = Step(move, seat, BY_CHOICE if seat == CHANCE and by == BY_PERSON else by, [])
        try:
            rules.engine.apply(self.state, rules.setup, action_of(move), step.log)
            if (self.index + 1) % CHECKPOINT_EVERY == 0:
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
        if report:
            self._keep_report(step, report)
        self.listeners.tell("move")
        return step

    def _keep_report(self, step: Step, report: Report) -> None:
        total = self.report_bytes + report_size(report) - report_size(step.report)
        if total <= min(MAX_REPORT_BYTES, MAX_COMMENT_BYTES - self.comment_bytes):
            step.report, self.report_bytes = report, total

    def _follow(self, step: Step) -> None:
        if self.here.followed is step:
            return
        self.here.followed = step
        del self.line[self.index + 1 :]
        while self.line[-1].followed:
            self.line.append(self.line[-1].followed)

    def goto(self, index: int) -> None:
        if index != self.index:
            change: Change = "redo" if index == self.index + 1 else "travel"
            self._place(index)
            self.listeners.tell(change)

    def _place(self, index: int) -> None:
        self.state, self.index, self._legal = self.state_at(index), index, None

    def enter(self, path: Sequence[Step], index: int) -> None:
        """Makes current the line that begins with `path`, from the start, and goes to `index`."""
        left = self.here
        for step, child in pairwise(path):
            step.followed = child
        self.line = list(path)
        while self.line[-1].followed:
            self.line.append(self.line[-1].followed)
        self._place(index)
        if self.here is left:
            self.listeners.tell("notes")
        else:
            self.listeners.tell("redo" if self.here in left.children else "travel")

    def set_comment(self, step: Step, text: str) -> None:
        self.comment_bytes += saved_size(text) - saved_size(step.comment)
        step.comment = text
        self.listeners.tell("notes")

    def make_main(self, line: Sequence[Step]) -> None:
        """Takes a whole line, from the start to its end."""
        for step in self.main_line()[:-1]:
            step.main = step.children[0]
        for step, child in pairwise(line):
            step.main = child
        self.listeners.tell("notes")

    def delete_from_here(self) -> None:
        """Removes this step and all after it, and goes one back. The start itself stays."""
        index = max(0, self.index - 1)
        parent = self.line[index]
        for step in [self.here] if self.index else list(parent.children):
            parent.children.remove(step)
            for removed in step.subtree():
                self.size -= 1
                self.comment_bytes -= saved_size(removed.comment)
                self.report_bytes -= report_size(removed.report)
        if parent.main not in parent.children:
            parent.main = parent.children[0] if parent.children else None
        path = [*self.line[:index], parent]
        while path[-1].main:
            path.append(path[-1].main)
        path[-1].followed = None
        self.enter(path, index)

    @classmethod
    def copy_of(cls, source: History, *, whole: bool) -> Timeline:
        """A copy with no listeners. Unless `whole`, it holds only the steps that led here."""
        twin = cls(source.rules, source.line[0].checkpoint, source.names)
        past = source.line[: source.index + 1]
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
        if source.report_bytes:
            twin.report_bytes = sum(report_size(step.report) for step in twins)
        twin.enter([twins[step] for step in past], source.index)
        return twin

    def take_over(self, other: Timeline) -> None:
        """Takes all the steps of a timeline with equal rules, which must not be used again."""
        self.size, self.comment_bytes = other.size, other.comment_bytes
        self.report_bytes = other.report_bytes
        self._name(other.names)
        self.enter(other.line, other.index)
