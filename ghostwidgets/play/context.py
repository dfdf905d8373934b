"""What a screen may show at one moment. Its picture and every panel are made from this."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import CHANCE, NOBODY
from ghostwidgets.core.history.steps import Step
from ghostwidgets.core.moves import Move
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.showing.scenes import look_at
from ghostwidgets.core.wording.phrases import phrase, phrase_for
from ghostwidgets.drawing.theme import DARK, LIGHT, THEMES, Theme
from ghostwidgets.play.match import Match
from ghostwidgets.play.rights import RIGHTS_IN, Right
from ghostwidgets.play.seating import SeatChoice, bot_label
from ghostwidgets.play.viewer import Viewer


class Context:
    """For reading only, under the lock, and only until the match or the viewer changes.

    Whatever is read from `game` or `history` has to pass through `seat` before it is shown.
    Without `has_game` there are only the viewer, its rights, its theme and its language.
    """

    def __init__(self, match: Match, viewer: Viewer) -> None:
        self.viewer, self.language = viewer, viewer.language
        self.has_game, self.to_play = match.has_game, match.to_play
        self.clock, self.failure = match.clock, match.failure
        if match.has_game:
            self.game, self.history, self.rules = match.game, match.history, match.history.rules
            self.seating, self.index = match.seating, match.history.index
        self.revision = match.revision + viewer.renewals
        """Messages carry it, so that one about an earlier position or seat can be dropped."""
        self._match = match

    # Rights

    @cached_property
    def rights(self) -> Right:
        rights = RIGHTS_IN[self.viewer.mode] & self.viewer.granted
        return rights & ~Right.SET_MODE if self.viewer.mode_locked else rights

    def may(self, right: Right) -> bool:
        return right in self.rights

    @property
    def hints(self) -> bool:
        return self.viewer.hints and self.may(Right.HINTS)

    @property
    def has_tabs(self) -> bool:
        """A presentation gives all its room to the picture."""
        return self.viewer.mode != "present"

    # What the viewer knows

    @cached_property
    def _choice(self) -> SeatChoice:
        """The viewer's choice of seat, unless it shows cards that the viewer has no right to."""
        choice = self.viewer.seat
        peeks = choice == "all" or choice in self.seating.bots
        if peeks and self.viewer.own_seats is None and not self.may(Right.ANY_SEAT):
            return self.seating.usual_choice
        return choice

    @cached_property
    def seat(self) -> Seat:
        """Whose view is on show."""
        return self.seating.shown(self._choice, self.viewer.holder)

    @cached_property
    def view(self) -> Any:
        return self.rules.view(self.history.state, self.seat)

    @cached_property
    def before(self) -> Any:
        """The same seat's view one step earlier, or None at the start."""
        if not self.index:
            return None
        return self.rules.view(self.history.state_at(self.index - 1), self.seat)

    def sees(self, seat: int) -> bool:
        """Whether the screen may show what this seat knows."""
        return not self.rules.has_secrets or self.seat in (seat, "all")

    @property
    def is_passed_round(self) -> bool:
        """Whether several people take turns at this screen, and hide their hands."""
        return self._choice == "turn" and self.rules.has_secrets and len(self.seating.people) > 1

    @property
    def curtain_is_down(self) -> bool:
        handover = self.seating.is_person(self.to_play) and not self.sees(self.to_play)
        return handover and self.is_passed_round and not self.clock.autoplay

    @cached_property
    def hides_other_steps(self) -> bool:
        """Whether steps that were taken back, or lie ahead, could give a person's cards away."""
        if not self.rules.has_secrets or self.seat == "all" or len(self.seating.people) < 2:
            return False
        return not self.has_been_played_out

    @cached_property
    def has_been_played_out(self) -> bool:
        return self.history.has_been_played_out()

    def may_name(self, step: Step, index: int) -> bool:
        """Whether the viewer may be told the move of this step, which is number `index`."""
        was_played = index <= self.index and self.history.line[index] is step
        if was_played or not self.hides_other_steps:
            return True
        return step in self.history.here.children and self.sees(step.seat)

    def move_text(self, step: Step, index: int) -> str:
        if self.may_name(step, index):
            return str(step.move)
        return phrase("{name}’s move", name=self.names[step.seat])

    # Moving

    @property
    def over(self) -> bool:
        return self.to_play == NOBODY

    @property
    def last(self) -> int:
        """The index at the end of the current line."""
        return len(self.history.line) - 1

    @property
    def held(self) -> str:
        """Why nobody at this screen may move now, or nothing."""
        return self.viewer.hold.reason if self.viewer.hold else self.clock.pause

    @property
    def running(self) -> bool:
        """Whether the next step is about to come by itself."""
        return self._match.running and not self.held

    @property
    def stalled(self) -> bool:
        """Whether chance or a bot is next, and waits to be told to go on."""
        return self._match.needs_nobody and not (self.running or self.failure or self.held)

    @property
    def can_advance(self) -> bool:
        """Whether there is a next step that decides nothing for a person."""
        return self._match.can_advance

    @property
    def obstacle(self) -> str:
        """Why it is not this viewer's turn, or nothing."""
        seat, bots, own = self.to_play, self.seating.bots, self.viewer.own_seats
        if seat == CHANCE and own is not None:
            if self._match.roller is None:
                return phrase("This step comes by itself.")
            seat = self._match.roller
        if seat < 0:
            return ""
        name = self.names[seat]
        if seat in bots:
            return phrase("It is {name}’s turn ({bot}).", name=name, bot=bot_label(bots[seat]))
        if own is not None and seat not in own:
            return phrase("It is {name}’s turn.", name=name)
        if self.sees(seat):
            return ""
        return phrase("It is {name}’s turn, and that hand is not on show.", name=name)

    @cached_property
    def moves(self) -> Sequence[Move]:
        """What the viewer may choose from now."""
        if self.over or self.held or self.obstacle or not self.rights & (Right.MOVE | Right.VOTE):
            return ()
        if self.to_play == CHANCE and (self.running or not self.may(Right.MOVE)):
            return ()
        return self.history.legal_moves()

    @property
    def can_undo_fairly(self) -> bool:
        """Whether the last thing that happened is the viewer's decision, and it turned no card."""
        step, own = self.history.here, self.viewer.own_seats
        if self._match.arrival != "move" or self.over or self.held:
            return False
        if not self.seating.is_person(step.seat) or (own is not None and step.seat not in own):
            return False
        if not (self.sees(step.seat) or self.curtain_is_down):
            return False
        return self.history.events([step], "all") == self.history.events([step], "public")

    # Words and looks

    @cached_property
    def names(self) -> Sequence[str]:
        """What each seat is called. It is users' text."""
        return self.rules.seat_names(self.history.names)

    def seat_label(self, seat: int) -> str:
        """The seat's name, with the number that code uses if the viewer is analysing."""
        if self.viewer.mode != "analyse":
            return self.names[seat]
        return phrase("{name} (seat {number})", name=self.names[seat], number=seat)

    @property
    def theme(self) -> Theme:
        return THEMES.get(self.viewer.theme, DARK if self.viewer.dark else LIGHT)

    @cached_property
    def notes(self) -> dict[int, str]:
        """What stands beside a seat's name: its bot, or "you"."""
        notes = {seat: bot_label(bot) for seat, bot in self.seating.bots.items()}
        own = self.viewer.own_seats
        people = self.seating.people if own is None else sorted(own - set(notes))
        if len(people) == 1 and (notes or own) and self.sees(people[0]):
            notes[people[0]] = phrase_for("beside the viewer's own name", "you")
        return notes

    @property
    def shows_odds(self) -> bool:
        return self.hints and not self.curtain_is_down

    @cached_property
    def look(self) -> Look:
        look = Look(
            theme=self.theme,
            language=self.language,
            narrow=self.viewer.narrow,
            moves=self.moves,
            picks=self.viewer.picks,
            names=self.history.names,
            notes=self.notes,
            numbers=self.viewer.mode == "analyse",
            odds=self.shows_odds,
        )
        return look_at(self.history, self.index, self.seat, look)
