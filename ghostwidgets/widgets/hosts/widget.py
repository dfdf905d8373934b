"""The widget that shows a screen in a notebook, through the host that suits the front end."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from typing import Any

import ipywidgets
from IPython.display import display

from ghostwidgets.core import checks
from ghostwidgets.play.screen import Screen
from ghostwidgets.widgets.hosts.notebook import NotebookHost
from ghostwidgets.widgets.hosts.still import Still, display_still

_HOST_VARIABLE = "GHOSTWIDGETS_HOST"


class ScreenWidget(ipywidgets.Box):  # type: ignore[misc]
    """Shows one screen. `layout` is ipywidgets' usual: a `Layout`, or a dict of its traits."""

    # These are for `close`, which Python also calls on a widget whose `__init__` has failed.
    _host: NotebookHost | None = None
    _own_layout: ipywidgets.Layout | None = None

    def __init__(
        self, screen: Screen, *, layout: ipywidgets.Layout | Mapping[str, Any] | None = None
    ) -> None:
        host_type = _host_type()
        if not isinstance(layout, ipywidgets.Layout):
            layout = self._own_layout = ipywidgets.Layout(**(layout or {}))
        self._host = host_type(screen, in_marimo=_in_marimo())
        super().__init__([self._host.view], layout=layout)

    def close(self) -> None:
        """Removes the widget from the page and frees all that it holds. A game lives on."""
        host, self._host = self._host, None
        super().close()
        if host is not None:
            host.close()
        if self._own_layout is not None:
            self._own_layout.close()

    def _ipython_display_(self) -> None:
        if self._host is None:
            print(repr(self))
            return
        with self._host.screen.lock:
            still = self._still(self._host.screen)
        # Where the widget cannot run, its text would show. The still says it better.
        bundle = {**self._repr_mimebundle_(), "text/plain": ""}
        display(bundle, raw=True)  # type: ignore[no-untyped-call]
        display_still(still, self._host.name)

    def _still(self, screen: Screen) -> Still:
        return Still(screen.still(), language=screen.controls.viewer.language)

    def _display_(self) -> object:
        """For marimo, which shows an anywidget but no Box."""
        return repr(self) if self._host is None else self._host.view


def _host_type() -> type[NotebookHost]:
    usual = "anywidget" if "google.colab" in sys.modules else "ipycanvas"
    wanted = os.environ.get(_HOST_VARIABLE) or usual
    checks.one_of(wanted, _HOST_VARIABLE, ("ipycanvas", "anywidget"))
    if wanted == "anywidget" or _in_marimo():
        return NotebookHost
    # Importing ipycanvas opens one of its models, which the other front ends cannot load.
    from ghostwidgets.widgets.hosts.jupyter import JupyterHost

    return JupyterHost


def _in_marimo() -> bool:
    return "marimo" in sys.modules and bool(sys.modules["marimo"].running_in_notebook())
