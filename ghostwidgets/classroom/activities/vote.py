"""The class, or each of its teams, decides the moves of one game by voting."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

from ghostwidgets.classroom.activities.activity import Activity, PlayedGame, RoomParts, pupil_screen
from ghostwidgets.classroom.activities.advice import MoveAdvice
from ghostwidgets.classroom.activities.poll import Poll, by_pupil
from ghostwidgets.classroom.activities.saved_games import game_in, game_key, record_of
from ghostwidgets.classroom.activities.server_clock import ServerClock
from ghostwidgets.classroom.roster import Pupil
from ghostwidgets.core import checks
from ghostwidgets.core.game import AnyGame, timeline_of
from ghostwidgets.core.limits import MAX_STEPS
from ghostwidgets.core.storage.jsonfile import check_keys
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
from ghostwidgets.teaching.homework.tasks import digest

ROLL_SECONDS = 1.5


class Vote(Activity):
    """It is played on the projector's match, whose lock also guards the polls and the teams."""

    kind = "vote"

    def __init__(self, room: RoomParts, game: AnyGame, teams: object, bot: object) -> None:
        self.game, self.rules = game, timeline_of(game).rules
        self.teams = checks.whole_number(teams, "teams", 1, game.players)
        self.bot = checks.one_of(bot, "bot", self.rules.engine.bots)
        super().__init__(room, game_key(game, self.teams, self.bot))
        self.first_seat = game.to_play or 0
        self.team_of: dict[Pupil, int] = {}
        self.polls: dict[tuple[int, str], Poll] = {}
        """By step and line, so that a teacher who goes back finds the votes again."""
        self.poll: Poll | None = None
        """On the decision that is due now, if one is."""
        self.advice: MoveAdvice | None = None
        self._shared = SharedWork()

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
            return "The class"
        names = self.rules.seat_names(self.game.names)
        return "Team " + " + ".join(names[seat] for seat in self.seats_of(team))

    @property
    def voters(self) -> list[Pupil]:
        team = self.team_at(self.room.projected.to_play)
        return [pupil for pupil, own in self.team_of.items() if own == team]

    def add(self, pupil: Pupil) -> None:
        sizes = Counter(self.team_of.values())
        with self.room.projected.lock:
            self.team_of.setdefault(pupil, min(range(self.teams), key=sizes.__getitem__))

    def remove(self, pupil: Pupil) -> None:
        super().remove(pupil)
        with self.room.projected.lock:
            self.team_of.pop(pupil, None)

    def move_to_team(self, pupil: Pupil, team: object) -> None:
        number = checks.whole_number(team, "A team", 0, self.teams - 1)
        with self.room.projected.lock:
            if self.team_of.get(pupil, number) != number:
                self.team_of[pupil] = number
                if self.poll and self.poll.is_open:
                    self.poll.rounds[-1].pop(pupil, None)

    # The game

    def start(self) -> None:
        match = self.room.projected
        seats = range(self.game.players)
        match.set_game(self.game, {seat: self.bot for seat in seats if self.team_at(seat) is None})
        with match.changing():
            match.set_clock(pause="")
            match.listeners.insert(0, self._match_changed)  # The screens read what it sets.
            self._match_changed("game")
        self._clock = ServerClock(match, self.room, ROLL_SECONDS)
        for pupil in self.room.roster.pupils:
            self.add(pupil)

    def stop(self) -> None:
        self._clock.close()
        with self.room.projected.lock:
            self.room.projected.listeners.remove(self._match_changed)
            self.show_hints(False)
        super().stop()

    def _match_changed(self, change: Change) -> None:
        if change in ("notes", "clock"):
            return
        match = self.room.projected
        self.show_hints(False)
        self.poll = None
        if match.seating.is_person(match.to_play):
            place = match.timeline.index, digest(self.game.played)
            self.poll = self.polls.setdefault(place, Poll())

    def show_hints(self, on: bool) -> None:
        if self.advice:
            self.advice.cancel()
        self.advice = MoveAdvice(self.game.copy(history=False), self.room.changed) if on else None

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
        people = [None if team is None else self.team_name(team) for team in teams]
        return [PlayedGame(self.game, people, [None if name else self.bot for name in people])]

    # Screens

    def place_of(self, pupil: Pupil) -> Hashable:
        return self.team_of[pupil]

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

    # The file

    def to_dict(self) -> dict[str, Any]:
        with timeline_of(self.game).lock:
            return {
                "game": record_of(self.game),
                "teams": self.teams,
                "bot": self.bot,
                "first_seat": self.first_seat,
                "team_of": [[pupil.id, team] for pupil, team in self.team_of.items()],
                "polls": [
                    {"step": step, "line": line, "poll": poll.to_dict()}
                    for (step, line), poll in self.polls.items()
                    if any(poll.rounds)
                ],
            }

    @classmethod
    def from_dict(cls, room: RoomParts, data: object) -> Vote:
        keys = ("game", "teams", "bot", "first_seat", "team_of", "polls")
        saved = check_keys(data, "the vote", keys)
        vote = cls(room, game_in(saved["game"]), saved["teams"], saved["bot"])
        last_seat = vote.game.players - 1
        vote.first_seat = checks.whole_number(saved["first_seat"], '"first_seat"', 0, last_seat)
        vote.team_of = by_pupil(
            saved["team_of"],
            room.roster,
            lambda team: checks.whole_number(team, "A team", 0, vote.teams - 1),
        )
        for each in checks.sequence(saved["polls"], '"polls"', MAX_STEPS):
            entry = check_keys(each, "a poll", ("step", "line", "poll"))
            step = checks.whole_number(entry["step"], '"step"', 0)
            line = checks.plain_text(entry["line"], '"line"', 64)
            vote.polls[step, line] = Poll.from_dict(entry["poll"], room.roster)
        return vote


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
        ids = context.rules.presenter().targets_of(context.view, context.timeline.checked(choice))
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
        if self._poll:
            self._poll.cast(self._pupil, str(move))
            self.controls.update(picks=())
            self._vote.room.changed()
        return True


def move_words(context: Context, move: str, view: object) -> str:
    legal = context.timeline.checked(move)
    return context.rules.presenter().move_words(view, legal, context.timeline.names)
