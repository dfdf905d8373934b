"""The game that users hold."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.game import Game
from ghostwidgets.core.showing.editing import Editor
from ghostwidgets.core.showing.presenter import Presenter
from ghostwidgets.monsters.model.deck import Deck
from ghostwidgets.monsters.model.moves import MonstersMove
from ghostwidgets.monsters.model.options import DEFAULT_PLAYERS, DEFAULT_STALEMATE_TURNS
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.monsters.model.view import MonstersView


class DrawnMonstersRules(MonstersRules):
    """Joins the rules to their pictures, which are imported late so that a script loads no art."""

    def presenter(self) -> Presenter:
        return self._presenter

    @cached_property
    def _presenter(self) -> Presenter:
        from ghostwidgets.monsters.ui.presenter import MonstersPresenter

        return MonstersPresenter(self)

    def editor(self) -> Editor[Any]:
        from ghostwidgets.monsters.ui.editor.tools import MonstersEditor

        return MonstersEditor(self)


class Monsters(Game[MonstersView, MonstersMove]):
    """Ghost Hunter: Monsters. Lay sets and runs to capture the stack; the biggest catch wins.

    Args:
        players: 2 to 6 with the default deck, and up to 12 with eight cards for each.
        seed: Fixes the shuffle and the bots' luck. Without one, one is picked.
        names: A name or None for each seat, for sentences and pictures.
        deck: A `gw.Deck`. The default is `gw.Deck.default()`, which is our own design.
        effects: False plays with no special rules at all.
        stalemate_turns: After this many lays and pick-ups in a row with no capture and no card
            from the draw deck or an exit row, the game is scored as it stands.

    Raises GhostError for an unknown keyword or a wrong value, and says which.

    >>> game = gw.Monsters(players=2, seed=7)
    >>> events = game.play(game.legal_moves()[0])
    >>> events[0].kind
    'laid'
    """

    _rules_type = DrawnMonstersRules

    @checks.known_keywords("option")
    def __init__(
        self,
        players: int = DEFAULT_PLAYERS,
        *,
        seed: int | None = None,
        names: Sequence[str | None] | None = None,
        deck: Deck | None = None,
        effects: bool = True,
        stalemate_turns: int = DEFAULT_STALEMATE_TURNS,
    ) -> None:
        super().__init__(
            players=players,
            seed=seed,
            names=names,
            deck=deck,
            effects=effects,
            stalemate_turns=stalemate_turns,
        )
