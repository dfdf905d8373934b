"""Notices where a pupil's moves in a whole game are just a built-in bot's."""

from __future__ import annotations

from typing import Any, NamedTuple

from ghostwidgets.core.bots import bot_luck
from ghostwidgets.core.game import AnyGame, timeline_of
from ghostwidgets.core.luck import folded
from ghostwidgets.core.moves import Move, action_of
from ghostwidgets.teaching.tasks.attempt import Attempt
from ghostwidgets.teaching.tasks.playing import Playing

# The greedy bot and the planner agree on 30 to 50 in 100 choices, and in 80 games never on more
# than 14 in a row. So this many in a row are a bot's, and so is the whole of a short game.
_BOT_RUN = 20
_SHORTEST_BOT_GAME = 10
# Between fewer moves, such as "take" and "leave", everybody agrees.
_REAL_CHOICE = 3
# It takes the obvious move, as many children do.
_NATURAL_BOT = "greedy"


class _Choice(NamedTuple):
    step: int
    state: Any
    move: Move


def likeness_to_a_bot(attempt: Attempt) -> str:
    """A sentence for the teacher, or nothing."""
    if len(attempt.decisions) < _SHORTEST_BOT_GAME or not isinstance(attempt, Playing):
        return ""
    game, choices = attempt.game, _choices(attempt)
    run = min(_BOT_RUN, len(choices)) if game.outcome else _BOT_RUN
    if run < _SHORTEST_BOT_GAME:
        return ""
    for number, name in enumerate(timeline_of(game).rules.engine.bots):
        # A window is read from its end, since one disagreement rules out all that overlap it.
        end = run
        while end <= len(choices) and name != _NATURAL_BOT:
            window = range(end - 1, end - run - 1, -1)
            miss = next((at for at in window if not _agrees(game, number, choices[at])), None)
            if miss is None:
                first = choices[end - run].step + 1
                return f"From step {first}, {run} choices in a row are just the {name} bot’s."
            end = miss + 1 + run
    return ""


def _choices(attempt: Playing) -> list[_Choice]:
    """The pupil's decisions among several moves."""
    timeline = timeline_of(attempt.game)
    rules, state, choices = timeline.rules, timeline.state_at(0), []
    for index, step in enumerate(timeline.line[1 : timeline.index + 1]):
        is_own = step.seat >= 0 and step.seat not in attempt.bots
        if is_own and len(rules.legal_moves(state)) >= _REAL_CHOICE:
            choices.append(_Choice(index, rules.copy(state), step.move))
        rules.engine.apply(state, rules.setup, action_of(step.move), None)
    return choices


def _agrees(game: AnyGame, bot: int, choice: _Choice) -> bool:
    rules, luck = timeline_of(game).rules, bot_luck(folded(game.seed), choice.step)
    action = rules.engine.bot_action(bot, choice.state, rules.setup, luck)
    return bool(rules.move_for(action, choice.state) == choice.move)
