"""The Hints switch, the win chance and the best moves."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from ghostwidgets.analysis.advice.hints import RankedMove, WinChance, chance_from, hint_from
from ghostwidgets.analysis.advice.playouts import Playouts
from ghostwidgets.analysis.execution.jobs import known_to
from ghostwidgets.core import checks
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.game import AnyGame, game_from
from ghostwidgets.core.moves import tidied
from ghostwidgets.core.timeline import Step
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, action
from ghostwidgets.play.panels.advice.background import Work
from ghostwidgets.play.panels.advice.marks import Mark, marked
from ghostwidgets.play.panels.advice.thinking import ThinkingPanel, hint_bot

_MARKED = 4
"""js/panels/hints.js lists as many, until it is asked for more."""
_MOST_LISTED = 60


class _Question(NamedTuple):
    step: Step
    knower: Seat
    bot: str
    ranks_moves: bool


class _Answer(NamedTuple):
    chance: WinChance
    moves: Sequence[RankedMove] = ()


class Hints(ThinkingPanel[_Question]):
    name = "hints"
    slot = "side"

    def question(self, context: Context) -> _Question | None:
        if context.over:
            return None
        decides = context.to_play >= 0 and context.sees(context.to_play)
        knower = context.seat
        if not context.rules.has_secrets:
            knower = "public"
        elif decides:
            knower = context.to_play  # Even with all cards on show, as the bar must fit the moves.
        ranks_moves = decides and not context.running
        return _Question(context.timeline.here, knower, hint_bot(context), ranks_moves)

    def work(self, context: Context, question: _Question, effort: int) -> Work:
        timeline = context.timeline
        known, _ = known_to(timeline.rules, timeline.state, question.knower)
        game = game_from(type(context.game), timeline.rules, known, 0)
        first_look = self.report(context).answer is None

        def answers(playouts: Callable[[AnyGame, float], Playouts]) -> Iterator[_Answer]:
            chance = chance_from(playouts(game, effort), question.knower)
            if first_look or not question.ranks_moves:
                yield _Answer(chance)
            if question.ranks_moves:
                moves = hint_from(playouts(game, effort), beside_chance=True)
                yield _Answer(chance, sorted(moves, key=lambda move: not move.tied))

        return answers

    def state(self, context: Context) -> PanelState:
        thinking = self.thinking_state(context)
        if not context.hints:
            return {"on": False, "thinking": thinking}
        rules, answer = context.rules, self.report(context).answer
        seat = context.seat if isinstance(context.seat, int) else max(context.to_play, 0)
        moves = answer.moves if answer else ()
        return {
            "on": True,
            "thinking": thinking,
            "over": context.over,
            "whose": "The team" if rules.cooperative else context.names[seat],
            "bot": hint_bot(context),
            "bots": list(rules.engine.bots),
            "chance": _chance(answer.chance) if answer else None,
            "moves": [_listed(mark) for mark in self._marks(context, _MOST_LISTED)],
            "legal": len(moves),
            "tied": sum(each.tied for each in moves),
            "playable": bool(moves and context.moves),
        }

    def scene_key(self, context: Context) -> Hashable:
        return tuple(self._marks(context))

    def adjust_scene(self, context: Context, scene: Scene) -> Scene:
        marks = self._marks(context)
        return marked(scene, marks) if marks else scene

    @action()
    def on_switch(self, context: Context, message: Message) -> None:
        self.controls.update(hints=checks.switch(message.get("on"), "Hints"))

    @action()
    def on_bot(self, context: Context, message: Message) -> None:
        bots = context.rules.engine.bots
        self.controls.update(hint_bot=checks.one_of(message.get("bot"), "The bot", bots))

    @action(current_only=True)
    def on_play(self, context: Context, message: Message) -> None:
        self.controls.play(tidied(message.get("move")))

    def _marks(self, context: Context, most: int = _MARKED) -> list[Mark]:
        answer = self.report(context).answer
        if answer is None:
            return []
        targets_of = context.rules.presenter().targets_of
        return [
            Mark(
                each,
                "tied" if each.tied else "other" if rank else "best",
                targets_of(context.view, each.move),
            )
            for rank, each in enumerate(answer.moves[:most])
        ]


def _chance(chance: WinChance) -> dict[str, Any]:
    return {"points": _points(chance, *chance.interval), "playouts": chance.playouts}


def _listed(mark: Mark) -> dict[str, Any]:
    ranked = mark.ranked
    return {
        "move": str(ranked.move),
        "points": _points(ranked.win_chance, *ranked.interval),
        "standing": mark.standing,
        "targets": list(mark.targets),
    }


def _points(*shares: float) -> list[int]:
    """In whole points, so that the list and the marks round alike."""
    return [round(share * 100) for share in shares]
