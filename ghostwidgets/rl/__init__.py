"""Both games as environments for reinforcement learning: PettingZoo's and Gymnasium's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ghostwidgets.core.errors import MissingExtra, install_advice

if TYPE_CHECKING:
    from ghostwidgets.core.bots import Bot
    from ghostwidgets.core.game import AnyGame
    from ghostwidgets.rl.environment import GameEnv
    from ghostwidgets.rl.one_learner import GymEnv

__all__ = ["env", "gym_env"]


def env(game: AnyGame, *, render_mode: str | None = None) -> GameEnv:
    """A PettingZoo AEC environment, in which every seat is an agent.

        env = gw.rl.env(gw.Monsters(players=3))
        env.reset(seed=1)

    Each episode is a new deal with this game's players and options, not this game's position.
    `render_mode` is "rgb_array", "ansi" or None.

    Raises BadValue if `game` is no game, and MissingExtra without the extra `rl`.
    """
    with _needing_the_extra():
        from ghostwidgets.rl.environment import GameEnv
    return GameEnv(game, render_mode)


def gym_env(
    game: AnyGame,
    opponents: Bot | Sequence[Bot] | None = None,
    *,
    seat: int = 0,
    render_mode: str | None = None,
) -> GymEnv:
    """A Gymnasium environment, in which one learner has `seat` and bots have the other seats.

        env = gw.rl.gym_env(gw.Monsters(players=3), opponents=["greedy", "planner"])
        observation, info = env.reset(seed=1)

    `opponents` is one bot for all the other seats, or one for each by rising seat number. Left out,
    they are planners. In Treasure Hunters they are the learner's team.
    Each episode is a new deal with this game's players and options, not this game's position.
    `render_mode` is "rgb_array", "ansi" or None.

    Raises BadValue for a wrong game, bot or seat, and MissingExtra without the extra `rl`.
    """
    with _needing_the_extra():
        from ghostwidgets.rl.one_learner import GymEnv
    return GymEnv(game, opponents, seat, render_mode)


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(f"gw.rl needs {error.name}. {install_advice('rl')}") from None
