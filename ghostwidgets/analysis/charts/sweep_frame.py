"""The DataFrame that a sweep returns."""

from __future__ import annotations

from typing import Any

import pandas as pd
from pandas.plotting._core import PlotAccessor

from ghostwidgets.analysis.execution.optional import required

_NEEDED = {"seat", "bot", "win_rate", "low", "high"}


class _Plot(PlotAccessor):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        frame: pd.DataFrame = self._parent  # type: ignore[attr-defined]
        if args or set(kwargs) - {"ax"} or frame.empty or not _NEEDED.issubset(frame.columns):
            return super().__call__(*args, **kwargs)
        required("matplotlib.pyplot", "A plot")
        from ghostwidgets.analysis.charts.plots import plot_sweep

        return plot_sweep(frame, kwargs.get("ax"))


class SweepFrame(pd.DataFrame):
    """An ordinary DataFrame, except that a bare `plot()` draws the win rates with intervals."""

    @property
    def _constructor(self) -> type[SweepFrame]:
        return SweepFrame

    @property
    def plot(self) -> _Plot:
        return _Plot(self)
