"""The words on the table: names and tips, the prompt, the description and the end screen."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ghostwidgets.core.showing.presenter import EndScreen, Look
from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.phrases import listed
from ghostwidgets.core.wording.words import counted
from ghostwidgets.monsters.model.cards import Card, recipe_of
from ghostwidgets.monsters.model.events import Scored, winners_of
from ghostwidgets.monsters.model.moves import MonstersMove
from ghostwidgets.monsters.model.recipes import is_classic, kind_of, on_card
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.ui.choices import Choices, PickedLay

_MOST_TITLES_LISTED = 16
_TASKS = {
    "lay": "lay cards or pick up the stack",
    "raid": "raid an opponent's face-up exit card",
    "exit": "take an exit card",
    "give": "give a card away",
}
_BINDINGS = {"single": "one card", "set": "a set", "run": "a run", "odd": "odd", "even": "even"}


def value_name(card: Card) -> str:
    return "infinity" if card.value == math.inf else card.value_text


def card_name(card: Card) -> str:
    return f"{card.title} ({value_name(card)})"


@lru_cache(maxsize=512)
def card_tip(card: Card) -> str:
    recipe = recipe_of(card)
    if not recipe:
        rule = "No special rule."
    elif is_classic(recipe):
        rule = kind_of(recipe[0]).text.sentences[0].text
    else:
        rule = f"{card.effect_text}."
    return f"{card_name(card)}, worth {counted(card.points, 'point')}. {rule}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def figure(number: int) -> str:
    return signed(number).lstrip("+")


def contents(pile: Sequence[str | None]) -> str:
    """Such as "2 × Yeti, Hydra and 3 unknown cards"."""
    copies = Counter(title for title in pile if title is not None).items()
    parts = [title if count == 1 else f"{count} × {title}" for title, count in copies]
    if len(parts) > _MOST_TITLES_LISTED:
        rest = counted(len(parts) - _MOST_TITLES_LISTED, "more title")
        parts[_MOST_TITLES_LISTED:] = [rest]
    if None in pile:
        parts.append(counted(pile.count(None), "unknown card"))
    return listed(parts)


def move_words(cards: Mapping[str, Card], move: MonstersMove, naming: Naming) -> str:
    """A lay of several cards starts with their values, which fit where their titles would not."""
    if move.kind == "exit":
        return f"take {move.card or 'a face-down card'}"
    if move.victim is not None:
        return f"raid {move.card} from {naming.seat(move.victim)}"
    if move.receiver is not None:
        return f"give {move.card} to {naming.seat(move.receiver)}"
    if move.kind != "lay":
        return str(move)
    first, top = cards[move.cards[0]], cards[move.cards[-1]]
    if len(move.cards) == 1:
        return f"{top.value_text} {top.title}"
    if first.value == top.value:
        return f"{len(move.cards)} × {top.value_text} {top.title}"
    return f"run {first.value_text}–{top.value_text} {top.title}"


def way(view: MonstersView) -> str:
    return "clockwise" if view.direction == 1 else "anticlockwise"


def to_beat(choices: Choices, view: MonstersView) -> Card | None:
    """The card that the next lay must match, if there is one."""
    top = choices.cards[view.top] if view.top else None
    return None if {"reset", "lower"} & set(view.next_lay) else top


def requirements(choices: Choices, view: MonstersView) -> list[str]:
    """What the next lay must be, such as "odd" and "3 or higher"."""
    if view.bindings and not choices.can_be_followed:
        return ["nothing fits"]
    parts = [words for binding, words in _BINDINGS.items() if binding in view.bindings]
    if top := to_beat(choices, view):
        parts.append("an infinity card" if top.value == math.inf else f"{top.value_text} or higher")
    elif view.top and "lower" in view.bindings:
        parts.append(f"lower than {value_name(choices.cards[view.top])}")
    return parts or ["anything"]


def requirement(choices: Choices, view: MonstersView) -> str:
    return ", ".join(requirements(choices, view))


def outcome_of(lay: PickedLay, choices: Choices, view: MonstersView) -> tuple[str, str]:
    """A heading for the lay button, and what the lay would do."""
    first, top = lay.cards[0], lay.cards[-1]
    if lay.refusal:
        return "Lay", "Not what is asked" if _is_unmet(lay) else "Not a set or a run"
    if len(lay.cards) == 1:
        heading = "Lay 1 card"
    else:
        heading = f"Lay {'set' if first.value == top.value else 'run'} of {len(lay.cards)}"
    if burn := next((step for step in lay.acting if step.trait == traits.BURN), None):
        return heading, str(kind_of(burn).on_card)
    if lay.captures:
        points = choices.worth(view.stack) + sum(card.points for card in lay.cards)
        return heading, f"Captures {counted(points, 'point')}!"
    if lay.guarded:
        return heading, "Guarded: no capture"
    if len(recipe_of(top)) > 1 and lay.acting:
        return heading, "Sets off its special rule"
    if lay.acting:
        return heading, on_card(lay.acting[0]._replace(condition=0))
    return heading, (lay.idle and kind_of(lay.idle[0]).in_vain) or "No capture"


def _is_unmet(lay: PickedLay) -> bool:
    return lay.refusal is not None and lay.refusal.rule == "next-lay"


def prompt(choices: Choices, view: MonstersView, look: Look) -> str:
    if view.phase == "over":
        told = [event.text for event in look.events if isinstance(event, Scored)]
        return " ".join(["The game is over.", *told])
    who = look.name_and_note(view.active)
    if choices.phase is None:
        if view.phase == "lay" and not view.stack:
            return f"{who} is next, and starts the stack."
        if view.phase == "lay" and view.bindings:
            return f"{who} is next. Next lay: {requirement(choices, view)}."
        if view.phase == "lay":
            return f"{who} is next, and must lay {requirement(choices, view)}, or pick up."
        return f"{who} is next, and must {_TASKS[view.phase]}."
    if choices.phase == "lay" and view.bindings and not choices.lay:
        task = "Click your cards, then Lay; or click Pick up."
        if not choices.playable:
            task = "You have no such lay, so click Pick up."
        if not choices.can_be_followed:
            task = "So click Pick up."
        return f"{who} to play. Next lay: {requirement(choices, view)}. {task}"
    return f"{who}: {_instruction(choices, view, look)}"


def _instruction(choices: Choices, view: MonstersView, look: Look) -> str:
    if choices.phase == "give":
        return (
            f"click the card that you give to {receiver_name(view, look)}. Everybody will see it."
        )
    if choices.phase == "raid":
        return "click an opponent's face-up exit card, to raid it for your capture pile."
    if choices.phase == "exit":
        return "your hand is empty, so click one of your exit cards to take it."
    if lay := choices.lay:
        if lay.refusal and _is_unmet(lay):
            advice = "Add a marked card, or click" if choices.fitting else "Click"
            return f"{lay.refusal.cause} {advice} a raised card to put it back."
        if lay.refusal:
            advice = "Pick the cards between, or click" if choices.fitting else "Click"
            return f"these cards are no set or run. {advice} a raised card to put it back."
        titles = contents([card.title for card in lay.cards])
        if lay.captures:
            return f"click Lay to lay {titles} and capture the stack."
        return f"click Lay to lay {titles}{', or add a marked card' if choices.fitting else ''}."
    wanted = requirement(choices, view)
    if not choices.playable:
        return f"you need {wanted} and have none, so click Pick up."
    if not view.stack:
        return "start the stack. Click a card, a set or a run, then Lay."
    return f"lay {wanted}. Click a card, a set or a run, then Lay; or click Pick up."


def receiver_name(view: MonstersView, look: Look) -> str:
    """Of the card that is to be given."""
    assert view.unfinished and view.unfinished.receiver is not None
    return look.name_of(view.unfinished.receiver)


def description(choices: Choices, view: MonstersView, look: Look) -> str:
    stack = "The stack is empty"
    if view.top:
        top = card_name(choices.cards[view.top])
        stack = f"The stack has {counted(len(view.stack), 'card')}, with {top} on top"
    now = "The game is over"
    if view.phase != "over":
        now = f"{look.name_of(view.active)} must {_TASKS[view.phase]}, and play goes {way(view)}"
    return (
        f"A card table for {len(view.seats)}. {now}. {stack}, and the draw deck has "
        f"{len(view.draw)}. {look.name_of(choices.holder)} holds "
        f"{contents(view.seats[choices.holder].hand)}."
    )


def ending(choices: Choices, view: MonstersView, look: Look) -> EndScreen:
    winners = winners_of(view.scores)
    names = listed(look.name_and_note(seat) for seat in winners)
    title = "is Master of the Hunt" if len(winners) == 1 else "share the title Master of the Hunt"
    if view.reason == "stalemate":
        turns = counted(view.quiet_turns, "turn")
        cause = f"Stalemate: {turns} passed with no capture and no new card."
    else:
        cause = f"{look.name_and_note(view.active)} went out, with no cards left."
    has_bonus = any(cards.bonus for cards in view.seats)
    rows = [
        (
            look.name_and_note(seat),
            signed(cards.captured_points),
            *[signed(cards.bonus)] * has_bonus,
            signed(-choices.worth(cards.hand)),
            signed(-choices.worth(cards.face_up + cards.face_down)),
            figure(cards.score),
        )
        for seat, cards in enumerate(view.seats)
    ]
    return EndScreen(
        f"{names} {title}",
        f"{cause} The highest score wins: caught cards count for you, and held cards against.",
        (("Player", "Caught", *["Bonus"] * has_bonus, "In hand", "Exit cards", "Score"), *rows),
    )
