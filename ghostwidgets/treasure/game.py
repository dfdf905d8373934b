"""The public class of the board game."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.game import Game
from ghostwidgets.core.showing.editing import Editor
from ghostwidgets.core.showing.presenter import Presenter
from ghostwidgets.treasure.model.house import EVERY_ROLL, House
from ghostwidgets.treasure.model.moves import TreasureMove
from ghostwidgets.treasure.model.options import BATTLE_DIE, GHOST_ROLLS
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.model.view import TreasureView


class DrawnTreasureRules(TreasureRules):
    """Joins the rules to their pictures, which are imported late so that a script loads no art."""

    def presenter(self) -> Presenter:
        return self._presenter

    @cached_property
    def _presenter(self) -> Presenter:
        from ghostwidgets.treasure.ui.presenter import TreasurePresenter

        return TreasurePresenter(self)

    def editor(self) -> Editor[Any]:
        from ghostwidgets.treasure.ui.editor.tools import TreasureEditor

        return TreasureEditor(self)


class TreasureHunters(Game[TreasureView, TreasureMove]):
    """Fetch the jewels from a house before ghosts overrun it. All win or all lose.

    Args:
        players: 1 to 4. Three players have three hunters, and any other number has four.
        seed: Fixes the dice, cards and jewel numbers. One is picked if it is left out.
        names: A name or None for each seat, for sentences and pictures.
        advanced: Turns on each of the next three that is not given itself.
        draw_cards: Adds Draw 2 + Shuffle and Draw 3 + Shuffle to the deck.
        locked_doors: Adds two blue and two green lock cards to the deck.
        numbered_jewels: The jewels lie face down, and must leave the house in order.
        hauntings_to_lose: 6 if left out, unless the house names its own number.
        ghosts_to_haunt: How many ghosts in one room become a haunting.
        ghost_rolls: The rolls of the movement die that show a ghost.
        battle_die: Its faces, each "ghost", "haunting" or "blank".
        house: A `gw.House`; the default one if left out.
        passage_rolls: The rolls on which the house's passages are open.

    Raises GhostError for an unknown keyword or a wrong value, and says which.

    >>> game = gw.TreasureHunters(players=3, seed=7)
    >>> events = game.play("roll 6") + game.play("move L")
    >>> game.state.hunters[0].at
    'L'
    """

    _rules_type = DrawnTreasureRules

    @checks.known_keywords("option")
    def __init__(
        self,
        players: int = 4,
        *,
        seed: int | None = None,
        names: Sequence[str | None] | None = None,
        advanced: bool = False,
        draw_cards: bool | None = None,
        locked_doors: bool | None = None,
        numbered_jewels: bool | None = None,
        hauntings_to_lose: int | None = None,
        ghosts_to_haunt: int = 3,
        ghost_rolls: Collection[int] | int = GHOST_ROLLS,
        battle_die: Sequence[str] = BATTLE_DIE,
        house: House | None = None,
        passage_rolls: Collection[int] | int = EVERY_ROLL,
    ) -> None:
        super().__init__(
            players=players,
            seed=seed,
            names=names,
            advanced=advanced,
            draw_cards=draw_cards,
            locked_doors=locked_doors,
            numbered_jewels=numbered_jewels,
            hauntings_to_lose=hauntings_to_lose,
            ghosts_to_haunt=ghosts_to_haunt,
            ghost_rolls=ghost_rolls,
            battle_die=battle_die,
            house=house,
            passage_rolls=passage_rolls,
        )
