"""A widget's two halves in the browser: the stage with its scene, and the panels."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ghostwidgets.core import checks
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.showing.scenes import look_at, scene_at
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.drawing.theme import DARK, LIGHT, THEMES, Theme
from ghostwidgets.widgets.console import Console
from ghostwidgets.widgets.stage import Stage, close_widget

if TYPE_CHECKING:
    from ghostwidgets.widgets.director import Director

# Jupyter drops messages beyond a thousand a second, which a loop in a cell could reach. So after
# this many frames with no word from the browser, frames that come too fast to see are left out.
_BURST = 100
_SHORTEST_FRAME = 0.05


class Screen:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._panels = {panel.name: panel for panel in director.panels}
        self.tab = next((panel.name for panel in director.panels if panel.slot == "tab"), "")
        self._stale = True
        self._unanswered = 0
        self._shown_at = 0.0
        self._warned = False
        self.stage = Stage(
            lock=director.lock,
            on_click=director.click,
            on_screen=self._screen_changed,
            on_error=director.report,
        )
        self.console = Console(director.panels, self._receive)

    @property
    def theme(self) -> Theme:
        return THEMES.get(self._director.widget.theme, DARK if self.stage.dark else LIGHT)

    def look(self, *, animate: bool = False) -> Look:
        director, frame = self._director, self._director.frame
        look = Look(
            theme=self.theme,
            narrow=self.stage.narrow,
            moves=director.player.moves(),
            picks=director.player.picks,
            names=frame.seating.names(),
            before=frame.before if animate else None,
            odds=director.widget.hints,
        )
        look = look_at(frame.timeline, frame.index, frame.seat, look)
        for panel in director.panels:
            look = panel.adjust_look(look)
        return look

    def scene(self, *, animate: bool = False) -> Scene:
        frame, look = self._director.frame, self.look(animate=animate)
        scene = frame.timeline.rules.presenter().scene(frame.view, look)
        for panel in self._director.panels_in_use():
            scene = panel.adjust_scene(scene, look)
        return scene

    def still(self) -> Scene:
        """The picture that is saved in the notebook, which outlasts any change of seat."""
        frame = self._director.frame
        if not frame.timeline.rules.has_secrets:
            return self.scene()
        look = Look(theme=self.theme, names=frame.seating.names())
        return scene_at(frame.timeline, frame.index, "public", look)

    def update(self, *, repaint: bool, animate: bool) -> None:
        """The canvas goes first, since that is where the person is looking."""
        self._stale |= repaint
        if self._too_fast():
            if not self._warned:
                self.console.send({"behind": True})
            self._warned = True
            return
        self._unanswered += 1
        self._warned = False
        if self._stale and self.stage.watched:
            self._stale = False
            scene = self.scene(animate=animate)
            self.stage.show(scene, revision=self._director.revision, animate=animate)
        self.publish()
        self._shown_at = time.monotonic()

    def _too_fast(self) -> bool:
        hurried = time.monotonic() - self._shown_at < _SHORTEST_FRAME
        return hurried and self._unanswered > _BURST and self.stage.watched

    def catch_up(self) -> bool:
        """Lets the next frame through, and tells whether the picture is out of date."""
        self._unanswered = 0
        return self._stale

    def publish(self) -> None:
        """A widget whose cell was run again has no view left, and tells nobody."""
        if self.console.awaits_state or (self.console.greeted and self.stage.watched):
            self.console.publish(self.state())

    def state(self) -> dict[str, Any]:
        """All that the panels show. A tab that is closed costs nothing."""
        director = self._director
        offered = [panel for panel in director.panels_in_use() if panel.offered()]
        tabs = [panel.name for panel in offered if panel.slot == "tab"]
        tab = self.tab if self.tab in tabs else next(iter(tabs), "")
        states = {
            panel.name: panel.state(director.frame)
            for panel in offered
            if panel.slot != "tab" or panel.name == tab
        }
        return {"revision": director.revision, "tabs": tabs, "tab": tab, "panels": states}

    def _screen_changed(self) -> None:
        with self._director.answering(), self._director.changing(scene=True):
            self.catch_up()
            self._director.widget._dress()

    def _receive(self, content: object, buffers: Sequence[Any]) -> None:
        with self._director.answering():
            self.catch_up()
            if self._director.closed:
                return
            message = checks.mapping(content, "A message")
            if "panel" in message:
                name = checks.one_of(message["panel"], "The panel", self._panels)
                self._panels[name].receive({**message, "buffers": buffers})
                return
            action = checks.one_of(message.get("action"), "The action", ("hello", "tab", "look"))
            if action == "hello":
                self.console.greet()
            elif action == "tab":
                self.tab = checks.one_of(message.get("tab"), "The tab", self._panels)

    def close(self) -> None:
        self.stage.close()
        close_widget(self.console)
