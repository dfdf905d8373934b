"""Reads a class list, and keeps all its cells for the gradebook."""

from __future__ import annotations

import datetime
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.storage import files
from ghostwidgets.core.storage.sheets import csvfile
from ghostwidgets.core.storage.sheets.formats import workbook_sheets
from ghostwidgets.core.storage.sheets.rows import (
    MAX_ROWS,
    Row,
    Unreadable,
    Worksheet,
    visible_rows,
)
from ghostwidgets.core.storage.text import OR_NAME_IT_FOR_SHEETS, as_text
from ghostwidgets.core.wording.phrases import listed
from ghostwidgets.teaching.pupil.names import look_of
from ghostwidgets.teaching.school.headings import Columns, columns_in
from ghostwidgets.teaching.school.people import People, Person

ClassList = files.FilePath | Sequence[str]

_HEADER_WITHIN = 100
_LONGEST_NAME = 200
_POINTS_POSSIBLE = "Points Possible"
_CANVAS_TEST_STUDENT = ("student, test", "test student")
# A row of figures, or a line drawn across the list.
_NO_NAME = re.compile(rf"({_POINTS_POSSIBLE}|(grand )?total|sum|count|average)?\W*", re.IGNORECASE)


class Line(NamedTuple):
    """A row under the header. One that is no pupil's, such as Canvas's points, has no person."""

    cells: Sequence[object]
    person: Person | None

    @property
    def has_points_possible(self) -> bool:
        return not self.person and any(str(it).strip() == _POINTS_POSSIBLE for it in self.cells)


class Roster:
    """`labels` has a name for each pupil that no other has, in the order of the list."""

    def __init__(
        self, header: Sequence[str], lines: Sequence[Line], *, is_from_a_file: bool = False
    ) -> None:
        self.header, self.lines, self.is_from_a_file = header, lines, is_from_a_file
        self.labels = _labels([line.person for line in lines if line.person])
        self.people = People(self.labels)
        self._by_label = {look_of(label): person for person, label in self.labels.items()}

    @classmethod
    def of(cls, people: Iterable[Person]) -> Roster:
        return cls(["pupil"], [Line([person.name], person) for person in people])

    def with_label(self, text: str) -> Person | None:
        return self._by_label.get(look_of(text))

    def is_like(self, other: Roster) -> bool:
        """Whether both have the same pupils in the same order, as one file read twice has."""
        mine, theirs = ([(it.name, it.ids) for it in each.labels] for each in (self, other))
        return mine == theirs


def read_roster(source: ClassList, encoding: str | None = None) -> Roster:
    if not isinstance(source, str | os.PathLike):
        entries = checks.sequence(source, "roster, unless it is a file,", MAX_ROWS)
        names = [_name(entry) for entry in entries]
        if not (names and all(names)):
            raise BadValue("A roster needs a name for each pupil, and at least one pupil.")
        return Roster.of(map(Person, names))
    data = files.read_bytes(source)
    try:
        if (sheets := workbook_sheets(data, zeros=True)) is not None:
            return _in_workbook(sheets)
        return _in_text(as_text(data, encoding, remedy=OR_NAME_IT_FOR_SHEETS))
    except BadValue as error:
        raise BadValue(f"Cannot read the class list in {files.as_path(source)}: {error}") from None


class _Table(NamedTuple):
    sheet: Worksheet
    header: list[str]
    columns: Columns
    rows: list[Row]

    @property
    def known_columns(self) -> int:
        return len({*self.columns.names, *self.columns.ids.values()})


def _in_workbook(sheets: Iterable[Worksheet]) -> Roster:
    tables = _best_tables(sheets)
    if len(tables) > 1:
        names = listed(shown(table.sheet.name) for table in tables)
        raise BadValue(f"The sheets {names} each hold a class. Keep one class in a file.")
    return _roster(tables[0])


def _in_text(text: str) -> Roster:
    """With one column, any separator shows the header, and "Surname, Name" must stay whole."""
    tables = _best_tables(csvfile.sheets(text))
    return _roster(next((table for table in tables if not _too_wide(table)), tables[0]))


def _best_tables(sheets: Iterable[Worksheet]) -> list[_Table]:
    """Those whose headers say the most, since a title or a note may also have the word "Name"."""
    tables = []
    for sheet in sheets:
        rows, headers = list(visible_rows(sheet)), []
        for index, row in enumerate(rows[:_HEADER_WITHIN]):
            headings = [_text(cell) for cell in row.cells]
            if columns := columns_in(headings):
                headers.append(_Table(sheet, headings, columns, rows[index + 1 :]))
        if headers:
            tables.append(max(headers, key=lambda table: table.known_columns))
    if not tables:
        raise BadValue(
            f"There is no header in its first {_HEADER_WITHIN} rows. It needs a column "
            '"Name", or the columns "First name" and "Last name".'
        )
    most = max(table.known_columns for table in tables)
    return [table for table in tables if table.known_columns == most]


def _too_wide(table: _Table) -> Row | None:
    """A row of a text file with more cells than the header, whose cells may have shifted."""
    width = len(table.header)
    wide = (row for row in table.rows if any(_text(cell).strip() for cell in row.cells[width:]))
    return None if table.sheet.name else next(wide, None)


def _roster(table: _Table) -> Roster:
    sheet, header, columns, rows = table
    if wide := _too_wide(table):
        raise BadValue(
            f"{sheet.place(wide)} has more cells than the header. Put quotes round a cell that "
            'holds the separator, as in "One, Pupil".'
        )
    filled = (at for row in rows for at, cell in enumerate(row.cells) if _text(cell).strip())
    headed = (at for at, heading in enumerate(header) if heading.strip())
    width = 1 + max(*headed, *filled, 0)
    header = [*header, *[""] * width][:width]
    lines, seen = [], set()
    for row in rows:
        cells = [_kept(row.cell(at)) for at in range(width)]
        texts = list(map(_text, cells))
        try:
            person = _person(row, texts, columns)
        except BadValue as error:
            raise BadValue(f"{sheet.place(row)}: {error}") from None
        if texts == header or not "".join(texts).strip():
            continue
        # A pupil in two groups may be listed twice. Without ids, they are namesakes.
        if person and person.ids:
            identity = (person.name, *person.ids.items())
            person = None if identity in seen else person
            seen.add(identity)
        lines.append(Line(cells, person))
    if not any(line.person for line in lines):
        raise BadValue("There are no pupils under the header.")
    return Roster(header, lines, is_from_a_file=True)


def _person(row: Row, texts: Sequence[str], columns: Columns) -> Person | None:
    for at in (*columns.names, *columns.ids.values()):
        if isinstance(cell := row.cell(at), Unreadable):
            raise BadValue(f"The cell in column {at + 1} {cell.cause}.")
    name, ids = _name(" ".join(texts[at] for at in columns.names)), columns.ids_in(texts)
    if columns.is_canvas and ("canvas" not in ids or name.casefold() in _CANVAS_TEST_STUDENT):
        return None
    if not ids and _NO_NAME.fullmatch(name):
        return None
    return Person(name or next(iter(ids.values())), ids)


def _name(value: object) -> str:
    name = " ".join(checks.plain_text(value, "A name on the roster", _LONGEST_NAME).split())
    if any(unicodedata.category(letter) == "Cc" for letter in name):
        raise BadValue(f"The name {shown(name)} holds a control character.")
    return name


def _kept(cell: object) -> object:
    """A workbook's number stays a number, and all else is text."""
    if type(cell) is int or type(cell) is float:
        return int(cell) if float(cell).is_integer() else cell
    return _text(cell)


def _text(cell: object) -> str:
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return cell.date().isoformat()
    return "" if cell is None or isinstance(cell, Unreadable) else str(cell)


def _labels(people: Sequence[Person]) -> dict[Person, str]:
    """Namesakes are told apart by an id, or else by a number."""
    names, uses, labels = Counter(look_of(it.name) for it in people), Counter[str](), {}
    for person in people:
        label = person.name
        if names[look_of(label)] > 1 and person.ids:
            label += f" ({next(iter(person.ids.values()))})"
        uses[look := look_of(label)] += 1
        labels[person] = f"{label} ({uses[look]})" if names[look] > 1 or uses[look] > 1 else label
    return labels
