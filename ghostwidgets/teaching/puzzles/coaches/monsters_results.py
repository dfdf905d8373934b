"""Monsters: what a move does and what it lets the next player do, as sentences."""

from __future__ import annotations

from collections.abc import Iterator

from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.phrases import phrase, plural
from ghostwidgets.monsters.bots.deeds import special_deeds
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.teaching.puzzles.coaches.monsters_cards import named, worth
from ghostwidgets.teaching.puzzles.coaches.monsters_plays import Play, WayOut


def deeds(play: Play, naming: Naming) -> Iterator[str]:
    """What happens in the mover's own turn."""
    if cards := play.picked_up:
        yield plural(
            "That takes {count} card worth {points} into the hand.",
            "That takes {count} cards worth {points} into the hand.",
            len(cards),
            points=worth(cards),
        )
    elif play.captured:
        yield capture(play)
    elif play.stack and not play.ends_game:
        yield plural(
            "That leaves {count} card worth {points} on the stack.",
            "That leaves {count} cards worth {points} on the stack.",
            len(play.stack),
            points=worth(play.stack),
        )
    if play.is_guarded:
        yield phrase("The stack was guarded, so those cards capture nothing.")
    if play.raid:
        yield _raid(*play.raid, naming, is_chosen=not play.laid)
    if not play.ends_game:
        yield from special_deeds(play.log, len(play.view.seats), naming)
    elif play.view.reason == "out":
        yield phrase("{name} goes out, which ends the game.", name=naming.seat(play.seat))
    else:
        yield phrase("The game ends in a stalemate.")


def capture(play: Play) -> str:
    return plural(
        "That captures {count} card worth {points}.",
        "That captures {count} cards worth {points}.",
        len(play.captured),
        points=worth(play.captured),
    )


def _raid(card: Card, victim: int, naming: Naming, *, is_chosen: bool) -> str:
    if is_chosen:
        words = plural(
            "The raid takes {card} from {name}, for {count} point.",
            "The raid takes {card} from {name}, for {count} points.",
        )
    else:
        words = plural(
            "At best the raid takes {card} from {name}, for {count} point.",
            "At best the raid takes {card} from {name}, for {count} points.",
        )
    return words.filled(count=card.points, card=named([card]), name=naming.seat(victim))


def replies(play: Play, naming: Naming) -> Iterator[str]:
    """What the next player is known to be able to do, or to have to. It may be nothing."""
    if play.ends_game:
        return
    rival = naming.seat(play.next_seat)
    if play.known_catch:
        caught = play.catching_reply().captured
        yield plural(
            "{name} can then lay {cards}, and capture {count} card worth {points}.",
            "{name} can then lay {cards}, and capture {count} cards worth {points}.",
            len(caught),
            name=rival,
            cards=named(play.known_catch),
            points=worth(caught),
        )
    elif play.pick_up_chance == 1:
        yield forced_pick_up(play, rival)
    if play.way_out:
        yield from _going_out(play.way_out, rival)


def forced_pick_up(play: Play, rival: str) -> str:
    return plural(
        "{name} then has no card that fits, and must pick up {count} card worth {points}.",
        "{name} then has no card that fits, and must pick up {count} cards worth {points}.",
        len(play.stack),
        name=rival,
        points=worth(play.stack),
    )


def _going_out(way: WayOut, name: str) -> Iterator[str]:
    if not way.cases:
        yield phrase("{name} can go out before anybody else has a turn.", name=name)
    elif way.is_sure:
        yield phrase("{name} has one hidden card. Whatever it is, {name} can go out.", name=name)
    else:
        # Translators: {cases} is at least 2.
        yield phrase(
            "{name} has one hidden card. With {hits} of the {cases} cards that it could be, "
            "{name} can go out.",
            name=name,
            hits=way.hits,
            cases=way.cases,
        )
    yield (
        phrase("{name} would then win.", name=name)
        if way.wins
        else phrase("That would end the game.")
    )
