"""How Treasure Hunters shows itself."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from types import MappingProxyType

from ghostwidgets.core.moves import Move
from ghostwidgets.core.showing.chance import ChanceGroups
from ghostwidgets.core.showing.colours import seat_colour
from ghostwidgets.core.showing.presenter import EndScreen, Look
from ghostwidgets.core.wording.names import Names
from ghostwidgets.drawing.scene import Piece, Scene, Target
from ghostwidgets.drawing.theme import Theme
from ghostwidgets.treasure.art.house import marks
from ghostwidgets.treasure.model.options import SWITCHES
from ghostwidgets.treasure.model.previews import preview, room_odds
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.ui import chance, heat, places, wording
from ghostwidgets.treasure.ui.action import action_panel
from ghostwidgets.treasure.ui.board import Part, board_of
from ghostwidgets.treasure.ui.figures import figures_of
from ghostwidgets.treasure.ui.layout import NARROW, WIDE
from ghostwidgets.treasure.ui.motions import Animator
from ghostwidgets.treasure.ui.sidebar import sidebar

_TARGET_OF_KIND = {"roll": "die", "card": "deck", "jewel": "reveal"}


class TreasurePresenter:
    """The ids of its targets:

    place:C, place:12, place:outside   Always. They play the move there, or `stay`.
    wing:C:1                           Like place:C, for each further part of an odd-shaped place.
    die, deck                          Always. They let chance decide at the roll and card steps.
    take, leave                        At the take step only.
    reveal                             At the reveal step only.
    battle                             At every other step. It rolls at the battle step.
    hunter:0, card, lock,              Always, to point at. They do nothing.
    track:jewels, track:hauntings

    Only what `look.moves` offers is ready, chance results included. Out of its step or its reach
    a target plays a move that will be refused, so that the refusal says why.
    """

    has_chance = True
    variants = MappingProxyType(
        {
            "Basic": dict.fromkeys(("advanced", *SWITCHES), False),
            "Advanced": dict.fromkeys(("advanced", *SWITCHES), True),
        }
    )

    def __init__(self, rules: TreasureRules) -> None:
        self._rules = rules

    def scene(self, view: TreasureView, look: Look) -> Scene:
        rules = self._rules
        board = board_of(rules, NARROW if look.narrow else WIDE, look.theme)
        decisions = look.moves if view.to_play is not None else ()
        previews = {str(move): preview(rules, view, move) for move in decisions}
        reach = {seen.path[-1]: seen for seen in previews.values() if view.phase == "move"}
        odds = room_odds(rules, view) if look.odds and not view.outcome else {}
        figures = figures_of(board, view, [place for place in reach if reach[place].loses])
        pawn = figures[f"pawn:{view.active}"]
        parts: list[Part] = [
            *(marks.gloom(board.grid, room) for room in view.haunted),
            *(marks.reach(board.grid, place, bool(reach[place].loses)) for place in reach),
            *marks.trails(board.grid),
            *places.turn_marker(view, pawn),
            *places.odds_tags(board, view, odds),
            *places.padlocks(board, view.locked),
            *places.shut_hatches(board, view),
            *figures.values(),
            *places.place_targets(board, view, look, reach, odds, (pawn.x, pawn.y)),
            *sidebar(board, view, look),
            *action_panel(board, view, look, previews),
        ]
        pieces = {part.id: part for part in parts if isinstance(part, Piece)}
        return Scene(
            board.backdrop,
            tuple(part for part in parts if not isinstance(part, Target)),
            tuple(part for part in parts if isinstance(part, Target)),
            Animator(board, look.before, pieces).motions(look.events) if look.before else (),
            wording.description(rules, view, look),
        )

    def prompt(self, view: TreasureView, look: Look) -> str:
        return wording.prompt(self._rules, view, look)

    def ending(self, view: TreasureView, look: Look) -> EndScreen:
        return wording.ending(view)

    def roller(self, view: TreasureView) -> int | None:
        return view.hunters[view.active].seat if view.phase == "roll" else None

    def seat_colour(self, seat: int) -> str:
        """That of the seat's first hunter."""
        return seat_colour(seat)

    def chance_groups(self, view: TreasureView, odds: Mapping[Move, Fraction]) -> ChanceGroups:
        return chance.chance_groups(self._rules, view, odds)

    def move_words(self, view: TreasureView, move: Move, names: Names = None) -> str:
        return str(move)

    def targets_of(self, view: TreasureView, move: Move) -> tuple[str, ...]:
        kind, _, place = move.partition(" ")
        if kind in ("move", "stay"):
            return (f"place:{place or view.hunters[view.active].at}",)
        return (_TARGET_OF_KIND.get(kind, kind),)

    def heat_map(self, shares: Sequence[float], theme: Theme) -> Scene:
        return heat.heat_map(self._rules.house, self._rules.options["passage_rolls"], shares, theme)
