"""A stage's ipycanvas widgets. All use of ipycanvas's private API is in this file.

Each stage has a command queue of its own, since one bad command stops a queue for good. A frame
is built in full and then sent as one batch, so a failure half way sends nothing. Every batch
selects its canvases itself, as a page that was reloaded has none selected.
"""

from __future__ import annotations

import json
import secrets
from typing import Any

from ipycanvas.canvas import COMMANDS, Canvas, _CanvasManager

from ghostwidgets.widgets.stage.closing import close_widget

Command = tuple[Any, ...]


def command(name: str, *arguments: float | str) -> Command:
    """A call of the canvas method with this name in JavaScript."""
    return (COMMANDS[name], arguments) if arguments else (COMMANDS[name],)


def setting(name: str, value: float | str) -> Command:
    """An assignment to the attribute with this name in ipycanvas."""
    return command("set", Canvas.ATTRS[name], value)


class Surface:
    """One canvas. It takes no memory in the browser until it is given a size."""

    def __init__(self, queue: _CanvasManager) -> None:
        self.widget = Canvas(
            # The id is repeated for each piece that is drawn, so it is kept short.
            model_id=f"gw{secrets.token_hex(5)}",
            width=1,
            height=1,
            _canvas_manager=queue,
            _send_client_ready_event=False,
        )
        self.reference = f"IPY_MODEL_{self.widget.model_id}"
        self.select = command("switchCanvas", self.reference)

    def resize(self, width: int, height: int) -> None:
        if (width, height) != (self.widget.width, self.widget.height):
            with self.widget.hold_sync():
                self.widget.width, self.widget.height = width, height


class Canvases:
    def __init__(self) -> None:
        self._queue = _CanvasManager()
        self.screen = Surface(self._queue)
        self.backdrop = Surface(self._queue)
        self.atlas = Surface(self._queue)
        self.cover = Surface(self._queue)
        """What lies under the pieces that a motion has yet to bring."""
        self._surfaces = {
            "screen": self.screen,
            "backdrop": self.backdrop,
            "atlas": self.atlas,
            "cover": self.cover,
        }

    def model_ids(self) -> dict[str, str]:
        ids = {name: surface.widget.model_id for name, surface in self._surfaces.items()}
        return {"queue": self._queue.model_id, **ids}

    def send(self, commands: list[Command], frame: dict[str, Any]) -> None:
        """The overlay's part of the frame rides along, so that both change in the same instant."""
        # ipycanvas redraws the views of the canvas that a batch starts on, so end on a hidden one.
        batch = [*commands, self.atlas.select]
        self._queue.send({"dtype": "uint8"}, [_packed(batch), _packed(frame)])

    def shrink(self) -> None:
        """The browser never frees a canvas, but it does free its pixels."""
        for surface in self._surfaces.values():
            surface.resize(1, 1)

    def close(self) -> None:
        self.shrink()
        for surface in self._surfaces.values():
            close_widget(surface.widget)
        close_widget(self._queue)


def _packed(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), allow_nan=False).encode()
