"""The Hints switch, the win chance and the best moves."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ghostwidgets.analysis.advice.hints import RankedMove, WinChance, chance_from, hint_from
from ghostwidgets.analysis.advice.playouts import Playouts
from ghostwidgets.analysis.execution.jobs import known_to
from ghostwidgets.core import checks
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.game import AnyGame, game_from
from ghostwidgets.core.moves import tidied
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.timeline import Step
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.hints_marks import Mark, marked
from ghostwidgets.widgets.panels.panel import Message, State
from ghostwidgets.widgets.panels.thinking import ThinkingPanel
from ghostwidgets.widgets.thought import Work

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
    _chosen_bot = ""

    @property
    def bot(self) -> str:
        return self._chosen_bot or self.director.timeline.rules.default_bot

    def question(self) -> _Question | None:
        frame = self.director.frame
        if frame.over:
            return None
        decides = frame.to_play >= 0 and frame.seating.sees(frame.to_play)
        knower = frame.seat
        if not frame.timeline.rules.has_secrets:
            knower = "public"
        elif decides:
            knower = frame.to_play  # Even with all cards on show, as the bar must fit the moves.
        ranks_moves = decides and not self.director.pace.running
        return _Question(frame.timeline.here, knower, self.bot, ranks_moves)

    def work(self, question: _Question, effort: int) -> Work:
        timeline = self.director.timeline
        known, _ = known_to(timeline.rules, timeline.state, question.knower)
        game = game_from(type(self.director.game), timeline.rules, known, 0)
        first_look = self.report().answer is None

        def answers(playouts: Callable[[AnyGame, float], Playouts]) -> Iterator[_Answer]:
            chance = chance_from(playouts(game, effort), question.knower)
            if first_look or not question.ranks_moves:
                yield _Answer(chance)
            if question.ranks_moves:
                moves = hint_from(playouts(game, effort), beside_chance=True)
                yield _Answer(chance, sorted(moves, key=lambda move: not move.tied))

        return answers

    def answer_changed(self) -> None:
        self.director.refresh(scene=bool(self._marks()))

    def state(self, frame: Frame) -> State:
        thinking = self.thinking_state()
        if not self.director.widget.hints:
            return {"on": False, "thinking": thinking}
        rules, answer = frame.timeline.rules, self.report().answer
        seat = frame.seat if isinstance(frame.seat, int) else max(frame.to_play, 0)
        moves = answer.moves if answer else ()
        return {
            "on": True,
            "thinking": thinking,
            "over": frame.over,
            "whose": "The team" if rules.cooperative else f"Seat {seat}",
            "bot": self.bot,
            "bots": list(rules.engine.bots),
            "chance": _chance(answer.chance) if answer else None,
            "moves": [_listed(mark) for mark in self._marks(_MOST_LISTED)],
            "legal": len(moves),
            "tied": sum(each.tied for each in moves),
            "playable": bool(moves and self.director.player.moves()),
        }

    def adjust_look(self, look: Look) -> Look:
        return replace(look, odds=False) if look.odds and self.is_covered() else look

    def adjust_scene(self, scene: Scene, look: Look) -> Scene:
        marks = self._marks()
        return marked(scene, marks) if marks else scene

    def on_switch(self, message: Message) -> None:
        self.director.widget.hints = checks.switch(message.get("on"), "Hints")

    def on_bot(self, message: Message) -> None:
        bots = self.director.timeline.rules.engine.bots
        with self.director.changing(scene=True):
            self._chosen_bot = checks.one_of(message.get("bot"), "The bot", bots)

    def on_play(self, message: Message) -> None:
        if self.director.is_current(message):
            self.director.player.play(tidied(message.get("move")))

    def _marks(self, most: int = _MARKED) -> list[Mark]:
        answer, frame = self.report().answer, self.director.frame
        if answer is None:
            return []
        targets_of = frame.timeline.rules.presenter().targets_of
        return [
            Mark(
                each,
                "tied" if each.tied else "other" if rank else "best",
                targets_of(frame.view, each.move),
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
