"""A stand-in for `cloudflared tunnel`. It logs as that does, and runs caddy on loopback.

Each run has a new port, and so a new origin. Files in the folder GW_TUNNEL steer it: "mode" says
how to start, and "cut" makes it lose its connection. It appends its process ids to "runs".
"""

import os
import signal
import sys
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from tests.classroom.caddy import caddy

FOLDER = Path(os.environ["GW_TUNNEL"])


def log(line):
    print(f"2026-01-01T09:00:00Z {line}", file=sys.stderr, flush=True)


class Metrics(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(503 if (FOLDER / "cut").exists() else 200)
        self.end_headers()

    def log_message(self, *_):
        pass


def note_run(*ids):
    with (FOLDER / "runs").open("a") as runs:
        print(os.getpid(), *ids, file=runs)


def main():
    assert sys.argv[1:3] == ["tunnel", "--no-autoupdate"]
    mode, origin = (FOLDER / "mode").read_text(), sys.argv[sys.argv.index("--url") + 1]
    log("ERR Configuration file /dev/null was empty")
    log("INF Subject to the Terms of Use (https://www.cloudflare.com/website-terms/)")
    if mode == "fail":
        note_run()
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"')
    if mode == "hang":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        note_run()
        log("INF |  https://127.0.0.1:1  |")
        log("ERR Failed to dial a quic connection")
        time.sleep(600)
    with caddy(FOLDER, f"reverse_proxy {origin}") as (address, process):
        note_run(process.pid)
        metrics = HTTPServer(("127.0.0.1", 0), Metrics)
        log("INF |  Your quick Tunnel has been created! Visit it at:  |")
        log(f"INF |  {address}    |")
        log(f"INF Starting metrics server on 127.0.0.1:{metrics.server_port}/metrics")
        log("INF Registered tunnel connection connIndex=0 protocol=quic")
        metrics.serve_forever()


main()
