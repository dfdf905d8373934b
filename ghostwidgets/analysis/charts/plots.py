"""Charts of results, sweeps and reviews. Importing this file imports matplotlib."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from ghostwidgets.analysis.charts.figures import (
    COLOURS,
    axes_or_new,
    dress,
    figure_of,
    literal,
    new_figure,
    style,
    tick_label,
)
from ghostwidgets.analysis.intervals import percent
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.drawing.raster import to_image
from ghostwidgets.drawing.theme import LIGHT

if TYPE_CHECKING:
    import pandas as pd

    from ghostwidgets.analysis.advice.reviews import Review
    from ghostwidgets.analysis.results import Results

_MOST_BARS = 40
_LABELLED_MISTAKES = 3


def plot_results(results: Results, kind: object, ax: Axes | None) -> Figure:
    charts: dict[str, Callable[[Results, Axes], None]]
    charts = {"wins": _wins, "endings": _endings, "length": _length}
    shares = [count / results.games for count in results._sheet.tallies]
    if scene := results._job.rules.presenter().heat_map(shares, LIGHT):
        charts["hauntings"] = lambda _, ax: _picture(ax, to_image(scene, 1100))
    elif kind == "hauntings":
        raise BadValue(f"{results._job.rules.title} has no hauntings to plot.")
    if kind is not None or ax is not None:
        chart = charts[checks.one_of("wins" if kind is None else kind, "kind", charts)]
        chart(results, ax := axes_or_new(ax))
        return figure_of(ax)
    if scene:
        figure = new_figure(11.5, 5.8)
        layout: Any = [[name, "hauntings"] for name in ("wins", "endings", "length")]
        axes = figure.subplot_mosaic(layout, width_ratios=(2, 3.2), height_ratios=(1, 2, 3))
    else:
        figure, rows = new_figure(10.5, 3.6 + 0.22 * len(results.bots)), len(results.bots)
        layout = [["wins", "length"], ["endings", "length"]]
        axes = figure.subplot_mosaic(layout, height_ratios=(rows, 2))
    figure.suptitle(literal(results._title(), 90), color=LIGHT.ink, fontsize=13)
    for name, chart in charts.items():
        chart(results, axes[name])
    return figure


def _wins(results: Results, ax: Axes) -> None:
    seats, bots, rates, intervals = zip(*results._entries(), strict=True)
    labels = [
        f"seat {seat}: {bot}" if seat.isdigit() else bot
        for seat, bot in zip(seats, bots, strict=True)
    ]
    lows, highs = np.array(intervals).T
    _bars(ax, labels, rates, highs, COLOURS[0])
    reach = (rates - lows, highs - rates)
    ax.errorbar(rates, range(len(rates)), xerr=reach, fmt="none", color=LIGHT.ink, capsize=3)
    dress(ax, "Win rate, with its 95% interval", grid="x")


def _endings(results: Results, ax: Axes) -> None:
    reasons = results.reasons
    shares = [count / results.games for count in reasons.values()]
    _bars(ax, list(reasons), shares, shares, COLOURS[2])
    dress(ax, "How games end", grid="x")


def _bars(ax: Axes, labels: list[str], shares: Any, ends: Any, colour: str) -> None:
    ax.barh(range(len(labels)), shares, height=0.6, color=colour)
    ax.set_yticks(range(len(labels)), [literal(label, 28) for label in labels])
    for row, (share, end) in enumerate(zip(shares, ends, strict=True)):
        ax.text(end + 0.02, row, percent(share), va="center", color=LIGHT.ink)
    ax.set(xlim=(0, 1.16), ylim=(len(labels) - 0.45, -0.55), xticks=np.linspace(0, 1, 5))
    ax.xaxis.set_major_formatter(PercentFormatter(1))


def _length(results: Results, ax: Axes) -> None:
    turns, codes = np.asarray(results._sheet.turns), np.asarray(results._sheet.reasons)
    # A few endless games would squeeze the rest into one bar, so they share the last.
    shortest, longest = int(turns.min()), int(np.quantile(turns, 0.995, method="higher"))
    width = math.ceil((longest - shortest + 1) / _MOST_BARS)
    bars = (np.minimum(turns, longest) - shortest) // width
    below = np.zeros(bars.max() + 1)
    middles = shortest + width * np.arange(len(below)) + (width - 1) / 2
    code_of = {name: code for code, name in results._reasons().items()}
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
    ax.yaxis.set_major_formatter(FuncFormatter(_short_percent))
    cut = (
        f" (the last bar holds all up to {turns.max():,})" if turns.max() > longest + width else ""
    )
    dress(ax, f"Game length: {results.turns:.0f} turns on average", "turns" + cut, "games")


def _picture(ax: Axes, image: Any) -> None:
    ax.imshow(image)
    dress(ax, "Rooms that are haunted at the end")
    ax.set_axis_off()


def _short_percent(share: float, _: object) -> str:
    return f"{round(share * 100, 6):g}%"


def plot_sweep(frame: pd.DataFrame, ax: Axes | None) -> Figure:
    """The first option runs along the bottom. Other options, seats and bots make the series."""
    ax = axes_or_new(ax)
    options = list(frame.columns[: list(frame.columns).index("seat")])
    options = [name for name in options if frame[name].map(repr).nunique() > 1] or options
    across, *others = options or ["bot"]
    rows: list[dict[Any, Any]] = frame.to_dict("records")
    points: dict[str, set[float]] = {}
    for row in rows:
        points.setdefault(repr([row[name] for name in options]), set()).add(row["win_rate"])
    is_team = all(len(rates) == 1 for rates in points.values())
    values = [row[across] for row in rows]
    values = [value for index, value in enumerate(values) if values.index(value) == index]
    numeric = all(type(value) in (int, float) for value in values)
    places = values if numeric else range(len(values))
    series: dict[str, dict[float, list[dict[Any, Any]]]] = {}
    for row in rows:
        who = row["bot"] if row["seat"] is None else f"seat {row['seat']}: {row['bot']}"
        parts = [f"{name}={row[name]!r}" for name in others] + ([] if is_team else [who])
        place = places[values.index(row[across])]
        series.setdefault(", ".join(parts), {}).setdefault(place, []).append(row)
    gap = min(np.diff(sorted(places)), default=1)
    for number, (label, by_place) in enumerate(series.items()):
        x = np.array(sorted(by_place))
        rate, low, high = (
            np.array([np.mean([row[column] for row in by_place[place]]) for place in x])
            for column in ("win_rate", "low", "high")
        )
        # Series stand a little apart, so that their intervals do not hide each other.
        x = x + (number - (len(series) - 1) / 2) * gap * min(0.04, 0.4 / len(series))
        line = {"linestyle": "-" if numeric else "", "capsize": 3, **style(number)}
        ax.errorbar(x, rate, (rate - low, high - rate), label=literal(label), **line)
    if not numeric or len(values) <= 12:
        ax.set_xticks(places, [f"{each:g}" if numeric else tick_label(each) for each in values])
    ax.set_xlim(min(places) - gap / 2, max(places) + gap / 2)
    ax.set_ylim(0, min(1.02, frame["high"].max() * 1.15))
    ax.yaxis.set_major_formatter(FuncFormatter(_short_percent))
    if len(series) > 1:
        ax.legend(frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(1, 1))
    dress(ax, "Win rate, with its 95% interval", str(across))
    return figure_of(ax)


def plot_review(review: Review) -> Figure:
    figure = new_figure(10.5, 5.6)
    top, bottom = figure.subplots(2, sharex=True, height_ratios=(3, 2))
    subjects = sorted(set(review._subjects), key=lambda name: (len(name), name))
    for number, subject in enumerate(subjects):
        steps = [step for step in review if review._subjects[step.index] == subject]
        x, look = [step.index for step in steps], style(number)
        size = 3.5 if len(subjects) > 1 else 0
        top.plot(x, [step.win_chance for step in steps], label=subject, markersize=size, **look)
        lows, highs = np.array([step.interval for step in steps]).T
        top.fill_between(x, lows, highs, color=look["color"], alpha=0.15, linewidth=0)
    if len(subjects) > 1:
        top.legend(frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(1, 1))
    top.set_ylim(-0.03, 1.03)
    top.yaxis.set_major_formatter(PercentFormatter(1))
    dress(top, review._title, y="win chance")

    luck = [step.luck * 100 for step in review]
    bottom.bar([step.index for step in review], luck, 0.9, color="#8d9bb8", label="luck")
    mistakes = sorted((step for step in review if step.mistake), key=lambda step: -step.loss)
    x, losses = [step.index for step in mistakes], [-step.loss * 100 for step in mistakes]
    bottom.vlines(x, 0, losses, color=LIGHT.danger)
    bottom.plot(x, losses, "v", color=LIGHT.danger, label="mistake")
    top.plot(x, [step.win_chance for step in mistakes], "v", color=LIGHT.danger)
    notes = []
    for rank, step in enumerate(mistakes[:_LABELLED_MISTAKES], 1):
        place = (step.index, -step.loss * 100)
        beside: dict[str, Any] = {"textcoords": "offset points", "ha": "center", "weight": "bold"}
        bottom.annotate(str(rank), place, (0, -14), color=LIGHT.danger, **beside)
        notes.append(
            f"{rank}. Step {step.index}, seat {step.seat}: {literal(step.move)} cost "
            f"{step.loss * 100:.0f} points. Better: {literal(step.best)}."
        )
    bottom.axhline(0, color=LIGHT.edge, linewidth=0.8)
    bottom.margins(y=0.2)
    bottom.use_sticky_edges = False
    bottom.xaxis.set_major_locator(MaxNLocator(integer=True))
    bottom.legend(frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(1, 1))
    dress(bottom, "What luck and decisions did to it", "step", "points")
    figure.supxlabel("\n".join(notes), x=0.07, ha="left", ma="left", size=10, color=LIGHT.ink)
    return figure
