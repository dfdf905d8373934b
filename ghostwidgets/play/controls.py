"""The named calls by which a screen's panels, and code, ask for changes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import Any

from ghostwidgets.core.bots import Bot
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.errors import GhostError, IllegalMove
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.history.steps import Step
from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.play.context import Context
from ghostwidgets.play.earlier_games import EarlierGames, Sitting
from ghostwidgets.play.match import Change, Match
from ghostwidgets.play.rights import Mode, NotAllowed, Right, require
from ghostwidgets.play.seating import SeatChoice
from ghostwidgets.play.viewer import Spoiler, Viewer


class Controls:
    """Keeps one screen's viewer, and acts on the match for it. `changed` hears of a new viewer."""

    def __init__(
        self, match: Match, viewer: Viewer, changed: Callable[[], None], executor: Executor
    ) -> None:
        self.viewer = viewer
        self.executor = executor
        """The host's, for all background work."""
        self.earlier_games = EarlierGames()
        self._match, self._changed = match, changed
        self._people = match.seating.people if match.has_game else []
        self._agreed_steps: frozenset[Step] = frozenset()
        """Steps that were taken back, which the table has agreed to see until the next move."""

    def context(self) -> Context:
        return Context(self._match, self.viewer)

    # The viewer

    def update(self, **settings: Any) -> None:
        """Takes fields of `Viewer`. The screen is shown again, also if there are none."""
        with self._match.changing():
            self.viewer = self.viewer._replace(**settings)
            self._changed()

    def renew(self, **settings: Any) -> None:
        """Like `update`, and drops what was picked, and any click that is still on its way."""
        renewals = self.viewer.renewals + 1
        self.update(renewals=renewals, notice=None, picks=(), spoiler=None, **settings)

    def ask_first(self, question: str, go_ahead: Callable[[], None]) -> None:
        """Asks before hidden cards are shown. The question lapses if the position changes."""
        self._match.stop()
        self.update(spoiler=Spoiler(question, go_ahead))

    def show_seat(self, choice: SeatChoice, *, pin: bool = False) -> None:
        """With `pin`, an unusual choice outlasts a change of game or bots."""
        pinned = pin and choice != self._match.seating.usual_choice
        self.renew(seat=choice, seat_pinned=pinned, holder=None)

    def set_mode(self, mode: Mode) -> None:
        """A switch to "play" also undoes the settings that it has no buttons for."""
        with self._match.changing():
            self.renew(mode=mode)
            if mode != "play":
                return
            self._match.set_clock(autoplay=False, waits_for_chance=False)
            if self.viewer.own_seats is None and not self.viewer.seat_pinned:
                self.show_seat(self._match.seating.usual_choice)

    def match_changed(self, change: Change) -> None:
        """Keeps the viewer fit for the match: above all, it covers a hand that must not stay."""
        viewer, match = self.viewer, self._match
        if change in ("notes", "clock"):
            if match.clock.autoplay and viewer.holder is not None:
                self.renew(holder=None)
            return
        if change not in ("redo", "travel"):
            self._agreed_steps = frozenset()
        if not match.has_game:
            self.viewer = viewer._replace(holder=None)
        elif viewer.own_seats is None and change in ("game", "bots"):
            self._reseat(change == "game")
        elif viewer.holder is not None:
            handover = match.seating.is_person(match.to_play) and match.to_play != viewer.holder
            if change != "move" or handover:
                self.viewer = viewer._replace(holder=None)
        if viewer.notice or viewer.picks or viewer.spoiler:
            self.viewer = self.viewer._replace(notice=None, picks=(), spoiler=None)

    def _reseat(self, new_game: bool) -> None:
        """Goes back to the usual view for the people now at the table, unless code has chosen."""
        viewer, seating = self.viewer, self._match.seating
        before, self._people = self._people, seating.people
        if not new_game and before == self._people:
            return
        seat = viewer.seat
        gone = isinstance(seat, int) and seat >= seating.rules.players
        # Code that asked to watch a bot has not asked for the hand of a person who takes over.
        taken_over = seat in self._people and seat not in before
        # With no person left to hand over to, the seat on show may as well stay.
        follows = not viewer.seat_pinned and (new_game or self._people)
        # "public" was chosen to show no hand, so it stays chosen even where it is the usual view.
        no_longer_unusual = seat == seating.usual_choice != "public"
        if gone or taken_over or follows or no_longer_unusual:
            viewer = viewer._replace(seat=seating.usual_choice, seat_pinned=False)
        self.viewer = viewer._replace(holder=None)

    # The viewer's moves

    def checked_move(self, text: str) -> Move:
        """The legal move that is meant, if it is the viewer's turn."""
        context = self._on_turn()
        move = context.history.checked(text, colours=True)
        if context.to_play == CHANCE and not context.may(Right.CHOOSE_CHANCE):
            raise NotAllowed(phrase("Only chance decides that."))
        return move

    def play(self, text: str) -> None:
        """Plays a move, which chance and the bots then answer."""
        require(Right.MOVE, self.context().rights)
        self._match.play(self.checked_move(text))

    def roll(self, *, afresh: bool = False) -> None:
        context = self._on_turn()
        require(Right.MOVE, context.rights)
        if context.to_play != CHANCE:
            raise IllegalMove("phase", phrase("There is nothing to roll or turn over now."))
        if not context.running:
            self._match.roll(afresh=afresh)

    def pick(self, picks: tuple[str, ...]) -> None:
        self._on_turn()
        self.update(picks=picks)

    def undo_fairly(self) -> None:
        """A slip that is taken back leaves no trace, unless something hangs from it."""
        context = self.context()
        if not context.can_undo_fairly:
            raise NotAllowed(
                phrase(
                    "You can undo only your own move, before a die or a card is turned "
                    "and before anybody else moves."
                )
            )
        step = context.history.here
        if step.children or step.comment:
            self._match.game.undo()
        else:
            self._match.game.delete_from_here()

    def let_bot_move(self) -> None:
        """A bot decides once for the person whose turn it is."""
        self._on_turn()
        self._match.stop()
        self._match.step()
        self._match.follow()

    def _on_turn(self) -> Context:
        """Comes before the rules are asked, since their answer would tell of a hidden hand."""
        context = self.context()
        context.history.refuse_if_over()
        if context.held:
            raise GhostError(context.held)
        if context.obstacle:
            raise IllegalMove("phase", context.obstacle)
        if not context.rights & (Right.MOVE | Right.VOTE):
            raise NotAllowed(phrase("This screen only shows the game."))
        return context

    # The clock

    def set_clock(self, **settings: Any) -> None:
        self._match.set_clock(**settings)

    def stop(self) -> None:
        self._match.stop()

    def follow(self) -> None:
        self._match.follow()

    def tick(self) -> None:
        if self.context().running:
            self._match.tick()

    def retry_bot(self) -> None:
        if not self.context().held:
            self._match.retry_bot()

    # The history

    def advance(self) -> None:
        history = self._match.history
        self._replay(history.line, history.index + 1, self._match.advance)

    def goto(self, index: int, line: Sequence[Step] | None = None) -> None:
        self._replay(
            line or self._match.history.line, index, partial(self._match.goto, index, line)
        )

    def keep_stepping(self) -> None:
        """Follows the line, and then chance and the bots, until a person has to decide."""
        start = partial(self.set_clock, autoplay=True, for_people=False, following=False)
        line = self._match.history.line
        self._replay(line, len(line), start)

    def _replay(self, line: Sequence[Step], index: int, travel: Callable[[], None]) -> None:
        """Travels as far as this step of a line, but asks first if that shows a hidden move."""
        context = self.context()
        if not context.hides_other_steps or all(
            step in self._agreed_steps or context.may_name(step, number)
            for number, step in enumerate(line[: index + 1])
        ):
            travel()
            return

        steps = frozenset(line)

        def agree() -> None:
            self._agreed_steps |= steps
            travel()

        self.ask_first(phrase("Play the moves that were taken back, for everybody to see?"), agree)

    def edit_game(self, edit: Callable[[AnyGame], None]) -> None:
        """Stops the clock, and calls a function on the game, such as `Game.make_main_line`."""
        self._match.stop()
        edit(self._match.game)

    def rename(self, names: Sequence[str | None] | None) -> None:
        self._match.game.names = names

    def seat_bots(self, bots: Mapping[int, Bot]) -> None:
        """Changes who plays, in this game. A bot whose turn it is moves, unless in the past."""
        self._match.set_bots(bots)
        if self._match.history.here.followed is None:
            self._match.follow()

    # Other games

    def show_game(self, game: AnyGame, bots: Mapping[int, Bot] | None = None) -> None:
        self._match.set_game(game, bots)

    def show_no_game(self) -> None:
        self._match.clear()

    def start_game(
        self, game: AnyGame, bots: Mapping[int, Bot] | None = None, *, always_keep: bool = False
    ) -> None:
        """Shows another game, and keeps this one. `always_keep` keeps even an untouched deal."""
        self.earlier_games.keep(self._sitting(), always=always_keep)
        self.show_game(game, bots)

    def return_to_earlier_game(self) -> None:
        if earlier := self.earlier_games.swap(self._sitting()):
            self.show_game(*earlier)

    def _sitting(self) -> Sitting:
        return Sitting(self._match.game, dict(self._match.seating.bots))
