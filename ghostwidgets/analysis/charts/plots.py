"""The old entry to the chart of a review."""

from typing import Any

from matplotlib.figure import Figure

from ghostwidgets.analysis.charts import reviews


def plot_review(review: Any) -> Figure:
    return reviews.plot_review(review, review._subjects, review._title)
