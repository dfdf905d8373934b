"""A real TLS proxy on loopback. It imports little, since the stand-in for a tunnel runs it too."""

import os
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress

# Its certificates are its own, and it neither installs them nor asks anybody for others.
_OPTIONS = """{
    admin off
    skip_install_trust
    auto_https disable_redirects
    servers {
        protocols h1 h2
    }
}"""


def root_certificate(folder):
    return folder / "caddy/pki/authorities/local/root.crt"


@contextmanager
def caddy(folder, rules):
    """Gives its address and its process, once it answers."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    address, file = f"https://127.0.0.1:{port}", folder / f"Caddyfile.{port}"
    file.write_text(f"{_OPTIONS}\n{address} {{\nbind 127.0.0.1\ntls internal\n{rules}\n}}\n")
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    command = ["caddy", "run", "--adapter", "caddyfile", "--config", file]
    with (
        (folder / "caddy.log").open("a") as log,
        subprocess.Popen(
            command, env={"PATH": os.environ["PATH"], **homes}, stdout=log, stderr=log
        ) as process,
    ):
        try:
            while not _answers(folder, port):
                assert process.poll() is None, (folder / "caddy.log").read_text()
                time.sleep(0.05)
            yield address, process
        finally:
            process.kill()


def _answers(folder, port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), 5) as plain:
        trust = ssl.create_default_context(cafile=root_certificate(folder))
        trust.wrap_socket(plain, server_hostname="127.0.0.1").close()
        return True
    return False
