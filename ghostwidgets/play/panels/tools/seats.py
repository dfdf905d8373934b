"""The switch between a seat's view, the public one and all."""

from __future__ import annotations

from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, StatelessPanel, action
from ghostwidgets.play.rights import Right
from ghostwidgets.play.seating import SeatChoice, seat_choice


class Seats(StatelessPanel):
    name = "seats"
    slot = "tools"
    needs = Right.ANY_SEAT

    def offered(self, context: Context) -> bool:
        return context.rules.has_secrets

    def state(self, context: Context) -> PanelState:
        seats = [[seat, context.seat_label(seat)] for seat in range(context.rules.players)]
        others = [
            ["turn", phrase("Each in turn")],
            ["public", phrase("Public view")],
            ["all", phrase("All cards")],
        ]
        return {"choices": [*seats, *others], "chosen": context.viewer.seat}

    @action()
    def on_show(self, context: Context, message: Message) -> None:
        choice = seat_choice(message.get("seat"), context.rules.players)
        if _spoils(context, choice):
            question = phrase("Show everybody’s cards?")
            if isinstance(choice, int):
                question = phrase("Show {name}’s cards?", name=context.names[choice])
            self.controls.ask_first(question, lambda: self.controls.show_seat(choice))
        else:
            self.controls.show_seat(choice)


def _spoils(context: Context, choice: SeatChoice) -> bool:
    """Whether it would show cards that somebody at this table should not see yet."""
    if choice in ("turn", "public", context.seating.usual_choice) or context.seat == "all":
        return False
    return bool(context.seating.people) and not context.has_been_played_out
