"""Excel workbooks, through the libraries of the `xlsx` extra."""

from __future__ import annotations

import importlib
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from types import ModuleType
from typing import Any

from ghostwidgets.core.errors import BadValue, GhostError, MissingExtra, install_advice
from ghostwidgets.core.storage.files import refuse_if_large
from ghostwidgets.monsters.model.deckfiles.sheets import (
    MAX_COLUMNS,
    MAX_ROWS,
    TOO_FAR,
    Row,
    Sheet,
    Unreadable,
)

MAX_PARTS = 1_000
MAX_TAGS = 200_000
"""Reading takes time by the tag. The largest deck needs under 2,000."""

_TOO_MUCH = "It holds far more than a deck. Copy the deck to a new workbook."
_MERGED = Unreadable("is merged with the one above. Unmerge them, and fill in each")
_UNCALCULATED = Unreadable(
    "is a formula with no result. Open the file in a spreadsheet and save it"
)
_ERROR = Unreadable("shows a formula's error")


def sheets(data: bytes) -> Iterator[Sheet]:
    """The sheets that are not hidden."""
    openpyxl = _library("openpyxl")
    _library("defusedxml")  # With it, openpyxl refuses XML entities.
    with _reading():
        book = openpyxl.load_workbook(
            _unpacked(data), read_only=True, data_only=True, keep_links=False
        )
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield Sheet(sheet.title or "?", _rows(sheet))


def _library(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError:
        package = name.partition(".")[0]
        raise MissingExtra(f"A workbook needs {package}. {install_advice('xlsx')}") from None


@contextmanager
def _reading() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            yield
    except Exception as error:  # A damaged file can make zipfile and openpyxl raise anything.
        first = error.__cause__ or error  # openpyxl wraps every ValueError, ours included.
        if isinstance(first, GhostError):
            raise first from None
        cause = " ".join(f"{type(first).__name__}: {first}"[:120].split())
        raise BadValue(
            f"It is damaged, or is no .xlsx workbook ({cause}). Save it again as .xlsx or CSV."
        ) from None


class _Rationed(io.BytesIO):
    """Stops a workbook that names one large part as each of a thousand sheets."""

    ration = 0

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self.ration -= len(data)
        if self.ration < 0:
            raise BadValue(_TOO_MUCH)
        return data


def _unpacked(data: bytes) -> io.BytesIO:
    """The XML parts in a new archive, checked for size, since openpyxl unpacks without limit."""
    plain, tags = _Rationed(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(plain, "w") as copy:
        parts = [
            archive.getinfo(name)
            for name in dict.fromkeys(archive.namelist())
            if name.endswith((".xml", ".rels"))
        ]
        refuse_if_large(sum(part.file_size for part in parts), "Unpacked, the workbook")
        if len(parts) > MAX_PARTS:
            raise BadValue(f"It has {len(parts):,} parts, and the limit is {MAX_PARTS:,}.")
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("packed in a way that no spreadsheet uses")
            with archive.open(part) as file:
                xml = file.read(part.file_size + 1)  # The size may be a lie.
            tags += xml.count(b"<")
            if tags > MAX_TAGS:
                raise BadValue(_TOO_MUCH)
            copy.writestr(part.filename, xml)
    plain.ration = 4 * plain.tell() + 2**18
    return plain


def _rows(sheet: Any) -> Iterator[Row]:
    """A sheet that is too large is refused only at its end, since it may hold no deck."""
    with _reading():
        survey = _Survey(sheet)
    rows = sheet.iter_rows(max_row=MAX_ROWS, max_col=min(survey.columns, MAX_COLUMNS))
    for number in range(1, min(survey.rows, MAX_ROWS) + 1):
        with _reading():
            cells = next(rows, ())
        if number in survey.filled_rows:
            yield Row(number, [survey.read(number, *each) for each in enumerate(cells, 1)])
    if survey.rows > MAX_ROWS or survey.columns > MAX_COLUMNS:
        raise BadValue(TOO_FAR)


class _Survey:
    """How far a sheet is filled, and the cells that openpyxl would pass off as empty."""

    def __init__(self, sheet: Any) -> None:
        self.columns = 1
        self.filled_rows: set[int] = set()
        self._doubts: dict[tuple[int, int], Unreadable] = {}
        with sheet._get_source() as source:
            root = _library("defusedxml.ElementTree").parse(source).getroot()
        bounds = _library("openpyxl.utils").range_boundaries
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
            self._doubts.update(dict.fromkeys(product(below, across), _MERGED))

    def _note(self, number: int, column: int, cell: Any) -> None:
        self.filled_rows.add(number)
        self.columns = max(self.columns, column)
        # A formula whose result is empty text has the type "str".
        if cell.find("{*}f") is not None and not cell.findtext("{*}v") and cell.get("t") != "str":
            self._doubts[number, column] = _UNCALCULATED

    def read(self, number: int, column: int, cell: Any) -> object:
        if doubt := self._doubts.get((number, column)):
            return doubt
        return _ERROR if cell.data_type == "e" else cell.value


def to_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    book = _library("openpyxl").Workbook()
    sheet = book.active
    sheet.title = "Deck"
    sheet.column_dimensions["A"].width = 28
    for number, row in enumerate([header, *rows], 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column, value)
            if isinstance(value, str):  # Never a formula, even once it is edited.
                cell.data_type, cell.quotePrefix = "s", True
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
