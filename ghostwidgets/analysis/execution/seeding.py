"""Seeds the global generators of `random` and numpy, which most users' bots draw on."""

from __future__ import annotations

import os
import random
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from ghostwidgets.analysis.execution.optional import available

_lock = threading.RLock()
"""A process has one of each generator, so threads take turns at whole games."""
_thread = threading.local()


@contextmanager
def seeded_globals(seed: int) -> Iterator[None]:
    """Afterwards the generators are as they were."""
    with _lock, ExitStack() as restore:
        restore.callback(setattr, _thread, "is_seeded", is_seeded())
        _thread.is_seeded = True
        restore.callback(random.setstate, random.getstate())
        random.seed(seed)
        # It is imported here, since a bot may first import it in the middle of a game.
        if numpy_random := available("numpy.random"):
            restore.callback(numpy_random.set_state, numpy_random.get_state(legacy=False))
            numpy_random.seed(seed % 2**32)
        yield


def is_seeded() -> bool:
    """Whether this thread has the generators. It must not then wait for another thread's game."""
    return getattr(_thread, "is_seeded", False)


def _new_lock() -> None:
    global _lock
    _lock = threading.RLock()


if hasattr(os, "register_at_fork"):  # The thread that holds the lock may not be in the child.
    os.register_at_fork(after_in_child=_new_lock)
