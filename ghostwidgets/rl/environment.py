"""The PettingZoo adapter. Each seat is an agent, and chance happens between their steps."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, GhostError, IllegalMove, shown
from ghostwidgets.core.game import AnyGame, timeline_of
from ghostwidgets.core.moves import Move
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.drawing.raster import to_image
from ghostwidgets.monsters.game import Monsters
from ghostwidgets.rl.encoding import Encoding
from ghostwidgets.rl.monsters import MonstersEncoding
from ghostwidgets.rl.treasure import TreasureEncoding
from ghostwidgets.treasure.game import TreasureHunters

_ENCODINGS: dict[type[AnyGame], Callable[[Mapping[str, Any]], Encoding]] = {
    TreasureHunters: TreasureEncoding,
    Monsters: MonstersEncoding,
}
_RENDER_MODES = ("rgb_array", "ansi")
_PICTURE_WIDTH = 800

Observation = dict[str, NDArray[Any]]


class GameEnv(AECEnv):  # type: ignore[misc]
    """The reward comes at the end: 1 for a win, split on a tie, and 0 otherwise.

    `action_names` says what each action number means.
    """

    def __init__(self, game: AnyGame, render_mode: str | None) -> None:
        super().__init__()
        kind = next((kind for kind in _ENCODINGS if isinstance(game, kind)), None)
        if kind is None:
            raise BadValue(f"gw.rl.env takes a game, such as gw.Monsters(), not {shown(game)}.")
        if render_mode is not None:
            checks.one_of(render_mode, "render_mode", _RENDER_MODES)
        self.render_mode = render_mode
        self._kind, self._rules = kind, timeline_of(game).rules
        self._encoding = _ENCODINGS[kind](game.options)
        self._seeds = random.Random(game.seed)
        self._episode: AnyGame | None = None
        self.metadata = {
            "name": f"{self._rules.name.replace('-', '_')}_v0",
            "render_modes": list(_RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.action_names = self._encoding.actions
        self._numbers = {name: number for number, name in enumerate(self.action_names)}
        self._seats = {f"player_{seat}": seat for seat in range(game.players)}
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        features, actions = len(list(self._encoding.features(game.view(0), 0))), len(self._numbers)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (features,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self._seats
        }

    @property
    def game(self) -> AnyGame:
        """A copy of the episode so far, to open in a widget, save or review."""
        return self._playing().copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[checks.one_of(agent, "agent", self._seats)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[checks.one_of(agent, "agent", self._seats)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the game with this seed, or the next in a series that the last seed fixed."""
        chosen = self._seeds.getrandbits(48) if seed is None else seed
        self._episode = self._kind(seed=chosen, **self._rules.options)
        if seed is not None:
            self._seeds.seed(self._episode.seed)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._run_to_decision()

    def observe(self, agent: str) -> Observation:
        seat, game = self._seats[checks.one_of(agent, "agent", self._seats)], self._playing()
        mask = np.zeros(len(self._numbers), np.int8)
        if game.to_play == seat:
            mask[list(self._legal())] = 1
        features = self._encoding.features(game.view(seat), seat)
        return {"observation": np.fromiter(features, np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        game = self._playing()
        if game.outcome is not None and action is None and self.agents:
            self._was_dead_step(None)
            return
        game.play(self.move_for(action))
        self._run_to_decision()

    def move_for(self, action: object) -> Move:
        """The move that a legal action number stands for now."""
        game = self._playing()
        timeline_of(game).refuse_if_over()
        number = checks.whole_number(action, "An action", 0, len(self._numbers) - 1)
        if move := self._legal().get(number):
            return move
        name = self.action_names[number]
        raise IllegalMove("phase", f"Action {number} ({name}) is not in this step's action mask.")

    def action_for(self, move: str) -> int:
        """The action number of a legal move."""
        timeline = timeline_of(self._playing())
        return self._number(timeline.checked(move), timeline.to_play())

    def render(self) -> NDArray[np.uint8] | str | None:
        """What the selected agent sees."""
        if self.render_mode is None:
            return None
        game = self._playing()
        seat, timeline = self._seats[self.agent_selection], timeline_of(game)
        if self.render_mode == "ansi":
            return str(game.view(seat))
        return np.array(to_image(scene_at(timeline, timeline.index, seat), _PICTURE_WIDTH))

    def close(self) -> None:
        """There is nothing to release, and the last episode stays readable."""

    def _playing(self) -> AnyGame:
        if self._episode is None:
            raise GhostError("Call reset() to deal the first game.")
        return self._episode

    def _number(self, move: Move, seat: int) -> int:
        return self._numbers[self._encoding.action_name(move, seat)]

    def _legal(self) -> dict[int, Move]:
        timeline = timeline_of(self._playing())
        seat = timeline.to_play()
        return {self._number(move, seat): move for move in timeline.legal_moves()}

    def _run_to_decision(self) -> None:
        game = self._playing()
        while game.to_play is None and game.outcome is None:
            game.step()
        if game.to_play is not None:
            self.agent_selection = self.possible_agents[game.to_play]
            return
        state, rules = timeline_of(game).state, self._rules
        for agent, seat in self._seats.items():
            self.rewards[agent] = float(rules.engine.win_share(state, rules.setup, seat))
            self.terminations[agent] = True
        self._accumulate_rewards()
