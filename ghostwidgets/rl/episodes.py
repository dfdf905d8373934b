"""What both environments do: deal an episode, and play it up to a learner's next decision."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ghostwidgets.core import checks
from ghostwidgets.core.access import history_of, provenance_of, rules_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.errors import BadValue, GhostError, shown
from ghostwidgets.core.game import AnyGame, Game
from ghostwidgets.core.limits import MAX_STEPS
from ghostwidgets.core.moves import Move
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.drawing.raster import to_image
from ghostwidgets.rl.numbering import Numbering, Observation, Policy, PolicyBot

RENDER_MODES = ("rgb_array", "ansi")
_PICTURE_WIDTH = 800


class Episodes:
    """`action_names` says what each action number means."""

    render_mode: str | None
    metadata: dict[str, Any]

    def __init__(self, game: AnyGame, render_mode: str | None) -> None:
        self._numbering = Numbering(game)
        if render_mode is not None:
            checks.one_of(render_mode, "render_mode", RENDER_MODES)
        self.render_mode = render_mode
        self.action_names = self._numbering.action_names
        self._rules = rules_of(game)
        self._given_seed = None if provenance_of(game).seed_was_picked else game.seed
        self._seeds: random.Random | None = None
        """Made at the first deal, so that copies of an unseeded environment differ."""
        self._bots: dict[int, Bot] = {}
        self._episode: AnyGame | None = None
        self.metadata = {
            "name": f"{self._rules.name.replace('-', '_')}_v0",
            "render_modes": list(RENDER_MODES),
            "render_fps": 2,
        }

    @property
    def game(self) -> AnyGame:
        """A copy of the episode so far, to open in a widget, save or review."""
        return self._playing().copy()

    def move_for(self, action: object) -> Move:
        """The move that an action number stands for now. Raises IllegalMove if it is masked."""
        history = history_of(self._playing())
        history.refuse_if_over()
        seat = history.to_play()
        return self._numbering.move_for(action, seat, self._moves_of(seat))

    def action_for(self, move: str) -> int:
        """The action number of a move, such as "pick up". Raises IllegalMove if it is not legal."""
        history = history_of(self._playing())
        return self._numbering.action_for(history.checked(move), history.to_play())

    def as_bot(self, policy: Policy) -> PolicyBot:
        """A bot for widgets, `game.step` and `gw.simulate`, that asks `policy` for each action.

            bot = env.as_bot(lambda observation: observation["action_mask"].argmax())

        `policy` gets an observation of this environment, for whichever seat the bot has. A masked
        action, or a game that does not fit this environment, raises BotError when the bot plays.
        """
        if not callable(policy):
            raise BadValue(
                f"A policy is a function that takes an observation, not {shown(policy)}."
            )
        return PolicyBot(policy, self._numbering)

    def close(self) -> None:
        """There is nothing to release, and the last episode stays readable."""

    def _deal(self, seed: int | None, options: Mapping[str, Any] | None) -> None:
        """The game with this seed, or the next in a series that the last seed fixed."""
        position = None if options is None else checks.mapping(options, "options").get("position")
        if isinstance(position, Game):
            position = position.state.to_dict()
        self._seeds = self._seeds or random.Random(self._given_seed)
        chosen = self._seeds.getrandbits(48) if seed is None else seed
        game_type, rules = self._numbering.game_type, self._rules
        if position is None:
            self._episode = game_type(seed=chosen, **rules.options)
        else:
            self._episode = game_type.from_position(position, seed=chosen, **rules.options)
        if seed is not None:
            self._seeds.seed(self._episode.seed)
        self._play_to_learner()

    def _play(self, move: Move) -> None:
        self._playing().play(move)
        self._play_to_learner()

    def _play_to_learner(self) -> None:
        game = self._playing()
        while not (self._is_over() or self._is_cut_off()):
            seat = game.to_play
            if seat is not None and seat not in self._bots:
                return
            game.step(None if seat is None else self._bots[seat])

    def _playing(self) -> AnyGame:
        if self._episode is None:
            raise GhostError("Call reset() to deal the first game.")
        return self._episode

    def _is_over(self) -> bool:
        return self._playing().outcome is not None

    def _is_cut_off(self) -> bool:
        return history_of(self._playing()).size >= MAX_STEPS and not self._is_over()

    def _moves_of(self, seat: int) -> Sequence[Move]:
        game = self._playing()
        return history_of(game).legal_moves() if game.to_play == seat else ()

    def _observe(self, seat: int) -> Observation:
        return self._numbering.observation(self._playing().view(seat), seat, self._moves_of(seat))

    def _reward(self, seat: int) -> float:
        state, rules = history_of(self._playing()).state, self._rules
        return float(rules.engine.win_share(state, rules.setup, seat)) if self._is_over() else 0.0

    def _render(self, seat: int) -> NDArray[np.uint8] | str | None:
        if self.render_mode is None:
            return None
        game = self._playing()
        if self.render_mode == "ansi":
            return str(game.view(seat))
        history = history_of(game)
        return np.array(to_image(scene_at(history, history.index, seat), _PICTURE_WIDTH))
