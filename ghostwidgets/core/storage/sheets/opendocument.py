"""LibreOffice's .ods spreadsheets, through the XML library of the `xlsx` extra."""

from __future__ import annotations

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.storage.sheets.archives import reading, unpacked
from ghostwidgets.core.storage.sheets.rows import (
    FORMULA_ERROR,
    MAX_COLUMNS,
    MAX_ROWS,
    MERGED,
    TOO_FAR,
    UNCALCULATED,
    Row,
    Worksheet,
)
from ghostwidgets.core.storage.spreadsheets import xlsx_library

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"}
_FORMAT = ".ods spreadsheet"


def is_spreadsheet(data: bytes) -> bool:
    """The format puts its name, not compressed, at the start of the archive."""
    return b"application/vnd.oasis.opendocument.spreadsheet" in data[:200]


def sheets(data: bytes, *, zeros: bool) -> Iterator[Worksheet]:
    """The sheets that are not hidden. With `zeros`, a number that is shown as 007 is that text."""
    parser = xlsx_library("defusedxml.ElementTree")
    with reading(_FORMAT), zipfile.ZipFile(unpacked(data)) as archive:
        root = parser.fromstring(archive.read("content.xml"))
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if style.find(f"*[@{_TABLE}display='false']") is not None
    }
    for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        if table.get(f"{_TABLE}style-name", "") not in hidden:
            yield Worksheet(table.get(f"{_TABLE}name") or "?", _rows(table, zeros))


def _rows(table: Element, zeros: bool) -> Iterator[Row]:
    number = 1
    merged_until: dict[int, int] = {}  # For a column, the last row that is merged with one above.
    for row in table.iter(f"{_TABLE}table-row"):
        with reading(_FORMAT):
            cells = _cells(row, number, merged_until, zeros)
            repeats = _count(row, "number-rows-repeated")
        if cells:
            if number + repeats - 1 > MAX_ROWS:
                raise BadValue(TOO_FAR)
            yield from (Row(number + again, cells) for again in range(repeats))
        number += repeats


def _cells(row: Element, number: int, merged_until: dict[int, int], zeros: bool) -> list[object]:
    """Up to the last that is filled. The file stores a run of equal cells once."""
    filled: dict[int, object] = {}
    column = 0
    for cell in row:
        repeats, value = _count(cell, "number-columns-repeated"), _value(cell, zeros)
        if (rows := _count(cell, "number-rows-spanned")) > 1:
            end = min(column + _count(cell, "number-columns-spanned"), MAX_COLUMNS)
            merged_until.update(dict.fromkeys(range(column, end), number + rows - 1))
        if cell.tag == f"{_TABLE}covered-table-cell":
            covered = range(column, min(column + repeats, MAX_COLUMNS))
            filled.update((at, MERGED) for at in covered if merged_until.get(at, 0) >= number)
        elif value is not None:
            if column + repeats > MAX_COLUMNS:
                raise BadValue(TOO_FAR)
            filled.update(dict.fromkeys(range(column, column + repeats), value))
        column += repeats
    if all(value is MERGED for value in filled.values()):
        return []
    return [filled.get(at) for at in range(max(filled) + 1)]


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(f"{_TABLE}{attribute}", 1)))


def _value(cell: Element, zeros: bool) -> object:
    if cell.get(f"{_CALC}value-type") == "error":
        return FORMULA_ERROR
    paragraphs = cell.findall(f"{_TEXT}p")  # A comment's paragraphs lie deeper.
    if number := cell.get(f"{_OFFICE}value"):
        digits = "".join(map(_text, paragraphs)) if zeros else ""
        return digits if digits.lstrip("0") == number else float(number)
    if not paragraphs and cell.get(f"{_TABLE}formula"):
        return UNCALCULATED
    return cell.get(f"{_OFFICE}date-value") or " ".join(map(_text, paragraphs)) or None


def _text(element: Element) -> str:
    start = " " if element.tag in _SPACES else element.text or ""
    return start + "".join(_text(child) + (child.tail or "") for child in element)
