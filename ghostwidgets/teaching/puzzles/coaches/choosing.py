"""The coach for each game."""

from __future__ import annotations

from collections.abc import Callable

from ghostwidgets.core.game import AnyGame, timeline_of
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.teaching.puzzles.coaches.coach import Coach
from ghostwidgets.teaching.puzzles.coaches.monsters import MonstersCoach
from ghostwidgets.teaching.puzzles.coaches.treasure import TreasureCoach
from ghostwidgets.treasure.model.ruleset import TreasureRules

_COACHES: dict[str, Callable[[AnyGame], Coach]] = {
    TreasureRules.name: TreasureCoach,
    MonstersRules.name: MonstersCoach,
}


def coach_for(game: AnyGame) -> Coach:
    """The game must be at a decision."""
    return _COACHES[timeline_of(game).rules.name](game)
