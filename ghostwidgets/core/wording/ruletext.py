"""A rule in words, as the rulebook and the widgets show it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Sentence:
    """A mark says that the sentence does not come from the published rule text."""

    text: str
    mark: Literal["Reported", "Ruling"] | None = None


@dataclass(frozen=True, slots=True)
class RuleText:
    id: str
    title: str
    sentences: tuple[Sentence, ...]


SHARED_RULES = (
    RuleText(
        "notation",
        "Writing a move",
        (
            Sentence("A move is a short text, such as “move C” or “lay Yeti”, in any letter case."),
            Sentence("Text that is no move of this game is refused."),
        ),
    ),
    RuleText(
        "phase",
        "One step at a time",
        (Sentence("Each step asks one player, or chance, for one kind of move, and no other."),),
    ),
    RuleText(
        "over",
        "After the end",
        (Sentence("A game that has ended takes no more moves. Undo to try another way."),),
    ),
)
