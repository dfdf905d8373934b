"""The PettingZoo environment. Each seat is an agent, and chance happens between their steps."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.rl.episodes import Episodes
from ghostwidgets.rl.numbering import Observation


class GameEnv(Episodes, AECEnv):  # type: ignore[misc]
    """The reward comes at the end: 1 for a win, split on a tie, and 0 otherwise."""

    def __init__(self, game: AnyGame, render_mode: str | None) -> None:
        super().__init__(game, render_mode)
        self.metadata["is_parallelizable"] = False
        self._seats = {f"player_{seat}": seat for seat in range(game.players)}
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        numbering = self._numbering
        self.action_spaces = {agent: numbering.action_space() for agent in self._seats}
        self.observation_spaces = {agent: numbering.observation_space() for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[checks.one_of(agent, "agent", self._seats)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[checks.one_of(agent, "agent", self._seats)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the game with this seed, or the next in a series that the last seed fixed.

        `options={"position": ...}` starts from a position: a game, or a dict for `from_position`.
        """
        self._deal(seed, options)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_or_finish()

    def observe(self, agent: str) -> Observation:
        return self._observe(self._seats[checks.one_of(agent, "agent", self._seats)])

    def step(self, action: int | None) -> None:
        """Plays the selected agent's action. A terminated or truncated agent leaves with None."""
        if self.agents and action is None and self._has_finished(self.agent_selection):
            self._was_dead_step(None)
            return
        if self._is_cut_off():
            raise BadValue("This episode was truncated, so the only action left is None.")
        self._play(self.move_for(action))
        self._select_or_finish()

    def render(self) -> NDArray[np.uint8] | str | None:
        """What the selected agent sees."""
        return self._render(self._seats[self.agent_selection] if self._episode else 0)

    def _has_finished(self, agent: str) -> bool:
        return self.terminations[agent] or self.truncations[agent]

    def _select_or_finish(self) -> None:
        is_over, is_cut_off, seat = self._is_over(), self._is_cut_off(), self._playing().to_play
        if seat is not None:
            self.agent_selection = self.possible_agents[seat]
        if is_over or is_cut_off:
            for agent in self.agents:
                self.rewards[agent] = self._reward(self._seats[agent])
                self.terminations[agent], self.truncations[agent] = is_over, is_cut_off
            self._accumulate_rewards()
