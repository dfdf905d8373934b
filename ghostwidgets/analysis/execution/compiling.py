"""Gets each game's machine code once for a process: from numba's cache, or by compiling it."""

from __future__ import annotations

import gc
import os
import pickle
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from contextlib import ExitStack, closing, suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from ghostwidgets.analysis.execution import processes
from ghostwidgets.analysis.execution.optional import available, is_installed
from ghostwidgets.analysis.execution.progress import Progress, StatusLine
from ghostwidgets.core.rules import AnyRules

if TYPE_CHECKING:
    from ghostwidgets.analysis.execution.native.compiled import CompiledLoop

Arguments = Callable[[], tuple[Any, ...]]
"""Makes values of the types that the loop is compiled for."""


class Target(NamedTuple):
    """What to compile: a game, whatever its options, with its expert or without."""

    rules: AnyRules
    expert: bool

    @property
    def key(self) -> tuple[str, bool]:
        return self.rules.name, self.expert


_compilations: dict[tuple[str, bool], Compilation] = {}
_starting = threading.Lock()
_using_numba = threading.RLock()
"""A fork waits for this, or its child would get numba's locks with no thread to free them."""


class Compilation:
    """Runs on a thread, because an interrupt inside numba would be lost or leave it broken."""

    def __init__(self, target: Target, arguments: Arguments) -> None:
        self.loop: Future[CompiledLoop | None] = Future()
        self._target, self._arguments = target, arguments
        self._is_first_time = False

    def begin(self, executor: Executor | None) -> None:
        if not is_installed("numba"):
            self.loop.set_result(None)
            return
        if executor:
            executor.submit(self._run)
            return
        try:
            threading.Thread(target=self._run, name="ghostwidgets-compile", daemon=True).start()
        except RuntimeError:  # The system allows no more threads.
            with processes.off_the_clock():
                self.loop.set_result(self._load_or_compile())

    def _run(self) -> None:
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
            from ghostwidgets.analysis.execution.native.compiled import CompiledLoop

            loop, arguments = CompiledLoop(*self._target), self._arguments()
            self._is_first_time = not loop.is_on_disk()
            if self._is_first_time and loop.folder:
                # Another process fills the cache, which spares this one's GIL and memory. If that
                # fails, the compile below does the work or raises the cause.
                with suppress(OSError):
                    helper = processes.start_python(compile_to_disk)
        if helper:
            helper.communicate(pickle.dumps((self._target, arguments)))
        with _using_numba:
            loop.compile_for(arguments)
        return loop

    def wait(self, progress: Progress) -> None:
        if self.loop.done():
            return
        rules, expert = self._target
        what = f"{rules.title} with its expert" if expert and rules.engine.expert else rules.title
        status = StatusLine(f"Compiling {what}, the first time only")
        with processes.off_the_clock(), closing(status):
            while not wait([self.loop], 0.1).done:
                progress.check()
                if self._is_first_time and not progress.quiet:
                    status.show()


def start(target: Target, arguments: Arguments, executor: Executor | None) -> Compilation:
    """The one compilation of this target. Given an executor, it starts no thread of its own."""
    with _starting:
        if target.key not in _compilations:
            new = Compilation(target, arguments)
            new.begin(executor)  # First, or after a failure here everybody would wait for ever.
            _compilations[target.key] = new
        return _compilations[target.key]


def finished(target: Target) -> CompiledLoop | None:
    """The machine code, if it is ready. That with the expert serves the other bots too."""
    for key in target.key, (target.rules.name, True):
        if (compilation := _compilations.get(key)) and compilation.loop.done():
            return compilation.loop.result()
    return None


def compile_to_disk() -> None:
    """Runs in a process of its own."""
    target, arguments = pickle.load(sys.stdin.buffer)
    gc.disable()  # numba makes millions of objects, and keeps most of them.
    os.environ.setdefault("NUMBA_LOOP_VECTORIZE", "0")  # It makes the rules' short loops slower.
    from ghostwidgets.analysis.execution.native.compiled import CompiledLoop, shorten_compiling

    shorten_compiling()
    loop = CompiledLoop(*target)
    with ExitStack() as files:
        # Processes that start together take turns, so that all but the first find it done.
        if fcntl := available("fcntl"):
            with suppress(OSError):
                lock = files.enter_context(loop.lock_file.open("wb"))
                fcntl.flock(lock, fcntl.LOCK_EX)
        loop.compile_for(arguments)
        loop.forget_older_rules()
    os._exit(0)  # Somebody is waiting, and tidying numba's objects away takes a second.


def _forget_unfinished() -> None:
    """Threads do not survive a fork, so the child starts these again."""
    global _starting, _using_numba
    _starting, _using_numba = threading.Lock(), threading.RLock()
    for key, compilation in list(_compilations.items()):
        if not compilation.loop.done():
            del _compilations[key]


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=lambda: _using_numba.acquire(),
        after_in_parent=lambda: _using_numba.release(),
        after_in_child=_forget_unfinished,
    )
