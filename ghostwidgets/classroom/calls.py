"""What the teacher's calls mean. Each is safe to repeat: what is unfinished is returned to.

A call is checked and made ready on the teacher's thread, and carried out on the room's.
"""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from ghostwidgets.classroom.activities.activity import Activity
from ghostwidgets.classroom.activities.ask import Ask
from ghostwidgets.classroom.activities.assign import Assignment
from ghostwidgets.classroom.activities.game_activity import GameActivity
from ghostwidgets.classroom.activities.game_log import format_1_key, game_key
from ghostwidgets.classroom.activities.slide import Slide
from ghostwidgets.classroom.activities.tables import Tables
from ghostwidgets.classroom.activities.vote import Vote
from ghostwidgets.classroom.coordinator import Coordinator
from ghostwidgets.classroom.school_class import SchoolClass
from ghostwidgets.core import checks
from ghostwidgets.core.access import provenance_of, rules_of
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame, Game
from ghostwidgets.core.storage.jsonfile import digest
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.teaching.homework.homework import Homework, tasks_of
from ghostwidgets.teaching.homework.setting import position_id, refuse_unmarkable
from ghostwidgets.teaching.question import Question
from ghostwidgets.teaching.saved_games import record_of
from ghostwidgets.teaching.tasks.task import task_of
from ghostwidgets.teaching.texts import prose, shortened

SomeActivity = TypeVar("SomeActivity", bound=Activity)
Played = TypeVar("Played", bound=GameActivity)

_MS_TO_MOVE_ON = 120_000
"""Run All comes back to a question sooner than this, and a teacher who has taught does not."""

_LONGEST_LABEL, _LONGEST_IN_LABEL = 70, 60
_GAME_LABELS = {"vote": phrase("Vote: {title}"), "tables": phrase("Tables: {title}")}


class Call(ABC, Generic[SomeActivity]):
    kind: type[SomeActivity]
    key: str
    """The same each time that its cell is run."""
    label: str
    """What a plan's list calls it. It gives no answer away."""

    def carry_out(self, coordinator: Coordinator) -> None:
        coordinator.show(self.earlier_or_new(coordinator))

    def earlier_or_new(self, coordinator: Coordinator) -> SomeActivity:
        return self.begin(coordinator)

    @abstractmethod
    def begin(self, coordinator: Coordinator) -> SomeActivity: ...

    def refresh(self, coordinator: Coordinator, activity: SomeActivity) -> None:
        """Gives an earlier activity what the journal lacks, and what the teacher has mended."""


class _GameCall(Call[Played]):
    def __init__(self, game: AnyGame, bot: object, *settings: int) -> None:
        rules = rules_of(game)
        self._game = game
        self._bot = (
            rules.default_bot if bot is None else checks.one_of(bot, "bot", rules.engine.bots)
        )
        self.key = game_key(game, *settings)
        self.label = _GAME_LABELS[self.kind.kind].filled(title=rules.title)
        self._format_1_key, self._played = format_1_key(game, *settings, self._bot), game.played

    def _settings(self) -> dict[str, Any]:
        return {"bot": self._bot}

    def _could_be(self, activity: Played) -> bool:
        return True

    @abstractmethod
    def _goes_on(self, earlier: Played) -> bool: ...

    def begin(self, coordinator: Coordinator) -> Played:
        return _begin(coordinator, self.kind, self._game, self.key, self._settings())

    def refresh(self, coordinator: Coordinator, activity: Played) -> None:
        if self._bot != activity.bot:
            coordinator.leave(activity)
            activity.note("bot", bot=self._bot)

    def earlier_or_new(self, coordinator: Coordinator) -> Played:
        # The next class must not take over the game that the last one played.
        for spent in coordinator.games_of_other_classes:
            if spent.plays(self._game):
                self._game, self.key = spent.first_game_again(), spent.key
        earlier = self._called_before(coordinator.pupils_class)
        if earlier is None or not self._goes_on(earlier):
            return self._begin_after(coordinator, earlier)
        # A cell that is run again makes its game again, and that one then carries the class's on.
        if not any(
            each.plays(self._game) for each in coordinator.pupils_class.all_of(GameActivity)
        ):
            coordinator.leave(earlier)
            earlier.logs[0].carry_on_in(self._game)
        self.refresh(coordinator, earlier)
        return earlier

    def _begin_after(self, coordinator: Coordinator, earlier: Played | None) -> Played:
        return self.begin(coordinator)

    def _called_before(self, pupils_class: SchoolClass) -> Played | None:
        """The latest that began as this game stands, or like the one that plays this very game."""
        alike = [each for each in reversed(pupils_class.all_of(self.kind)) if self._could_be(each)]
        key = next((each.key for each in alike if each.plays(self._game)), self.key)
        return next((each for each in alike if each.key == key or self._was_saved_as(each)), None)

    def _was_saved_as(self, activity: Played) -> bool:
        """A key of format 1 says nothing of the moves that were made before the call."""
        if activity.key != self._format_1_key:
            return False
        return activity.logs[0].game.played[: len(self._played)] == self._played


class VoteCall(_GameCall[Vote]):
    kind = Vote

    def __init__(self, game: object, teams: object, bot: object) -> None:
        given = checked_game(game)
        self._teams = checks.whole_number(teams, "teams", 1, given.players)
        super().__init__(given, bot, self._teams)

    def _settings(self) -> dict[str, Any]:
        return super()._settings() | {"teams": self._teams, "first_seat": self._game.to_play or 0}

    def _could_be(self, activity: Vote) -> bool:
        return activity.teams == self._teams

    def _goes_on(self, earlier: Vote) -> bool:
        return earlier.plays(self._game) or not earlier.is_finished


class TablesCall(_GameCall[Tables]):
    kind = Tables

    def __init__(self, game: object, bot: object) -> None:
        super().__init__(checked_game(game), bot)

    def _goes_on(self, earlier: Tables) -> bool:
        return not earlier.is_finished

    def _begin_after(self, coordinator: Coordinator, earlier: Tables | None) -> Tables:
        """A game that has ended is dealt anew."""
        if earlier and self._game.outcome:
            self._game, self.key = earlier.first_game_again(), earlier.key
        elif self._game.outcome:
            self._game = type(self._game)(**self._game.options)
        return self.begin(coordinator)


class AskCall(Call[Ask]):
    kind = Ask

    def __init__(self, question: object) -> None:
        if not isinstance(question, Question):
            raise BadValue(f"ask takes a gw.Question, not {shown(question)}.")
        self._task = task = task_of(question)
        position = task.position and position_id(task.position, task.seat)
        self.key = digest(question.text, question.choices, position)
        self.label = phrase("Question: {text}", text=shortened(question.text, _LONGEST_IN_LABEL))
        self._format_1_key = digest(question.text, question.choices, str(question.answer))

    def begin(self, coordinator: Coordinator) -> Ask:
        new = coordinator.pupils_class.begin(Ask, key=self.key, text=self._task.text)
        new.use(self._task, self.key)
        return new

    def refresh(self, coordinator: Coordinator, activity: Ask) -> None:
        coordinator.leave(activity)
        activity.use(self._task, self.key)

    def earlier_or_new(self, coordinator: Coordinator) -> Ask:
        pupils_class, keys = coordinator.pupils_class, (self.key, self._format_1_key)
        earlier = [each for each in pupils_class.all_of(Ask) if each.key in keys]
        for each in earlier:
            if not each.revealed:  # After that, the same words may be another question.
                self.refresh(coordinator, each)
        if not (earlier and earlier[-1].poll.is_open):
            return self.begin(coordinator)
        if _has_moved_on(pupils_class, earlier[-1]):
            earlier[-1].poll.repeat()  # Or the answers after teaching would replace those before.
        return earlier[-1]


class AssignCall(Call[Assignment]):
    kind = Assignment

    def __init__(self, homework: object) -> None:
        if not isinstance(homework, Homework):
            raise BadValue(f"assign takes a gw.Homework, not {shown(homework)}.")
        self.key, self._tasks = homework.title, tasks_of(homework)
        self.label = phrase("Homework: {title}", title=shortened(homework.title, _LONGEST_IN_LABEL))
        refuse_unmarkable(self._tasks)

    def begin(self, coordinator: Coordinator) -> Assignment:
        """One title is always the same homework."""
        pupils_class = coordinator.pupils_class
        same = (each for each in pupils_class.all_of(Assignment) if each.key == self.key)
        assignment = next(same, None) or pupils_class.begin(Assignment, key=self.key)
        self.refresh(coordinator, assignment)
        return assignment

    def refresh(self, coordinator: Coordinator, activity: Assignment) -> None:
        coordinator.leave(activity)
        activity.use(self._tasks)


class SlideCall(Call[Slide]):
    kind = Slide

    def __init__(self, text: object, game: object) -> None:
        self._text = prose(text, "A slide's text")
        if not self._text:
            raise BadValue("A slide needs some text.")
        self._position = None if game is None else checked_game(game).copy()
        self.key = digest(self._text)
        self.label = shortened(self._text.partition("\n")[0], _LONGEST_LABEL)

    def begin(self, coordinator: Coordinator) -> Slide:
        return Slide(coordinator.pupils_class.parts, self._text, self._position)


def start_afresh(coordinator: Coordinator) -> Activity:
    """Begins the vote, the tables or the question that is on once more. The results so far stay."""
    old = coordinator.activity
    if isinstance(old, GameActivity):
        return _begin(coordinator, type(old), old.first_game_again(), old.key, old.settings())
    if not isinstance(old, Ask):
        return old
    new = coordinator.pupils_class.begin(Ask, key=old.key, text=old.text)
    new.use(old.task, old.key)
    return new


def checked_game(game: object) -> AnyGame:
    if not isinstance(game, Game):
        raise BadValue(f"A game is needed, such as gw.Monsters(players=4), not {shown(game)}.")
    return game


def _begin(
    coordinator: Coordinator, kind: type[Played], game: AnyGame, key: str, settings: dict[str, Any]
) -> Played:
    activity = coordinator.pupils_class.begin(
        kind,
        key=key,
        record=record_of(game),
        repeats=sum(each.key == key for each in coordinator.pupils_class.activities),
        is_seeded=not provenance_of(game).seed_was_picked,
        **settings,
    )
    activity.logs[0].use(game)
    return activity


def _has_moved_on(pupils_class: SchoolClass, question: Ask) -> bool:
    is_long_ago = time.time() * 1000 - question.left_at > _MS_TO_MOVE_ON
    was_left = question is not pupils_class.shown and is_long_ago
    return was_left or pupils_class.last_used > question.last_used
