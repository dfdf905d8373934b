"""The chart of a sweep."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from ghostwidgets.analysis.charts.figures import (
    axes_or_new,
    figure_of,
    label_axes,
    literal,
    short_percent,
    style,
    tick_label,
)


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
        who = row["bot"] if row["seat"] is None else f"seat {row['seat']}"
        if row["seat"] is not None and "bots" not in options:
            who += f": {row['bot']}"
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
    ax.yaxis.set_major_formatter(FuncFormatter(short_percent))
    if len(series) > 1:
        ax.legend(frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(1, 1))
    label_axes(ax, "Win rate, with its 95% interval", str(across))
    return figure_of(ax)
