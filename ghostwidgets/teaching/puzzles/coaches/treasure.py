"""Treasure Hunters: the position and its moves in words, and what tempts a beginner."""

from __future__ import annotations

from collections.abc import Iterator

from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.phrases import joined, listed, phrase, plural
from ghostwidgets.teaching.puzzles.coaches.coach import Coach, Idea
from ghostwidgets.teaching.puzzles.coaches.treasure_ideas import Comparison
from ghostwidgets.teaching.puzzles.coaches.treasure_stops import Stop
from ghostwidgets.treasure.model.names import by_place, hunter_name
from ghostwidgets.treasure.model.ruleset import TreasureRules

_GO = phrase("Go to room {room}"), phrase("Go to square {square}"), phrase("Go outside")
_STAY = phrase("Stay in room {room}"), phrase("Stay on square {square}"), phrase("Stay outside")


class TreasureCoach(Coach):
    task = phrase("Make the move that gives the team its best chance.")
    suspect_loss = 0.03
    rules: TreasureRules

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self._view = self.rules.view(self.state, self.seat)
        self._setup = self.rules.setup
        self._hunter = self._view.active

    @property
    def mover(self) -> str:
        return hunter_name(self.naming, self._setup, self._hunter)

    def is_worth_a_look(self) -> bool:
        # With few hauntings, no one move of the basic game costs much.
        return len(self._view.haunted) >= 2 or bool(self._setup.numbered)

    def beginners_moves(self) -> Iterator[Move]:
        """A room full of ghosts. Offered a jewel, one beginner is bold and another timid."""
        for move in self.moves:
            if self._view.phase == "take" or self._stop(move).is_one_short:
                yield move

    def situation(self) -> str:
        view = self._view
        hauntings = plural(
            "The house has {count} haunting.", "The house has {count} hauntings.", len(view.haunted)
        )
        limit = plural(
            "With {count} haunting, the game is lost.",
            "With {count} hauntings, the game is lost.",
            self._setup.hauntings_to_lose,
        )
        # The picture shows only the last card.
        if turned := [room for room in view.house.rooms if room in view.discards]:
            cards = phrase(
                "Room cards turned since the last shuffle: {rooms}.", rooms=listed(turned)
            )
        else:
            cards = phrase("No room card has been turned since the last shuffle.")
        return joined([self._standing(), hauntings, limit, cards])

    def _standing(self) -> str:
        name, me = self.mover, self._view.hunters[self._hunter]
        if self._view.phase == "take":
            return phrase("{name} has come to the jewel in room {room}.", name=name, room=me.at)
        where = by_place(
            me.at,
            phrase("{name} is in room {room}, and has rolled a {roll}."),
            phrase("{name} is on square {square}, and has rolled a {roll}."),
            phrase("{name} is outside, and has rolled a {roll}."),
            name=name,
            roll=self.state.roll,
        )
        load = phrase("{name} is carrying a jewel.", name=name)
        return joined([where, load if me.carrying else ""])

    def label(self, move: Move) -> str:
        if self._view.phase == "take":
            return phrase("Take the jewel") if move == "take" else phrase("Leave the jewel")
        stop = self._stop(move)
        return by_place(stop.sign, *(_STAY if stop.stays else _GO))

    def result(self, move: Move) -> str:
        stop, name = self._stop(move), self.mover
        if stop.outcome and stop.outcome.winners:
            return phrase("That wins the game.")
        if stop.outcome:
            return phrase("That loses the game at once.")
        if self._view.phase == "take" and stop.trapped:
            return phrase("Then {name} is trapped.", name=name)
        if self._view.phase == "take":
            return phrase("Then {name} can still move.", name=name)
        if stop.delivers:
            return phrase("Then {name} brings a jewel out.", name=name)
        if stop.is_outside:
            return phrase("Then {name} is outside, and fights nothing.", name=name)
        if stop.trapped and not stop.dice:
            return phrase(
                "Then {name} is trapped, until a friend comes and the haunting is cleared.",
                name=name,
            )
        return joined([self._fight(stop), self._jewel(stop) or self._errand(stop)])

    def _fight(self, stop: Stop) -> str:
        name = self.mover
        if stop.fights_haunting:
            return phrase("Then {name} fights the haunting.", name=name)
        if stop.dice:
            return plural(
                "Then {name} fights {count} ghost.",
                "Then {name} fights {count} ghosts.",
                stop.ghosts,
                name=name,
            )
        if stop.haunted:
            return phrase("Then {name} is alone with a haunting, and cannot fight it.", name=name)
        return phrase("Then {name} fights nothing.", name=name)

    def _jewel(self, stop: Stop) -> str:
        """It may be nothing."""
        name = self.mover
        if stop.finds_jewel and stop.haunted and not stop.trapped:
            return phrase("{name} reaches a jewel, but would be trapped by taking it.", name=name)
        return phrase("{name} reaches a jewel.", name=name) if stop.finds_jewel else ""

    def _errand(self, stop: Stop) -> str:
        """How far an idle hunter is from a jewel to fetch, or else the door. It may be nothing."""
        if stop.dice or stop.haunted:
            return ""
        rooms = [room for room in range(self._setup.rooms) if stop.state.jewel[room]]
        if rooms and not stop.state.carrying[self._hunter]:
            steps = min(filter(None, (stop.steps(self._hunter, room) for room in rooms)), default=0)
            words = plural(
                "The nearest jewel is {count} step away.",
                "The nearest jewel is {count} steps away.",
            )
        else:
            steps = stop.steps(self._hunter, self._setup.outside) or 0
            words = plural(
                "The way out is {count} step away.", "The way out is {count} steps away."
            )
        return words.filled(count=steps) if steps else ""

    def ideas(self, better: Move, worse: Move) -> Iterator[Idea]:
        good, bad = self._stop(better), self._stop(worse)
        comparison = Comparison(self._setup, self._view, self.naming, good, bad)
        if self._view.phase != "take":
            return comparison.walking()
        return comparison.taking() if better == "take" else comparison.leaving()

    def _stop(self, move: Move) -> Stop:
        return Stop(self.rules, self.state, move)
