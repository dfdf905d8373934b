"""The types of what ghostwidgets hands out, for annotations and for `isinstance`.

>>> def stay_put(turn: gw.types.TreasureTurn) -> str:
...     return "stay" if turn.view.phase == "move" else turn.moves[0]
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

from ghostwidgets.core.bots import Bot, Turn
from ghostwidgets.core.checks import Seat
from ghostwidgets.core.game import Game
from ghostwidgets.core.history.reports import Report
from ghostwidgets.core.moves import Event, Move, Outcome
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.model.events import (
    Burnt,
    Captured,
    Drew,
    Earned,
    Guarded,
    Laid,
    Passed,
    PickedUp,
    PlayEnded,
    Raided,
    Scored,
    Showed,
    Special,
    TookExit,
)
from ghostwidgets.monsters.model.moves import MonstersMove
from ghostwidgets.monsters.model.view import MonstersView, SeatView
from ghostwidgets.treasure.model.events import (
    CardTurned,
    Delivered,
    Ended,
    Fought,
    FoughtHaunting,
    Freed,
    GhostPlaced,
    Haunted,
    Left,
    Locked,
    Moved,
    Overflowed,
    Revealed,
    Rolled,
    Shuffled,
    Stayed,
    Took,
    Trapped,
    Waited,
)
from ghostwidgets.treasure.model.moves import TreasureMove
from ghostwidgets.treasure.model.view import Hunter, TreasureView

if TYPE_CHECKING:
    from ghostwidgets.analysis.advice.answers import (
        Hint,
        RankedMove,
        Review,
        ReviewedStep,
        WinChance,
    )
    from ghostwidgets.analysis.comparison import Comparison
    from ghostwidgets.analysis.competition.standings import Tournament
    from ghostwidgets.analysis.execution.jobs import Forfeit
    from ghostwidgets.analysis.results import Results
    from ghostwidgets.classroom.keeping.shelf import SavedRoom
    from ghostwidgets.teaching.homework.marks import Marks
    from ghostwidgets.teaching.school.gradebooks import Gradebook
    from ghostwidgets.teaching.tasks.attempt import Feedback, Verdict

__all__ = [
    "Bot",
    "Burnt",
    "Captured",
    "Card",
    "CardTurned",
    "Comparison",
    "Delivered",
    "Drew",
    "Earned",
    "Ended",
    "Event",
    "Feedback",
    "Forfeit",
    "Fought",
    "FoughtHaunting",
    "Freed",
    "Game",
    "GhostPlaced",
    "Gradebook",
    "Guarded",
    "Haunted",
    "Hint",
    "Hunter",
    "Laid",
    "Left",
    "Locked",
    "Marks",
    "MonstersMove",
    "MonstersTurn",
    "MonstersView",
    "Move",
    "Moved",
    "Outcome",
    "Overflowed",
    "Passed",
    "PickedUp",
    "PlayEnded",
    "Raided",
    "RankedMove",
    "Report",
    "Results",
    "Revealed",
    "Review",
    "ReviewedStep",
    "Rolled",
    "SavedRoom",
    "Scored",
    "Seat",
    "SeatView",
    "Showed",
    "Shuffled",
    "Special",
    "Stayed",
    "Took",
    "TookExit",
    "Tournament",
    "Trapped",
    "TreasureMove",
    "TreasureTurn",
    "TreasureView",
    "Turn",
    "Verdict",
    "Waited",
    "WinChance",
]

TreasureTurn = Turn[TreasureView, TreasureMove]
MonstersTurn = Turn[MonstersView, MonstersMove]

# These are imported on first use, so that an annotated bot loads no analysis or teaching.
_HOMES = {
    "Hint": "analysis.advice.answers",
    "RankedMove": "analysis.advice.answers",
    "WinChance": "analysis.advice.answers",
    "Review": "analysis.advice.answers",
    "ReviewedStep": "analysis.advice.answers",
    "Results": "analysis.results",
    "Verdict": "teaching.tasks.attempt",
    "Feedback": "teaching.tasks.attempt",
    "Marks": "teaching.homework.marks",
    "Gradebook": "teaching.school.gradebooks",
    "SavedRoom": "classroom.keeping.shelf",
    "Forfeit": "analysis.execution.jobs",
    "Tournament": "analysis.competition.standings",
    "Comparison": "analysis.comparison",
}

if not TYPE_CHECKING:  # Hidden from type checkers, which would otherwise accept any name.

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"ghostwidgets.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
