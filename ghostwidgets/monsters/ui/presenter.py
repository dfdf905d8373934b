"""Monsters as the widgets and the pictures show it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from types import MappingProxyType
from typing import cast

from ghostwidgets.core.moves import Move
from ghostwidgets.core.showing.chance import ChanceGroups
from ghostwidgets.core.showing.colours import seat_colour
from ghostwidgets.core.showing.presenter import EndScreen, Look
from ghostwidgets.core.wording.names import Names, Naming
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.drawing.theme import Theme
from ghostwidgets.monsters.model.moves import MonstersMove
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.monsters.ui import prompts, wording
from ghostwidgets.monsters.ui.choices import MOST_SINGLE_CARDS, Choices, hand_ids
from ghostwidgets.monsters.ui.table.backdrop import backdrop
from ghostwidgets.monsters.ui.table.centre import draw_centre
from ghostwidgets.monsters.ui.table.controls import draw_controls
from ghostwidgets.monsters.ui.table.flights import flights
from ghostwidgets.monsters.ui.table.labels import draw_labels
from ghostwidgets.monsters.ui.table.layout import layout
from ghostwidgets.monsters.ui.table.seats import draw_seats
from ghostwidgets.monsters.ui.table.sketch import Sketch
from ghostwidgets.monsters.ui.table.tray import draw_tray
from ghostwidgets.monsters.ui.table.unseen import draw_unseen


class MonstersPresenter:
    """The seats lie at the top, the stack in the middle, and one hand below it.

    That hand is the viewer's, or under "public" and "all" that of the seat to play.

    Targets that act:
        `hand:Yeti:0`, `hand:Yeti:1`: Pick, with these ids as the picks; or, if the card is in no
            legal lay, Play("lay Yeti") for the refusal. A hand of more than 30 cards has only
            `hand:Yeti:0`, and each click on it picks one more copy.
        `lay`, `pick-up`: there while the viewer is to lay.
        `exit:1:0`, `exit:1:1`, `exit:1:down`: seat 1's exit cards, to be taken or raided.
        `choice:exit Yeti`, `choice:exit down`, `choice:raid Yeti from 2`: the same cards, shown
            large in place of the hand while the viewer must choose one.
        `choice:give Yeti to 1`: each title of the hand, while the viewer must give a card.

    Targets to point at, always there: `stack`, `to-beat`, `direction`, `draw`, `hand`, `seat:1`,
    `score:1`, `held:1` (its hand), `exits:1` and `captured:1`. With their cards: `stack:1` (one
    below the top), `held:1:Yeti` and `burnt`. With the odds: `unseen` and `unseen:Yeti`.
    """

    has_chance = False
    variants: Mapping[str, Mapping[str, object]] = MappingProxyType(
        {
            phrase("With special rules"): {"effects": True},
            phrase("No special rules"): {"effects": False},
        }
    )

    def __init__(self, rules: MonstersRules) -> None:
        self._rules = rules

    def scene(self, view: MonstersView, look: Look) -> Scene:
        now = self._blank(view, look)
        draw_seats(now)
        draw_tray(now)
        draw_labels(now)
        draw_centre(now)
        draw_controls(now)
        if now.places.unseen:
            draw_unseen(now, now.places.unseen)
        before = look.before and self._blank(look.before, replace(look, moves=(), events=()))
        return Scene(
            backdrop(self._rules.players, look.narrow, look.theme, look.language),
            tuple(now.items),
            tuple(now.targets),
            flights(before, now) if before else (),
            wording.description(now.choices, view, look),
        )

    def prompt(self, view: MonstersView, look: Look) -> str:
        return prompts.prompt(Choices(self._rules, view, look), view, look)

    def ending(self, view: MonstersView, look: Look) -> EndScreen:
        return wording.ending(Choices(self._rules, view, look), view, look)

    def roller(self, view: MonstersView) -> None:
        return None

    def seat_colour(self, seat: int) -> str:
        return seat_colour(seat)

    def chance_groups(self, view: MonstersView, odds: Mapping[Move, Fraction]) -> ChanceGroups:
        return ChanceGroups()

    def move_words(self, view: MonstersView, move: Move, names: Names = None) -> str:
        return wording.move_words(
            self._rules.cards, cast("MonstersMove", move), Naming(names, colours=True)
        )

    def targets_of(self, view: MonstersView, move: Move) -> tuple[str, ...]:
        """For a lay, its cards from the top one down."""
        move = cast("MonstersMove", move)
        if move.kind == "pick":
            return ("pick-up",)
        if move.kind == "lay":
            grouped = len(view.seats[view.active].hand) > MOST_SINGLE_CARDS
            cards = move.cards[::-1]
            return tuple(hand_ids(dict.fromkeys(cards) if grouped else cards))
        if move.kind == "give":
            return (f"choice:{move}",)
        seat = view.active if move.victim is None else move.victim
        place = view.seats[seat].face_up.index(move.card) if move.card else "down"
        return f"choice:{move}", f"exit:{seat}:{place}"

    def heat_map(self, shares: Sequence[float], theme: Theme) -> None:
        return None

    def _blank(self, view: MonstersView, look: Look) -> Sketch:
        places = layout(self._rules.players, look.narrow, look.odds)
        return Sketch(Choices(self._rules, view, look), view, look, places)
