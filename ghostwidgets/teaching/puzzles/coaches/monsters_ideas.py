"""Monsters: why one move is better than another.

The search picks its puzzles by topic, so a change to the conditions here changes what a seed finds.
"""

from __future__ import annotations

from collections.abc import Iterator

from ghostwidgets.core.wording.names import Naming
from ghostwidgets.core.wording.phrases import joined, phrase, plural
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.teaching.puzzles.coaches.coach import Idea, Topic, odds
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
from ghostwidgets.teaching.puzzles.coaches.monsters_results import (
    capture,
    deeds,
    forced_pick_up,
    replies,
)

_RICH = 6
"""Points, from which a child would call a stack worth having."""

_ENDING = Topic(
    phrase("The end is near"), phrase("Who wins if the game ends now?"), 1, ("out", "score")
)
_CAPTURE = Topic(
    phrase("Look at the stack"), phrase("What is the stack worth?"), 1, ("capture", "score")
)
_WHICH_CAPTURE = Topic(
    phrase("Which cards?"), phrase("After a capture, you start the new stack."), 2, ("capture",)
)
_WAIT = Topic(
    phrase("Now or later?"), phrase("What is the stack worth, and could it grow?"), 3, ("capture",)
)
_COLLECT = Topic(
    phrase("What goes together?"),
    phrase("Look at your hand and the stack together."),
    2,
    ("pick-up", "capture"),
)
_BLOCK = Topic(
    phrase("Watch the next player"),
    phrase("Which cards have you seen go into their hand?"),
    2,
    ("capture",),
)
_KEEP = Topic(
    phrase("What will you keep?"),
    phrase("Look at the cards that stay in your hand."),
    1,
    ("set", "run"),
)
_SQUEEZE = Topic(
    phrase("High or low?"),
    phrase("What can the next player do after your move?"),
    3,
    ("equal-or-higher",),
)
_INFINITY = Topic(
    phrase("Ten points"), phrase("Who gets the points of a ∞ card, or loses them?"), 2, ("score",)
)
_RAID = Topic(
    phrase("All around the table"), phrase("Look at everybody’s face-up cards."), 1, ("special",)
)
_AGAIN = Topic(
    phrase("One thing after another"),
    phrase("Read the special rules on your cards."),
    2,
    ("special",),
)

_GUARDED = phrase("Nothing can be captured on top of {card}.")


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
        exact = plural("{name} ends with {count} point.", "{name} ends with {count} points.")
        bound = plural(
            "{name} ends with at most {count} point.", "{name} ends with at most {count} points."
        )
        theirs = (bound if last.view.seats[number].unknown else exact).filled(
            name=rival, count=most
        )
        # After a stalemate the mover's own score is not known.
        scores = "" if own.unknown else joined([exact.filled(name=mover, count=own.score), theirs])
        rule = phrase("When the game ends, the highest score wins, whoever went out.")
        goes_on = phrase("The game goes on, and the scores can still change.")
        if last is self._bad:
            return Idea(topic, joined([goes_on, rule]), scores)
        why = [*deeds(last, self._naming), rule, scores]
        if scores and own.score > most:
            why.append(phrase("So {name} is sure to win.", name=mover))
        return Idea(topic, joined(why), "" if self._bad.ends_game else goes_on)

    def _raiding(self) -> Iterator[Idea]:
        good, bad, mover = self._good, self._bad, self._mover
        if not good.raid or good.raid[0].points <= 1 or bad.raid:
            return
        card, victim = good.raid[0], self._naming.seat(good.raid[1])
        why = [
            phrase(
                "{raider} raids a face-up card, and {name} has {card} lying there.",
                raider=good.laid[-1].title,
                name=victim,
                card=named([card]),
            ),
            plural(
                "{name} catches that card at once, for {count} point.",
                "{name} catches that card at once, for {count} points.",
                card.points,
                name=mover,
            ),
            phrase("So {name} never gets to play it.", name=victim),
        ]
        if not bad.captured:
            yield Idea(
                _RAID, joined(why), phrase("{name} catches nothing with that move.", name=mover)
            )
        elif self._only_good_keeps_a_catch:
            waste = phrase("On an empty stack, only the cards that are laid are caught.")
            why_not = joined(["" if self._stack else waste, self._nothing_kept()])
            yield Idea(_RAID, joined([*why, self._kept()]), why_not)
        else:
            yield Idea(_RAID, joined(why))

    def _capturing(self) -> Iterator[Idea]:
        good, bad, gain = self._good, self._bad, capture(self._good)
        if not bad.captured:
            if self._stack:
                why = phrase("Captured points are safe until the end.")
            else:
                why = phrase("Even on an empty stack, the cards that are laid are caught.")
            if bad.picked_up:
                loss = phrase(
                    "Cards in the hand are not caught. They count against {name}.", name=self._mover
                )
            else:
                loss = phrase("Left on the table, the stack may go to somebody else.")
            yield Idea(_CAPTURE, joined([gain, why]), loss)
        elif self._only_good_keeps_a_catch:
            later = phrase("Cards that capture are caught too, so their own points can wait.")
            yield Idea(_WHICH_CAPTURE, joined([gain, self._kept(), later]), self._nothing_kept())
        elif points_of(good.captured) > points_of(bad.captured) + 1:
            yield Idea(_WHICH_CAPTURE, joined([gain, phrase("The cards that are laid count too.")]))

    def _waiting(self) -> Iterator[Idea]:
        good, mover = self._good, self._mover
        if "again" in good.steps and (catch := best_catch(self._rules, good.kept, good.table)):
            again = phrase(
                "{card} gives another turn. "
                "So {name} can still capture with {cards}, and the stack has grown by then.",
                card=good.laid[-1].title,
                name=mover,
                cards=named(catch),
            )
            yield Idea(_AGAIN, again)
        elif self._catch and points_of(self._stack) < _RICH and is_cheap(self._bad.laid):
            poor = plural(
                "Just now, the stack is worth only {count} point.",
                "Just now, the stack is worth only {count} points.",
                points_of(self._stack),
            )
            why = [
                phrase("Cards can capture only once."),
                poor if self._stack else phrase("Just now, the stack is empty."),
                phrase(
                    "{name} keeps {cards} for a bigger stack.", name=mover, cards=named(self._catch)
                ),
                plural(
                    "Each ∞ card that lands on the stack adds {count} point.",
                    "Each ∞ card that lands on the stack adds {count} points.",
                    max(card.points for card in self._rules.cards.values()),
                ),
            ]
            forced = replies(good, self._naming) if good.pick_up_chance == 1 else ()
            yield Idea(_WAIT, joined([*why, *forced]), self._nothing_kept())

    def _blocking(self) -> Iterator[Idea]:
        good, bad = self._good, self._bad
        if not bad.known_catch or good.known_catch or points_of(bad.stack) < _RICH:
            return
        rival = self._naming.seat(bad.next_seat)
        if not good.laid:
            cure = phrase(
                "Picking up takes the stack away before {name} can capture it.", name=rival
            )
        elif good.next_seat != bad.next_seat:
            following = self._naming.seat(good.next_seat)
            cure = phrase(
                "After {card}, {name} plays next.", card=good.laid[-1].title, name=following
            )
        elif "guard" in good.view.next_lay:
            cure = _GUARDED.filled(card=good.laid[-1].title)
        else:
            cure = phrase("Those cards cannot all go on {card}.", card=named(good.laid[-1:]))
        seen = phrase(
            "Everybody saw {name} take {cards}, which is enough to capture a stack.",
            name=rival,
            cards=named(bad.known_catch),
        )
        yield Idea(_BLOCK, joined([seen, cure]))

    def _squeezing(self) -> Iterator[Idea]:
        good, bad = self._good, self._bad
        high, low = (0 if play.cursed_cards else play.pick_up_chance for play in (good, bad))
        is_a_gift = self._view.draw and any(card.points > 1 for card in good.stack)
        if high < max(0.6, low + 0.3) or is_a_gift:
            return
        rival = self._naming.seat(good.next_seat)
        why = [forced_pick_up(good, rival) if high == 1 else self._likely_pick_up(rival)]
        held = good.view.seats[good.next_seat]
        if len(held.hand + held.face_up + held.face_down + good.view.draw) == 1:
            why.append(
                phrase("That stops {name}, who has only one card left, from going out.", name=rival)
            )
        why.append(phrase("A card that is still held when the game ends costs its points."))
        waste = phrase("The extra turn only puts off the choice, and cannot be saved for later.")
        yield Idea(_SQUEEZE, joined(why), waste if "again" in bad.steps else "")

    def _likely_pick_up(self, rival: str) -> str:
        good = self._good
        chance = phrase(
            "Going by the unseen cards, the chance that {name} has nothing to lay on {card} "
            "is about {odds}.",
            name=rival,
            card=named(good.laid[-1:]),
            odds=odds(min(9, round(10 * good.pick_up_chance)), 10),
        )
        cost = plural(
            "In that case, {name} must pick up {count} card worth {points}.",
            "In that case, {name} must pick up {count} cards worth {points}.",
            len(good.stack),
            name=rival,
            points=worth(good.stack),
        )
        return joined([chance, cost])

    def _keeping(self) -> Iterator[Idea]:
        if not self._only_good_keeps_a_catch:
            return
        view = self._view
        if not without(self._catch, cards_of(self._rules, view.seats[self._good.seat].hand)):
            now = _GUARDED.filled(card=view.top) if view.top and "guard" in view.next_lay else ""
            yield Idea(_KEEP, joined([now, self._kept()]), self._nothing_kept())
            return
        why = phrase(
            "You may pick up even when you could lay. "
            "Then {name} has {cards}, to capture a whole stack later.",
            name=self._mover,
            cards=named(self._catch),
        )
        denial = self._out_of_reach() if points_of(self._good.picked_up) >= _RICH else ""
        yield Idea(_COLLECT, joined([why, denial]), self._nothing_kept())

    def _shedding(self) -> Iterator[Idea]:
        """Only a ∞ card makes so large a difference in points."""
        good, bad, mover = self._good, self._bad, self._mover
        more = points_of(good.laid) - points_of(bad.laid)
        if more >= _RICH and not self._view.draw:
            why = [
                phrase("The draw deck is used up, so the game may end soon."),
                plural(
                    "A ∞ card that is still in the hand then costs {count} point.",
                    "A ∞ card that is still in the hand then costs {count} points.",
                    good.laid[-1].points,
                ),
                phrase("On the stack, that card costs nothing."),
            ]
            yield Idea(_INFINITY, joined(why))
        elif more <= -_RICH:
            little = plural(
                "That leaves only {count} card worth {points} on the stack.",
                "That leaves only {count} cards worth {points} on the stack.",
                len(good.stack),
                points=worth(good.stack),
            )
            saved = phrase(
                "{name} keeps {cards}, and may still catch those points later.",
                name=mover,
                cards=named(without(bad.laid, good.laid)),
            )
            risk = phrase("The others play first, and whoever captures the stack gets its points.")
            yield Idea(
                _INFINITY, joined([little if good.laid else self._out_of_reach(), saved]), risk
            )

    # Words that several ideas share

    def _kept(self) -> str:
        return phrase(
            "{name} keeps {cards}, to capture a whole stack later.",
            name=self._mover,
            cards=named(self._catch),
        )

    def _out_of_reach(self) -> str:
        cards = self._good.picked_up
        return plural(
            "That takes {count} card worth {points} out of the others’ reach for now.",
            "That takes {count} cards worth {points} out of the others’ reach for now.",
            len(cards),
            points=worth(cards),
        )

    def _nothing_kept(self) -> str:
        """Against the worse move. It may be nothing."""
        if not self._only_good_keeps_a_catch:
            return ""
        return phrase("{name} keeps no cards that are ready to capture a stack.", name=self._mover)
