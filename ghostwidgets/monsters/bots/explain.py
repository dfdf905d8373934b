"""Says in words what a move does. It states facts that the mover knows, which hold in any deck."""

from __future__ import annotations

from collections.abc import Iterator

from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.words import counted
from ghostwidgets.monsters.bots.counting import unknown_in_hand
from ghostwidgets.monsters.bots.lays import capturing_lays, fitting_cards
from ghostwidgets.monsters.bots.lookahead import copy_for
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.monsters.rules import legal, turn
from ghostwidgets.monsters.rules.state import (
    CARDS_TO_CAPTURE,
    INFINITY,
    Action,
    ActionKind,
    Effect,
    Phase,
    Reason,
    Setup,
    State,
    empty_state,
)

_MOST_FACTS = 3


def explain(state: State, setup: Setup, action: Action, view: MonstersView, naming: Naming) -> str:
    """Such as "captures 7 cards worth 16; keeps the run 5 6 7"."""
    facts = list(_TriedMove(state, setup, action, view, naming).facts())
    return "; ".join(facts[:_MOST_FACTS])


class _TriedMove:
    def __init__(
        self, state: State, setup: Setup, action: Action, view: MonstersView, naming: Naming
    ) -> None:
        self.before, self.setup, self.action, self.naming = state, setup, action, naming
        self.seat = seat = state.active
        self.after = empty_state(setup)
        copy_for(self.after, state, setup, seat)
        turn.apply(self.after, setup, action, None)
        self.raids = self.after.phase == Phase.RAID
        if self.raids:  # The mover may go out after it, whichever card it takes.
            turn.apply(self.after, setup, legal.raids(self.after, setup)[0], None)
        self.stack = state.stack[: state.stack_size]
        self.hand = _cards_in(state.hand[seat])
        self.kept = _cards_in(self.after.remembered[seat])
        names = (*view.stack, *view.seats[seat].hand)
        self.names = dict(zip(self.stack + self.hand, names, strict=True))

    def facts(self) -> Iterator[str]:
        """The most important first."""
        action, points = self.action, self.setup.points
        if self.after.phase == Phase.OVER:
            is_out = self.after.reason == Reason.OUT
            yield "goes out, which ends the game" if is_out else "ends the game in a stalemate"
        match action.kind:
            case ActionKind.PICK_UP:
                yield from self._picking_up()
            case ActionKind.RAID:
                yield f"takes a card worth {points[action.title]} from {self._who(action.victim)}"
            case ActionKind.EXIT_UP:
                yield f"takes a known card worth {points[action.title]} into the hand"
            case ActionKind.EXIT_DOWN:
                yield "takes a card that no rival has seen"
            case _:
                yield from self._laying()

    def _picking_up(self) -> Iterator[str]:
        is_forced = len(legal.legal_actions(self.before, self.setup)) == 1
        yield f"{'has to take' if is_forced else 'takes'} {self._worth(self.stack)} into the hand"
        held = set(self._catches(self.hand))
        if gained := next((each for each in self._catches(self.kept) if each not in held), None):
            yield f"gets {gained}"

    def _laying(self) -> Iterator[str]:
        laid = list(self.hand)
        for title in self.kept:
            laid.remove(title)
        captures = turn.captures(self.before, self.setup, self.action)
        facts = [f"captures {self._worth(self.stack + laid)}"] if captures else []
        if not captures and turn.catches(self.setup, self.action):
            facts.append("captures nothing, as the stack is guarded")
        if self.raids:
            facts.append("raids a face-up card")
        if self.after.phase != Phase.OVER:
            facts += self._special_rule(captures)
            facts += [] if captures else self._next_answer(self.stack + laid)
        yield from facts or [f"gets rid of {self._worth(laid)}"]
        value = self.setup.value
        if kept := next(self._catches(self.kept), None):
            yield f"keeps {kept}"
        elif not captures and (lost := next(self._catches(self.hand), None)):
            yield f"gives up {lost}"
        elif not facts and self.kept and value[laid[-1]] < value[self.kept[-1]]:
            yield f"keeps the higher {self.names[self.kept[-1]]}"

    def _special_rule(self, captures: bool) -> Iterator[str]:
        before, after, effect = self.before, self.after, self.setup.effect[self.action.title]
        following = turn.neighbour(after, self.setup, self.seat)
        if effect == Effect.CURSE and before.draw_size > 0:
            drawn = after.hand_size[following] - before.hand_size[following]
            yield f"makes {self._who(following)} draw {counted(drawn, 'card')}"
        elif captures:
            return
        elif effect == Effect.AGAIN:
            yield "gives another turn"
        elif effect == Effect.SKIP:
            yield f"makes {self._who(following)} miss a turn"
        elif effect == Effect.REVERSE and self.setup.players > 2:
            yield f"turns the play round to {self._who(following)}"
        elif effect == Effect.GUARD:
            yield "guards the stack from the next lay"
        elif effect == Effect.RESET:
            yield "lets any card follow"

    def _next_answer(self, stack: list[int]) -> Iterator[str]:
        """What the next player is known to be able, or unable, to do on the stack."""
        after, setup, following = self.after, self.setup, self.after.next_seat
        if following == self.seat:
            return
        known, who = _cards_in(after.remembered[following]), self._who(following)
        is_all_known = unknown_in_hand(after, setup, following) == 0
        if lays := capturing_lays(setup, known, stack):
            yield f"lets {who} capture {self._worth(stack + lays[0])}"
        elif is_all_known and not fitting_cards(setup, known, stack):
            yield f"makes {who} pick up {self._worth(stack)}"

    def _catches(self, cards: list[int]) -> Iterator[str]:
        """The words for each lay among these cards that could capture, the richest first."""
        for lay in capturing_lays(self.setup, cards):
            values, top = [self.setup.value[title] for title in lay], self.names[lay[-1]]
            if len(lay) < CARDS_TO_CAPTURE:
                yield f"{top}, which can seize"
            elif values[0] == INFINITY:
                yield f"a set of {len(lay)} {top} cards"
            else:
                kind = "set" if values[0] == values[-1] else "run"
                yield f"the {kind} {' '.join(map(str, values))}"

    def _worth(self, cards: list[int]) -> str:
        points = sum(self.setup.points[title] for title in cards)
        return f"{counted(len(cards), 'card')} worth {points}"

    def _who(self, seat: int) -> str:
        return self.naming.seat(seat, "seat")


def _cards_in(copies: list[int]) -> list[int]:
    """A pile that is kept as a count for each title, card by card and by rising value."""
    return [title for title, count in enumerate(copies) for _ in range(count)]
