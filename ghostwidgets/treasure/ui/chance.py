"""What each result of the next die or card would do, in a few words."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import cast

from ghostwidgets.core.moves import Move
from ghostwidgets.core.showing.chance import ChanceGroup, ChanceGroups, DiceGrid
from ghostwidgets.core.wording.phrases import (
    phrase,
    plural,
)
from ghostwidgets.treasure.model import events
from ghostwidgets.treasure.model.moves import TreasureMove
from ghostwidgets.treasure.model.names import face_title
from ghostwidgets.treasure.model.previews import events_after
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.model.view import TreasureView

_MOST_SIDES_IN_A_GRID = 12


def chance_groups(
    rules: TreasureRules, view: TreasureView, odds: Mapping[Move, Fraction]
) -> ChanceGroups:
    by_effect: dict[str, list[Move]] = {}
    for move in odds:
        by_effect.setdefault(_effect(rules, view, move), []).append(move)
    groups = tuple(
        ChanceGroup(words, sum((odds[move] for move in moves), Fraction()), tuple(moves))
        for words, moves in by_effect.items()
    )
    return ChanceGroups(groups, _grid(rules.options["battle_die"], groups))


def _effect(rules: TreasureRules, view: TreasureView, move: Move) -> str:
    """The last event that matters gives the words."""
    for event in reversed(events_after(rules, view, move)):
        match event:
            case events.Ended():
                # Translators: this and the next labels say what a card or a roll of the dice does.
                return phrase("loses the game")
            case events.Rolled(steps=steps, ghost=True):
                return plural("{count} step and a ghost", "{count} steps and a ghost", steps)
            case events.Rolled(steps=steps):
                return plural("{count} step, no ghost", "{count} steps, no ghost", steps)
            case events.Revealed(number=number):
                return phrase("jewel {number}", number=number)
            case events.FoughtHaunting(removed=removed):
                return phrase("clears the haunting") if removed else phrase("the haunting stays")
            case events.Fought(removed=0):
                return phrase("removes no ghost")
            case events.Fought(removed=removed):
                return plural("removes {count} ghost", "removes {count} ghosts", removed)
            case events.Haunted():
                return phrase("haunts a room")
            case events.GhostPlaced():
                return phrase("adds a ghost")
            case events.Locked(colour="blue"):
                return phrase("locks the blue doors")
            case events.Locked():
                return phrase("locks the green doors")
            case events.CardTurned(ignored=True):
                return phrase("does nothing")
            case events.CardTurned(card=card) if card.startswith("draw"):
                return plural("draws {count} more card", "draws {count} more cards", int(card[-1]))
    return phrase("shuffles the pile")


def _grid(die: tuple[str, ...], groups: tuple[ChanceGroup, ...]) -> DiceGrid | None:
    group_of = {
        frozenset(faces): index
        for index, group in enumerate(groups)
        for move in group.moves
        if len(faces := cast("TreasureMove", move).faces or ()) == 2
    }
    if not group_of or len(die) > _MOST_SIDES_IN_A_GRID:
        return None
    rows = (tuple(group_of[frozenset((row, column))] for column in die) for row in die)
    return DiceGrid(tuple(map(face_title, die)), tuple(rows))
