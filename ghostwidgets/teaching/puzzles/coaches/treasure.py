"""Treasure Hunters: what tempts a beginner, and why another move is better."""

from __future__ import annotations

from collections.abc import Iterator

from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.phrases import listed
from ghostwidgets.core.wording.words import counted
from ghostwidgets.teaching.puzzles.coaches.coach import Coach, Idea, Topic, odds, sentences
from ghostwidgets.teaching.puzzles.coaches.treasure_stops import Stop, roll_needed
from ghostwidgets.treasure.bots.planner import is_one_short
from ghostwidgets.treasure.model.names import hunter_name
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.model.view import whereabouts
from ghostwidgets.treasure.rules.state import DIE_SIDES
from ghostwidgets.treasure.rules.walking import is_trapped, must_wait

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
    suspect_loss = 0.03
    rules: TreasureRules

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self._view = self.rules.view(self.state, self.seat)
        self._setup = self.rules.setup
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
        stop, mover = self._stop(move), self.mover
        if stop.outcome:
            return "That wins the game." if stop.outcome.winners else "That loses the game at once."
        if self._view.phase == "take":
            return f"Then {mover} is trapped." if stop.trapped else f"Then {mover} can still move."
        if stop.delivers:
            return f"Then {mover} brings a jewel out."
        if stop.is_outside:
            return f"Then {mover} is outside, and fights nothing."
        jewel = f"{mover} reaches a jewel." * stop.finds_jewel
        if stop.haunted and stop.finds_jewel and not stop.trapped:
            jewel = f"{mover} reaches a jewel, but would be trapped by taking it."
        if stop.fights_haunting:
            return sentences(f"Then {mover} fights the haunting.", jewel)
        if stop.dice:
            return sentences(f"Then {mover} fights {counted(stop.ghosts, 'ghost')}.", jewel)
        if stop.trapped:
            return f"Then {mover} is trapped, until a friend comes and the haunting is cleared."
        if stop.haunted:
            return sentences(f"Then {mover} is alone with a haunting, and cannot fight it.", jewel)
        return sentences(f"Then {mover} fights nothing.", jewel or self._errand(stop))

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

    # The ideas. The search picks puzzles by topic, so their conditions decide what a seed finds.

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
        no_cure = "Fighting ghosts does not take any haunting away." * bool(bad.dice)
        if good.friends:
            trapped = [each for each in good.friends if self._view.hunters[each].trapped]
            why = sentences(
                f"It takes two to fight a haunting, and {self._are(good.friends)} already there.",
                f"Together they have {good.battle()}.",
                f"If that works, {self._are(trapped)} free again." if trapped else "",
                self._stakes(good),
            )
            left = f"Left alone, {self._names(good.friends)} cannot fight the haunting."
            why_not = left if good.stays and len(good.friends) == 1 else no_cure
            yield Idea(_STAY if good.stays else _TEAM_UP, why, why_not)
            return
        rolls, helper = self._best_helper(good)
        if rolls >= 2 + (self._best_helper(bad)[0] if bad.haunted else 0):
            wait = "wait, even if the jewel traps them there" if good.trapped else "wait"
            yield Idea(
                _GO_FIRST,
                f"It takes two to fight a haunting, so somebody has to be there first and {wait}. "
                f"As things stand, {self._names([helper])} can follow {roll_needed(rolls)}. "
                f"Then the two have {good.battle(with_a_friend=True)}. {self._stakes(good)}",
                no_cure or self._no_win_yet(bad),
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
            why = sentences(
                f"One more ghost would haunt {good.name}.",
                good.threat(),
                f"Fighting now, {self.mover} has {good.battle()}.",
                "If that works, the next ghost cannot haunt the room.",
                "A haunting is much worse, since it takes two hunters to fight it.",
                self._stakes(good),
            )
            can_wait = f"One more ghost would not haunt {bad.name}, so that fight can wait."
            why_not = can_wait if bad.ghosts else sentences(self._no_win_yet(bad), self._crowd(bad))
            yield Idea(_PREVENT, why, why_not)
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
            gain = f"All the jewels are out then, and only {self._are(inside)} still inside."
        elif good.delivers and left:
            gain = f"{self.mover} brings a jewel out now, which leaves only {left}."
        elif good.finds_jewel:
            gain = f"The team still needs {counted(left, 'jewel')}, and one lies in {good.name}."
        else:
            return
        card = odds(good.rolls_with_a_card(), DIE_SIDES)
        why = sentences(
            "To win, all jewels and all hunters must get out.",
            gain,
            f"Each extra turn has {card} to bring a ghost card.",
            self._crowd(good),
        )
        delay = f"The team cannot win before {self.mover} has had another turn to get out."
        yield Idea(_HURRY, why, delay * (good.is_outside and not bad.is_outside))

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
        return Stop(self.rules, self.state, move)

    def _best_helper(self, stop: Stop) -> tuple[int, int]:
        """How many faces of the die would bring a friend there next turn, and which friend."""
        friends = set(range(self._setup.hunters)) - {self._hunter}
        return max((stop.rolls_to(friend, stop.place), friend) for friend in friends)

    def _names(self, hunters: list[int]) -> str:
        return listed(hunter_name(self.naming, self._setup, each) for each in hunters)

    def _are(self, hunters: list[int]) -> str:
        return f"{self._names(hunters)} {'is' if len(hunters) == 1 else 'are'}"

    def _stakes(self, stop: Stop) -> str:
        """Why a haunting in this room matters."""
        spare = self._setup.hauntings_to_lose - stop.state.hauntings
        jewel = "A jewel lies there, and nobody can carry it out of a haunted room."
        return sentences(
            f"With {counted(spare, 'more haunting')}, the game is lost.",
            jewel * stop.state.jewel[stop.place],
        )

    def _crowd(self, stop: Stop) -> str:
        """It is nothing unless several rooms are about to be haunted."""
        rooms = range(self._setup.rooms)
        full = sum(is_one_short(stop.state, self._setup, room) for room in rooms)
        return f"Already {full} rooms are one ghost from a haunting." * (full > 1)

    def _errand(self, stop: Stop) -> str:
        """How far the hunter is from a jewel to fetch, or else from the door. It may be nothing."""
        rooms = [room for room in range(self._setup.rooms) if stop.state.jewel[room]]
        if rooms and not stop.state.carrying[self._hunter]:
            steps = min(filter(None, (stop.steps(self._hunter, room) for room in rooms)), default=0)
            return f"The nearest jewel is {counted(steps, 'step')} away." if steps else ""
        out = stop.steps(self._hunter, self._setup.outside)
        return f"The way out is {counted(out, 'step')} away." if out else ""

    def _no_win_yet(self, stop: Stop) -> str:
        """Why the ghosts cannot be outrun from there. It may be nothing."""
        state, hunters = stop.state, range(self._setup.hunters)
        if stop.outcome:
            return ""
        if trapped := [each for each in hunters if is_trapped(state, self._setup, each)]:
            return f"The team cannot just run for it, since {self._are(trapped)} trapped."
        if jewels := sum(state.jewel):
            return f"The team cannot just run for it, with {counted(jewels, 'jewel')} to fetch."
        steps, last = max((stop.steps(each, self._setup.outside) or 0, each) for each in hunters)
        return (
            f"{self._names([last])} still has {counted(steps, 'step')} to go before the team can "
            "win, and meanwhile more ghosts can come."
        ) * bool(steps)

    def _trapped_in(self, stop: Stop) -> str:
        return (
            f"With a jewel in haunted {stop.name}, {self.mover} would be trapped. A friend would "
            f"have to come, and even then they have only {stop.battle(with_a_friend=True)}."
        )
