"""CSV in the dialects that spreadsheets save."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from itertools import count

from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.storage.sheets.rows import (
    MAX_COLUMNS,
    MAX_ROWS,
    TOO_FAR,
    Row,
    Unreadable,
    Worksheet,
)
from ghostwidgets.core.storage.spreadsheets import FORMULA

_SEPARATORS = ",;\t|"
_BROKEN = Unreadable("is in a row whose quotes do not pair up, or which has a huge cell")


def sheets(text: str, exact: bool = False) -> Iterator[Worksheet]:
    """The text split by each separator in turn. The one that shows a header is right."""
    # Spreadsheets save up to a million empty rows after the last one that was used.
    text = text.rstrip(_SEPARATORS + " \n\x1a")
    if not text:
        raise BadValue("The file is empty.")
    if sum(map(text.count, _SEPARATORS)) > MAX_ROWS * MAX_COLUMNS:
        raise BadValue(TOO_FAR)
    for separator in _SEPARATORS:
        yield Worksheet("", _rows(text, separator), exact, separator)


def _rows(text: str, separator: str) -> Iterator[Row]:
    """A broken row is not refused here, since it may be a title, or split the wrong way."""
    # Strict, or a stray quote would silently swallow the rows after it.
    reader = csv.reader(
        _unpadded_lines(text, separator), delimiter=separator, skipinitialspace=True, strict=True
    )
    for number in count(1):
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield Row(number, [_BROKEN] * MAX_COLUMNS)
            continue
        if number > MAX_ROWS or any(cells[MAX_COLUMNS:]):
            raise BadValue(TOO_FAR)
        yield Row(number, [_as_typed(cell) for cell in cells[:MAX_COLUMNS]])


def _unpadded_lines(text: str, separator: str) -> Iterator[str]:
    """Without the spaces after a closing quote, which a strict reader refuses."""
    mark = re.escape(separator)
    quoted = re.compile(rf'((?:^|{mark}) *+"(?:[^"]++|"")*+") *+(?={mark}|$)')
    return (quoted.sub(r"\1", line) if '" ' in line else line for line in io.StringIO(text))


def _as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
