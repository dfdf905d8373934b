"""A judged position as a lesson, with its words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.phrases import joined, phrase, plural
from ghostwidgets.teaching.catalogue import Course
from ghostwidgets.teaching.lesson import Lesson
from ghostwidgets.teaching.puzzles.coaches.coach import Idea, Topic, coach_for
from ghostwidgets.teaching.puzzles.judging import Problem

_ANY_TOPIC = Topic(
    phrase("What is best here?"), phrase("Try each move in your head. What can happen next?"), 3
)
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

    def __init__(self, words: PuzzleWords, repeat: int = 1) -> None:
        """`repeat` counts the puzzles of this topic in its course, up to this one."""
        problem = words.problem
        self._origin = problem, words.step, repeat
        self.answers = answers = tuple(problem.answers)
        self.tempting = problem.tempting
        self.explanation = words.explanation()
        super().__init__(
            joined([words.topic.title, f"({repeat})" if repeat > 1 else ""]),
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

    def __getstate__(self) -> dict[str, Any]:
        """Without the words, which a pickle would keep only as English."""
        (game, chances, tempting), step, repeat = self._origin
        texts = {str(move): chance for move, chance in chances.items()}
        return {
            "game": game,
            "chances": texts,
            "tempting": str(tempting),
            "step": step,
            "repeat": repeat,
        }

    def __setstate__(self, saved: dict[str, Any]) -> None:
        problem = Problem.from_texts(saved["game"], saved["chances"], saved["tempting"])
        Puzzle.__init__(self, PuzzleWords(problem, saved["step"]), saved["repeat"])


class PuzzleWords:
    """`step` is the number of the tempting move in a game that was played, if it comes from one."""

    def __init__(self, problem: Problem, step: int | None = None) -> None:
        self.problem, self.step = problem, step
        self.coach = coach_for(problem.game)
        self.topic = self._idea_against(problem.tempting).topic

    def difficulty(self) -> float:
        """It rises with the topic's level and the choice of moves, and falls with the stakes."""
        problem = self.problem
        guesses = len(problem.chances) / len(problem.answers)
        return self.topic.level + guesses / 30 - 3 * problem.loss(problem.tempting)

    def text(self) -> str:
        origin = phrase("This is step {step} of the game.", step=self.step) if self.step else ""
        fairness = phrase("Only your choice counts, not your luck.")
        return _paragraphs([origin, self.coach.situation()], [fairness])

    def explanation(self) -> str:
        coach, tempting = self.coach, self.problem.tempting
        equals = (
            phrase("The move “{move}” is about as good.", move=coach.label(move))
            for move in self.problem.answers[1:][:_MOST_NAMED]
        )
        if self.step:
            lure = phrase("In the game, {name} chose “{move}”.")
        else:
            lure = phrase("The move “{move}” is tempting.")
        return _paragraphs(
            [*self._case_for_the_best(tempting), *equals],
            [
                lure.filled(name=coach.mover, move=coach.label(tempting)),
                *self._case_against(tempting),
            ],
        )

    def correction(self, move: Move) -> str:
        choice = phrase("You chose “{move}”.", move=self.coach.label(move))
        return _paragraphs([choice, *self._case_against(move)], self._case_for_the_best(move))

    def _idea_against(self, move: Move) -> Idea:
        best = self.problem.best
        return self.coach.idea(best, move) or Idea(_ANY_TOPIC, self.coach.result(best))

    def _case_for_the_best(self, worse: Move) -> Iterator[str]:
        # Translators: {move} is a whole label, such as "Go to room C" or "Pick up the stack".
        yield phrase("The best move is “{move}”.", move=self.coach.label(self.problem.best))
        yield self._idea_against(worse).why

    def _case_against(self, move: Move) -> Iterator[str]:
        worse, better = (round(100 * self.problem.chances[m]) for m in (move, self.problem.best))
        yield self.coach.result(move)
        if self.coach.is_lost_after(move):  # The network's odds would hold out a false hope.
            yield phrase("So that move loses, unless the next player misses the chance.")
        else:
            yield self._idea_against(move).why_not
            yield plural(
                "After that move, an expert wins about {count} game in 100.",
                "After that move, an expert wins about {count} games in 100.",
                worse,
            )
        yield plural(
            "After the best move, an expert wins about {count} game in 100.",
            "After the best move, an expert wins about {count} games in 100.",
            better,
        )


def _paragraphs(*paragraphs: Iterable[str]) -> str:
    return joined(map(joined, paragraphs), "\n\n")


def easiest_first(worded: Iterable[PuzzleWords]) -> Course[Puzzle]:
    """Each gets a title of its own, since a course finds its lessons by name."""
    puzzles, times = [], Counter[Topic]()
    for words in _varied(sorted(worded, key=PuzzleWords.difficulty)):
        times[words.topic] += 1
        puzzles.append(Puzzle(words, times[words.topic]))
    return Course(puzzles)


def _varied(waiting: list[PuzzleWords]) -> Iterator[PuzzleWords]:
    """A topic does not follow itself while another is left, or the answer could be guessed."""
    last = None
    while waiting:
        words = next((each for each in waiting if each.topic != last), waiting[0])
        waiting.remove(words)
        last = words.topic
        yield words
