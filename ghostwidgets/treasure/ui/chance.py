"""What each result of the next die or card would do, in a few words."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import cast

from ghostwidgets.core.moves import Move
from ghostwidgets.core.showing.chance import ChanceGroup, ChanceGroups, DiceGrid
from ghostwidgets.core.wording.words import counted
from ghostwidgets.treasure.model import events
from ghostwidgets.treasure.model.moves import TreasureMove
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
                return "loses the game"
            case events.Rolled(steps=steps, ghost=ghost):
                return counted(steps, "step") + (" and a ghost" if ghost else ", no ghost")
            case events.Revealed(number=number):
                return f"jewel {number}"
            case events.FoughtHaunting(removed=removed):
                return "clears the haunting" if removed else "the haunting stays"
            case events.Fought(removed=removed):
                return f"removes {counted(removed, 'ghost') if removed else 'no ghost'}"
            case events.Haunted():
                return "haunts a room"
            case events.GhostPlaced():
                return "adds a ghost"
            case events.Locked(colour=colour):
                return f"locks the {colour} doors"
            case events.CardTurned(ignored=True):
                return "does nothing"
            case events.CardTurned(card=card) if card.startswith("draw"):
                return f"draws {card.removeprefix('draw')} more cards"
    return "shuffles the pile"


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
    return DiceGrid(die, tuple(rows))
