"""Playouts from a position as one seat knows it, on which hints and reviews are built."""

from __future__ import annotations

import zlib
from array import array
from collections.abc import Sequence
from typing import Any, NamedTuple

from ghostwidgets.analysis.advice.instant import expert_for
from ghostwidgets.analysis.execution.jobs import SHARE, Batch, Job, known_to
from ghostwidgets.analysis.execution.loops import LoopSettings, game_seed
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.analysis.execution.scheduling import play_all
from ghostwidgets.analysis.simulation import checked_game, one_for_each_seat
from ghostwidgets.core import checks
from ghostwidgets.core.access import history_of
from ghostwidgets.core.bots import bot_name
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.luck import folded
from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.words import listed

MAX_PLAYOUTS = 1_000_000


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
    met_no_luck: bool
    """Whether every playout ended with no chance step and no choice at random."""

    def shares(self, seat: int) -> list[float]:
        """The seat's share of the win in each playout, or its estimate if they were cut short."""
        return list(self.estimates) or [
            SHARE[count] for count in self.sharers[seat :: self.players]
        ]


class Playouts:
    """Checks the arguments that `win_chance`, `hint` and `review` share, and plays on by them.

    `effort` multiplies the usual numbers of playouts. Left out, the expert answers without any.
    """

    def __init__(
        self,
        game: object,
        bots: object,
        playouts: object,
        seed: object,
        progress: Progress,
        effort: float | None = None,
    ) -> None:
        self.game = checked_game(game)
        history = history_of(self.game)
        self.rules = rules = history.rules
        with history.lock:
            self.state, self.mover = rules.copy(history.state), history.to_play()
        self.progress = progress
        self.asked_for = None if playouts is None else checked_playouts(playouts)
        self._effort = effort
        self._given_seed = None if seed is None else folded(checks.seed_number(seed))
        self.seed_from(self.state)
        self._played: dict[tuple[Any, ...], Endings] = {}

        self._bots = one_for_each_seat(rules, bots)
        self.lacks_expert = "expert" in self._bots and expert_for(rules) is None
        if self.lacks_expert:
            self._bots = tuple("planner" if bot == "expert" else bot for bot in self._bots)

    def seed_from(self, state: Any) -> None:
        """With no seed given, each position has luck of its own, which tells no secret.

        A fixed seed would repeat its error in every position, and the game's own hides the deal.
        """
        public = repr(self.rules.view(state, "public").to_dict()).encode()
        self._seed = zlib.crc32(public) if self._given_seed is None else self._given_seed

    def _are_all(self, *names: str) -> bool:
        return all(bot in names for bot in self._bots)

    @property
    def trusts_network(self) -> bool:
        """Whether the network's figures speak of the very bots that play on."""
        return self._are_all("expert") and self.asked_for is None

    @property
    def are_needless(self) -> bool:
        return self.trusts_network and self._effort is None

    @property
    def play_to_win(self) -> bool:
        """Whether the bots stand for good play, so that perfect play may take their place."""
        return self._are_all("planner", "expert")

    @property
    def are_short(self) -> bool:
        """Whether playouts stop after some turns. Only a team's estimate is a chance to win."""
        return self.rules.cooperative and self.play_to_win and self.asked_for is None

    @property
    def condition(self) -> str:
        """Such as "if planner plays on"."""
        names = [bot_name(bot) for bot in self._bots]
        alike = len(set(names)) == 1
        who = f"{names[0]} plays" if alike else f"{listed(names, 'and')} play"
        return f"if {who} on" + " (the expert was not trained for these rules)" * self.lacks_expert

    def count(self, usual: int) -> int:
        """The number that was asked for. Otherwise `usual`, or a tenth for a slow Python bot."""
        share = 0.1 if any(map(callable, self._bots)) else 1
        return self.asked_for or max(1, round(usual * share * (self._effort or 1)))

    def seat(self, seat: object) -> Seat | None:
        return None if seat is None else checks.seat_name(seat, self.rules.players)

    def counting(self, total: int) -> Progress:
        """The `with` block that `play` runs in."""
        if not any(map(callable, self._bots)):
            runner_for(self.rules).compile(self.progress)
        return self.progress.counting(total, "playouts")

    def play(self, trials: Sequence[Trial]) -> list[Endings]:
        """No trial is played twice. Its state must live as long as this object is used."""
        rules, jobs = self.rules, {}
        keys = [(id(trial.state), *trial[1:]) for trial in trials]
        starts: dict[tuple[int, Seat], tuple[Any, int]] = {}
        for key, (state, seat, opening, playouts, number, whole) in zip(keys, trials, strict=True):
            self.progress.check()
            if key in self._played:
                self.progress.advance(playouts)
                continue
            if (id(state), seat) not in starts:
                starts[id(state), seat] = known_to(rules, state, seat)
            start, knower = starts[id(state), seat]
            turns = rules.engine.search.turns if self.are_short and not whole else 0
            settings = LoopSettings(
                game_seed(self._seed, number), rules.players, knower, turns=turns
            )
            jobs[key] = Job(type(self.game), rules, start, settings, self._bots, playouts, opening)
        endings = play_all(list(jobs.values()), self.progress, self._endings)
        self._played.update(zip(jobs, endings, strict=True))
        return [self._played[key] for key in keys]

    def _endings(self, job: Job, batch: Batch) -> Endings:
        arrays = batch.arrays
        decisions = arrays.decisions[0] + job.games * (job.opening is not None)
        is_steady = self._are_all("greedy", "planner", "expert")
        met_no_luck = is_steady and decisions == sum(arrays.steps) and min(arrays.reasons) >= 0
        return Endings(arrays.sharers, batch.players, arrays.values, met_no_luck)

    def play_both_ways(self, trials: Sequence[Trial]) -> list[tuple[list[float], list[float]]]:
        """For each trial, the team's estimates where the playouts are cut, and how they end."""
        both = self.play([each._replace(whole=whole) for whole in (True, False) for each in trials])
        pairs = zip(both[len(trials) :], both, strict=False)
        return [(short.shares(0), whole.shares(0)) for short, whole in pairs]

    def shortlist(self, state: Any, seat: int) -> list[Move]:
        """The legal moves, in the order that the seat's bot would consider them."""
        rules = self.rules
        known, _ = known_to(rules, state, seat)
        if self._bots[seat] == "expert" and (expert := expert_for(rules)):
            actions = [action for action, _ in expert.ranking(known, rules.setup)]
        else:
            actions = rules.engine.shortlist(known, rules.setup)
        return [rules.move_for(action, known) for action in actions]

    def whose(self, seat: int) -> str:
        naming = history_of(self.game).naming()
        return "the team" if self.rules.cooperative else naming.seat(seat, "seat")


def either(bot: object, bots: object) -> object:
    """The one of the keywords `bot` and `bots` that was given."""
    if bot is not None and bots is not None:
        raise BadValue("Give bot or bots, not both: bots takes one bot, or one for each seat.")
    return bots if bot is None else bot


def checked_playouts(value: object) -> int:
    return checks.whole_number(value, "playouts", 1, MAX_PLAYOUTS)
