"""Short ways to write the positions that the tests need.

The default deck, by value: Jackalope 1, Kappa 2 (again), Chupacabra 3, Bunyip 4 (reverse),
Selkie 5, Mothman 6 (skip), Yeti 7, Sphinx 8 (guard), Minotaur 9, Griffin 10, Hydra 11, and at
infinity Phoenix (reset), Basilisk (raid), Kraken (seize) and Thunderbird (curse).
"""

import ghostwidgets as gw

MIXED = gw.Deck.default() + gw.Deck.example()
OPTIONS = ("deck", "effects", "stalemate_turns", "seed")


def seat(hand, **piles):
    """Each pile is its titles with spaces between them."""
    return {name: cards.split() for name, cards in {"hand": hand, **piles}.items()}


def table(*seats, stack="", draw="", players=3, **rest):
    """A seat is a hand or a `seat`. Those left out hold a Jackalope."""
    seats = [*seats, *["Jackalope"] * (players - len(seats))]
    options = {name: rest.pop(name) for name in OPTIONS if name in rest}
    position = {
        "seats": [seat(each) if isinstance(each, str) else each for each in seats],
        "stack": stack.split(),
        "draw": draw.split(),
    }
    return gw.Monsters.from_position(position | rest, **{"seed": 0, **options})


def play(game, *moves):
    """The rule ids of all that happened."""
    return [event.rule for move in moves for event in game.play(move)]


def pile(game, number, name="hand"):
    return " ".join(getattr(game.state.seats[number], name))


def all_cards(view):
    held = [
        card
        for each in view.seats
        for card in each.hand + each.face_up + each.face_down + each.captured
    ]
    return sorted([*view.stack, *view.draw, *view.burnt, *held])
