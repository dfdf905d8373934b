"""Monsters: what a move does and what it lets the next player do, as sentences."""

from __future__ import annotations

from collections.abc import Iterator

from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.words import counted
from ghostwidgets.monsters.bots.deeds import special_deeds
from ghostwidgets.teaching.puzzles.coaches.monsters_cards import named, worth
from ghostwidgets.teaching.puzzles.coaches.monsters_plays import Play, WayOut


def deeds(play: Play, naming: Naming) -> Iterator[str]:
    """What happens in the mover's own turn."""
    mover = naming.seat(play.seat)
    if play.picked_up:
        yield f"That takes {worth(play.picked_up)} into the hand."
    elif play.captured:
        yield f"That captures {worth(play.captured)}."
    elif play.stack and not play.ends_game:
        yield f"That leaves {worth(play.stack)} on the stack."
    if play.is_guarded:
        yield "The stack was guarded, so those cards capture nothing."
    if play.raid:
        card, victim = play.raid
        take = f"{named([card])} from {naming.seat(victim)}, for {counted(card.points, 'point')}"
        yield f"At best the raid takes {take}." if play.laid else f"The raid takes {take}."
    if not play.ends_game:
        for deed in special_deeds(play.log, len(play.view.seats), naming):
            yield f"{play.laid[-1].title} {deed}."
    elif play.view.reason == "out":
        yield f"{mover} goes out, which ends the game."
    else:
        yield "The game ends in a stalemate."


def replies(play: Play, naming: Naming) -> Iterator[str]:
    """What the next player is known to be able to do, or to have to. It may be nothing."""
    if play.ends_game:
        return
    rival = naming.seat(play.next_seat)
    if play.known_catch:
        catch = worth(play.catching_reply().captured)
        yield f"{rival} can then lay {named(play.known_catch)} and capture {catch}."
    elif play.pick_up_chance == 1:
        yield f"{rival} then has no card that fits, and must pick up {worth(play.stack)}."
    if play.way_out:
        yield _going_out(play.way_out, rival)


def _going_out(way: WayOut, rival: str) -> str:
    end = "go out and win" if way.wins else "go out and end the game"
    if not way.cases:
        return f"{rival} can {end} before anybody else has a turn."
    if way.is_sure:
        return f"{rival} has one hidden card. Whatever it is, {rival} can {end}."
    return (
        f"{rival} has one hidden card. With {way.hits} of the {way.cases} cards that it could be, "
        f"{rival} can {end}."
    )
