"""How phones reach the room: on this computer's network, through a proxy or through a tunnel."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from ghostwidgets.classroom import limits
from ghostwidgets.classroom.coordinator import Coordinator
from ghostwidgets.classroom.server.addresses import Interface, interfaces, origin_of
from ghostwidgets.classroom.server.keys import long_code
from ghostwidgets.classroom.server.listener import Listener
from ghostwidgets.classroom.server.reception import Reception
from ghostwidgets.classroom.server.tunnel import Tunnel
from ghostwidgets.core.errors import GhostError
from ghostwidgets.core.languages.choosing import Offer

LOOPBACK, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"

Way = Literal["closed", "wifi", "proxy", "tunnel"]

_SECONDS_FOR_LAST_WORDS = 1.0


class WebServer:
    """On the room's thread. `address` is a host or a proxy's whole address, if one was given."""

    def __init__(self, coordinator: Coordinator, address: str, offer: Offer) -> None:
        self.port, self.network = 0, False
        self.address = address
        self.interfaces: list[Interface] = []
        self.tunnel: Tunnel | None = None
        self.address_since = time.monotonic()
        self.tokens_at_old_address: frozenset[str] = frozenset()
        """The hashes of those that were made before the address last changed."""
        self._coordinator = coordinator
        self.reception = Reception(coordinator, lambda: origin_of(self.base_url), offer)
        self.listener = Listener(self.reception)
        self._chosen = self._given_out = ""
        self._had_phones = False
        self._watching = asyncio.create_task(self._watch_interfaces())

    # The address

    @property
    def way(self) -> Way:
        if (tunnel := self.tunnel) and tunnel.has_address:
            return "tunnel"
        return "proxy" if self.address.endswith("/") else "wifi" if self.network else "closed"

    @property
    def base_url(self) -> str:
        if (tunnel := self.tunnel) and tunnel.has_address:
            return tunnel.url
        if self.address.endswith("/"):
            return self.address
        found = (interface.address for interface in self.interfaces)
        host = self._chosen or self.address or next(found, LOOPBACK)
        return f"http://{host if self.network else LOOPBACK}:{self.port}/"

    @property
    def url(self) -> str:
        """Through a proxy or a tunnel, the class shares one address with whoever is guessing."""
        roster = self._coordinator.roster
        code = long_code(roster) if self.way in ("proxy", "tunnel") else roster.code
        return f"{self.base_url}?room={code}"

    def use_address(self, address: str) -> None:
        self.address, self._chosen = address, ""
        self._notice_address()

    def choose_interface(self, address: str) -> None:
        self._chosen = address
        self._notice_address()

    def look_for_interfaces(self) -> None:
        """Forgets the teacher's choice, and takes the likeliest."""
        self._chosen, self.interfaces = "", interfaces() if self.network else []
        self._notice_address()

    async def _watch_interfaces(self) -> None:
        while True:
            await asyncio.sleep(limits.SECONDS_BETWEEN_LOOKS)
            if self.network:
                with suppress(OSError):  # No file is free.
                    self._use_interfaces(await asyncio.to_thread(interfaces))

    def _use_interfaces(self, found: list[Interface]) -> None:
        """An address at which pupils have joined stays for as long as the computer has it."""
        in_use = self._chosen
        if not (in_use or self.address) and self.reception.has_phones and self.interfaces:
            in_use = self.interfaces[0].address
        self._chosen = in_use if any(each.address == in_use for each in found) else ""
        self.interfaces = found
        self._notice_address()

    def _notice_address(self) -> None:
        if self.is_reachable and self.base_url != self._given_out:
            # After a restart a room's own address is likely to be the same, and a tunnel's never.
            if self._given_out or self.way == "tunnel":
                pupils = self._coordinator.roster.pupils
                self.tokens_at_old_address = frozenset(pupil.token_hash for pupil in pupils)
            self._given_out, self.address_since = self.base_url, time.monotonic()
        self._coordinator.changed()

    @property
    def is_reachable(self) -> bool:
        """Whether another device could follow the address."""
        return bool(self.interfaces or self.address) if self.way == "wifi" else self.way != "closed"

    # Listening

    def listen(self, ports: Sequence[int], *, network: bool) -> None:
        """Takes the first of the ports that is free. Those who have joined stay connected."""
        if (ports[0], network) != (self.port, self.network) or not self.listener.is_listening:
            self.listener.stop_listening()
            try:
                self._bind(ports, network)
            except GhostError:
                if self.port:
                    self._bind([self.port], self.network)
                raise
        self._coordinator.note("listening", port=self.port, network=network)
        if self.tunnel and self.tunnel.port != self.port:
            self.open_tunnel()

    def _bind(self, ports: Sequence[int], network: bool) -> None:
        self.port = self.listener.listen(ports, EVERY_INTERFACE if network else LOOPBACK)
        self.network = network
        self._use_interfaces(interfaces() if network else [])

    def open_to_network(self) -> None:
        self.listen([self.port], network=True)
        self.close_tunnel()

    # The tunnel

    def open_tunnel(self) -> Tunnel:
        """Starts one, unless a sound one is there. Raises GhostError without the program."""
        old = self.tunnel
        if old and old.port == self.port and old.status in ("starting", "open"):
            return old
        self.tunnel = Tunnel(self.port, lambda: self._coordinator.loop.soon(self._tunnel_changed))
        if old:
            old.stop()
        return self.tunnel

    def _tunnel_changed(self) -> None:
        # Only now, so that a tunnel that fails costs the class no Wi-Fi that worked.
        if self.way == "tunnel" and self.network and self.listener.is_listening:
            self.listen([self.port], network=False)
        self._notice_address()

    def close_tunnel(self) -> None:
        tunnel, self.tunnel = self.tunnel, None
        if tunnel:
            tunnel.stop()
            self._notice_address()

    # Ending

    def end_lesson(self) -> None:
        """Tells every phone so, and cuts it off."""
        self._had_phones = self.reception.has_phones
        for phone in list(self.reception.sockets):
            phone.end_lesson()

    def break_off(self) -> None:
        """For a room whose thread has failed. The tunnel stays, and so keeps its address."""
        for phone in list(self.reception.sockets):
            phone.send({"status": "stopped"})
        self.listener.close()

    def close(self) -> None:
        self._watching.cancel()
        self.listener.close()
        if self.way == "tunnel" and self._had_phones:
            time.sleep(_SECONDS_FOR_LAST_WORDS)  # "The lesson has ended" is still on its way.
        self.close_tunnel()
