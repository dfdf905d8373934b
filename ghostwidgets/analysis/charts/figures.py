"""The look that all the charts share."""

from __future__ import annotations

import textwrap
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.drawing.theme import LIGHT

COLOURS = ("#6a4fc4", "#e08a00", "#12908e", "#c0263d", "#3b7dd8", "#7a6a2f")
_MARKERS = "osD^vPX"


class _ShownOnce(Figure):
    def _repr_html_(self) -> Any:
        """A notebook shows a cell's value and then its open figures, which would be this twice."""
        if "inline" in plt.get_backend():
            plt.close(self)
        return super()._repr_html_()


def new_figure(width: float, height: float) -> Figure:
    return plt.figure(
        figsize=(width, height), layout="constrained", facecolor="white", FigureClass=_ShownOnce
    )


def axes_or_new(ax: object) -> Axes:
    if ax is None:
        return new_figure(6.8, 4).subplots()
    if not isinstance(ax, Axes):
        raise BadValue(f"ax must be one matplotlib Axes, not {shown(ax)}.")
    return ax


def figure_of(ax: Axes) -> Figure:
    return ax.figure.figure


def label_axes(ax: Axes, title: str, x: str = "", y: str = "", grid: Any = "y") -> None:
    ax.set_title(literal(title, 90), loc="left", color=LIGHT.ink, fontsize=11, fontweight="bold")
    ax.set_xlabel(literal(x), color=LIGHT.faint)
    ax.set_ylabel(literal(y), color=LIGHT.faint)
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(LIGHT.edge)
    ax.tick_params(colors=LIGHT.faint, length=0)
    ax.grid(axis=grid, color=LIGHT.page)
    ax.set_axisbelow(True)


def style(number: int) -> dict[str, Any]:
    """Series differ by marker as well as by colour."""
    return {"color": COLOURS[number % len(COLOURS)], "marker": _MARKERS[number % len(_MARKERS)]}


def literal(value: object, longest: int = 48) -> str:
    """Users' text, which matplotlib must neither read as a formula nor hide from a legend."""
    text = str(value)
    text = text if len(text) <= longest else text[: longest - 1] + "…"
    return (" " if text.startswith("_") else "") + text.replace("$", r"\$")


def tick_label(value: object) -> str:
    name = getattr(value, "name", None)
    text = name if isinstance(name, str) else value if isinstance(value, str) else repr(value)
    return "\n".join(map(literal, textwrap.wrap(text, 18, max_lines=4, placeholder="…")))


def short_percent(share: float, _: object) -> str:
    return f"{round(share * 100, 6):g}%"
