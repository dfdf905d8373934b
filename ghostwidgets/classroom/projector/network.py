"""The part of the room's panel that opens the room to phones, and says how they reach it."""

from __future__ import annotations

import re
import time
from collections import defaultdict
from functools import cache
from typing import Any

from ghostwidgets.classroom import limits
from ghostwidgets.classroom.projector.teacher_panel import TeacherPanel
from ghostwidgets.classroom.roster import Pupil, Roster
from ghostwidgets.classroom.server.addresses import enclosure
from ghostwidgets.core import checks
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, action
from ghostwidgets.teaching.pupil.names import look_of

_SECONDS_TO_TELL_OF_REFUSAL = 30
_SECONDS_TO_TELL_OF_MOVE = 300
_enclosure = cache(enclosure)


class NetworkPanel(TeacherPanel):
    def network_state(self) -> dict[str, Any]:
        """For js/panels/classroom/room-opener.js and room-help.js. Any thread may ask."""
        server, failure = self.projector.server, self.coordinator.loop.failure
        has_choice = self.is_desk and server.way not in ("proxy", "tunnel")
        return {
            "reachable": server.is_reachable and not failure,
            "interfaces": [list(each) for each in server.interfaces] if has_choice else None,
            "network": self._for_the_desk() if self.is_desk else None,
        }

    def _for_the_desk(self) -> dict[str, Any]:
        server, roster, now = self.projector.server, self.coordinator.roster, time.monotonic()
        tunnel, refused_at = server.tunnel, server.listener.refused_at
        age = now - server.address_since
        has_moved = age < _SECONDS_TO_TELL_OF_MOVE
        old_tokens = server.tokens_at_old_address
        stranded = [it for it in roster.pupils if not it.online and it.token_hash in old_tokens]
        return {
            "way": server.way,
            "tunnel": tunnel.status if tunnel else "",
            "problem": tunnel.problem if tunnel else "",
            "failure": self.coordinator.loop.failure,
            "enclosure": _enclosure(),
            "unvisited": age >= limits.SECONDS_UNTIL_ADVICE and not server.reception.has_phones,
            "full": refused_at is not None and now - refused_at < _SECONDS_TO_TELL_OF_REFUSAL,
            "stranded": len(stranded) if has_moved else 0,
            "returned": [[old.id, new.id] for old, new in _returned(roster, old_tokens)],
        }

    @action()
    def on_open(self, context: Context, message: Message) -> None:
        self.command(self.projector.server.open_to_network)

    @action()
    def on_tunnel(self, context: Context, message: Message) -> None:
        self.command(self.projector.server.open_tunnel)

    @action()
    def on_close_tunnel(self, context: Context, message: Message) -> None:
        self.command(self.projector.server.close_tunnel)

    @action()
    def on_revive(self, context: Context, message: Message) -> None:
        self.projector.running.revive()

    @action()
    def on_look_again(self, context: Context, message: Message) -> None:
        self.command(self.projector.server.look_for_interfaces)

    @action()
    def on_address(self, context: Context, message: Message) -> None:
        server = self.projector.server
        choices = [interface.address for interface in server.interfaces]
        address = checks.one_of(message.get("address"), "The address", choices)
        self.command(lambda: server.choose_interface(address))

    @action()
    def on_give_back(self, context: Context, message: Message) -> None:
        """Only for the pairs that the teacher saw, and only if they still stand."""
        seen, coordinator = message.get("pairs"), self.coordinator

        def give_back() -> None:
            old_tokens = self.projector.server.tokens_at_old_address
            for old, new in _returned(coordinator.roster, old_tokens):
                if isinstance(seen, list) and [old.id, new.id] in seen:
                    coordinator.move_to_device(old, new)

        self.command(give_back)


def _returned(roster: Roster, old_tokens: frozenset[str]) -> list[tuple[Pupil, Pupil]]:
    """Each pupil who was left at the old address, with the one newcomer who gave their name.

    Where a name could mean two pupils, or two have given it, the teacher has to say who is who.
    """
    away, newcomers = defaultdict[str, list[Pupil]](list), defaultdict[str, list[Pupil]](list)
    for pupil in roster.pupils if old_tokens else ():
        name, numbers = re.subn(r" \(\d+\)$", "", pupil.name)
        if pupil.token_hash in old_tokens:
            away[look_of(name)].append(pupil)
        elif numbers:
            newcomers[look_of(name)].append(pupil)
    return [
        (old[0], new[0])
        for name, old in away.items()
        if len(old) == len(new := newcomers[name]) == 1 and new[0].online and not old[0].online
    ]
