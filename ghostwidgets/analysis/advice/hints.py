"""`gw.win_chance` and `gw.hint`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ghostwidgets.analysis.advice.answers import Hint, WinChance
from ghostwidgets.analysis.advice.choosing import evaluator_for
from ghostwidgets.analysis.advice.instant import reasons
from ghostwidgets.analysis.advice.request import Request, checked_request
from ghostwidgets.core import checks
from ghostwidgets.core.access import history_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.wording.names import Naming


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
    return chance_from(checked_request(game, bots, bot, playouts, seed), seat)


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
    playouts: a number of whole games for each move. Left out, the most promising moves get
        1,000, and the others fewer.
    seed: their luck. If left out, it comes from what everybody sees of the position.

    Raises a GhostError for a bad argument, or if no seat has a decision to make.
    """
    return hint_from(checked_request(game, bots, bot, playouts, seed))


def chance_from(request: Request, seat: object = None) -> WinChance:
    rules, (state, mover) = request.rules, request.position()
    given = None if seat is None else checks.seat_name(seat, rules.players)
    subject = given if isinstance(given, int) else max(mover, 0)
    knower = (subject if given is None else given) if rules.has_secrets else "public"
    evaluator = evaluator_for(request, state, knower)
    chance, interval, playouts = evaluator.chance(subject)
    meaning = f"for {request.whose(subject)}, {evaluator.condition}"
    return WinChance.of(chance, interval, subject, playouts, meaning)


def hint_from(request: Request, naming: Naming | None = None) -> Hint:
    rules, (state, seat) = request.rules, request.position()
    if seat == NOBODY:
        raise BadValue("There is no move to hint at: the game has ended.")
    if seat == CHANCE:
        raise BadValue("There is no move to hint at: chance is next. Call game.step() first.")
    evaluator = evaluator_for(request, state, seat)
    rows, margin = evaluator.ranking()
    naming = naming or history_of(request.game).naming()
    told = reasons(rules, state, [row.move for row in rows], naming)
    return Hint(
        (replace(row, reason=reason) for row, reason in zip(rows, told, strict=True)),
        rows[0].win_chance - rows[1].win_chance if len(rows) > 1 else 0,
        margin,
        f"Win chance of {request.whose(seat)}, {evaluator.condition}",
    )
