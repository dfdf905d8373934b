"""Decks in spreadsheet files. `csvfile` and `workbook` turn a file into rows, and back."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.storage.files import FilePath, as_path, read_bytes, write_bytes, writing
from ghostwidgets.core.words import listed
from ghostwidgets.monsters.model.cards import FIELDS, Card, as_row, checked_card, is_blank, pool
from ghostwidgets.monsters.model.deckfiles import csvfile, workbook
from ghostwidgets.monsters.model.deckfiles.sheets import Row, Sheet, Unreadable

_NEEDED = FIELDS[:3]
_HEADER_WITHIN = 100
_LONGEST_HEADING = 200
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_WRITERS = {".csv": csvfile.to_bytes, ".xlsx": workbook.to_bytes}


class _Table(NamedTuple):
    """`rows` are those under the header."""

    sheet: Sheet
    header: Row
    rows: Iterator[Row]


def read_cards(path: FilePath) -> list[Card]:
    """The contents say what kind of file it is, since the ending is so often wrong."""
    data = read_bytes(path)
    try:
        if data.startswith(_OLD_EXCEL):
            raise BadValue(
                "It is an old .xls workbook, or has a password. Save it as .xlsx or CSV."
            )
        reader = workbook if data.startswith(b"PK\x03\x04") else csvfile
        return _cards(_table(reader.sheets(data)))
    except BadValue as error:
        raise BadValue(f"Cannot read the deck in {as_path(path)}: {error}") from None


def write_cards(path: FilePath, cards: Iterable[Card]) -> None:
    target = as_path(path)
    writer = _WRITERS.get(target.suffix.lower())
    if writer is None:
        endings = listed(_WRITERS, "or")
        raise BadValue(f"Cannot write a deck to {target}: the name must end in {endings}.")
    with writing(target):
        write_bytes(target, writer(FIELDS, map(as_row, cards)))


def _table(sheets: Iterable[Sheet]) -> _Table:
    tables: list[_Table] = []
    near_misses: list[tuple[Sheet, Row, list[str]]] = []
    for sheet in sheets:
        for row in sheet.rows:
            headings = set(_headings(row))
            missing = [field for field in _NEEDED if field not in headings]
            if not missing:
                tables.append(_Table(sheet, row, sheet.rows))
            elif len(headings.intersection(FIELDS)) > 1:
                near_misses.append((sheet, row, missing))
            if not missing or row.number >= _HEADER_WITHIN:
                break
        if tables and not sheet.name:  # The other sheets are the same text, split another way.
            break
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


def _headings(row: Row) -> list[str]:
    return [
        cell.strip()[:_LONGEST_HEADING].casefold() if isinstance(cell, str) else ""
        for cell in row.cells
    ]


def _cards(table: _Table) -> list[Card]:
    sheet, row, rows = table
    headings = _headings(row)
    cards: dict[str, Card] = {}
    columns = _columns(headings, sheet.place(row))
    for row in rows:
        try:
            if card := _card(row.cells, columns, None if sheet.name else len(headings)):
                pool(cards, card)
        except BadValue as error:
            raise BadValue(f"{sheet.place(row)}: {error}") from None
    if not cards:
        raise BadValue(f"{sheet.place(table.header)}: There are no cards under the header.")
    return list(cards.values())


def _columns(headings: Sequence[str], place: str) -> dict[str, int]:
    """Other columns are left out, unless that might silently lose the effects or the points."""
    others = {re.sub(r"\s*[(\[].*", "", each): each for each in headings if each not in FIELDS}
    for field in FIELDS:
        if headings.count(field) > 1:
            raise BadValue(f"{place}: The header has the column {field!r} more than once.")
        if field not in headings and (near := difflib.get_close_matches(field, others, 1, 0.8)):
            raise BadValue(
                f"{place}: Is the column {shown(others[near[0]])} meant to be {field!r}? "
                "Give it that heading, or a very different one to have it left out."
            )
    return {field: headings.index(field) for field in FIELDS if field in headings}


def _card(cells: Sequence[object], columns: dict[str, int], width: int | None) -> Card | None:
    """None for a row that is empty but for notes, or repeats the header."""
    parts = {field: cells[at] if at < len(cells) else None for field, at in columns.items()}
    if all(map(is_blank, parts.values())):
        return None
    if all(str(cell).strip().casefold() == field for field, cell in parts.items()):
        return None
    for field, cell in parts.items():
        if isinstance(cell, Unreadable):
            raise BadValue(f"The cell for the {field} {cell.cause}.")
    if width is not None and not all(map(is_blank, cells[width:])):
        raise BadValue(
            f"The row has {len(cells)} cells and the header has {width}. "
            'Put quotes round a cell that holds the separator, as in "4,0".'
        )
    return checked_card(**parts)
