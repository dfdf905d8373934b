"""From typed text to a legal move, or to a refusal that names the rule and the cause.

Nothing here looks at a card that the seat to play cannot see. The refusals that a click can cause
are phrases, and those that only typing can cause are English, like the moves.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

from ghostwidgets.core.errors import IllegalMove, shown, suggestion
from ghostwidgets.core.moves import action_of
from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.phrases import listed, phrase
from ghostwidgets.core.wording.words import counted
from ghostwidgets.monsters.model.cards import Card, title_key, value_named
from ghostwidgets.monsters.model.moves import MonstersMove, MoveMaker
from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.legal import broken_bindings, lowest_allowed, picking_up
from ghostwidgets.monsters.rules.state import Action, ActionKind, Phase, Setup, State

Named = Card | float
"""A card as it was typed: by its title, or by its value."""

_EXAMPLES = "“lay Yeti”, “lay 5 6 7”, “pick up”, “raid Yeti from 2”, “exit Yeti” or “exit down”"
_PICK_UP = ("pick up", "pickup", "pick-up")
DUE = {
    Phase.LAY: phrase("{name} must now lay cards or pick up the stack."),
    Phase.RAID: phrase("{name} must now choose a face-up exit card to raid."),
    Phase.EXIT: phrase("{name} must now take an exit card."),
    Phase.GIVE: phrase("{name} must now choose a card to give."),
}
_UNMET = {
    traits.ODD: phrase("{top} asks for an odd card first, and {first} is not odd."),
    traits.EVEN: phrase("{top} asks for an even card first, and {first} is not even."),
    traits.LOWER: phrase("{top} asks for a lower card first, and {first} is not lower."),
    traits.SINGLE: phrase("{top} asks for a single card."),
    traits.SET: phrase("{top} asks for a set: two or more cards with the same number."),
    traits.RUN: phrase("{top} asks for a run: two or more cards that rise by one."),
}


class Parser:
    def __init__(self, cards: Sequence[Card], setup: Setup, maker: MoveMaker) -> None:
        self._cards, self._setup, self._maker = cards, setup, maker
        self._by_key = {title_key(card.title): card for card in cards}
        self._numbers = {card: number for number, card in enumerate(cards)}

    def parse(self, state: State, text: str, naming: Naming) -> MonstersMove:
        verb, _, rest = text.partition(" ")
        match title_key(verb):
            case "lay" if rest:
                _require(state, Phase.LAY, naming)
                return self._lay(state, rest)
            case "pick" | "pickup" | "pick-up" if title_key(text) in _PICK_UP:
                _require(state, Phase.LAY, naming)
                action = _pick_up(state)
            case "raid" if rest:
                _require(state, Phase.RAID, naming)
                action = self._raid(state, rest, naming)
            case "exit" if rest:
                _require(state, Phase.EXIT, naming)
                action = self._exit(state, rest, naming)
            case "give" if rest:
                _require(state, Phase.GIVE, naming)
                action = self._give(state, rest, naming)
            case _:
                raise IllegalMove("notation", f"{shown(text)} is no move. Try {_EXAMPLES}.")
        return self._maker.move(action, state)

    def _lay(self, state: State, text: str) -> MonstersMove:
        named = [card for part in text.split(",") for card in self._cards_named(part.strip())]
        cards = self._from_hand(state, named, "lay")
        _check_shape(cards)
        numbers = [self._numbers[card] for card in cards]
        top = self._cards[state.stack[max(0, state.stack_size - 1)]]
        if self._setup.value[numbers[0]] < lowest_allowed(state, self._setup):
            raise IllegalMove(
                "equal-or-higher",
                phrase(
                    "{first} is lower than {top} on top of the stack.",
                    first=_with_value(cards[0]),
                    top=_with_value(top),
                ),
            )
        move = self._maker.lay(numbers, state)
        if broken := broken_bindings(state, self._setup, action_of(move)):
            cause = next(words for trait, words in _UNMET.items() if broken & trait)
            raise IllegalMove(
                "next-lay", cause.filled(top=_with_value(top), first=_with_value(cards[0]))
            )
        return move

    def _give(self, state: State, text: str, naming: Naming) -> Action:
        """The seat may be left out, since the recipe has chosen it."""
        words = text.rsplit(" ", 2)
        if len(words) == 3 and title_key(words[1]) == "to" and words[2].isdecimal():
            text = words[0]
            if words[2] != str(state.receiver):
                who = naming.seat(state.receiver, "seat")
                raise IllegalMove("give", f"This card goes to {who}.")
        (card,) = self._from_hand(state, [self._card_named(text)], "give")
        return Action(ActionKind.GIVE.value, self._numbers[card], 0, state.receiver, 0)

    def _raid(self, state: State, text: str, naming: Naming) -> Action:
        words = text.rsplit(" ", 2)
        if len(words) < 3 or title_key(words[1]) != "from" or not words[2].isdecimal():
            raise IllegalMove("notation", "A raid names a card and a seat: “raid Yeti from 2”.")
        named = self._card_named(words[0])
        victim = int(words[2][:9])
        if victim >= self._setup.players or len(words[2]) > 9:
            last = self._setup.players - 1
            raise IllegalMove("special", f"There is no seat {words[2][:20]}, only 0 to {last}.")
        if victim == state.active:
            raise IllegalMove("special", phrase("A raid takes an opponent's card, not your own."))
        title = self._face_up(state, victim, named, "special", naming)
        return Action(ActionKind.RAID.value, title, 0, victim, 0)

    def _exit(self, state: State, text: str, naming: Naming) -> Action:
        if title_key(text) != "down":
            title = self._face_up(state, state.active, self._card_named(text), "exit", naming)
            return Action(ActionKind.EXIT_UP.value, title, 0, 0, 0)
        if state.face_down_size[state.active] == 0:
            who = naming.seat(state.active)
            raise IllegalMove("exit", f"{who} has no face-down exit card left.")
        return Action(ActionKind.EXIT_DOWN.value, 0, 0, 0, 0)

    def _cards_named(self, text: str) -> list[Named]:
        """One title, or values and one-word titles with spaces between them."""
        words = text.split()
        if title_key(text) not in self._by_key and len(words) > 1:
            found = [self._lookup(word) for word in words]
            if None not in found or any(isinstance(each, float) for each in found):
                return [self._card_named(word) for word in words]
        return [self._card_named(text)]

    def _card_named(self, text: str) -> Named:
        if not text:
            raise IllegalMove("notation", "A comma needs a card on each side of it.")
        named = self._lookup(text)
        if named is None:
            advice = suggestion(text, (card.title for card in self._cards))
            raise IllegalMove("notation", f"The deck has no card {shown(text)}.{advice}")
        return named

    def _lookup(self, text: str) -> Named | None:
        return self._by_key.get(title_key(text)) or value_named(text)

    def _from_hand(self, state: State, named: Sequence[Named], rule: str) -> list[Card]:
        hand = Counter(dict(zip(self._cards, state.hand[state.active], strict=True)))
        by_title = Counter(each for each in named if isinstance(each, Card))
        for card, wanted in by_title.items():
            if wanted > hand[card]:
                raise _not_held(rule, card.title, hand[card], wanted)
        spare = hand - by_title
        by_value = {}
        for value, wanted in Counter(each for each in named if isinstance(each, float)).items():
            fitting = [card for card in spare if card.value == value]
            if (short := wanted - sum(spare[card] for card in fitting)) > 0:
                held = sum(copies for card, copies in hand.items() if card.value == value)
                raise _not_held(rule, _described(value), held, held + short)
            by_value[value] = _the_only(fitting, value)
        return [each if isinstance(each, Card) else by_value[each] for each in named]

    def _face_up(self, state: State, seat: int, named: Named, rule: str, naming: Naming) -> int:
        row = [self._cards[title] for title in state.face_up[seat][: state.face_up_size[seat]]]
        fitting = [card for card in dict.fromkeys(row) if named in (card, card.value)]
        if not fitting:
            shows = f", only {listed(card.title for card in row)}" if row else ", nor any other"
            who = naming.seat(seat)
            raise IllegalMove(rule, f"{who} has no {_described(named)} face up{shows}.")
        return self._numbers[_the_only(fitting, named)]


def _require(state: State, phase: Phase, naming: Naming) -> None:
    if state.phase != phase:
        raise IllegalMove("phase", DUE[Phase(state.phase)].filled(name=naming.seat(state.active)))


def _pick_up(state: State) -> Action:
    if state.stack_size == 0:
        raise IllegalMove("pick-up", phrase("The stack is empty, so there is nothing to pick up."))
    return picking_up()


def _check_shape(cards: Sequence[Card]) -> None:
    """The first two cards say whether a set or a run was meant."""
    if len(cards) > 1:
        check = _check_set if cards[0].value == cards[1].value else _check_run
        for below, above in pairwise(cards):
            check(below, above)


def _check_set(below: Card, above: Card) -> None:
    if below.value != above.value:
        cause = phrase(
            "A set has one value, and {above} differs from {below}.",
            above=_with_value(above),
            below=_with_value(below),
        )
        raise IllegalMove("set", cause)
    if below.value == math.inf and below != above:
        cause = phrase(
            "Infinity cards make a set only of one title, not {below} and {above}.",
            below=below.title,
            above=above.title,
        )
        raise IllegalMove("set", cause)


def _check_run(below: Card, above: Card) -> None:
    for card in (below, above):
        if card.value == math.inf:
            cause = phrase("{card} is an infinity card, and those are in no run.", card=card.title)
            raise IllegalMove("run", cause)
    if above.value != below.value + 1:
        cause = phrase(
            "A run rises one value at a time from its bottom card, and {above} "
            "does not follow {below}.",
            above=_with_value(above),
            below=_with_value(below),
        )
        raise IllegalMove("run", cause)


def _not_held(rule: str, what: str, held: int, wanted: int) -> IllegalMove:
    if held == 0:
        return IllegalMove(rule, f"Your hand holds no {what}.")
    cards = counted(held, what, what.replace("card of value", "cards of value"))
    return IllegalMove(rule, f"Your hand holds only {cards}, not {wanted}.")


def _the_only(fitting: Collection[Card], named: Named) -> Card:
    if len(fitting) > 1:
        titles = listed((card.title for card in fitting), "or")
        raise IllegalMove("notation", f"A {_described(named)} could be {titles}. Give the title.")
    return next(iter(fitting))


def _described(named: Named) -> str:
    if isinstance(named, Card):
        return named.title
    return f"card of value {'∞' if named == math.inf else format(named, 'g')}"


def _with_value(card: Card) -> str:
    return f"{card.title} ({card.value_text})"
