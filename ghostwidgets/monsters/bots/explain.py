"""Says in words what a move does. It states facts that the mover knows, which hold in any deck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ghostwidgets.core.engine import Log
from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.phrases import Phrase, joined, phrase, phrase_for, plural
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


class _Catch(NamedTuple):
    """Cards that could capture: a set or a run in words, or the title of one that seizes."""

    words: str
    seizes: bool = False

    def told(self, of_lay: Phrase, of_card: Phrase) -> str:
        return of_card.filled(card=self.words) if self.seizes else of_lay.filled(cards=self.words)


# Translators: "It" is a move. {cards} is such as "the run 5 6 7".
_GETS = phrase("It gets {cards}."), phrase("It gets {card}, which can seize.")
_KEEPS = phrase("It keeps {cards}."), phrase("It keeps {card}, which can seize.")
_GIVES_UP = phrase("It gives up {cards}."), phrase("It gives up {card}, which can seize.")


def explain(state: State, setup: Setup, action: Action, view: MonstersView, naming: Naming) -> str:
    """Such as “It captures 7 cards worth 16. It keeps the run 5 6 7.”"""
    facts = list(_TriedMove(state, setup, action, view, naming).facts())
    return joined(facts[:_MOST_FACTS])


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
        action = self.action
        if self.after.phase == Phase.OVER:
            yield self._ending()
        match action.kind:
            case ActionKind.PICK_UP:
                yield from self._picking_up()
            case ActionKind.RAID:
                # Translators: in these reasons, "It" is a move and {worth} a number of points.
                words = phrase("It takes a card worth {worth} from {rival}.")
                yield self._about(words, [action.title], rival=self._who(action.rival))
            case ActionKind.EXIT_UP:
                words = phrase("It takes a known card worth {worth} into the hand.")
                yield self._about(words, [action.title])
            case ActionKind.EXIT_DOWN:
                yield phrase("It takes a card that no rival has seen.")
            case ActionKind.GIVE:
                words = phrase("It gives {rival} a card worth {worth}.")
                yield self._about(words, [action.title], rival=self._who(action.rival))
            case _:
                yield from self._laying()

    def _ending(self) -> str:
        if self.after.reason == Reason.STALEMATE:
            return phrase("The game ends in a stalemate.")
        return phrase(
            "{name} goes out, which ends the game.", name=self.naming.seat(self.after.active)
        )

    def _picking_up(self) -> Iterator[str]:
        words = plural(
            "It takes {count} card worth {worth} into the hand.",
            "It takes {count} cards worth {worth} into the hand.",
        )
        if len(legal.legal_actions(self.before, self.setup)) == 1:
            words = plural(
                "No card fits, so it takes {count} card worth {worth} into the hand.",
                "No card fits, so it takes {count} cards worth {worth} into the hand.",
            )
        yield self._about(words, self.stack)
        held = set(self._catches(self.hand))
        kept = sorted(self.hand + self.stack)
        if gained := next((each for each in self._catches(kept) if each not in held), None):
            yield gained.told(*_GETS)

    def _laying(self) -> Iterator[str]:
        before, setup, action = self.before, self.setup, self.action
        laid = list(self.log[0][3:])
        captures = turn.captures(before, setup, action)
        facts = []
        if captures:
            words = plural(
                "It captures {count} card worth {worth}.",
                "It captures {count} cards worth {worth}.",
            )
            facts.append(self._about(words, self.stack + laid))
        if turn.is_stopped_by_guard(before, setup, action):
            facts.append(phrase("It captures nothing, as the stack is guarded."))
        if self.raids:
            facts.append(phrase("It raids a face-up card."))
        if self.after.phase != Phase.OVER:
            facts += special_deeds(self.log, setup.players, self.naming)
            facts += self._next_answer()
        words = plural(
            "It gets rid of {count} card worth {worth}.",
            "It gets rid of {count} cards worth {worth}.",
        )
        yield from facts or [self._about(words, laid)]
        if "passed" in self.happened or self.after.phase == Phase.GIVE:
            return  # The rest of the hand may not be kept.
        kept = sorted((Counter(self.hand) - Counter(laid)).elements())
        if catch := next(self._catches(kept), None):
            yield catch.told(*_KEEPS)
        elif not captures and (lost := next(self._catches(self.hand), None)):
            yield lost.told(*_GIVES_UP)
        elif not facts and kept and setup.value[laid[-1]] < setup.value[kept[-1]]:
            yield phrase("It keeps the higher card {card}.", card=str(self.names[kept[-1]]))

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
            words = plural(
                "It lets {rival} capture {count} card worth {worth}.",
                "It lets {rival} capture {count} cards worth {worth}.",
            )
            yield self._about(words, stack + lays[0], rival=who)
        elif len(known) == after.hand_size[following] > 0 and not fitting_cards(
            setup, known, after
        ):
            words = plural(
                "It makes {rival} pick up {count} card worth {worth}.",
                "It makes {rival} pick up {count} cards worth {worth}.",
            )
            yield self._about(words, stack, rival=who)

    def _catches(self, cards: list[int]) -> Iterator[_Catch]:
        """Each lay among these cards that could capture, the richest first."""
        for lay in capturing_lays(self.setup, cards):
            values, top = [self.setup.value[title] for title in lay], str(self.names[lay[-1]])
            figures = " ".join(map(str, values))
            if len(lay) < CARDS_TO_CAPTURE:
                yield _Catch(top, seizes=True)
            elif values[0] == INFINITY:
                yield _Catch(
                    phrase_for(
                        "a direct object", "a set of {size} {card} cards", size=len(lay), card=top
                    )
                )
            elif values[0] == values[-1]:
                yield _Catch(phrase_for("a direct object", "the set {values}", values=figures))
            else:
                yield _Catch(phrase_for("a direct object", "the run {values}", values=figures))

    def _about(self, words: Phrase, cards: list[int], **names: str) -> str:
        worth = sum(self.setup.points[title] for title in cards)
        return words.filled(count=len(cards), worth=worth, **names)

    def _who(self, seat: int) -> str:
        return self.naming.seat(seat, "seat")
