"""The chart of a review."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ghostwidgets.analysis.charts.figures import (
    label_axes,
    literal,
    new_figure,
    style,
)
from ghostwidgets.drawing.theme import LIGHT

_NUMBERED_MOVES = 3


def plot_review(
    review: Sequence[Any], losses: Sequence[Any], whose: Sequence[str], title: str
) -> Figure:
    """Takes a review's rows, those with a loss by its size, and whose win chance each gives."""
    figure = new_figure(10.5, 5.6)
    top, bottom = figure.subplots(2, sharex=True, height_ratios=(3, 2))
    subjects = sorted(set(whose), key=lambda name: (len(name), name))
    for number, subject in enumerate(subjects):
        steps = [step for step in review if whose[step.index] == subject]
        x, look = [step.index for step in steps], style(number)
        size = 3.5 if len(subjects) > 1 else 0
        top.plot(x, [step.win_chance for step in steps], label=subject, markersize=size, **look)
        lows, highs = np.array([step.interval for step in steps]).T
        top.fill_between(x, lows, highs, color=look["color"], alpha=0.15, linewidth=0)
    if len(subjects) > 1:
        top.legend(frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(1, 1))
    top.set_ylim(-0.03, 1.03)
    top.yaxis.set_major_formatter(PercentFormatter(1))
    label_axes(top, title, y="win chance")

    luck = [step.luck * 100 for step in review]
    bottom.bar([step.index for step in review], luck, 0.9, color="#8d9bb8", label="luck")
    named = losses[:_NUMBERED_MOVES]
    for label, fill, steps in (
        ("mistake", LIGHT.danger, [step for step in losses if step.mistake]),
        ("uncertain loss", "white", [step for step in named if not step.mistake]),
    ):
        if steps:
            x, costs = [step.index for step in steps], [-step.loss * 100 for step in steps]
            mark: dict[str, Any] = {"color": LIGHT.danger, "markerfacecolor": fill}
            bottom.vlines(x, 0, costs, color=LIGHT.danger)
            bottom.plot(x, costs, "v", label=label, **mark)
            top.plot(x, [step.win_chance for step in steps], "v", **mark)
    notes = []
    for rank, step in enumerate(named, 1):
        place = (step.index, -step.loss * 100)
        beside: dict[str, Any] = {"textcoords": "offset points", "ha": "center", "weight": "bold"}
        bottom.annotate(str(rank), place, (0, -14), color=LIGHT.danger, **beside)
        doubt = "" if step.mistake else " (uncertain)"
        notes.append(
            f"{rank}. Step {step.index}, seat {step.seat}: {literal(step.move)} cost "
            f"{step.loss * 100:.1f} points{doubt}. Better: {literal(step.best)}."
        )
    bottom.axhline(0, color=LIGHT.edge, linewidth=0.8)
    bottom.margins(y=0.2)
    bottom.use_sticky_edges = False
    bottom.xaxis.set_major_locator(MaxNLocator(integer=True))
    bottom.legend(frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(1, 1))
    label_axes(bottom, "What luck and decisions did to it", "step", "points")
    figure.supxlabel("\n".join(notes), x=0.07, ha="left", ma="left", size=10, color=LIGHT.ink)
    return figure
