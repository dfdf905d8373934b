"""What the viewer is asked to do: the prompt, and the words on the Lay button."""

from __future__ import annotations

import math

from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.wording.phrases import joined, phrase, phrase_for, plural, with_commas
from ghostwidgets.monsters.model.cards import Card, recipe_of
from ghostwidgets.monsters.model.events import Scored
from ghostwidgets.monsters.model.labels import labelled
from ghostwidgets.monsters.model.recipes import kind_of, on_card
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.monsters.rules import traits
from ghostwidgets.monsters.ui.choices import Choices, PickedLay
from ghostwidgets.monsters.ui.wording import GAME_OVER, contents, receiver_name

LAY = phrase_for("the button that lays cards", "Lay")
_BINDINGS = {
    "single": phrase_for("what the next lay must be", "one card"),
    "set": phrase_for("what the next lay must be", "a set"),
    "run": phrase_for("what the next lay must be", "a run"),
    "odd": phrase_for("what the next lay must be", "odd"),
    "even": phrase_for("what the next lay must be", "even"),
}
_AWAITED = {
    "raid": phrase("{name} is next, and must raid an opponent's face-up exit card."),
    "exit": phrase("{name} is next, and must take an exit card."),
    "give": phrase("{name} is next, and must give a card away."),
}


def to_beat(choices: Choices, view: MonstersView) -> Card | None:
    """The card that the next lay must match, if there is one."""
    top = choices.cards[view.top] if view.top else None
    return None if {"reset", "lower"} & set(view.next_lay) else top


def requirements(choices: Choices, view: MonstersView) -> list[str]:
    """What the next lay must be, such as "odd" and "3 or higher"."""
    if view.bindings and not choices.can_be_followed:
        return [phrase_for("what the next lay must be", "nothing fits")]
    parts: list[str] = [words for binding, words in _BINDINGS.items() if binding in view.bindings]
    top = to_beat(choices, view)
    if top and top.value == math.inf:
        parts.append(phrase_for("what the next lay must be", "an infinity card"))
    elif top:
        parts.append(
            phrase_for("what the next lay must be", "{value} or higher", value=top.value_text)
        )
    elif view.top and "lower" in view.bindings:
        top = choices.cards[view.top]
        if top.value == math.inf:
            parts.append(phrase_for("what the next lay must be", "lower than infinity"))
        else:
            parts.append(
                phrase_for("what the next lay must be", "lower than {value}", value=top.value_text)
            )
    return parts or [phrase_for("what the next lay must be", "anything")]


def outcome_of(lay: PickedLay, choices: Choices, view: MonstersView) -> tuple[str, str]:
    """A heading for the lay button, and what the lay would do."""
    first, top, size = lay.cards[0], lay.cards[-1], len(lay.cards)
    if lay.refusal:
        return LAY, phrase("Not what is asked") if _is_unmet(lay) else phrase("Not a set or a run")
    if size == 1:
        # Translators: this and the next two head a button, in about 18 letters.
        heading = phrase("Lay 1 card")
    elif first.value == top.value:
        heading = phrase("Lay set of {size}", size=size)
    else:
        heading = phrase("Lay run of {size}", size=size)
    if burn := next((step for step in lay.acting if step.trait == traits.BURN), None):
        return heading, on_card(burn._replace(condition=0))
    if lay.captures:
        points = choices.worth(view.stack) + sum(card.points for card in lay.cards)
        return heading, plural("Captures {count} point!", "Captures {count} points!", points)
    if lay.guarded:
        return heading, phrase("Guarded: no capture")
    if len(recipe_of(top)) > 1 and lay.acting:
        return heading, phrase("Sets off its special rule")
    if lay.acting:
        return heading, on_card(lay.acting[0]._replace(condition=0))
    return heading, (lay.idle and kind_of(lay.idle[0]).in_vain) or phrase("No capture")


def _is_unmet(lay: PickedLay) -> bool:
    return lay.refusal is not None and lay.refusal.rule == "next-lay"


def prompt(choices: Choices, view: MonstersView, look: Look) -> str:
    if view.phase == "over":
        return joined([GAME_OVER, *(it.text for it in look.events if isinstance(it, Scored))])
    name = look.name_and_note(view.active)
    if choices.phase is None:
        return _awaited(choices, view, name)
    if choices.phase == "give":
        return phrase(
            "{name}: click the card that you give to {rival}. Everybody will see it.",
            name=name,
            rival=receiver_name(view, look),
        )
    if choices.phase == "raid":
        return phrase(
            "{name}: click an opponent's face-up exit card, to raid it for your capture pile.",
            name=name,
        )
    if choices.phase == "exit":
        return phrase(
            "{name}: your hand is empty, so click one of your exit cards to take it.", name=name
        )
    if choices.lay:
        return _after_picking(choices.lay, bool(choices.fitting), name)
    return (_when_bound if view.bindings else _before_picking)(choices, view, name)


def _awaited(choices: Choices, view: MonstersView, name: str) -> str:
    if view.phase != "lay":
        return _AWAITED[view.phase].filled(name=name)
    if not view.stack:
        return phrase("{name} is next, and starts the stack.", name=name)
    if view.bindings:
        return joined((phrase("{name} is next.", name=name), _next_lay(choices, view)))
    if not (top := to_beat(choices, view)):
        return phrase("{name} is next, and must lay anything, or pick up.", name=name)
    if top.value == math.inf:
        return phrase("{name} is next, and must lay an infinity card, or pick up.", name=name)
    return phrase(
        "{name} is next, and must lay {value} or higher, or pick up.",
        name=name,
        value=top.value_text,
    )


def _next_lay(choices: Choices, view: MonstersView) -> str:
    # Translators: {demands} is such as "odd, 3 or higher".
    return phrase("Next lay: {demands}.", demands=with_commas(requirements(choices, view)))


def _when_bound(choices: Choices, view: MonstersView, name: str) -> str:
    if not choices.can_be_followed:
        task = phrase("So click Pick up.")
    elif not choices.playable:
        task = phrase("You have no such lay, so click Pick up.")
    else:
        task = phrase("Click your cards, then Lay; or click Pick up.")
    return joined((phrase("{name} to play.", name=name), _next_lay(choices, view), task))


def _before_picking(choices: Choices, view: MonstersView, name: str) -> str:
    if not view.stack:
        return phrase("{name}: start the stack. Click a card, a set or a run, then Lay.", name=name)
    if not (top := to_beat(choices, view)):
        task = phrase("{name}: lay anything.", name=name)
    elif top.value == math.inf:
        if not choices.playable:
            return phrase(
                "{name}: you need an infinity card and have none, so click Pick up.", name=name
            )
        task = phrase("{name}: lay an infinity card.", name=name)
    elif not choices.playable:
        return phrase(
            "{name}: you need {value} or higher and have none, so click Pick up.",
            name=name,
            value=top.value_text,
        )
    else:
        task = phrase("{name}: lay {value} or higher.", name=name, value=top.value_text)
    # Translators: Lay and Pick up are the two buttons.
    return joined((task, phrase("Click a card, a set or a run, then Lay; or click Pick up.")))


def _after_picking(lay: PickedLay, can_add: bool, name: str) -> str:
    if lay.refusal:
        if _is_unmet(lay):
            cause = labelled(name, lay.refusal.cause)
            advice = phrase("Add a marked card, or click a raised card to put it back.")
        else:
            cause = phrase("{name}: these cards are no set or run.", name=name)
            advice = phrase("Pick the cards between, or click a raised card to put it back.")
        return joined((cause, advice if can_add else phrase("Click a raised card to put it back.")))
    if lay.captures:
        task = phrase("{name}: click Lay to lay {cards} and capture the stack.")
    elif can_add:
        task = phrase("{name}: click Lay to lay {cards}, or add a marked card.")
    else:
        task = phrase("{name}: click Lay to lay {cards}.")
    return task.filled(name=name, cards=contents(tuple(card.title for card in lay.cards)))
