"""Games of Monsters, and their scenes as a widget would ask for them."""

import ghostwidgets as gw
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.showing.scenes import look_at

LARGEST_DECK = gw.Deck.default() + gw.Deck(
    [
        (f"Beast: no. {number}", number % 13, 4, "skip" if number % 3 else None)
        for number in range(49)
    ]
)


def position(hand, stack=(), rivals=({"hand": ["Hydra"]},), draw=(), own=None, **options):
    seats = [{"hand": list(hand), **(own or {})}, *rivals]
    return gw.Monsters.from_position(
        {"seats": seats, "stack": list(stack), "draw": list(draw)}, **options
    )


def crowded(cards, deck=LARGEST_DECK):
    """Twelve seats, and seat 0 with this many cards of as many titles as can be."""
    pool = [card.title for copy in range(4) for card in deck.cards if card.copies > copy]
    rivals = [{"hand": [pool.pop()], "face_up": [pool.pop(), pool.pop()]} for _ in range(11)]
    return position(pool[:cards], rivals=rivals, deck=deck)


def presenter(game):
    return rules_of(game).presenter()


def look(game, seat=0, **changes):
    moves = game.legal_moves() if seat in ("all", game.to_play) else ()
    return look_at(history_of(game), len(game.played), seat, Look(moves=moves, **changes))


def scene(game, seat=0, **changes):
    return presenter(game).scene(game.view(seat), look(game, seat, **changes))


def prompt(game, seat=0, **changes):
    return presenter(game).prompt(game.view(seat), look(game, seat, **changes))


def targets(game, seat=0, **changes):
    return {target.id: target for target in scene(game, seat, **changes).targets}


def after_clicking(game, *ids, seat=0):
    """The targets once these ready ones have been clicked."""
    shown = targets(game, seat)
    for id in ids:
        assert shown[id].ready, id
        shown = targets(game, seat, picks=shown[id].action.picks)
    return shown


def steps(game, most=1000, bot="greedy"):
    """The same game at each of its decisions."""
    for _ in range(most):
        if game.outcome:
            return
        yield game
        game.step(bot)
