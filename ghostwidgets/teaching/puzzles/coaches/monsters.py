"""Monsters: what tempts a beginner, and why another move is better."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.moves import Move, action_of
from ghostwidgets.core.words import counted
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.model.moves import MonstersMove
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.monsters.model.view import MonstersView
from ghostwidgets.monsters.rules import turn
from ghostwidgets.monsters.rules.state import CARDS_TO_CAPTURE, Phase
from ghostwidgets.teaching.puzzles.coaches.coach import Coach, Idea, Topic

_MOST_IN_HAND = 9
_MOST_MOVES = 16
_RICH = 6
"""Points, from which a child would call a stack worth having."""
_HOW_MANY = {2: "two", 3: "three", 4: "four"}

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
        stack = f"The stack has {_worth(self._stack)}." if view.stack else "The stack is empty."
        left = f"has {counted(len(view.draw), 'card')} left" if view.draw else "is used up"
        following = self.naming.seat((self.seat + view.direction) % len(view.seats))
        return f"You are {self.mover}, and {following} comes next. {stack} The draw deck {left}."

    def verb(self, move: Move) -> str:
        move = cast(MonstersMove, move)
        cards = self._cards(move.cards)
        if move.kind == "lay":
            return f"lay {_named(cards)}"
        if move.victim is not None:
            return f"raid {_named(cards)} from {self.naming.seat(move.victim)}"
        if move.kind == "exit":
            return f"take {_named(cards) if cards else 'a face-down card'}"
        return "pick up the stack"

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
        own = seats[self.seat].captured_points + last.captures * _points(last.stack)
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
        if _effect(good.laid) != "raid" or _effect(bad.laid) == "raid":
            return
        for seat, rival in enumerate(self._view.seats):
            for card in self._cards(rival.face_up):
                if seat != self.seat and card.points > 1:
                    yield Idea(
                        _RAID,
                        f"{good.laid[-1].title} raids a face-up card, and {self.naming.seat(seat)} "
                        f"has {_named([card])} lying there. It goes straight to {self.mover}’s "
                        f"catch, for {card.points} points.",
                    )

    def _capturing(self, good: _Play, bad: _Play) -> Iterator[Idea]:
        gain = f"That captures {_worth(good.stack)}"
        if not bad.captures:
            yield Idea(_CAPTURE, f"{gain}. Left on the table, the stack may go to somebody else.")
        elif (second := _catch(good.kept)) and not _catch(bad.kept):
            yield Idea(
                _WHICH_CAPTURE,
                f"{gain}, and {self.mover} still holds {_named(second)} to capture once more.",
            )
        elif _points(good.stack) > _points(bad.stack) + 1:
            yield Idea(_WHICH_CAPTURE, f"{gain}, since the cards that are laid count too.")

    def _waiting(self, good: _Play, bad: _Play) -> Iterator[Idea]:
        if _effect(good.laid) == "again" and (catch := _catch(_fitting(good.kept, good.stack))):
            yield Idea(
                _AGAIN,
                f"{good.laid[-1].title} gives another turn. So {self.mover} can still capture "
                f"with {_named(catch)}, and the stack has grown by then.",
            )
        elif (catch := _catch(good.kept)) and _points(self._stack) < _RICH and _is_cheap(bad.laid):
            now = f"worth only {counted(_points(self._stack), 'point')}" if self._stack else "empty"
            yield Idea(
                _WAIT,
                f"Cards can capture only once, and just now the stack is {now}. "
                f"{self.mover} keeps {_named(catch)} for a bigger stack. Each ∞ card that lands "
                "on it adds 10 points.",
            )

    def _blocking(self, good: _Play, bad: _Play) -> Iterator[Idea]:
        threat = self._known_catch(bad)
        if not threat or self._known_catch(good) or _points(bad.stack) < _RICH:
            return
        rival = self.naming.seat(bad.next_seat)
        if not good.laid:
            cure = "With the stack gone, there is nothing more to catch."
        elif good.next_seat != bad.next_seat:
            cure = f"After {good.laid[-1].title}, it is {self.naming.seat(good.next_seat)}’s turn."
        elif _effect(good.laid) == "guard":
            cure = f"Nothing can be captured on top of {good.laid[-1].title}."
        else:
            cure = f"Those cards cannot all go on {_named(good.laid[-1:])}."
        yield Idea(
            _BLOCK,
            f"Everybody saw {rival} take {_named(threat)}. After {_named(bad.laid)}, {rival} could "
            f"capture {_points(bad.stack)} points with that. {cure}",
        )

    def _keeping(self, good: _Play, bad: _Play) -> Iterator[Idea]:
        catch = _catch(good.kept)
        if not catch or _catch(bad.kept):
            return
        use = f"{_named(catch)}, which can capture a whole stack later"
        if Counter(catch) <= Counter(self._hand):
            is_guarded = _effect(self._stack) == "guard"
            now = f"Nothing can be captured on top of {self._view.top}. " * is_guarded
            yield Idea(_KEEP, f"{now}{self.mover} keeps {use}.")
        else:
            points = _points(self._stack)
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
        rival, top = self.naming.seat(good.next_seat), _named(good.laid[-1:])
        if high == 1:
            stuck = f"{rival} has no card that goes on {top}"
        else:
            often = f"about {min(9, round(10 * high))} times in 10"
            stuck = f"Going by the unseen cards, {often} {rival} has nothing to lay on {top}"
        yield Idea(
            _SQUEEZE,
            f"{stuck}, and must pick up {_worth(good.stack)}. Whoever still holds them when the "
            "game ends loses those points.",
        )

    def _shedding(self, good: _Play, bad: _Play) -> Iterator[Idea]:
        """Only a ∞ card makes so large a difference in points."""
        more = _points(good.laid) - _points(bad.laid)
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
                f"With {_named(bad.laid)} on it, the stack would be worth {_points(bad.stack)} "
                "points, and the others play first."
                f"{easy * (_effect(bad.laid) == 'reset')} {cure}.",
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
        if play.next_seat == self.seat or not play.stack or _effect(play.stack) == "guard":
            return []
        return _catch(_fitting(self._cards(self._view.seats[play.next_seat].hand), play.stack))

    def _pick_up_chance(self, play: _Play) -> float:
        """That the next player cannot lay, if any unseen card is as likely as another."""
        hand = self._view.seats[play.next_seat].hand
        draws_more = _effect(play.laid) == "curse" and self._view.draw
        if play.next_seat == self.seat or draws_more or _fitting(self._cards(hand), play.stack):
            return 0
        unseen, hidden = self._cards(self._view.unseen), hand.count(None)
        too_low = len(unseen) - len(_fitting(unseen, play.stack))
        return math.comb(too_low, hidden) / math.comb(len(unseen), hidden)


def _effect(cards: Sequence[Card]) -> str | None:
    return cards[-1].effect if cards else None


def _points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def _is_cheap(cards: Sequence[Card]) -> bool:
    """Whether there is at most one ∞ card among them."""
    return sum(card.points > 1 for card in cards) <= 1


def _worth(cards: Sequence[Card]) -> str:
    return f"{counted(len(cards), 'card')} worth {counted(_points(cards), 'point')}"


def _fitting(cards: Sequence[Card], stack: Sequence[Card]) -> list[Card]:
    """Those that may be laid on the stack."""
    lowest = stack[-1].value if stack and _effect(stack) != "reset" else 0
    return [card for card in cards if card.value >= lowest]


def _catch(cards: Sequence[Card]) -> list[Card]:
    """The richest lay among these cards that captures, or none."""
    copies = Counter(cards)
    lays = [[card] * count for card, count in copies.items()]
    run: list[Card] = []
    for card in sorted(copies, key=lambda card: card.value):
        run = [*run, card] if run and card.value - run[-1].value == 1 else [card]
        lays.append(run)
    catches = [lay for lay in lays if len(lay) >= CARDS_TO_CAPTURE or _effect(lay) == "seize"]
    return max(catches, key=_points, default=[])


def _named(cards: Sequence[Card]) -> str:
    """Such as "Yeti (7)", "three 7s" or "the run 5 6 7"."""
    top = cards[-1]
    if len(cards) == 1:
        return f"{top.title} ({top.value_text})"
    if cards[0] != top:
        return f"the run {' '.join(card.value_text for card in cards)}"
    kind = f"{top.title} cards" if top.value == math.inf else f"{top.value_text}s"
    return f"{_HOW_MANY.get(len(cards), len(cards))} {kind}"
