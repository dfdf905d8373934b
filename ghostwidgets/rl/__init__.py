"""Both games as PettingZoo environments."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ghostwidgets.core.errors import MissingExtra, install_advice

if TYPE_CHECKING:
    from ghostwidgets.core.game import AnyGame
    from ghostwidgets.rl.environment import GameEnv

__all__ = ["env"]


def env(game: AnyGame, *, render_mode: str | None = None) -> GameEnv:
    """An AEC environment that deals new games with this game's players and options.

    `render_mode` is "rgb_array", "ansi" or None.
    """
    try:
        from ghostwidgets.rl.environment import GameEnv
    except ModuleNotFoundError as error:
        raise MissingExtra(f"gw.rl needs {error.name}. {install_advice('rl')}") from None
    return GameEnv(game, render_mode)
