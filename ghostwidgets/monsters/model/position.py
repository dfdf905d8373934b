"""From a dict to a state. Whatever passes here is safe for the compiled rules to play on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown, suggestion
from ghostwidgets.core.limits import MAX_CARDS, MAX_SEATS
from ghostwidgets.core.wording.names import BY_NUMBER, Naming
from ghostwidgets.monsters.model.cards import Card, title_key
from ghostwidgets.monsters.model.possible import check_possible, seats_out
from ghostwidgets.monsters.model.recipes import kind_of, step_text
from ghostwidgets.monsters.model.view import PHASES, PILES, REASONS, SHAPES, MonstersView, steps_of
from ghostwidgets.monsters.rules import piles, recipes, traits
from ghostwidgets.monsters.rules.seats import neighbour, nth_target
from ghostwidgets.monsters.rules.state import (
    FACE_DOWN,
    FACE_UP,
    LUCK_LIMIT,
    MAX_RECIPE_STEPS,
    Phase,
    Reason,
    Setup,
    State,
    empty_state,
)
from ghostwidgets.monsters.rules.steps.hands import GIVE

_KEYS = (
    *("phase", "active", "direction", "stack", "draw", "seats"),
    *("next_seat", "pending_capture", "quiet_turns", "turns", "reason"),
    *("last_lay", "burnt", "unfinished", "luck"),
)
_MAX_TURNS = 10**9
_MAX_BONUS = 10**9


class PositionReader:
    def __init__(self, cards: Sequence[Card], setup: Setup) -> None:
        self._cards, self._setup = cards, setup
        self._numbers = {title_key(card.title): number for number, card in enumerate(cards)}
        self._numbers |= {card.title: number for number, card in enumerate(cards)}

    def read(self, position: Mapping[Any, Any], naming: Naming = BY_NUMBER) -> State:
        checks.mapping(position, "the position", _KEYS)
        state = empty_state(self._setup)
        self._place_cards(state, position, naming)
        _read_turn(state, self._setup, position)
        self._read_recipe(state, position)
        check_possible(state, self._setup, naming)
        return state

    def fitting(self, view: MonstersView) -> State:
        """The unseen cards fill the hidden places in their sorted order."""
        position, unseen = view.to_dict(), iter(view.unseen)
        for pile in [position["draw"], *(seat[p] for seat in position["seats"] for p in PILES)]:
            pile[:] = [title or next(unseen) for title in pile]
        return self.read(position)

    def _place_cards(self, state: State, position: Mapping[Any, Any], naming: Naming) -> None:
        stack = self._pile(position.get("stack", ()), "the stack")
        draw = self._pile(position.get("draw", ()), "the draw deck")
        burnt = self._pile(position.get("burnt", ()), "the burnt cards")
        seats = self._seats(position.get("seats"))
        held = [seat[pile] for seat in seats for pile in PILES if pile != "remembered"]
        self._check_copies([stack, draw, burnt, *held])
        state.stack[: len(stack)], state.stack_size = stack, len(stack)
        state.draw[: len(draw)], state.draw_size = draw[::-1], len(draw)
        for title in burnt:
            state.burnt[title] += 1
        for number, (seat, entry) in enumerate(zip(seats, position["seats"], strict=True)):
            self._place_seat(state, number, seat, naming)
            self._place_glimpses(state, number, entry.get("glimpsed", ()))
            what = f'"bonus" of seat {number}'
            state.bonus[number] = checks.whole_number(
                entry.get("bonus", 0), what, -_MAX_BONUS, _MAX_BONUS
            )

    def _seats(self, given: object) -> list[dict[str, list[int]]]:
        if given is None:
            raise BadValue('A position needs "seats", since nobody can play without cards.')
        entries = checks.sequence(given, '"seats"', MAX_SEATS)
        if len(entries) != self._setup.players:
            raise BadValue(
                f'"seats" needs one entry for each of {self._setup.players} players, '
                f"and has {len(entries)}."
            )
        seats = []
        for number, entry in enumerate(entries):
            checks.mapping(entry, f"seat {number}", (*PILES, "bonus", "glimpsed"))
            seats.append(
                {p: self._pile(entry.get(p, ()), f'"{p}" of seat {number}') for p in PILES}
            )
        return seats

    def _pile(self, given: object, what: str) -> list[int]:
        titles = checks.sequence(given, what[0].upper() + what[1:], MAX_CARDS)
        return [self._number(title, what) for title in titles]

    def _number(self, title: object, where: str) -> int:
        if title is None:
            raise BadValue(
                f"A card in {where} is None. A position names every card, as game.state does; "
                "a seat's view hides some."
            )
        if isinstance(title, str):
            number = self._numbers.get(title)
            if number is not None or (number := self._numbers.get(title_key(title))) is not None:
                return number
        advice = suggestion(title, (card.title for card in self._cards))
        raise BadValue(f"{shown(title)} in {where} is no title of this deck.{advice}")

    def _check_copies(self, all_piles: Sequence[Sequence[int]]) -> None:
        for number, named in Counter(card for pile in all_piles for card in pile).items():
            card = self._cards[number]
            if named > card.copies:
                raise BadValue(
                    f"The position has {named} copies of {card.title}, "
                    f"and the deck has only {card.copies}."
                )

    def _place_seat(
        self, state: State, seat: int, cards: Mapping[str, list[int]], naming: Naming
    ) -> None:
        for pile, most in (("face_up", FACE_UP), ("face_down", FACE_DOWN)):
            if (size := len(cards[pile])) > most:
                who, row = naming.seat(seat), pile.replace("_", "-")
                raise BadValue(f"{who} has {size} {row} exit cards; the deal gives {most}.")
            getattr(state, pile)[seat][:size] = cards[pile]
            getattr(state, f"{pile}_size")[seat] = size
        for title in cards["hand"]:
            piles.add_to_hand(state, self._setup, seat, title)
        for title in cards["captured"]:
            state.captured[seat][title] += 1
        for title in cards["remembered"]:
            state.known[seat][title] += 1
            if state.known[seat][title] > state.hand[seat][title]:
                raise BadValue(
                    f'"remembered" of seat {seat} has more copies of {self._cards[title].title} '
                    "than its hand."
                )

    def _place_glimpses(self, state: State, seat: int, given: object) -> None:
        setup, what = self._setup, f'"glimpsed" of seat {seat}'
        glimpses = [self._pile(each, what) for each in checks.sequence(given, what, setup.players)]
        if any(glimpses) and setup.knowers == 1:
            raise BadValue(f"{what} needs a deck in which hands are swapped or cards are taken.")
        for knower in range(setup.knowers - 1):
            row = state.known[piles.known_by(setup, knower) + seat] = state.known[seat].copy()
            for title in glimpses[knower] if knower < len(glimpses) else ():
                row[title] += 1
                if row[title] > state.hand[seat][title]:
                    raise BadValue(
                        f'{what} and "remembered" have more copies of '
                        f"{self._cards[title].title} than its hand."
                    )

    def _read_recipe(self, state: State, position: Mapping[Any, Any]) -> None:
        """What the top card has done, and what a recipe that waits has still to do."""
        setup, top, applied = self._setup, 0, 0
        shape = checks.one_of(position.get("last_lay") or "single", '"last_lay"', SHAPES)
        state.shape = SHAPES.index(shape)
        if state.stack_size:
            top = state.stack[state.stack_size - 1]
            applied = recipes.steps_that_apply(setup, top, state.shape, state.stack_size)
        if position.get("unfinished") is not None:
            self._read_unfinished(state, position["unfinished"])
        elif state.phase == Phase.GIVE:
            state.special, state.steps_due = top, _from_first_gift(setup, top, applied)
        done = applied & ~state.steps_due if state.special == top else applied
        state.next_lay = recipes.traits_of(setup, top, done) & traits.FOR_NEXT_LAY
        if state.phase == Phase.GIVE:
            step = recipes.waiting_step(state, setup)
            state.receiver = nth_target(
                state, setup, step.who, state.decisions // max(1, step.number)
            )

    def _read_unfinished(self, state: State, given: object) -> None:
        if state.phase not in (Phase.RAID, Phase.GIVE):
            raise BadValue('"unfinished" belongs to the phases "raid" and "give" only.')
        entry = checks.mapping(given, '"unfinished"', ("card", "steps", "given"))
        state.special = self._number(entry.get("card", ""), '"unfinished"')
        state.decisions = checks.whole_number(entry.get("given", 0), '"given"', 0, MAX_CARDS)
        texts = list(map(step_text, steps_of(self._setup, state.special)))
        due = list(checks.sequence(entry.get("steps"), 'The "steps"', MAX_RECIPE_STEPS))
        for place in reversed(range(len(texts))):
            if due and due[-1] == texts[place]:
                state.steps_due |= 1 << place
                due.pop()
        if due or not state.steps_due:
            title = self._cards[state.special].title
            raise BadValue(f'The "steps" must be some of those of {title}, in order: {texts}.')


def _from_first_gift(setup: Setup, title: int, steps: int) -> int:
    for place, step in enumerate(steps_of(setup, title)):
        if kind_of(step) is GIVE and steps >> place & 1:
            return steps >> place << place
    raise BadValue("A gift is due, but the stack's top card has no step that gives.")


def _read_turn(state: State, setup: Setup, position: Mapping[Any, Any]) -> None:
    def number(key: str, low: int, high: int, default: int) -> int:
        return checks.whole_number(position.get(key, default), f'"{key}"', low, high)

    state.phase = PHASES.index(checks.one_of(position.get("phase", "lay"), '"phase"', PHASES))
    state.active = number("active", 0, setup.players - 1, 0)
    state.direction = _direction(position.get("direction", 1))
    state.turns = number("turns", 0, _MAX_TURNS, 0)
    state.quiet_turns = number("quiet_turns", 0, setup.stalemate_turns, 0)
    if setup.deck_traits & traits.NEEDS_LUCK:
        state.luck = number("luck", 0, LUCK_LIMIT - 1, 0)
    capturing = checks.switch(position.get("pending_capture", False), '"pending_capture"')
    state.pending_capture = int(capturing)
    state.next_seat = state.active if capturing else neighbour(state, setup, state.active)
    if position.get("next_seat") is not None:
        if state.phase in (Phase.LAY, Phase.OVER):
            raise BadValue('"next_seat" belongs to the phases "raid", "give" and "exit" only.')
        state.next_seat = number("next_seat", 0, setup.players - 1, 0)
    if position.get("reason") is not None:
        if state.phase != Phase.OVER:
            raise BadValue('"reason" belongs to the phase "over" only.')
        state.reason = REASONS.index(checks.one_of(position["reason"], '"reason"', REASONS))
    elif state.phase == Phase.OVER and not seats_out(state, setup):
        state.reason = Reason.STALEMATE


def _direction(given: object) -> int:
    try:
        if direction := checks.whole_number(given, "", -1, 1):
            return direction
    except BadValue:
        pass
    raise BadValue(f'"direction" must be 1 (clockwise) or -1, not {shown(given)}.')
