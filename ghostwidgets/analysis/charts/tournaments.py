"""The chart of a tournament."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from ghostwidgets.analysis.charts.figures import COLOURS, label_axes, literal, new_figure
from ghostwidgets.drawing.theme import LIGHT

_MOST_WITH_NUMBERS = 32
_SHADES = LinearSegmentedColormap.from_list("shares", [COLOURS[1], "#f6f3ee", COLOURS[0]])


def plot_tournament(
    title: str,
    bots: Sequence[str],
    ratings: Sequence[tuple[float, float, float] | None],
    shares: Sequence[Sequence[float]],
    columns: Sequence[int],
) -> Figure:
    """A row for each bot: its (rating, low, high), and its share against each column's bot.

    `columns` gives those by their rows. A broken bot's rating is None, since it would squeeze all
    the others into a corner.
    """
    count = len(bots)
    side = min(12.0, 1.2 + 0.3 * count)
    width = max(3.4, min(12.0, 1.2 + 0.3 * len(columns)))
    figure = new_figure(6 + width, side + 1.2)
    left, right = figure.subplots(1, 2, sharey=True, width_ratios=(4.6, width))
    figure.suptitle(literal(title, 90), color=LIGHT.ink, fontsize=13)
    rating, low, high = np.array([each or [np.nan] * 3 for each in ratings]).T
    reach = (rating - low, high - rating)
    left.errorbar(rating, range(count), xerr=reach, fmt="o", color=COLOURS[0], capsize=3)
    for row in np.flatnonzero(np.isnan(rating)).tolist():
        at_edge = left.get_yaxis_transform()
        left.text(0.02, row, "mostly forfeits", va="center", c=LIGHT.danger, transform=at_edge)
    labels = [f"{rank}. {literal(bot, 24)}" for rank, bot in enumerate(bots, 1)]
    left.set_yticks(range(count), labels, fontsize=min(10, 600 / count))
    label_axes(left, "Rating, with its 95% interval", "rating", grid="both")
    _cross_table(right, np.array(shares), columns)
    return figure


def _cross_table(
    ax: Axes, shares: np.ndarray[tuple[int, ...], np.dtype[np.float64]], columns: Sequence[int]
) -> None:
    count = len(shares)
    edges = (np.arange(size + 1) - 0.5 for size in (len(columns), count))
    gaps = 1.5 if count <= _MOST_WITH_NUMBERS else 0
    ax.pcolormesh(*edges, shares, cmap=_SHADES, vmin=0, vmax=1, edgecolor="white", lw=gaps)
    if count <= _MOST_WITH_NUMBERS:
        size = 10 if count <= 12 else 8
        for (row, column), share in np.ndenumerate(shares):
            if not np.isnan(share):
                ink = "white" if share > 0.85 else LIGHT.ink
                ax.text(
                    column, row, f"{100 * share:.0f}", ha="center", va="center", c=ink, size=size
                )
    ticks = range(0, len(columns), 1 + (len(columns) - 1) // _MOST_WITH_NUMBERS)
    ax.set_xticks(ticks, [str(columns[tick] + 1) for tick in ticks])
    ax.set_ylim(count - 0.5, -0.5)
    label_axes(ax, "Share of the wins, in %", "against bot number")
    ax.grid(False)
    ax.spines[:].set_visible(False)
