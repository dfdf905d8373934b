"""What the tests of a room's networks share: a stand-in tunnel, far phones and a broken loop."""

import json
import os
import shlex
import sys
from pathlib import Path
from unittest import mock
from urllib.parse import urlsplit

import psutil
import websocket

from ghostwidgets.classroom import limits
from tests.browser.programs import find_program, until
from tests.classroom import phones
from tests.classroom.caddy import root_certificate

CHECKOUT = Path(__file__).parents[2]


class StandIn:
    """Puts tests/classroom/cloudflared.py first on PATH, so that no real one is ever run."""

    def __init__(self, folder, monkeypatch):
        find_program("caddy", "caddy")
        self.folder = folder
        self.behave("work")
        program = folder / "cloudflared"
        run = f"exec {shlex.quote(sys.executable)} -m tests.classroom.cloudflared"
        where = f"cd {shlex.quote(str(CHECKOUT))}; export GW_TUNNEL={shlex.quote(str(folder))}"
        program.write_text(f'#!/bin/sh\n{where}\n{run} "$@"\n')
        program.chmod(0o755)
        monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
        monkeypatch.setattr(limits, "TUNNEL_SETTLE_SECONDS", 0)

    def behave(self, mode):
        (self.folder / "mode").write_text(mode)

    @property
    def runs(self):
        """The process ids of each run: the program's, and its proxy's."""
        file = self.folder / "runs"
        lines = file.read_text().splitlines() if file.exists() else []
        return [list(map(int, line.split())) for line in lines]

    def wait_until_gone(self):
        assert self.runs
        until(lambda: not any(is_alive(pid) for run in self.runs for pid in run), "all have ended")


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def far_phone(make, url, *arguments, trusting=None, **options):
    """A phone from `make` that really follows the address. `trusting` is caddy's folder."""

    def connected(url, **options):
        parts = urlsplit(url)
        return websocket.create_connection(
            f"ws{parts.scheme[4:]}://{parts.netloc}{parts.path}socket",
            origin=f"{parts.scheme}://{parts.netloc}",
            sslopt={"ca_certs": str(root_certificate(trusting))} if trusting else None,
            http_no_proxy=["*"],
            **{"timeout": 30, **options},
        )

    with mock.patch.object(phones, "connected", connected):
        return make(url, *arguments, **options)


def key_of(phone):
    """The seat key that its page would show, or None."""
    done, key = {"done": phone.post({"type": "key"})}, None
    while (message := json.loads(phone.socket.recv())) != done:
        if "key" in message:
            key = message["key"]
        elif "status" in message:
            phone.status = message
        else:
            phone.arrived(message)
    return key


def break_loop(room, *, for_good=False):
    """Makes the room's loop fail as it does on Windows past 512 sockets."""
    loop = room._open.loop
    selector = loop._loop._selector

    def select(timeout):
        if not for_good:
            del selector.select
        raise ValueError("too many file descriptors in select()")

    loop.soon(lambda: setattr(selector, "select", select))
    until(lambda: loop.failure, "the loop has failed")
