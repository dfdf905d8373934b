"""The Jupyter host, which paints on ipycanvas.

Only this file and js/hosts/jupyter.js use ipycanvas's private API. Each host has a command queue
of its own, since one bad command stops a queue for good. A frame goes as one batch, and every
batch selects its canvases itself, as a page that was reloaded has none selected.
"""

from __future__ import annotations

import itertools
import re
import zlib
from collections.abc import Sequence
from typing import Any

from ipycanvas.canvas import COMMANDS, Canvas, _CanvasManager

from ghostwidgets.widgets.hosts.notebook import LONGEST_PLAIN_FRAME, NotebookHost, serialize

_PICTURE, _BACKDROP = 0, 1
_SETTINGS = {
    re.sub("_(.)", lambda found: found[1].upper(), name): code
    for name, code in Canvas.ATTRS.items()
}


class JupyterHost(NotebookHost):
    """The hidden canvases are opened as they are needed, and closed when the last view goes."""

    def close(self) -> None:
        super().close()
        self._canvases[_PICTURE].close()
        self._queue.close()

    def _open(self) -> dict[str, Any]:
        self._queue = _CanvasManager()
        self._canvases: dict[int, Canvas] = {}
        self._numbers = itertools.count()
        picture = self._canvas(_PICTURE).model_id
        return {"entry": "hosts/jupyter.js", "queue": self._queue.model_id, "picture": picture}

    def _send_frame(self, frame: dict[str, Any]) -> None:
        """The rest of the frame rides with the commands, so both change in the same instant."""
        opened = len(self._canvases)
        paint = dict(frame.get("paint", {}))
        for surface, size in paint.pop("sizes", {}).items():
            _resize(self._canvas(int(surface)), *size)
        # ipycanvas redraws the views of the canvas that a batch starts on, so end on a hidden one.
        rest = self._translate(("select", _BACKDROP))
        batch = [*map(self._translate, paint.pop("commands", ())), rest]
        if "paint" in frame:
            frame["paint"] = paint
        if "whole" in frame or len(self._canvases) > opened:
            frame["canvases"] = {surface: each.model_id for surface, each in self._canvases.items()}
        parts = [serialize(batch), serialize(frame)]
        deflated = sum(map(len, parts)) > LONGEST_PLAIN_FRAME
        if deflated:  # JSON has no bare line feed.
            parts = [serialize(rest), zlib.compress(b"\n".join(parts))]
        self._queue.send({"dtype": "uint8", "deflated": deflated}, parts)

    def _free_pixels(self) -> None:
        """The browser never frees one of ipycanvas's canvases, but it does free its pixels."""
        for surface, canvas in list(self._canvases.items()):
            _resize(canvas, 1, 1)
            if surface != _PICTURE:
                self._canvases.pop(surface).close()

    def _translate(self, command: Sequence[Any]) -> tuple[Any, ...]:
        name, *arguments = command
        if name == "set":
            arguments[0] = _SETTINGS[arguments[0]]
        elif name in ("select", "drawImage"):
            arguments[0] = f"IPY_MODEL_{self._canvas(arguments[0]).model_id}"
        code = COMMANDS["switchCanvas" if name == "select" else name]
        return (code, arguments) if arguments else (code,)

    def _canvas(self, surface: int) -> Canvas:
        if surface not in self._canvases:
            self._canvases[surface] = Canvas(
                # An id is repeated for each piece that is drawn, so it is kept short.
                model_id=f"{self.name}{next(self._numbers)}",
                width=1,
                height=1,
                layout=self._layout,
                _canvas_manager=self._queue,
                _send_client_ready_event=False,
            )
        return self._canvases[surface]


def _resize(canvas: Canvas, width: int, height: int) -> None:
    """A canvas loses its pixels if its size changes."""
    if (width, height) != (canvas.width, canvas.height):
        with canvas.hold_sync():
            canvas.width, canvas.height = width, height
