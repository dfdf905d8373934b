"""One phone's WebSocket, which is the host of its screen. The other end is js/hosts/socket.js.

Besides the screen's own messages, these pass between them. Each from the page may have an `id`,
and is then answered with {"done": id} once it has been dealt with.

    page to room   {"type": "join", "code", "token"}     the page makes up the token, and keeps it
                     with "name"                         for a token that the room does not know
                     with "key"                          or a seat's key, in place of a name
                     with "polite": true                 do not take the seat from another tab
                     with "language"                     the id of that in which to refuse a name
                   {"type": "watch", "secret"}           from the projector's window
                     both with "offer"                   the teacher's language, as the page has it
                   {"type": "key"}                       answered with {"key": the seat's key}
                   {"type": "ping"}
                   a screen's message, with "screen"     dropped unless that is the current number
    room to page   {"status": "seated", "name", "screen": number}      the page then says hello
                   {"status": "needs-name", "error"?, "known"?: the name in the other tab}
                   {"status": "wrong-code" | "removed" | "replaced" | "ended" | "full" | "stopped"}
                   {"status": "watching", "screen": number}
                   {"status": "outdated"}                the language is another, so reload
"""

from __future__ import annotations

import asyncio
import json
import re
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ghostwidgets.classroom import limits
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.classroom.server import keys
from ghostwidgets.classroom.server.guards import Allowance
from ghostwidgets.classroom.server.reception import Reception
from ghostwidgets.core.errors import GhostError, message_of
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.play.screen import Screen

_TOKEN = re.compile(r"[0-9a-f]{32,64}")
_BREACH = 1008
"""The WebSocket code for closing on a broken rule."""
_WRONG_KEY = phrase(
    "That key opens no seat. Try again, or join with your name and tell your teacher."
)


class PhoneSocket(WebSocketHandler):
    def initialize(self, reception: Reception) -> None:
        self._reception, self._coordinator = reception, reception.coordinator
        self._loop = reception.coordinator.loop
        self._allowance = Allowance()
        self._screen: Screen | None = None
        self._screen_number = 0
        self._token = ""
        self._status: dict[str, Any] = {}
        self._outbox: deque[dict[str, Any]] = deque()
        self._unsent = 0
        """Messages that the system has not yet taken."""
        self._joining: asyncio.Task[None] | None = None
        self._knows_code = self._is_behind = self._is_gone = False

    def check_origin(self, origin: str) -> bool:
        return super().check_origin(origin) or origin.lower() == self._reception.public_origin()

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self._reception.sockets.add(self)
        self._loop.later(limits.SECONDS_TO_JOIN, self._drop_stranger)

    def _drop_stranger(self) -> None:
        if not (self._knows_code or self._joining):
            self._cut_off("No room code was given.")

    def on_close(self) -> None:
        self._is_gone = True
        self._reception.sockets.discard(self)
        self._leave_screen()
        self._coordinator.disconnect(self)

    def end_lesson(self) -> None:
        """The projector's window stays, for the next class."""
        if self._status.get("status") != "watching":
            if self._knows_code:
                self.show({"status": "ended"}, None)
            self._cut_off("The lesson has ended.")

    def _cut_off(self, reason: str) -> None:
        """The rest waits, since this can be called while a screen is being shown."""
        if not self._is_gone:
            self._is_gone = True
            self.close(_BREACH, reason)
            self._loop.soon(self.on_close)

    # From the page

    def on_ping(self, data: bytes) -> None:
        self._may_spend(1)

    on_pong = on_ping

    def _may_spend(self, cost: int) -> bool:
        if not self._allowance.spend(cost):
            self._cut_off("Too many messages.")
        return not self._is_gone

    async def on_message(self, message: str | bytes) -> None:
        try:
            content = json.loads(message) if isinstance(message, str) else None
        except (ValueError, RecursionError):
            content = None
        if not isinstance(content, dict):
            self._cut_off("A message must be a JSON object.")
            return
        with suppress(asyncio.CancelledError):  # The room closes, which tornado would log.
            if content.get("type") == "hello":
                async with self._reception.whole_screens:
                    await asyncio.sleep(0)
            began = time.thread_time()
            if not self._is_gone:
                self._read(content)
            # The other phones get as long as this one has taken, before it is read again.
            await asyncio.sleep(time.thread_time() - began)

    def _read(self, message: dict[str, Any]) -> None:
        kind = message.get("type")
        if not self._may_spend(limits.WHOLE_SCREEN_COST if kind in ("hello", "display") else 1):
            return
        if message.get("offer", self._reception.offer.id) != self._reception.offer.id:
            self.send({"status": "outdated"})
        elif kind == "join":
            if not (
                self._joining or self._status.get("status") in ("seated", "removed", "watching")
            ):
                self._joining = asyncio.create_task(self._join(message))
                return
        elif kind == "watch":
            self._watch(message.get("secret"))
        elif kind == "key":
            if self._token and (pupil := self._coordinator.roster.with_token(self._token)):
                self.send({"key": keys.seat_key(pupil)})
        elif kind != "ping" and self._screen and message.get("screen") == self._screen_number:
            self._screen.receive(message)
        self._acknowledge(message)

    def _acknowledge(self, message: dict[str, Any]) -> None:
        if type(number := message.get("id")) is int and abs(number) < 2**63:
            self.send({"done": number})

    def _watch(self, secret: object) -> None:
        """The secret is too long to guess, so it need not wait as a code does."""
        if self._status or self._joining:
            return
        if screen := self._reception.class_view(secret) if isinstance(secret, str) else None:
            self._knows_code = True
            self.show({"status": "watching"}, screen)
        else:
            self.send({"status": "wrong-code"})
            self._cut_off("Wrong secret.")

    async def _join(self, message: dict[str, Any]) -> None:
        code, token = message.get("code"), message.get("token")
        if not (isinstance(code, str) and isinstance(token, str) and _TOKEN.fullmatch(token)):
            self._cut_off("Joining needs a code and a token.")
            return
        roster, key = self._coordinator.roster, message.get("key")
        # Neither a token nor the long code can be guessed, so they wait behind nobody's guesses.
        is_known = roster.with_token(token) is not None
        if not (self._knows_code or is_known or keys.is_long_code(roster, code)):
            await self._check_code(keys.short_code(code))
        if isinstance(key, str) and not (is_known or self._is_gone):
            await self._use_key(key, token)
        if not self._is_gone:
            self._knows_code, self._joining = True, None
            self._admit(token, message)
            self._acknowledge(message)

    async def _is_right(self, is_guess_right: Callable[[], object]) -> bool:
        """Checks a guess when its turn has come. A wrong one takes a while."""
        queues, peer = self._reception.code_queues, self.request.remote_ip or ""
        headers = self.request.headers
        forwarded = headers.get("Cf-Connecting-Ip") or headers.get("X-Forwarded-For", "")
        client = forwarded.rpartition(",")[2].strip()
        if queues.is_full(peer, client):
            self._cut_off("Too many codes are waiting.")
            return False
        async with queues.turn_of(peer, client):
            if self._is_gone:
                return False
            if is_guess_right():
                return True
            await asyncio.sleep(limits.WRONG_CODE_SECONDS)
            return False

    async def _check_code(self, code: str) -> None:
        coordinator = self._coordinator

        def is_awaited() -> bool:
            return bool(coordinator.awaited and coordinator.awaited.is_code(code))

        if not await self._is_right(lambda: is_awaited() or coordinator.roster.is_code(code)):
            self.send({"status": "wrong-code"})
            self._cut_off("Wrong room code.")
        elif is_awaited():
            self._cut_off("The teacher has yet to go on with this room.")

    async def _use_key(self, key: str, token: str) -> None:
        def take_seat() -> Pupil | None:
            roster = self._coordinator.roster
            pupil = None if roster.with_token(token) else keys.owner_of_key(roster, key)
            if pupil:
                keys.give_seat_back(self._coordinator, pupil, token)
            return pupil

        with suppress(GhostError):  # The page is told to ask the teacher.
            await self._is_right(take_seat)

    def _admit(self, token: str, message: dict[str, Any]) -> None:
        pupil = self._coordinator.roster.with_token(token)
        say = self._reception.offer.find(message.get("language")).say
        if pupil and pupil.online and message.get("polite") is True:
            self.send({"status": "needs-name", "known": pupil.name})
        elif pupil or "name" in message:
            try:
                pupil = pupil or self._coordinator.join(message["name"], token)
            except GhostError as error:
                self.send({"status": "needs-name", "error": say(message_of(error))})
                return
            self._token = token
            self._allowance = self._reception.allowances.setdefault(pupil, self._allowance)
            self._coordinator.connect(pupil, self)
        elif "key" in message:
            self.send({"status": "needs-name", "error": say(_WRONG_KEY)})
        else:
            self.send({"status": "needs-name"})

    # To the page

    def show(self, status: dict[str, Any], screen: Screen | None) -> None:
        if status == self._status and screen is self._screen:
            return
        self._leave_screen()
        self._status, self._screen = status, screen
        self._screen_number += 1
        self.send({**status, "screen": self._screen_number} if screen else status)
        if screen:
            screen.connect(self, self._reception.offer)

    def _leave_screen(self) -> None:
        screen, self._screen = self._screen, None
        if screen:
            screen.receive({"type": "bye"})

    def is_ready(self) -> bool:
        ready = len(self._outbox) + self._unsent < limits.QUEUE_FULL and not self._is_gone
        self._is_behind |= not ready
        return ready

    def send(self, message: dict[str, Any]) -> None:
        """From any thread. The outbox keeps the order."""
        self._outbox.append(message)
        if self._loop.is_current:
            self._empty_outbox()
        else:
            self._reception.flush_soon(self._empty_outbox)

    def _empty_outbox(self) -> None:
        while self._outbox:
            message = self._outbox.popleft()
            if self._unsent >= limits.QUEUE_LIMIT:
                self._cut_off("Too many messages were left unread.")
            if not self._is_gone:
                with suppress(WebSocketClosedError):
                    writing = self.write_message(self._reception.encoded(message))
                    self._unsent += 1
                    writing.add_done_callback(self._was_written)

    def _was_written(self, writing: asyncio.Future[None]) -> None:
        self._unsent -= 1
        if writing.cancelled() or writing.exception():
            return
        if self._is_behind and not self._unsent and self._screen:
            self._is_behind = False
            self._screen.catch_up()


class FullSocket(PhoneSocket):
    """Tells a page that is past the limit on connections so."""

    def open(self, *args: str, **kwargs: str) -> None:
        self.send({"status": "full"})
        self._cut_off("The room is full.")
