"""Decks in spreadsheet files: finds the table in a file's sheets, and reads its rows as cards."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import NamedTuple

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.storage import files
from ghostwidgets.core.storage.sheets import csvfile
from ghostwidgets.core.storage.sheets.formats import workbook_sheets
from ghostwidgets.core.storage.sheets.rows import Row, Unreadable, Worksheet, visible_rows
from ghostwidgets.core.storage.spreadsheets import to_csv, to_xlsx
from ghostwidgets.core.storage.text import OR_NAME_IT_FOR_SHEETS, as_text
from ghostwidgets.core.wording.words import listed
from ghostwidgets.monsters.model.cards import (
    FIELDS,
    Card,
    as_number,
    as_row,
    checked_card,
    is_benched,
    is_blank,
    is_recipe,
    pool,
)
from ghostwidgets.monsters.model.deckfiles.headings import (
    check_unused,
    field_named,
    find_columns,
    headings_in,
)

_NEEDED = FIELDS[:2]
_ADVICE = "It needs the columns title and value, and may have copies, effect and points."
_HEADER_WITHIN = 100
# As `write_cards` writes CSV. Spreadsheets put quotes in other places.
_AS_WRITTEN = re.compile(
    rb"\xef\xbb\xbftitle,value,copies,effect,points\r\n"
    rb'(?:"[^,\r\n]++,(?:\d++|"inf"),\d++,"[\w ;:-]*+",-?\d++\r\n)++'
)
_WRITERS: dict[str, Callable[..., bytes]] = {".csv": to_csv, ".xlsx": partial(to_xlsx, "Deck")}
_TOTAL = re.compile(r"\s*((grand |sub-?)?totals?|sum)( cards| copies)?\s*:?\s*", re.IGNORECASE)
_TOTAL_ROW = "This row is a total of the rows above, and not a card. Delete it."


class _Table(NamedTuple):
    """`rows` are those under the header."""

    sheet: Worksheet
    header: Row
    rows: Iterator[Row]
    fields: set[str]

    @property
    def missing(self) -> list[str]:
        return [field for field in _NEEDED if field not in self.fields]

    @property
    def likeness(self) -> tuple[bool, bool, int]:
        """Beside a header with copies, or the usual headings, "Name, Value" is something else."""
        has_copies = "copies" in self.fields
        is_usual = {*_NEEDED, *self.fields & {"copies"}} <= set(headings_in(self.header))
        return has_copies, is_usual, 0 if has_copies else len(self.fields)


def read_cards(path: files.FilePath, encoding: str | None) -> list[Card]:
    data = files.read_bytes(path)
    try:
        if (sheets := workbook_sheets(data)) is not None:
            return _cards(_table(sheets))
        exact = _AS_WRITTEN.fullmatch(data) is not None
        text = as_text(data, encoding, remedy=OR_NAME_IT_FOR_SHEETS)
        return _cards(_table(csvfile.sheets(text, exact)))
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
    found: list[_Table] = []
    for sheet in sheets:
        found += _possible_tables(sheet)
        if not sheet.name and not all(table.missing for table in found):
            break  # The other sheets are the same text, split another way.
    if not found:
        raise BadValue(f"There is no header in its first {_HEADER_WITHIN} rows. {_ADVICE}")
    # A header that has the copies and lacks the values is not passed over for one without copies.
    best = max(found, key=lambda it: ("copies" in it.fields, -len(it.missing), it.likeness))
    if best.missing:
        columns = listed(map(repr, best.missing), "or")
        place = best.sheet.place(best.header)
        raise BadValue(f"{place}: The header has no column {columns}. {_ADVICE}")
    rivals = (it for it in found if not it.missing and it.likeness == best.likeness)
    if len(names := dict.fromkeys(shown(it.sheet.name) for it in rivals)) > 1:
        raise BadValue(f"The sheets {listed(names)} each hold a deck. Keep one deck in a file.")
    return best


def _possible_tables(sheet: Worksheet) -> Iterator[_Table]:
    """Yields one for each row that names two fields, until one names title, value and copies."""
    rows, top, headers = visible_rows(sheet), [], []
    for row in rows:
        top.append(row)
        fields = set(filter(None, map(field_named, headings_in(row))))
        if len(fields) > 1:
            headers.append((len(top), row, fields))
        if fields >= {*_NEEDED, "copies"} or row.number >= _HEADER_WITHIN:
            break
    for below, header, fields in headers:
        yield _Table(sheet, header, chain(top[below:], rows), fields)


def _cards(table: _Table) -> list[Card]:
    sheet, header, rows, _ = table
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
            if sheet.separator == ";" and "effect" in columns:
                _check_recipe_is_whole(row, columns["effect"], headings)
            if not sheet.exact and _is_total(parts, cards.values()):
                raise BadValue(_TOTAL_ROW)
            if not is_benched(parts.setdefault("copies", 1)):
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


def _check_recipe_is_whole(row: Row, at: int, headings: Sequence[str]) -> None:
    """In a file that is typed with semicolons, a recipe's second step lands in the next cell."""
    is_for_effects = "effect" in "".join(headings[at + 1 : at + 2])  # Such as "old effect".
    if not is_for_effects and is_recipe(row.cell(at)) and is_recipe(row.cell(at + 1)):
        raise BadValue(
            f"The cell after the effect holds the step {shown(row.cell(at + 1))}. "
            'If it is a part of the effect, put quotes round the whole, as in "next draws 1; skip".'
        )


def _is_total(parts: dict[str, object], above: Collection[Card]) -> bool:
    """A card may be called "Total", so the label alone does not decide."""
    count = sum(card.copies for card in above)
    if "copies" in parts:
        adds_up = as_number(parts["copies"]) == count
    else:
        values = sum(card.value * card.copies for card in above)
        adds_up = as_number(parts["value"]) in (count, values)
    has_value = not is_blank(parts["value"])
    if any(_TOTAL.fullmatch(str(parts[field])) for field in ("title", "value")):
        return adds_up or not has_value
    return adds_up and not has_value and is_blank(parts["title"])
