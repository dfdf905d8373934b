"""The inside of a game: its timeline and its luck, and the steps that chance and bots take."""

from __future__ import annotations

import secrets
import warnings
from collections.abc import Sequence
from itertools import count, islice, pairwise
from typing import Any, Literal, NamedTuple

from ghostwidgets.core.bots import bot_luck
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.errors import GhostError, IllegalMove
from ghostwidgets.core.history.reports import Report
from ghostwidgets.core.history.script import Script
from ghostwidgets.core.history.steps import BY_CHANCE, BY_CHOICE, BY_PERSON, Step
from ghostwidgets.core.history.timeline import Timeline
from ghostwidgets.core.limits import MAX_REPORT_BYTES
from ghostwidgets.core.luck import folded
from ghostwidgets.core.moves import Event, Move


class Provenance(NamedTuple):
    """How a game's position came about."""

    is_dealt: bool
    """Its start is an ordinary set-up."""
    seed_was_picked: bool
    """It, or the game that it is a copy of, was made without a seed."""
    rests_on_luck: bool
    """Luck that no seed fixes had a part, so the position differs in each run."""
    script: Sequence[Move]
    """The chance results that are queued."""


class Driver:
    """Moves one game on. `dealt` says that the timeline starts from an ordinary set-up."""

    def __init__(
        self, timeline: Timeline, seed: int, *, dealt: bool, script: Script | None = None
    ) -> None:
        self.timeline, self.seed, self.dealt = timeline, seed, dealt
        self.script = script or Script()
        self.luck = folded(seed)
        self.memories: dict[int, dict[Any, Any]] = {}
        """What each seat's function bot keeps between its turns."""
        self.rollouts = count()
        """Numbers unseeded rollouts. Copies share it, or each would begin with the same one."""
        self.seed_was_picked = False
        self._copied_from_luck = False

    # What chance and the built-in bots would play. Hold the lock.

    def fixed_result(self) -> tuple[Move, Literal["undo", "script"]] | None:
        """The result that this chance step will bring, and why, if it is already fixed."""
        timeline = self.timeline
        if scripted := self.script.due(timeline):
            return scripted, "script"
        if timeline.to_play() == CHANCE and (undone := timeline.here.followed):
            return undone.move, "undo"
        return None

    def chance(self, luck: int) -> Move:
        state, rules = self.timeline.state, self.timeline.rules
        move: Move = rules.move_for(rules.engine.chance(state, rules.setup, luck), state)
        return move

    def choice_of(self, bot: str) -> Move:
        state, rules = self.timeline.state, self.timeline.rules
        luck = bot_luck(self.luck, self.timeline.index)
        action = rules.engine.bot_action(rules.engine.bots.index(bot), state, rules.setup, luck)
        move: Move = rules.move_for(action, state)
        return move

    # Changes

    def play(self, move: object, by: str | None) -> list[Event]:
        """Plays a move in somebody's name, and returns what everybody saw."""
        with self.timeline.lock:
            return self.advance(self.timeline.checked(move), by)

    def take_result(self) -> tuple[Move, str]:
        """What this chance step brings, and who brings it. A scripted result is used up."""
        if scripted := self.script.checked_due(self.timeline):
            self.script.spend(scripted)
            return scripted, BY_CHOICE
        undone = self.timeline.here.followed
        return undone.move if undone else self.chance(self.luck), BY_CHANCE

    def advance(self, move: Move, by: str | None, report: Report | None = None) -> list[Event]:
        """Like `play`, for a move that is known to be legal. Hold the lock."""
        timeline = self.timeline
        step = timeline.advance(move, by, report)
        if report and step.report is not report:
            warnings.warn(
                f"A game keeps {MAX_REPORT_BYTES // 2**20} MB of reports, and this one is full.",
                stacklevel=3,
            )
        return timeline.narrator.events(step.log, "public")

    def roll_afresh(self) -> None:
        """Plays a fair result that owes nothing to the seed, in place of a scripted one."""
        timeline = self.timeline
        with timeline.lock:
            timeline.refuse_if_over()
            if timeline.to_play() != CHANCE:
                raise IllegalMove(
                    "phase", "A player decides this step, so there is nothing to roll."
                )
            if scripted := self.script.due(timeline):
                self.script.spend(scripted)
            self.advance(self.chance(folded(secrets.randbits(64))), BY_CHANCE)

    def enter(self, path: Sequence[Step], index: int) -> None:
        """Goes to a step of the line that begins with `path`, if that is still there."""
        with self.timeline.lock:
            if any(child not in step.children for step, child in pairwise(path)):
                raise GhostError("That line has been deleted.")
            self.timeline.enter(path, index)

    def comment(self, step: Step, text: object) -> None:
        """Sets the note on any step that is still there."""
        with self.timeline.lock:
            if step not in self.timeline.line and step not in self.timeline.line[0].subtree():
                raise GhostError("The step of this comment is no longer in the game on show.")
            self.timeline.comment(step, text)

    def take_over(self, other: Driver) -> None:
        """Becomes what another game with these options is. Widgets follow; the other is spent."""
        with self.timeline.lock:
            self.seed, self.luck, self.dealt = other.seed, other.luck, other.dealt
            self.script, self.memories, self.rollouts = other.script, {}, other.rollouts
            self.timeline.take_over(other.timeline)

    # Copies

    def provenance(self) -> Provenance:
        timeline = self.timeline
        with timeline.lock:
            past = islice(timeline.line, 1, timeline.index + 1)
            was_lucky = self.seed_was_picked and (
                (self.dealt and timeline.rules.has_secrets)
                or any(step.by not in (BY_PERSON, BY_CHOICE) for step in past)
            )
            rests_on_luck = self._copied_from_luck or was_lucky
            return Provenance(
                self.dealt, self.seed_was_picked, rests_on_luck, [*self.script.results]
            )

    def copy(self, seed: int | None, history: bool) -> Driver:
        """As `Game.copy` says."""
        source, number = self.timeline, self.seed if seed is None else seed
        is_whole = history and number == self.seed
        with source.lock:
            if history:
                timeline = Timeline.copy_of(source, whole=is_whole)
            else:
                timeline = Timeline(source.rules, source.rules.copy(source.state), source.names)
            dealt = self.dealt and (history or source.index == 0)
            script = self.script.copy() if is_whole else None
            twin = Driver(timeline, number, dealt=dealt, script=script)
            if seed is None:
                twin.rollouts = self.rollouts
            twin.seed_was_picked = self.seed_was_picked and seed is None
            forgets = seed is not None or not history
            twin._copied_from_luck = self._copied_from_luck or (
                forgets and self.provenance().rests_on_luck
            )
        return twin
