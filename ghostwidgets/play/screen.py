"""One viewer of a match. It takes JSON messages and gives JSON messages, and knows no host.

From the page, with a `type`:

    hello, display   `dark`, `narrow`. A hello is answered with everything. It may have the
                     id of a `language`, if the host offers some.
    bye              Nothing more is sent until the next hello.
    click            `target`, `revision`
    tab              `tab`
    panel            `panel`, `action`, `revision`, the action's values, and `ticket` for an answer

To the page, in order:

    {"whole": state} or {"patch": differences}, with "paint" if the canvases change
    {"ticket": ticket, "reply": answer}
"""

from __future__ import annotations

import logging
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Protocol, TypeVar

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BotError, GhostError, IllegalMove, message_of
from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.drawing.canvas.painter import Painting
from ghostwidgets.drawing.scene import Pick, Play, Roll, Scene
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.executors import AtOnce
from ghostwidgets.play.match import Change, Match
from ghostwidgets.play.panel import Message, Panel
from ghostwidgets.play.rights import require
from ghostwidgets.play.updates import (
    Content,
    SharedWork,
    build_content,
    build_scene,
    build_update,
    has_picture,
    panels_in_use,
)
from ghostwidgets.play.viewer import Notice, Viewer

AnyPanel = TypeVar("AnyPanel", bound=Panel)

_TYPES = ("hello", "display", "bye", "click", "tab", "panel")
_LOG = logging.getLogger("ghostwidgets")


class Host(Protocol):
    """Carries one screen's messages. Both methods are called under the lock, on any thread."""

    def send(self, message: dict[str, Any]) -> None:
        """The message must not be changed, since other screens may be sending it too."""

    def is_ready(self) -> bool:
        """While False, no update is built. The host then calls `Screen.catch_up` later."""


class Screen:
    """`panels` makes the panels, in their order. Screens given one `shared` share their work."""

    def __init__(
        self,
        match: Match,
        viewer: Viewer,
        panels: Callable[[Controls], Sequence[Panel]],
        *,
        shared: SharedWork | None = None,
        executor: Executor | None = None,
    ) -> None:
        self.match = match
        self.controls = Controls(match, viewer, self._changed, executor or AtOnce())
        self.observers: list[Callable[[], None]] = []
        """Called after each change has been shown."""
        self.closed = False
        self._shared = shared
        self._host: Host | None = None
        self._offer: Offer | None = None
        self._watched = self._is_behind = False
        self._content: Content | None = None
        self._painting: Painting | None = None
        self._animate = False
        with match.changing():
            self._panels = {panel.name: panel for panel in panels(self.controls)}
            match.listeners.append(self._match_changed)

    @property
    def lock(self) -> AbstractContextManager[None]:
        return self.match.lock

    def panel(self, sort: type[AnyPanel]) -> AnyPanel:
        """This screen's panel of that class."""
        return next(panel for panel in self._panels.values() if isinstance(panel, sort))

    def connect(self, host: Host, offer: Offer | None = None) -> None:
        """The host gets nothing until its page says hello. With an `offer`, that has a language."""
        with self.lock:
            self._host, self._offer, self._watched = host, offer, False

    def close(self) -> None:
        """The match lives on."""
        with self.lock:
            if self.closed:
                return
            self.closed, self._host = True, None
            self._forget_page()
            self.match.listeners.remove(self._match_changed)
        for panel in self._panels.values():  # Outside the lock, which a job may be waiting for.
            panel.close()

    def still(self) -> Scene | None:
        """The picture to save in a notebook. It outlasts any change of seat, so holds no hand."""
        with self.match.changing():
            context = self.controls.context()
            if not has_picture(context, self._in_use(context)):
                return None
            if context.rules.has_secrets:
                look = Look(context.theme, context.language, notes=context.notes)
                return scene_at(context.history, context.index, "public", look)
            return build_scene(context, self._in_use(context), SharedWork(), animate=False)

    # From the page

    def receive(self, message: object) -> None:
        """Acts on a message. It never raises: a refusal or a fault shows on the screen."""
        with self.match.changing():
            if not self.closed:
                with self._showing_errors():
                    self._act_on(checks.mapping(message, "A message"))
                self._changed()

    def _act_on(self, message: Message) -> None:
        kind = checks.one_of(message.get("type"), "A message's type", _TYPES)
        if kind == "click":
            self._click(message)
        elif kind == "panel":
            self._call_panel(message)
        elif kind == "tab":
            self.controls.update(tab=checks.one_of(message.get("tab"), "The tab", self._panels))
        elif kind == "bye":
            self._watched = False
            self._forget_page()
        else:
            dark, narrow = (checks.switch(message.get(key), key) for key in ("dark", "narrow"))
            self.controls.update(dark=dark, narrow=narrow)
            if kind == "hello":
                if self._offer:
                    self.controls.update(language=self._offer.find(message.get("language")))
                self._watched = True
                self._forget_page()

    def _call_panel(self, message: Message) -> None:
        """The one place where a message is checked against the rights of a panel's action."""
        ticket, answer = message.get("ticket"), None
        if ticket is not None:
            ticket = checks.plain_text(ticket, "A ticket", 64)
        try:
            panel = self._panels[checks.one_of(message.get("panel"), "The panel", self._panels)]
            called = panel.actions[
                checks.one_of(message.get("action"), "The action", panel.actions)
            ]
            context = self.controls.context()
            require(panel.needs | called.needs, context.rights)
            is_stale = called.current_only and not is_current(message, context)
            if panel.is_allowed(context) and not is_stale:
                answer = called.handler(panel, context, message)
        except GhostError as error:
            answer = {"error": message_of(error)}
            if ticket is None:
                raise
        finally:
            if ticket is not None and self._host:
                reply = self.controls.viewer.language.say_all(answer or {})
                self._host.send({"ticket": ticket, "reply": reply})

    def _click(self, message: Message) -> None:
        name = checks.plain_text(message.get("target"), "A click's target", 1000)
        checks.whole_number(message.get("revision"), "A click's revision", 0)
        context, shown = self.controls.context(), self._content
        # The page may be behind, and its click then aims at a picture that is gone.
        if not (shown and shown.scene and is_current(shown.state, context)):
            return
        if not is_current(message, context):
            return
        target = next((each for each in reversed(shown.scene.targets) if each.id == name), None)
        if target is None:
            return
        self.controls.update(notice=None)
        if any(panel.click(context, target) for panel in self._in_use(context)):
            return
        match target.action:
            case Play(move):
                self.controls.play(move)
            case Roll():
                self.controls.roll()
            case Pick(picks):
                self.controls.pick(picks)

    # Errors

    def report(self, error: BaseException) -> None:
        """Shows a fault that has no cell to go to."""
        fault = "".join(traceback.format_exception(error))
        with self.match.changing():
            if fault != self.controls.viewer.fault:
                _LOG.error(fault)
                self.controls.update(fault=fault)
            if self.controls.viewer.own_seats is None:
                self.match.stop()

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except IllegalMove as refusal:
            notice = Notice(refusal.cause, refusal.rule)
            self.controls.update(notice=notice)
        except BotError:
            pass  # The match has kept it, to show as far as the seat may know.
        except GhostError as error:
            self.controls.update(notice=Notice(message_of(error)))
        except Exception as error:
            self.report(error)

    # To the page

    def catch_up(self) -> None:
        """Sends what was left out while the host was not ready."""
        with self.match.changing():
            if self._is_behind:
                self._changed()

    def _in_use(self, context: Context) -> list[Panel]:
        return panels_in_use(tuple(self._panels.values()), context)

    def _match_changed(self, change: Change) -> None:
        if change not in ("notes", "clock"):
            self._animate = change in ("move", "redo")
        try:
            self.controls.match_changed(change)
            for panel in self._panels.values():
                panel.match_changed(change)
        except Exception as error:  # The move is made, so this must not reach whoever made it.
            self.report(error)
        self._changed()

    def _changed(self) -> None:
        self.match.when_done(self._show)

    def _show(self) -> None:
        if self.closed:
            return
        try:
            for panel in self._panels.values():
                panel.viewer_changed()
            if self._host and self._watched:
                self._is_behind = not self._host.is_ready()
                if not self._is_behind:
                    self._send_update(self._host)
        except Exception as error:
            self._forget_page()
            self.report(error)
        except BaseException:  # An interrupt leaves it unknown what the page has.
            self._forget_page()
            raise
        self._animate = False
        try:
            for observer in self.observers:
                observer()
        except Exception as error:
            self.report(error)

    def _send_update(self, host: Host) -> None:
        old, painting, work = self._content, self._painting, self._shared or SharedWork()
        animate = self._animate and painting is not None
        work.move_to(self.match.revision)

        def content() -> Content:
            context = self.controls.context()
            return build_content(old, context, self._in_use(context), work, animate=animate)

        keys = tuple([panel.share_key() for panel in self._panels.values()])
        key = self.match.version, self.controls.viewer, keys
        new = content() if None in keys else work.get(key, content)
        update = work.get(
            (old, painting, new, animate),
            lambda: build_update(old, painting, new, work, animate=animate),
        )
        self._content, self._painting = new, update.painting
        if update.message:
            host.send(update.message)
        if update.error:
            self.report(update.error)

    def _forget_page(self) -> None:
        """The next message will hold everything."""
        self._content = self._painting = None


def is_current(message: Message, context: Context) -> bool:
    """Whether a message is about the position that is on show."""
    revision = message.get("revision")
    return type(revision) is int and revision == context.revision
