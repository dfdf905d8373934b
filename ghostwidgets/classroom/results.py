"""What a class has done, as DataFrames."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from ghostwidgets.analysis.execution.optional import required
from ghostwidgets.classroom.activities.activity import Activity
from ghostwidgets.classroom.activities.ask import Ask
from ghostwidgets.classroom.activities.poll import Poll
from ghostwidgets.classroom.activities.vote import Vote
from ghostwidgets.core.game import timeline_of

if TYPE_CHECKING:
    import pandas as pd

Rows = Iterator[tuple[object, ...]]


def _games(activities: Sequence[Activity]) -> Rows:
    games = [(n, played) for n, each in enumerate(activities) for played in each.games()]
    for number, (activity, (game, people, bots)) in enumerate(games):
        outcome = game.outcome
        cooperative = timeline_of(game).rules.cooperative
        for seat, (person, bot) in enumerate(zip(people, bots, strict=True)):
            won = score = None
            if outcome:
                won = (seat in outcome.winners) / (1 if cooperative else len(outcome.winners) or 1)
                score = outcome.scores[seat] if outcome.scores else None
            kind, reason = activities[activity].kind, outcome.reason if outcome else None
            yield activity, kind, number, seat, person, bot, won, score, reason


def _votes(activities: Sequence[Activity]) -> Rows:
    for number, vote in enumerate(activities):
        if isinstance(vote, Vote):
            for (step, _), poll in list(vote.polls.items()):
                yield from ((number, step, *choice) for choice in _choices(poll))


def _answers(activities: Sequence[Activity]) -> Rows:
    for number, ask in enumerate(activities):
        if isinstance(ask, Ask):
            for round_, pupil, answer in _choices(ask.poll):
                yield number, ask.text, round_, pupil, answer, answer in ask.right


def _choices(poll: Poll) -> Iterator[tuple[int, str, str]]:
    for number, choices in enumerate(poll.rounds, 1):
        yield from (
            (number, pupil.name, text) for pupil, text in choices.items() if not pupil.removed
        )


FRAMES: dict[str, tuple[Callable[[Sequence[Activity]], Rows], str]] = {
    "games": (_games, "activity kind game seat pupil bot won score reason"),
    "votes": (_votes, "activity step round pupil move"),
    "answers": (_answers, "activity question round pupil answer right"),
}
"""By name, what gives the rows, and the columns."""


def frame_of(rows: list[tuple[object, ...]], columns: str) -> pd.DataFrame:
    required("pandas", "A DataFrame")
    import pandas as pd

    frame = pd.DataFrame(rows, columns=columns.split())
    return frame.astype({name: float for name in ("won", "score") if name in frame})
