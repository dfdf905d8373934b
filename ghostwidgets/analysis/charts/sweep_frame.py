"""The DataFrame that a sweep returns."""

from __future__ import annotations

from typing import Any

import pandas as pd

from ghostwidgets.analysis.execution.optional import required

_NEEDED = {"seat", "bot", "win_rate", "low", "high"}


class _Plot:
    """A bare call draws the win rates. Everything else, such as `plot.bar()`, is pandas' own."""

    def __init__(self, frame: pd.DataFrame) -> None:
        self._frame = frame

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        frame = self._frame
        if args or set(kwargs) - {"ax"} or frame.empty or not _NEEDED.issubset(frame.columns):
            return frame.plot(*args, **kwargs)
        required("matplotlib.pyplot", "A plot")
        from ghostwidgets.analysis.charts.sweeps import plot_sweep

        return plot_sweep(frame, kwargs.get("ax"))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._frame.plot, name)

    def __dir__(self) -> list[str]:
        return dir(self._frame.plot)


class SweepFrame(pd.DataFrame):
    """An ordinary DataFrame, except that a bare `plot()` draws the win rates with intervals."""

    @property
    def _constructor(self) -> type[SweepFrame]:
        """pandas documents this hook for subclasses. It keeps `plot` on a filtered frame."""
        return SweepFrame

    @property
    def plot(self) -> Any:
        return _Plot(pd.DataFrame(self))
