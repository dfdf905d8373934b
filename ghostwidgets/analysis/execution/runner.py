"""Runs the loop for one set of rules: compiled if numba is there, and as Python if not."""

from __future__ import annotations

import pickle
import sys
import threading
import time
from array import array
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ghostwidgets.analysis.execution.loops import NEW_DEAL, Plan, Sheet, blank_sheet, loop_for
from ghostwidgets.analysis.execution.optional import available, warn_about_numba
from ghostwidgets.analysis.execution.processes import start_python
from ghostwidgets.analysis.execution.progress import Watch, progress_bar
from ghostwidgets.core.moves import action_of
from ghostwidgets.core.rules import AnyRules

if TYPE_CHECKING:
    from ghostwidgets.analysis.execution.compiled import CompiledLoop

off_the_clock: Callable[[], AbstractContextManager[object]] = nullcontext
"""A worker process replaces this, so that compiling never counts towards a bot's time limit."""

_USUAL_TENTHS = 150
_compiles: dict[str, Future[CompiledLoop | None]] = {}
_compiles_lock = threading.Lock()


class Runner:
    """Threads may share it. `setup` replaces that of the rules, to try other weights for a bot."""

    def __init__(self, rules: AnyRules, setup: Any = None) -> None:
        self.rules = rules
        self.setup = rules.setup if setup is None else setup
        self.loop = loop_for(rules.engine)

    @property
    def is_compiled(self) -> bool:
        return self._compiled() is not None

    def _compiled(self) -> CompiledLoop | None:
        compiling = _compiles.get(self.rules.name)
        return compiling.result() if compiling and compiling.done() else None

    def compile(self, watch: Watch | None = None) -> bool:
        """Makes later games run compiled, in every runner of this game. False without numba."""
        with _compiles_lock:
            if self.rules.name not in _compiles:
                _compiles[self.rules.name] = _start_compiling(self.rules)
            compiling = _compiles[self.rules.name]
        if not compiling.done():
            with off_the_clock():
                _wait_for(compiling, self.rules.title, watch or Watch())
        if not self.is_compiled and not (watch and watch.quiet):
            warn_about_numba()
        return self.is_compiled

    def play(
        self,
        plan: Plan,
        bots: Sequence[str],
        numbers: range,
        *,
        start: Any = None,
        opening: Any = None,
        values: bool = False,
        watch: Watch | None = None,
        interpret: bool = False,
    ) -> Sheet:
        """Plays the games with these numbers from `start`, on this thread."""
        watch = watch or Watch()
        sheet = blank_sheet(len(numbers), plan.players, values=values)
        # A typed lay from a large mixed deck may need more than 64 bits.
        interpret = interpret or any(abs(part) >= 2**62 for part in opening or ())
        compiled = None if interpret else self._compiled()
        arguments = self._arguments(plan, bots, start, opening, pack=compiled is not None)
        (compiled or self.loop).play_games(sheet, numbers.start, *arguments, watch.halt)
        watch.check()
        return sheet

    def _arguments(
        self, plan: Plan, bots: Sequence[str], start: Any, opening: Any, *, pack: bool
    ) -> tuple[Any, ...]:
        start = self._dealt if start is None else start
        numbers = array("q", map(self.rules.engine.bots.index, bots))
        opens = opening is not None
        if not pack:
            return self.rules.copy(start), start, self.setup, plan, numbers, opening, opens
        from ghostwidgets.analysis.execution.compiled import packed

        record = packed(start)
        action = opening if opens else self._any_action
        plain = type(action)(*map(int, action))  # An enum in it would be another type to numba.
        return record.copy(), record, self._packed_setup, plan, numbers, plain, opens

    @cached_property
    def _dealt(self) -> Any:
        return self.rules.deal(0)

    @cached_property
    def _any_action(self) -> Any:
        return action_of(self.rules.legal_moves(self._dealt)[0])

    @cached_property
    def _packed_setup(self) -> Any:
        from ghostwidgets.analysis.execution.compiled import packed

        return packed(self.setup)

    def sample_arguments(self) -> tuple[Any, ...]:
        """Values of the types that every compiled call has."""
        middle = self._arguments(Plan(0, 1, NEW_DEAL), (), None, None, pack=True)
        return blank_sheet(0, 1), 0, *middle, Watch().halt


runner_for = lru_cache(maxsize=16)(Runner)


def _start_compiling(rules: AnyRules) -> Future[CompiledLoop | None]:
    """On a thread, because an interrupt inside numba would be lost or leave it broken."""
    compiling: Future[CompiledLoop | None] = Future()

    def work() -> None:
        try:
            compiling.set_result(_load_or_compile(rules))
        except BaseException as error:
            compiling.set_exception(error)

    threading.Thread(target=work, name="ghostwidgets-compile", daemon=True).start()
    return compiling


def _load_or_compile(rules: AnyRules) -> CompiledLoop | None:
    numba = available("numba")
    if numba is None or numba.config.DISABLE_JIT:
        return None
    from ghostwidgets.analysis.execution.compiled import CompiledLoop

    loop = CompiledLoop(rules)
    if loop.folder and not loop.is_on_disk():
        # Another process fills the cache, which spares this one's GIL and memory. If that fails,
        # the compile below does the work or raises the cause.
        with suppress(OSError):
            start_python(compile_to_disk).communicate(pickle.dumps(rules))
    loop.compile_for(Runner(rules).sample_arguments())
    return loop


def compile_to_disk() -> None:
    from ghostwidgets.analysis.execution.compiled import CompiledLoop

    rules = pickle.load(sys.stdin.buffer)
    loop = CompiledLoop(rules)
    with ExitStack() as files:
        # Processes that start together take turns, so that all but the first find it done.
        if fcntl := available("fcntl"):
            with suppress(OSError):
                lock = files.enter_context(Path(f"{loop.folder}/{loop.family}.lock").open("wb"))
                fcntl.flock(lock, fcntl.LOCK_EX)
        loop.compile_for(Runner(rules).sample_arguments())
        loop.forget_older_rules()


def _wait_for(compiling: Future[Any], title: str, watch: Watch) -> None:
    show_at = time.monotonic() + 2  # Loading from the cache is over by then.
    bar = None
    try:
        while not wait([compiling], 0.1).done:
            watch.check()
            if bar is not None:
                bar.update()
            elif not watch.quiet and time.monotonic() > show_at:
                text = f"Compiling {title}, the first time only: {{bar}} {{elapsed}}"
                bar = progress_bar(bar_format=text, total=_USUAL_TENTHS)
            if bar is not None and bar.n >= bar.total - 1:
                bar.total += 1  # How long it takes is a guess, so the bar waits just short of full.
    finally:
        if bar is not None:
            bar.close()
