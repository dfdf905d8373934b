"""Between a game and a policy: views become observations, and action numbers become moves."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ghostwidgets.core import checks
from ghostwidgets.core.bots import Turn, bot_name
from ghostwidgets.core.errors import BadValue, IllegalMove, shown
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.moves import Move
from ghostwidgets.games import GAMES, imported, listed_type
from ghostwidgets.rl.encoding import Encoding

Observation = dict[str, NDArray[Any]]
Policy = Callable[[Observation], Any]


class Numbering:
    """For every game with the players and options of this one."""

    def __init__(self, game: AnyGame) -> None:
        if not isinstance(game, tuple(GAMES)):
            raise BadValue(f"gw.rl takes a game, such as gw.Monsters(), not {shown(game)}.")
        self.game_type = listed_type(game)
        self._encoding: Encoding = imported(GAMES[self.game_type].encoding)(game.options)
        self.action_names = self._encoding.actions
        self.features = len(list(self._encoding.features(game.view(0), 0)))
        self._numbers = {name: number for number, name in enumerate(self.action_names)}

    def action_space(self) -> spaces.Discrete[Any]:
        return spaces.Discrete(len(self.action_names))

    def observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (self.features,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
        )

    def observation(self, view: Any, seat: int, moves: Iterable[Move]) -> Observation:
        features = np.fromiter(self._encoding.features(view, seat), np.float32)
        return {"observation": features, "action_mask": self.mask(seat, moves)}

    def mask(self, seat: int, moves: Iterable[Move]) -> NDArray[np.int8]:
        mask = np.zeros(len(self.action_names), np.int8)
        mask[[self.action_for(move, seat) for move in moves]] = 1
        return mask

    def action_for(self, move: Move, seat: int) -> int:
        return self._numbers[self._encoding.action_name(move, seat)]

    def move_for(self, action: object, seat: int, moves: Iterable[Move]) -> Move:
        number = checks.whole_number(action, "An action", 0, len(self.action_names) - 1)
        for move in moves:
            if self.action_for(move, seat) == number:
                return move
        name = self.action_names[number]
        raise IllegalMove("phase", f"Action {number} ({name}) is not in this step's action mask.")


@dataclass(frozen=True)
class PolicyBot:
    """It holds no episode, so it is light to send to the processes of a simulation."""

    policy: Policy
    numbering: Numbering

    @property
    def __name__(self) -> str:
        return bot_name(self.policy)  # type: ignore[arg-type]

    def __repr__(self) -> str:
        return f"<Bot of the policy {self.__name__}>"

    def __call__(self, turn: Turn) -> str:
        if self.numbering not in turn.memory:  # Once for each game.
            self._check_fit(Numbering(turn.sample()))
            turn.memory[self.numbering] = True
        action = self.policy(self.numbering.observation(turn.view, turn.seat, turn.moves))
        return self.numbering.move_for(action, turn.seat, turn.moves)

    def _check_fit(self, other: Numbering) -> None:
        own = self.numbering
        if (own.action_names, own.features) != (other.action_names, other.features):
            raise BadValue(
                "This policy's environment has another game, house, deck or number of players, "
                "so its observations and actions do not fit here."
            )
