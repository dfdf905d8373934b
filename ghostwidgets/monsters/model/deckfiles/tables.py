"""Decks in spreadsheet files: finds the table in a file's sheets, and reads its rows as cards."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.storage import files
from ghostwidgets.core.storage.sheets import csvfile
from ghostwidgets.core.storage.sheets.formats import workbook_sheets
from ghostwidgets.core.storage.sheets.rows import Row, Unreadable, Worksheet, visible_rows
from ghostwidgets.core.storage.spreadsheets import to_csv, to_xlsx
from ghostwidgets.core.wording.words import listed
from ghostwidgets.monsters.model.cards import (
    FIELDS,
    Card,
    as_number,
    as_row,
    checked_card,
    is_benched,
    is_blank,
    pool,
)
from ghostwidgets.monsters.model.deckfiles.headings import (
    check_unused,
    field_named,
    find_columns,
    headings_in,
)

_NEEDED = FIELDS[:3]
_HEADER_WITHIN = 100
# As `write_cards` writes CSV. Spreadsheets put quotes in other places.
_AS_WRITTEN = re.compile(
    rb"\xef\xbb\xbftitle,value,copies,effect,points\r\n"
    rb'(?:"[^,\r\n]++,(?:\d++|"inf"),\d++,"\w*+",-?\d++\r\n)++'
)
_WRITERS: dict[str, Callable[..., bytes]] = {".csv": to_csv, ".xlsx": partial(to_xlsx, "Deck")}
_TOTAL = re.compile(r"\s*((grand |sub-?)?totals?|sum)( cards| copies)?\s*:?\s*", re.IGNORECASE)
_TOTAL_ROW = "This row is a total of the rows above, and not a card. Delete it."


class _Table(NamedTuple):
    """`rows` are those under the header."""

    sheet: Worksheet
    header: Row
    rows: Iterator[Row]


def read_cards(path: files.FilePath, encoding: str | None) -> list[Card]:
    data = files.read_bytes(path)
    try:
        if (sheets := workbook_sheets(data)) is not None:
            return _cards(_table(sheets))
        exact = _AS_WRITTEN.fullmatch(data) is not None
        return files.parse_text(
            data, lambda text: _cards(_table(csvfile.sheets(text, exact))), encoding
        )
    except BadValue as error:
        raise BadValue(f"Cannot read the deck in {files.as_path(path)}: {error}") from None


def write_cards(path: files.FilePath, cards: Iterable[Card]) -> None:
    with files.writing(path) as target:
        writer = _WRITERS.get(target.suffix.lower())
        if writer is None:
            endings = listed(_WRITERS, "or")
            raise BadValue(f"Cannot write a deck to {target}: the name must end in {endings}.")
        files.write_bytes(target, writer(FIELDS, map(as_row, cards)))


def _table(sheets: Iterable[Worksheet]) -> _Table:
    tables: list[_Table] = []
    near_misses: list[tuple[Worksheet, Row, list[str]]] = []
    for sheet in sheets:
        rows = visible_rows(sheet)
        for row in rows:
            fields = set(filter(None, map(field_named, headings_in(row))))
            missing = [field for field in _NEEDED if field not in fields]
            if not missing:
                tables.append(_Table(sheet, row, rows))
            elif len(fields) > 1:
                near_misses.append((sheet, row, missing))
            if not missing or row.number >= _HEADER_WITHIN:
                break
        if tables and not sheet.name:  # The other sheets are the same text, split another way.
            break
    # Beside a sheet with the usual headings, one with "Name, Value, Count" is something else.
    tables = [each for each in tables if set(_NEEDED) <= set(headings_in(each.header))] or tables
    if len(tables) > 1:
        names = listed(shown(table.sheet.name) for table in tables)
        raise BadValue(f"The sheets {names} each hold a deck. Keep one deck in a file.")
    if tables:
        return tables[0]
    advice = "It needs the columns title, value and copies, and may have effect and points."
    if near_misses:
        sheet, row, missing = min(near_misses, key=lambda miss: len(miss[2]))
        columns = listed(map(repr, missing), "or")
        raise BadValue(f"{sheet.place(row)}: The header has no column {columns}. {advice}")
    raise BadValue(f"There is no header in its first {_HEADER_WITHIN} rows. {advice}")


def _cards(table: _Table) -> list[Card]:
    sheet, header, rows = table
    headings = headings_in(header)
    with _naming(sheet, header):
        columns = find_columns(headings)
    cards: dict[str, Card] = {}
    card_rows = []
    for row in rows:
        parts = {field: row.cell(at) for field, at in columns.items()}
        if _holds_no_card(parts):
            continue
        with _naming(sheet, row):
            _check_cells(row, parts, None if sheet.name else len(headings))
            if not sheet.exact and _is_total(parts, cards.values()):
                raise BadValue(_TOTAL_ROW)
            if not is_benched(parts["copies"]):
                pool(cards, checked_card(**parts))
                card_rows.append(row)
    with _naming(sheet, header):
        if not cards:
            raise BadValue("There are no cards under the header.")
        check_unused(headings, columns, card_rows)
    return list(cards.values())


@contextmanager
def _naming(sheet: Worksheet, row: Row) -> Iterator[None]:
    """Puts the row's place in front of a refusal."""
    try:
        yield
    except BadValue as error:
        raise BadValue(f"{sheet.place(row)}: {error}") from None


def _holds_no_card(parts: dict[str, object]) -> bool:
    """Whether the row is empty but for notes, or repeats the header."""
    return all(map(is_blank, parts.values())) or all(
        field_named(str(cell).casefold()) == field for field, cell in parts.items()
    )


def _check_cells(row: Row, parts: dict[str, object], width: int | None) -> None:
    for field, cell in parts.items():
        if isinstance(cell, Unreadable):
            raise BadValue(f"The cell for the {field} {cell.cause}.")
    if width is not None and not all(map(is_blank, row.cells[width:])):
        raise BadValue(
            f"The row has {len(row.cells)} cells and the header has {width}. "
            'Put quotes round a cell that holds the separator, as in "4,0".'
        )


def _is_total(parts: dict[str, object], above: Collection[Card]) -> bool:
    """A card may be called "Total", so the label alone does not decide."""
    adds_up = as_number(parts["copies"]) == sum(card.copies for card in above)
    has_value = not is_blank(parts["value"])
    if any(_TOTAL.fullmatch(str(parts[field])) for field in ("title", "value")):
        return adds_up or not has_value
    return adds_up and not has_value and is_blank(parts["title"])
