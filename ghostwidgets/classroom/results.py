"""What a class has done, as DataFrames. A pupil who was removed keeps their rows."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.classroom.activities.ask import Ask
from ghostwidgets.classroom.activities.game_activity import GameActivity, PlayedGame
from ghostwidgets.classroom.activities.poll import Poll
from ghostwidgets.classroom.activities.vote import Vote
from ghostwidgets.classroom.school_class import SchoolClass
from ghostwidgets.core.storage.spreadsheets import as_no_formula

if TYPE_CHECKING:
    import pandas as pd

Rows = Iterator[tuple[object, ...]]


def games_of(pupils_class: SchoolClass) -> list[tuple[GameActivity, PlayedGame]]:
    return [(each, played) for each in pupils_class.all_of(GameActivity) for played in each.games()]


def _games(pupils_class: SchoolClass) -> Rows:
    for number, (activity, (_, outcome, people, bots)) in enumerate(games_of(pupils_class)):
        for seat, (person, bot) in enumerate(zip(people, bots, strict=True)):
            won = score = reason = None
            if outcome:
                sharers = 1 if activity.rules.cooperative else len(outcome.winners) or 1
                won, reason = (seat in outcome.winners) / sharers, outcome.reason
                score = outcome.scores[seat] if outcome.scores else None
            name = person and as_no_formula(person)
            yield activity.number, activity.kind, number, seat, name, bot, won, score, reason


def _votes(pupils_class: SchoolClass) -> Rows:
    for vote in pupils_class.all_of(Vote):
        for key, (step, line) in list(vote.places.items()):
            yield from ((vote.number, step, *choice, line) for choice in _choices(vote.polls[key]))


def _answers(pupils_class: SchoolClass) -> Rows:
    for ask in pupils_class.all_of(Ask):
        for round_, pupil, answer in _choices(ask.poll):
            yield (
                ask.number,
                ask.text,
                round_,
                pupil,
                answer.lstrip("= ") or answer,
                ask.is_right(answer),
            )


def _choices(poll: Poll) -> Iterator[tuple[int, str, str]]:
    for number, choices in enumerate(poll.rounds, 1):
        for pupil in sorted(choices, key=lambda pupil: pupil.id):
            yield number, as_no_formula(pupil.name), choices[pupil]


FRAMES: dict[str, tuple[Callable[[SchoolClass], Rows], str]] = {
    "games": (_games, "activity kind game seat pupil bot won score reason"),
    "votes": (_votes, "activity step round pupil move line"),
    "answers": (_answers, "activity question round pupil answer right"),
}
"""By name, what gives the rows, and the columns."""


def frame_of(rows: list[tuple[object, ...]], columns: str) -> pd.DataFrame:
    required("pandas", "A DataFrame")
    import pandas as pd

    frame = pd.DataFrame(rows, columns=columns.split())
    return frame.astype({name: float for name in ("won", "score") if name in frame})
