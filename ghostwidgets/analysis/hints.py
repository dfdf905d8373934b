"""`gw.win_chance` and `gw.hint`. Both play whole games, so they hold under any house rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ghostwidgets.analysis.intervals import Interval, lead, mean, percent, span, wilson
from ghostwidgets.analysis.playouts import Playouts, Trial
from ghostwidgets.analysis.progress import Watch
from ghostwidgets.analysis.tables import ShownAsTable, Table, frame_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame, timeline_of
from ghostwidgets.core.kernel import CHANCE, NOBODY
from ghostwidgets.core.moves import Move

if TYPE_CHECKING:
    import pandas as pd

_CHANCE_PLAYOUTS = 1000
_HINT_PLAYOUTS = 2000
"""Shared between all the moves."""
_FINALISTS = 4
_FEWEST_PLAYOUTS = 8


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
        notes = ["Tied moves cannot be told apart. More playouts may part them."] if tied else []
        return Table(self._title, ("move", "win chance", "95% interval", ""), rows, notes)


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

    `playouts` is for each move. Left out, a fixed budget goes mostly to the promising ones.
    """
    return hint_from(Playouts(game, bot, playouts, seed, Watch()))


def chance_from(playouts: Playouts, seat: object = None) -> WinChance:
    rules, knower = playouts.rules, playouts.seat(seat)
    state, mover = _position(playouts)
    subject = knower if isinstance(knower, int) else max(mover, 0)
    if mover == NOBODY:
        chance = WinChance(rules.kernel.win_share(state, rules.setup, subject))
        chance.interval, chance.playouts = (float(chance), float(chance)), 0
        when = "now that the game has ended"
    else:
        count = playouts.count(_CHANCE_PLAYOUTS)
        with playouts.counting(count):
            [endings] = playouts.play([Trial(state, knower or subject, None, count)])
        chance = WinChance(mean(endings.shares(subject)))
        chance.interval, chance.playouts = wilson(float(chance), count), count
        when = f"if {playouts.bot_name} plays on"
    chance.seat, chance._meaning = subject, f"for {playouts.whose(subject)}, {when}"
    return chance


def hint_from(playouts: Playouts, effort: int = 1) -> Hint:
    """`effort` multiplies the usual budget."""
    state, seat = _position(playouts)
    if seat == NOBODY:
        raise BadValue("There is no move to hint at: the game has ended.")
    if seat == CHANCE:
        raise BadValue("There is no move to hint at: chance is next. Call game.step() first.")
    moves = playouts.shortlist(state, seat)
    budget = playouts.count(_HINT_PLAYOUTS * effort)
    if playouts.asked_for or len(moves) <= _FINALISTS:
        heat, final = playouts.asked_for or budget // max(2, len(moves)), 0
    else:
        heat, final = max(_FEWEST_PLAYOUTS, budget // 2 // len(moves)), budget // 2 // _FINALISTS
    shares: dict[Move, list[float]] = {move: [] for move in moves}

    def play(some: Sequence[Move], count: int, round_number: int) -> None:
        trials = [Trial(state, seat, move, count, round_number) for move in some]
        for move, endings in zip(some, playouts.play(trials), strict=True):
            shares[move] += endings.shares(seat)

    def ranked() -> list[Move]:
        return sorted(moves, key=lambda move: -mean(shares[move]))

    with playouts.counting(heat * len(moves) + final * _FINALISTS):
        play(moves, heat, 0)
        if final:
            # The first of the shortlist is a finalist by right, since a heat is mostly luck.
            play(list(dict.fromkeys([moves[0], *ranked()]))[:_FINALISTS], final, 1)
            while len(shares[leader := ranked()[0]]) == heat:
                play([leader], final, 1)
    answer = _hint([(move, shares[move]) for move in ranked()])
    answer._title = f"Win chance of {playouts.whose(seat)}, if {playouts.bot_name} plays on"
    return answer


def _hint(ranked: Sequence[tuple[Move, list[float]]]) -> Hint:
    leads = [lead(ranked[0][1], shares) for _, shares in ranked]
    level = [ahead <= margin for ahead, margin in leads]
    answer = Hint()
    for (move, shares), is_level in zip(ranked, level, strict=True):
        chance, tied = mean(shares), is_level and sum(level) > 1
        answer.append(RankedMove(move, chance, wilson(chance, len(shares)), tied, len(shares)))
    return answer


def _position(playouts: Playouts) -> tuple[Any, int]:
    timeline = timeline_of(playouts.game)
    with timeline.lock:
        return timeline.rules.copy(timeline.state), timeline.to_play()
