"""What runs in a worker's processes: a referee in one, and one party's bots in each other.

A party keeps a copy of the game to decide in. Only its moves reach the referee's game.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from ghostwidgets.analysis.execution.isolation.file_bots import FileBot
from ghostwidgets.analysis.execution.isolation.pipes import Send, serve
from ghostwidgets.analysis.execution.isolation.stopwatch import Stopwatch
from ghostwidgets.analysis.execution.pickling import deserialize
from ghostwidgets.analysis.execution.processes import SCRATCH_VARIABLE
from ghostwidgets.analysis.execution.refereeing import (
    Choice,
    Fault,
    Referee,
    seeded_for,
    timed_step,
)
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.core.access import driver_of, history_of
from ghostwidgets.core.forward import forward_model

LOADING, THINKING = "loading", "thinking"
"""What a party says that it begins to do, before it answers."""


class NewGame(NamedTuple):
    job: bytes | None
    """Pickled, unless it is the same as before."""
    number: int
    party: int = 0


class Waiting(NamedTuple):
    """The referee needs a seat's decision."""

    seat: int
    actions: Sequence[int]
    """The numbers of all actions since its last request, as `Runner.actions_in` reads them."""


def serve_as_referee() -> None:
    serve(_referee)


def serve_as_party() -> None:
    forward_model()  # Importing it is no part of a bot's thinking.
    serve(_decide)


def _referee(requests: Iterator[NewGame | Choice | Fault], send: Send) -> None:
    """Answers each request with `Waiting`, or with the `Played` game."""
    seeding = ExitStack()
    for request in requests:
        if isinstance(request, NewGame):
            if request.job:
                job = deserialize(request.job)
            referee, told = Referee(job, request.number), 0
            history = history_of(referee.game)
            seeding.close()
            if not job.is_guarded or job.until:  # Only users' code draws on the generators.
                seeding.enter_context(seeded_for(referee.game))
            played = referee.play_on()
        else:
            played = referee.play_on_from(request)
        send(played or Waiting(history.to_play(), referee.actions_since(told)))
        told = history.index


def _decide(requests: Iterator[NewGame | Sequence[int]], send: Send) -> None:
    """Answers the actions from its last decision on with its next `Choice`, or a `Fault`."""
    scratch, seeding, has_loaded = Path(os.environ[SCRATCH_VARIABLE]), ExitStack(), False
    for request in requests:
        if isinstance(request, NewGame):
            if request.job:
                job = deserialize(request.job)
            game, seating = job.new_game(request.number), job.seating(request.number)
            timeline = driver_of(game).timeline
            seeding.close()
            seeding.enter_context(seeded_for(game, request.party))
            # It has the first actions to come already: a job's opening, or later its own move.
            known = timeline.index
            continue
        for action in [*runner_for(job.rules).actions_in(request)][known:]:
            timeline.advance(job.rules.move_for(action, timeline.state), None)
        bot, known = job.bots[seating[timeline.to_play()]], 1
        if isinstance(bot, FileBot) and not has_loaded:
            send(LOADING)
            bot.load()
            has_loaded = True
        send(THINKING)
        send(timed_step(game, bot, Stopwatch(os.getpid(), scratch).seconds))
