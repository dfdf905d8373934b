"""The ipycanvas widgets. Only this file and js/hosts/ipycanvas.js use ipycanvas's private API.

Each stage has a command queue of its own, since one bad command stops a queue for good. A frame
is built in full and then sent as one batch, so a failure half way sends nothing. Every batch
selects its canvases itself, as a page that was reloaded has none selected.
"""

from __future__ import annotations

import json
import secrets
import zlib
from typing import Any

from ipycanvas.canvas import COMMANDS, Canvas, _CanvasManager
from ipywidgets import Layout

from ghostwidgets.widgets.stage.closing import close_widget

Command = tuple[Any, ...]

_ATLAS_PAGES = 4
# A longer frame, which most often brings new art, deflates to about a fifth.
_LONGEST_PLAIN_FRAME = 7000


def command(name: str, *arguments: float | str) -> Command:
    """A call of the canvas method with this name in JavaScript."""
    return (COMMANDS[name], arguments) if arguments else (COMMANDS[name],)


def setting(name: str, value: float | str) -> Command:
    """An assignment to the attribute with this name in ipycanvas."""
    return command("set", Canvas.ATTRS[name], value)


class Surface:
    """One canvas. It takes no memory in the browser until it is given a size."""

    def __init__(self, model_id: str, queue: _CanvasManager, layout: Layout) -> None:
        self.widget = Canvas(
            model_id=model_id,
            width=1,
            height=1,
            layout=layout,
            _canvas_manager=queue,
            _send_client_ready_event=False,
        )
        self.reference = f"IPY_MODEL_{model_id}"
        self.select = command("switchCanvas", self.reference)

    def resize(self, width: int, height: int) -> None:
        """A canvas loses its pixels if its size changes."""
        if (width, height) != (self.widget.width, self.widget.height):
            with self.widget.hold_sync():
                self.widget.width, self.widget.height = width, height


class Canvases:
    """The screen, which alone is shown, and the hidden canvases that it is put together from.

    The cover holds what lies under the pieces that a motion has yet to bring.
    """

    def __init__(self) -> None:
        # An id is repeated for each piece that is drawn, so these are kept short.
        self.name = f"gw{secrets.token_hex(5)}"
        self._queue, layout = _CanvasManager(), Layout()
        self._surfaces = [
            Surface(f"{self.name}{index}", self._queue, layout) for index in range(3 + _ATLAS_PAGES)
        ]
        self.screen, self.backdrop, self.cover, *self.pages = self._surfaces

    def addresses(self) -> dict[str, Any]:
        """How js/hosts/ipycanvas.js finds them."""
        ids = [surface.widget.model_id for surface in self._surfaces]
        return {"name": self.name, "queue": self._queue.model_id, "canvases": ids}

    def send(self, commands: list[Command], frame: dict[str, Any]) -> None:
        """The overlay's part of the frame rides along, so that both change in the same instant."""
        # ipycanvas redraws the views of the canvas that a batch starts on, so end on a hidden one.
        rest = self.backdrop.select
        parts = [_packed([*commands, rest]), _packed(frame)]
        if sum(map(len, parts)) <= _LONGEST_PLAIN_FRAME:
            self._queue.send({"dtype": "uint8"}, parts)
            return
        # JSON has no bare line feed or NUL. Without the random name, equal frames deflate alike.
        text = b"\n".join(parts).replace(self.name.encode(), b"\0")
        self._queue.send({"dtype": "uint8", "deflated": True}, [_packed(rest), zlib.compress(text)])

    def shrink(self) -> None:
        """The browser never frees a canvas, but it does free its pixels."""
        for surface in self._surfaces:
            surface.resize(1, 1)

    def close(self) -> None:
        self.shrink()
        for surface in self._surfaces:
            close_widget(surface.widget)
        close_widget(self._queue)


def _packed(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), allow_nan=False).encode()
