"""Carries a screen's messages through one anywidget, whose page paints on plain canvases.

The other end is js/hosts/kernel.js. Besides the screen's own messages, these pass between them:

    page to Python   {"type": "modules"}            this page has yet to load the code
                     {"type": "look"}               the answer to "behind"
    Python to page   {"modules": ..., "styles": ...}
                     {"behind": true}               a frame was left out, so ask for the latest
                     {"done": id, "serial": n}      the page's message with that id is dealt with
                     {"anybody": true}              one page has left, and any other must say hello
"""

from __future__ import annotations

import json
import secrets
import zlib
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.drawing import assets
from ghostwidgets.play.screen import Screen
from ghostwidgets.widgets.hosts.throttle import Throttle

# A longer frame, which most often brings new art, deflates to about a fifth.
LONGEST_PLAIN_FRAME = 6000
_LOADER_WORDS = {
    "waiting": phrase("Waiting for Python. If no cell is running, run this cell again."),
    "failed": phrase("This widget could not start."),
}


class LoaderWidget(anywidget.AnyWidget):
    """Its state is saved in notebooks and sent at every reload, so it holds only a loader."""

    _esm = assets.module("hosts/loader.js")
    setup = traitlets.Dict().tag(sync=True)

    def set_state(self, sync_data: object) -> None:
        """The browser has no say in the traits."""


class NotebookHost:
    """The host for marimo, and for wherever ipycanvas's front end cannot load."""

    def __init__(self, screen: Screen, *, in_marimo: bool) -> None:
        self.screen = screen
        self.name = f"gw{secrets.token_hex(5)}"
        self._layout = ipywidgets.Layout(flex="1 1 auto", min_width="0")
        self._throttle = Throttle()
        self._serial = 0
        self._answering = self._behind = False
        setup = {"name": self.name, "version": assets.screen_version(), **self._open()}
        setup |= screen.controls.viewer.language.say_all(_LOADER_WORDS)
        self.view = LoaderWidget(setup=setup, layout=self._layout)
        # If the page freezes for two seconds as it loads, anywidget drops all later messages to
        # its own model. A plain model gets them. marimo has neither the fault nor plain models.
        self._channel = self.view if in_marimo else self._layout
        self._channel.on_msg(lambda _widget, message, _buffers: self._receive(message))
        screen.connect(self)

    def send(self, message: dict[str, Any]) -> None:
        """Frames are numbered, so that the page can tell when Jupyter has dropped one."""
        self._serial += 1
        self._behind = False
        self._throttle.count_frame()
        self._send_frame({**message, "serial": self._serial})

    def is_ready(self) -> bool:
        if self._answering or self._throttle.allows_frame():
            return True
        if not self._behind:
            self._behind = True
            self._channel.send({"behind": True})
        return False

    def close(self) -> None:
        self.screen.close()
        self._free_pixels()
        self.view.close()
        self._layout.close()

    def _open(self) -> dict[str, Any]:
        """Opens whatever else the host needs, and returns what its page must know."""
        return {"entry": "hosts/anywidget.js"}

    def _send_frame(self, frame: dict[str, Any]) -> None:
        data = serialize(frame)
        deflated = len(data) > LONGEST_PLAIN_FRAME
        self._channel.send({"deflated": deflated}, [zlib.compress(data) if deflated else data])

    def _free_pixels(self) -> None:
        """Plain canvases go with their view."""

    def _receive(self, message: Any) -> None:
        fields = dict(message) if isinstance(message, dict) else {}
        if fields.get("type") == "modules":
            self._channel.send({"modules": assets.screen_blobs(), "styles": assets.screen_styles()})
            return
        request = fields.pop("request", None)
        with self.screen.lock:
            self._answering, self._behind = True, False
            try:
                self._answer(fields)
            except Exception as error:  # Left alone, it would go to a log that nobody opens.
                self.screen.report(error)
            finally:
                self._answering = False
                if request is not None:
                    self._channel.send({"done": request, "serial": self._serial})

    def _answer(self, message: dict[str, Any]) -> None:
        if message.get("type") != "look":
            self.screen.receive(message)
        self.screen.catch_up()
        if message.get("type") == "bye":
            self._free_pixels()
            # Pages leave without a word, so they are not counted.
            self._channel.send({"anybody": True})


def serialize(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), allow_nan=False).encode()
