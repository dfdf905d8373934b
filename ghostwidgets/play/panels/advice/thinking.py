"""What the hints and the review share: a question, and the background work that answers it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable
from concurrent.futures import wait
from typing import Any, Generic, NamedTuple, TypeVar

from ghostwidgets.analysis.advice.instant import expert_for
from ghostwidgets.core.errors import install_advice
from ghostwidgets.core.wording.phrases import joined, phrase
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Message, Panel, action
from ghostwidgets.play.panels.advice.background import Analysis, Report, Work
from ghostwidgets.play.rights import Right
from ghostwidgets.play.seating import bot_label

Question = TypeVar("Question", bound=Hashable)

_KEPT = 100
_LONGER, _MOST_EFFORT = 4, 64


class _Known(NamedTuple):
    report: Report = Report()
    effort: int = 1
    """The multiple of the usual playouts, or 0 while the first report stands."""


class ThinkingPanel(Panel, ABC, Generic[Question]):
    """An answer is filed under its question, so one that is out of date cannot be shown.

    A thread's output can get lost in a kernel, so the thread sends nothing: the page polls.
    The first poll starts the work, which spares a widget that nobody watches.
    """

    needs = Right.HINTS

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._known: dict[Question, _Known] = {}
        self._running: tuple[Question, Analysis] | None = None
        self._analyses: list[Analysis] = []
        self._polls = 0

    @abstractmethod
    def question(self, context: Context) -> Question | None:
        """All that the answer depends on, or None if there is nothing to ask."""

    @abstractmethod
    def work(self, context: Context, question: Question, effort: int) -> Work:
        """Called under the lock. What it returns must hold nothing that can change."""

    def first_report(self, context: Context, question: Question) -> Report:
        """What can be said at once, under the lock. Unless it is "done", `work` follows."""
        return Report()

    @abstractmethod
    def can_think_longer(self, context: Context, question: Question) -> bool:
        """Whether more playouts would improve the finished answer."""

    def report(self, context: Context) -> Report:
        return self._current(context)[1].report

    def thinking_state(self, context: Context) -> dict[str, Any]:
        """For js/panels/advice/thinking.js."""
        question, (report, _) = self._current(context)
        advice = joined(
            [phrase("Without numba this is slower and rougher."), install_advice("analysis")]
        )
        return {
            "status": "idle" if question is None else report.status,
            "progress": 0 if report.is_final else round(report.progress, 2),
            "polls": self._polls,
            "deeper": self._can_go_deeper(context),
            "advice": advice if report.slow else "",
        }

    @action()
    def on_poll(self, context: Context, message: Message) -> None:
        question, (report, effort) = self._current(context)
        if question is None or report.is_final:
            return
        self._polls += 1
        if self._running is None:
            work = self.work(context, question, effort)
            analysis = Analysis(work, self.controls.executor, report.answer)
            self._analyses = [*(old for old in self._analyses if not old.future.done()), analysis]
            self._running = question, analysis
            self._file(question, _Known(report._replace(status="thinking", progress=0), effort))
            return
        latest = self._running[1].report
        self._file(question, _Known(latest, effort))
        if latest.is_final:
            self._running = None
        if latest.fault:
            self.controls.update(fault=latest.fault)

    @action()
    def on_again(self, context: Context, message: Message) -> None:
        """With more playouts, unless the last try failed."""
        question, (report, effort) = self._current(context)
        if question is None or not report.is_final:
            return
        if report.status == "done":
            if not self._can_go_deeper(context):
                return
            effort = max(1, effort * _LONGER)
        elif context.viewer.fault == report.fault:
            self.controls.update(fault="")
        self._file(question, _Known(report._replace(status="new", fault=""), effort))

    def viewer_changed(self) -> None:
        if self._running:
            self._current(self.controls.context())

    def close(self) -> None:
        for analysis in self._analyses:
            analysis.cancel()
        wait([analysis.future for analysis in self._analyses])
        self._known.clear()

    def _can_go_deeper(self, context: Context) -> bool:
        question, (report, effort) = self._current(context)
        if question is None or report.status != "done" or effort >= _MOST_EFFORT:
            return False
        return self.can_think_longer(context, question)

    def _current(self, context: Context) -> tuple[Question | None, _Known]:
        """Also stops the work on any other question."""
        question = self.question(context) if is_wanted(context) else None
        if self._running and self._running[0] != question:
            (old, analysis), self._running = self._running, None
            analysis.cancel()
            report, effort = self._known[old]
            self._known[old] = _Known(report._replace(status="new", progress=0), effort)
        if question is None:
            return None, _Known()
        if question not in self._known:
            first = self.first_report(context, question)
            self._file(question, _Known(first, 0 if first.is_final else 1))
        return question, self._known[question]

    def _file(self, question: Question, known: _Known) -> None:
        self._known.pop(question, None)
        self._known[question] = known
        if len(self._known) > _KEPT:
            del self._known[next(iter(self._known))]


def is_wanted(context: Context) -> bool:
    return context.hints and not context.held


def hint_bot(context: Context) -> str:
    """The bot that plays on."""
    return context.viewer.hint_bot or "expert"


def network_answers(context: Context) -> bool:
    return hint_bot(context) == "expert" and expert_for(context.rules) is not None


def who_plays_on(context: Context) -> dict[str, Any]:
    """For a panel's state. `untrained` means that the planner stands in for the expert."""
    bot = hint_bot(context)
    is_untrained = bot == "expert" and not network_answers(context)
    return {"bot": bot, "botLabel": bot_label(bot), "untrained": is_untrained}
