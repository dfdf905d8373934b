"""The widget that shows a scene and takes clicks on it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

import ipywidgets

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.drawing.scene import Scene, Target
from ghostwidgets.widgets.stage.canvases import Canvases
from ghostwidgets.widgets.stage.closing import close_widget
from ghostwidgets.widgets.stage.overlay import Changes, Overlay
from ghostwidgets.widgets.stage.painter import Painter


class Stage(ipywidgets.Box):  # type: ignore[misc]
    """A canvas under a layer of buttons. The callbacks run with `lock` held.

    `dark`, `narrow` and `watched` are what the browser reports, and `on_screen` is called when
    one changes. Whatever a callback or the painter raises goes to `on_error`.
    """

    def __init__(
        self,
        *,
        lock: AbstractContextManager[Any],
        on_click: Callable[[Target], None],
        on_screen: Callable[[], None],
        on_error: Callable[[Exception], None],
    ) -> None:
        self._lock = lock
        self._on_click, self._on_screen, self._on_error = on_click, on_screen, on_error
        self.dark = self.narrow = self.watched = False
        self.scene: Scene | None = None
        self.revision = 0
        self._canvases = Canvases()
        self._start_afresh()
        self._overlay = Overlay(addresses=self._canvases.addresses())
        self._overlay.on_msg(lambda _widget, message, _buffers: self.receive(message))
        self.picture_class = f"gw-picture-{self._canvases.name}"
        """Elements of this class are hidden once the stage is live."""
        self._canvases.screen.widget.add_class("gw-canvas")
        super().__init__([self._canvases.screen.widget, self._overlay], _dom_classes=["gw-stage"])

    def show(self, scene: Scene, *, revision: int, animate: bool = False) -> None:
        """Keeps the scene, and paints it if anybody watches. A running motion is cut short."""
        with self._lock:
            self.scene, self.revision = scene, revision
            self._paint(animate)

    def receive(self, message: object) -> None:
        """Acts on a message from the overlay."""
        with self._lock:
            if self.comm is None:
                return
            try:
                self._act_on(message)
            except Exception as error:  # Left alone, it would go to a log that nobody opens.
                self._on_error(error)

    def close(self) -> None:
        if self.comm is None:
            return
        with self._lock:
            self.watched, self.scene = False, None
            close_widget(self)
            close_widget(self._overlay)
            self._canvases.close()

    def _act_on(self, message: object) -> None:
        match message:
            case {"type": "click", "target": str(name), "revision": revision}:
                self._click(name, checks.whole_number(revision, "A click's revision", 0))
            case {"type": "hello" | "screen" as kind, "dark": bool(dark), "narrow": bool(narrow)}:
                if kind == "hello":
                    self._start_afresh()
                try:
                    self._report(dark, narrow, watched=True)
                finally:
                    if self._blank:
                        self._paint(animate=False)
            case {"type": "bye"}:
                self._start_afresh()
                self._canvases.shrink()
                # Pages leave without a word, so they are not counted. Any that is left says hello.
                self._overlay.send({"type": "anybody"})
                self._report(self.dark, self.narrow, watched=False)
            case _:
                raise BadValue(f"The browser sent a message that makes no sense: {shown(message)}.")

    def _click(self, name: str, revision: int) -> None:
        if self.scene is not None and revision == self.revision:
            target = next((each for each in reversed(self.scene.targets) if each.id == name), None)
            if target is not None:
                self._on_click(target)

    def _report(self, dark: bool, narrow: bool, watched: bool) -> None:
        if (dark, narrow, watched) != (self.dark, self.narrow, self.watched):
            self.dark, self.narrow, self.watched = dark, narrow, watched
            self._on_screen()

    def _start_afresh(self) -> None:
        self._painter, self._changes, self._blank = Painter(self._canvases), Changes(), True

    def _paint(self, animate: bool) -> None:
        if self.scene is None or not self.watched:
            return
        try:
            self._send(self.scene, animate and not self._blank)
        except Exception as error:
            self._start_afresh()
            self._blank = False
            self._on_error(error)
        except BaseException:  # An interrupt leaves it unknown what the browser has.
            self._start_afresh()
            raise

    def _send(self, scene: Scene, animate: bool) -> None:
        frame = self._changes.to(scene) | {"revision": self.revision}
        try:
            commands, motion = self._painter.paint(scene, animate)
        except Exception:
            # The old picture stays, but the buttons move on, and so can the game.
            self._canvases.send([], frame)
            raise
        self._canvases.send(commands, frame | motion)
        self._blank = False
