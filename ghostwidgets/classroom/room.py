"""The teacher's handle on a classroom."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar

from ghostwidgets.classroom import calls
from ghostwidgets.classroom.activities.assign import Assignment, as_in_class
from ghostwidgets.classroom.coordinator import Coordinator
from ghostwidgets.classroom.plan import Plan
from ghostwidgets.classroom.results import FRAMES, frame_of, games_of
from ghostwidgets.classroom.school_class import SchoolClass
from ghostwidgets.core import checks
from ghostwidgets.core.errors import (
    BadValue,
    GhostError,
    MissingExtra,
    install_advice,
    shown,
    suggestion,
)
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.languages.choosing import LanguageName, Offer
from ghostwidgets.core.storage.files import FilePath, as_path
from ghostwidgets.core.storage.pickles import PublicClass
from ghostwidgets.core.wording.words import counted
from ghostwidgets.play.screen import Screen
from ghostwidgets.teaching.homework.homework import Homework, tasks_of
from ghostwidgets.teaching.homework.marks import Marks
from ghostwidgets.teaching.journal.marking import Marker
from ghostwidgets.teaching.question import Question
from ghostwidgets.teaching.school.own_scores import OwnScore
from ghostwidgets.teaching.showing import show_widget

if TYPE_CHECKING:
    import pandas as pd

    from ghostwidgets.classroom.keeping.shelf import SavedRoom

Value = TypeVar("Value")


class Classroom(metaclass=PublicClass):
    """A room that pupils join with their phones. In a notebook it shows the teacher's screen.

    >>> with gw.Classroom() as room:
    ...     room.tables(gw.Monsters(players=4))
    ...     room.pupils
    []

    Every call is safe to repeat. Made again with the same `save`, it is the same class, still
    seated. Each activity replaces the one before, and what is unfinished can be returned to.

    Args:
        network: Whether other devices can connect. Left out, only this computer can, until the
            teacher opens the room with its button. A saved room that was never closed stays open.
        port: Left out, it is the saved room's, or the first free one from 8765. 0 is any.
        save: The file that the room is kept in. If it exists, the room goes on from it. Left out,
            it is a new file in your data folder. False keeps none.
        address: What phones should use, if not the address that is found: one of this computer's,
            such as "192.168.1.20", or a proxy's, such as "https://example.org/room/".
        tunnel: Whether to get an HTTPS address on the internet, through `cloudflared`.
        language: "en", "es", "de", "fr", or the path of a .po file. Left out, each page follows
            its browser. Pupils have a switch.

    Raises:
        GhostError: The port is taken, the file cannot be read or written or is open elsewhere, the
            tunnel cannot be opened, or the extra `classroom` is not installed.
    """

    @checks.known_keywords("keyword")
    def __init__(
        self,
        *,
        network: bool | None = None,
        port: int | None = None,
        save: FilePath | bool | None = None,
        address: str | None = None,
        tunnel: bool = False,
        language: LanguageName = None,
    ) -> None:
        with _needing_the_extra():
            from ghostwidgets.classroom.opening import room_for
            from ghostwidgets.classroom.running import Settings
            from ghostwidgets.classroom.server.addresses import checked_address
        settings = Settings(
            None if network is None else checks.switch(network, "network"),
            None if port is None else checks.whole_number(port, "port", 0, 65535),
            save is not False if isinstance(save, bool | None) else as_path(save).resolve(),
            "" if address is None else checked_address(address),
            checks.switch(tunnel, "tunnel"),
            Offer.of(language),
        )
        self._open = room_for(settings)

    @staticmethod
    def saved() -> list[SavedRoom]:
        """The rooms in your data folder, the latest first.

        Each has `path`, `last_used`, `pupils`, `closed` and `delete()`.
        """
        with _needing_the_extra():
            from ghostwidgets.classroom.keeping.shelf import Shelf
        return Shelf().rooms()

    # Activities

    @checks.known_keywords("keyword")
    def vote(self, game: AnyGame, *, teams: int = 1, bot: str | None = None) -> None:
        """The pupils vote on each move of this very game, and the teacher plays the winner.

        In Treasure Hunters the teams share all the seats. In Monsters each team has one, from the
        seat to play on, and the built-in `bot` (the planner if left out) has the others. If a vote
        that began just so is unfinished, the class goes on with it, and this game catches up.
        Raises GhostError if there are more teams than seats, or no such bot.
        """
        self._carry_out(calls.VoteCall(game, teams, bot).carry_out)

    @checks.known_keywords("keyword")
    def tables(self, game: AnyGame, *, bot: str | None = None) -> None:
        """Deals the pupils into small games, where the built-in `bot` fills the empty seats.

        The first table plays this very game, and the others get new deals under its options. If
        tables that began just so are unfinished, the class goes on with them.
        Raises GhostError if there is no such bot.
        """
        self._carry_out(calls.TablesCall(game, bot).carry_out)

    def ask(self, question: Question) -> None:
        """Puts a `gw.Question` to the class. The projector shows the answers as bars.

        A question that is still open is returned to, and one that was closed is asked afresh.
        """
        self._carry_out(calls.AskCall(question).carry_out)

    def assign(self, homework: Homework) -> None:
        """Gives each pupil a `gw.Homework`, with verdicts at once. `marks()` has the mark sheet.

        A homework with the same title is the same homework, so the work on it stands.
        Raises GhostError if a position comes from a game without a seed.
        """
        self._carry_out(calls.AssignCall(homework).carry_out)

    # A plan

    def teach(self, plan: Plan) -> None:
        """Takes the room through a `gw.Plan`, from its first step or from where this class was.

        Run again with a step mended or added, it keeps the place and the work.
        """
        if not (isinstance(plan, Plan) and len(plan)):
            raise BadValue(f"teach takes a gw.Plan with a step or more, not {shown(plan)}.")
        self._carry_out(lambda coordinator: self._open.room.plan.teach(plan))

    def next(self) -> None:
        """Goes to the plan's next step, if there is one. Raises GhostError if there is no plan."""
        self._change(self._open.room.plan.next)

    def back(self) -> None:
        """Returns to the step before and its work, or to one that a direct call interrupted."""
        self._change(self._open.room.plan.back)

    def _carry_out(self, call: Callable[[Coordinator], None]) -> None:
        self._change(lambda: self._open.room.carry_out(call))

    def _change(self, job: Callable[[], None]) -> None:
        self._open.refuse_if_closed()
        self._open.loop.call(job)
        self._open.update_projector()

    # Results

    def _read(self, reader: Callable[[SchoolClass], Value]) -> Value:
        return self._open.loop.call(lambda: reader(self._open.room.coordinator.pupils_class))

    @property
    def url(self) -> str:
        """What the QR code holds: the address, with the room's code in it."""
        return self._open.loop.call(lambda: self._open.room.server.url)

    @property
    def projector_url(self) -> str:
        """The address of a page with only what the class may see, for a second window."""
        return self._open.loop.call(lambda: self._open.room.projector_url)

    @property
    def path(self) -> Path | None:
        """The file in which the room is kept, or None."""
        return self._open.loop.call(lambda: self._open.room.path)

    @property
    def pupils(self) -> list[str]:
        """Their names, in the order of joining, whether or not their phones are connected now."""
        return self._read(lambda it: [pupil.name for pupil in it.roster.pupils])

    @property
    def games(self) -> list[AnyGame]:
        """The games of every vote and table so far, the oldest first."""
        return self._read(lambda it: [played.game for _, played in games_of(it)])

    def to_frame(self, what: Literal["games", "votes", "answers"] = "games") -> pd.DataFrame:
        """The results of every activity so far. The column `activity` counts those from 0.

        "games" has a row for each game and seat: `activity, kind, game, seat, pupil, bot, won,
        score, reason`. `game` is a place in `games`, and `won` is NaN until it has ended.
        "votes" has `activity, step, round, pupil, move, line`.
        "answers" has `activity, question, round, pupil, answer, right`.
        """
        rows, columns = FRAMES[checks.one_of(what, "what", FRAMES)]
        return frame_of(self._read(lambda it: list(rows(it))), columns)

    def marks(self, homework: Homework | str | None = None) -> Marks:
        """The mark sheet of a homework as it stands: by its object or title, or else the latest.

        Raises GhostError if it was not assigned here. After a restart, give the object itself or
        assign it again, since the room's file holds none of your answers to it.
        """
        if not isinstance(homework, Homework | str | None):
            raise BadValue(f"marks takes a gw.Homework or its title, not {shown(homework)}.")
        title = homework.title if isinstance(homework, Homework) else homework
        assignment = self._read(lambda it: _assignment(it, title))
        tasks, offer = assignment.tasks, self._open.room.settings.offer
        if isinstance(homework, Homework):
            tasks = as_in_class(tasks_of(homework))
            offer = homework._offer if homework._offer.chosen else offer
        if not tasks:
            raise GhostError(
                f"The work on “{assignment.key}” is here, but marking needs your answers. "
                "Give the homework itself, as in room.marks(week1)."
            )
        works, scores, keep = self._read(
            lambda it: (assignment.copies(), assignment.own_scores(), self._keeper(it, assignment))
        )
        return Marks(
            assignment.key, tasks, works, Marker(), own_scores=scores, keep=keep, offer=offer
        )

    def _keeper(
        self, pupils_class: SchoolClass, assignment: Assignment
    ) -> Callable[[OwnScore], None]:
        """Returns what saves a score of the teacher's, for a sheet with today's names."""
        room = self._open.room
        ids = {it.name: it.id for it in pupils_class.roster.everybody if not it.same_as}

        def note(score: OwnScore) -> None:
            if room.coordinator.pupils_class is not pupils_class:
                raise GhostError("The room has another class now.")
            assignment.note(
                "scored",
                pupil=None if score.pupil is None else ids[score.pupil],
                score=score._asdict(),
            )
            room.save()

        return lambda score: self._open.loop.call(lambda: note(score))

    # Showing and closing

    def close(self) -> None:
        """Ends the lesson, and frees the port and the file. The results can still be read.

        Raises GhostError, and stays open, while anything could not be saved.
        """
        self._open.close(for_good=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        if self._open.is_open and self._open.loop.failure:
            return "<Classroom that has stopped>"
        where = f"at {self.url}" if self._open.is_open else "that is closed"
        return f"<Classroom {where}, with {counted(len(self.pupils), 'pupil')}>"

    def _shown_widget(self) -> Any:
        from ghostwidgets.widgets.hosts.widget import ScreenWidget

        if self._open.widget is None or self._open.widget.comm is None:
            self._open.widget = ScreenWidget(new_desk_screen(self))
        return self._open.widget

    def _ipython_display_(self) -> None:
        if self._open.is_open:
            show_widget(self, self._shown_widget)
        else:
            print(repr(self))

    def _display_(self) -> object:
        """For marimo."""
        return self._shown_widget() if self._open.is_open else repr(self)


def new_desk_screen(room: Classroom) -> Screen:
    return room._open.new_desk_screen()


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"A classroom needs {error.name}. {install_advice('classroom')}"
        ) from None


def _assignment(pupils_class: SchoolClass, title: str | None) -> Assignment:
    assigned = sorted(pupils_class.all_of(Assignment), key=lambda each: each.shown_at)
    if not assigned:
        raise GhostError("There are no marks until room.assign(homework) has been run.")
    wanted = None if title is None else " ".join(title.split())
    if found := [each for each in assigned if wanted in (None, each.key)]:
        return found[-1]
    advice = suggestion(title, [each.key for each in assigned])
    raise BadValue(f"No homework called {shown(title)} was assigned in this room.{advice}")
