"""`gw.review`: what luck did to a game, and what its decisions did."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from ghostwidgets.analysis.advice.corrections import NO_CORRECTION, Correction, fitted
from ghostwidgets.analysis.advice.playouts import Endings, Playouts, Trial
from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.analysis.execution.progress import Watch
from ghostwidgets.analysis.intervals import Interval, lead, mean, percent, points
from ghostwidgets.analysis.tables import ShownAsTable, Table, frame_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import NOBODY
from ghostwidgets.core.game import AnyGame, timeline_of
from ghostwidgets.core.moves import Move, action_of
from ghostwidgets.core.words import counted

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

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
_SHOWN = 4


@dataclass(frozen=True, slots=True)
class ReviewedStep:
    """`game.goto(index)` shows the position in which `move` came. Chances run from 0 to 1."""

    index: int
    seat: int | None
    """None at a chance step."""
    move: Move
    best: Move | None
    """None unless this is a decision that the review may judge."""
    loss: float
    """How much more `best` would have won."""
    luck: float
    """The change in win chance that was out of the judged seat's hands."""
    win_chance: float
    """After the step."""
    interval: Interval
    mistake: bool
    """Whether the loss is more than the noise of the playouts."""


class Review(ShownAsTable, list[ReviewedStep]):
    """A row for each step of the game's current line."""

    _title = ""
    _subjects: tuple[str, ...] = ()
    """For each step, whose win chance it gives."""

    def to_frame(self) -> pd.DataFrame:
        return frame_of(self, ReviewedStep).astype({"seat": "Int64"})

    def plot(self) -> Figure:
        """The win chance through the game, above what luck and mistakes did to it."""
        required("matplotlib.pyplot", "A plot")
        from ghostwidgets.analysis.charts.plots import plot_review

        return plot_review(self)

    def _table(self) -> Table:
        mistakes = sorted((step for step in self if step.mistake), key=lambda step: -step.loss)
        swings = sorted((step for step in self if step.luck), key=lambda step: -abs(step.luck))
        rows = [
            (
                str(step.index),
                "chance" if step.seat is None else str(step.seat),
                step.move,
                f"{step.best}" if step.mistake else "",
                points(-step.loss) if step.mistake else "",
                points(step.luck) if step.luck else "",
                percent(step.win_chance),
            )
            for step in sorted({*mistakes[:_SHOWN], *swings[:_SHOWN]}, key=lambda step: step.index)
        ]
        notes = [
            f"{counted(len(mistakes), 'clear mistake')} in {counted(len(self), 'step')}. These are "
            "the largest mistakes and swings of luck, in points of win chance."
        ]
        headings = ("index", "seat", "move", "better", "mistake", "luck", "win chance")
        return Table(self._title, headings, rows, notes if self else ["No move has been played."])


def review(
    game: AnyGame,
    *,
    bot: Bot | None = None,
    playouts: int | None = None,
    seed: int | None = None,
    seat: Seat | None = None,
) -> Review:
    """Goes through the game's current line, and parts luck from decisions, if this bot plays on.

    Each decision is judged by what its own seat knew then. With a number for `seat`, the review
    follows that seat and holds nothing that it may not know; "public" holds nobody's secrets.
    """
    return review_from(Playouts(game, bot, playouts, seed, Watch()), seat)


class _Step(NamedTuple):
    number: int
    mover: int
    move: Move
    knower: Seat
    subject: int
    judged: bool


def review_from(playouts: Playouts, seat: object = None) -> Review:
    rules, follow = playouts.rules, playouts.seat(seat)
    timeline = timeline_of(playouts.game)
    with timeline.lock:
        line, states = list(timeline.line[1:]), [timeline.state_at(0)]
    steps = []
    for number, played in enumerate(line):
        states.append(rules.copy(states[-1]))
        rules.engine.apply(states[-1], rules.setup, action_of(played.move), None)
        subject = follow if isinstance(follow, int) else max(played.seat, 0)
        knower: Seat = "public" if follow == "public" or not rules.has_secrets else subject
        judged = played.seat >= 0 and (knower == played.seat or not rules.has_secrets)
        steps.append(_Step(number, played.seat, played.move, knower, subject, judged))
    answer = Review(_Reviewer(playouts, states, steps).rows() if steps else ())
    answer._title = f"Review of {rules.title}, if {playouts.bot_name} plays on"
    answer._subjects = tuple(playouts.whose(step.subject) for step in steps)
    return answer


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
        over = rules.engine.to_play(self._states[step.number + 1], rules.setup) == NOBODY
        interval = (after, after) if over else correction.interval(after, shares)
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
