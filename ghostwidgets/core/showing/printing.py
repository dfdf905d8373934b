"""Lays cards and boards out on sheets that fit both A4 and Letter. Lengths are millimetres.

Each sheet is followed by its back, and is centred across the paper, so that the two line up when
a printer turns the paper over its long edge.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from ghostwidgets.core.languages.language import Language
from ghostwidgets.core.wording.phrases import percent, phrase
from ghostwidgets.drawing import assets
from ghostwidgets.drawing.scene import Piece, Scene, Sprite
from ghostwidgets.drawing.shapes import Box, Rect, Shape, Text, polyline
from ghostwidgets.drawing.svg import ROOT_ATTRIBUTES, SpriteSheet, as_text

CARD_WIDTH, CARD_HEIGHT = 63, 88
_PAPER = Sprite("paper", 206, 277, ())
"""A little less than A4's width and Letter's height."""
_CARDS_ACROSS = _CARDS_DOWN = 3
_TOP = 7.5
_MARK_GAP, _MARK_END = 1.2, 4
_BLEED = 1
"""How far a back's colour reaches past the cut, since no printer lines up both sides exactly."""
_TILE = Box(11, 20, 184, 244)
_INK, _WHITE = "#000000", "#ffffff"

_PAGE = """<!doctype html>
<html lang="{code}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{styles}</style>
</head>
<body>
<header><h1>{title}</h1>
<p>{advice}</p></header>
<svg class="art" {root} aria-hidden="true">{sprites}</svg>
<main>{sheets}</main>
</body>
</html>
"""
_ADVICE = phrase(
    "Print on A4 or Letter at {size}, on both sides, turned over the long edge. For one side only, "
    "print the odd pages. Cut along the marks. A card should measure {width} × {height} mm.",
    size=percent(1),
    width=CARD_WIDTH,
    height=CARD_HEIGHT,
)


def to_printable(title: str, sheets: Iterable[Scene], language: Language) -> str:
    """One web page, which needs no script and no network."""
    art, width, height = SpriteSheet(), _PAPER.width, _PAPER.height
    size = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    pages = [
        f'<svg class="sheet" {ROOT_ATTRIBUTES} {size} role="img" '
        f'aria-label="{as_text(language.say(sheet.description))}">{"".join(art.layers(sheet))}</svg>'
        for sheet in sheets
    ]
    return _PAGE.format(
        title=as_text(title),
        styles=assets.styles("page/printable.css"),
        code=language.code,
        advice=as_text(language.say(_ADVICE)),
        root=ROOT_ATTRIBUTES,
        sprites=art.definitions(),
        sheets="\n".join(pages),
    )


def card_sheets(faces: Sequence[Sprite], back: Sprite, back_colour: str) -> Iterator[Scene]:
    """Cards lie edge to edge, so that one cut serves two."""
    left = (_PAPER.width - _CARDS_ACROSS * CARD_WIDTH) / 2
    across = [left + column * CARD_WIDTH for column in range(_CARDS_ACROSS + 1)]
    cells = [
        Box(x, _TOP + row * CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT)
        for row, x in product(range(_CARDS_DOWN), across[:-1])
    ]
    for first in range(0, len(faces), len(cells)):
        placed = list(zip(faces[first:], cells, strict=False))
        rows = math.ceil(len(placed) / _CARDS_ACROSS)
        marks = _cut_marks(across, [_TOP + row * CARD_HEIGHT for row in range(rows + 1)])
        behind = [cell._replace(x=_PAPER.width - cell.x - cell.width) for _, cell in placed]
        which = {"first": first + 1, "last": first + len(placed), "total": len(faces)}
        fronts = [_fitted(face, cell) for face, cell in placed]
        name = phrase("The faces of cards {first} to {last} of {total}", **which)
        yield Scene(_PAPER, (*marks, *fronts), description=name)
        bleeds = [Rect(*cell.grown(_BLEED), back_colour) for cell in behind]
        backs = [_fitted(back, cell.grown(-2 * _BLEED)) for cell in behind]
        name = phrase("The backs of cards {first} to {last} of {total}", **which)
        yield Scene(_PAPER, (*marks, *bleeds, *backs), description=name)


def board_sheets(board: Sprite, least_scale: float, language: Language) -> Iterator[Scene]:
    """The board in equal parts, on as few sheets as `least_scale` allows and as large as fits."""

    def layout(width: float, height: float) -> tuple[int, float, int, int]:
        columns = math.ceil(width * least_scale / _TILE.width)
        rows = math.ceil(height * least_scale / _TILE.height)
        scale = min(columns * _TILE.width / width, rows * _TILE.height / height)
        return columns * rows, -scale, columns, rows

    upright, turned = layout(board.width, board.height), layout(board.height, board.width)
    count, negated_scale, columns, rows = min(upright, turned)
    scale, is_turned = -negated_scale, turned < upright
    width, height = (board.height, board.width) if is_turned else (board.width, board.height)
    part_width, part_height = width * scale / columns, height * scale / rows
    part = Box((_PAPER.width - part_width) / 2, _TILE.y, part_width, part_height)
    marks = _cut_marks([part.x, part.x + part.width], [part.y, part.y + part.height])
    for number, (row, column) in enumerate(product(range(rows), range(columns)), 1):
        x, y = part.x + (columns / 2 - column) * part.width, part.y + (rows / 2 - row) * part.height
        name = language.say(
            phrase("The board, part {number} of {total}", number=number, total=count)
        )
        label = Text(_PAPER.width / 2, 11, name, 4, _INK)
        whole = Piece(board, x, y, scale, 90 if is_turned else 0)
        yield Scene(_PAPER, (whole, *_white_round(part), *marks, label), description=name)
        # Seen from behind, the parts lie the other way round.
        plan = _plan(part, columns, rows, columns - 1 - column, row, language)
        yield Scene(
            _PAPER, (label, *plan), description=phrase("The back of part {number}", number=number)
        )


def _fitted(art: Sprite, cell: Box) -> Piece:
    return Piece(art, *cell.centre, min(cell.width / art.width, cell.height / art.height))


def _cut_marks(across: Sequence[float], down: Sequence[float]) -> list[Shape]:
    """Short lines outside a grid, which carry its lines on."""
    ends = [(0, -_MARK_GAP, -_MARK_END), (-1, _MARK_GAP, _MARK_END)]
    lines = [[(x, down[end] + a), (x, down[end] + b)] for x in across for end, a, b in ends]
    lines += [[(across[end] + a, y), (across[end] + b, y)] for y in down for end, a, b in ends]
    return [polyline(line, _INK, 0.2) for line in lines]


def _white_round(box: Box) -> list[Shape]:
    right, foot, width, height = box.x + box.width, box.y + box.height, _PAPER.width, _PAPER.height
    return [
        Rect(-1, -1, width + 2, box.y + 1, _WHITE),
        Rect(-1, foot, width + 2, height, _WHITE),
        Rect(-1, -1, box.x + 1, height + 2, _WHITE),
        Rect(right, -1, width, height + 2, _WHITE),
    ]


def _plan(
    part: Box, columns: int, rows: int, column: int, row: int, language: Language
) -> Iterator[Shape]:
    """Where one part lies among the others, for whoever tapes them together."""
    (x, y), width, height = part.centre, part.width / 16, part.height / 16
    left, top = x - columns * width / 2, y - rows * height / 2
    advice = phrase("Lay the parts face down like this, and tape them.")
    yield Text(x, top - 6, language.say(advice), 4, _INK)
    for each in product(range(columns), range(rows)):
        fill = "#9a93b0" if each == (column, row) else None
        yield Rect(left + each[0] * width, top + each[1] * height, width, height, fill, _INK, 0.3)
