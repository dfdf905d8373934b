"""A rule in words, as the rulebook and the widgets show it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ghostwidgets.core.wording.phrases import phrase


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
        phrase("Writing a move"),
        (
            Sentence(
                phrase(
                    "A move is a short text, such as “{first}” or “{second}”, in any letter case.",
                    first="move C",
                    second="lay Yeti",
                )
            ),
            Sentence(phrase("Text that is no move of this game is refused.")),
        ),
    ),
    RuleText(
        "phase",
        phrase("One step at a time"),
        (
            Sentence(
                phrase("Each step asks one player, or chance, for one kind of move, and no other.")
            ),
        ),
    ),
    RuleText(
        "over",
        phrase("After the end"),
        (Sentence(phrase("A game that has ended takes no more moves. Undo to try another way.")),),
    ),
)
