"""Finds, starts and stops the browsers and servers that the tests need."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

PATIENCE_MS = int(os.environ.get("GW_PATIENCE_MS", 60_000))
DATA_FOLDER_VARIABLES = ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")


def find_program(package, *names):
    """Its path. Without one the test is skipped, except under CI=true, where it fails."""
    for name in names:
        if path := shutil.which(name):
            return path
    message = f"This test needs `{names[0]}` on PATH. On Debian, install {package}."
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


@contextmanager
def running(command, stdout=subprocess.DEVNULL, **options):
    """Runs a program, and at the end stops it and whatever it has started."""
    options = {"stderr": subprocess.DEVNULL, "start_new_session": True, **options}
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=stdout, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(30)
            process.kill()
            if os.name == "posix":
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


def until(check, what):
    """The first result of `check()` that is true."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (result := check()):
        assert time.monotonic() < deadline, f"never true: {what}"
        time.sleep(0.1)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
