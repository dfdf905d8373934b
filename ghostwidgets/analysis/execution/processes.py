"""Starts another Python that can import what this one can.

Unlike multiprocessing, it neither forks a threaded kernel nor runs the user's script again.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

_START = """\
import json, signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
sys.path[:] = json.loads(sys.argv.pop())
from {module} import {name}
{name}()
"""

off_the_clock: Callable[[float | None], AbstractContextManager[object]] = nullcontext
"""For loading and compiling, which are no part of a bot's thinking. A worker replaces it.

It takes the most seconds that the block may last, or None for no limit.
"""


def start_python(main: Callable[[], None]) -> subprocess.Popen[bytes]:
    """Runs a module's function with pipes for its input and output. It ignores interrupts."""
    code = _START.format(module=main.__module__, name=main.__name__)
    path = [*map(str, sys.path), str(Path(__file__).parents[3])]
    # -P keeps a student's json.py or signal.py in the working folder out of the way.
    return subprocess.Popen(
        [sys.executable, "-P", "-c", code, json.dumps(path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
