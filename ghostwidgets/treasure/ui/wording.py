"""What the board says in words."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from ghostwidgets.core.showing.presenter import EndScreen, Look
from ghostwidgets.core.wording import phrases
from ghostwidgets.core.wording.phrases import (
    joined,
    listed,
    phrase,
    phrase_for,
    plural,
    with_commas,
)
from ghostwidgets.treasure.model.names import by_place, card_title, face_title
from ghostwidgets.treasure.model.narrator import DOORS_LOCKED
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.model.view import Hunter, TreasureView
from ghostwidgets.treasure.model.ways.passages import when_open

_STANDS = (
    phrase("{name} is in room {room}."),
    phrase("{name} is on square {square}."),
    phrase("{name} is outside."),
)
_MOVE_TO = (
    # Translators: a label for a move. {room} is the letter of the room where it ends.
    phrase_for("a move", "move {room}"),
    # Translators: a label for a move. {square} is the number of the square where it ends.
    phrase_for("a move", "move {square}"),
    phrase_for("a move", "move outside"),
)
_SHORT_MOVES = {
    "stay": phrase_for("a move", "stay"),
    "take": phrase_for("a move with a jewel", "take"),
    "leave": phrase_for("a move with a jewel", "leave"),
}
_CARD_RULES = {
    "blue": phrase("The blue doors are locked, and all others open."),
    "green": phrase("The green doors are locked, and all others open."),
    "shuffle": phrase("All cards go back into the pile, and locked doors open."),
}


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to 0% or 100% unless it is exactly that."""
    rounded = round(chance * 100)
    if rounded == 0 < chance:
        return joined(["<", phrases.percent(0.01)], "")
    if rounded == 100 and chance < 1:
        return joined([">", phrases.percent(0.99)], "")
    return phrases.percent(rounded / 100)


def so_many(done: int, total: int) -> str:
    return phrase("{done} of {total}", done=done, total=total)


def as_sentences(labels: Iterable[str]) -> str:
    """Each label with a full stop."""
    return joined(joined([label, "."], "") for label in labels)


def move_words(move: str) -> str:
    kind, _, rest = move.partition(" ")
    match kind, rest.split():
        case "move", _:
            return by_place(rest, *_MOVE_TO)
        case "roll", _:
            return phrase_for("a result of the movement die", "roll {roll}", roll=rest)
        case "card", _:
            return phrase_for("a ghost card that is turned", "card {card}", card=card_title(rest))
        case "jewel", _:
            return phrase("jewel {number}", number=rest)
        case "battle", [face]:
            return phrase_for("a result of the battle dice", "battle {face}", face=face_title(face))
        case "battle", [first, second]:
            # Translators: the places are the faces of two dice, which you may join with "and".
            text = phrase_for("a result of the battle dice", "battle {first} {second}")
            return text.filled(first=face_title(first), second=face_title(second))
    return _SHORT_MOVES[kind]


def card_rule(card: str) -> str:
    """What the card does."""
    if card.startswith("draw"):
        return plural(
            "{count} more card is turned over, and then all are shuffled.",
            "{count} more cards are turned over, and then all are shuffled.",
            int(card[-1]),
        )
    return _CARD_RULES.get(card) or phrase(
        "A ghost goes to room {room}, or to the next room that is not haunted.", room=card
    )


def with_contents(
    places: Mapping[str, str], view: TreasureView, names: Sequence[str]
) -> dict[str, str]:
    """The name of each place, followed by whatever is in it."""
    found: defaultdict[str, list[str]] = defaultdict(list)
    for room in view.haunted:
        found[room].append(phrase_for("said of a room", "haunted"))
    for room, count in view.ghosts.items():
        found[room].append(plural("{count} ghost", "{count} ghosts", count))
    for room, number in view.jewels.items():
        found[room].append(phrase("jewel {number}", number=number) if number else phrase("a jewel"))
    for name, hunter in zip(names, view.hunters, strict=True):
        found[hunter.at].append(name)
    return dict(places) | {
        place: phrase("{place}: {contents}", place=places[place], contents=with_commas(things))
        for place, things in found.items()
    }


def passages_from(rules: TreasureRules, leads_to: Iterable[str]) -> str:
    """For a room that has passages to these rooms."""
    text = phrase("A passage leads from here to room {room}.")
    return joined([*(text.filled(room=room) for room in leads_to), when_open(rules.setup)])


def _passages(rules: TreasureRules) -> list[str]:
    text = phrase("A passage joins rooms {first} and {second}.")
    passages = [text.filled(first=a, second=b) for a, b in rules.house.passages]
    return [*passages, when_open(rules.setup)] if passages else []


def player_note(view: TreasureView, look: Look) -> str:
    """The note on whoever plays the active hunter, such as "greedy bot", ready to be drawn."""
    return look.language.say(look.notes.get(view.hunters[view.active].seat, "")).strip()


def hunter_status(name: str, hunter: Hunter) -> str:
    """Where it is, and what it carries."""
    if hunter.trapped:
        stands: str = phrase("{name} is trapped in room {room}.", name=name, room=hunter.at)
    else:
        stands = by_place(hunter.at, *_STANDS, name=name)
    if hunter.number:
        return joined(
            [stands, phrase("{name} carries jewel {number}.", name=name, number=hunter.number)]
        )
    if hunter.carrying:
        return joined([stands, phrase("{name} carries a jewel.", name=name)])
    return stands


def scores(rules: TreasureRules, view: TreasureView) -> tuple[str, str]:
    """The labels of both tracks."""
    jewels, hauntings = len(view.house.jewels), rules.options["hauntings_to_lose"]
    return (
        phrase("Jewels out: {done} of {total}", done=view.delivered, total=jewels),
        phrase("Hauntings: {done} of {total}", done=len(view.haunted), total=hauntings),
    )


def ending(view: TreasureView) -> EndScreen:
    jewels, reason = len(view.house.jewels), view.outcome and view.outcome.reason
    if reason == "escaped":
        why = plural(
            "After {count} turn every hunter is outside, and every jewel is delivered.",
            "After {count} turns every hunter is outside, and every jewel is delivered.",
            view.turn + 1,
        )
        return EndScreen(phrase("The hunters win!"), why)
    if reason == "overrun":
        why = plural(
            "The house is overrun: room {rooms} is haunted.",
            "The house is overrun: rooms {rooms} are haunted.",
            len(view.haunted),
            rooms=listed(view.haunted),
        )
    elif reason == "all-trapped":
        why = phrase("Every hunter is trapped alone with a jewel, so nobody can fight a haunting.")
    else:
        why = phrase(
            "Deadlock: every backpack is full, and none holds jewel {number}.",
            number=view.delivered + 1,
        )
    delivered = plural(
        "The hunters delivered {done} of {count} jewel.",
        "The hunters delivered {done} of {count} jewels.",
        jewels,
        done=view.delivered,
    )
    return EndScreen(phrase("The ghosts win!"), joined([why, delivered]))


def description(rules: TreasureRules, view: TreasureView, look: Look) -> str:
    return joined(
        [
            phrase("The house from above."),
            *map(hunter_status, rules.hunter_names(look.names), view.hunters),
            as_sentences(scores(rules, view)),
            DOORS_LOCKED[view.locked] if view.locked else "",
            *_passages(rules),
        ]
    )
