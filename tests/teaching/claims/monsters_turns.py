"""Plays a Monsters move and its replies through the public API, to see what is true of them."""

import math
from collections import Counter
from functools import cache
from itertools import combinations
from typing import NamedTuple

import ghostwidgets as gw
from tests.teaching.claims.reading import played

CARDS = {card.title: card for card in gw.Deck.default().cards}


def points(titles):
    return sum(CARDS[title].points for title in titles)


def worth(titles):
    return len(titles), points(titles)


def name(titles):
    parts = []
    for title, copies in Counter(titles).items():
        value = "∞" if CARDS[title].value == math.inf else CARDS[title].value
        parts.append(f"{copies} × " * (copies > 1) + f"{title} ({value})")
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


class Turn(NamedTuple):
    after: gw.Monsters
    events: dict
    kept: list
    """What the mover knew beforehand would be in the hand."""

    def cards(self, kind):
        return self.events[kind].cards if kind in self.events else ()


@cache
def turn(game, move):
    """The move, and then the richest raid and exit card."""
    after, events = played(game, move)
    while after.state.phase in ("raid", "exit"):
        choice = max(after.legal_moves(), key=lambda each: points(each.cards))
        events |= {event.kind: event for event in after.play(choice)}
    done = Turn(after, events, [])
    hand = Counter(game.state.seats[game.to_play].hand + done.cards("picked_up"))
    return done._replace(kept=list((hand - Counter(done.cards("laid"))).elements()))


def this(at):
    return turn(at.game, at.move)


def catches(hand, stack=()):
    """The names of the lays that capture the stack, from this hand at a table of its own."""
    if not hand:
        return []
    seats = [{"hand": list(hand)}, {"hand": ["Yeti"]}]
    deck = gw.Deck.default() + gw.Deck.default().only("Yeti")  # The hand may hold every Yeti.
    table = gw.Monsters.from_position({"seats": seats, "stack": list(stack)}, deck=deck, seed=0)
    return [name(m.cards) for m in table.legal_moves() if turn(table, m).cards("captured")]


def known_lays(at, move):
    """The next player's, of cards that everybody saw."""
    after = turn(at.game, move).after
    seen = Counter(after.state.seats[after.to_play].remembered)
    return [lay for lay in after.legal_moves() if lay.cards and Counter(lay.cards) <= seen]


def known_catches(at, move):
    after = turn(at.game, move).after
    if after.to_play in (None, at.game.to_play):
        return {}
    lays = {name(lay.cards): turn(after, lay).cards("captured") for lay in known_lays(at, move)}
    return {words: cards for words, cards in lays.items() if cards}


def dealt(at, hidden_hand, lucky=None):
    """After the move, with these hidden cards for the next player and the cheapest for `lucky`."""
    done, mover = this(at), at.game.to_play
    position = done.after.view("public").to_dict()
    known = list(done.kept)
    if "took_exit" in done.events and done.events["took_exit"].face_up:
        known.append(done.events["took_exit"].card)
    own = position["seats"][mover]["hand"]
    own[:] = known + [None] * (len(own) - len(known))
    rest = Counter(at.game.view(mover).unseen) - Counter(hidden_hand)
    cards = iter([*hidden_hand, *sorted(rest.elements(), key=lambda title: CARDS[title].points)])
    seats = position["seats"]
    seats = [seats[done.after.to_play], seats[lucky or 0], *seats]
    piles = [seat[pile] for seat in seats for pile in ("hand", "face_down")]
    for pile in (*piles, position["draw"]):
        pile[:] = [title or next(cards) for title in pile]
    return gw.Monsters.from_position(position, seed=0)


def endings(game):
    """The outcomes that the player can reach before anybody else has a turn."""
    for move in game.legal_moves():
        after, _ = played(game, move)
        if after.outcome:
            yield after.outcome
        elif after.to_play == game.to_play:
            yield from endings(after)


def hidden_in_hand(at):
    after = this(at).after
    return after.view("public").seats[after.to_play].hand.count(None)


def goes_out(at, hidden_hand, and_wins):
    rival = this(at).after.to_play
    return all(
        any(
            end.reason == "out" and (end.winners == (rival,) or not and_wins)
            for end in endings(dealt(at, hidden_hand, lucky))
        )
        for lucky in range(at.game.players)
    )


def unseen(at):
    return at.game.view(at.game.to_play).unseen


def stuck_share(at):
    """Of all the hands that the next player could hold, those that can only pick up."""
    hidden = hidden_in_hand(at)
    if known_lays(at, at.move) or not hidden:
        return int(not known_lays(at, at.move))
    fits = {
        title: any(lay.cards == (title,) for lay in dealt(at, [title]).legal_moves())
        for title in set(unseen(at))
    }
    hands = [any(map(fits.get, hand)) for hand in combinations(unseen(at), hidden)]
    return hands.count(False) / len(hands)


def must_pick_up(at, who, size):
    after = this(at).after
    return who == after.to_play and worth(turn(after, "pick up").cards("picked_up")) == size


def usual_next(game):
    return (game.to_play + game.state.direction) % game.players


def is_mover(at, who):
    return who == at.game.to_play


def raid_of(at):
    raid = this(at).events["raided"]
    return name([raid.card]), raid.victim, points([raid.card])
