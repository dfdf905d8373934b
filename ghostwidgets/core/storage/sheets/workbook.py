"""Excel workbooks, through the libraries of the `xlsx` extra."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import Any

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.storage.sheets.archives import MAX_TAGS, reading, unpacked
from ghostwidgets.core.storage.sheets.rows import (
    FORMULA_ERROR,
    MAX_COLUMNS,
    MAX_ROWS,
    MERGED,
    TOO_FAR,
    UNCALCULATED,
    Row,
    Unreadable,
    Worksheet,
)
from ghostwidgets.core.storage.spreadsheets import xlsx_library

_FORMAT = ".xlsx workbook"


def sheets(data: bytes, *, zeros: bool) -> Iterator[Worksheet]:
    """The sheets that are not hidden. With `zeros`, a number that is shown as 007 is that text."""
    openpyxl = xlsx_library("openpyxl")
    xlsx_library("defusedxml")  # With it, openpyxl refuses XML entities.
    with reading(_FORMAT):
        book = openpyxl.load_workbook(
            unpacked(data), read_only=True, data_only=True, keep_links=False
        )
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield Worksheet(sheet.title or "?", _rows(sheet, zeros), _is_as_written(book, sheet))


def _is_as_written(book: Any, sheet: Any) -> bool:
    """Whether `to_xlsx` made it, and no spreadsheet has saved it since."""
    about = book.properties
    if (about.creator, about.lastModifiedBy) != ("openpyxl", None):
        return False
    with reading(_FORMAT):
        first = sheet.cell(1, 1)
        return bool(first.value and first.style_array.quotePrefix)


def _rows(sheet: Any, zeros: bool) -> Iterator[Row]:
    """A sheet that is too large is refused only at its end, since it may not be the one wanted."""
    with reading(_FORMAT):
        survey = _Survey(sheet, zeros)
    rows = sheet.iter_rows(max_row=MAX_ROWS, max_col=min(survey.columns, MAX_COLUMNS))
    for number in range(1, min(survey.rows, MAX_ROWS) + 1):
        with reading(_FORMAT):
            cells = next(rows, ())
        if number in survey.filled_rows:
            yield Row(number, [survey.read(number, *each) for each in enumerate(cells, 1)])
    if survey.rows > MAX_ROWS or survey.columns > MAX_COLUMNS:
        raise BadValue(TOO_FAR)


class _Survey:
    """How far a sheet is filled, and the cells that openpyxl would pass off as empty."""

    def __init__(self, sheet: Any, zeros: bool) -> None:
        self.columns, self._zeros = 1, zeros
        self.filled_rows: set[int] = set()
        self._doubts: dict[tuple[int, int], Unreadable] = {}
        with sheet._get_source() as source:
            root = xlsx_library("defusedxml.ElementTree").parse(source).getroot()
        bounds = xlsx_library("openpyxl.utils").range_boundaries
        number = 0
        for row in root.iterfind("{*}sheetData/{*}row"):
            number, column = int(row.get("r", number + 1)), 0
            for cell in row:
                column = bounds(cell.get("r"))[0] if cell.get("r") else column + 1
                if len(cell):
                    self._note(number, column, cell)
        self.rows = max(self.filled_rows, default=0)
        spare = MAX_TAGS  # Ranges could be huge, or overlap without end.
        for merge in root.iterfind("{*}mergeCells/{*}mergeCell"):
            left, top, right, bottom = bounds(merge.get("ref"))
            below = range(top + 1, min(bottom, self.rows, MAX_ROWS) + 1)
            across = range(left, min(right, self.columns, MAX_COLUMNS) + 1)
            if (spare := spare - len(below) * len(across) - len(below)) < 0:
                raise BadValue("It has far too many merged cells.")
            self._doubts.update(dict.fromkeys(product(below, across), MERGED))

    def _note(self, number: int, column: int, cell: Any) -> None:
        self.filled_rows.add(number)
        self.columns = max(self.columns, column)
        # A formula whose result is empty text has the type "str".
        if cell.find("{*}f") is not None and not cell.findtext("{*}v") and cell.get("t") != "str":
            self._doubts[number, column] = UNCALCULATED

    def read(self, number: int, column: int, cell: Any) -> object:
        if doubt := self._doubts.get((number, column)):
            return doubt
        if self._zeros and type(cell.value) is int:
            with reading(_FORMAT):
                if set(cell.number_format) == {"0"}:
                    return str(cell.value).zfill(len(cell.number_format))
        return FORMULA_ERROR if cell.data_type == "e" else cell.value
