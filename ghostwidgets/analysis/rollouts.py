"""What `game.rollout` and `turn.sample` do: the `ForwardModel` of core/forward.py."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ghostwidgets.analysis.execution.loops import KNOWS_ALL, LoopSettings, game_seed
from ghostwidgets.analysis.execution.refereeing import seeded_for
from ghostwidgets.analysis.execution.runner import GAMES_A_CALL, runner_for
from ghostwidgets.analysis.simulation import MAX_GAMES, one_for_each_seat
from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.driver import Driver
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.limits import MAX_SEATS, MAX_STEPS
from ghostwidgets.core.luck import Purpose, folded, luck
from ghostwidgets.core.moves import Outcome
from ghostwidgets.core.own_rules import RULE_METHODS, own_rules
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.wording.phrases import listed

_WHOLE_WIN = math.lcm(*range(1, MAX_SEATS + 1))
"""Any tie divides it, so shares add up exactly."""


def redealt(rules: AnyRules, state: Any, seat: int, seed: int) -> Any:
    return runner_for(rules).redealt(state, seat, seed)


def rollout(
    game: AnyGame, driver: Driver, bots: object, n: object, seed: object
) -> tuple[float, ...]:
    timeline = driver.timeline
    rules = timeline.rules
    seated = one_for_each_seat(rules, bots)
    games = range(checks.whole_number(n, "n", 1, MAX_GAMES))
    # Hashed for a purpose of their own, they cannot be the dice of a batch with the same seed.
    if seed is None:
        base = luck(driver.luck, next(driver.rollouts), Purpose.ROLLOUT, 1)
    else:
        base = luck(folded(checks.seed_number(seed)), 0, Purpose.ROLLOUT, 0)

    parts: Iterable[Sequence[int]]
    if outcome := game.outcome:
        games, parts = range(1), [_sharers(outcome, rules)]
    elif own_rules(game) or any(map(callable, seated)):
        parts = _played_by_steps(_snapshot(game), seated, base, games, rules)
    else:
        with timeline.lock:
            start = rules.copy(timeline.state)
        parts = _played_by_the_loop(rules, start, seated, base, games)
    wins = [0] * rules.players
    for sharers in parts:
        for cell, count in enumerate(sharers):
            if count:
                wins[cell % rules.players] += _WHOLE_WIN // count
    return tuple([won / (_WHOLE_WIN * len(games)) for won in wins])


def _played_by_the_loop(
    rules: AnyRules, start: Any, bots: Sequence[Any], seed: int, games: range
) -> Iterator[Sequence[int]]:
    """Yields `GameArrays.sharers`, for some games at a time."""
    runner, settings = runner_for(rules), LoopSettings(seed, rules.players, KNOWS_ALL)
    runner.compile(expert=runner.needs_expert(bots))
    for first in games[::GAMES_A_CALL]:
        yield runner.play(settings, bots, games[first : first + GAMES_A_CALL], start=start).sharers


def _played_by_steps(
    start: AnyGame, bots: Sequence[Bot], seed: int, games: range, rules: AnyRules
) -> Iterator[Sequence[int]]:
    """The same through public methods, which call users' bots and obey a subclass."""
    for number in games:
        game = start.copy(seed=game_seed(seed, number))
        with seeded_for(game):
            for _ in range(len(game.played), MAX_STEPS):
                if game.outcome is not None:
                    break
                seat = game.to_play
                game.step(None if seat is None else bots[seat])
        yield _sharers(game.outcome, rules)


def _sharers(outcome: Outcome | None, rules: AnyRules) -> list[int]:
    """For each seat, how many share its win, or 0. Each of a team has a whole win."""
    winners = outcome.winners if outcome else ()
    count = 1 if rules.cooperative else len(winners)
    return [count if seat in winners else 0 for seat in range(rules.players)]


def _snapshot(game: AnyGame) -> AnyGame:
    """A copy that stays put, whatever a widget or a bot does to the game meanwhile."""
    if patched := sorted(RULE_METHODS.intersection(vars(game))):
        raise BadValue(
            f"This game has its own {listed(patched)}, which the copies that rollout plays would "
            "lack. Define your methods in a subclass."
        )
    return game.copy()
