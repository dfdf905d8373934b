"""The anywidget that holds a board's panels, and sends them only what has changed."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets

from ghostwidgets.drawing import assets
from ghostwidgets.widgets.patches import differences

if TYPE_CHECKING:
    from ghostwidgets.widgets.panels.panel import Panel


class Console(anywidget.AnyWidget):
    """The panels' state travels in messages, so none of it is saved in a notebook."""

    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    _panels: traitlets.List[dict[str, str]] = traitlets.List().tag(sync=True)

    def __init__(
        self, panels: Sequence[Panel], on_message: Callable[[object, Sequence[Any]], None]
    ) -> None:
        sheets = [f"panels/{panel.name}.css" for panel in panels if panel.styled]
        css = assets.styles("screen/screen.css", "screen/fit.css", *sheets)
        super().__init__(
            _esm=assets.module("screen/screen.js"),
            _css=css,
            _panels=[_described(panel) for panel in panels],
            # The page keeps one style sheet for each id, and boards differ in their panels.
            _anywidget_id=f"ghostwidgets-console-{zlib.crc32(css.encode())}",
            _dom_classes=("gw-console",),
        )
        self.greeted = False
        self._sent: Mapping[str, Any] | None = None
        self._serial = 0
        self.on_msg(lambda _, content, buffers: on_message(content, buffers))

    def greet(self) -> None:
        """A view has appeared, or has missed a message, so the next one holds everything."""
        self.greeted, self._sent = True, None

    @property
    def awaits_state(self) -> bool:
        return self.greeted and self._sent is None

    def publish(self, state: Mapping[str, Any]) -> None:
        """The state is kept for the next comparison, so it must not be changed afterwards."""
        if self._sent is None:
            message: dict[str, Any] = {"whole": state}
        elif patch := list(differences(self._sent, state)):
            message = {"patch": patch}
        else:
            return
        self._sent = state
        self._serial += 1
        self.send({"serial": self._serial, **message})

    def set_state(self, sync_data: object) -> None:
        """The browser has no say in the traits."""


def _described(panel: Panel) -> dict[str, str]:
    return {
        "name": panel.name,
        "slot": panel.slot,
        "title": panel.title,
        "source": assets.module(f"panels/{panel.name}.js"),
    }
