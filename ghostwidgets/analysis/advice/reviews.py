"""`gw.review`: what luck did to a game, and what its decisions did."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from ghostwidgets.analysis.advice import instant
from ghostwidgets.analysis.advice.answers import Review, ReviewedStep
from ghostwidgets.analysis.advice.corrections import NO_CORRECTION, Correction, fitted
from ghostwidgets.analysis.advice.playouts import Endings, Playouts, Trial, either
from ghostwidgets.analysis.advice.solving import only_deal
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.intervals import lead, mean
from ghostwidgets.core.access import history_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import NOBODY
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.moves import Move, action_of

__all__ = ["Review", "ReviewedStep", "review", "review_from"]

_PLAYOUTS = 300
_SHORT_PLAYOUTS = 100
_CHECK_EVERY = 4
"""Steps between the positions from which whole games are played, to correct short playouts by."""
_CHECKS_POOLED = 13
_WHOLE_GAMES = 800
"""Behind each correction."""
_SUSPECTS = 8
"""So many of the largest losses are measured again, with `_RETRIAL` times the playouts."""
_RETRIAL = 4
_SMALLEST_MISTAKE = 0.01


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
    return review_from(Playouts(game, either(bot, bots), playouts, seed, Progress()), seat)


class _Step(NamedTuple):
    number: int
    mover: int
    move: Move
    knower: Seat
    subject: int
    judged: bool


def review_from(playouts: Playouts, seat: object = None) -> Review:
    rules, follow = playouts.rules, playouts.seat(seat)
    history = history_of(playouts.game)
    with history.lock:
        line, states = list(history.line[1:]), [history.state_at(0)]
    steps = []
    for number, played in enumerate(line):
        states.append(rules.copy(states[-1]))
        rules.engine.apply(states[-1], rules.setup, action_of(played.move), None)
        subject = follow if isinstance(follow, int) else max(played.seat, 0)
        knower: Seat = "public" if follow == "public" or not rules.has_secrets else subject
        judged = played.seat >= 0 and (knower == played.seat or not rules.has_secrets)
        steps.append(_Step(number, played.seat, played.move, knower, subject, judged))
    playouts.seed_from(states[-1])
    if playouts.trusts_network or not steps:
        rows = _rows_by_network(playouts, states, steps)
    else:
        rows = _Reviewer(playouts, states, steps).rows()
    subjects = [playouts.whose(step.subject) for step in steps]
    return Review(rows, subjects, f"Review of {rules.title}, {playouts.condition}")


def _rows_by_network(
    playouts: Playouts, states: list[Any], steps: list[_Step]
) -> list[ReviewedStep]:
    rules = playouts.rules
    deciders = {step.number: step.mover for step in steps if step.judged}

    @cache
    def values(number: int) -> list[instant.MoveValue]:
        return instant.move_values(rules, states[number])

    @cache
    def chance(number: int, knower: Seat, seat: int) -> float:
        if number in deciders and (rules.cooperative or deciders[number] == knower):
            return values(number)[0].win_chance
        return instant.instant_chance(rules, states[number], knower, seat)

    def row(step: _Step) -> ReviewedStep:
        number, mover, move, knower, subject, judged = step
        expected = most = chance(number, knower, subject)
        best = move if judged else None
        if judged and (played := dict(values(number))[move]) < most:
            expected, best = played, values(number)[0].move
        loss, after = most - expected, chance(number + 1, knower, subject)
        margin = instant.lead_margin(rules, states[number], most, expected)
        is_mistake = loss > max(_SMALLEST_MISTAKE, margin)
        reached = states[number + 1]
        is_over = rules.engine.to_play(reached, rules.setup) == NOBODY
        interval = (after, after) if is_over else instant.instant_interval(rules, reached, after)
        playouts.progress.advance(1)
        seat = mover if mover >= 0 else None
        return ReviewedStep(
            number, seat, move, best, loss, after - expected, after, interval, is_mistake
        )

    with playouts.progress.counting(len(steps), "steps"):
        return [row(step) for step in steps]


def _pooled(checks: list[tuple[list[float], list[float]]]) -> list[Correction]:
    """For each check, from those around it, since a model errs differently early and late."""
    corrections = []
    for number in range(len(checks)):
        first = max(0, min(number - _CHECKS_POOLED // 2, len(checks) - _CHECKS_POOLED))
        estimates, outcomes = zip(*checks[first : first + _CHECKS_POOLED], strict=True)
        corrections.append(fitted([*chain(*estimates)], [*chain(*outcomes)]))
    return corrections


_Key = tuple[int, Seat, Move | None, int]


class _Reviewer:
    """A rival to each move is picked on one lot of luck and measured on another.

    The best of several noisy figures flatters itself, and would find a mistake in every move.
    """

    def __init__(self, playouts: Playouts, states: list[Any], steps: list[_Step]) -> None:
        self._playouts, self._states, self._steps = playouts, states, steps
        count = playouts.count(_SHORT_PLAYOUTS if playouts.are_short else _PLAYOUTS)
        self._counts = (count, max(1, count // 3), count * _RETRIAL)
        self._endings: dict[_Key, Endings] = {}
        self._corrections: list[Correction] = []

    def rows(self) -> list[ReviewedStep]:
        options = {step: self._options(step) for step in self._steps if step.judged}
        options = {step: moves for step, moves in options.items() if len(moves) > 1}
        heats = {self._key(step, move, 1) for step, moves in options.items() for move in moves}
        curve = {key for step in self._steps for key in (self._expected(step), self._after(step))}
        usual, heat, retrial = self._counts
        total = len(heats) * heat + (len(curve) + len(options) // 2) * usual
        checks = self._checks()
        total += 2 * sum(check.playouts for check in checks)
        with self._playouts.counting(total + 2 * min(_SUSPECTS, len(options)) * retrial):
            self._corrections = _pooled(self._playouts.play_both_ways(checks))
            self._play(heats | curve)
            rivals = {
                step: max(moves, key=lambda move: mean(self._shares(step, move, 1)))
                for step, moves in options.items()
            }
            rivals = {step: rival for step, rival in rivals.items() if rival != step.move}
            losses = self._losses(rivals, 0)
            # Among so many decisions some look bad by chance, so a verdict needs a second trial.
            largest = sorted(losses, key=lambda step: -losses[step][0])
            clear = [step for step in largest if losses[step][0] > losses[step][1]]
            suspects = [step for step in largest[:_SUSPECTS] if losses[step][0] > 0] + clear
            retried = self._losses({step: rivals[step] for step in suspects}, 2)
        rows = []
        for step in self._steps:
            loss, margin = retried.get(step) or losses.get(step) or (0, 0)
            best = rivals[step] if loss > 0 else step.move if step.judged else None
            rows.append(self._row(step, best, max(0.0, loss), loss > margin))
        return rows

    def _checks(self) -> list[Trial]:
        """Each has luck of its own, so that pooling them tells more."""
        steps = self._steps[::_CHECK_EVERY] if self._playouts.are_short else []
        return [
            Trial(
                self._states[step.number],
                step.knower,
                None,
                math.ceil(self._playouts.count(_WHOLE_GAMES) / min(len(steps), _CHECKS_POOLED)),
                len(self._counts) + step.number,
            )
            for step in steps
        ]

    def _correction(self, step: _Step) -> Correction:
        found = self._corrections
        return found[step.number // _CHECK_EVERY] if found else NO_CORRECTION

    def _options(self, step: _Step) -> list[Move]:
        """The move that was played comes first, so that it wins a tie."""
        shortlist = self._playouts.shortlist(self._states[step.number], step.mover)
        candidates = self._playouts.rules.engine.search.candidates
        return list(dict.fromkeys([step.move, *shortlist[:candidates]]))

    def _losses(
        self, rivals: dict[_Step, Move], round_number: int
    ) -> dict[_Step, tuple[float, float]]:
        pairs = {step: (rival, step.move) for step, rival in rivals.items()}
        self._play(self._key(step, move, round_number) for step in pairs for move in pairs[step])
        return {
            step: lead(*(self._shares(step, move, round_number) for move in pair))
            for step, pair in pairs.items()
        }

    def _row(self, step: _Step, best: Move | None, loss: float, mistake: bool) -> ReviewedStep:
        correction = self._correction(step)
        expected, shares = (
            correction.applied(self._endings[key].shares(step.subject))
            for key in (self._expected(step), self._after(step))
        )
        before, after = mean(expected), mean(shares)
        rules = self._playouts.rules
        state = self._states[step.number + 1]
        is_exact = rules.engine.to_play(state, rules.setup) == NOBODY or (
            self._endings[self._after(step)].met_no_luck
            and only_deal(rules, state, step.knower) is not None
        )
        interval = (after, after) if is_exact else correction.interval(after, shares)
        seat = step.mover if step.mover >= 0 else None
        return ReviewedStep(
            step.number, seat, step.move, best, loss, after - before, after, interval, mistake
        )

    def _key(self, step: _Step, move: Move | None, round_number: int) -> _Key:
        if move == step.move and not self._playouts.rules.has_secrets:  # It reveals nothing.
            return step.number + 1, step.knower, None, round_number
        return step.number, step.knower, move, round_number

    def _expected(self, step: _Step) -> _Key:
        return self._key(step, step.move if step.judged else None, 0)

    def _after(self, step: _Step) -> _Key:
        return step.number + 1, step.knower, None, 0

    def _shares(self, step: _Step, move: Move, round_number: int) -> list[float]:
        endings = self._endings[self._key(step, move, round_number)]
        return self._correction(step).applied(endings.shares(step.mover))

    def _play(self, keys: Iterable[_Key]) -> None:
        rules, trials = self._playouts.rules, {}
        for key in keys:
            number, knower, move, round_number = key
            if key not in self._endings:
                state = self._states[number]
                if rules.engine.to_play(state, rules.setup) == NOBODY:
                    knower = "all"  # The scores are shown at the end.
                trials[key] = Trial(state, knower, move, self._counts[round_number], round_number)
        self._endings.update(zip(trials, self._playouts.play(list(trials.values())), strict=True))
