"""What `gw.win_chance`, `gw.hint` and `gw.review` return."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.analysis.intervals import Interval, percent, points, span
from ghostwidgets.analysis.tables import ShownAsTable, Table, frame_of
from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.words import counted

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

_STEPS_SHOWN = 4


def _range(interval: Interval) -> str:
    return "exact" if interval[0] == interval[1] else span(interval)


class WinChance(float):
    """A number from 0 to 1: the chance that `seat` wins.

    `interval` is its 95% interval, whose ends are equal if the chance is exact. `playouts` is how
    many games it rests on, or 0 if it needed none.
    """

    interval: Interval
    seat: int
    playouts: int
    _meaning: str

    @classmethod
    def of(cls, chance: float, interval: Interval, seat: int, playouts: int, meaning: str) -> Self:
        made = cls(chance)
        made.interval, made.seat, made.playouts, made._meaning = interval, seat, playouts, meaning
        return made

    def __repr__(self) -> str:
        return f"{percent(self)} ({_range(self.interval)}) {self._meaning}"


@dataclass(frozen=True, slots=True)
class RankedMove:
    """A legal move, with the mover's win chance after it and that chance's 95% interval."""

    move: Move
    win_chance: float
    interval: Interval
    tied: bool
    """Whether it is one of several at the top that cannot be told apart."""
    playouts: int
    reason: str = ""
    """What the move does, in sentences such as "Hunter 0 joins hunter 1"."""

    def __repr__(self) -> str:
        tied = ", tied" if self.tied else ""
        return f"<{self.move}: {percent(self.win_chance)} ({_range(self.interval)}){tied}>"


class Hint(ShownAsTable, list[RankedMove]):
    """Every legal move, the best first.

    `lead` is how far the first is ahead of the second, and `margin` is the 95% margin of that
    lead. Both moves meet the same luck, so it is less than their own intervals suggest.
    """

    def __init__(
        self, moves: Iterable[RankedMove] = (), lead: float = 0, margin: float = 0, title: str = ""
    ) -> None:
        super().__init__(moves)
        self.lead, self.margin, self._title = lead, margin, title

    def to_frame(self) -> pd.DataFrame:
        """A row for each move, and a column for each of its fields."""
        return frame_of(self, RankedMove)

    def _table(self) -> Table:
        rows = [
            (e.move, percent(e.win_chance), _range(e.interval), "tied" * e.tied, e.reason)
            for e in self
        ]
        notes = []
        if len(self) > 1:
            margin = f" ± {self.margin * 100:.1f}" if self.margin else ""
            notes.append(f"The first move leads by {self.lead * 100:.1f}{margin} points.")
        if any(each.tied for each in self):
            notes.append("Tied moves cannot be told from the best.")
        return Table(self._title, ("move", "win chance", "95% interval", "", "reason"), rows, notes)


@dataclass(frozen=True, slots=True)
class ReviewedStep:
    """`game.goto(index)` shows the position in which `move` came. Chances run from 0 to 1."""

    index: int
    seat: int | None
    """None at a chance step."""
    move: Move
    best: Move | None
    """None unless this is a decision that the review may judge."""
    loss: float
    """How much more `best` would have won."""
    luck: float
    """The change in win chance that was out of the judged seat's hands."""
    win_chance: float
    """After the step."""
    interval: Interval
    mistake: bool
    """Whether the loss is more than two points, and more than its own margin of error."""


class Review(ShownAsTable, list[ReviewedStep]):
    """A row for each step of the game's current line."""

    def __init__(
        self, steps: Iterable[ReviewedStep] = (), subjects: Sequence[str] = (), title: str = ""
    ) -> None:
        """`subjects` says, for each step, whose win chance it gives."""
        super().__init__(steps)
        self._subjects, self._title = tuple(subjects), title

    def to_frame(self) -> pd.DataFrame:
        """A row for each step, and a column for each of its fields."""
        return frame_of(self, ReviewedStep).astype({"seat": "Int64"})

    def plot(self) -> Figure:
        """The win chance through the game, above what luck and mistakes did to it."""
        required("matplotlib.pyplot", "A plot")
        from ghostwidgets.analysis.charts.reviews import plot_review

        return plot_review(self, self._by_loss(), self._subjects, self._title)

    def _by_loss(self) -> list[ReviewedStep]:
        """The moves that lost anything, sure or not, the costliest first."""
        return sorted((step for step in self if step.loss), key=lambda step: -step.loss)

    def _table(self) -> Table:
        costliest = self._by_loss()[:_STEPS_SHOWN]
        swings = sorted((step for step in self if step.luck), key=lambda step: -abs(step.luck))
        rows = [
            (
                str(step.index),
                "chance" if step.seat is None else str(step.seat),
                step.move,
                f"{step.best}" if step.loss else "",
                points(-step.loss) if step.loss else "",
                "mistake" if step.mistake else "uncertain" if step.loss else "",
                points(step.luck) if step.luck else "",
                percent(step.win_chance),
            )
            for step in sorted({*costliest, *swings[:_STEPS_SHOWN]}, key=lambda step: step.index)
        ]
        mistakes = counted(sum(step.mistake for step in self), "clear mistake")
        notes = [
            f"{mistakes} in {counted(len(self), 'step')}. These are the costliest moves and the "
            "largest swings of luck, in points of win chance."
        ]
        if any("uncertain" in row for row in rows):
            notes.append("An uncertain loss is small, or within its margin of error.")
        headings = ("index", "seat", "move", "better", "cost", "", "luck", "win chance")
        return Table(self._title, headings, rows, notes if self else ["No move has been played."])
