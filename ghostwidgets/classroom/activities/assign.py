"""Every pupil works through the same homework at their own pace, with verdicts at once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ghostwidgets.classroom.activities.activity import Activity, RoomParts
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.play.screen import Screen
from ghostwidgets.teaching.journal.journal import Fact, Journal
from ghostwidgets.teaching.journal.marking import Mark, Marker
from ghostwidgets.teaching.journal.matching import matched
from ghostwidgets.teaching.journal.work import Work
from ghostwidgets.teaching.pupil.agenda import homework_agenda
from ghostwidgets.teaching.pupil.player import Player
from ghostwidgets.teaching.pupil.screens import player_screen
from ghostwidgets.teaching.school.own_scores import OwnScore, with_score
from ghostwidgets.teaching.tasks.task import Task, all_versions, in_versions

_STUCK_AFTER = 2
"""Wrong attempts at one task."""


class Assignment(Activity):
    """Its key is the homework's title. The journal holds no code, so `tasks` come from `use`."""

    kind = "assign"

    def __init__(self, room: RoomParts, number: int, key: str) -> None:
        super().__init__(room, number, key)
        self.tasks: tuple[Task, ...] = ()
        self._works: dict[Pupil, Work] = {}
        self._left_open: dict[Pupil, str] = {}
        """The id of the task at which each pupil's last screen stood."""
        self._marker = Marker()
        self._scored: list[tuple[Pupil | None, OwnScore]] = []

    def read(self, fact: Fact) -> None:
        if fact.kind == "scored":
            super().read(fact)
            return
        self._work_of(self.room.roster.with_id(fact.values["pupil"])).read(fact)
        if fact.kind == "step":
            self.last_used = fact.time

    def read_scored(self, pupil: int | None, score: object) -> None:
        """The teacher gave a score with `override`, to one pupil or to everybody."""
        whose = None if pupil is None else self.room.roster.with_id(pupil)
        self._scored.append((whose, OwnScore.from_dict(score)))

    def own_scores(self) -> list[OwnScore]:
        """Under the names that their pupils have now."""
        scores: list[OwnScore] = []
        for pupil, score in self._scored:
            name = pupil.owner.name if pupil else None
            scores = with_score(scores, score._replace(pupil=name, name=name or ""))
        return scores

    def credit_owner(self, newcomer: Pupil) -> None:
        for fact in self._works.pop(newcomer).facts if newcomer in self._works else ():
            self._work_of(newcomer.owner).read(fact)

    def _work_of(self, pupil: Pupil) -> Work:
        if pupil not in self._works:
            self._works[pupil] = Work(partial(self.note, pupil=pupil.id))
        return self._works[pupil]

    def use(self, tasks: Sequence[Task]) -> None:
        now = matched(*([task.id for task in all_versions(it)] for it in (self.tasks, tasks)))
        self._left_open = {pupil: now.get(old) or "" for pupil, old in self._left_open.items()}
        self.tasks, self._marker = as_in_class(tasks), Marker()

    @property
    def can_start(self) -> bool:
        return bool(self.tasks)

    def copies(self) -> dict[str, Work]:
        """By name, for marking while the pupils work on."""
        copies, scored = {}, {pupil.owner for pupil, _ in self._scored if pupil}
        for pupil in self.room.roster.everybody:
            work = self._works.get(pupil)
            if not pupil.removed or (work and work.step_count) or pupil in scored:
                copies[pupil.name] = Work.in_journal(journal := Journal())
                journal.merge(work.facts if work else ())
        return copies

    # Screens

    def new_screen(self, pupil: Pupil) -> Screen:
        numbers = {it.id: n for n, task in enumerate(self.tasks) for it in all_versions([task])}
        screen = player_screen(
            homework_agenda(self.key, self.tasks, pupil.name),
            self._work_of(pupil),
            start=numbers.get(self._left_open.get(pupil, "")),
            marker=self._marker,
        )
        screen.observers.append(self.room.changed)
        return screen

    def close_screen(self, pupil: Pupil) -> None:
        if player := self._player_of(pupil):
            self._left_open[pupil] = "" if player.in_list else player.task.id
        super().close_screen(pupil)

    def _player_of(self, pupil: Pupil) -> Player | None:
        screen = self.open_screen(pupil)
        return screen.panel(Player) if screen else None

    def overview(self) -> dict[str, Any]:
        return {
            "title": self.key,
            "tasks": [task.label for task in self.tasks],
            "rows": [self._row(pupil) for pupil in self.room.roster.pupils],
        }

    def _row(self, pupil: Pupil) -> dict[str, Any]:
        player, work = self._player_of(pupil), self._work_of(pupil)
        work.look_at(self.tasks)
        marks = (player.mark(it) if player else self._marker.mark(it, work) for it in self.tasks)
        return {
            "name": pupil.name,
            "online": pupil.online,
            "at": player.number if player and not player.in_list else None,
            "cells": list(map(_cell, marks)),
        }


def as_in_class(tasks: Sequence[Task]) -> tuple[Task, ...]:
    """A pupil is told each verdict here, and could try every choice until one is right."""
    return tuple(
        in_versions(as_in_class(task.versions))
        if task.versions
        else replace(task, counts="first" if task.is_one_choice else "best")
        for task in tasks
    )


def _cell(mark: Mark) -> tuple[str, int]:
    """How the task stands, and the number of wrong attempts."""
    results = [attempt.verdict.result for attempt in mark.attempts]
    wrong = results.count("wrong")
    if mark.scores:
        return "done", wrong
    if "right" in results:
        return "missed", wrong
    if wrong:
        return "stuck" if wrong >= _STUCK_AFTER else "wrong", wrong
    return "started" if mark.result else "", 0
