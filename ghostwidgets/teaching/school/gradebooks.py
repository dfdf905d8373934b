"""Joins the marks of several homeworks into one table that a school's platform can import."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import TYPE_CHECKING

from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.storage import spreadsheets
from ghostwidgets.core.storage.files import FilePath, as_path, write_bytes, writing
from ghostwidgets.teaching.homework.marks import Marks, Scores, scores_in
from ghostwidgets.teaching.homework.sheet import aligned, html_block, html_problems
from ghostwidgets.teaching.journal.marking import total
from ghostwidgets.teaching.school.people import People, Person, alphabetical
from ghostwidgets.teaching.school.rosters import Line, Roster

if TYPE_CHECKING:
    import pandas as pd

_MOST_HOMEWORKS = 200
_TOTAL = "total"


def gradebook(marks: Sequence[Marks]) -> Gradebook:
    """Joins homeworks' marks: the roster's own columns, one for each title, and `total`.

    >>> gw.gradebook([marks1, marks2, room.marks()]).save("term.csv")

    The rows are those of the last roster that was read from a file, or else the last list of
    names, or else everybody who has a mark. It holds the scores as they are now.

    Raises:
        GhostError: An entry is no mark sheet, or two columns would have one heading.
    """
    sheets = checks.sequence(
        [marks] if isinstance(marks, Marks) else marks, "marks", _MOST_HOMEWORKS
    )
    if not sheets or not all(isinstance(each, Marks) for each in sheets):
        raise BadValue(f"gradebook takes a list of what mark() returns, not {shown(marks)}.")
    return Gradebook([scores_in(each) for each in sheets])


class Gradebook:
    """A row for each pupil, and a column for each homework. An empty cell is no hand-in.

    `problems` has a line for each score that belongs to no row for certain, and is left out.
    """

    def __init__(self, weeks: Sequence[Scores]) -> None:
        rosters = [week.roster for week in weeks if week.roster]
        rosters.sort(key=lambda roster: roster.is_from_a_file)
        if rosters:
            roster = rosters[-1]
            pairs = [_pairs_on(roster, week) for week in weeks]
        else:
            roster, pairs = _everybody(weeks)
        self.problems = [
            line for each in zip(weeks, pairs, strict=True) for line in _left_out(*each)
        ]
        self._header, places = _header(roster, [week.title for week in weeks])
        scores = [
            {person: week.by_person[own] for own, person in found.items()}
            for week, found in zip(weeks, pairs, strict=True)
        ]
        self._rows: list[list[object]] = []
        for line in roster.lines:
            row = [*line.cells, *[None] * (len(self._header) - len(line.cells))]
            for at, value in zip(places, _new_cells(line, weeks, scores), strict=False):
                row[at] = value
            self._rows.append(row)
        lines = zip(roster.lines, self._rows, strict=True)
        self._pupils_rows = [row for line, row in lines if line.person]
        self._places = places

    def to_frame(self) -> pd.DataFrame:
        """A row for each pupil. A homework that was not handed in is NaN."""
        required("pandas", "A DataFrame")
        import pandas as pd

        header = list(map(spreadsheets.as_inert, self._header))
        rows = [list(map(spreadsheets.as_inert, row)) for row in self._pupils_rows]
        frame = pd.DataFrame(rows, columns=header)
        return frame.astype({header[at]: float for at in self._places})

    def save(self, path: FilePath) -> None:
        """Writes .csv or .xlsx, with the platform's own rows too, and warns of `problems`.

        Raises GhostError if the name has another ending, or the file cannot be written.
        """
        suffix = as_path(path).suffix.lower()
        if suffix not in (".csv", ".xlsx"):
            raise BadValue(f"Cannot save the gradebook as {path}: it must end in .csv or .xlsx.")
        with writing(path):
            if suffix == ".csv":
                data = spreadsheets.to_plain_csv([self._header, *self._rows])
            else:
                data = spreadsheets.to_xlsx("Gradebook", self._header, self._rows)
        write_bytes(path, data)
        if self.problems:
            warnings.warn("\n".join([f"{path} lacks some scores.", *self.problems]), stacklevel=2)

    def _texts(self) -> list[list[str]]:
        rows = (["" if cell is None else str(cell) for cell in row] for row in self._pupils_rows)
        return [self._header, *rows]

    def __repr__(self) -> str:
        return "\n".join([*aligned(self._texts()), *self.problems])

    def _repr_html_(self) -> str:
        header, *rows = self._texts()
        return html_block(
            f'<div style="overflow-x:auto"><table><thead>{_html_row("th", header)}</thead><tbody>',
            *(_html_row("td", row) for row in rows),
            f"</tbody></table></div>{html_problems(self.problems)}",
        )


def _html_row(tag: str, cells: Sequence[str]) -> str:
    return f"<tr>{''.join(f'<{tag}><bdi>{escape(cell)}</bdi></{tag}>' for cell in cells)}</tr>"


def _pairs_on(roster: Roster, week: Scores) -> dict[Person, Person]:
    """For each pupil with a score, their row. One who was in doubt at the marking stays out."""
    if week.roster is None:
        return roster.people.matches(week.by_person)
    if week.roster.is_like(roster):
        pairs = dict(zip(week.roster.labels, roster.labels, strict=True))
    else:
        # The whole class, since a namesake who handed nothing in also makes a name unsure.
        newcomers = [it for it in week.by_person if not week.roster.people.candidates(it)]
        pairs = roster.people.matches([*week.roster.labels, *newcomers])
    return {own: person for own, person in pairs.items() if own in week.by_person}


def _everybody(weeks: Sequence[Scores]) -> tuple[Roster, list[dict[Person, Person]]]:
    """Without a roster, whoever is no earlier week's pupil for certain gets a new row."""
    known: list[Person] = []
    pairs = []
    for week in weeks:
        found = People(known).matches(week.by_person)
        known += [person for person in week.by_person if person not in found]
        pairs.append({person: found.get(person, person) for person in week.by_person})
    labels = Roster.of(sorted(known, key=lambda person: alphabetical(person.name))).labels
    return Roster(["pupil"], [Line([label], person) for person, label in labels.items()]), pairs


def _left_out(week: Scores, pairs: Mapping[Person, Person]) -> Iterator[str]:
    for person, score in week.by_person.items():
        if person not in pairs:
            yield (
                f"{week.title}: {week.labels[person]} scored {score}, but has no row on the class "
                "list for certain."
            )


def _header(roster: Roster, titles: Sequence[str]) -> tuple[list[str], list[int]]:
    """Also where each title's column is, and the total's. The roster may have them, empty."""
    header, places = list(roster.header), []
    for title in (*titles, _TOTAL):
        if title not in header:
            header.append(title)
        at = header.index(title)
        if at in places:
            raise BadValue(f"Two columns would be called {shown(title)}. Each needs its own title.")
        if at < len(roster.header) and any(it.person and it.cells[at] != "" for it in roster.lines):
            raise BadValue(
                f"The class list has a column {shown(title)} already, which would be written over. "
                "Give that column another heading."
            )
        places.append(at)
    return header, places


def _new_cells(
    line: Line, weeks: Sequence[Scores], scores: Sequence[Mapping[Person, float]]
) -> list[float | None]:
    if line.person:
        own = [each.get(line.person) for each in scores]
    elif line.has_points_possible:
        own = [week.out_of for week in weeks]
    else:
        return []
    return [*own, total(filter(None, own))]
