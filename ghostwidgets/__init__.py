"""Play, teach and analyse two ghostly tabletop games in Jupyter."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

from ghostwidgets.core.errors import BotError, GhostError, IllegalMove
from ghostwidgets.core.version import VERSION

if TYPE_CHECKING:
    from ghostwidgets import rl, types
    from ghostwidgets.analysis.advice.hints import hint, win_chance
    from ghostwidgets.analysis.advice.reviews import review
    from ghostwidgets.analysis.advice.search import search_bot
    from ghostwidgets.analysis.comparison import compare
    from ghostwidgets.analysis.simulation import simulate
    from ghostwidgets.analysis.sweeps import sweep
    from ghostwidgets.analysis.tournaments import tournament
    from ghostwidgets.classroom.plan import Plan
    from ghostwidgets.classroom.room import Classroom
    from ghostwidgets.loading import load
    from ghostwidgets.monsters.game import Monsters
    from ghostwidgets.monsters.model.deck import Deck
    from ghostwidgets.teaching.catalogue import lessons
    from ghostwidgets.teaching.homework.homework import Homework
    from ghostwidgets.teaching.homework.versions import Versions
    from ghostwidgets.teaching.lesson import Lesson
    from ghostwidgets.teaching.pages.exporting import export_page
    from ghostwidgets.teaching.puzzles.finding import puzzles
    from ghostwidgets.teaching.question import Question
    from ghostwidgets.teaching.rulebook import rulebook
    from ghostwidgets.teaching.school.gradebooks import gradebook
    from ghostwidgets.treasure.game import TreasureHunters
    from ghostwidgets.treasure.model.house import House
    from ghostwidgets.widgets.card_table import CardTable
    from ghostwidgets.widgets.house_board import HouseBoard
    from ghostwidgets.widgets.lesson_board import lesson

__version__ = VERSION

__all__ = [
    "BotError",
    "CardTable",
    "Classroom",
    "Deck",
    "GhostError",
    "Homework",
    "House",
    "HouseBoard",
    "IllegalMove",
    "Lesson",
    "Monsters",
    "Plan",
    "Question",
    "TreasureHunters",
    "Versions",
    "compare",
    "export_page",
    "gradebook",
    "hint",
    "lesson",
    "lessons",
    "load",
    "puzzles",
    "review",
    "rl",
    "rulebook",
    "search_bot",
    "simulate",
    "sweep",
    "tournament",
    "types",
    "win_chance",
]

# Each name is imported on first use, so that a script pays only for what it touches.
_HOMES = {
    "CardTable": "widgets.card_table",
    "Classroom": "classroom.room",
    "Deck": "monsters.model.deck",
    "Homework": "teaching.homework.homework",
    "House": "treasure.model.house",
    "HouseBoard": "widgets.house_board",
    "Lesson": "teaching.lesson",
    "Monsters": "monsters.game",
    "Plan": "classroom.plan",
    "Question": "teaching.question",
    "TreasureHunters": "treasure.game",
    "Versions": "teaching.homework.versions",
    "compare": "analysis.comparison",
    "export_page": "teaching.pages.exporting",
    "gradebook": "teaching.school.gradebooks",
    "hint": "analysis.advice.hints",
    "lesson": "widgets.lesson_board",
    "lessons": "teaching.catalogue",
    "load": "loading",
    "puzzles": "teaching.puzzles.finding",
    "review": "analysis.advice.reviews",
    "rulebook": "teaching.rulebook",
    "search_bot": "analysis.advice.search",
    "simulate": "analysis.simulation",
    "sweep": "analysis.sweeps",
    "tournament": "analysis.tournaments",
    "win_chance": "analysis.advice.hints",
}

if not TYPE_CHECKING:  # Hidden from type checkers, which would otherwise accept any name.

    def __getattr__(name: str) -> Any:
        if name in ("rl", "types"):
            return importlib.import_module(f"{__name__}.{name}")
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(
            importlib.import_module(f"{__name__}.{_HOMES[name]}"), name
        )
        return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
