"""Listens for phones, and hands them a fixed list of files."""

from __future__ import annotations

import errno
import posixpath
import socket
from collections.abc import Sequence
from functools import cache
from typing import Any

from tornado import netutil
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, RequestHandler

from ghostwidgets.classroom import limits
from ghostwidgets.classroom.coordinator import Coordinator
from ghostwidgets.classroom.server.addresses import Interface, interfaces, origin_of
from ghostwidgets.classroom.server.phone import PhoneSocket, Reception
from ghostwidgets.core.errors import GhostError
from ghostwidgets.drawing import assets

LOOPBACK, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", "": "text/html"}
_IDLE_SECONDS = 5
_PING_SECONDS = 20
_LONGEST_HEADER = 32 * 1024
"""A browser also sends the cookies of every other program on this computer."""


@cache
def _files() -> dict[str, bytes]:
    own = {name: assets.source(name) for name in ("classroom/page.js", "classroom/icon.svg")}
    texts = {
        "": assets.source("classroom/page.html"),
        "page.css": assets.screen_styles() + assets.source("classroom/page.css"),
        **own,
        **assets.screen_modules(),
    }
    return {f"/{name}": text.encode() for name, text in texts.items()}


class _FileHandler(RequestHandler):
    def set_default_headers(self) -> None:
        self.clear_header("Server")
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    def get(self) -> None:
        path = self.request.path
        if path not in _files():
            self.send_error(404)
            return
        self.set_header("Content-Type", f"{_TYPES[posixpath.splitext(path)[1]]}; charset=utf-8")
        self.write(_files()[path])

    def log_exception(self, *error: Any) -> None:
        """A stranger's bad request must not write in the teacher's notebook."""


class _LimitedServer(HTTPServer):
    streams: set[IOStream]

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self.streams -= {each for each in self.streams if each.closed()}
        if len(self.streams) >= limits.MAX_CONNECTIONS:
            stream.close()
        else:
            self.streams.add(stream)
            super().handle_stream(stream, address)


class WebServer:
    """On the room's thread. `address` is a host or a proxy's whole address, if one was given."""

    def __init__(self, coordinator: Coordinator, address: str) -> None:
        self.port, self.network = 0, False
        self.address = address
        self.interfaces: list[Interface] = []
        self._coordinator = coordinator
        self.reception = reception = Reception(coordinator, lambda: origin_of(self.base_url))
        self._application = Application(
            [("/socket", PhoneSocket, {"reception": reception}), (".*", _FileHandler)],
            log_function=lambda handler: None,
            websocket_max_message_size=limits.MAX_MESSAGE_BYTES,
            websocket_ping_interval=_PING_SECONDS,
        )
        self._listener: _LimitedServer | None = None
        self._streams: set[IOStream] = set()

    @property
    def base_url(self) -> str:
        if self.address.endswith("/"):
            return self.address
        found = (interface.address for interface in self.interfaces)
        host = self.address or next(found, LOOPBACK) if self.network else LOOPBACK
        return f"http://{host}:{self.port}/"

    @property
    def url(self) -> str:
        return f"{self.base_url}?room={self._coordinator.roster.code}"

    def listen(self, ports: Sequence[int], *, network: bool) -> None:
        """Takes the first of the ports that is free. Those who have joined stay connected."""
        if (ports[0], network) != (self.port, self.network) or not self._listener:
            self._stop_listening()
            try:
                self._bind(ports, network)
            except GhostError:
                if self.port:
                    self._bind([self.port], self.network)
                raise
        self._coordinator.note("listening", port=self.port, network=network)

    def _bind(self, ports: Sequence[int], network: bool) -> None:
        sockets = _bound(ports, EVERY_INTERFACE if network else LOOPBACK)
        self._listener = _LimitedServer(
            self._application,
            idle_connection_timeout=_IDLE_SECONDS,
            body_timeout=_IDLE_SECONDS,
            max_header_size=_LONGEST_HEADER,
            max_body_size=limits.MAX_MESSAGE_BYTES,
            max_buffer_size=2 * _LONGEST_HEADER + 2**16,
        )
        self._listener.streams = self._streams
        self._listener.add_sockets(sockets)
        self.port, self.network = sockets[0].getsockname()[1], network
        self.look_for_interfaces()

    def open_to_network(self) -> None:
        self.listen([self.port], network=True)

    def look_for_interfaces(self) -> None:
        self.interfaces = interfaces() if self.network else []

    def _stop_listening(self) -> None:
        if self._listener:
            self._listener.stop()
        self._listener = None

    def end_lesson(self) -> None:
        """Tells every phone so, and cuts it off."""
        for phone in list(self.reception.sockets):
            phone.end_lesson()

    def close(self) -> None:
        self._stop_listening()
        for stream in self._streams:
            stream.close()


def _bound(ports: Sequence[int], address: str) -> list[socket.socket]:
    for port in ports:
        try:
            return netutil.bind_sockets(port, address, socket.AF_INET, limits.MAX_CONNECTIONS)
        except OSError as error:
            cause = "another program has it" if error.errno == errno.EADDRINUSE else error.strerror
    raise GhostError(
        f"The room cannot use port {ports[-1]}: {cause}. If that is another notebook's room, "
        "close it. Otherwise give another port=."
    )
