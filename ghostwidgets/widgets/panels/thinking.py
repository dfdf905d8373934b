"""What the hints and the review share: a question, and a thread that answers it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from ghostwidgets.core.errors import install_advice
from ghostwidgets.widgets.panels.curtain import Curtain
from ghostwidgets.widgets.panels.panel import Message, Panel
from ghostwidgets.widgets.thought import Report, Thought, Work

if TYPE_CHECKING:
    from ghostwidgets.widgets.director import Director

Question = TypeVar("Question", bound=Hashable)

_KEPT = 100
_LONGER, _MOST_EFFORT = 4, 64


class _Known(NamedTuple):
    report: Report = Report()
    effort: int = 1


class ThinkingPanel(Panel, ABC, Generic[Question]):
    """An answer is filed under its question, so one that is out of date cannot be shown.

    A thread's output can get lost in a kernel, so the thread sends nothing: the page polls.
    The first poll starts the work, which spares a widget that nobody watches.
    """

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self._known: dict[Question, _Known] = {}
        self._running: tuple[Question, Thought] | None = None
        self._thoughts: list[Thought] = []
        self._polls = 0

    @property
    @abstractmethod
    def bot(self) -> str:
        """The one that plays on."""

    @abstractmethod
    def question(self) -> Question | None:
        """All that the answer depends on, or None if there is nothing to ask."""

    @abstractmethod
    def work(self, question: Question, effort: int) -> Work:
        """Called under the lock. What it returns must hold nothing that can change."""

    def answer_changed(self) -> None:
        """Before the new answer is shown."""

    def is_covered(self) -> bool:
        return self.director.panel(Curtain).state(self.director.frame) is not None

    def is_wanted(self) -> bool:
        director = self.director
        return director.widget.hints and not director.stillness() and not self.is_covered()

    def report(self) -> Report:
        return self._current()[1].report

    def thinking_state(self) -> dict[str, Any]:
        """For js/panels/thinking.js."""
        question, (report, effort) = self._current()
        advice = f"Without numba this is slower and rougher. {install_advice('analysis')}"
        return {
            "status": "idle" if question is None else report.status,
            "progress": 0 if report.is_final else round(report.progress, 2),
            "polls": self._polls,
            "deeper": report.status == "done" and effort < _MOST_EFFORT,
            "advice": advice if report.slow else "",
        }

    def on_poll(self, message: Message) -> None:
        question, (report, effort) = self._current()
        if question is None or report.is_final:
            return
        self._polls += 1
        if self._running is None:
            work = self.work(question, effort)
            thought = Thought(self.director.timeline.rules, self.bot, work, report.answer)
            self._thoughts = [*(old for old in self._thoughts if old.thread.is_alive()), thought]
            self._running = question, thought
            self._file(question, _Known(report._replace(status="thinking", progress=0), effort))
            return
        latest = self._running[1].report
        self._file(question, _Known(latest, effort))
        if latest.is_final:
            self._running = None
        if latest.fault:
            self.director.fault = latest.fault
        if latest.answer is not report.answer:
            self.answer_changed()

    def on_again(self, message: Message) -> None:
        """With more playouts, unless the last try failed."""
        question, (report, effort) = self._current()
        if question is None or not report.is_final:
            return
        if report.status == "done":
            effort = min(effort * _LONGER, _MOST_EFFORT)
        elif self.director.fault == report.fault:
            self.director.fault = ""
        self._file(question, _Known(report._replace(status="new", fault=""), effort))

    def game_changed(self) -> None:
        self._current()

    def close(self) -> None:
        for thought in self._thoughts:
            thought.cancel()
        for thought in self._thoughts:
            thought.thread.join()
        self._known.clear()

    def _current(self) -> tuple[Question | None, _Known]:
        """Also stops the work on any other question."""
        question = self.question() if self.is_wanted() else None
        if self._running and self._running[0] != question:
            (old, thought), self._running = self._running, None
            thought.cancel()
            report, effort = self._known[old]
            self._known[old] = _Known(report._replace(status="new", progress=0), effort)
        return question, _Known() if question is None else self._known.get(question, _Known())

    def _file(self, question: Question, known: _Known) -> None:
        self._known.pop(question, None)
        self._known[question] = known
        if len(self._known) > _KEPT:
            del self._known[next(iter(self._known))]
