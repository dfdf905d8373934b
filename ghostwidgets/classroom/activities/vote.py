"""The class, or each of its teams, decides the moves of one game by voting."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from ghostwidgets.classroom.activities.activity import RoomParts, pupil_screen
from ghostwidgets.classroom.activities.advice import MoveAdvice
from ghostwidgets.classroom.activities.game_activity import GameActivity, PlayedGame
from ghostwidgets.classroom.activities.poll import Poll
from ghostwidgets.classroom.activities.server_clock import ServerClock
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.core import checks
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.storage.jsonfile import digest
from ghostwidgets.core.wording.phrases import joined, phrase
from ghostwidgets.drawing.scene import Play, Scene, Target
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.match import Change
from ghostwidgets.play.panel import Panel, PanelState
from ghostwidgets.play.panels.table.ending import Ending
from ghostwidgets.play.panels.table.rules import RuleCard
from ghostwidgets.play.panels.table.status import Status
from ghostwidgets.play.rights import Right
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.updates import SharedWork
from ghostwidgets.teaching.journal.journal import Fact

ROLL_SECONDS = 1.5


class Vote(GameActivity):
    """It is played on the projector's match, whose lock also guards the polls and the teams."""

    kind = "vote"

    def __init__(
        self, room: RoomParts, number: int, teams: int, first_seat: int, **settings: Any
    ) -> None:
        super().__init__(room, number, **settings)
        self.teams, self.first_seat = teams, first_seat
        self.team_of: dict[Pupil, int] = {}
        self.places: dict[str, tuple[int, int]] = {}
        """The step and line of each poll that was used. Its key stands for the moves before it."""
        self.poll: Poll | None = None
        """On the decision that is due now, if one is."""
        self.advice: MoveAdvice | None = None

    def read_team(self, pupil: int, team: int) -> None:
        self.team_of[self.room.roster.with_id(pupil)] = team

    def read_decision(self, key: str, step: int, line: int) -> None:
        self.places[key] = step, line
        self._poll_for(key)

    def credit_owner(self, newcomer: Pupil) -> None:
        super().credit_owner(newcomer)
        if newcomer in self.team_of:
            self.team_of.setdefault(newcomer.owner, self.team_of[newcomer])

    @property
    def game(self) -> AnyGame:
        return self.logs[0].game

    @property
    def is_finished(self) -> bool:
        return self.game.outcome is not None

    def settings(self) -> dict[str, Any]:
        return super().settings() | {"teams": self.teams, "first_seat": self.first_seat}

    # Teams

    def team_at(self, seat: int) -> int | None:
        """None for a bot's seat. Where all win together, the teams share out every seat."""
        place = (seat - self.first_seat) % self.game.players
        if self.rules.cooperative:
            return place % self.teams
        return place if place < self.teams else None

    def seats_of(self, team: int) -> list[int]:
        return [seat for seat in range(self.game.players) if self.team_at(seat) == team]

    def team_name(self, team: int) -> str:
        if self.teams == 1:
            return phrase("The class")
        names = self.rules.seat_names(self.game.names)
        own = joined((names[seat] for seat in self.seats_of(team)), " + ")
        # Translators: {names} is such as "Red" or "Red + Green".
        return phrase("Team {names}", names=own)

    @property
    def voters(self) -> list[Pupil]:
        team = self.team_at(self.room.projected.to_play)
        return [pupil for pupil in self.room.roster.pupils if self.team_of.get(pupil, -1) == team]

    @property
    def _shows_no_rivals_hand(self) -> bool:
        return self.teams == 1 or super()._shows_no_rivals_hand

    def seat(self, pupils: Iterable[Pupil]) -> None:
        with self.room.projected.lock:
            sizes = Counter(team for pupil, team in self.team_of.items() if not pupil.removed)
            for pupil in pupils:
                if not (pupil.removed or pupil in self.team_of):
                    team = min(range(self.teams), key=sizes.__getitem__)
                    sizes[team] += 1
                    self.note("team", pupil=pupil.id, team=team)

    def move_to_team(self, pupil: Pupil, team: object) -> None:
        number = checks.whole_number(team, "A team", 0, self.teams - 1)
        with self.room.projected.lock:
            if self.team_of.get(pupil) != number:
                self.note("team", pupil=pupil.id, team=number)
                if self.poll:
                    self.poll.leave_out(pupil)

    # The game

    def start(self) -> None:
        super().start()
        match, seats = self.room.projected, range(self.game.players)
        self._shared, self.poll = SharedWork(), None
        self.logs[0].follow()  # Before the match, so that no phone sees a move that is not kept.
        match.set_game(self.game, {seat: self.bot for seat in seats if self.team_at(seat) is None})
        with match.changing():
            match.set_clock(pause="")
            match.listeners.insert(0, self._match_changed)  # The screens read what it sets.
            self._match_changed("game")
        self._clock = ServerClock(match, self.room, ROLL_SECONDS)
        self.pupils_changed()

    def stop(self) -> None:
        self._clock.close()
        with self.room.projected.lock:
            self.room.projected.listeners.remove(self._match_changed)
            self.show_hints(False)
        super().stop()
        self.logs[0].leave()

    def _match_changed(self, change: Change) -> None:
        if change in ("notes", "clock"):
            return
        match = self.room.projected
        self.show_hints(False)
        was_played = change in ("move", "redo")
        if was_played and self.poll and self.poll.phase == "open" and self.poll.rounds[-1]:
            self.poll.set_phase("settled")
        is_decision = match.seating.is_person(match.to_play)
        self.poll = self._poll_for(digest(self.game.played)) if is_decision else None

    def _poll_for(self, key: str) -> Poll:
        if key not in self.polls:
            self.polls[key] = Poll(partial(self._note_in_poll, key), self.room.roster)
        return self.polls[key]

    def _note_in_poll(self, key: str, kind: str, **values: Any) -> Fact:
        if key not in self.places:
            self.note("decision", key=key, step=len(self.game.played), line=self._line_now())
        return self.note(kind, poll=key, **values)

    def _line_now(self) -> int:
        """The line whose last poll led here, or else a new one."""
        played, by_step = self.game.played, sorted(self.places.items(), key=lambda each: each[1])
        tips = {line: (step, key) for key, (step, line) in by_step}
        led_here = (line for line, (step, key) in tips.items() if digest(played[:step]) == key)
        return next(led_here, len(tips))

    def show_hints(self, on: bool) -> None:
        if self.advice:
            self.advice.cancel()
        self.advice = None
        if on:
            position = self.game.copy(history=False)
            self.advice = MoveAdvice(position, self.room.executor, self.room.changed)

    def change_poll(self, revision: int, change: Callable[[Poll], object]) -> None:
        """Does nothing if the game has moved on since the teacher clicked."""
        with self.room.projected.changing():
            if self.poll and revision == self.room.projected.revision:
                change(self.poll)
                self.refresh_screens()

    def leaders(self) -> list[str]:
        """The moves with the most votes, once the vote has closed."""
        if self.poll is None or self.poll.is_open:
            return []
        counts = Counter(self.poll.shown_rounds()[-1])
        return [move for move, votes in counts.items() if votes == max(counts.values())]

    def games(self) -> list[PlayedGame]:
        teams = [self.team_at(seat) for seat in range(self.game.players)]
        people = [None if team is None else str(self.team_name(team)) for team in teams]
        bots = [None if name else self.bot for name in people]
        return [PlayedGame(self.game, self.logs[0].outcome, people, bots)]

    # Screens

    def place_of(self, pupil: Pupil) -> Hashable:
        return self.team_of.get(pupil)

    def new_screen(self, pupil: Pupil) -> Screen:
        def panels(controls: Controls) -> list[Panel]:
            usual = (make(controls) for make in (Ending, Status, RuleCard))
            return [Ballot(controls, self, pupil), *usual]

        seats = self.seats_of(self.team_of[pupil])
        return pupil_screen(
            self.room.projected,
            panels,
            rights=Right.VOTE,
            seats=seats,
            view=seats[0] if self.rules.has_secrets else "public",
            shared=self._shared,
        )


class Ballot(Panel):
    """Takes a tap on a move as a vote. It adds nothing to the canvas, which phones share."""

    name = "classroom/ballot"

    def __init__(self, controls: Controls, vote: Vote, pupil: Pupil) -> None:
        super().__init__(controls)
        self._vote, self._pupil, self._team = vote, pupil, vote.team_of[pupil]

    @property
    def _poll(self) -> Poll | None:
        """The one that this pupil's team takes part in now."""
        vote = self._vote
        return vote.poll if vote.team_at(vote.room.projected.to_play) == self._team else None

    def share_key(self) -> Hashable:
        poll = self._poll
        return (poll.is_open, len(poll.rounds), poll.choice_of(self._pupil)) if poll else ()

    def scene_key(self, context: Context) -> Hashable:
        return self._poll.choice_of(self._pupil) if self._poll else ""

    def adjust_scene(self, context: Context, scene: Scene) -> Scene:
        if not (self._poll and (choice := self._poll.choice_of(self._pupil))):
            return scene
        ids = context.rules.presenter().targets_of(context.view, context.history.checked(choice))
        # A card has a use of its own for `pressed`: that it is picked.
        targets = (
            replace(target, pressed=True) if target.id in ids and target.pressed is None else target
            for target in scene.targets
        )
        return replace(scene, targets=tuple(targets))

    def state(self, context: Context) -> PanelState:
        vote, poll = self._vote, self._poll
        if context.over:
            return None
        team = vote.team_name(self._team) if vote.teams > 1 else ""
        if poll is None:
            return {"team": team, "phase": "waiting"}
        choice = poll.choice_of(self._pupil)
        return {
            "team": team,
            "phase": "open" if poll.is_open else "closed",
            "again": len(poll.rounds) > 1,
            "choice": choice and move_words(context, choice, context.view),
            "leaders": [move_words(context, move, context.view) for move in vote.leaders()],
        }

    def click(self, context: Context, target: Target) -> bool:
        if not isinstance(target.action, Play):
            return False
        move = self.controls.checked_move(target.action.move)
        if poll := self._poll:
            was_settled = poll.phase == "settled"
            poll.cast(self._pupil, str(move))
            if was_settled:
                self._vote.refresh_screens()
            self.controls.update(picks=())
            self._vote.room.changed()
        return True


def move_words(context: Context, move: str, view: object) -> str:
    legal = context.history.checked(move, colours=True)
    return context.rules.presenter().move_words(view, legal, context.history.names)
