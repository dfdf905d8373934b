"""What the viewer may do now, and what the cards picked so far amount to."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from ghostwidgets.core.engine import Log
from ghostwidgets.core.errors import IllegalMove
from ghostwidgets.core.moves import action_of
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.monsters.bots.lays import fitting_cards
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.model.moves import MonstersMove
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.monsters.rules.piles import spread
from ghostwidgets.monsters.rules.steps.kind import ACTS, Step
from ghostwidgets.monsters.rules.turn import apply, captures, is_stopped_by_guard

MOST_SINGLE_CARDS = 30
"""A larger hand shows each title once, with its number of copies."""


def hand_ids(titles: Iterable[str | None]) -> dict[str, str]:
    """The known cards, by the id of each one's target."""
    copies: dict[str, int] = {}
    ids = {}
    for title in titles:
        if title is not None:
            copies[title] = copies.get(title, -1) + 1
            ids[f"hand:{title}:{copies[title]}"] = title
    return ids


@dataclass(frozen=True, slots=True)
class PickedLay:
    """The lay that the picks spell. The engine is the judge of it."""

    text: str
    cards: tuple[Card, ...]
    refusal: IllegalMove | None = None
    captures: bool = False
    guarded: bool = False
    acting: tuple[Step, ...] = ()
    """The steps of its special rule that would change something."""
    idle: tuple[Step, ...] = ()


class Choices:
    """The moves that the viewer has, and the cards that it has picked towards one."""

    def __init__(self, rules: MonstersRules, view: MonstersView, look: Look) -> None:
        self._rules, self._view, self._naming = rules, view, look.naming
        self.cards = rules.cards
        self.least_points = min(rules.setup.points[: len(rules.cards)])
        """Of any card in the deck."""
        self.stalemate_turns = rules.setup.stalemate_turns
        self.holder = view.viewer if isinstance(view.viewer, int) else view.active
        """Whose hand is spread out."""
        self.moves = cast("list[MonstersMove]", look.moves if self.holder == view.active else [])
        self.phase = view.phase if self.moves else None
        """The kind of move that the viewer must make, if any."""
        self.hand = hand_ids(view.seats[self.holder].hand)
        kinds = {self._kind(title) for move in self._lays for title in move.cards}
        self.playable = {title for title in self.hand.values() if self._kind(title) in kinds}
        self.picks = tuple(
            pick for pick in dict.fromkeys(look.picks) if self.hand.get(pick) in self.playable
        )

    @cached_property
    def _lays(self) -> list[MonstersMove]:
        return [move for move in self.moves if move.kind == "lay"]

    @cached_property
    def lay(self) -> PickedLay | None:
        if not self.picks:
            return None
        # The sort is stable, so the last card picked tops a set of mixed titles.
        cards = sorted((self.cards[self.hand[pick]] for pick in self.picks), key=lambda c: c.value)
        text = "lay " + ", ".join(card.title for card in cards)
        state, setup = self._rules.state_fitting(self._view), self._rules.setup
        try:
            action = action_of(self._rules.parse(state, text, self._naming))
        except IllegalMove as refusal:
            return PickedLay(text, tuple(cards), refusal)
        takes, guarded = captures(state, setup, action), is_stopped_by_guard(state, setup, action)
        log: Log = []
        apply(state, setup, action, log)
        steps = [(entry[3], entry[-1] == ACTS) for entry in log if entry[0] == "special"]
        acting = tuple(step for step, acts in steps if acts)
        idle = tuple(step for step, acts in steps if not acts)
        return PickedLay(text, tuple(cards), None, takes, guarded, acting, idle)

    @cached_property
    def can_be_followed(self) -> bool:
        """Whether any cards of the deck at all could be laid on the stack."""
        setup = self._rules.setup
        return bool(
            fitting_cards(setup, spread(setup.copies), self._rules.state_fitting(self._view))
        )

    @cached_property
    def fitting(self) -> set[str]:
        """The titles of which one more card can be in a legal lay with all of the picks."""
        if not self.picks:
            return self.playable
        picked = Counter(self._kind(self.hand[pick]) for pick in self.picks)
        wanted: set[float | str] = set()
        for move in self._lays:
            kinds = Counter(map(self._kind, move.cards))
            if picked <= kinds:
                wanted.update(kinds - picked)
        return {title for title in self.playable if self._kind(title) in wanted}

    def worth(self, titles: Iterable[str | None]) -> int:
        return sum(self.cards[title].points for title in titles if title is not None)

    def _kind(self, title: str) -> float | str:
        """Listed lays stand for all those with the same values. Infinities go by title."""
        value = self.cards[title].value
        return title if value == math.inf else value
