"""A script that runs a program for as long as its own parent lives and wants it.

    python tunnel_keeper.py PARENT_PID PROGRAM ARGUMENT...

A kernel that is killed can end nothing itself. The system then closes this script's input, and the
script ends the program. A byte on its input does the same.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

_SECONDS_TO_END = 0.5
_SECONDS_BETWEEN_LOOKS = 0.1


def keep(parent: int, command: list[str]) -> None:
    unwanted = threading.Event()

    def wait_for_input() -> None:
        os.read(0, 1)
        unwanted.set()

    threading.Thread(target=wait_for_input, daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        print(f"ERR It could not be run: {error.strerror}", flush=True)
        return
    try:
        while program.poll() is None and not unwanted.wait(_SECONDS_BETWEEN_LOOKS):
            # A fork of the parent may hold the input open.
            if sys.platform != "win32" and os.getppid() != parent:
                break
    finally:
        program.terminate()
        with suppress(subprocess.TimeoutExpired):
            program.wait(_SECONDS_TO_END)
        program.kill()
        program.wait()
        if sys.platform != "win32" and os.getpgrp() == os.getpid():
            os.killpg(0, signal.SIGKILL)  # Whatever the program has started, and this script.


if __name__ == "__main__":
    keep(int(sys.argv[1]), sys.argv[2:])
