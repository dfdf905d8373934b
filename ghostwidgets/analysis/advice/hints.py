"""`gw.win_chance` and `gw.hint`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ghostwidgets.analysis.advice.corrections import NO_CORRECTION, Correction, fitted
from ghostwidgets.analysis.advice.playouts import Playouts, Trial
from ghostwidgets.analysis.execution.progress import Watch
from ghostwidgets.analysis.intervals import Interval, lead, mean, percent, span, wilson
from ghostwidgets.analysis.tables import ShownAsTable, Table, frame_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame, timeline_of
from ghostwidgets.core.moves import Move

if TYPE_CHECKING:
    import pandas as pd

_CHANCE_PLAYOUTS = 1000
_HINT_PLAYOUTS = 2700
"""Shared evenly between the heats, and within a heat between its moves."""
_LATER_HEATS = (8, 3)
"""How many moves each has. The first has them all."""
_FEWEST_PLAYOUTS = 8
_WHOLE_GAMES = 250
"""To correct short playouts by."""
_WHOLE_ROUND = 1 + len(_LATER_HEATS)
"""The luck of the whole games: not a heat's, and the same for a hint as for a win chance."""
_MODEL_ERROR = 0.01
"""A smaller lead in short playouts may be the model's doing, however steady it is."""


class WinChance(float):
    """A number from 0 to 1, with its 95% `interval`. It is the chance of `seat`."""

    interval: Interval
    seat: int
    playouts: int
    _meaning: str

    def __repr__(self) -> str:
        return f"{percent(self)} ({span(self.interval)}) {self._meaning}"


@dataclass(frozen=True, slots=True)
class RankedMove:
    move: Move
    win_chance: float
    interval: Interval
    tied: bool
    """Whether it is one of several at the top that the playouts cannot tell apart."""
    playouts: int

    def __repr__(self) -> str:
        tied = ", tied" if self.tied else ""
        return f"<{self.move}: {percent(self.win_chance)} ({span(self.interval)}){tied}>"


class Hint(ShownAsTable, list[RankedMove]):
    """Every legal move, the best first."""

    _title = ""

    def to_frame(self) -> pd.DataFrame:
        return frame_of(self, RankedMove)

    def _table(self) -> Table:
        rows = [
            (each.move, percent(each.win_chance), span(each.interval), "tied" if each.tied else "")
            for each in self
        ]
        tied = any(each.tied for each in self)
        notes = ["Moves are compared on the same luck. Tied ones cannot be told from the best."]
        return Table(self._title, ("move", "win chance", "95% interval", ""), rows, notes * tied)


def win_chance(
    game: AnyGame,
    *,
    bot: Bot | None = None,
    playouts: int | None = None,
    seed: int | None = None,
    seat: Seat | None = None,
) -> WinChance:
    """A seat's chance of winning if this bot plays on in every seat, from what that seat knows.

    `seat` is the one to play if left out. "public" and "all" also give the chance of the seat to
    play, from what everybody knows or with every card known.
    """
    return chance_from(Playouts(game, bot, playouts, seed, Watch()), seat)


def hint(
    game: AnyGame, *, bot: Bot | None = None, playouts: int | None = None, seed: int | None = None
) -> Hint:
    """Ranks the moves of the seat to play by its win chance, if this bot plays on after each.

    `playouts` is a number of whole games for each move. Left out, a quick budget goes mostly to
    the promising moves, and playouts are cut short where the game can estimate the rest.
    """
    return hint_from(Playouts(game, bot, playouts, seed, Watch()))


def chance_from(playouts: Playouts, seat: object = None) -> WinChance:
    rules, knower = playouts.rules, playouts.seat(seat)
    state, mover = _position(playouts)
    subject = knower if isinstance(knower, int) else max(mover, 0)
    if mover == NOBODY:
        chance = WinChance(rules.engine.win_share(state, rules.setup, subject))
        chance.interval, chance.playouts = (float(chance), float(chance)), 0
        when = "now that the game has ended"
    else:
        count = playouts.count(_CHANCE_PLAYOUTS)
        with playouts.counting(count):
            trial = Trial(state, knower or subject, None, count, _WHOLE_ROUND, whole=True)
            [endings] = playouts.play([trial])
        chance = WinChance(mean(endings.shares(subject)))
        chance.interval, chance.playouts = wilson(float(chance), count), count
        when = f"if {playouts.bot_name} plays on"
    chance.seat, chance._meaning = subject, f"for {playouts.whose(subject)}, {when}"
    return chance


def hint_from(playouts: Playouts, *, beside_chance: bool = False) -> Hint:
    """One that is shown beside `chance_from` rests on the same whole games, so the two agree."""
    state, seat = _position(playouts)
    if seat == NOBODY:
        raise BadValue("There is no move to hint at: the game has ended.")
    if seat == CHANCE:
        raise BadValue("There is no move to hint at: chance is next. Call game.step() first.")
    moves = playouts.shortlist(state, seat)
    if playouts.asked_for:
        heats = [(len(moves), playouts.asked_for)]
    else:
        budget = playouts.count(_HINT_PLAYOUTS) // (1 + len(_LATER_HEATS))
        sizes = [min(size, len(moves)) for size in (len(moves), *_LATER_HEATS)]
        heats = [(size, max(_FEWEST_PLAYOUTS, budget // max(2, size))) for size in sizes]
    whole_games = _CHANCE_PLAYOUTS if beside_chance else _WHOLE_GAMES
    games = playouts.count(whole_games) if playouts.are_short else 0
    shares: dict[Move, list[float]] = {move: [] for move in moves}
    field, correction = moves, NO_CORRECTION
    with playouts.counting(2 * games + sum(size * count for size, count in heats)):
        if games:
            [both] = playouts.play_both_ways([Trial(state, seat, moves[0], games, _WHOLE_ROUND)])
            correction = fitted(*both)
        for number, (size, count) in enumerate(heats):
            # The first of the shortlist goes through by right, since a heat is partly luck.
            field = [moves[0], *sorted(field[1:], key=lambda move: -sum(shares[move]))][:size]
            trials = [Trial(state, seat, move, count, number) for move in field]
            for move, endings in zip(field, playouts.play(trials), strict=True):
                shares[move] += correction.applied(endings.shares(seat))
    answer = _ranked(shares, shares[max(field, key=lambda move: mean(shares[move]))], correction)
    answer._title = f"Win chance of {playouts.whose(seat)}, if {playouts.bot_name} plays on"
    return answer


def _ranked(shares: Mapping[Move, list[float]], best: list[float], correction: Correction) -> Hint:
    leads = {move: lead(best, own) for move, own in shares.items()}
    least = _MODEL_ERROR if correction.games and min(best) < 1 else 0
    level = [move for move, (ahead, margin) in leads.items() if ahead <= max(margin, least)]
    rows = []
    for move, own in shares.items():
        chance = mean(own)
        if chance and len(own) < len(best):
            # It met only the first heats' luck, so it is scaled by how the best move fared there.
            chance = mean(best) * chance / max(chance, mean(best[: len(own)]))
        tied = move in level and len(level) > 1
        rows.append(RankedMove(move, chance, correction.interval(chance, own), tied, len(own)))
    return Hint(sorted(rows, key=lambda row: (-row.win_chance, -row.playouts)))


def _position(playouts: Playouts) -> tuple[Any, int]:
    timeline = timeline_of(playouts.game)
    with timeline.lock:
        return timeline.rules.copy(timeline.state), timeline.to_play()
