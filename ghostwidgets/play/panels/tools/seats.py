"""The switch between a seat's view, the public one and all."""

from __future__ import annotations

from ghostwidgets.core import checks
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.rights import Right
from ghostwidgets.play.seating import SeatChoice, seat_choice


class Seats(Panel):
    name = "seats"
    slot = "tools"
    needs = Right.ANY_SEAT
    _asked: tuple[SeatChoice, int] | None = None
    """A choice that waits to be confirmed, and the revision at which it was made."""

    def offered(self, context: Context) -> bool:
        return context.rules.has_secrets

    def state(self, context: Context) -> PanelState:
        seats = [[seat, context.seat_label(seat)] for seat in range(context.rules.players)]
        others = [["turn", "Each in turn"], ["public", "Public view"], ["all", "All cards"]]
        choice = self._waiting(context)
        whose = f"{context.names[choice]}’s" if isinstance(choice, int) else "everybody’s"
        return {
            "choices": [*seats, *others],
            "chosen": context.viewer.seat,
            "question": "" if choice is None else f"The game is not over. Show {whose} cards?",
        }

    @action()
    def on_show(self, context: Context, message: Message) -> None:
        choice = seat_choice(message.get("seat"), context.rules.players)
        self._asked = (choice, context.revision) if _spoils(context, choice) else None
        if not self._asked:
            self.controls.show_seat(choice)

    @action()
    def on_answer(self, context: Context, message: Message) -> None:
        choice, self._asked = self._waiting(context), None
        if checks.switch(message.get("yes"), "The answer") and choice is not None:
            self.controls.show_seat(choice)

    def _waiting(self, context: Context) -> SeatChoice | None:
        return self._asked[0] if self._asked and self._asked[1] == context.revision else None


def _spoils(context: Context, choice: SeatChoice) -> bool:
    """Whether it would show cards that somebody at this table should not see yet."""
    if choice in ("turn", "public", context.seating.usual_choice) or context.seat == "all":
        return False
    return bool(context.seating.people) and not context.has_been_played_out
