"""Chance results that were queued for later steps."""

from __future__ import annotations

from collections.abc import Iterable

from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.errors import BadValue, IllegalMove
from ghostwidgets.core.history.timeline import Timeline
from ghostwidgets.core.limits import MAX_STEPS
from ghostwidgets.core.moves import Move, tidied


class Script:
    """Each result waits for the next step of its own kind, so a roll never holds up a card."""

    def __init__(self, results: Iterable[Move] = ()) -> None:
        self.results = list(results)

    def copy(self) -> Script:
        return Script(self.results)

    def extend(self, texts: tuple[object, ...], timeline: Timeline) -> None:
        """Adds to the queue, or clears it if given nothing."""
        if len(self.results) + len(texts) > MAX_STEPS:
            raise BadValue(f"A script holds at most {MAX_STEPS:,} results.")
        added = [timeline.rules.parse_chance(tidied(text)) for text in texts]
        self.results = self.results + added if added else []

    def due(self, timeline: Timeline) -> Move | None:
        """The result that is waiting for this very step, whether or not it can happen."""
        if not self.results or timeline.to_play() != CHANCE:
            return None
        kind = timeline.legal_moves()[0].kind
        return next((result for result in self.results if result.kind == kind), None)

    def take(self, timeline: Timeline) -> Move | None:
        """Removes the result that is due, and returns it as a legal move."""
        due = self.due(timeline)
        if due is None:
            return None
        try:
            move = timeline.checked(due)
        except IllegalMove as refusal:
            error = IllegalMove(
                refusal.rule,
                f"The scripted {due!r} cannot happen now. {refusal.cause} "
                "Play this step by hand, or clear the queue with game.script().",
            )
            error.widget_text = (
                f"The result that was fixed for this step cannot happen. "
                f"{timeline.refusal_text(refusal)} Choose another, or leave it to chance."
            )
            raise error from None
        self.results.remove(due)
        return move
