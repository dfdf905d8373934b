"""Runs the loop for one set of rules: compiled if numba is there, and as Python if not."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from ghostwidgets.analysis.execution import compiling
from ghostwidgets.analysis.execution.loops import (
    NEW_DEAL,
    GameArrays,
    LoopSettings,
    empty_arrays,
    loop_for,
)
from ghostwidgets.analysis.execution.optional import warn_about_numba
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.core.moves import action_of
from ghostwidgets.core.rules import AnyRules

if TYPE_CHECKING:
    from ghostwidgets.analysis.execution.native.compiled import CompiledLoop
    from ghostwidgets.analysis.execution.native.packing import StatePacker

GAMES_A_CALL = 256
"""Few enough that an interrupt, which compiled code does not notice, is not kept waiting."""
_NO_GAMES = empty_arrays(0, LoopSettings(0, 1, NEW_DEAL))
_NO_HALT = Progress().halt


class Runner:
    """Threads may share it. `setup` replaces that of the rules, to try other weights for a bot."""

    def __init__(self, rules: AnyRules, setup: Any = None) -> None:
        self.rules = rules
        self.setup = rules.setup if setup is None else setup
        self.loop = loop_for(rules.engine)

    def needs_expert(self, bots: Sequence[object], turns: int = 0) -> bool:
        """Whether it plays in these games, or values them when they are cut off after `turns`."""
        expert = self.rules.engine.expert
        return bool(turns or ("expert" in bots and expert and expert.is_trained_for(self.setup)))

    def _compiled(self, expert: bool = True) -> CompiledLoop | None:
        return compiling.finished(compiling.Target(self.rules, expert))

    def compile(
        self,
        progress: Progress | None = None,
        *,
        expert: bool = True,
        executor: Executor | None = None,
    ) -> bool:
        """Makes later games run compiled, in every runner of this game. False without numba.

        Pass what `needs_expert` says: without the expert, a first compile takes half as long.
        """
        if self._compiled(expert):
            return True
        progress = progress or Progress()
        target = compiling.Target(self.rules, expert)
        compiling.start(target, self.sample_arguments, executor).wait(progress)
        is_compiled = self._compiled(expert) is not None
        if not is_compiled and not progress.quiet:
            warn_about_numba()
        return is_compiled

    def play(
        self,
        settings: LoopSettings,
        bots: Sequence[str],
        numbers: range,
        *,
        start: Any = None,
        opening: Any = None,
        values: bool = False,
        steps: int = 0,
        progress: Progress | None = None,
        interpret: bool = False,
    ) -> GameArrays:
        """Plays the games with these numbers from `start`, on this thread.

        The first `steps` actions are recorded, for `actions_in`.
        """
        progress = progress or Progress()
        arrays = empty_arrays(len(numbers), settings, values=values)
        if steps:
            arrays = arrays._replace(actions=array("q", [0]) * (steps * len(self._any_action)))
        # A typed lay from a large mixed deck may need more than 64 bits.
        interpret = interpret or any(abs(part) >= 2**62 for part in opening or ())
        compiled = None if interpret else self._compiled(self.needs_expert(bots, settings.turns))
        arguments = self._arguments(settings, bots, start, opening, pack=compiled is not None)
        (compiled or self.loop).play_games(arrays, numbers.start, *arguments, progress.halt)
        progress.check()
        return arrays

    def redealt(self, start: Any, knower: int, seed: int) -> Any:
        """A copy of `start`, with the cards that a seat cannot know dealt again.

        It uses machine code that is ready, and never waits for any.
        """
        compiled = self._compiled(expert=False) if self.rules.has_secrets else None
        if compiled is None:
            state = self.rules.copy(start)
            self.rules.engine.redeal(state, self.setup, knower, seed)
            return state
        settings = LoopSettings(seed, self.rules.players, knower)
        record, *others = self._arguments(settings, (), start, None, pack=True)
        compiled.play_games(_NO_GAMES, 0, record, *others, _NO_HALT)
        return self._packer.unpack(record)

    def actions_in(self, numbers: Sequence[int]) -> Iterator[Any]:
        """The actions whose numbers stand here, one after another."""
        parts = zip(*[iter(numbers)] * len(self._any_action), strict=True)
        return map(lru_cache(None)(self._any_action._make), parts)

    def _arguments(
        self, settings: LoopSettings, bots: Sequence[str], start: Any, opening: Any, *, pack: bool
    ) -> tuple[Any, ...]:
        start = self._dealt if start is None else start
        numbers = array("q", map(self.rules.engine.bots.index, bots))
        opens = opening is not None
        if not pack:
            return self.rules.copy(start), start, self.setup, settings, numbers, opening, opens
        states = self._packer.blank(), self._packer.pack(start)
        action = _plain(opening) if opens else self._any_action
        return *states, self._packed_setup, settings, numbers, action, opens

    @cached_property
    def _dealt(self) -> Any:
        return self.rules.deal(0)

    @cached_property
    def _any_action(self) -> Any:
        return _plain(action_of(self.rules.legal_moves(self._dealt)[0]))

    @cached_property
    def _packer(self) -> StatePacker:
        from ghostwidgets.analysis.execution.native.packing import StatePacker

        return StatePacker(self._dealt)

    @cached_property
    def _packed_setup(self) -> Any:
        from ghostwidgets.analysis.execution.native.packing import packed

        return packed(self.setup)

    def sample_arguments(self) -> tuple[Any, ...]:
        """Values of the types that every compiled call has."""
        settings = LoopSettings(0, 1, NEW_DEAL)
        middle = self._arguments(settings, (), None, None, pack=True)
        return _NO_GAMES, 0, *middle, _NO_HALT


def _plain(action: Any) -> Any:
    """The action with only ints in it. An enum would make it another type to numba."""
    return action._make(map(int, action))


runner_for = lru_cache(maxsize=16)(Runner)
