"""The Gymnasium environment. One seat learns, and chance and bots play between its steps."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot, checked_bot
from ghostwidgets.core.errors import BadValue, GhostError, IllegalMove
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.wording.words import counted
from ghostwidgets.rl.episodes import Episodes
from ghostwidgets.rl.numbering import Observation

MASKED_ACTION_REWARD = -1.0
_MOST_DEALS = 100


class GymEnv(Episodes, gymnasium.Env[Observation, int]):
    """The reward comes at the end: 1 for a win, split on a tie, and 0 otherwise.

    Gymnasium lets a learner try any action, so a masked one ends the episode with a reward of -1.
    """

    def __init__(
        self,
        game: AnyGame,
        opponents: Bot | Sequence[Bot] | None,
        seat: int,
        render_mode: str | None,
    ) -> None:
        super().__init__(game, render_mode)
        self._seat = checks.whole_number(seat, "seat", 0, game.players - 1)
        others = [other for other in range(game.players) if other != self._seat]
        bots = opponents if isinstance(opponents, list | tuple) else [opponents] * len(others)
        if len(bots) != len(others):
            raise BadValue(
                f"opponents has {counted(len(bots), 'bot')} for "
                f"{counted(len(others), 'other seat')}. Give one for each, or one bot for all."
            )
        self._bots = {
            other: checked_bot(self._rules, bot) for other, bot in zip(others, bots, strict=True)
        }
        self._has_ended = False
        self.action_space = self._numbering.action_space()
        self.observation_space = self._numbering.observation_space()  # type: ignore[assignment]
        arguments = {"opponents": opponents, "seat": seat, "render_mode": render_mode}
        self.spec = EnvSpec(
            f"ghostwidgets/{self._rules.name}-v0",
            "ghostwidgets.rl:gym_env",
            kwargs={
                "game": self._numbering.game_type(seed=self._given_seed, **game.options),
                **arguments,
            },
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals the game with this seed, or the next in a series that the last seed fixed.

        `options={"position": ...}` starts from a position: a game, or a dict for `from_position`.
        A game that ends before the learner's first decision is passed over for the next.
        """
        for attempt in range(_MOST_DEALS):
            self._deal(None if attempt else seed, options)
            if not (self._is_over() or self._is_cut_off()):
                super().reset(seed=None if seed is None else abs(int(seed)))
                self._has_ended = False
                return self._observe(self._seat), {}
        raise BadValue(f"The game ends before seat {self._seat} has anything to decide.")

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Returns the observation, the reward, `terminated`, `truncated` and `info`."""
        if self._has_ended:
            raise GhostError("This episode has ended. Call reset() for the next.")
        try:
            move = self.move_for(action)
        except IllegalMove as refusal:
            self._has_ended = True
            info = {"illegal": str(refusal)}
            return self._observe(self._seat), MASKED_ACTION_REWARD, True, False, info
        self._has_ended = True  # It stays so if an opponent raises, as the learner is not to play.
        self._play(move)
        is_over, is_cut_off = self._is_over(), self._is_cut_off()
        self._has_ended = is_over or is_cut_off
        return self._observe(self._seat), self._reward(self._seat), is_over, is_cut_off, {}

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each action that is legal now."""
        return self._numbering.mask(self._seat, self._moves_of(self._seat)).astype(bool)

    def render(self) -> Any:
        """What the learner sees."""
        return self._render(self._seat)
