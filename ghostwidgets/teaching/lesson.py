"""A lesson as its teacher writes it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.access import history_of, provenance_of, rules_type_of
from ghostwidgets.core.bots import Bot, checked_bot
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame, Game
from ghostwidgets.core.limits import MAX_MOVE_LENGTH, MAX_STEPS
from ghostwidgets.core.moves import tidied
from ghostwidgets.core.storage.pickles import PublicClass
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.core.wording.ruletext import SHARED_RULES
from ghostwidgets.teaching.lookahead import check_mistakes
from ghostwidgets.teaching.pointing import pointers
from ghostwidgets.teaching.showing import show_widget, widget_maker
from ghostwidgets.teaching.tasks.attempt import Verdict
from ghostwidgets.teaching.tasks.playing import Goal, Test
from ghostwidgets.teaching.tasks.task import Task, seat_to_show
from ghostwidgets.teaching.texts import LONGEST_LINE, prose, several, text_or_phrase

PLAIN_FAILURE = phrase("That is allowed, but it does not reach the goal.")
PLAIN_SUCCESS = phrase("You reached the goal.")


class Lesson(metaclass=PublicClass):
    """A position, a few words about it, and a goal that the learner reaches by playing.

    >>> start = gw.TreasureHunters.from_position({"phase": "move", "roll": 3})
    >>> fetch = gw.Lesson(
    ...     "Fetch", game=start, text="Take a jewel.", goal=lambda g: g.state.hunters[0].carrying
    ... )
    >>> fetch.check("move J", "take").passed
    True

    Args:
        title: A few words.
        game: The lesson starts where this game stands. The game itself is left alone.
        text: The explanation, as plain text. An empty line starts a paragraph.
        goal: A function of the game, asked after every step once the learner has decided
            something. Any way of making it true passes.
        task: The goal in words.
        script: Chance results, such as "roll 4". One that does not fit the step waits.
        turns: How many turns are played, the bot's included, before the attempt has failed.
            With 0, the learner's first decision is judged at once.
        bot: Plays the other seats where hands are hidden. In a team, the learner moves all.
        point_at: Things to ring on the canvas, or a dict from words of the text to such things.
        hints: Shown one at a time.
        mistakes: A dict from a move, or a function of the game, to what a learner who failed
            that way is told. The first that fits is used. A move that the learner never gets
            to play brings a warning.
        failure: What a learner who failed in any other way is told.
        success: What a learner who passed is told.
        rules: The ids of the rules that the lesson covers.

    Raises:
        GhostError: The game has ended, or a move, a rule id or a thing to point at is misspelt.
    """

    @checks.known_keywords("keyword of a lesson")
    def __init__(
        self,
        title: str,
        *,
        game: AnyGame,
        text: str,
        goal: Test,
        task: str = "",
        script: Sequence[str] = (),
        turns: int = 1,
        bot: Bot = "greedy",
        point_at: Sequence[str] | Mapping[str, str | Sequence[str]] = (),
        hints: Sequence[str] = (),
        mistakes: Mapping[Any, str] | None = None,
        failure: str = PLAIN_FAILURE,
        success: str = PLAIN_SUCCESS,
        rules: Sequence[str] = (),
    ) -> None:
        self.title = text_or_phrase(title, "A lesson's title", LONGEST_LINE)
        self.name = "-".join(re.findall(r"\w+", re.sub("['’]", "", self.title.casefold())))
        self.text = prose(text, "text")
        self.task = prose(task, "task")
        self.hints = tuple(prose(hint, "A hint") for hint in several(hints, "hints"))

        if not isinstance(game, Game):
            raise BadValue(
                "game must be a game, such as gw.TreasureHunters.from_position({...}), "
                f"not {shown(game)}."
            )
        game = game.copy()
        self.game_type = type(game)
        if game.outcome:
            raise BadValue("This game has ended, so the learner would have no move to make.")
        history = history_of(game)
        queued = [*provenance_of(game).script, *several(script, "script")]
        self.rules = tuple(
            checks.plain_text(id_, "A rule id", 100) for id_ in several(rules, "rules")
        )
        texts = (*history.rules.rules_in_play(), *SHARED_RULES)
        checks.known_names(self.rules, "rule", [rule.id for rule in texts])
        own_goal = Goal(
            self.title,
            _function(goal, "goal"),
            _mistakes({} if mistakes is None else mistakes),
            prose(failure, "failure"),
            prose(success, "success"),
        )
        self._task = Task(
            "lesson",
            self.title,
            self.text,
            self.task,
            self.hints,
            pointers(point_at, self.text, history, seat_to_show(game)),
            self.rules,
            position=game.copy(history=False),
            script=tuple(history.rules.parse_chance(tidied(result)) for result in queued),
            turns=checks.whole_number(turns, "turns", 0, MAX_STEPS),
            bot=checked_bot(history.rules, bot),
            goal=own_goal,
            rests_on_luck=provenance_of(game).rests_on_luck,
        )
        check_mistakes(self._task, own_goal)

    def check(self, *moves: str) -> Verdict:
        """Plays the learner's moves as the widget would, with the dice and the bot in between."""
        attempt = self._task.play()
        for move in moves:
            verdict = attempt.play_on()
            if verdict.finished:
                return verdict
            attempt.game.play(move)
        return attempt.play_on()

    def __repr__(self) -> str:
        return f"<Lesson {self.name!r}: {self.task or self.title}>"

    def _ipython_display_(self) -> None:
        show_widget(self, lambda: widget_maker("lesson")(self))


def game_title(lesson: Lesson) -> str:
    return rules_type_of(lesson.game_type).title


def _function(value: object, what: str) -> Callable[..., object]:
    if not callable(value):
        raise BadValue(
            f"{what} must be a function of the game, such as "
            f"lambda game: game.outcome is not None, not {shown(value)}."
        )
    return value


def _mistakes(value: object) -> tuple[tuple[str | Test, str], ...]:
    return tuple(
        (
            key if callable(key) else checks.plain_text(key, "A mistake's move", MAX_MOVE_LENGTH),
            prose(explanation, "A mistake's explanation"),
        )
        for key, explanation in checks.mapping(value, "mistakes").items()
    )
