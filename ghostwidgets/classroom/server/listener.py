"""Accepts connections, as many as the system allows, and tells the rest that the room is full."""

from __future__ import annotations

import asyncio
import errno
import selectors
import socket
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

from tornado import netutil
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, RequestHandler

from ghostwidgets.classroom import limits
from ghostwidgets.classroom.server.page import FileHandler, FullHandler, site
from ghostwidgets.classroom.server.phone import FullSocket, PhoneSocket
from ghostwidgets.classroom.server.reception import Reception
from ghostwidgets.core.errors import GhostError

_IDLE_SECONDS, _IDLE_SECONDS_WHEN_FULL = 5, 1
_PING_SECONDS = 20
_LONGEST_HEADER = 32 * 1024
"""A browser also sends the cookies of every other program on this computer."""
_REFUSALS_AT_ONCE = 16
"""A refusal takes a socket too. Further connections wait in the system's queue."""
_ACCEPTS_AT_ONCE = 64
_PAUSE_SECONDS = 0.05
_FILES_WANTED = 2048


class Listener:
    """On the room's thread. Its connections outlast a change of port."""

    def __init__(self, reception: Reception) -> None:
        site(reception.offer)  # Read now, since there may be no file to spare when the phones come.
        _raise_file_limit()
        self.refused_at: float | None = None
        """When a connection was last refused, by `time.monotonic`."""
        self._reception = reception
        self._serving = _http_server(reception, PhoneSocket, FileHandler, _IDLE_SECONDS)
        self._refusing = _http_server(reception, FullSocket, FullHandler, _IDLE_SECONDS_WHEN_FULL)
        self._served: set[IOStream] = set()
        self._refused: set[IOStream] = set()
        self._socket: socket.socket | None = None
        self._loop = asyncio.get_running_loop()

    @property
    def is_listening(self) -> bool:
        return self._socket is not None

    def listen(self, ports: Sequence[int], address: str) -> int:
        """Takes the first of the ports that is free, and returns it."""
        self._socket = _bound(ports, address)
        self._resume()
        return int(self._socket.getsockname()[1])

    def stop_listening(self) -> None:
        if self._socket:
            self._loop.remove_reader(self._socket)
            self._socket.close()
        self._socket = None

    def close(self) -> None:
        self.stop_listening()
        for stream in self._served | self._refused:
            stream.close()

    def _resume(self) -> None:
        if self._socket:
            self._loop.add_reader(self._socket, self._accept, self._socket)

    def _pause(self, listening: socket.socket) -> None:
        self._loop.remove_reader(listening)
        self._loop.call_later(_PAUSE_SECONDS, self._resume)

    def _accept(self, listening: socket.socket) -> None:
        """Tornado's own loop would log a traceback at every turn while no file is free."""
        for streams in (self._served, self._refused):
            streams -= {each for each in streams if each.closed()}
        for _ in range(_ACCEPTS_AT_ONCE):
            if len(self._refused) >= _REFUSALS_AT_ONCE:
                self._pause(listening)
                return
            try:
                connection, address = listening.accept()
            except (BlockingIOError, ConnectionError):
                return
            except OSError:
                self._note_refusal()
                self._pause(listening)
                return
            stream = IOStream(connection, max_buffer_size=2 * _LONGEST_HEADER + 2**16)
            if len(self._served) < _most_connections() and not _is_spare_file(connection):
                self._served.add(stream)
                self._serving.handle_stream(stream, address)
            else:
                self._note_refusal()
                self._refused.add(stream)
                self._refusing.handle_stream(stream, address)

    def _note_refusal(self) -> None:
        self.refused_at = time.monotonic()
        self._reception.coordinator.changed()


def _http_server(
    reception: Reception, sockets: type[RequestHandler], files: type[RequestHandler], idle: float
) -> HTTPServer:
    application = Application(
        [("/socket", sockets, {"reception": reception}), (".*", files, {"reception": reception})],
        log_function=lambda handler: None,
        websocket_max_message_size=limits.MAX_MESSAGE_BYTES,
        websocket_ping_interval=_PING_SECONDS,
    )
    return HTTPServer(
        application,
        idle_connection_timeout=idle,
        body_timeout=idle,
        max_header_size=_LONGEST_HEADER,
        max_body_size=limits.MAX_MESSAGE_BYTES,
    )


def _most_connections() -> int:
    if issubclass(selectors.DefaultSelector, selectors.SelectSelector):  # As on Windows.
        return min(limits.MAX_CONNECTIONS, limits.MAX_CONNECTIONS_WITH_SELECT)
    return limits.MAX_CONNECTIONS


if sys.platform == "win32":

    def _raise_file_limit() -> None:
        """Windows does not count sockets as files."""

    def _is_spare_file(connection: socket.socket) -> bool:
        return False

else:
    import resource

    def _raise_file_limit() -> None:
        """macOS starts a program with 256 files, and lets it ask for more, as JupyterLab does."""
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _FILES_WANTED if hard == resource.RLIM_INFINITY else min(_FILES_WANTED, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

    def _is_spare_file(connection: socket.socket) -> bool:
        """Whether it is among the last files allowed. A new file gets the lowest free number."""
        soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        return soft != resource.RLIM_INFINITY and connection.fileno() >= soft - limits.SPARE_FILES


def _bound(ports: Sequence[int], address: str) -> socket.socket:
    for port in ports:
        try:
            return netutil.bind_sockets(port, address, socket.AF_INET, limits.MAX_CONNECTIONS)[0]
        except OSError as error:
            cause = "another program has it" if error.errno == errno.EADDRINUSE else error.strerror
    raise GhostError(
        f"The room cannot use port {ports[-1]}: {cause}. If that is another notebook's room, "
        "close it. Otherwise give another port=."
    )
