"""A lesson, a question, a puzzle or a whole game, as something for a pupil to do."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol

from ghostwidgets.core.access import game_from, history_of, provenance_of, rules_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.languages.language import Language
from ghostwidgets.core.luck import Purpose, folded, luck
from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.phrases import joined, plural
from ghostwidgets.teaching.pointing import Pointer, translated_pointers
from ghostwidgets.teaching.tasks.answering import Answering, Form
from ghostwidgets.teaching.tasks.attempt import Attempt
from ghostwidgets.teaching.tasks.playing import Goal, Playing
from ghostwidgets.teaching.texts import shortened

Kind = Literal["built-in", "lesson", "question", "game", "versions"]

_LONGEST_LABEL = 80


@dataclass(frozen=True, eq=False)
class Task:
    """It is answered on its `form` if it has one, and otherwise played from its `position`."""

    kind: Kind
    title: str
    text: str
    aim: str = ""
    """The goal in words."""
    hints: tuple[str, ...] = ()
    pointers: tuple[Pointer, ...] = ()
    rules: tuple[str, ...] = ()
    position: AnyGame | None = None
    """It has no history, so that neither undo nor a goal reaches back before the task."""
    form: Form | None = None
    script: tuple[Move, ...] = ()
    turns: int | None = None
    """None is to the end of the game."""
    bot: Bot = "greedy"
    """Greedy has no trained weights, so a pupil's release and the teacher's agree on its moves."""
    goal: Goal | None = None
    counts: Literal["first", "best", "last"] = "best"
    """Which of a pupil's attempts gives the mark."""
    rests_on_luck: bool = False
    """Its position comes from a game without a seed, so the next run of its cell gives another."""
    id: str = ""
    """Finds the pupils' work on it. See journal/matching.py."""
    old_ids: Mapping[str, Task] = field(default_factory=dict)
    """Its ids in format 1, each with the task as it was played then."""
    versions: tuple[Task, ...] = ()
    """If it has these, it is only their column: a pupil gets one of them in its place."""

    @property
    def label(self) -> str:
        """What lists and mark sheets call it."""
        return shortened(self.text if self.form else self.title, _LONGEST_LABEL)

    @property
    def is_one_choice(self) -> bool:
        """Whether a pupil who is told each verdict could simply try every answer."""
        return bool(self.form.choices) if self.form else self.turns == 0

    @property
    def seat(self) -> Seat:
        """Whose view of the position the pupil has."""
        return "public" if self.position is None else seat_to_show(self.position)

    def pointers_in(self, language: Language) -> list[Pointer]:
        return translated_pointers(self.pointers, self.text, language)

    def without_answers(self) -> Task:
        """As a pupil has it at home. A built-in lesson's goal is no secret."""
        if self.kind == "built-in":
            return self
        if self.versions:
            return in_versions([version.without_answers() for version in self.versions])
        return replace(self, form=self.form and Form(self.form.choices), goal=None, rules=())

    def start(self, number: int = 0) -> Attempt:
        """`number` gives a whole game its luck, and 0 is that of the position itself."""
        return Answering(self.form) if self.form else self.play(number)

    def play(self, number: int = 0) -> Playing:
        """Starts an attempt at a task that has no form."""
        assert self.position is not None
        game = self.position.copy()
        if number and self.turns is None:  # Or the pupil would know every card and die.
            game = with_seed(game, luck(folded(game.seed), number, Purpose.DEAL, 0))
        rivals = () if rules_of(game).cooperative else range(game.players)
        bots = {seat: self.bot for seat in rivals if seat != game.to_play}
        return Playing(game, bots, self.script, self.turns, self.goal)


def in_versions(versions: Sequence[Task]) -> Task:
    """One column for these. It is called after the first."""
    title = versions[0].label
    if (count := len(versions)) > 1:
        note = plural("({count} version)", "({count} versions)", count)
        title = joined([shortened(title, _LONGEST_LABEL - len(note) - 1), note])
    return Task("versions", title, "", id="versions", versions=tuple(versions))


def all_versions(tasks: Iterable[Task]) -> list[Task]:
    """All that a pupil might get. A plain task is its own only version."""
    return [version for task in tasks for version in task.versions or (task,)]


class HasTask(Protocol):
    _task: Task


def task_of(written: HasTask) -> Task:
    return written._task


def seat_to_show(game: AnyGame) -> Seat:
    """The seat to play where hands are hidden, and every hand once the game has ended."""
    if not rules_of(game).has_secrets:
        return "public"
    return "all" if game.to_play is None else game.to_play


def with_seed(game: AnyGame, seed: int) -> AnyGame:
    """A game that has no history, with other luck. An ordinary deal is dealt again."""
    rules, provenance = rules_of(game), provenance_of(game)
    start = rules.deal(folded(seed)) if provenance.is_dealt else rules.copy(history_of(game).state)
    twin = game_from(type(game), rules, start, seed, dealt=provenance.is_dealt)
    twin.names = game.names
    twin.script(*provenance.script)
    return twin
