"""Step, undo and redo, play and pause, the slider, and a bot that moves for a person."""

from __future__ import annotations

from ghostwidgets.core import checks
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, StatelessPanel, action
from ghostwidgets.play.rights import NotAllowed, Right


class Transport(StatelessPanel):
    name = "transport"
    needs = Right.TRAVEL

    def state(self, context: Context) -> PanelState:
        playing = context.clock.autoplay
        return {
            "index": context.index,
            "last": context.last,
            "steps": context.can_advance,
            "playing": playing,
            "people": bool(context.seating.people),
            "decided": _last_decision(context) is not None,
            "botMoves": _bot_may_move(context),
            "botPlaysOn": _bot_may_play_on(context) and not playing,
        }

    @action()
    def on_step(self, context: Context, message: Message) -> None:
        self.controls.advance()

    @action()
    def on_undo(self, context: Context, message: Message) -> None:
        self.controls.goto(max(0, context.index - 1))

    @action()
    def on_redo(self, context: Context, message: Message) -> None:
        self.controls.goto(context.index + 1)

    @action()
    def on_last(self, context: Context, message: Message) -> None:
        self.controls.goto(context.last)

    @action()
    def on_goto(self, context: Context, message: Message) -> PanelState:
        """Answers with the step on show, to which the slider returns if a question comes first."""
        self.controls.goto(checks.whole_number(message.get("index"), "A step number", 0))
        return {"index": context.history.index}

    @action()
    def on_take_back(self, context: Context, message: Message) -> None:
        if (index := _last_decision(context)) is not None:
            self.controls.goto(index - 1)

    @action(Right.CLOCK)
    def on_play(self, context: Context, message: Message) -> None:
        if checks.switch(message.get("on"), "Playing"):
            self.controls.keep_stepping()
        else:
            self.controls.stop()

    @action(Right.BOT_MOVES, current_only=True)
    def on_bot_move(self, context: Context, message: Message) -> None:
        if not _bot_may_move(context):
            raise NotAllowed(phrase("A bot can move only for a person whose cards are on show."))
        self.controls.let_bot_move()

    @action(Right.BOT_MOVES | Right.CLOCK, current_only=True)
    def on_bot_play_on(self, context: Context, message: Message) -> None:
        if not _bot_may_play_on(context):
            raise NotAllowed(phrase("A bot cannot play on for people whose cards are hidden."))
        self.controls.set_clock(autoplay=True, for_people=True, following=False)


def _bot_may_move(context: Context) -> bool:
    return context.seating.is_person(context.to_play) and bool(context.moves)


def _bot_may_play_on(context: Context) -> bool:
    people = context.seating.people
    return bool(people) and not context.over and all(map(context.sees, people))


def _last_decision(context: Context) -> int | None:
    """The index of the last step that a person decided."""
    line, people = context.history.line, context.seating.people
    steps = range(context.index if people else 0, 0, -1)
    return next((index for index in steps if line[index].seat in people), None)
