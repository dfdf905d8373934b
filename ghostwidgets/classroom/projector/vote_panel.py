"""The panel that counts a vote, shows it as bars and on the board, and plays the chosen move."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import Any

from ghostwidgets.classroom.activities.poll import Poll
from ghostwidgets.classroom.activities.vote import Vote, move_words
from ghostwidgets.classroom.projector.teacher_panel import TeacherPanel
from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.wording.phrases import percent, phrase
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.drawing.shapes import Box, Rect, Shape, Text
from ghostwidgets.drawing.theme import LIGHT, OUTLINE
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, action
from ghostwidgets.play.seating import bot_label

_WHITE = "#ffffff"
_FEWEST_WITH_HINTS = 4


class VotePanel(TeacherPanel):
    """The page names a move by its place in a list, since the move itself may be a secret."""

    name = "classroom/vote"

    def _vote(self) -> Vote | None:
        activity = self.coordinator.activity
        return activity if isinstance(activity, Vote) else None

    def offered(self, context: Context) -> bool:
        return self._vote() is not None

    def state(self, context: Context) -> PanelState:
        vote = self._vote()
        if vote is None or vote.poll is None:
            return {"poll": None, "over": context.over}
        advice = vote.advice
        is_secret = _is_secret(vote)
        # The list of all moves would show a hand.
        lists_moves = self.is_desk and not (is_secret or vote.poll.is_open)
        others = context.history.legal_moves() if lists_moves else []
        hints = advice and ("failed" if advice.failed else "on" if advice.chances else "thinking")
        return {
            "poll": vote.poll.progress(vote.voters),
            "team": vote.team_name(vote.team_at(context.to_play) or 0),
            "secret": is_secret,
            "bars": list(_bars(context, vote, vote.poll)),
            "others": [_words(context, str(move)) for move in others],
            "hints": hints or "off",
            "bot": bot_label(advice.bot) if advice else "",
        }

    # The shares on the board

    def _shares(self) -> tuple[tuple[str, float, bool], ...]:
        """Each move, its share and whether it leads."""
        vote = self._vote()
        if vote is None or vote.poll is None or vote.poll.is_open or _is_secret(vote):
            return ()
        choices, leaders = vote.poll.shown_rounds()[-1], vote.leaders()
        counts = Counter(choices).most_common()
        return tuple((move, votes / len(choices), move in leaders) for move, votes in counts)

    def scene_key(self, context: Context) -> Hashable:
        return self._shares()

    def adjust_scene(self, context: Context, scene: Scene) -> Scene:
        boxes = {target.id: target.box for target in scene.targets}
        tags: list[Shape] = []
        for move, share, leads in reversed(self._shares()):
            legal = context.history.checked(move, colours=True)
            ids = context.rules.presenter().targets_of(_movers_view(context), legal)
            if box := next((boxes[each] for each in ids if each in boxes), None):
                tags += _tag(box, context.language.say(percent(share)), leads)
        return replace(scene, items=(*scene.items, *tags)) if tags else scene

    # The teacher's clicks

    def _change(self, context: Context, change: Callable[[Vote, Poll], object]) -> None:
        if vote := self._vote():

            def job() -> None:
                vote.change_poll(context.revision, lambda poll: change(vote, poll))

            self.command(job)

    def _play(self, context: Context, choose: Callable[[Vote, Poll], str]) -> None:
        def play(vote: Vote, poll: Poll) -> None:
            move = choose(vote, poll)
            poll.set_phase("closed")
            vote.room.projected.play(move)

        self._change(context, play)

    @action(current_only=True)
    def on_close(self, context: Context, message: Message) -> None:
        self._change(context, lambda vote, poll: poll.set_phase("closed"))

    @action(current_only=True)
    def on_again(self, context: Context, message: Message) -> None:
        self._change(context, lambda vote, poll: poll.repeat())

    @action(current_only=True)
    def on_hints(self, context: Context, message: Message) -> None:
        on = checks.switch(message.get("on"), "on")
        self._change(context, lambda vote, poll: vote.show_hints(on))

    @action(current_only=True)
    def on_winner(self, context: Context, message: Message) -> None:
        """Lots break a tie. If nobody has voted, the room's bot chooses."""

        def play(vote: Vote, poll: Poll) -> None:
            match = vote.room.projected
            if leaders := vote.leaders():
                match.play(secrets.choice(leaders))
            elif not poll.is_open:
                match.step(vote.bot)

        self._change(context, play)

    @action(current_only=True)
    def on_bar(self, context: Context, message: Message) -> None:
        self._play(context, lambda vote, poll: _at(_listed(vote, poll), message))

    @action(current_only=True)
    def on_other(self, context: Context, message: Message) -> None:
        self._play(context, lambda vote, poll: _at(vote.game.legal_moves(), message))


def _at(moves: list[str], message: Message) -> str:
    if not moves:
        raise BadValue(phrase("There is no move to choose from."))
    return moves[checks.whole_number(message.get("place"), "A move's place", 0, len(moves) - 1)]


def _is_secret(vote: Vote) -> bool:
    """A move that one team has thought of and not played would show its cards to the others."""
    return vote.rules.has_secrets and vote.teams > 1


def _movers_view(context: Context) -> object:
    return context.rules.view(context.history.state, context.to_play)


def _words(context: Context, move: str) -> str:
    return move_words(context, move, _movers_view(context))


def _listed(vote: Vote, poll: Poll) -> list[str]:
    """The moves with votes, most first. Hints add the best, and more if there are only a few."""
    rounds = [Counter(choices).most_common() for choices in reversed(poll.shown_rounds())]
    voted = list(dict.fromkeys(move for counts in rounds for move, _ in counts))
    ranked = list(vote.advice.chances) if vote.advice and not poll.is_open else []
    return list(dict.fromkeys([*voted, *ranked[: max(1, _FEWEST_WITH_HINTS - len(voted))]]))


def _bars(context: Context, vote: Vote, poll: Poll) -> Iterator[dict[str, Any]]:
    rounds, leaders, advice = poll.shown_rounds(), vote.leaders(), vote.advice
    for place, move in enumerate(_listed(vote, poll), 1):
        chance = advice.chances.get(move) if advice else None
        yield {
            "label": phrase("Choice {number}", number=place)
            if _is_secret(vote)
            else _words(context, move),
            "counts": [choices.count(move) for choices in rounds],
            "leads": move in leaders,
            "chance": None if chance is None else round(100 * chance),
            "best": bool(advice and move in advice.best),
        }


def _tag(box: Box, text: str, leads: bool) -> list[Shape]:
    """As large as a corridor's square allows, and larger in a room."""
    size = max(22, min(30, box.width / 3.4))
    width, height = size * (0.62 * len(text) + 1), size * 1.45
    x, y = box.centre[0], box.y + box.height - height / 2  # Its foot hides the least.
    fill = LIGHT.accent if leads else _WHITE
    return [
        Rect(x - width / 2, y - height / 2, width, height, fill, OUTLINE, 3, height / 2),
        Text(x, y + 1, text, size, OUTLINE, bold=True),
    ]
