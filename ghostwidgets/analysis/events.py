"""The events of many games as one DataFrame.

No `Game` is built. The compiled loop plays the games again and records their actions, the rules
log what each action did, and only the different notes in that log are turned into events.
"""

from __future__ import annotations

import dataclasses
import inspect
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ghostwidgets.analysis.execution.jobs import Batch, Job
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.analysis.execution.scheduling import prepare
from ghostwidgets.core.engine import Log
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.moves import Event, action_of
from ghostwidgets.core.rules import AnyRules

MAX_STEPS = 10_000_000
"""In all the games of one frame, which then takes about 2 GB."""

_GAMES_AT_ONCE = 200


def events_frame(job: Job, batch: Batch, numbers: Sequence[int]) -> pd.DataFrame:
    lengths = np.asarray(batch.arrays.steps)[np.asarray(numbers, int)]
    if (total := int(lengths.sum())) > MAX_STEPS:
        fit = int(np.searchsorted(lengths.cumsum(), MAX_STEPS, side="right"))
        raise BadValue(
            f"These games have {total:,} steps, and events() takes at most {MAX_STEPS:,} at a "
            f"time. Ask for a part of them, such as games=range({fit})."
        )
    reader, progress = _LogReader(job.rules), Progress()
    prepare([job], progress)
    with progress.counting(len(numbers), "games"):
        for run in _runs(numbers):
            actions = _actions(job, batch, run, progress)
            for number in run:
                reader.read(job.start_of(number)[0], islice(actions, batch.arrays.steps[number]))
            progress.advance(len(run))
    return reader.frame(np.repeat(np.asarray(numbers, np.int32), lengths))


def _runs(numbers: Sequence[int]) -> Iterator[range]:
    """The same numbers, as short ranges."""
    first = 0
    for index, number in enumerate(numbers, 1):
        if index == len(numbers) or numbers[index] != number + 1 or index - first == _GAMES_AT_ONCE:
            yield range(numbers[first], number + 1)
            first = index


def _actions(job: Job, batch: Batch, run: range, progress: Progress) -> Iterator[Any]:
    runner = runner_for(job.rules)
    if not job.is_built_in:
        return runner.actions_in(batch.actions(run))
    bots, steps = [str(bot) for bot in job.bots], sum(batch.arrays.steps[run.start : run.stop])
    again = runner.play(job.settings, bots, run, start=job.start, steps=steps, progress=progress)
    return runner.actions_in(again.actions)


class _LogReader:
    """Collects the notes that the rules log. Each different note is kept once, under a code."""

    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules
        self._code_of: dict[tuple[Any, ...], int] = defaultdict(count().__next__)
        self._codes = array("i")
        self._steps = array("i")
        """Three numbers for each step: the turns so far, the seat to play, the notes so far."""
        self._first_step = _first_step(rules)

    def read(self, state: Any, actions: Iterator[Any]) -> None:
        engine, setup = self._rules.engine, self._rules.setup
        apply, to_play, turns = engine.apply, engine.to_play, engine.turns
        log: Log = []
        steps: list[int] = []
        before, counts_at_start = len(self._codes), self._first_step.counts_a_turn
        for action in actions:
            turn, seat = turns(state), to_play(state, setup)
            apply(state, setup, action, log)
            if counts_at_start:
                turn = turns(state) - 1
            steps += turn, seat, before + len(log)
        self._steps.fromlist(steps)
        self._codes.extend(map(self._code_of.__getitem__, log))

    def frame(self, game_of_step: Any) -> pd.DataFrame:
        turn, mover, notes = np.asarray(self._steps).reshape(-1, 3).T
        step = np.repeat(np.arange(len(notes)), np.diff(notes, prepend=0))
        events = self._rules.events(list(self._code_of), "all")
        frame = (
            _fields(events, self._first_step.event)
            .take(np.asarray(self._codes))
            .reset_index(drop=True)
        )
        movers = pd.Series(mover[step], dtype="Int64").mask(mover[step] < 0)
        seat = frame.pop("seat").fillna(movers) if "seat" in frame else movers
        frame.insert(0, "game", game_of_step[step])
        frame.insert(1, "turn", turn[step].clip(0))
        frame.insert(2, "seat", seat)
        return frame


class _FirstStep(NamedTuple):
    """What the first step of any game shows about its rules."""

    counts_a_turn: bool
    """Some rules add one to their turns at a turn's first step, and others at its last."""
    event: Event


def _first_step(rules: AnyRules) -> _FirstStep:
    state = rules.deal(0)
    log: Log = []
    rules.engine.apply(state, rules.setup, action_of(rules.legal_moves(state)[0]), log)
    return _FirstStep(rules.engine.turns(state) > 0, rules.events(log, "all")[0])


def _fields(events: Sequence[Event], example: Event) -> pd.DataFrame:
    """A column for each field of each kind in the example's game, whether or not it came up."""
    hints: dict[str, set[str]] = defaultdict(set)
    for kind in vars(inspect.getmodule(example)).values():
        if isinstance(kind, type) and issubclass(kind, Event):
            for field in dataclasses.fields(kind):
                hints[field.name].add(str(field.type).removesuffix(" | None"))
    del hints["rule"], hints["text"]
    columns: dict[str, Any] = {
        name: pd.Categorical([getattr(event, name) for event in events])
        for name in ("kind", "rule")
    }
    for name, own in hints.items():
        dtype = "boolean" if own == {"bool"} else "Int64" if own <= {"bool", "int"} else object
        columns[name] = pd.Series([getattr(event, name, None) for event in events], dtype=dtype)
    return pd.DataFrame(columns)
