"""Runs `cloudflared`, which gives a port on loopback an HTTPS address on the internet."""

from __future__ import annotations

import http.client
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import IO, Literal

from ghostwidgets.classroom import limits
from ghostwidgets.core.errors import GhostError

Status = Literal["starting", "open", "stalled", "failed"]

# The address stands alone in a box. The log also names the service's terms, and its API.
_ADDRESS = re.compile(
    r"\|\s+(https://[\w.:-]+)/?\s+\||(https://(?!api\.)[\w-]+\.trycloudflare\.com(?::\d+)?)",
    re.ASCII,
)
_CONNECTED = "Registered tunnel connection"
_METRICS = re.compile(r"metrics server on 127\.0\.0\.1:(\d+)")
_COMPLAINT = re.compile(r"^(?:\S+ )?(?:ERR|FTL) (?!Configuration file)(.+)|^(?!\d{4}-)(\w.+)")
_LONGEST_COMPLAINT = 160
_MISSED_CHECKS = 2
_SECONDS_TO_END = 5
_INSTALL = {
    "darwin": "with “brew install cloudflared”",
    "win32": "with “winget install Cloudflare.cloudflared”",
}.get(sys.platform, "from github.com/cloudflare/cloudflared/releases")


def find_cloudflared() -> str:
    """Its path. Raises GhostError, which says how to get it."""
    if path := shutil.which("cloudflared"):
        return path
    raise GhostError(
        "Opening the room over the internet needs Cloudflare’s free program cloudflared, which is "
        f"not on PATH. Install it {_INSTALL}, and try again. It needs no account."
    )


class Tunnel:
    """One run of the program. `changed` is called on a thread of the tunnel's own."""

    def __init__(self, port: int, changed: Callable[[], None]) -> None:
        self.port, self._changed = port, changed
        self.status: Status = "starting"
        self.url = self.problem = ""
        self._complaint, self._metrics_port = "", 0
        self._connected, self._ended, self._settled = (threading.Event() for _ in range(3))
        self._is_wanted = True
        self._ending = threading.Lock()
        self._keeper = _start(port)
        self._reader = threading.Thread(target=self._read, args=[self._keeper.stdout], daemon=True)
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._reader.start()
        self._watcher.start()

    @property
    def has_address(self) -> bool:
        return self.status in ("open", "stalled")

    def wait(self) -> None:
        """Waits until it has started. Raises GhostError if it could not."""
        while not self._settled.wait(0.2):  # In steps, so that Windows can interrupt it.
            pass
        if self.status == "failed":
            raise GhostError(self.problem)

    def stop(self) -> None:
        """The program has ended when this returns."""
        self._is_wanted = False
        self._end_program()
        self._watcher.join(_SECONDS_TO_END)

    def _read(self, output: IO[bytes]) -> None:
        """To the end, since a program whose output is not read comes to a halt."""
        is_registered = False
        with output:
            for raw in output:
                line = raw.decode(errors="replace").strip()
                if not self.url and (found := _ADDRESS.search(line)):
                    self.url = f"{found[1] or found[2]}/"
                elif found := _METRICS.search(line):
                    self._metrics_port = int(found[1])
                elif _CONNECTED in line:
                    is_registered, self._complaint = True, ""
                elif found := _COMPLAINT.match(line):
                    self._complaint = (found[1] or found[2])[:_LONGEST_COMPLAINT]
                if self.url and is_registered:
                    self._connected.set()
        self._ended.set()
        self._connected.set()

    def _watch(self) -> None:
        if not self._connected.wait(limits.TUNNEL_START_SECONDS):
            self._fail(
                f"The tunnel did not open within {limits.TUNNEL_START_SECONDS:g} seconds. "
                "This network may block it (port 7844)."
            )
        # A phone that asks for the address too early remembers that there is none.
        elif self._ended.wait(limits.TUNNEL_SETTLE_SECONDS):
            self._fail("The tunnel could not be opened. Is this computer on the internet?")
        else:
            self._report("open")
            self._check_until_it_ends()
            self._fail("The tunnel has ended, so no phone can reach the room.")

    def _check_until_it_ends(self) -> None:
        missed = 0
        while not self._ended.wait(limits.TUNNEL_CHECK_SECONDS):
            missed = 0 if self._is_ready() else missed + 1
            if missed == _MISSED_CHECKS:
                self._report("stalled", "The tunnel has lost its connection. It may come back.")
            elif not missed and self.status == "stalled":
                self._report("open")

    def _is_ready(self) -> bool:
        """Asks the program whether it is connected. One that hangs gives no answer."""
        if not self._metrics_port:
            return True
        patience = limits.TUNNEL_CHECK_SECONDS
        with closing(http.client.HTTPConnection("127.0.0.1", self._metrics_port, patience)) as link:
            try:
                link.request("GET", "/ready")
                return link.getresponse().status < 500
            except (OSError, http.client.HTTPException):
                return False

    def _fail(self, problem: str) -> None:
        said = f" cloudflared said: {self._complaint}" if self._complaint else ""
        self._end_program()
        self._report("failed", problem + said if self._is_wanted else "The tunnel was closed.")

    def _report(self, status: Status, problem: str = "") -> None:
        self.problem, self.status = problem, status
        self._changed()
        self._settled.set()

    def _end_program(self) -> None:
        with self._ending:
            if self._keeper.returncode is not None or not self._keeper.stdin:
                return
            with suppress(OSError), self._keeper.stdin as request:
                request.write(b"\n")
            self._reader.join(_SECONDS_TO_END)
            if sys.platform != "win32":  # In case somebody has killed the keeper alone.
                with suppress(OSError):
                    os.killpg(self._keeper.pid, signal.SIGKILL)
            self._keeper.wait()


def _start(port: int) -> subprocess.Popen[bytes]:
    keeper = [sys.executable, "-I", str(Path(__file__).with_name("tunnel_keeper.py"))]
    # The rules in a user's own config.yml would answer every phone with 404.
    options = ["--no-autoupdate", "--config", os.devnull, "--metrics", "127.0.0.1:0"]
    program = [find_cloudflared(), "tunnel", *options, "--url", f"http://127.0.0.1:{port}"]
    try:
        # Apart from the kernel's group and console, or interrupting a cell would end the tunnel.
        return subprocess.Popen(
            [*keeper, str(os.getpid()), *program],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        raise GhostError(f"cloudflared could not be run: {error.strerror}.") from None
