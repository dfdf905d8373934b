"""Setting up a position of Monsters: the tools, and what each does to a draft."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.luck import folded
from ghostwidgets.core.showing.editing import Setting, Tool, eraser
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.wording.names import Names
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.monsters.art.cards import SMALL_BACK, small_card
from ghostwidgets.monsters.model.cards import recipe_of
from ghostwidgets.monsters.model.recipes import kind_of
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.rules.dealing import first_luck
from ghostwidgets.monsters.rules.steps.hands import GIVE
from ghostwidgets.monsters.rules.steps.kind import Condition
from ghostwidgets.monsters.rules.steps.points import SCORE
from ghostwidgets.monsters.ui.editor.draft import SEAT_PILES, Cards, Draft
from ghostwidgets.monsters.ui.editor.scene import draft_scene
from ghostwidgets.monsters.ui.wording import card_name, signed

_PHASES = {
    "lay": "Lay",
    "raid": "Raid",
    "give": "Give a card",
    "exit": "Take an exit card",
    "over": "Game over",
}
_LAYS = {"single": "One card", "set": "A set", "run": "A run"}
_DIRECTIONS = {"1": "Clockwise", "-1": "Anticlockwise"}
_RESTS = {"draw": "Under the draw deck", "out": "Out of the game"}
_ANY_CARD = Tool(
    "card:",
    "Any card",
    SMALL_BACK,
    "Any",
    "Click a pile. Such cards are dealt at random when play starts.",
)
_ERASER = eraser("Click a card to take it away.")


class MonstersEditor:
    """Its tools are card:Yeti, card: (any card) and erase."""

    def __init__(self, rules: MonstersRules) -> None:
        self._rules = rules
        self._deck = Counter({title: card.copies for title, card in rules.cards.items()})
        self._ranks = {title: rank for rank, title in enumerate([*rules.cards, None])}
        self._steps = [step for card in rules.cards.values() for step in recipe_of(card)]

    def draft_of(self, view: MonstersView) -> Draft:
        piles: dict[str, Cards] = {"stack": view.stack, "draw": view.draw, "burnt": view.burnt}
        for number, seat in enumerate(view.seats):
            piles |= {f"{pile}:{number}": getattr(seat, pile) for pile in SEAT_PILES}
        draft = Draft(piles, False, view)
        if not view.draw or draft.size < self._deck.total():
            return draft
        # Now a card that is placed comes from the draw deck, and one that is erased goes back.
        return replace(draft, rest_to_draw=True).holding("draw", tuple(filter(None, view.draw)))

    def cleared(self) -> Draft:
        usual = self.draft_of(self._rules.view(self._rules.deal(0), "public"))
        return Draft(dict.fromkeys(usual.piles, ()), False, replace(usual.origin, unseen=()))

    def tools(self, draft: Draft, names: Names = None) -> Sequence[Tool]:
        left = self._deck - draft.named(but="draw")
        advice = "Click a pile. If that has an unknown card, this one takes its place."
        cards = [
            Tool(f"card:{title}", card_name(card), small_card(card), f"{left[title]} left", advice)
            for title, card in self._rules.cards.items()
        ]
        return [*cards, _ANY_CARD, _ERASER]

    def settings(self, draft: Draft, names: Names = None) -> Sequence[Setting]:
        seats = {str(seat): name for seat, name in enumerate(self._rules.seat_names(names))}
        gives = GIVE in map(kind_of, self._steps)
        phases = {phase: words for phase, words in _PHASES.items() if gives or phase != "give"}
        return [
            Setting("active", "Turn", seats, str(draft.origin.active)),
            Setting("phase", "Next step", phases, draft.origin.phase),
            Setting("direction", "Direction", _DIRECTIONS, str(draft.origin.direction)),
            Setting("rest", "Other cards", _RESTS, "draw" if draft.rest_to_draw else "out"),
            *self._recipe_settings(draft.origin, seats),
        ]

    def _recipe_settings(self, origin: MonstersView, seats: dict[str, str]) -> Iterator[Setting]:
        """For what only some decks can bring."""
        if any(step.condition in (Condition.SET, Condition.RUN) for step in self._steps):
            yield Setting("last_lay", "Last lay", _LAYS, origin.last_lay or "single")
        scores = {step.number for step in self._steps if kind_of(step) is SCORE}
        multiples = {score * times for score in scores for times in range(4)}
        for seat, cards in enumerate(origin.seats if scores else ()):
            choices = {str(bonus): signed(bonus) for bonus in sorted({cards.bonus, *multiples})}
            yield Setting(
                f"bonus:{seat}", f"Bonus of {seats[str(seat)]}", choices, str(cards.bonus)
            )

    def scene(self, draft: Draft, tool: str, look: Look) -> Scene:
        return draft_scene(self._rules, draft, tool, look)

    def edited(self, draft: Draft, edit: Sequence[str]) -> Draft:
        match edit:
            case ["active" | "direction" as part, number]:
                return _with_turn(draft, part, int(number))
            case ["phase", phase]:
                return _with_turn(draft, "phase", phase)
            case ["last_lay", shape]:
                return replace(draft, origin=replace(draft.origin, last_lay=shape))
            case [setting, bonus] if setting.startswith("bonus:"):
                seats, seat = list(draft.origin.seats), int(setting.removeprefix("bonus:"))
                seats[seat] = replace(seats[seat], bonus=int(bonus))
                return replace(draft, origin=replace(draft.origin, seats=tuple(seats)))
            case ["rest", where]:
                return replace(draft, rest_to_draw=where == "draw")
            case ["put", "erase", _]:
                raise BadValue("Click the card itself to take it away.")
            case ["put", tool, pile]:
                return self._put(draft, tool.removeprefix("card:") or None, pile)
            case ["erase", pile, place]:
                cards = draft.piles[pile]
                return draft.holding(pile, cards[: int(place)] + cards[int(place) + 1 :])
        raise BadValue(f"{shown(edit)} is no edit.")

    def _put(self, draft: Draft, title: str | None, pile: str) -> Draft:
        draw = draft.piles["draw"]
        if title and title in draw and draft.named()[title] >= self._deck[title]:
            draft = draft.holding("draw", _without_last(draw, title))
        cards = draft.piles[pile]
        if title and None in cards:
            cards = _without_last(cards, None)
        kind = pile.partition(":")[0]
        if kind in ("hand", "captured", "burnt"):
            return draft.holding(pile, tuple(sorted((*cards, title), key=self._ranks.__getitem__)))
        top_first = kind in ("draw", "face_down")
        return draft.holding(pile, (title, *cards) if top_first else (*cards, title))

    def position(self, draft: Draft, seed: int) -> dict[str, Any]:
        piles, origin = self._dealt(draft, random.Random(seed)), draft.origin
        seats = []
        for number, before in enumerate(origin.seats):
            seat: dict[str, Any] = {pile: piles[f"{pile}:{number}"] for pile in SEAT_PILES}
            hand = Counter(filter(None, draft.piles[f"hand:{number}"]))
            still_held = Counter(before.remembered) & hand
            seat["remembered"] = list(still_held.elements())
            glimpses = (Counter(cards) & (hand - still_held) for cards in before.glimpsed)
            seat["glimpsed"] = [list(cards.elements()) for cards in glimpses]
            seat["bonus"] = before.bonus
            seats.append({pile: cards for pile, cards in seat.items() if cards})
        position = origin.to_dict() | {
            "direction": origin.direction if origin.direction == -1 else None,
            "stack": piles["stack"],
            "draw": piles["draw"],
            "burnt": piles["burnt"],
            "seats": seats,
            "pending_capture": origin.pending_capture and bool(piles["stack"]),
            "reason": None,
        }
        if self._rules.setup.deck_traits & traits.NEEDS_LUCK:
            position.setdefault("luck", first_luck(folded(seed)))
        return {key: value for key, value in position.items() if _is_stated(key, value)}

    def _dealt(self, draft: Draft, luck: random.Random) -> dict[str, list[str]]:
        """Every card by name. Those that the viewer knew to be hidden somewhere are used first."""
        named = draft.named()
        spare, unknown = self._deck - named, draft.size - named.total()
        if unknown > spare.total():
            raise BadValue(
                f"The position has {draft.size} cards, and the deck has only {self._deck.total()}."
            )
        hidden = spare & Counter(draft.origin.unseen)
        pool = [
            title
            for cards in (hidden, spare - hidden)
            for title in luck.sample(list(cards.elements()), cards.total())
        ]
        pool = pool if draft.rest_to_draw else pool[:unknown]
        luck.shuffle(pool)
        piles = {
            pile: [title or pool.pop() for title in cards] for pile, cards in draft.piles.items()
        }
        piles["draw"] += pool
        return piles


def _is_stated(key: str, value: object) -> bool:
    return value is not None if key in ("active", "next_seat", "luck") else bool(value)


def _without_last(cards: Cards, title: str | None) -> Cards:
    place = len(cards) - 1 - cards[::-1].index(title)
    return cards[:place] + cards[place + 1 :]


def _with_turn(draft: Draft, part: str, value: Any) -> Draft:
    """What was left over from the old turn is forgotten."""
    if getattr(draft.origin, part) == value:
        return draft
    fresh = replace(
        draft.origin, next_seat=None, pending_capture=False, quiet_turns=0, unfinished=None
    )
    return replace(draft, origin=replace(fresh, **{part: value}))
