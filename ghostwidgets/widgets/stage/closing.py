"""Closes a widget together with the helper widgets that ipywidgets made for it."""

from __future__ import annotations

from ipywidgets import Widget


def close_widget(widget: Widget) -> None:
    """Closes it, its layout and its style, but not its children.

    An override of `close` is not called, so an override may end with this.
    """
    helpers = [getattr(widget, name, None) for name in ("layout", "style")]
    Widget.close(widget)
    for helper in helpers:
        if isinstance(helper, Widget):
            helper.close()
