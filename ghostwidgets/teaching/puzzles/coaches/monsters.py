"""Monsters: the position and its moves in words, and what tempts a beginner."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.phrases import joined, phrase, plural
from ghostwidgets.monsters.model.moves import MonstersMove
from ghostwidgets.monsters.model.ruleset import MonstersRules
from ghostwidgets.monsters.rules.seats import neighbour
from ghostwidgets.teaching.puzzles.coaches.coach import Coach, Idea
from ghostwidgets.teaching.puzzles.coaches.monsters_cards import cards_of, named, worth
from ghostwidgets.teaching.puzzles.coaches.monsters_ideas import Comparison
from ghostwidgets.teaching.puzzles.coaches.monsters_plays import Play
from ghostwidgets.teaching.puzzles.coaches.monsters_results import deeds, replies

_MOST_IN_HAND = 9
_MOST_MOVES = 16


class MonstersCoach(Coach):
    task = phrase("Make the move that gives you the best chance to win.")
    rules: MonstersRules

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self._view = self.rules.view(self.state, self.seat)
        self.suspect_loss = 0.09 if self.state.draw_size else 0.25
        self._plays: dict[Move, Play] = {}

    @property
    def mover(self) -> str:
        return self.naming.seat(self.seat)

    def is_worth_a_look(self) -> bool:
        hand = self._view.seats[self.seat].hand
        is_small = len(hand) <= _MOST_IN_HAND and len(self.moves) <= _MOST_MOVES
        return self._view.phase == "lay" and is_small

    def beginners_moves(self) -> Iterator[Move]:
        """The lowest card that fits."""
        lays = [cast(MonstersMove, move) for move in self.moves if move.kind == "lay"]
        if singles := [move for move in lays if len(move.cards) == 1]:
            yield min(singles, key=lambda move: self.rules.cards[move.cards[0]].value)

    def situation(self) -> str:
        view, cards = self._view, cards_of(self.rules, self._view.stack)
        following = self.naming.seat(neighbour(self.state, self.rules.setup, self.seat))
        seats = phrase("You are {name}, and {other} comes next.", name=self.mover, other=following)
        stack = plural(
            # Translators: {points} is such as "12 points", here and after every "worth".
            "The stack has {count} card worth {points}.",
            "The stack has {count} cards worth {points}.",
            len(cards),
            points=worth(cards),
        )
        draw = plural(
            "The draw deck has {count} card left.",
            "The draw deck has {count} cards left.",
            len(view.draw),
        )
        return joined(
            [
                seats,
                stack if cards else phrase("The stack is empty."),
                draw if view.draw else phrase("The draw deck is used up."),
            ]
        )

    def label(self, move: Move) -> str:
        move = cast(MonstersMove, move)
        cards = cards_of(self.rules, move.cards)
        if move.kind == "lay":
            # Translators: {cards} is one card or several, such as "Yeti (7)" or "3 × Yeti (7)".
            return phrase("Lay {cards}", cards=named(cards))
        if move.victim is not None:
            return phrase(
                "Raid {card} from {name}", card=named(cards), name=self.naming.seat(move.victim)
            )
        if move.kind == "exit":
            return (
                phrase("Take {card}", card=named(cards))
                if cards
                else phrase("Take a face-down card")
            )
        return phrase("Pick up the stack")

    def result(self, move: Move) -> str:
        play = self._play(move)
        if move.kind != "exit":
            own = joined(deeds(play, self.naming))
        elif cast(MonstersMove, move).cards:
            own = phrase("Everybody sees that card go into the hand.")
        else:
            own = phrase("Nobody knows beforehand which card that is.")
        return joined([own, *replies(play, self.naming)])

    def is_lost_after(self, move: Move) -> bool:
        play = self._play(move)
        way = play.way_out
        return bool(way and way.is_sure and way.wins and not play.has_more_choices)

    def ideas(self, better: Move, worse: Move) -> Iterator[Idea]:
        if self._view.phase == "lay":
            good, bad = self._play(better), self._play(worse)
            yield from Comparison(self.rules, self._view, self.naming, good, bad).ideas()

    def _play(self, move: Move) -> Play:
        if move not in self._plays:
            self._plays[move] = Play(self.rules, self.state, move)
        return self._plays[move]
