"""The charts of a batch of games."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from ghostwidgets.analysis.charts.figures import (
    COLOURS,
    axes_or_new,
    figure_of,
    label_axes,
    literal,
    new_figure,
    short_percent,
    style,
)
from ghostwidgets.analysis.execution.loops import GameArrays
from ghostwidgets.analysis.intervals import Interval, percent
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.drawing.raster import to_image
from ghostwidgets.drawing.theme import LIGHT

_MOST_BARS = 40


class Charted(NamedTuple):
    """What the charts show of a batch."""

    title: str
    rules: AnyRules
    arrays: GameArrays
    entries: Sequence[tuple[str, str, float, Interval]]
    """The seat, bot, win rate and interval of each bar."""
    reasons: dict[str, int]
    """How many games ended in each way."""
    reason_names: dict[int, str]
    games: int


def plot_results(results: Charted, kind: object, ax: Axes | None) -> Figure:
    charts: dict[str, Callable[[Charted, Axes], None]]
    charts = {"wins": _wins, "endings": _endings, "length": _length}
    shares = [count / results.games for count in results.arrays.tallies]
    if scene := results.rules.presenter().heat_map(shares, LIGHT):
        charts["hauntings"] = lambda _, ax: _picture(ax, to_image(scene, 1100))
    elif kind == "hauntings":
        raise BadValue(f"{results.rules.title} has no hauntings to plot.")
    if kind is not None or ax is not None:
        chart = charts[checks.one_of("wins" if kind is None else kind, "kind", charts)]
        chart(results, ax := axes_or_new(ax))
        return figure_of(ax)
    if scene:
        figure = new_figure(11.5, 5.8)
        layout: Any = [[name, "hauntings"] for name in ("wins", "endings", "length")]
        axes = figure.subplot_mosaic(layout, width_ratios=(2, 3.2), height_ratios=(1, 2, 3))
    else:
        figure, rows = new_figure(10.5, 3.6 + 0.22 * results.rules.players), results.rules.players
        layout = [["wins", "length"], ["endings", "length"]]
        axes = figure.subplot_mosaic(layout, height_ratios=(rows, 2))
    figure.suptitle(literal(results.title, 90), color=LIGHT.ink, fontsize=13)
    for name, chart in charts.items():
        chart(results, axes[name])
    return figure


def _wins(results: Charted, ax: Axes) -> None:
    seats, bots, rates, intervals = zip(*results.entries, strict=True)
    labels = [
        f"seat {seat}: {bot}" if seat.isdigit() else bot
        for seat, bot in zip(seats, bots, strict=True)
    ]
    lows, highs = np.array(intervals).T
    _bars(ax, labels, rates, highs, COLOURS[0])
    reach = (rates - lows, highs - rates)
    ax.errorbar(rates, range(len(rates)), xerr=reach, fmt="none", color=LIGHT.ink, capsize=3)
    label_axes(ax, "Win rate, with its 95% interval", grid="x")


def _endings(results: Charted, ax: Axes) -> None:
    reasons = results.reasons
    shares = [count / results.games for count in reasons.values()]
    _bars(ax, list(reasons), shares, shares, COLOURS[2])
    label_axes(ax, "How games end", grid="x")


def _bars(ax: Axes, labels: list[str], shares: Any, ends: Any, colour: str) -> None:
    ax.barh(range(len(labels)), shares, height=0.6, color=colour)
    ax.set_yticks(range(len(labels)), [literal(label, 28) for label in labels])
    for row, (share, end) in enumerate(zip(shares, ends, strict=True)):
        ax.text(end + 0.02, row, percent(share), va="center", color=LIGHT.ink)
    ax.set(xlim=(0, 1.16), ylim=(len(labels) - 0.45, -0.55), xticks=np.linspace(0, 1, 5))
    ax.xaxis.set_major_formatter(PercentFormatter(1))


def _length(results: Charted, ax: Axes) -> None:
    turns, codes = np.asarray(results.arrays.turns), np.asarray(results.arrays.reasons)
    # A few endless games would squeeze the rest into one bar, so they share the last.
    shortest, longest = int(turns.min()), int(np.quantile(turns, 0.995, method="higher"))
    width = math.ceil((longest - shortest + 1) / _MOST_BARS)
    bars = (np.minimum(turns, longest) - shortest) // width
    below = np.zeros(bars.max() + 1)
    middles = shortest + width * np.arange(len(below)) + (width - 1) / 2
    code_of = {name: code for code, name in results.reason_names.items()}
    for number, name in enumerate(results.reasons):
        heights = np.bincount(bars[codes == code_of[name]], minlength=len(below)) / results.games
        hatch = ("", "////", "....", "xxxx")[number % 4]
        colours = {"color": style(number)["color"], "edgecolor": "white", "hatch": hatch}
        ax.bar(middles, heights, width, below, label=name, linewidth=0.4, **colours)
        below = below + heights
    ax.set_ylim(0, below.max() * 1.08)
    ax.legend(frameon=False, fontsize=9)
    ax.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    ax.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_formatter(FuncFormatter(short_percent))
    cut = (
        f" (the last bar holds all up to {turns.max():,})" if turns.max() > longest + width else ""
    )
    label_axes(ax, f"Game length: {turns.mean():.0f} turns on average", "turns" + cut, "games")


def _picture(ax: Axes, image: Any) -> None:
    ax.imshow(image)
    label_axes(ax, "Rooms that are haunted at the end")
    ax.set_axis_off()
