"""Gets each game's machine code once for a process: from numba's cache, or by compiling it."""

from __future__ import annotations

import os
import pickle
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ghostwidgets.analysis.execution import processes
from ghostwidgets.analysis.execution.optional import available
from ghostwidgets.analysis.execution.progress import Progress, StatusLine
from ghostwidgets.core.rules import AnyRules

if TYPE_CHECKING:
    from ghostwidgets.analysis.execution.compiled import CompiledLoop

Arguments = Callable[[], tuple[Any, ...]]
"""Makes values of the types that the loop is compiled for."""

_compilations: dict[str, Compilation] = {}
_using_numba = threading.RLock()
"""A fork waits for this, or its child would get numba's locks with no thread to free them."""


class Compilation:
    """Runs on a thread, because an interrupt inside numba would be lost or leave it broken."""

    def __init__(self, rules: AnyRules, arguments: Arguments) -> None:
        self.loop: Future[CompiledLoop | None] = Future()
        self._rules, self._arguments = rules, arguments
        self._is_first_time = False

    def run(self) -> None:
        try:
            self.loop.set_result(self._load_or_compile())
        except BaseException as error:
            self.loop.set_exception(error)

    def _load_or_compile(self) -> CompiledLoop | None:
        helper = None
        with _using_numba:
            numba = available("numba")
            if numba is None or numba.config.DISABLE_JIT:
                return None
            from ghostwidgets.analysis.execution.compiled import CompiledLoop

            loop, arguments = CompiledLoop(self._rules), self._arguments()
            self._is_first_time = not loop.is_on_disk()
            if self._is_first_time and loop.folder:
                # Another process fills the cache, which spares this one's GIL and memory. If that
                # fails, the compile below does the work or raises the cause.
                with suppress(OSError):
                    helper = processes.start_python(compile_to_disk)
        if helper:
            helper.communicate(pickle.dumps((self._rules, arguments)))
        with _using_numba:
            loop.compile_for(arguments)
        return loop

    def wait(self, progress: Progress) -> None:
        if self.loop.done():
            return
        status = StatusLine(f"Compiling {self._rules.title}, the first time only")
        with processes.off_the_clock(None), closing(status):
            while not wait([self.loop], 0.1).done:
                progress.check()
                if self._is_first_time and not progress.quiet:
                    status.show()


def start(rules: AnyRules, arguments: Arguments, executor: Executor | None = None) -> Compilation:
    """The one compilation of this game, whatever its options."""
    if rules.name not in _compilations:
        new = Compilation(rules, arguments)
        if _compilations.setdefault(rules.name, new) is new:  # Two threads may come together.
            if executor:
                executor.submit(new.run)
                return new
            try:
                threading.Thread(target=new.run, name="ghostwidgets-compile", daemon=True).start()
            except RuntimeError:  # A page has no threads, and whoever waits would wait for ever.
                new.run()
    return _compilations[rules.name]


def finished(rules: AnyRules) -> CompiledLoop | None:
    """The machine code, if it is ready."""
    compilation = _compilations.get(rules.name)
    return compilation.loop.result() if compilation and compilation.loop.done() else None


def compile_to_disk() -> None:
    """Runs in a process of its own."""
    from ghostwidgets.analysis.execution.compiled import CompiledLoop

    rules, arguments = pickle.load(sys.stdin.buffer)
    loop = CompiledLoop(rules)
    with ExitStack() as files:
        # Processes that start together take turns, so that all but the first find it done.
        if fcntl := available("fcntl"):
            with suppress(OSError):
                lock = files.enter_context(Path(f"{loop.folder}/{loop.family}.lock").open("wb"))
                fcntl.flock(lock, fcntl.LOCK_EX)
        loop.compile_for(arguments)
        loop.forget_older_rules()


def _forget_unfinished() -> None:
    """Threads do not survive a fork, so the child starts these again."""
    global _using_numba
    _using_numba = threading.RLock()
    for name, compilation in list(_compilations.items()):
        if not compilation.loop.done():
            del _compilations[name]


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=lambda: _using_numba.acquire(),
        after_in_parent=lambda: _using_numba.release(),
        after_in_child=_forget_unfinished,
    )
