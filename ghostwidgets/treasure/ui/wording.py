"""What the board says in words."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction

from ghostwidgets.core.showing.presenter import Ending, Look
from ghostwidgets.core.words import counted, listed
from ghostwidgets.drawing.art.lettering import text_width
from ghostwidgets.treasure.model.narrator import jewel_title
from ghostwidgets.treasure.model.previews import fight_odds
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.model.view import TreasureView

NOTE_SIZE = 17
_LONGEST_NOTE = 200


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to 0% or 100% unless it is exactly that."""
    rounded = round(chance * 100)
    if rounded == 0 < chance:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


def shortened(note: str, width: float) -> str:
    """Users' text on one line, cut to about that width in the type of a seat's note."""
    note = " ".join(note[:_LONGEST_NOTE].split())
    while text_width(note, NOTE_SIZE) > width:
        note = f"{note[:-2]}…"
    return note


def contents(view: TreasureView) -> dict[str, str]:
    """What is in each place that is not empty."""
    found = defaultdict(list, {room: ["haunted"] for room in view.haunted})
    for room, count in view.ghosts.items():
        found[room].append(counted(count, "ghost"))
    for room, number in view.jewels.items():
        found[room].append(f"jewel {number}" if number else "a jewel")
    for index, hunter in enumerate(view.hunters):
        found[hunter.at].append(f"hunter {index}")
    return {place: ", ".join(things) for place, things in found.items()}


def seat_note(view: TreasureView, look: Look) -> str:
    """Who plays the active hunter."""
    seat = view.hunters[view.active].seat
    note = look.notes.get(seat)
    return f"Seat {seat}: {note}" if note else f"Seat {seat}"


def prompt(rules: TreasureRules, view: TreasureView, look: Look) -> str:
    if view.outcome:
        end = ending(view)
        return f"{end.headline} {end.why}"
    happens, how = _next_step(rules, view, look)
    return f"{happens}: {how}." if look.moves else f"{happens}."


def _who(view: TreasureView, look: Look) -> str:
    note = None if look.moves else look.notes.get(view.hunters[view.active].seat)
    return f"Hunter {view.active} ({shortened(note, 250)})" if note else f"Hunter {view.active}"


def _next_step(rules: TreasureRules, view: TreasureView, look: Look) -> tuple[str, str]:
    """What happens next, and how to make it happen."""
    hunter = view.hunters[view.active]
    who, room = _who(view, look), hunter.at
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


def ending(view: TreasureView) -> Ending:
    jewels, reason = len(view.house.jewels), view.outcome and view.outcome.reason
    turns = counted(view.turn + 1, "turn")
    if reason == "escaped":
        why = f"After {turns} every hunter is outside, with {counted(jewels, 'jewel')} delivered."
        return Ending("The hunters win!", why)
    if reason == "overrun":
        rooms = "room {} is" if len(view.haunted) == 1 else "rooms {} are"
        why = f"The house is overrun: {rooms.format(listed(view.haunted))} haunted."
    elif reason == "all-trapped":
        why = "Every hunter is trapped alone with a jewel, so nobody can fight a haunting."
    else:
        why = f"Deadlock: every backpack is full, and none holds jewel {view.delivered + 1}."
    return Ending(
        "The ghosts win!",
        f"{why} The hunters delivered {view.delivered} of {counted(jewels, 'jewel')}.",
    )


def description(rules: TreasureRules, view: TreasureView) -> str:
    hunters = "; ".join(f"hunter {index} {hunter}" for index, hunter in enumerate(view.hunters))
    locked = f" The {view.locked} doors are locked." if view.locked else ""
    return (
        f"The house from above: {hunters}. Jewels out: {view.delivered} of "
        f"{len(view.house.jewels)}. Hauntings: {len(view.haunted)} of "
        f"{rules.options['hauntings_to_lose']}.{locked}"
    )
