"""Treasure Hunters: what tempts a beginner, and why another move is better."""

from __future__ import annotations

from collections.abc import Iterator

from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.words import counted, listed
from ghostwidgets.teaching.puzzles.coaches.coach import Coach, Idea, Topic, odds
from ghostwidgets.teaching.puzzles.coaches.treasure_stops import Stop, roll_needed
from ghostwidgets.treasure.model.names import hunter_name
from ghostwidgets.treasure.model.view import TreasureView, whereabouts
from ghostwidgets.treasure.rules.state import DIE_SIDES, Setup
from ghostwidgets.treasure.rules.walking import must_wait

_TEAM_UP = Topic("Who needs you?", "What can two hunters do that one cannot?", 1, ("unhaunt",))
_STAY = Topic("Stay or go?", "Staying is a move too. What would it do?", 2, ("move", "fight"))
_GO_FIRST = Topic(
    "Think of the next turn", "Where could your friends go after you?", 3, ("unhaunt",)
)
_TAKING = Topic(
    "Take it or leave it?", "What can you do next turn, with it and without it?", 1, ("take",)
)
_PREVENT = Topic(
    "What cannot wait?", "What is the worst that the next ghost card can do?", 2, ("haunting",)
)
_COUNT_CARDS = Topic(
    "Count the cards", "Which ghost cards can still come?", 3, ("ghost-card", "overflow")
)
_TWO_DICE = Topic("Which fight?", "How many dice would you roll in each room?", 2, ("fight",))
_HURRY = Topic("Fight or run?", "What is still missing for a win?", 2, ("escaped",))
_ON_THE_WAY = Topic(
    "A long way round", "Where will you be needed on your next turn?", 3, ("move", "unhaunt")
)
_TRAP = Topic("Mind your step", "Can you leave every room that you can enter?", 1, ("trapped",))


class TreasureCoach(Coach):
    task = "Make the move that gives the team its best chance."

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self._view: TreasureView = self.rules.view(self.state, self.seat)
        self._setup: Setup = self.rules.setup
        self._hunter = self._view.active

    @property
    def mover(self) -> str:
        return self._names([self._hunter])

    def is_worth_a_look(self) -> bool:
        # With few hauntings, no one move of the basic game costs much.
        return len(self._view.haunted) >= 2 or bool(self._setup.numbered)

    def beginners_moves(self) -> Iterator[Move]:
        """A room full of ghosts. Offered a jewel, one beginner is bold and another timid."""
        for move in self.moves:
            if self._view.phase == "take" or self._stop(move).is_one_short:
                yield move

    def situation(self) -> str:
        view, me = self._view, self._view.hunters[self._hunter]
        if view.phase == "take":
            now = f"{self.mover} has come to the jewel {whereabouts(me.at)}."
        else:
            load = " with a jewel" * me.carrying
            now = f"{self.mover} is {whereabouts(me.at)}{load}, and has rolled a {view.roll}."
        # The picture shows only the last card.
        turned = [room for room in view.house.rooms if room in view.discards]
        cards = f"Room cards turned since the last shuffle: {listed(turned) if turned else 'none'}."
        hauntings = counted(len(view.haunted), "haunting")
        return (
            f"{now} The house has {hauntings}, and with {self._setup.hauntings_to_lose} the game "
            f"is lost. {cards}"
        )

    def verb(self, move: Move) -> str:
        if self._view.phase == "take":
            return f"{move} the jewel"
        if move == "stay":
            return f"stay {whereabouts(self._view.hunters[self._hunter].at)}"
        stop = self._stop(move)
        return "go outside" if stop.is_outside else f"go to {stop.name}"

    def result(self, move: Move) -> str:
        stop = self._stop(move)
        if self._view.phase == "take":
            return f"Then {self.mover} {'is trapped' if stop.trapped else 'can still move'}."
        foe = "the haunting" if stop.haunted else counted(stop.ghosts, "ghost")
        deeds = {
            "brings a jewel out": stop.delivers,
            "is out of the house": stop.is_outside and not stop.delivers,
            "reaches a jewel": stop.finds_jewel,
            f"fights {foe}": stop.dice,
        }
        done = [words for words, holds in deeds.items() if holds]
        return f"Then {self.mover} {listed(done or self.facts(move))}."

    def ideas(self, better: Move, worse: Move) -> Iterator[Idea]:
        good, bad = self._stop(better), self._stop(worse)
        if self._view.phase == "take":
            yield from self._taking(good) if better == "take" else self._leaving(bad)
        elif good.haunted:
            yield from self._against_a_haunting(good, bad)
        else:
            if bad.trapped and not bad.friends:
                yield Idea(_TRAP, self._trapped_in(bad))
            yield from self._against_ghosts(good, bad)
            yield from self._hurrying(good, bad)
            yield from self._on_the_way(good, bad)

    # The ideas

    def _taking(self, taken: Stop) -> Iterator[Idea]:
        if taken.fights_haunting:
            yield Idea(
                _TAKING,
                f"The jewel traps {self.mover}, but {self._are(taken.friends)} there to help, "
                f"with {taken.battle()} at once. If that works, the jewel is already packed.",
            )

    def _leaving(self, taken: Stop) -> Iterator[Idea]:
        if taken.haunted and not taken.friends:
            yield Idea(
                _TAKING,
                f"{self._trapped_in(taken)} With an empty backpack, {self.mover} can still go "
                "wherever help is needed.",
            )
        elif must_wait(taken.state, self._setup, self._hunter):
            yield Idea(
                _TAKING,
                f"Jewel {self._view.delivered + 1} must leave the house first, and a jewel cannot "
                f"be put down. With this one, {self.mover} could not fetch it.",
            )

    def _against_a_haunting(self, good: Stop, bad: Stop) -> Iterator[Idea]:
        if bad.fights_haunting:
            return
        if good.friends:
            trapped = [each for each in good.friends if self._view.hunters[each].trapped]
            gain = f" If that works, {self._are(trapped)} free again." if trapped else ""
            yield Idea(
                _STAY if good.stays else _TEAM_UP,
                f"It takes two to fight a haunting, and {self._are(good.friends)} already there. "
                f"Together they have {good.battle()}.{gain}{self._stakes(good)}",
            )
            return
        rolls, helper = self._best_helper(good)
        if rolls >= 2 + (self._best_helper(bad)[0] if bad.haunted else 0):
            wait = "wait, even if the jewel traps them there" if good.trapped else "wait"
            yield Idea(
                _GO_FIRST,
                f"It takes two to fight a haunting, so somebody has to be there first and {wait}. "
                f"{self._names([helper])} can follow {roll_needed(rolls)}. "
                f"Then the two have {good.battle(dice=2)}.{self._stakes(good)}",
            )

    def _against_ghosts(self, good: Stop, bad: Stop) -> Iterator[Idea]:
        if not good.ghosts or bad.fights_haunting:
            return
        if good.haunting_cards > bad.haunting_cards and bad.is_one_short:
            yield Idea(
                _COUNT_CARDS,
                f"One more ghost would haunt {good.name}, and the same goes for {bad.name}. "
                f"But the danger is not the same. {good.threat()} {bad.threat()}",
            )
        elif good.haunting_cards > bad.haunting_cards:
            yield Idea(
                _PREVENT,
                f"One more ghost would haunt that room. {good.threat()} Fighting now, "
                f"{self.mover} has {good.battle()}.{self._stakes(good)}",
            )
        elif good.dice > bad.dice > 0:
            yield Idea(
                _TWO_DICE,
                f"{self._are(good.friends)} there too, so {self.mover} rolls two dice and has "
                f"{good.battle()}. Alone, with one die, it is only {bad.battle()}.",
            )

    def _hurrying(self, good: Stop, bad: Stop) -> Iterator[Idea]:
        if bad.finds_jewel or bad.delivers:
            return
        left = self._setup.jewels - good.state.delivered
        inside = [each for each, at in enumerate(good.state.at) if at != self._setup.outside]
        if good.is_outside and inside and not left:
            gain = f"Only {self._are(inside)} still inside."
        elif good.delivers and left:
            gain = f"{self.mover} brings a jewel out now, which leaves only {left}."
        elif good.finds_jewel:
            gain = f"The team still needs {counted(left, 'jewel')}, and one lies in {good.name}."
        else:
            return
        full = list(self._view.ghosts.values()).count(self._setup.ghosts_to_haunt - 1)
        crowd = f", and {full} rooms are one ghost from a haunting: too many to save" * (full > 3)
        yield Idea(
            _HURRY,
            f"To win, all jewels and all hunters must get out. {gain} Each extra turn has "
            f"{odds(sum(self._setup.ghost_on_roll), DIE_SIDES)} to bring a ghost card{crowd}.",
        )

    def _on_the_way(self, good: Stop, bad: Stop) -> Iterator[Idea]:
        for friend, hunter in enumerate(self._view.hunters):
            if not hunter.trapped or friend == self._hunter or bad.haunted:
                continue
            near, far = (stop.rolls_to(self._hunter, self.state.at[friend]) for stop in (good, bad))
            if near >= far + 2:
                yield Idea(
                    _ON_THE_WAY,
                    f"{self._names([friend])} is trapped in room {hunter.at}, and only a friend "
                    f"can help. From {good.name}, {self.mover} gets there next turn "
                    f"{roll_needed(near)}. From {bad.name} there is "
                    f"{'only ' * bool(far)}{odds(far, DIE_SIDES)}.",
                )

    # Facts and words that several ideas share

    def _stop(self, move: Move) -> Stop:
        return Stop(self.state, self._setup, self._view.house, move)

    def _best_helper(self, stop: Stop) -> tuple[int, int]:
        """How many faces of the die would bring a friend there next turn, and which friend."""
        friends = set(range(self._setup.hunters)) - {self._hunter}
        return max((stop.rolls_to(friend, stop.place), friend) for friend in friends)

    def _names(self, hunters: list[int]) -> str:
        return listed(hunter_name(self.naming, self._setup, each) for each in hunters)

    def _are(self, hunters: list[int]) -> str:
        return f"{self._names(hunters)} {'is' if len(hunters) == 1 else 'are'}"

    def _stakes(self, stop: Stop) -> str:
        """Why a haunting in this room matters, after a space. It may be nothing."""
        spare = self._setup.hauntings_to_lose - len(self._view.haunted)
        if spare <= 2:
            return f" Just {counted(spare, 'more haunting')} would lose the game."
        if stop.state.jewel[stop.place]:
            return " A jewel lies there, and nobody can carry it out of a haunted room."
        return ""

    def _trapped_in(self, stop: Stop) -> str:
        return (
            f"With a jewel in haunted {stop.name}, {self.mover} would be trapped. A friend would "
            f"have to come, and even then they have only {stop.battle(dice=2)}."
        )
