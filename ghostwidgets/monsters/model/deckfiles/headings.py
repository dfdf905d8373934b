"""Which column of a sheet holds which part of a card."""

from __future__ import annotations

import difflib
import re
from collections.abc import Sequence

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.storage.sheets.rows import Row, Unreadable
from ghostwidgets.core.wording.phrases import listed
from ghostwidgets.monsters.model.cards import (
    FIELDS,
    as_number,
    has_no_effect,
    is_recipe,
    title_key,
)
from ghostwidgets.monsters.rules.recipes import CLASSIC_KINDS

_SYNONYMS = {
    "title": "titles, name, card, card name, card title, monster, monster name, creature",
    "value": "values, card value, face value, rank, strength",
    "copies": "copy, quantity, qty, count, amount, how many, number of cards, number of copies, "
    "no of cards, no of copies",
    "effect": "effects, special rule, special rules, special effect, special ability, special, "
    "ability",
    "points": "point, pts, score, scores, point value, points value, victory points, vp",
}
_FIELD_OF = {
    heading: field
    for field, others in _SYNONYMS.items()
    for heading in (field, *others.split(", "))
}
_ABOUT_POINTS = re.compile(r"point|\bpts\b|scor|worth|bonus|reward|penalt|punkt|punt[eio]|ponto")
_CARD_TEXTS = {str(kind.on_card).casefold() for kind in CLASSIC_KINDS}
_ABOUT_COPIES = re.compile(r"cop[iey]|kopi|quant|qty|\bcount\b|anzahl|exempl")
_A_COUNT = re.compile(r"[x×]? ?\d{1,3}([.,]0+)? ?([x×]|pcs\.?|cards?|cop(y|ies))?", re.IGNORECASE)
_ROW_LABELS = ("id", "card id", "index", "row", "page")
_LONGEST_HEADING = 200


def headings_in(row: Row) -> list[str]:
    return [
        cell.strip()[:_LONGEST_HEADING].casefold() if isinstance(cell, str) else ""
        for cell in row.cells
    ]


def field_named(heading: str) -> str | None:
    """The part of a card that a heading means: "copies" for "No. of cards (total)"."""
    return _FIELD_OF.get(_plain(heading))


def _plain(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"[(\[].*", "", heading)))


def find_columns(headings: Sequence[str]) -> dict[str, int]:
    """The column of each field. A field's own name wins over another word for it."""
    unknown = {_plain(heading): heading for heading in headings if not field_named(heading)}
    columns = {}
    for field in FIELDS:
        if headings.count(field) > 1:
            raise BadValue(f"The header has the column {field!r} more than once.")
        found = [field] if field in headings else [h for h in headings if field_named(h) == field]
        if len(found) > 1:
            raise BadValue(
                f"The columns {listed(map(shown, found))} could each be {field!r}. "
                "Give the right one that heading."
            )
        if found:
            columns[field] = headings.index(found[0])
        elif near := difflib.get_close_matches(field, unknown, 1, 0.8):
            raise _question(f"the column {shown(unknown[near[0]])}", field)
    return columns


def check_unused(headings: Sequence[str], columns: dict[str, int], rows: Sequence[Row]) -> None:
    """Refuses to leave out a column that seems to hold the effects, the points or the copies."""
    for at in range(max(len(row.cells) for row in rows)):
        cells = [row.cell(at) for row in rows if not has_no_effect(row.cell(at))]
        if at in columns.values() or not cells:
            continue
        heading = headings[at] if at < len(headings) else ""
        column = f"the column {shown(heading) if heading else at + 1}"
        effects = sum(
            is_recipe(cell) or str(cell).strip().casefold() in _CARD_TEXTS for cell in cells
        )
        if "effect" not in columns and 2 * effects >= len(cells):
            raise _question(column, "effect")
        if "points" not in columns and _holds_points(heading, cells):
            raise _question(column, "points")
        if "copies" not in columns and _holds_copies(heading, cells, rows, columns["title"]):
            raise _question(column, "copies")


def _holds_copies(heading: str, cells: Sequence[object], rows: Sequence[Row], titles: int) -> bool:
    """Any small numbers may be, under a heading that is misspelt or in another language."""
    if _plain(heading) in _ROW_LABELS:
        return False
    # Copies may also run 1, 2, 3, but then no title would need a second row.
    has_twins = len({title_key(str(row.cell(titles))) for row in rows}) < len(rows)
    if has_twins and list(map(as_number, cells)) == list(range(1, len(rows) + 1)):
        return False
    counts = sum(
        isinstance(cell, Unreadable) or bool(_A_COUNT.fullmatch(str(as_number(cell)).strip()))
        for cell in cells
    )
    return 2 * counts >= len(cells) or bool(_ABOUT_COPIES.search(heading))


def _holds_points(heading: str, cells: Sequence[object]) -> bool:
    """Numbers alone may be pages or years, but those are never below zero."""
    numbers = [number for number in map(as_number, cells) if isinstance(number, int)]
    return len(numbers) == len(cells) and (min(numbers) < 0 or bool(_ABOUT_POINTS.search(heading)))


def _question(column: str, field: str) -> BadValue:
    instead = (
        "a column 'copies' with 1 in each row"
        if field == "copies"
        else f"an empty column {field!r}"
    )
    return BadValue(
        f"Is {column} meant to be {field!r}? If so, give it that heading. If not, add {instead}."
    )
