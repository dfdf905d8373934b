"""Plays a stored attempt again, and notices what could not have happened on a pupil's screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ghostwidgets.core.bots import bot_luck
from ghostwidgets.core.errors import IllegalMove, shown
from ghostwidgets.core.game import AnyGame, timeline_of
from ghostwidgets.core.luck import folded
from ghostwidgets.core.moves import Move
from ghostwidgets.teaching.homework.tasks import STARTED, GameTask, PlayedAttempt, PlayedTask

# The greedy bot and the planner agree on 30 to 50 in 100 choices, and in 80 games never on more
# than 14 in a row. So this many in a row are a bot's, and so is the whole of a short game.
_BOT_RUN = 20
_SHORTEST_BOT_GAME = 10
# Between fewer moves, such as "take" and "leave", everybody agrees.
_REAL_CHOICE = 3
_GREEDY_IS_NATURAL = " A pupil who always takes the obvious move can play so too, so ask first."


class _Choice(NamedTuple):
    step: int
    state: Any
    move: Move


class Replay(NamedTuple):
    """An attempt, up to its end or an illegal move. `doubt` names a step that cannot be so."""

    played: PlayedAttempt
    doubt: str
    choices: Sequence[_Choice]
    """In a whole game, those where the pupil had several moves."""

    @property
    def decisions(self) -> tuple[Move, ...]:
        """The pupil's own moves."""
        steps = timeline_of(self.played.game).line[1:]
        return tuple(s.move for s in steps if s.seat >= 0 and s.seat not in self.played.bots)


def replayed(task: PlayedTask, attempt: int, steps: Sequence[str]) -> Replay:
    """Chance and the bots take their own steps, which must then be those that are stored."""
    played = task.start(attempt)
    game, timeline = played.game, timeline_of(played.game)
    doubt, choices = "", []
    for number, text in enumerate(steps, 1):
        if played.judge() != STARTED:
            break
        try:
            if game.to_play is None or game.to_play in played.bots:
                due = _play_automatic(played, text)
                doubt = doubt or (due and f"Step {number} is {shown(text)}, where {due}.")
                continue
            if isinstance(task, GameTask) and len(timeline.legal_moves()) >= _REAL_CHOICE:
                state = timeline.rules.copy(timeline.state)
                choices.append(_Choice(timeline.index, state, timeline.checked(text)))
            game.play(text)
        except IllegalMove as refusal:
            doubt = doubt or f"Step {number}, {shown(text)}, is illegal. {refusal.cause}"
            break
    return Replay(played, doubt, choices)


def _play_automatic(played: PlayedAttempt, text: str) -> str:
    """Plays a stored step of chance or a bot. If that one was not due, it says what was."""
    game, seat = played.game, played.game.to_play
    game.step(None if seat is None else played.bots[seat])
    due = timeline_of(game).here.move
    if due == text:
        return ""
    game.delete_from_here()
    game.play(text)
    return f"{'chance brings' if seat is None else 'the bot plays'} {shown(str(due))}"


def likeness_to_a_bot(replay: Replay) -> str:
    """Says where the pupil's moves are just a built-in bot's, or is empty."""
    game, choices = replay.played.game, replay.choices
    run = min(_BOT_RUN, len(choices)) if game.outcome else _BOT_RUN
    if run < _SHORTEST_BOT_GAME:
        return ""
    for number, name in enumerate(timeline_of(game).rules.engine.bots):
        # A window is read from its end, since one disagreement rules out all that overlap it.
        end = run
        while end <= len(choices):
            window = range(end - 1, end - run - 1, -1)
            miss = next((at for at in window if not _agrees(game, number, choices[at])), None)
            if miss is None:
                first = choices[end - run].step + 1
                words = f"From step {first}, {run} choices in a row are just the {name} bot’s."
                return words + _GREEDY_IS_NATURAL * (name == "greedy")
            end = miss + 1 + run
    return ""


def _agrees(game: AnyGame, bot: int, choice: _Choice) -> bool:
    rules, luck = timeline_of(game).rules, bot_luck(folded(game.seed), choice.step)
    action = rules.engine.bot_action(bot, choice.state, rules.setup, luck)
    return bool(rules.move_for(action, choice.state) == choice.move)
