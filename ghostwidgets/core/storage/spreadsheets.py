"""Writes a table for a spreadsheet program, so that no text in it is run as a formula."""

from __future__ import annotations

import csv
import importlib
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from types import ModuleType

from ghostwidgets.core.errors import MissingExtra, install_advice

FORMULA = re.compile(r"'*[=+@-]")
"""A spreadsheet would run a CSV cell that starts so, unless an apostrophe comes first."""

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# A number, or the dash that stands for no grade. It starts as a formula does, but can call nothing.
_ONLY_A_NUMBER = re.compile(r"[+-][0-9 .,]*%?")
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')


def as_no_formula(text: str) -> str:
    return f"'{text}" if FORMULA.match(text) else text


def as_inert(cell: object) -> object:
    """The cell as it is, unless it is a text that a spreadsheet would run."""
    is_safe = not isinstance(cell, str) or _ONLY_A_NUMBER.fullmatch(cell)
    return cell if is_safe else as_no_formula(str(cell))


def to_plain_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """For another program to import, with quotes only where they are needed.

    A quote straight after the byte-order mark stops a strict reader. The csv module cannot leave
    that out and still put quotes round a semicolon, at which some spreadsheets split.
    """

    def written(cell: object) -> str:
        text = "" if cell is None else str(as_inert(cell))
        return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text

    return "".join(",".join(map(written, row)) + "\r\n" for row in rows).encode("utf-8-sig")


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO(newline="")
    # Quoted, so that a spreadsheet that expects semicolons finds no formula inside a text.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    is_plain = all(name.isidentifier() for name in header)
    (csv.writer(text) if is_plain else writer).writerow(header)
    for row in rows:
        writer.writerow(as_no_formula(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to see that it is UTF-8.


def to_xlsx(
    title: str,
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    fills: Mapping[str, str] | None = None,
) -> bytes:
    """`fills` gives a colour, as "#rrggbb", to each of some texts after the first column."""
    book, styles = xlsx_library("openpyxl").Workbook(), xlsx_library("openpyxl.styles")
    sheet = book.active
    sheet.title, sheet.freeze_panes = title, "B2"
    sheet.column_dimensions["A"].width = 28
    patterns = {
        text: styles.PatternFill("solid", fgColor=colour[1:])
        for text, colour in (fills or {}).items()
    }
    for number, row in enumerate([header, *rows], 1):
        for column, value in enumerate(row, 1):
            if not isinstance(value, str):
                sheet.cell(number, column, value)
                continue
            cell = sheet.cell(number, column, _NOT_IN_XML.sub("\ufffd", value))
            if column > 1 and value in patterns:
                cell.fill = patterns[value]
            cell.data_type, cell.quotePrefix = "s", True  # Never a formula, even once it is edited.
    for cell in sheet[1]:
        cell.font, cell.alignment = styles.Font(bold=True), styles.Alignment(wrap_text=True)
    data = io.BytesIO()
    try:
        book.save(data)
    except Exception as error:
        # If lxml is installed, it writes openpyxl's temporary files, and has its own error.
        if type(error).__name__ == "SerialisationError" and str(error).startswith("IO_"):
            raise OSError("a temporary file failed, so the disk may be full") from None
        raise
    return data.getvalue()


def xlsx_library(name: str) -> ModuleType:
    """A module of the `xlsx` extra, or a MissingExtra."""
    try:
        return importlib.import_module(name)
    except ImportError:
        package = name.partition(".")[0]
        raise MissingExtra(f"A workbook needs {package}. {install_advice('xlsx')}") from None
