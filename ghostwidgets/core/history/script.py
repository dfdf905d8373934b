"""Chance results that are fixed for later steps."""

from __future__ import annotations

from collections.abc import Iterable

from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.errors import BadValue, IllegalMove
from ghostwidgets.core.history.history import History
from ghostwidgets.core.limits import MAX_STEPS
from ghostwidgets.core.moves import Move, tidied


class Script:
    """Each result waits for the next step of its own kind, so a roll never holds up a card."""

    def __init__(self, results: Iterable[Move] = (), standing: Iterable[Move] = ()) -> None:
        self.results = list(results)
        """Each is used once."""
        self.standing = tuple(standing)
        """A lesson's results. Each is due until it has been played, and again after an undo."""

    def copy(self) -> Script:
        return Script(self.results, self.standing)

    def extend(self, texts: tuple[object, ...], history: History) -> None:
        """Adds to the queue, or clears it if given nothing."""
        if len(self.results) + len(texts) > MAX_STEPS:
            raise BadValue(f"A script holds at most {MAX_STEPS:,} results.")
        added = [history.rules.parse_chance(tidied(text)) for text in texts]
        self.results = self.results + added if added else []

    def due(self, history: History) -> Move | None:
        """The result that is waiting for this very step, whether or not it can happen."""
        if not (self.results or self.standing) or history.to_play() != CHANCE:
            return None
        possible = history.legal_moves()
        waiting = list(self.standing)
        for step in history.line[1 : history.index + 1] if waiting else ():
            if step.move in waiting:
                waiting.remove(step.move)
        due = [result for result in waiting if result in possible]
        due += [result for result in self.results if result.kind == possible[0].kind]
        return due[0] if due else None

    def checked_due(self, history: History, *, colours: bool = False) -> Move | None:
        """The result that is due, as a legal move. `colours` words a refusal for a screen."""
        if (due := self.due(history)) is None:
            return None
        try:
            return history.checked(due, colours=colours)
        except IllegalMove as refusal:
            cause = history.naming(colours).either(
                f"The scripted {due!r} cannot happen now. {refusal.cause} "
                "Play this step by hand, or clear the queue with game.script().",
                f"The result that was fixed for this step cannot happen. {refusal.cause} "
                "Choose another, or leave it to chance.",
            )
            raise IllegalMove(refusal.rule, cause) from None

    def spend(self, result: Move) -> None:
        if result in self.results:
            self.results.remove(result)
