"""What a game must be able to say about a position, for a puzzle to be made of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from ghostwidgets.analysis.execution.jobs import known_to
from ghostwidgets.core.access import history_of
from ghostwidgets.core.engine import BuiltInBot
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.games import GAMES, imported, listed_type


class Topic(NamedTuple):
    """A kind of puzzle. Pupils get its title and its hint, so those never name the answer.

    A puzzle's name is made from the English title, so that must stay as it is.
    """

    title: str
    hint: str
    level: int
    """From 1, where the gain can be seen at once, to 3, where it comes some turns later."""
    rules: tuple[str, ...] = ()


class Idea(NamedTuple):
    """Why one move is better than another, in sentences that are true of this very position."""

    topic: Topic
    why: str
    """Follows the sentence that names the better move."""
    why_not: str = ""
    """Follows what the worse move does."""


class Coach(ABC):
    """Speaks of one decision. It is given only what the mover knows.

    What it says of a move comes from the rules playing that move, and any reply, on a copy.
    """

    task: str
    """The puzzle's goal, in words."""
    suspect_loss: float
    """Near 50%, a move that the network finds so much worse than the best is worth playouts.

    Hand-ins refer to a game's puzzles, so this must stay as it is.
    """

    def __init__(self, game: AnyGame) -> None:
        history = history_of(game)
        self.rules, self.seat = history.rules, history.to_play()
        self.state, _ = known_to(self.rules, history.state, self.seat)
        self.naming = history.naming(colours=True)
        self.moves = history.legal_moves()

    @property
    @abstractmethod
    def mover(self) -> str:
        """Such as "Red"."""

    @abstractmethod
    def is_worth_a_look(self) -> bool:
        """A quick test, before the expert is asked: can a child take the position in?"""

    @abstractmethod
    def beginners_moves(self) -> Iterator[Move]:
        """What somebody might play who has just learnt the rules."""

    @abstractmethod
    def situation(self) -> str:
        """The puzzle's text."""

    @abstractmethod
    def label(self, move: Move) -> str:
        """Such as "Go to room C". Sentences quote it whole."""

    @abstractmethod
    def result(self, move: Move) -> str:
        """What the move does, and what it lets happen next, as sentences."""

    @abstractmethod
    def ideas(self, better: Move, worse: Move) -> Iterator[Idea]:
        """The most telling first. There may be none."""

    def temptations(self) -> list[Move]:
        rules = self.rules
        greedy = rules.engine.bot_action(BuiltInBot.GREEDY, self.state, rules.setup, 0)
        return list(dict.fromkeys([rules.move_for(greedy, self.state), *self.beginners_moves()]))

    def idea(self, better: Move, worse: Move) -> Idea | None:
        return next(self.ideas(better, worse), None)

    def is_lost_after(self, move: Move) -> bool:
        """Whether the move hands a rival a sure win, which `result` then tells."""
        return False


def odds(hits: int, cases: int) -> str:
    """Such as "4 in 6". It is not reduced, so that a child can count the cases."""
    # Translators: A chance, as in "The chance is 4 in 6." It fills every place called {odds}.
    return phrase("{hits} in {cases}", hits=hits, cases=cases)


def coach_for(game: AnyGame) -> Coach:
    """The game must be at a decision."""
    coach: Coach = imported(GAMES[listed_type(game)].coach)(game)
    return coach
