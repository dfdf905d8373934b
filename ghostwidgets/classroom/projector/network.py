"""The part of the room's panel that opens the room to phones, and says how they reach it."""

from __future__ import annotations

from typing import Any

from ghostwidgets.classroom.projector.teacher_panel import TeacherPanel
from ghostwidgets.core import checks
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, action


class NetworkPanel(TeacherPanel):
    def network_state(self) -> dict[str, Any]:
        """For js/panels/classroom/room-opener.js and room-help.js. Any thread may ask."""
        server = self.projector.server
        has_proxy = server.address.endswith("/")
        interfaces = None if has_proxy else [list(each) for each in server.interfaces]
        return {
            "reachable": server.network or has_proxy,
            "interfaces": interfaces if self.is_desk else None,
        }

    @action()
    def on_open(self, context: Context, message: Message) -> None:
        self.command(self.projector.server.open_to_network)

    @action()
    def on_look_again(self, context: Context, message: Message) -> None:
        server = self.projector.server

        def look() -> None:
            was_chosen = any(each.address == server.address for each in server.interfaces)
            server.look_for_interfaces()
            if was_chosen:
                server.address = ""

        self.command(look)

    @action()
    def on_address(self, context: Context, message: Message) -> None:
        server = self.projector.server
        choices = [interface.address for interface in server.interfaces]
        address = checks.one_of(message.get("address"), "The address", choices)
        self.command(lambda: setattr(server, "address", address))
