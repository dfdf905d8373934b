"""Plays a Treasure Hunters move through the public API, and the dice and cards after it."""

from fractions import Fraction
from functools import cache

import ghostwidgets as gw
from tests.teaching.claims.reading import played

FACES = range(1, 7)


class Stop:
    """The game after a move, and games that go on from its board."""

    def __init__(self, game, move):
        self.hunter = game.state.active
        self.after, self.events = played(game, move)
        self.state = self.after.state
        self.me = self.state.hunters[self.hunter]
        self.place = self.me.at
        self.friends = [
            n
            for n, each in enumerate(self.state.hunters)
            if each.at == self.place and n != self.hunter
        ]

    def resumed(self, phase, hunter=None, roll=1, places=()):
        position = self.state.to_dict()
        position["active"] = self.hunter if hunter is None else hunter
        position |= {"phase": phase, "roll": None if phase == "roll" else roll}
        for number, place in dict(places).items():
            position["hunters"][number]["at"] = place
        return gw.TreasureHunters.from_position(position, seed=0, **self.after.options)

    def fight(self, friend=None):
        """The game at the battle dice, if there is a fight."""
        game = self.resumed("move", places={} if friend is None else {friend: self.place})
        game.play("stay")
        while game.state.phase in ("reveal", "take"):
            game.play("leave") if game.state.phase == "take" else game.step()
        return game if game.state.phase == "battle" else None

    def chance_to_win_the_fight(self, friend=None):
        game = self.fight(friend)
        before = game.state.ghosts, game.state.haunted
        ends = {result: played(game, result)[0].state for result in game.odds()}
        return sum(p for r, p in game.odds().items() if (ends[r].ghosts, ends[r].haunted) != before)

    def rolls_to(self, hunter, room):
        if self.state.hunters[hunter].at == room:
            return list(FACES)
        return [n for n in FACES if not self.resumed("move", hunter, n).why_not(f"move {room}")]

    def steps(self, hunter):
        """To each place, a roll of 1 at a time. The others wait in a room, out of the way."""
        steps = {self.state.hunters[hunter].at: 0}
        queue = list(steps)
        for place in queue:
            places = dict.fromkeys(range(len(self.state.hunters)), "A") | {hunter: place}
            near = [move.place for move in self.resumed("move", hunter, 1, places).legal_moves()]
            if place == "1":  # A jewel that must wait for its number still has so far to go.
                steps.setdefault("outside", steps[place] + 1)
            for each in near:
                if each and each not in steps:
                    steps[each] = steps[place] + 1
                    queue.append(each)
        return steps

    def cards(self, kind, room=None):
        """Those of the pile that bring such an event, one for each copy."""
        game = self.resumed("card")
        events = {card: played(game, f"card {card}")[1] for card in set(game.state.pile)}
        return [
            card
            for card in game.state.pile
            if kind in events[card] and room in (None, getattr(events[card][kind], "room", None))
        ]

    def race(self, room):
        """The chance that a card which haunts the room comes before one that shuffles."""
        shufflers = sum(card.startswith(("shuffle", "draw")) for card in self.state.pile)
        haunting = len(self.cards("haunted", room))
        return Fraction(haunting, haunting + shufflers)

    def is_one_short(self, room, fewer=0):
        """Whether the room's own card would haunt it, with so many ghosts fewer there."""
        ghosts = {room: self.state.ghosts.get(room, 0) - fewer}
        game = gw.TreasureHunters.from_position({"phase": "card", "roll": 1, "ghosts": ghosts})
        return "haunted" in played(game, f"card {room}")[1]


stop = cache(Stop)
