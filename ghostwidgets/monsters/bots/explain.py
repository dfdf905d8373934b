"""Says in words what a move does. It states facts that the mover knows, which hold in any deck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ghostwidgets.core.engine import Log
from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.words import counted
from ghostwidgets.monsters.bots.deeds import special_deeds
from ghostwidgets.monsters.bots.lays import capturing_lays, fitting_cards
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.monsters.rules import legal, turn
from ghostwidgets.monsters.rules.piles import known_by, spread
from ghostwidgets.monsters.rules.state import (
    CARDS_TO_CAPTURE,
    INFINITY,
    Action,
    ActionKind,
    Phase,
    Reason,
    Setup,
    State,
    copy_state,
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
        self.after = copy_state(state)
        self.log: Log = []
        turn.apply(self.after, setup, action, self.log)
        self.raids = self.after.phase == Phase.RAID
        while self.after.phase == Phase.RAID:  # The game may end after it, whichever card it takes.
            turn.apply(self.after, setup, legal.raids(self.after, setup)[0], self.log)
        self.happened = {entry[0] for entry in self.log}
        self.stack = state.stack[: state.stack_size]
        self.hand = spread(state.hand[seat])
        names = (*view.stack, *view.seats[seat].hand)
        self.names = dict(zip(self.stack + self.hand, names, strict=True))

    def facts(self) -> Iterator[str]:
        """The most important first."""
        action, points = self.action, self.setup.points
        if self.after.phase == Phase.OVER:
            yield self._ending()
        match action.kind:
            case ActionKind.PICK_UP:
                yield from self._picking_up()
            case ActionKind.RAID:
                yield f"takes a card worth {points[action.title]} from {self._who(action.rival)}"
            case ActionKind.EXIT_UP:
                yield f"takes a known card worth {points[action.title]} into the hand"
            case ActionKind.EXIT_DOWN:
                yield "takes a card that no rival has seen"
            case ActionKind.GIVE:
                yield f"gives {self._who(action.rival)} a card worth {points[action.title]}"
            case _:
                yield from self._laying()

    def _ending(self) -> str:
        if self.after.reason == Reason.STALEMATE:
            return "ends the game in a stalemate"
        if self.after.active == self.seat:
            return "goes out, which ends the game"
        return f"leaves {self._who(self.after.active)} with no cards, which ends the game"

    def _picking_up(self) -> Iterator[str]:
        is_forced = len(legal.legal_actions(self.before, self.setup)) == 1
        yield f"{'has to take' if is_forced else 'takes'} {self._worth(self.stack)} into the hand"
        held = set(self._catches(self.hand))
        kept = sorted(self.hand + self.stack)
        if gained := next((each for each in self._catches(kept) if each not in held), None):
            yield f"gets {gained}"

    def _laying(self) -> Iterator[str]:
        before, setup, action = self.before, self.setup, self.action
        laid = list(self.log[0][3:])
        captures = turn.captures(before, setup, action)
        facts = [f"captures {self._worth(self.stack + laid)}"] if captures else []
        if turn.is_stopped_by_guard(before, setup, action):
            facts.append("captures nothing, as the stack is guarded")
        if self.raids:
            facts.append("raids a face-up card")
        if self.after.phase != Phase.OVER:
            facts += special_deeds(self.log, setup.players, self.naming)
            facts += self._next_answer()
        yield from facts or [f"gets rid of {self._worth(laid)}"]
        if "passed" in self.happened or self.after.phase == Phase.GIVE:
            return  # The rest of the hand may not be kept.
        kept = sorted((Counter(self.hand) - Counter(laid)).elements())
        if catch := next(self._catches(kept), None):
            yield f"keeps {catch}"
        elif not captures and (lost := next(self._catches(self.hand), None)):
            yield f"gives up {lost}"
        elif not facts and kept and setup.value[laid[-1]] < setup.value[kept[-1]]:
            yield f"keeps the higher {self.names[kept[-1]]}"

    def _next_answer(self) -> Iterator[str]:
        """What the next player is known to be able, or unable, to do on the stack."""
        after, setup, following = self.after, self.setup, self.after.next_seat
        # The cards that are shown or moved here are stand-ins for those that the mover cannot see.
        is_open = after.phase == Phase.GIVE or self.happened & {"showed", "taken", "passed"}
        if following == self.seat or is_open or not after.stack_size:
            return
        known = spread(after.known[known_by(setup, self.seat) + following])
        who, stack = self._who(following), after.stack[: after.stack_size]
        if lays := capturing_lays(setup, known, after):
            yield f"lets {who} capture {self._worth(stack + lays[0])}"
        elif len(known) == after.hand_size[following] > 0 and not fitting_cards(
            setup, known, after
        ):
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
