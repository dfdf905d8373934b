"""The Hints switch, the win chance and the best moves."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from ghostwidgets.analysis.advice import instant
from ghostwidgets.analysis.advice.answers import Hint, RankedMove
from ghostwidgets.analysis.advice.hints import chance_from, hint_from
from ghostwidgets.analysis.advice.request import Request
from ghostwidgets.analysis.execution.jobs import known_to
from ghostwidgets.core import checks
from ghostwidgets.core.access import game_from
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.errors import IllegalMove
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.history.steps import Step
from ghostwidgets.core.moves import Move, tidied
from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, action
from ghostwidgets.play.panels.advice.background import Analysis, Report, Work
from ghostwidgets.play.panels.advice.marks import MarkedMove, Standing, marked
from ghostwidgets.play.panels.advice.thinking import (
    ThinkingPanel,
    hint_bot,
    network_answers,
    who_plays_on,
)
from ghostwidgets.play.seating import bot_label

_MOST_LISTED = 60


class _HintQuestion(NamedTuple):
    step: Step
    knower: Seat
    bot: str
    ranks_moves: bool
    naming: Naming


class _Answer(NamedTuple):
    chance: dict[str, Any] | None
    hint: Hint | None = None
    unrated: Sequence[dict[str, Any]] = ()
    """The planner's choices, to show until playouts have rated the moves."""


class Hints(ThinkingPanel[_HintQuestion]):
    name = "hints"
    slot = "side"

    def question(self, context: Context) -> _HintQuestion | None:
        if context.over or context.curtain_is_down:
            return None
        decides = context.to_play >= 0 and context.sees(context.to_play)
        knower = context.seat
        if not context.rules.has_secrets:
            knower = "public"
        elif decides:
            knower = context.to_play  # Even with all cards on show, as the bar must fit the moves.
        ranks_moves, naming = decides and not context.running, context.history.naming(colours=True)
        return _HintQuestion(context.history.here, knower, hint_bot(context), ranks_moves, naming)

    def first_report(self, context: Context, question: _HintQuestion) -> Report:
        if question.bot != "expert":
            return Report()
        request = Request(_known_game(context, question), ("expert",) * context.rules.players)
        if request.is_instant:
            return Report("done", _experts_answer(request, question))
        if not question.ranks_moves:
            return Report()
        state, _ = request.position()
        moves = request.shortlist(state)[:_MOST_LISTED]
        reasons = instant.reasons(context.rules, state, moves, question.naming)
        unrated = [
            _unrated(context, move, reason, "other" if rank else "best")
            for rank, (move, reason) in enumerate(zip(moves, reasons, strict=True))
        ]
        return Report("new", _Answer(None, unrated=unrated))

    def can_think_longer(self, context: Context, question: _HintQuestion) -> bool:
        """Playouts can refine the network's moves, but not its chance, nor what is exact."""
        chance = self.report(context).answer.chance
        return not chance["exact"] and (question.ranks_moves or not network_answers(context))

    def work(self, context: Context, question: _HintQuestion, effort: int) -> Work:
        game = _known_game(context, question)
        earlier = self.report(context).answer or _Answer(None)

        def answers(analysis: Analysis) -> Iterator[_Answer]:
            request = analysis.request(game, question.bot, effort)
            if request.fits_network:
                yield _experts_answer(request, question)
                return
            found = chance_from(request, question.knower)
            chance = _chance(found, found.interval, found.playouts)
            if earlier.hint is None:
                yield earlier._replace(chance=chance)
            if question.ranks_moves:
                yield _Answer(chance, hint_from(request, question.naming))

        return answers

    def state(self, context: Context) -> PanelState:
        thinking = self.thinking_state(context)
        if not context.hints:
            return {"on": False, "thinking": thinking, "over": context.over}
        rules, (chance, hint, unrated) = context.rules, self._answer(context)
        seat = context.seat if isinstance(context.seat, int) else max(context.to_play, 0)
        moves = [_listed(mark) for mark in self._marks(context)] or list(unrated)
        return {
            "on": True,
            "thinking": thinking,
            "over": context.over,
            "whose": None if rules.cooperative else context.names[seat],
            **who_plays_on(context),
            "bots": list(rules.engine.bots),
            "botLabels": {bot: bot_label(bot) for bot in rules.engine.bots},
            "chance": chance,
            "moves": moves,
            "legal": len(hint or ()),
            "tied": sum(each.tied for each in hint or ()),
            "lead": [round(100 * hint.lead, 1), round(100 * hint.margin, 1)] if hint else None,
            "seat": context.seat,
            "waitsFor": _waits_for(context),
            "playable": bool(moves and context.moves),
        }

    def scene_key(self, context: Context) -> Hashable:
        return tuple(self._marks(context))

    def adjust_scene(self, context: Context, scene: Scene) -> Scene:
        marks = self._marks(context)
        return marked(scene, marks, context.language) if marks else scene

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

    @action()
    def on_look_up(self, context: Context, message: Message) -> PanelState:
        """Any move, in any spelling that could be typed to play it."""
        hint = self._answer(context).hint
        if not hint:  # There is one only if the viewer may see the mover's hand.
            return {"error": phrase("There is no move to look up now.")}
        try:
            move = context.history.checked(message.get("move"), colours=True)
        except IllegalMove as refusal:
            return {"error": refusal.cause}
        for ranked in hint:
            if ranked.move == move:
                return _listed(_mark(context, hint, ranked))
        naming = context.history.naming(colours=True)
        [reason] = instant.reasons(context.rules, context.history.state, [move], naming)
        return _unrated(context, move, reason, "other")

    def _answer(self, context: Context) -> _Answer:
        return self.report(context).answer or _Answer(None)

    def _marks(self, context: Context) -> list[MarkedMove]:
        hint = self._answer(context).hint or Hint()
        return [_mark(context, hint, ranked) for ranked in hint[:_MOST_LISTED]]


def _waits_for(context: Context) -> str:
    """Why there are no moves to list, unless they are on their way."""
    if context.to_play == CHANCE:
        return phrase("A die or a card comes next, so there is no move to choose.")
    if context.over or (context.sees(context.to_play) and not context.running):
        return ""
    return phrase("It is {name}’s turn.", name=context.names[context.to_play])


def _known_game(context: Context, question: _HintQuestion) -> AnyGame:
    known, _ = known_to(context.rules, context.history.state, question.knower)
    return game_from(type(context.game), context.rules, known, 0)


def _experts_answer(request: Request, question: _HintQuestion) -> _Answer:
    """The bar is the best move's own chance, so nothing is worked out twice."""
    if not question.ranks_moves:
        chance = chance_from(request, question.knower)
        return _Answer(_chance(chance, chance.interval, 0))
    hint = hint_from(request, question.naming)
    return _Answer(_chance(hint[0].win_chance, hint[0].interval, hint[0].playouts), hint)


def _mark(context: Context, hint: Hint, ranked: RankedMove) -> MarkedMove:
    """The first move has the star, unless nothing at all parts it from the second."""
    is_best = ranked is hint[0] and (hint.lead > 0 or not ranked.tied)
    standing: Standing = "best" if is_best else "tied" if ranked.tied else "other"
    return _marked_move(context, ranked, standing)


def _marked_move(context: Context, ranked: RankedMove, standing: Standing) -> MarkedMove:
    presenter, view = context.rules.presenter(), context.view
    label = presenter.move_words(view, ranked.move, context.history.names)
    return MarkedMove(ranked, label, standing, presenter.targets_of(view, ranked.move))


def _chance(chance: float, interval: tuple[float, float], playouts: int) -> dict[str, Any]:
    exact = interval[0] == interval[1]
    return {"points": _points(chance, *interval), "playouts": playouts, "exact": exact}


def _listed(mark: MarkedMove) -> dict[str, Any]:
    ranked = mark.ranked
    return {
        "move": str(ranked.move),
        "label": mark.label,
        "reason": ranked.reason,
        "points": _points(ranked.win_chance, *ranked.interval),
        "standing": mark.standing,
        "targets": list(mark.targets),
    }


def _unrated(context: Context, move: Move, reason: str, standing: Standing) -> dict[str, Any]:
    mark = _marked_move(context, RankedMove(move, 0, (0, 1), False, 0, reason), standing)
    return {**_listed(mark), "points": None}


def _points(*shares: float) -> list[int]:
    """In whole points, so that the list and the marks round alike."""
    return [round(share * 100) for share in shares]
