"""The part of a game's public face that reads its history and travels through it."""

from __future__ import annotations

from typing import Generic, cast

from ghostwidgets.core import checks
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.history.reports import Report
from ghostwidgets.core.history.steps import Step, saved_size
from ghostwidgets.core.history.timeline import Timeline
from ghostwidgets.core.limits import MAX_COMMENT_BYTES, MAX_COMMENT_LENGTH
from ghostwidgets.core.moves import Event
from ghostwidgets.core.rules import GameMove


class Travel(Generic[GameMove]):
    """The steps form a tree. One line through it is current, and one is the main line."""

    _timeline: Timeline

    def _past(self) -> list[Step]:
        with self._timeline.lock:
            return self._timeline.line[1 : self._timeline.index + 1]

    @property
    def played(self) -> list[GameMove]:
        """The moves and chance results from the start up to here."""
        return [cast(GameMove, step.move) for step in self._past()]

    @property
    def played_by(self) -> list[str | None]:
        """Who made each move of `played`: "person", "chance", "chosen" or a bot's name.

        "chosen" is a chance result that was picked, played or scripted. A move that is played
        again after an undo keeps its first author. It is None if an old record does not say.

        >>> game = gw.TreasureHunters()
        >>> events = game.play("roll 6") + game.step("greedy")
        >>> game.played_by
        ['chosen', 'greedy']
        """
        return [step.by for step in self._past()]

    def events(self, seat: Seat = "public") -> list[Event]:
        """What has happened up to here, as a seat saw it.

        `seat` is a number, "public" or "all". Raises GhostError for anything else.

        >>> game = gw.TreasureHunters()
        >>> events = game.play("roll 6") + game.play("stay")
        >>> [event.kind for event in game.events()]
        ['rolled', 'stayed']
        """
        seat = checks.seat_name(seat, self._timeline.rules.players)
        return self._timeline.events(self._past(), seat)

    def variations(self) -> list[GameMove]:
        """The moves already tried from here, oldest first. Play one to enter its line."""
        with self._timeline.lock:
            return [cast(GameMove, step.move) for step in self._timeline.here.children]

    def comment(self, text: str) -> None:
        """Sets the note on this step. Empty text removes it.

        Raises GhostError past 100,000 characters, or 15 MB for all of a game's notes together.

        >>> game = gw.Monsters()
        >>> game.comment("A poor hand.")
        >>> game.comments
        {0: 'A poor hand.'}
        """
        text = checks.plain_text(text, "A comment", MAX_COMMENT_LENGTH)
        timeline = self._timeline
        with timeline.lock:
            growth = saved_size(text) - saved_size(timeline.here.comment)
            used = timeline.comment_bytes + timeline.report_bytes
            if growth > 0 and used + growth > MAX_COMMENT_BYTES:
                raise BadValue(
                    f"A game's comments may take {MAX_COMMENT_BYTES // 2**20} MB in all, so that "
                    "it can still be saved. Shorten or remove some."
                )
            timeline.set_comment(timeline.here, text)

    @property
    def comments(self) -> dict[int, str]:
        """The notes along the current line, by step number."""
        with self._timeline.lock:
            line = self._timeline.line
            return {index: step.comment for index, step in enumerate(line) if step.comment}

    @property
    def reports(self) -> dict[int, Report]:
        """What bots gave `turn.report` along the current line, by the step at which they decided.

        `goto(step)` goes to the position that the bot had, where a widget draws its report. Like
        `state`, this tells of hidden cards.

        >>> def counts_cards(turn):
        ...     turn.report({move: len(move.cards) for move in turn.moves}, note="More is better.")
        ...     return max(turn.moves, key=lambda move: len(move.cards))
        >>> game = gw.Monsters()
        >>> events = game.step(counts_cards)
        >>> game.reports[0].note
        'More is better.'
        """
        with self._timeline.lock:
            steps = enumerate(self._timeline.line[1:])
            return {index: step.report for index, step in steps if step.report}

    def undo(self) -> None:
        """Goes one step back, unless this is the start. The step is kept, for `redo`."""
        with self._timeline.lock:
            self.goto(max(0, self._timeline.index - 1))

    def redo(self) -> None:
        """Goes one step on along the current line, unless this is its end."""
        with self._timeline.lock:
            self.goto(self._timeline.index + 1)

    def goto(self, index: int) -> None:
        """Goes to `index` steps from the start, or to the end of the line if it is shorter.

        Raises GhostError unless `index` is a whole number of 0 or more.
        """
        index = checks.whole_number(index, "A step number", 0)
        timeline = self._timeline
        with timeline.lock:
            timeline.goto(min(index, len(timeline.line) - 1))

    def to_main_line(self) -> None:
        """Goes back to where this line left the main line, and makes the main line current.

        The main line is the first that was played, until `make_main_line` names another. A step
        that is on it already is not left.

        >>> game = gw.TreasureHunters()
        >>> events = game.play("roll 6") + game.play("move L")
        >>> game.undo()
        >>> events = game.play("stay")  # a what-if
        >>> game.to_main_line()
        >>> game.redo()
        >>> game.played
        ['roll 6', 'move L']
        """
        timeline = self._timeline
        with timeline.lock:
            if (fork := timeline.fork()) is not None:
                timeline.enter(timeline.main_line(), min(fork, timeline.index))

    def make_main_line(self) -> None:
        """Makes the current line, to its end, the main line. The old one stays as a variation."""
        timeline = self._timeline
        with timeline.lock:
            timeline.make_main(timeline.line)

    def delete_from_here(self) -> None:
        """Removes this step and all after it for good, and goes one step back.

        At the start it removes every move. If it cuts the main line, the oldest variation from
        the step before carries that line on.

        >>> game = gw.TreasureHunters()
        >>> events = game.play("roll 6") + game.play("move L")
        >>> game.delete_from_here()
        >>> game.played, game.variations()
        (['roll 6'], [])
        """
        with self._timeline.lock:
            self._timeline.delete_from_here()
