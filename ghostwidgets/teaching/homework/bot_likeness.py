"""Notices where a pupil's moves in a whole game are just a built-in bot's."""

from __future__ import annotations

from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.bots import bot_luck
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.luck import folded
from ghostwidgets.teaching.tasks.attempt import Attempt
from ghostwidgets.teaching.tasks.playing import Playing

# The greedy bot and the planner agree on 30 to 50 in 100 choices, and in 80 games never on more
# than 14 in a row. So this many in a row are a bot's, and so is the whole of a short game.
_BOT_RUN = 20
_SHORTEST_BOT_GAME = 10
# Between fewer moves, such as "take" and "leave", everybody agrees.
_REAL_CHOICE = 3
_TRIED_FIRST = 5
# It takes the obvious move, as many children do.
_NATURAL_BOT = "greedy"


def likeness_to_a_bot(attempt: Attempt) -> str:
    """A sentence for the teacher, or nothing."""
    if not isinstance(attempt, Playing):
        return ""
    game, options = attempt.game, attempt.options_at
    choices = [step for step, moves in options.items() if moves >= _REAL_CHOICE]
    run = min(_BOT_RUN, len(choices)) if game.outcome else _BOT_RUN
    if run < _SHORTEST_BOT_GAME:
        return ""
    for number, name in enumerate(rules_of(game).engine.bots):
        # A window is read from its end, since one disagreement rules out all that overlap it.
        end = run
        while end <= len(choices) and name != _NATURAL_BOT:
            window = list(range(end - 1, end - run - 1, -1))
            # A bot decides sooner among few moves.
            window[:_TRIED_FIRST] = sorted(
                window[:_TRIED_FIRST], key=lambda at: options[choices[at]]
            )
            miss = next((at for at in window if not _agrees(game, number, choices[at])), None)
            if miss is None:
                first = choices[end - run] + 1
                return f"From step {first}, {run} choices in a row are just the {name} bot’s."
            end = miss + 1 + run
    return ""


def _agrees(game: AnyGame, bot: int, step: int) -> bool:
    history = history_of(game)
    rules, state = history.rules, history.state_at(step)
    action = rules.engine.bot_action(bot, state, rules.setup, bot_luck(folded(game.seed), step))
    return bool(rules.move_for(action, state) == history.line[step + 1].move)
