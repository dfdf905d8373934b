"""`gw.review`: what luck did to a game, and what its decisions did."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ghostwidgets.analysis.advice.answers import Review, ReviewedStep
from ghostwidgets.analysis.advice.choosing import evaluator_for
from ghostwidgets.analysis.advice.evaluator import Evaluator
from ghostwidgets.analysis.advice.request import Request, checked_request
from ghostwidgets.core import checks
from ghostwidgets.core.access import history_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.moves import Move, action_of

_EFFORT_A_STEP = 0.2
"""Of the playouts that a hint gets."""


def review(
    game: AnyGame,
    *,
    bots: Bot | Sequence[Bot] | None = None,
    bot: Bot | None = None,
    playouts: int | None = None,
    seed: int | None = None,
    seat: Seat | None = None,
) -> Review:
    """Goes through the game's current line, and parts luck from decisions, if these bots play on.

        mistakes = [step for step in gw.review(game, bots="expert") if step.mistake]

    Each decision is judged by what its own seat knew then. With a number for `seat`, the review
    follows that seat and holds nothing that it may not know; "public" holds nobody's secrets.
    `bots`, `bot`, `playouts` and `seed` are as for `gw.hint`. Raises a GhostError for a bad one.
    """
    return review_from(checked_request(game, bots, bot, playouts, seed), seat)


def review_from(request: Request, seat: object = None) -> Review:
    rules, history = request.rules, history_of(request.game)
    follow = None if seat is None else checks.seat_name(seat, rules.players)
    with history.lock:
        line, states = list(history.line[1:]), [history.state_at(0)]
    for step in line:
        states.append(rules.copy(states[-1]))
        rules.engine.apply(states[-1], rules.setup, action_of(step.move), None)
    if line and not request.is_instant:
        request.compile()
    for_a_step = _request_for_a_step(request, states[-1])

    @lru_cache(maxsize=2)  # One step's end is the next one's start.
    def evaluator(index: int, knower: Seat) -> Evaluator:
        played = line[index].move if index < len(line) else None
        return evaluator_for(for_a_step, states[index], knower, played)

    def row(index: int, mover: int, move: Move, subject: int) -> ReviewedStep:
        knower: Seat = "public" if follow == "public" or not rules.has_secrets else subject
        before, after = evaluator(index, knower), evaluator(index + 1, knower).chance(subject)
        if mover >= 0 and (knower == mover or not rules.has_secrets):
            loss = before.loss(move)
            # With no card to turn up, a decision holds no luck.
            expected = before.chance_after(move) if rules.has_secrets else after.chance
        else:
            loss, expected = None, before.chance(subject).chance
        request.progress.advance(1)
        return ReviewedStep(
            index=index,
            seat=mover if mover >= 0 else None,
            move=move,
            best=loss.best if loss else None,
            loss=loss.size if loss else 0,
            luck=after.chance - expected,
            win_chance=after.chance,
            interval=after.interval,
            mistake=bool(loss and loss.is_mistake),
        )

    subjects = [follow if isinstance(follow, int) else max(step.seat, 0) for step in line]
    with request.progress.counting(len(line), "steps"):
        rows = [row(n, step.seat, step.move, subjects[n]) for n, step in enumerate(line)]
    title = f"Review of {rules.title}, {request.condition}"
    return Review(rows, list(map(request.whose, subjects)), title)


def _request_for_a_step(request: Request, last_state: Any) -> Request:
    """All steps meet the same luck, so that the curve shows the game's swings and not noise."""
    effort = None if request.is_instant else _EFFORT_A_STEP * (request.effort or 1)
    progress, seed = request.progress.uncounted(), request.seed_at(last_state)
    return replace(request, progress=progress, seed=seed, effort=effort)
