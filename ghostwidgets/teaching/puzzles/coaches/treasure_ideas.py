"""Treasure Hunters: why one move is better than another.

The search picks its puzzles by topic, so a change to the conditions here changes what a seed finds.
"""

from __future__ import annotations

from collections.abc import Iterator

from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.phrases import joined, listed, phrase, plural
from ghostwidgets.teaching.puzzles.coaches.coach import Idea, Topic, odds
from ghostwidgets.teaching.puzzles.coaches.treasure_odds import (
    crowd,
    reach,
    stakes,
    threat,
    together,
)
from ghostwidgets.teaching.puzzles.coaches.treasure_stops import Stop
from ghostwidgets.treasure.model.names import hunter_name
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.rules.state import DIE_SIDES, Setup
from ghostwidgets.treasure.rules.walking import is_trapped, must_wait

_TEAM_UP = Topic(
    phrase("Who needs you?"), phrase("What can two hunters do that one cannot?"), 1, ("unhaunt",)
)
_STAY = Topic(
    phrase("Stay or go?"), phrase("Staying is a move too. What would it do?"), 2, ("move", "fight")
)
_GO_FIRST = Topic(
    phrase("Think of the next turn"),
    phrase("Where could your friends go after you?"),
    3,
    ("unhaunt",),
)
_TAKING = Topic(
    # Translators: In this title and its hint, "it" is a jewel.
    phrase("Take it or leave it?"),
    phrase("What can you do next turn, with it and without it?"),
    1,
    ("take",),
)
_PREVENT = Topic(
    phrase("What cannot wait?"),
    phrase("What is the worst that the next ghost card can do?"),
    2,
    ("haunting",),
)
_COUNT_CARDS = Topic(
    phrase("Count the cards"),
    phrase("Which ghost cards can still come?"),
    3,
    ("ghost-card", "overflow"),
)
_TWO_DICE = Topic(
    phrase("Which fight?"), phrase("How many dice would you roll in each room?"), 2, ("fight",)
)
_HURRY = Topic(phrase("Fight or run?"), phrase("What is still missing for a win?"), 2, ("escaped",))
_ON_THE_WAY = Topic(
    phrase("A long way round"),
    phrase("Where will you be needed on your next turn?"),
    3,
    ("move", "unhaunt"),
)
_TRAP = Topic(
    phrase("Mind your step"),
    phrase("Can you leave every room that you can enter?"),
    1,
    ("trapped",),
)

_IT_TAKES_TWO = phrase("It takes two to fight a haunting.")


class Comparison:
    """Two moves from the position in `view`, of which `good` is the better."""

    def __init__(
        self, setup: Setup, view: TreasureView, naming: Naming, good: Stop, bad: Stop
    ) -> None:
        self._setup, self._view, self._naming = setup, view, naming
        self._good, self._bad = good, bad
        self._hunter = view.active
        self._mover = self._names([view.active])

    def taking(self) -> Iterator[Idea]:
        """Where the better move takes a jewel."""
        if self._good.fights_haunting:
            why = [
                phrase("The jewel traps {name}.", name=self._mover),
                self._helpers(),
                together(self._good),
                phrase("If that works, the jewel is already in the backpack."),
            ]
            yield Idea(_TAKING, joined(why))

    def leaving(self) -> Iterator[Idea]:
        """Where the worse move takes a jewel."""
        taken, name = self._bad, self._mover
        if taken.haunted and not taken.friends:
            free = phrase(
                "With an empty backpack, {name} can still go wherever help is needed.", name=name
            )
            yield Idea(_TAKING, joined([self._trap(), free]))
        elif must_wait(taken.state, self._setup, self._hunter):
            why = phrase(
                "Jewel {number} must leave the house first, and a jewel cannot be put down. "
                "With this one in the backpack, {name} could not fetch it.",
                number=self._view.delivered + 1,
                name=name,
            )
            yield Idea(_TAKING, why)

    def walking(self) -> Iterator[Idea]:
        """Where both moves use the roll, or stay. The most telling first."""
        if self._good.haunted:
            if not self._bad.fights_haunting:
                yield from self._teaming_up() if self._good.friends else self._going_first()
            return
        if self._bad.trapped and not self._bad.friends:
            yield Idea(_TRAP, self._trap())
        yield from self._against_ghosts()
        yield from self._hurrying()
        yield from self._on_the_way()

    def _teaming_up(self) -> Iterator[Idea]:
        good = self._good
        why = [_IT_TAKES_TWO, self._helpers(), together(good)]
        if trapped := [each for each in good.friends if self._view.hunters[each].trapped]:
            freed = plural(
                "If that works, {names} is free again.",
                "If that works, {names} are free again.",
                len(trapped),
                names=self._names(trapped),
            )
            why.append(freed)
        why_not = self._no_cure()
        if good.stays and len(good.friends) == 1:
            why_not = phrase(
                "Left alone, {name} cannot fight the haunting.", name=self._names(good.friends)
            )
        yield Idea(
            _STAY if good.stays else _TEAM_UP, joined([*why, stakes(good, self._setup)]), why_not
        )

    def _going_first(self) -> Iterator[Idea]:
        good, bad = self._good, self._bad
        rolls, helper = self._best_helper(good)
        if rolls < 2 + (self._best_helper(bad)[0] if bad.haunted else 0):
            return
        if good.trapped:
            wait = phrase(
                "Somebody has to be there first and wait, even if that means being trapped."
            )
        else:
            wait = phrase("Somebody has to be there first and wait.")
        follow = reach(self._names([helper]), good.sign, rolls)
        why = joined([_IT_TAKES_TWO, wait, follow, together(good), stakes(good, self._setup)])
        yield Idea(_GO_FIRST, why, self._no_cure() or self._no_win_yet())

    def _against_ghosts(self) -> Iterator[Idea]:
        good, bad = self._good, self._bad
        if not good.ghosts or bad.fights_haunting:
            return
        if good.haunting_cards > bad.haunting_cards and bad.is_one_short:
            both = phrase(
                "One more ghost would haunt room {room}, and the same goes for room {other}. "
                "But the danger is not the same.",
                room=good.sign,
                other=bad.sign,
            )
            yield Idea(_COUNT_CARDS, joined([both, threat(good), threat(bad)]))
        elif good.haunting_cards > bad.haunting_cards:
            yield self._preventing()
        elif good.dice > bad.dice > 0:
            dice = phrase(
                "So {name} rolls two dice, and the chance to remove a ghost is {odds}. "
                "Alone, with one die, it is only {worse_odds}.",
                name=self._mover,
                odds=odds(*good.battle()),
                worse_odds=odds(*bad.battle()),
            )
            yield Idea(_TWO_DICE, joined([self._helpers(), dice]))

    def _preventing(self) -> Idea:
        good, bad = self._good, self._bad
        danger = phrase("One more ghost would haunt room {room}.", room=good.sign)
        fight = phrase(
            "If {name} fights now, the chance to remove a ghost is {odds}. "
            "If that works, the next ghost cannot haunt the room.",
            name=self._mover,
            odds=odds(*good.battle()),
        )
        worse = phrase("A haunting is much worse, since it takes two hunters to fight it.")
        why = joined([danger, threat(good), fight, worse, stakes(good, self._setup)])
        if not bad.ghosts:
            return Idea(_PREVENT, why, joined([self._no_win_yet(), crowd(bad, self._setup)]))
        can_wait = phrase(
            "One more ghost would not haunt room {room}, so that fight can wait.", room=bad.sign
        )
        return Idea(_PREVENT, why, can_wait)

    def _hurrying(self) -> Iterator[Idea]:
        good, bad = self._good, self._bad
        if bad.finds_jewel or bad.delivers or not (gain := self._step_to_a_win()):
            return
        aim = phrase("To win, all jewels and all hunters must get out.")
        card = phrase(
            "In each extra turn, the chance of a ghost card is {odds}.",
            odds=odds(good.rolls_with_a_card(), DIE_SIDES),
        )
        delay = phrase(
            "The team cannot win before {name} has had another turn to get out.", name=self._mover
        )
        why = joined([aim, gain, card, crowd(good, self._setup)])
        yield Idea(_HURRY, why, delay if good.is_outside and not bad.is_outside else "")

    def _step_to_a_win(self) -> str:
        """What the better move does towards a win. It may be nothing."""
        good = self._good
        left = self._setup.jewels - good.state.delivered
        inside = [each for each, at in enumerate(good.state.at) if at != self._setup.outside]
        if good.is_outside and inside and not left:
            return plural(
                "After this move, all the jewels are out, and only {names} is still inside.",
                "After this move, all the jewels are out, and only {names} are still inside.",
                len(inside),
                names=self._names(inside),
            )
        if good.delivers and left:
            return plural(
                "{name} brings a jewel out now, which leaves only {count} jewel.",
                "{name} brings a jewel out now, which leaves only {count} jewels.",
                left,
                name=self._mover,
            )
        if good.finds_jewel:
            return plural(
                "The team still needs {count} jewel, and it lies in room {room}.",
                "The team still needs {count} jewels, and one lies in room {room}.",
                left,
                room=good.sign,
            )
        return ""

    def _on_the_way(self) -> Iterator[Idea]:
        good, bad, name = self._good, self._bad, self._mover
        for friend, hunter in enumerate(self._view.hunters):
            if not hunter.trapped or friend == self._hunter or bad.haunted:
                continue
            near, far = (stop.rolls_to(self._hunter, stop.state.at[friend]) for stop in (good, bad))
            if near < far + 2:
                continue
            need = phrase(
                "{name} is trapped in room {room}, and only a friend can help.",
                name=self._names([friend]),
                room=hunter.at,
            )
            if far:
                slow = phrase(
                    "From there, the chance to reach room {room} next turn is only {odds}."
                )
            else:
                slow = phrase("From there, no roll is enough to reach room {room} next turn.")
            why = joined([need, reach(name, hunter.at, near)])
            yield Idea(_ON_THE_WAY, why, slow.filled(room=hunter.at, odds=odds(far, DIE_SIDES)))

    # Facts and words that several ideas share

    def _best_helper(self, stop: Stop) -> tuple[int, int]:
        """How many faces of the die would bring a friend there next turn, and which friend."""
        friends = set(range(self._setup.hunters)) - {self._hunter}
        return max((stop.rolls_to(friend, stop.place), friend) for friend in friends)

    def _names(self, hunters: list[int]) -> str:
        return listed(hunter_name(self._naming, self._setup, each) for each in hunters)

    def _helpers(self) -> str:
        friends = self._good.friends
        # Translators: {names} lists the hunters, and their number picks the form.
        return plural(
            "{names} is there to help.",
            "{names} are there to help.",
            len(friends),
            names=self._names(friends),
        )

    def _no_cure(self) -> str:
        """Against the worse move. It may be nothing."""
        return phrase("Fighting ghosts does not take any haunting away.") if self._bad.dice else ""

    def _no_win_yet(self) -> str:
        """Why the ghosts cannot be outrun after the worse move. It may be nothing."""
        bad, hunters = self._bad, range(self._setup.hunters)
        if bad.outcome:
            return ""
        if trapped := [each for each in hunters if is_trapped(bad.state, self._setup, each)]:
            return plural(
                "The team cannot just run for the door, since {names} is trapped.",
                "The team cannot just run for the door, since {names} are trapped.",
                len(trapped),
                names=self._names(trapped),
            )
        if jewels := sum(bad.state.jewel):
            return plural(
                "The team cannot just run for the door, with {count} jewel still to fetch.",
                "The team cannot just run for the door, with {count} jewels still to fetch.",
                jewels,
            )
        steps, last = max((bad.steps(each, self._setup.outside) or 0, each) for each in hunters)
        walk = plural(
            "{name} still has {count} step to go before the team can win.",
            "{name} still has {count} steps to go before the team can win.",
            steps,
            name=self._names([last]),
        )
        return joined([walk, phrase("Meanwhile, more ghosts can come.")]) if steps else ""

    def _trap(self) -> str:
        """What the worse move leads to."""
        bad = self._bad
        trap = phrase(
            "With a jewel in haunted room {room}, {name} would be trapped.",
            room=bad.sign,
            name=self._mover,
        )
        if bad.outcome:  # No friend can come.
            return trap
        rescue = phrase(
            "A friend would have to come. "
            "Even then, their chance to clear the haunting is only {odds}.",
            odds=odds(*bad.battle(with_a_friend=True)),
        )
        return joined([trap, rescue])
