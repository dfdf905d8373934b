"""Who sits where, and whose cards the screen may show."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ghostwidgets.core.bots import Bot, bot_name
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.widgets.traits import SeatChoice


@dataclass(frozen=True)
class Seating:
    rules: AnyRules
    bots: Mapping[int, Bot]
    choice: SeatChoice
    holder: int | None = None
    """The person who has lifted the curtain."""

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(self.rules.players) if seat not in self.bots]

    @property
    def usual_choice(self) -> SeatChoice:
        people = self.people
        if not self.rules.has_secrets or not people:
            return "public"
        return people[0] if len(people) == 1 else "turn"

    @property
    def shown(self) -> Seat:
        if self.choice != "turn":
            return self.choice
        people = self.people
        if len(people) == 1:
            return people[0]
        return self.holder if self.holder in people and self.holder is not None else "public"

    def is_person(self, seat: int) -> bool:
        return seat >= 0 and seat not in self.bots

    def sees(self, seat: int) -> bool:
        """Whether the screen may show what this seat knows."""
        return not self.rules.has_secrets or self.shown in (seat, "all")

    def awaits_handover(self, to_play: int) -> bool:
        return self.choice == "turn" and self.is_person(to_play) and not self.sees(to_play)

    def names(self) -> dict[int, str]:
        names = {seat: bot_label(bot) for seat, bot in self.bots.items()}
        people = self.people
        if len(people) == 1 and names and self.sees(people[0]):
            names[people[0]] = "you"
        return names


def bot_label(bot: Bot) -> str:
    return f"{bot} bot" if isinstance(bot, str) else bot_name(bot)[:40]
