"""Monsters: the rules play a move, and the replies that the mover can foresee."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ghostwidgets.core.engine import Log
from ghostwidgets.core.moves import Move, action_of
from ghostwidgets.monsters.bots.deeds import steps_that_acted
from ghostwidgets.monsters.bots.lookahead import copy_for, is_mid_turn
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.model.recipes import step_text
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.monsters.rules import legal, turn
from ghostwidgets.monsters.rules.moving import Cause
from ghostwidgets.monsters.rules.state import Action, ActionKind, Phase, Reason, State, empty_state
from ghostwidgets.teaching.puzzles.coaches.monsters_cards import (
    best_catch,
    cards_of,
    fitting,
    without,
)

_MOST_TO_GO_OUT = 8
"""Cards. A larger hand can be laid in too many orders to try, and seldom goes out at once."""


class WayOut(NamedTuple):
    """The next player can go out before anybody else has a turn."""

    cases: int
    """How many cards the one hidden card in that hand could be. 0 if none is hidden."""
    hits: int
    """With how many of them it works."""
    wins: bool
    """Whether going out then wins, whatever the others' hidden cards are."""

    @property
    def is_sure(self) -> bool:
        return self.hits == self.cases


class Play:
    """A move, played to the end of the turn. A raid takes the richest card.

    The hidden cards of `before` are stand-ins, and no fact here depends on them.
    """

    def __init__(self, rules: MonstersRules, before: State, move: Move) -> None:
        self._rules, setup, self.seat = rules, rules.setup, before.active
        self.table = state = empty_state(setup)
        """Afterwards."""
        copy_for(state, before, setup, self.seat)
        hand = cards_of(rules, rules.view(state, "public").seats[self.seat].hand)
        log: Log = []
        self.log = log
        turn.apply(state, setup, action_of(move), log)
        self.ends_at_once = state.phase == Phase.OVER
        self.has_more_choices = is_mid_turn(state)
        while is_mid_turn(state):
            turn.apply(state, setup, max(legal.legal_actions(state, setup), key=self._gain), log)
        self.view = rules.view(state, "public")
        """Afterwards, as the mover knows it beforehand: a card that is drawn stays hidden."""
        self.next_seat = state.next_seat
        self.ends_game = state.phase == Phase.OVER
        self._read(log)
        self.kept = without(hand, self.laid) + self.picked_up
        """The hand afterwards, without any card that is drawn or taken from the exit cards."""
        self.stack = cards_of(rules, self.view.stack)

    def _gain(self, choice: Action) -> int:
        return 0 if choice.kind == ActionKind.EXIT_DOWN else self._rules.setup.points[choice.title]

    def _read(self, log: Log) -> None:
        deck = list(self._rules.cards.values())
        self.laid: list[Card] = []
        self.captured: list[Card] = []
        self.picked_up: list[Card] = []
        self.raid: tuple[Card, int] | None = None
        """The card, and whose it was."""
        self.steps = [step_text(step) for step, *_ in steps_that_acted(log)]
        """Those of the special rule that changed something."""
        self.is_guarded, self.cursed_cards = False, 0
        for entry in log:
            match entry:
                case ("laid", _, _, *titles):
                    self.laid = [deck[title] for title in titles]
                case ("captured", _, *titles):
                    self.captured = [deck[title] for title in titles]
                case ("picked_up", _, *titles):
                    self.picked_up = [deck[title] for title in titles]
                case ("raided", _, victim, title, _):
                    self.raid = deck[title], victim
                case ("drew", _, Cause.CURSE, *titles):
                    self.cursed_cards = len(titles)
                case ("guarded", *_):
                    self.is_guarded = True

    @cached_property
    def known_catch(self) -> list[Card]:
        """The cards with which the next player is known to be able to capture this stack."""
        if self.next_seat == self.seat or not self.stack:
            return []
        known = cards_of(self._rules, self.view.seats[self.next_seat].hand)
        return best_catch(self._rules, known, self.table)

    def catching_reply(self) -> Play:
        """The next player lays `known_catch`."""
        move = f"lay {', '.join(card.title for card in self.known_catch)}"
        return Play(self._rules, self.table, self._rules.parse(self.table, move))

    @cached_property
    def pick_up_chance(self) -> float:
        """That the next player cannot lay, if any unseen card is as likely as another."""
        rules, hand = self._rules, self.view.seats[self.next_seat].hand
        if self.next_seat == self.seat or fitting(rules, cards_of(rules, hand), self.table):
            return 0
        unseen, hidden = cards_of(rules, self.view.unseen), hand.count(None)
        too_low = len(unseen) - len(fitting(rules, unseen, self.table))
        return math.comb(too_low, hidden) / math.comb(len(unseen), hidden)

    @cached_property
    def way_out(self) -> WayOut | None:
        """It is looked for only where at most one of that player's cards is hidden, in the hand."""
        view, rival = self.view, self.view.seats[self.next_seat]
        is_near = len(rival.hand + rival.face_up) <= _MOST_TO_GO_OUT and not view.draw
        is_known = rival.unknown <= 1 and not rival.face_down
        if self.ends_game or self.next_seat == self.seat or not (is_near and is_known):
            return None
        if not rival.unknown:
            verdicts = list(self._ways_out(self.table))
            return WayOut(0, 0, any(verdicts)) if verdicts else None
        wins: list[bool] = []
        for title, copies in Counter(view.unseen).items():
            if verdicts := list(self._ways_out(self._supposing(title))):
                wins += [any(verdicts)] * copies
        return WayOut(len(view.unseen), len(wins), all(wins)) if wins else None

    def _supposing(self, title: str) -> State:
        """That the hidden card in the next player's hand is this one."""
        seats, unseen = list(self.view.seats), list(self.view.unseen)
        hand = (*seats[self.next_seat].remembered, title)
        seats[self.next_seat] = replace(seats[self.next_seat], hand=hand, remembered=hand)
        unseen.remove(title)
        view = replace(self.view, seats=tuple(seats), unseen=tuple(unseen))
        return self._rules.state_fitting(view)

    def _ways_out(self, state: State) -> Iterator[bool]:
        """For each way in which the next player can go out, whether it is sure to win."""
        rules, rival = self._rules, self.next_seat
        for action in legal.legal_actions(state, rules.setup):
            after = rules.copy(state)
            turn.apply(after, rules.setup, action, None)
            if after.phase != Phase.OVER:
                yield from self._ways_out(after) if after.active == rival else ()
            elif after.reason == Reason.OUT:
                end = rules.view(after, "public")
                yield end.scores[rival] > best_of_the_others(end, rival)[0]


def best_of_the_others(view: MonstersView, seat: int) -> tuple[int, int]:
    """The most that another seat can score, and which. A hidden card costs at least a point."""
    return max((other.score - other.unknown, n) for n, other in enumerate(view.seats) if n != seat)
