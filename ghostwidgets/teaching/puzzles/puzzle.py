"""A judged position as a lesson, with its words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.phrases import listed
from ghostwidgets.teaching.catalogue import Course
from ghostwidgets.teaching.lesson import Lesson
from ghostwidgets.teaching.puzzles.coaches.coach import Idea, Topic, coach_for, sentences
from ghostwidgets.teaching.puzzles.judging import Problem

_ANY_TOPIC = Topic("What is best here?", "Try each move in your head. What can happen next?", 3)
_MOST_NAMED = 3


class Puzzle(Lesson):
    """A lesson of one decision, as `gw.puzzles` makes it.

    answers      The moves that pass, the best first.
    tempting     The move that looks good and is not, or the one that was played in the game.
    explanation  Why, with the odds. A learner who passes is told this.

    >>> puzzle = gw.puzzles(gw.TreasureHunters, 1)[0]
    >>> puzzle.check(puzzle.answers[0]).passed, puzzle.check(puzzle.tempting).passed
    (True, False)
    """

    def __init__(self, words: PuzzleWords, title: str) -> None:
        problem = words.problem
        self.answers = answers = tuple(problem.answers)
        self.tempting = problem.tempting
        self.explanation = words.explanation()
        super().__init__(
            title,
            game=problem.game,
            text=words.text(),
            task=words.coach.task,
            goal=lambda game: game.played[0] in answers,
            turns=0,
            bot="expert",  # It never gets to move, but the odds suppose such rivals.
            hints=words.topic.hint,
            mistakes={m: words.correction(m) for m in problem.chances if m not in answers},
            success=self.explanation,
            rules=words.topic.rules,
        )


class PuzzleWords:
    """`step` is the number of the tempting move in a game that was played, if it comes from one."""

    def __init__(self, problem: Problem, step: int | None = None) -> None:
        self.problem, self._step = problem, step
        self.coach = coach_for(problem.game)
        self.topic = self._idea_against(problem.tempting).topic

    def difficulty(self) -> float:
        """It rises with the topic's level and the choice of moves, and falls with the stakes."""
        problem = self.problem
        guesses = len(problem.chances) / len(problem.answers)
        return self.topic.level + guesses / 30 - 3 * problem.loss(problem.tempting)

    def text(self) -> str:
        origin = f"This is step {self._step} of the game. " if self._step else ""
        return f"{origin}{self.coach.situation()}\n\nOnly your choice counts, not your luck."

    def explanation(self) -> str:
        coach, (best, *others), tempting = self.coach, self.problem.answers, self.problem.tempting
        lure = f"In the game, {coach.mover} chose" if self._step else "It is tempting"
        named = [f"to {coach.verb(move)}" for move in others[:_MOST_NAMED]]
        equals = f" It is about as good {listed(named, 'or')}." if named else ""
        return (
            f"It is best to {coach.verb(best)}. {self._idea_against(tempting).why}{equals}\n\n"
            f"{lure} to {coach.verb(tempting)}. {self._case_against(tempting)}"
        )

    def correction(self, move: Move) -> str:
        coach = self.coach
        return (
            f"You chose to {coach.verb(move)}. {self._case_against(move)}\n\n"
            f"It is best to {coach.verb(self.problem.best)}. {self._idea_against(move).why}"
        )

    def _idea_against(self, move: Move) -> Idea:
        best = self.problem.best
        return self.coach.idea(best, move) or Idea(_ANY_TOPIC, self.coach.result(best))

    def _case_against(self, move: Move) -> str:
        result = self.coach.result(move)
        if self.coach.is_lost_after(move):  # The network's odds would hold out a false hope.
            better = round(100 * self.problem.chances[self.problem.best])
            return (
                f"{result} So that move loses, unless the next player misses the chance. "
                f"After the best move an expert wins about {better} games in 100."
            )
        return sentences(result, self._idea_against(move).why_not, self._odds(move))

    def _odds(self, move: Move) -> str:
        worse, better = (round(100 * self.problem.chances[m]) for m in (move, self.problem.best))
        return (
            f"From there an expert wins about {worse} games in 100, "
            f"and after the best move about {better}."
        )


def easiest_first(worded: Iterable[PuzzleWords]) -> Course[Puzzle]:
    """Each gets a title of its own, since a course finds its lessons by name."""
    puzzles, times = [], Counter[str]()
    for words in _varied(sorted(worded, key=PuzzleWords.difficulty)):
        title = words.topic.title
        times[title] += 1
        puzzles.append(Puzzle(words, title if times[title] == 1 else f"{title} ({times[title]})"))
    return Course(puzzles)


def _varied(waiting: list[PuzzleWords]) -> Iterator[PuzzleWords]:
    """A topic does not follow itself while another is left, or the answer could be guessed."""
    last = None
    while waiting:
        words = next((each for each in waiting if each.topic != last), waiting[0])
        waiting.remove(words)
        last = words.topic
        yield words
