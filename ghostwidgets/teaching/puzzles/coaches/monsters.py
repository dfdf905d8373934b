"""Monsters: what tempts a beginner, and why another move is better."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, cast

from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.moves import Move, action_of
from ghostwidgets.core.wording.words import counted
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.model.moves import MonstersMove
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.monsters.rules import turn
from ghostwidgets.monsters.rules.state import Phase
from ghostwidgets.teaching.puzzles.coaches.coach import Coach, Idea, Topic
from ghostwidgets.teaching.puzzles.coaches.monsters_cards import (
    best_catch,
    fitting,
    is_cheap,
    named,
    points_of,
    top_effect,
    worth,
)

_MOST_IN_HAND = 9
_MOST_MOVES = 16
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


class _Play(NamedTuple):
    """What a move does, as far as the mover can know beforehand."""

    laid: list[Card]
    kept: list[Card]
    """The hand afterwards, without any card that is drawn."""
    stack: list[Card]
    """With the laid cards on it."""
    captures: bool
    ends_game: bool
    next_seat: int


class MonstersCoach(Coach):
    task = "Make the move that gives you the best chance to win."

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self._view: MonstersView = self.rules.view(self.state, self.seat)
        self._by_title: Mapping[str, Card] = cast(MonstersRules, self.rules).cards
        self._hand = self._cards(self._view.seats[self.seat].hand)
        self._stack = self._cards(self._view.stack)

    @property
    def mover(self) -> str:
        return self.naming.seat(self.seat)

    def is_worth_a_look(self) -> bool:
        is_small = len(self._hand) <= _MOST_IN_HAND and len(self.moves) <= _MOST_MOVES
        return self._view.phase == "lay" and is_small

    def beginners_moves(self) -> Iterator[Move]:
        """The lowest card that fits."""
        if singles := [move for move in self.moves if len(self._play(move).laid) == 1]:
            yield min(singles, key=lambda move: self._play(move).laid[0].value)

    def situation(self) -> str:
        view = self._view
        stack = f"The stack has {worth(self._stack)}." if view.stack else "The stack is empty."
        left = f"has {counted(len(view.draw), 'card')} left" if view.draw else "is used up"
        following = self.naming.seat((self.seat + view.direction) % len(view.seats))
        return f"You are {self.mover}, and {following} comes next. {stack} The draw deck {left}."

    def verb(self, move: Move) -> str:
        move = cast(MonstersMove, move)
        cards = self._cards(move.cards)
        if move.kind == "lay":
            return f"lay {named(cards)}"
        if move.victim is not None:
            return f"raid {named(cards)} from {self.naming.seat(move.victim)}"
        if move.kind == "exit":
            return f"take {named(cards) if cards else 'a face-down card'}"
        return "pick up the stack"

    def result(self, move: Move) -> str:
        first, *more = self.facts(move)
        return f"That {first}." + (f" It also {more[0]}." if more else "")

    def ideas(self, better: Move, worse: Move) -> Iterator[Idea]:
        if self._view.phase != "lay":
            return
        good, bad = self._play(better), self._play(worse)
        yield from self._ending(good, bad)
        yield from self._raiding(good, bad)
        if good.captures:
            yield from self._capturing(good, bad)
        elif bad.captures:
            yield from self._waiting(good, bad)
        else:
            yield from self._blocking(good, bad)
            yield from self._squeezing(good, bad)
            yield from self._keeping(good, bad)
            yield from self._shedding(good, bad)

    # The ideas

    def _ending(self, good: _Play, bad: _Play) -> Iterator[Idea]:
        if good.ends_game == bad.ends_game:
            return
        last, seats = good if good.ends_game else bad, self._view.seats
        own = seats[self.seat].captured_points + last.captures * points_of(last.stack)
        most, rival = max(
            (seat.score - seat.unknown, n) for n, seat in enumerate(seats) if n != self.seat
        )
        if (own >= most) != good.ends_game:
            return
        doubt = ", or less if a hidden card is a ∞" if seats[rival].unknown else ""
        yield Idea(
            _ENDING,
            "Going out ends the game, and then the highest score wins, whoever went out. "
            f"{self.mover} would end with {counted(own, 'point')}, and {self.naming.seat(rival)} "
            f"with {most}{doubt}.",
        )

    def _raiding(self, good: _Play, bad: _Play) -> Iterator[Idea]:
        if top_effect(good.laid) != "raid" or top_effect(bad.laid) == "raid":
            return
        for seat, rival in enumerate(self._view.seats):
            for card in self._cards(rival.face_up):
                if seat != self.seat and card.points > 1:
                    yield Idea(
                        _RAID,
                        f"{good.laid[-1].title} raids a face-up card, and {self.naming.seat(seat)} "
                        f"has {named([card])} lying there. It goes straight to {self.mover}’s "
                        f"catch, for {card.points} points.",
                    )

    def _capturing(self, good: _Play, bad: _Play) -> Iterator[Idea]:
        gain = f"That captures {worth(good.stack)}"
        if not bad.captures:
            if self._stack:
                why = f"{gain}. Left on the table, the stack may go to somebody else."
            else:
                why = f"{gain}. Even on an empty stack, the cards that are laid are caught."
            yield Idea(_CAPTURE, why)
        elif (second := best_catch(good.kept)) and not best_catch(bad.kept):
            yield Idea(
                _WHICH_CAPTURE,
                f"{gain}, and {self.mover} still holds {named(second)} to capture once more.",
            )
        elif points_of(good.stack) > points_of(bad.stack) + 1:
            yield Idea(_WHICH_CAPTURE, f"{gain}, since the cards that are laid count too.")

    def _waiting(self, good: _Play, bad: _Play) -> Iterator[Idea]:
        if top_effect(good.laid) == "again" and (
            catch := best_catch(fitting(good.kept, good.stack))
        ):
            yield Idea(
                _AGAIN,
                f"{good.laid[-1].title} gives another turn. So {self.mover} can still capture "
                f"with {named(catch)}, and the stack has grown by then.",
            )
        elif (
            (catch := best_catch(good.kept))
            and points_of(self._stack) < _RICH
            and is_cheap(bad.laid)
        ):
            now = (
                f"worth only {counted(points_of(self._stack), 'point')}" if self._stack else "empty"
            )
            yield Idea(
                _WAIT,
                f"Cards can capture only once, and just now the stack is {now}. "
                f"{self.mover} keeps {named(catch)} for a bigger stack. Each ∞ card that lands "
                "on it adds 10 points.",
            )

    def _blocking(self, good: _Play, bad: _Play) -> Iterator[Idea]:
        threat = self._known_catch(bad)
        if not threat or self._known_catch(good) or points_of(bad.stack) < _RICH:
            return
        rival = self.naming.seat(bad.next_seat)
        if not good.laid:
            cure = "With the stack gone, there is nothing more to catch."
        elif good.next_seat != bad.next_seat:
            cure = f"After {good.laid[-1].title}, it is {self.naming.seat(good.next_seat)}’s turn."
        elif top_effect(good.laid) == "guard":
            cure = f"Nothing can be captured on top of {good.laid[-1].title}."
        else:
            cure = f"Those cards cannot all go on {named(good.laid[-1:])}."
        yield Idea(
            _BLOCK,
            f"Everybody saw {rival} take {named(threat)}. After {named(bad.laid)}, {rival} could "
            f"capture {points_of(bad.stack)} points with that. {cure}",
        )

    def _keeping(self, good: _Play, bad: _Play) -> Iterator[Idea]:
        catch = best_catch(good.kept)
        if not catch or best_catch(bad.kept):
            return
        use = f"{named(catch)}, which can capture a whole stack later"
        if Counter(catch) <= Counter(self._hand):
            is_guarded = top_effect(self._stack) == "guard"
            now = f"Nothing can be captured on top of {self._view.top}. " * is_guarded
            yield Idea(_KEEP, f"{now}{self.mover} keeps {use}.")
        else:
            points = points_of(self._stack)
            yield Idea(
                _COLLECT,
                f"You may pick up even when you could lay. Here it gives {self.mover} {use}."
                + f" And nobody else gets the stack’s {points} points." * (points >= _RICH),
            )

    def _squeezing(self, good: _Play, bad: _Play) -> Iterator[Idea]:
        high, low = self._pick_up_chance(good), self._pick_up_chance(bad)
        is_a_gift = self._view.draw and any(card.points > 1 for card in good.stack)
        if high < max(0.6, low + 0.3) or is_a_gift:
            return
        rival, top = self.naming.seat(good.next_seat), named(good.laid[-1:])
        if high == 1:
            stuck = f"{rival} has no card that goes on {top}"
        else:
            often = f"about {min(9, round(10 * high))} times in 10"
            stuck = f"Going by the unseen cards, {often} {rival} has nothing to lay on {top}"
        yield Idea(
            _SQUEEZE,
            f"{stuck}, and must pick up {worth(good.stack)}. A card that is still held when the "
            "game ends costs its points.",
        )

    def _shedding(self, good: _Play, bad: _Play) -> Iterator[Idea]:
        """Only a ∞ card makes so large a difference in points."""
        more = points_of(good.laid) - points_of(bad.laid)
        if more >= _RICH and not self._view.draw:
            yield Idea(
                _INFINITY,
                "The draw deck is used up, so the game may end soon. A ∞ card that is still in "
                f"{self.mover}’s hand then costs 10 points. On the stack it costs nothing.",
            )
        elif more <= -_RICH:
            top = bad.laid[-1].title
            easy = f" Anything may be laid on {top}, so any three that go together can capture it."
            cure = (
                f"{self.mover} keeps the ∞ for a better moment"
                if good.laid
                else f"Picking up keeps those points from the others, and {self.mover} may still "
                "capture them later"
            )
            yield Idea(
                _INFINITY,
                f"Laying {named(bad.laid)} would make the stack worth {points_of(bad.stack)} "
                "points, and the others play first."
                f"{easy * (top_effect(bad.laid) == 'reset')} {cure}.",
            )

    # Facts

    def _cards(self, titles: Iterable[str | None]) -> list[Card]:
        return [self._by_title[title] for title in titles if title is not None]

    def _play(self, move: Move) -> _Play:
        setup, action, after = self.rules.setup, action_of(move), self.rules.copy(self.state)
        turn.apply(after, setup, action, None)
        if move.kind != "lay":
            return _Play([], self._hand + self._stack, [], False, False, after.next_seat)
        laid = self._cards(cast(MonstersMove, move).cards)
        return _Play(
            laid=laid,
            kept=list((Counter(self._hand) - Counter(laid)).elements()),
            stack=self._stack + laid,
            captures=turn.captures(self.state, setup, action),
            ends_game=after.phase == Phase.OVER,
            next_seat=after.next_seat,
        )

    def _known_catch(self, play: _Play) -> list[Card]:
        """The cards with which the next player is known to be able to capture this stack."""
        if play.next_seat == self.seat or not play.stack or top_effect(play.stack) == "guard":
            return []
        return best_catch(fitting(self._cards(self._view.seats[play.next_seat].hand), play.stack))

    def _pick_up_chance(self, play: _Play) -> float:
        """That the next player cannot lay, if any unseen card is as likely as another."""
        hand = self._view.seats[play.next_seat].hand
        draws_more = top_effect(play.laid) == "curse" and self._view.draw
        if play.next_seat == self.seat or draws_more or fitting(self._cards(hand), play.stack):
            return 0
        unseen, hidden = self._cards(self._view.unseen), hand.count(None)
        too_low = len(unseen) - len(fitting(unseen, play.stack))
        return math.comb(too_low, hidden) / math.comb(len(unseen), hidden)
