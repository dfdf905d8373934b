"""What the board says in words."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction

from ghostwidgets.core.presenter import Ending, Look
from ghostwidgets.core.words import counted, listed
from ghostwidgets.treasure.narrator import jewel_title
from ghostwidgets.treasure.previews import fight_odds
from ghostwidgets.treasure.ruleset import TreasureRules
from ghostwidgets.treasure.view import TreasureView, whereabouts


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to 0% or 100% unless it is exactly that."""
    rounded = round(chance * 100)
    if rounded == 0 < chance:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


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
    note = (look.names or {}).get(seat)
    return f"Seat {seat}: {note}" if note else f"Seat {seat}"


def prompt(rules: TreasureRules, view: TreasureView, look: Look) -> str:
    if view.outcome:
        end = ending(view)
        return f"{end.headline} {end.why}"
    who, hunter = f"Hunter {view.active}", view.hunters[view.active]
    if view.phase == "roll":
        return f"{who} rolls next: click the die."
    if view.phase == "card":
        if view.draws_left:
            return f"The Draw card demands {counted(view.draws_left, 'more card')}: click the pile."
        return f"{who} rolled {view.roll} with a ghost: click the pile to turn a card."
    if view.phase == "reveal":
        return f"{who} found a jewel in room {hunter.at}: click Turn over to see its number."
    if view.phase == "battle":
        fight = fight_odds(rules, view)
        foe = (
            "the haunting"
            if hunter.at in view.haunted
            else counted(view.ghosts[hunter.at], "ghost")
        )
        dice = "dice" if fight and fight.dice > 1 else "die"
        return f"{who} fights {foe} in room {hunter.at}: click the battle {dice}."
    if view.phase == "take":
        choice = f"{who} may take {jewel_title(view.jewels[hunter.at] or 0)} in room {hunter.at}"
        return f"{choice}: click Take or Leave." if look.moves else f"{choice}, or leave it."
    if hunter.trapped:
        trapped = f"{who} is trapped in room {hunter.at} and must stay"
        return f"{trapped}: click the room." if look.moves else f"{trapped}."
    steps = f"{who} moves up to {counted(view.roll or 0, 'step')}"
    if not look.moves:
        return f"{steps}, or stays {whereabouts(hunter.at)}."
    return f"{steps}: click a framed place, or the hunter to stay."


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
