"""`gw.win_chance` and `gw.hint`.

An answer comes from the first of these that applies: perfect play, the expert's network, playouts.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from ghostwidgets.analysis.advice import instant
from ghostwidgets.analysis.advice.answers import Hint, RankedMove, WinChance
from ghostwidgets.analysis.advice.corrections import NO_CORRECTION, Correction, fitted
from ghostwidgets.analysis.advice.instant import MoveValue
from ghostwidgets.analysis.advice.playouts import Playouts, Trial, either
from ghostwidgets.analysis.advice.solving import only_deal, solved
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.intervals import Interval, lead, mean, wilson
from ghostwidgets.core.access import history_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.names import Naming

__all__ = ["Hint", "RankedMove", "WinChance", "chance_from", "hint", "hint_from", "win_chance"]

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
_PERFECT_PLAY = "with perfect play on both sides"

_Ranking = tuple[list[RankedMove], float]
"""The moves, the best first, and the margin of the first one's lead."""


def win_chance(
    game: AnyGame,
    *,
    bots: Bot | Sequence[Bot] | None = None,
    bot: Bot | None = None,
    playouts: int | None = None,
    seed: int | None = None,
    seat: Seat | None = None,
) -> WinChance:
    """A seat's chance of winning if these bots play on, from what that seat knows.

        gw.win_chance(gw.TreasureHunters(advanced=True), bots="expert")

    bots: one bot, or one for each seat; the planner if left out. `bot` is another name for it.
        "expert" answers at once from its network, unless `playouts` is given.
    playouts: how many games to play to the end; 1,000 if left out.
    seed: their luck. If left out, it comes from what everybody sees of the position.
    seat: the one to play if left out. "public" and "all" also give the chance of the seat to
        play, from what everybody knows or with every card known.

    Raises a GhostError for a bad argument, and a BotError if a bot of yours fails.
    """
    return chance_from(Playouts(game, either(bot, bots), playouts, seed, Progress()), seat)


def hint(
    game: AnyGame,
    *,
    bots: Bot | Sequence[Bot] | None = None,
    bot: Bot | None = None,
    playouts: int | None = None,
    seed: int | None = None,
) -> Hint:
    """Ranks the moves of the seat to play by its win chance, if these bots play on after each.

        best = gw.hint(gw.Monsters(seed=1), bots="expert")[0]
        print(best.move, best.win_chance, best.reason)

    bots: one bot, or one for each seat; the planner if left out. `bot` is another name for it.
        "expert" answers at once from its network, unless `playouts` is given.
    playouts: a number of whole games for each move. Left out, a quick budget goes mostly to the
        promising moves, and playouts are cut short where the game can estimate the rest.
    seed: their luck. If left out, it comes from what everybody sees of the position.

    Raises a GhostError for a bad argument, or if no seat has a decision to make.
    """
    return hint_from(Playouts(game, either(bot, bots), playouts, seed, Progress()))


def chance_from(playouts: Playouts, seat: object = None) -> WinChance:
    rules, state, mover = playouts.rules, playouts.state, playouts.mover
    given = playouts.seat(seat)
    subject = given if isinstance(given, int) else max(mover, 0)
    knower = (subject if given is None else given) if rules.has_secrets else "public"

    def answer(chance: float, interval: Interval | None, count: int, condition: str) -> WinChance:
        meaning = f"for {playouts.whose(subject)}, {condition}"
        return WinChance.of(chance, interval or (chance, chance), subject, count, meaning)

    if mover == NOBODY:
        share = rules.engine.win_share(state, rules.setup, subject)
        return answer(share, None, 0, "now that the game has ended")
    if playouts.play_to_win and (values := solved(rules, state, knower)):
        share = values[0].win_chance
        return answer(share if subject == mover else 1 - share, None, 0, _PERFECT_PLAY)
    if playouts.trusts_network and knower != "all":
        chance = instant.instant_chance(rules, state, knower, subject)
        return answer(chance, instant.instant_interval(rules, state, chance), 0, playouts.condition)
    count = playouts.count(_CHANCE_PLAYOUTS)
    with playouts.counting(count):
        [endings] = playouts.play([Trial(state, knower, None, count, _WHOLE_ROUND, whole=True)])
    chance = mean(endings.shares(subject))
    is_exact = endings.met_no_luck and only_deal(rules, state, knower) is not None
    return answer(chance, None if is_exact else wilson(chance, count), count, playouts.condition)


def hint_from(
    playouts: Playouts, naming: Naming | None = None, *, beside_chance: bool = False
) -> Hint:
    """One that is shown beside `chance_from` rests on the same whole games, so the two agree."""
    rules, state, seat = playouts.rules, playouts.state, playouts.mover
    if seat == NOBODY:
        raise BadValue("There is no move to hint at: the game has ended.")
    if seat == CHANCE:
        raise BadValue("There is no move to hint at: chance is next. Call game.step() first.")
    condition = playouts.condition
    if playouts.play_to_win and (values := solved(rules, state, seat)):
        condition = _PERFECT_PLAY
        rows, margin = _by_values(values, lambda chance: (chance, chance), lambda one, other: 0)
    elif playouts.are_needless:
        rows, margin = _by_values(
            instant.move_values(rules, state),
            partial(instant.instant_interval, rules, state),
            partial(instant.lead_margin, rules, state),
        )
    else:
        rows, margin = _by_playouts(playouts, _CHANCE_PLAYOUTS if beside_chance else _WHOLE_GAMES)
    naming = naming or history_of(playouts.game).naming()
    reasons = instant.reasons(rules, state, [row.move for row in rows], naming)
    return Hint(
        (replace(row, reason=reason) for row, reason in zip(rows, reasons, strict=True)),
        rows[0].win_chance - rows[1].win_chance if len(rows) > 1 else 0,
        margin,
        f"Win chance of {playouts.whose(seat)}, {condition}",
    )


def _by_values(
    values: Sequence[MoveValue],
    interval: Callable[[float], Interval],
    margin: Callable[[float, float], float],
) -> _Ranking:
    best = values[0].win_chance
    level = [move for move, chance in values if best - chance <= margin(best, chance)]
    rows = [
        RankedMove(move, chance, interval(chance), move in level and len(level) > 1, 0)
        for move, chance in values
    ]
    return rows, margin(best, values[1].win_chance) if len(values) > 1 else 0


def _by_playouts(playouts: Playouts, whole_games: int) -> _Ranking:
    rules, state, seat = playouts.rules, playouts.state, playouts.mover
    knower: Seat = seat if rules.has_secrets else "public"
    moves = playouts.shortlist(state, seat)
    heats = _heats(playouts, len(moves))
    needs_correction = playouts.are_short and not playouts.trusts_network
    games = playouts.count(whole_games) if needs_correction else 0
    shares = {move: array("d") for move in moves}
    exact = set(moves) if only_deal(rules, state, knower) is not None else set()
    field, correction = moves, NO_CORRECTION
    with playouts.counting(2 * games + sum(size * count for size, count in heats)):
        if games:
            [both] = playouts.play_both_ways([Trial(state, knower, None, games, _WHOLE_ROUND)])
            correction = fitted(*both)
        for number, (size, count) in enumerate(heats):
            # The first of the shortlist goes through by right, since a heat is partly luck.
            field = [moves[0], *sorted(field[1:], key=lambda move: -sum(shares[move]))][:size]
            trials = [Trial(state, knower, move, count, number) for move in field]
            for move, endings in zip(field, playouts.play(trials), strict=True):
                shares[move].extend(correction.applied(endings.shares(seat)))
                if not endings.met_no_luck:
                    exact.discard(move)
    best = shares[max(field, key=lambda move: mean(shares[move]))]
    least = _MODEL_ERROR if playouts.are_short and min(best) < 1 else 0
    rows, margin = _ranked(shares, best, correction, exact, least)
    if playouts.trusts_network and rules.has_secrets and not exact:
        return _at_the_networks_level(playouts, rows), margin
    return rows, margin


def _heats(playouts: Playouts, moves: int) -> list[tuple[int, int]]:
    """How many moves each heat has, and how many playouts each of them gets."""
    if playouts.asked_for:
        return [(moves, playouts.asked_for)]
    budget = playouts.count(_HINT_PLAYOUTS) // (1 + len(_LATER_HEATS))
    sizes = [min(size, moves) for size in (moves, *_LATER_HEATS)]
    return [(size, max(_FEWEST_PLAYOUTS, budget // max(2, size))) for size in sizes]


def _ranked(
    shares: Mapping[Move, Sequence[float]],
    best: Sequence[float],
    correction: Correction,
    exact: set[Move],
    least_margin: float,
) -> _Ranking:
    rows, margins = [], {}
    for move, own in shares.items():
        ahead, margin = lead(best, own)
        margins[move] = 0 if len(exact) == len(shares) else max(margin, least_margin)
        chance = mean(own)
        if chance and len(own) < len(best) and move not in exact:
            # It met only the first heats' luck, so it is scaled by how the best move fared there.
            chance = mean(best) * chance / max(chance, mean(best[: len(own)]))
        interval = (chance, chance) if move in exact else correction.interval(chance, own)
        rows.append(RankedMove(move, chance, interval, ahead <= margins[move], len(own)))
    if sum(row.tied for row in rows) == 1:
        rows = [replace(row, tied=False) for row in rows]
    rows.sort(key=lambda row: (-row.win_chance, -row.playouts))
    return rows, margins[rows[1].move] if len(rows) > 1 else 0


def _at_the_networks_level(playouts: Playouts, rows: list[RankedMove]) -> list[RankedMove]:
    """Playouts only guess which cards the others have held back.

    That compares moves well enough, but the network learnt from real hands, so its level is kept.
    """
    rules, state, seat = playouts.rules, playouts.state, playouts.mover
    level = instant.instant_chance(rules, state, seat, seat)
    excess = rows[0].win_chance - level
    # A poor move is at most halved, so that the shift never takes it below 0.
    chances = [max(row.win_chance - excess, min(row.win_chance, level) / 2) for row in rows]
    return [
        replace(row, win_chance=chance, interval=instant.instant_interval(rules, state, chance))
        for row, chance in zip(rows, chances, strict=True)
    ]
