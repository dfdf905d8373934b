"""Starts another Python that can import what this one can, and counts the cores for them.

Unlike multiprocessing, it neither forks a threaded kernel nor runs the user's script again.
"""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from time import perf_counter

SCRATCH_VARIABLE = "GHOSTWIDGETS_SCRATCH"
"""In a bot's process and in its children, the folder that it has to itself."""
PAUSES_FILE = "pauses"

_START = """\
import json, signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
sys.path[:] = json.loads(sys.argv.pop())
from {module} import {name}
{name}()
"""


def start_python(
    main: Callable[[], None], variables: Mapping[str, str] | None = None
) -> Popen[bytes]:
    """Runs a module's function with pipes for its input and output.

    It ignores interrupts, and leads a process group of its own.
    """
    code = _START.format(module=main.__module__, name=main.__name__)
    path = [*map(_absolute, map(str, sys.path)), str(Path(__file__).parents[3])]
    # -P keeps a student's json.py or signal.py in the working folder out of the way.
    return Popen(
        [sys.executable, "-P", "-c", code, json.dumps(path)],
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        env={**os.environ, **(variables or {})},
        process_group=0,
    )


def _absolute(entry: str) -> str:
    """A bot may change its working folder. Some entries of sys.path are no paths at all."""
    with suppress(OSError):
        return str(Path(entry).resolve(strict=True))
    return entry


@contextmanager
def off_the_clock() -> Iterator[None]:
    """For our own compiling, which is no part of a bot's thinking.

    It notes the block in a file, since any of a bot's threads or children may be the one to wait.
    """
    scratch, began = os.environ.get(SCRATCH_VARIABLE), perf_counter()

    def note(end: object) -> None:
        if scratch:
            with suppress(OSError), Path(scratch, PAUSES_FILE).open("a") as file:
                file.write(f"{os.getpid()} {began} {end}\n")

    note("open")
    try:
        yield
    finally:
        note(perf_counter())


def core_count() -> int:
    """How many cores this process may use, also in a container with a quota."""
    from joblib import cpu_count  # It loads numpy, which a single game does not need.

    return int(cpu_count())
