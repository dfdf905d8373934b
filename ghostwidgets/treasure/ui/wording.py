"""What the board says in words."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from ghostwidgets.core.showing.presenter import EndScreen, Look
from ghostwidgets.core.wording.words import counted, listed
from ghostwidgets.drawing.art.lettering import shortened
from ghostwidgets.treasure.model.narrator import jewel_title
from ghostwidgets.treasure.model.previews import fight_odds
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.model.ways.passages import when_open


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to 0% or 100% unless it is exactly that."""
    rounded = round(chance * 100)
    if rounded == 0 < chance:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


def card_title(card: str) -> str:
    """As it is printed on the card: "C", "Shuffle", "Draw 2" or "Blue"."""
    return card.replace("draw", "draw ").capitalize()


def card_rule(card: str) -> str:
    """What the card does. Empty for no card."""
    if card in ("blue", "green"):
        return f"The {card} doors are locked, and all others open."
    if card.startswith("draw"):
        return f"{card.removeprefix('draw')} more cards are turned over, and then all are shuffled."
    if card == "shuffle":
        return "All cards go back into the pile, and locked doors open."
    return card and f"A ghost goes to room {card}, or to the next room that is not haunted."


def contents(view: TreasureView, names: Sequence[str]) -> dict[str, str]:
    """What is in each place that is not empty."""
    found = defaultdict(list, {room: ["haunted"] for room in view.haunted})
    for room, count in view.ghosts.items():
        found[room].append(counted(count, "ghost"))
    for room, number in view.jewels.items():
        found[room].append(f"jewel {number}" if number else "a jewel")
    for name, hunter in zip(names, view.hunters, strict=True):
        found[hunter.at].append(name)
    return {place: ", ".join(things) for place, things in found.items()}


def passages_from(rules: TreasureRules, leads_to: Iterable[str]) -> str:
    """For a room that has passages to these rooms."""
    passages = [f"A passage leads from here to room {room}." for room in leads_to]
    return " ".join([*passages, when_open(rules.setup)])


def _passages(rules: TreasureRules) -> list[str]:
    joined = [f"A passage joins rooms {a} and {b}." for a, b in rules.house.passages]
    return [*joined, when_open(rules.setup)] if joined else []


def player_note(view: TreasureView, look: Look) -> str:
    """The note on whoever plays the active hunter, such as "greedy bot"."""
    return " ".join(look.notes.get(view.hunters[view.active].seat, "").split())


def prompt(rules: TreasureRules, view: TreasureView, look: Look) -> str:
    if view.outcome:
        end = ending(view)
        return f"{end.headline} {end.why}"
    happens, how = _next_step(rules, view, look)
    return f"{happens}: {how}." if look.moves else f"{happens}."


def _who(rules: TreasureRules, view: TreasureView, look: Look) -> str:
    name, note = rules.hunter_names(look.names)[view.active], player_note(view, look)
    return f"{name} ({shortened(note, 200, 17)})" if note and not look.moves else name


def _next_step(rules: TreasureRules, view: TreasureView, look: Look) -> tuple[str, str]:
    """What happens next, and how to make it happen."""
    hunter = view.hunters[view.active]
    who, room = _who(rules, view, look), hunter.at
    match view.phase:
        case "roll":
            return f"{who} rolls next", "click the die"
        case "card" if view.draws_left:
            more = counted(view.draws_left, "more card")
            return f"The Draw card turns over {more}", "click the pile"
        case "card":
            return f"{who} rolled a ghost, so a card is turned over next", "click the pile"
        case "reveal":
            return f"{who} turns the jewel in room {room} face up", "click Turn over"
        case "take":
            jewel = jewel_title(view.jewels[room] or 0)
            return f"{who} may take {jewel} in room {room}", "click Take or Leave"
        case "battle":
            foe = "the haunting" if room in view.haunted else counted(view.ghosts[room], "ghost")
            fight = fight_odds(rules, view)
            dice = "dice" if fight and fight.dice > 1 else "die"
            return f"{who} fights {foe} in room {room}", f"click the battle {dice}"
    if hunter.trapped:
        return f"{who} is trapped in room {room} and must stay", "click the room"
    if len(look.moves) == 1:
        return f"{who} has nowhere to go and must stay", "click the hunter"
    steps = counted(view.roll or 0, "step")
    return f"{who} moves up to {steps}", "click a framed place, or the hunter to stay"


def ending(view: TreasureView) -> EndScreen:
    jewels, reason = len(view.house.jewels), view.outcome and view.outcome.reason
    turns = counted(view.turn + 1, "turn")
    if reason == "escaped":
        why = f"After {turns} every hunter is outside, with {counted(jewels, 'jewel')} delivered."
        return EndScreen("The hunters win!", why)
    if reason == "overrun":
        rooms = "room {} is" if len(view.haunted) == 1 else "rooms {} are"
        why = f"The house is overrun: {rooms.format(listed(view.haunted))} haunted."
    elif reason == "all-trapped":
        why = "Every hunter is trapped alone with a jewel, so nobody can fight a haunting."
    else:
        why = f"Deadlock: every backpack is full, and none holds jewel {view.delivered + 1}."
    return EndScreen(
        "The ghosts win!",
        f"{why} The hunters delivered {view.delivered} of {counted(jewels, 'jewel')}.",
    )


def description(rules: TreasureRules, view: TreasureView, look: Look) -> str:
    team = zip(rules.hunter_names(look.names), view.hunters, strict=True)
    hunters = "; ".join(f"{name} {hunter}" for name, hunter in team)
    locked = f" The {view.locked} doors are locked." if view.locked else ""
    position = (
        f"The house from above: {hunters}. Jewels out: {view.delivered} of "
        f"{len(view.house.jewels)}. Hauntings: {len(view.haunted)} of "
        f"{rules.options['hauntings_to_lose']}.{locked}"
    )
    return " ".join([position, *_passages(rules)])
