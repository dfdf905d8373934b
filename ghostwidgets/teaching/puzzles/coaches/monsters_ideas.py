"""Monsters: why one move is better than another.

The search picks its puzzles by topic, so a change to the conditions here changes what a seed finds.
"""

from __future__ import annotations

from collections.abc import Iterator

from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.words import counted
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.teaching.puzzles.coaches.coach import Idea, Topic, sentences
from ghostwidgets.teaching.puzzles.coaches.monsters_cards import (
    best_catch,
    cards_of,
    is_cheap,
    named,
    points_of,
    without,
    worth,
)
from ghostwidgets.teaching.puzzles.coaches.monsters_plays import Play, best_of_the_others
from ghostwidgets.teaching.puzzles.coaches.monsters_results import deeds, replies

_RICH = 6
"""Points, from which a child would call a stack worth having."""

_ENDING = Topic("The end is near", "Who wins if the game ends now?", 1, ("out", "score"))
_CAPTURE = Topic("Look at the stack", "What is the stack worth?", 1, ("capture", "score"))
_WHICH_CAPTURE = Topic("Which cards?", "After a capture, you start the new stack.", 2, ("capture",))
_WAIT = Topic("Now or later?", "What is the stack worth, and could it grow?", 3, ("capture",))
_COLLECT = Topic(
    "What goes together?", "Look at your hand and the stack together.", 2, ("pick-up", "capture")
)
_BLOCK = Topic(
    "Watch the next player", "Which cards have you seen go into their hand?", 2, ("capture",)
)
_KEEP = Topic("What will you keep?", "Look at the cards that stay in your hand.", 1, ("set", "run"))
_SQUEEZE = Topic(
    "High or low?", "What can the next player do after your move?", 3, ("equal-or-higher",)
)
_INFINITY = Topic("Ten points", "Who gets the points of a ∞ card, or loses them?", 2, ("score",))
_RAID = Topic("All around the table", "Look at everybody’s face-up cards.", 1, ("special",))
_AGAIN = Topic("One thing after another", "Read the special rules on your cards.", 2, ("special",))


class Comparison:
    """Two lays or pick-ups from the position in `view`, of which `good` is the better."""

    def __init__(
        self, rules: MonstersRules, view: MonstersView, naming: Naming, good: Play, bad: Play
    ) -> None:
        self._rules, self._view, self._naming = rules, view, naming
        self._good, self._bad = good, bad
        self._mover = naming.seat(good.seat)
        self._stack = cards_of(rules, view.stack)
        self._catch = best_catch(rules, good.kept)
        """What the better move keeps, to capture with later."""
        self._only_good_keeps_a_catch = bool(self._catch) and not best_catch(rules, bad.kept)

    def ideas(self) -> Iterator[Idea]:
        """The most telling first."""
        is_last = self._good.ends_game or self._bad.ends_game
        for idea in self._candidates():
            # Nothing that could happen later is a reason once the game is over.
            yield self._final_scores(idea.topic) if is_last else idea

    def _candidates(self) -> Iterator[Idea]:
        yield from self._ending()
        yield from self._raiding()
        if self._good.captured:
            yield from self._capturing()
        elif self._bad.captured:
            yield from self._waiting()
        else:
            yield from self._blocking()
            yield from self._squeezing()
            yield from self._keeping()
            yield from self._shedding()

    def _ending(self) -> Iterator[Idea]:
        good, bad = self._good, self._bad
        if good.ends_at_once == bad.ends_at_once:
            return
        end = (good if good.ends_at_once else bad).view
        is_ahead = end.seats[good.seat].captured_points >= best_of_the_others(end, good.seat)[0]
        if is_ahead == good.ends_at_once:
            yield self._final_scores(_ENDING)

    def _final_scores(self, topic: Topic) -> Idea:
        mover, last = self._mover, self._good if self._good.ends_game else self._bad
        most, number = best_of_the_others(last.view, last.seat)
        own, rival = last.view.seats[last.seat], self._naming.seat(number)
        if own.unknown:  # After a stalemate the mover's own score is not known.
            scores = ""
        elif last.view.seats[number].unknown:
            scores = (
                f"{mover} ends with {counted(own.score, 'point')}, and {rival} with at most {most}."
            )
        else:
            scores = f"{mover} ends with {counted(own.score, 'point')}, and {rival} with {most}."
        rule = "When the game ends, the highest score wins, whoever went out."
        if last is self._bad:
            return Idea(topic, f"That keeps the game going. {rule}", scores)
        verdict = f"So {mover} is sure to win." if scores and own.score > most else ""
        why = sentences(*deeds(last, self._naming), rule, scores, verdict)
        risk = "The game goes on, and the scores can still change."
        return Idea(topic, why, risk * (not self._bad.ends_game))

    def _raiding(self) -> Iterator[Idea]:
        good, bad, mover = self._good, self._bad, self._mover
        if not good.raid or good.raid[0].points <= 1 or bad.raid:
            return
        card, victim = good.raid[0], self._naming.seat(good.raid[1])
        why = (
            f"{good.laid[-1].title} raids a face-up card, and {victim} has "
            f"{named([card])} lying there. It goes straight to {mover}’s catch, for "
            f"{card.points} points. So {victim} never gets to play it."
        )
        if not bad.captured:
            yield Idea(_RAID, why, f"{mover} catches nothing with that move.")
        elif self._only_good_keeps_a_catch:
            keeps = (
                f"{mover} also keeps {named(self._catch)}, which can capture a whole stack later."
            )
            waste = "On an empty stack, only the cards that are laid are caught." * (
                not self._stack
            )
            yield Idea(_RAID, sentences(why, keeps), sentences(waste, self._nothing_kept()))
        else:
            yield Idea(_RAID, why)

    def _capturing(self) -> Iterator[Idea]:
        good, bad, mover = self._good, self._bad, self._mover
        gain = f"That captures {worth(good.captured)}."
        if not bad.captured:
            if self._stack:
                why = "Captured points are safe until the end."
            else:
                why = "Even on an empty stack, the cards that are laid are caught."
            if bad.picked_up:
                loss = f"Those cards are not caught. In the hand they count against {mover}."
            else:
                loss = "Left on the table, the stack may go to somebody else."
            yield Idea(_CAPTURE, sentences(gain, why), loss)
        elif self._only_good_keeps_a_catch:
            yield Idea(
                _WHICH_CAPTURE,
                f"{gain} {mover} also keeps {named(self._catch)}, which can capture a whole stack "
                "later. Cards that capture are caught too, so their own points can wait.",
                self._nothing_kept(),
            )
        elif points_of(good.captured) > points_of(bad.captured) + 1:
            yield Idea(_WHICH_CAPTURE, f"{gain} The cards that are laid count too.")

    def _waiting(self) -> Iterator[Idea]:
        good, mover = self._good, self._mover
        if "again" in good.steps and (catch := best_catch(self._rules, good.kept, good.table)):
            yield Idea(
                _AGAIN,
                f"{good.laid[-1].title} gives another turn. So {mover} can still capture "
                f"with {named(catch)}, and the stack has grown by then.",
            )
        elif self._catch and points_of(self._stack) < _RICH and is_cheap(self._bad.laid):
            now = (
                f"worth only {counted(points_of(self._stack), 'point')}" if self._stack else "empty"
            )
            most = max(card.points for card in self._rules.cards.values())
            why = (
                f"Cards can capture only once, and just now the stack is {now}. "
                f"{mover} keeps {named(self._catch)} for a bigger stack. "
                f"Each ∞ card that lands on it adds {most} points."
            )
            forced = replies(good, self._naming) if good.pick_up_chance == 1 else ()
            yield Idea(_WAIT, sentences(why, *forced), self._nothing_kept())

    def _blocking(self) -> Iterator[Idea]:
        good, bad = self._good, self._bad
        if not bad.known_catch or good.known_catch or points_of(bad.stack) < _RICH:
            return
        rival = self._naming.seat(bad.next_seat)
        if not good.laid:
            cure = f"Picking up takes the stack out of {rival}’s reach."
        elif good.next_seat != bad.next_seat:
            cure = f"After {good.laid[-1].title}, it is {self._naming.seat(good.next_seat)}’s turn."
        elif "guard" in good.view.next_lay:
            cure = f"Nothing can be captured on top of {good.laid[-1].title}."
        else:
            cure = f"Those cards cannot all go on {named(good.laid[-1:])}."
        seen = f"Everybody saw {rival} take {named(bad.known_catch)}, which can capture a stack."
        yield Idea(_BLOCK, sentences(seen, cure))

    def _squeezing(self) -> Iterator[Idea]:
        good, bad = self._good, self._bad
        high, low = (0 if play.cursed_cards else play.pick_up_chance for play in (good, bad))
        is_a_gift = self._view.draw and any(card.points > 1 for card in good.stack)
        if high < max(0.6, low + 0.3) or is_a_gift:
            return
        rival, cards = self._naming.seat(good.next_seat), worth(good.stack)
        if high == 1:
            stuck = f"{rival} then has no card that fits, and must pick up {cards}."
        else:
            stuck = (
                f"Going by the unseen cards, about {min(9, round(10 * high))} times in 10 {rival} "
                f"has nothing to lay on {named(good.laid[-1:])}, and must pick up {cards}."
            )
        held = good.view.seats[good.next_seat]
        is_last_card = len(held.hand + held.face_up + held.face_down + good.view.draw) == 1
        stakes = f"That stops {rival}, who has only one card left, from going out." * is_last_card
        cost = "A card that is still held when the game ends costs its points."
        waste = "The extra turn only puts off the choice, and cannot be saved for later."
        is_wasted = "again" in bad.steps
        yield Idea(_SQUEEZE, sentences(stuck, stakes, cost), waste * is_wasted)

    def _keeping(self) -> Iterator[Idea]:
        if not self._only_good_keeps_a_catch:
            return
        use = f"{named(self._catch)}, which can capture a whole stack later"
        if not without(self._catch, cards_of(self._rules, self._view.seats[self._good.seat].hand)):
            is_guarded = "guard" in self._view.next_lay
            now = f"Nothing can be captured on top of {self._view.top}." * is_guarded
            yield Idea(_KEEP, sentences(now, f"{self._mover} keeps {use}."), self._nothing_kept())
        else:
            points = points_of(self._good.picked_up)
            why = f"You may pick up even when you could lay. Here it gives {self._mover} {use}."
            denial = f"The stack’s {points} points are also out of the others’ reach for now."
            yield Idea(_COLLECT, sentences(why, denial * (points >= _RICH)), self._nothing_kept())

    def _shedding(self) -> Iterator[Idea]:
        """Only a ∞ card makes so large a difference in points."""
        good, bad, mover = self._good, self._bad, self._mover
        more = points_of(good.laid) - points_of(bad.laid)
        if more >= _RICH and not self._view.draw:
            yield Idea(
                _INFINITY,
                "The draw deck is used up, so the game may end soon. A ∞ card that is still in "
                f"{mover}’s hand then costs {good.laid[-1].points} points. "
                "On the stack it costs nothing.",
            )
        elif more <= -_RICH:
            saved = named(without(bad.laid, good.laid))
            if good.laid:
                why = f"That leaves only {worth(good.stack)} on the stack."
            else:
                why = f"That takes {worth(good.picked_up)} out of the others’ reach."
            yield Idea(
                _INFINITY,
                f"{why} {mover} keeps {saved}, and may still catch those points later.",
                "The others play first, and whoever captures the stack gets its points.",
            )

    def _nothing_kept(self) -> str:
        """Against the worse move. It may be nothing."""
        words = f"{self._mover} keeps no cards that are ready to capture a stack."
        return words * self._only_good_keeps_a_catch
