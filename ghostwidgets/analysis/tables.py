"""A small table that shows as text in a terminal and as HTML in a notebook."""

from __future__ import annotations

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple

from ghostwidgets.analysis.execution.optional import required

if TYPE_CHECKING:
    import pandas as pd


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()


class ShownAsTable(ABC):
    @abstractmethod
    def _table(self) -> Table: ...

    def __repr__(self) -> str:
        title, headings, rows, notes = self._table()
        lines = [headings, *rows] if rows else []
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        body = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
        return "\n".join([title, *body, *notes])

    def _repr_html_(self) -> str:
        title, headings, rows, notes = self._table()
        body = "".join(_row("td", row) for row in rows)
        table = f"<table><thead>{_row('th', headings)}</thead><tbody>{body}</tbody></table>"
        foot = "<br>".join(map(escape, notes))
        # The classes keep MathJax away from a name with dollar signs.
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f"<p><b>{escape(title)}</b></p>{table if rows else ''}<p>{foot}</p></div>"
        )


def _row(tag: str, cells: Sequence[str]) -> str:
    inner = "".join(f'<{tag} style="text-align:left">{escape(cell)}</{tag}>' for cell in cells)
    return f"<tr>{inner}</tr>"


def frame_of(rows: Sequence[Any], kind: type) -> pd.DataFrame:
    """A column for each field of a dataclass, with its `interval` as `low` and `high`."""
    required("pandas", "A DataFrame")
    import pandas as pd

    columns: dict[str, list[Any]] = {}
    for field in dataclasses.fields(kind):
        values = [getattr(row, field.name) for row in rows]
        if field.name == "interval":
            columns.update(low=[low for low, _ in values], high=[high for _, high in values])
        else:
            columns[field.name] = [str(each) if isinstance(each, str) else each for each in values]
    return pd.DataFrame(columns)
