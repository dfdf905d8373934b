"""Playouts from a position as one seat knows it, on which hints and reviews are built."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import Any, NamedTuple

from ghostwidgets.analysis.execution.jobs import Batch, Job, known_to
from ghostwidgets.analysis.execution.loops import Plan, game_seed
from ghostwidgets.analysis.execution.progress import Watch
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.analysis.execution.scheduling import play_all
from ghostwidgets.analysis.simulation import checked_game
from ghostwidgets.core import checks
from ghostwidgets.core.bots import bot_name, checked_bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.game import timeline_of
from ghostwidgets.core.limits import MAX_SEATS
from ghostwidgets.core.luck import folded
from ghostwidgets.core.moves import Move

MAX_PLAYOUTS = 1_000_000

_SHARE = (0.0, *(1 / sharers for sharers in range(1, MAX_SEATS + 1)))


class Trial(NamedTuple):
    """Trials of one `round` meet the same deals and dice, so they can be compared one by one."""

    state: Any
    knower: Seat
    opening: Move | None
    playouts: int
    round: int = 0
    whole: bool = False
    """Played to the end, even where `Playouts.are_short`."""


class Endings(NamedTuple):
    sharers: array[int]
    players: int
    estimates: array[float]

    def shares(self, seat: int) -> list[float]:
        """The seat's share of the win in each playout, or its estimate if they were cut short."""
        return list(self.estimates) or [
            _SHARE[count] for count in self.sharers[seat :: self.players]
        ]


class Playouts:
    """Checks the arguments that `win_chance`, `hint` and `review` share."""

    def __init__(
        self, game: object, bot: object, playouts: object, seed: object, watch: Watch
    ) -> None:
        self.game = checked_game(game)
        self.rules = timeline_of(self.game).rules
        self.watch = watch
        self._bot = checked_bot(self.rules, bot)
        self.bot_name = bot_name(self._bot)
        self.asked_for = None if playouts is None else checked_playouts(playouts)
        self._seed = 0 if seed is None else folded(checks.seed_number(seed))
        # The engine's estimate speaks of the default bot, and only a team's is a chance to win.
        can_estimate = self.rules.cooperative and self._bot == self.rules.default_bot
        self._turns = self.rules.engine.search.turns if can_estimate and playouts is None else 0

    @property
    def are_short(self) -> bool:
        """Whether playouts stop after some turns, and so need a `Correction`."""
        return self._turns > 0

    def count(self, usual: int) -> int:
        """The number that was asked for. Otherwise `usual`, or a tenth for a slow Python bot."""
        return self.asked_for or (usual if isinstance(self._bot, str) else usual // 10)

    def seat(self, seat: object) -> Seat | None:
        return None if seat is None else checks.seat_name(seat, self.rules.players)

    def counting(self, total: int) -> Watch:
        """The `with` block that `play` runs in."""
        if isinstance(self._bot, str):
            runner_for(self.rules).compile(self.watch)
        return self.watch.counting(total, "playouts")

    def play(self, trials: Sequence[Trial]) -> list[Endings]:
        rules, jobs = self.rules, []
        bots = (self._bot,) * rules.players
        starts: dict[tuple[int, Seat], tuple[Any, int]] = {}
        for state, seat, opening, playouts, round_number, whole in trials:
            self.watch.check()
            if (id(state), seat) not in starts:
                starts[id(state), seat] = known_to(rules, state, seat)
            start, knower = starts[id(state), seat]
            seed = game_seed(self._seed, round_number)
            plan = Plan(seed, rules.players, knower, turns=0 if whole else self._turns)
            jobs.append(Job(type(self.game), rules, start, plan, bots, playouts, opening))
        return play_all(jobs, self.watch, _endings)

    def play_both_ways(self, trials: Sequence[Trial]) -> list[tuple[list[float], list[float]]]:
        """For each trial, the team's estimates where the playouts are cut, and how they end."""
        both = self.play([each._replace(whole=whole) for whole in (True, False) for each in trials])
        pairs = zip(both[len(trials) :], both, strict=False)
        return [(short.shares(0), whole.shares(0)) for short, whole in pairs]

    def shortlist(self, state: Any, seat: int) -> list[Move]:
        """The legal moves, in the order that the seat would consider them."""
        rules = self.rules
        known, _ = known_to(rules, state, seat)
        return [rules.move_for(each, known) for each in rules.engine.shortlist(known, rules.setup)]

    def whose(self, seat: int) -> str:
        return "the team" if self.rules.cooperative else f"seat {seat}"


def _endings(job: Job, batch: Batch) -> Endings:
    return Endings(batch.sheet.sharers, batch.players, batch.sheet.values)


def checked_playouts(value: object) -> int:
    return checks.whole_number(value, "playouts", 1, MAX_PLAYOUTS)
