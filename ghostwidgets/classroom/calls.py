"""What the teacher's calls mean. Each is safe to repeat: what is unfinished is returned to.

A call is made ready on the teacher's thread, and carried out on the room's.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from ghostwidgets.classroom.activities.ask import Ask
from ghostwidgets.classroom.activities.assign import Assignment
from ghostwidgets.classroom.activities.game_activity import GameActivity
from ghostwidgets.classroom.activities.game_log import game_key
from ghostwidgets.classroom.activities.tables import Tables
from ghostwidgets.classroom.activities.vote import Vote
from ghostwidgets.classroom.coordinator import Coordinator
from ghostwidgets.classroom.school_class import SchoolClass
from ghostwidgets.core import checks
from ghostwidgets.core.game import AnyGame, seed_was_picked, timeline_of
from ghostwidgets.core.storage.jsonfile import digest
from ghostwidgets.teaching.homework.setting import position_id, refuse_unrepeatable
from ghostwidgets.teaching.saved_games import record_of
from ghostwidgets.teaching.tasks.task import Task

Call = Callable[[Coordinator], None]
Played = TypeVar("Played", bound=GameActivity)

_MS_TO_MOVE_ON = 120_000
"""Run All comes back to a question sooner than this, and a teacher who has taught does not."""


def vote(game: AnyGame, teams: object, bot: object) -> Call:
    count, name = checks.whole_number(teams, "teams", 1, game.players), _bot_for(game, bot)
    key = _key_of(game, count)

    def call(coordinator: Coordinator) -> None:
        votes = [each for each in coordinator.pupils_class.all_of(Vote) if each.teams == count]
        earlier = _called_before(votes, game, key)
        if earlier and (earlier.plays(game) or not earlier.is_finished):
            _return_to(coordinator, earlier, game, name)
        else:
            _begin(
                coordinator, Vote, game, key, bot=name, teams=count, first_seat=game.to_play or 0
            )

    return call


def tables(game: AnyGame, bot: object) -> Call:
    name, key = _bot_for(game, bot), _key_of(game)

    def call(coordinator: Coordinator) -> None:
        earlier = _called_before(coordinator.pupils_class.all_of(Tables), game, key)
        if earlier and not earlier.is_finished:
            _return_to(coordinator, earlier, game, name)
        elif earlier and game.outcome:
            _begin(coordinator, Tables, earlier.first_game_again(), earlier.key, bot=name)
        else:
            _begin(coordinator, Tables, game, key, bot=name)

    return call


def ask(task: Task) -> Call:
    assert task.form is not None
    position = task.position and position_id(task.position, task.seat)
    key = digest(task.text, task.form.choices, position)

    def call(coordinator: Coordinator) -> None:
        pupils_class = coordinator.pupils_class
        earlier = [each for each in pupils_class.all_of(Ask) if each.is_about(task, key)]
        if not (earlier and earlier[-1].poll.is_open):
            earlier.append(pupils_class.begin(Ask, key=key, text=task.text))
        elif _has_moved_on(pupils_class, earlier[-1]):
            earlier[-1].poll.repeat()  # Or the answers after teaching would replace those before.
        for each in earlier:
            each.use(task, key)
        coordinator.show(earlier[-1], anew=True)

    return call


def assign(title: str, tasks: Sequence[Task]) -> Call:
    refuse_unrepeatable(tasks)

    def call(coordinator: Coordinator) -> None:
        pupils_class = coordinator.pupils_class
        same = [each for each in pupils_class.all_of(Assignment) if each.key == title]
        assignment = same[-1] if same else pupils_class.begin(Assignment, key=title)
        coordinator.leave(assignment)
        assignment.use(tasks)
        coordinator.show(assignment)

    return call


def start_afresh(coordinator: Coordinator) -> None:
    """Begins the vote, the tables or the question that is on once more. The results so far stay."""
    old = coordinator.activity
    if isinstance(old, GameActivity):
        _begin(coordinator, type(old), old.first_game_again(), old.key, **old.settings())
    elif isinstance(old, Ask):
        new = coordinator.pupils_class.begin(Ask, key=old.key, text=old.text)
        new.use(old.task, old.key)
        coordinator.show(new)


def _bot_for(game: AnyGame, bot: object) -> str:
    rules = timeline_of(game).rules
    return rules.default_bot if bot is None else checks.one_of(bot, "bot", rules.engine.bots)


def _key_of(game: AnyGame, *settings: int) -> str:
    return game_key(record_of(game), not seed_was_picked(game), game.played, *settings)


def _called_before(activities: Sequence[Played], game: AnyGame, key: str) -> Played | None:
    """The latest that began as this game stands, or as the one did that plays this very game."""
    keys = [each.key for each in activities if each.plays(game)][-1:] or [key]
    return next((each for each in reversed(activities) if each.key in keys), None)


def _begin(
    coordinator: Coordinator, kind: type[Played], game: AnyGame, key: str, **settings: object
) -> None:
    pupils_class = coordinator.pupils_class
    activity = pupils_class.begin(
        kind,
        key=key,
        record=record_of(game),
        repeats=sum(each.key == key for each in pupils_class.activities),
        is_seeded=not seed_was_picked(game),
        is_early=not pupils_class.roster.pupils,
        **settings,
    )
    activity.logs[0].use(game)
    coordinator.show(activity)


def _return_to(coordinator: Coordinator, activity: GameActivity, game: AnyGame, bot: str) -> None:
    """A cell that is run again makes its game again, and that one then carries the class's on."""
    in_use = any(each.plays(game) for each in coordinator.pupils_class.all_of(GameActivity))
    if not in_use:
        coordinator.leave(activity)
        activity.logs[0].carry_on_in(game)
    if bot != activity.bot:
        coordinator.leave(activity)
        activity.note("bot", bot=bot)
    coordinator.show(activity)


def _has_moved_on(pupils_class: SchoolClass, question: Ask) -> bool:
    is_long_ago = time.time() * 1000 - question.left_at > _MS_TO_MOVE_ON
    was_left = question is not pupils_class.shown and is_long_ago
    return was_left or pupils_class.last_used > question.last_used
