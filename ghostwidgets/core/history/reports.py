"""What a bot thought of its moves, cut down to a size that a record can keep."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from numbers import Integral
from typing import Any, SupportsFloat

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, IllegalMove, shown
from ghostwidgets.core.limits import (
    MAX_REPORT_FIGURES,
    MAX_REPORT_MOVES,
    MAX_REPORT_NOTE,
    MAX_REPORT_WORD,
)
from ghostwidgets.core.storage.pickles import ReadOnlyDict

Figure = float | str
Rating = Figure | Mapping[str, Figure]

_INDENT_BYTES = 16  # At most, before each row of a report in a record.


@dataclass(frozen=True)
class Report:
    """What a bot gave `turn.report` at one decision.

    Attributes:
        seat: The bot's seat.
        bot: Its name.
        moves: A number, or a dict of figures, for each move. The move that it chose comes first,
            and the others follow by their first figure, highest first.
        note: Its own words.
        left_out: How many more moves it rated than a report keeps.
    """

    seat: int
    bot: str
    moves: Mapping[str, Rating]
    note: str = ""
    left_out: int = 0

    def to_dict(self) -> dict[str, Any]:
        """As JSON values. A record knows the seat from the step."""
        moves = {
            move: dict(rating) if isinstance(rating, Mapping) else rating
            for move, rating in self.moves.items()
        }
        return {"bot": self.bot, "moves": moves, "note": self.note, "left_out": self.left_out}

    @cached_property
    def _saved_size(self) -> int:
        rows = 8 + sum(
            2 + len(each) if isinstance(each, dict) else 1 for each in self.moves.values()
        )
        return len(json.dumps(self.to_dict(), ensure_ascii=False).encode()) + rows * _INDENT_BYTES


def report_size(report: Report | None) -> int:
    """How many bytes it can add to a record."""
    return report._saved_size if report else 0


def checked_ratings(ratings: object, legal_move: Callable[[object], str]) -> dict[str, Rating]:
    """Plain values, under each move's usual text."""
    checked: dict[str, Rating] = {}
    for text, rating in checks.mapping(ratings, "A report").items():
        try:
            move = str(legal_move(text))
        except IllegalMove as refusal:
            raise BadValue(f"The report rates {shown(text)}, which is illegal: {refusal}") from None
        if isinstance(rating, Mapping):
            checked[move] = ReadOnlyDict(
                (_word(name, f"The name of a figure of {move!r}"), _figure(figure, move))
                for name, figure in islice(rating.items(), MAX_REPORT_FIGURES)
            )
        else:
            checked[move] = _figure(rating, move)
    return checked


def checked_note(note: object) -> str:
    return _word(note, "A report's note", MAX_REPORT_NOTE)


def report_on(
    chosen: str, seat: int, bot: str, ratings: Mapping[str, Rating], note: str, left_out: int = 0
) -> Report:
    """The report of a bot that went on to choose this move. The rest is checked already."""

    def rank(move: str) -> tuple[bool, float]:
        figure = first_figure(ratings[move])
        return move != chosen, math.inf if isinstance(figure, str) else -figure

    kept = sorted(ratings, key=rank)[:MAX_REPORT_MOVES]
    moves = ReadOnlyDict((move, ratings[move]) for move in kept)
    return Report(seat, bot, moves, note, left_out + len(ratings) - len(kept))


def first_figure(rating: Rating) -> Figure:
    return next(iter(rating.values()), "") if isinstance(rating, Mapping) else rating


def _figure(value: object, move: str) -> Figure:
    if isinstance(value, str):
        return _word(value, f"A figure of {move!r}")
    if isinstance(value, Integral) and abs(int(value)) < 2**53:
        return value if isinstance(value, bool) else int(value)
    if isinstance(value, SupportsFloat):
        try:
            number = float(value)
        except (TypeError, ValueError, OverflowError):  # An array, or a number beyond a float.
            pass
        else:
            return number if math.isfinite(number) else str(number)  # JSON has no infinity.
    if value is None:  # As for a move that a search never tried.
        return ""
    raise BadValue(
        f"The report gives {move!r} {shown(value)}, but takes a number, a short text, "
        "or a dict of those."
    )


def _word(text: object, what: str, longest: int = MAX_REPORT_WORD) -> str:
    if isinstance(text, str) and len(text) > longest:
        text = text[: longest - 1] + "…"
    return checks.plain_text(text, what, longest)
