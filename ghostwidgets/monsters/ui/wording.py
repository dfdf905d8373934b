"""The words on the table: names and tips, the description and the end screen."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache

from ghostwidgets.core.showing.presenter import EndScreen, Look
from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.phrases import joined, listed, phrase, phrase_for, plural
from ghostwidgets.monsters.model.cards import Card, recipe_of
from ghostwidgets.monsters.model.events import winners_of
from ghostwidgets.monsters.model.labels import (
    with_copies,
    with_full_stop,
)
from ghostwidgets.monsters.model.moves import MonstersMove
from ghostwidgets.monsters.model.parsing import DUE
from ghostwidgets.monsters.model.recipes import in_sentences, is_classic, kind_of
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.monsters.rules.state import Phase
from ghostwidgets.monsters.ui.choices import Choices

_MOST_TITLES_LISTED = 16
GAME_OVER = phrase("The game is over.")
EMPTY_STACK = phrase("The stack is empty")


@lru_cache(maxsize=512)
def card_name(card: Card) -> str:
    if card.value == math.inf:
        return phrase("{card} (infinity)", card=card.title)
    return f"{card.title} ({card.value_text})"


@lru_cache(maxsize=512)
def card_tip(card: Card) -> str:
    recipe = recipe_of(card)
    if not recipe:
        rule: str = phrase("No special rule.")
    elif is_classic(recipe):
        rule = kind_of(recipe[0]).text.sentences[0].text
    else:
        rule = in_sentences(recipe)
    worth = plural(
        "{card}, worth {count} point.",
        "{card}, worth {count} points.",
        card.points,
        card=card_name(card),
    )
    return joined((worth, rule))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def figure(number: int) -> str:
    return signed(number).lstrip("+")


@lru_cache(maxsize=512)
def contents(pile: tuple[str | None, ...]) -> str:
    """Such as "2 × Yeti, Hydra and 3 unknown cards"."""
    parts = with_copies(pile)
    if len(parts) > _MOST_TITLES_LISTED:
        rest = plural("{count} more title", "{count} more titles", len(parts) - _MOST_TITLES_LISTED)
        parts[_MOST_TITLES_LISTED:] = [rest]
    if None in pile:
        parts.append(plural("{count} unknown card", "{count} unknown cards", pile.count(None)))
    return listed(parts)


def move_words(cards: Mapping[str, Card], move: MonstersMove, naming: Naming) -> str:
    """A lay of several cards starts with their values, which fit where their titles would not."""
    if move.kind == "pick":
        return phrase_for("a move", "pick up")
    if move.card is None:
        return phrase_for("a move", "take a face-down card")
    if move.kind == "exit":
        return phrase_for("a move", "take {card}", card=move.card)
    if move.victim is not None:
        rival = naming.seat(move.victim)
        return phrase_for("a move", "raid {card} from {rival}", card=move.card, rival=rival)
    if move.receiver is not None:
        rival = naming.seat(move.receiver)
        return phrase_for("a move", "give {card} to {rival}", card=move.card, rival=rival)
    first, top = cards[move.cards[0]], cards[move.cards[-1]]
    if len(move.cards) == 1:
        return f"{top.value_text} {top.title}"
    if first.value == top.value:
        return f"{len(move.cards)} × {top.value_text} {top.title}"
    values = f"{first.value_text}–{top.value_text}"
    return phrase_for("a move", "run {values} {card}", values=values, card=top.title)


def way(view: MonstersView) -> str:
    return (
        phrase("Play goes clockwise") if view.direction == 1 else phrase("Play goes anticlockwise")
    )


def receiver_name(view: MonstersView, look: Look) -> str:
    """Of the card that is to be given."""
    assert view.unfinished and view.unfinished.receiver is not None
    return look.name_of(view.unfinished.receiver)


def description(choices: Choices, view: MonstersView, look: Look) -> str:
    told: list[str] = [phrase("A card table for {players}.", players=len(view.seats))]
    if view.phase == "over":
        told.append(GAME_OVER)
    else:
        due = DUE[Phase[view.phase.upper()]].filled(name=look.name_of(view.active))
        told += [due, with_full_stop(way(view))]
    if view.top:
        stack = plural(
            "The stack has {count} card, with {card} on top.",
            "The stack has {count} cards, with {card} on top.",
        )
        told.append(stack.filled(count=len(view.stack), card=card_name(choices.cards[view.top])))
    else:
        told.append(with_full_stop(EMPTY_STACK))
    deck = plural(
        "The draw deck has {count} card.", "The draw deck has {count} cards.", len(view.draw)
    )
    name, hand = look.name_of(choices.holder), contents(view.seats[choices.holder].hand)
    return joined([*told, deck, phrase("{name} holds {cards}.", name=name, cards=hand)])


def ending(choices: Choices, view: MonstersView, look: Look) -> EndScreen:
    winners = winners_of(view.scores)
    names = listed(look.name_and_note(seat) for seat in winners)
    if len(winners) == 1:
        headline = phrase("{name} is Master of the Hunt", name=names)
    else:
        headline = phrase("{names} share the title Master of the Hunt", names=names)
    if view.reason == "stalemate":
        cause = plural(
            "Stalemate: {count} turn passed with no capture and no new card.",
            "Stalemate: {count} turns passed with no capture and no new card.",
            view.quiet_turns,
        )
    else:
        cause = phrase("{name} went out, with no cards left.", name=look.name_and_note(view.active))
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
    headings = (
        phrase_for("a column of scores", "Player"),
        phrase_for("a column of scores", "Caught"),
        *[phrase_for("a column of scores", "Bonus")] * has_bonus,
        phrase_for("a column of scores", "In hand"),
        phrase("Exit cards"),
        phrase_for("a column of scores", "Score"),
    )
    rule = phrase("The highest score wins: caught cards count for you, and held cards against.")
    return EndScreen(headline, joined((cause, rule)), (headings, *rows))
