"""Tells a workbook from text by its contents, since a file's ending is so often wrong."""

from __future__ import annotations

from collections.abc import Iterator

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.storage.sheets import opendocument, workbook
from ghostwidgets.core.storage.sheets.rows import Worksheet

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_ZIP = b"PK\x03\x04"


def workbook_sheets(data: bytes, *, zeros: bool = False) -> Iterator[Worksheet] | None:
    """The sheets of an .xlsx or .ods file, or None for text. `zeros` keeps leading zeros."""
    if data.startswith(_OLD_EXCEL):
        raise BadValue("It is an old .xls workbook, or has a password. Save it as .xlsx or CSV.")
    if not data.startswith(_ZIP):
        return None
    reader = opendocument.sheets if opendocument.is_spreadsheet(data) else workbook.sheets
    return reader(data, zeros=zeros)
