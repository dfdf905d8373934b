"""How long marking takes, and how that grows: python -m tests.benchmarks.homework

Each hand-in has 20 tasks: 10 built-in lessons, 4 lessons of the teacher's own, 4 questions and a
whole game of each kind. The pupils choose at random, so they repeat each other less than a class.
"""

import random
import tempfile
import time
from pathlib import Path

import ghostwidgets as gw
from tests.teaching.classes import fetch, hand_in, work_of

SIZES = (30, 300, 900)


def homework():
    lessons = [fetch(script=[f"roll {steps}"]) for steps in range(3, 7)]
    questions = [gw.Question(f"What is 1/{n}?", answer=1 / n) for n in range(3, 7)]
    games = [gw.TreasureHunters(seed=1), gw.Monsters(players=3, seed=1)]
    return gw.Homework("Benchmark", [*gw.lessons()[2:22:2], *lessons, *questions, *games])


def answers(rng):
    def choose(game):
        return rng.choice(game.legal_moves())

    lessons = {number: [choose] * rng.randint(1, 3) for number in range(1, 15)}
    questions = {number: [f"0.{rng.randint(10, 40)}"] for number in range(15, 19)}
    return lessons | questions | {19: [choose], 20: [choose]}


def main():
    week, rng, written = homework(), random.Random(1), []
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            while len(written) < size:
                work = work_of(week, f"Pupil {len(written) + 1}", answers(rng))
                written.append((work.work.step_count, hand_in(Path(folder), work).stat().st_size))
            start = time.process_time()
            marks = week.mark(folder)
            seconds = time.process_time() - start
            assert len(marks.pupils) == size and not marks.problems, marks.problems
            steps, size_in_bytes = (sum(column) / size for column in zip(*written, strict=True))
            print(
                f"{size:4} hand-ins of {steps:.0f} steps and {size_in_bytes / 1000:.0f} kB: "
                f"{seconds:5.2f} s of CPU, {1000 * seconds / size:.1f} ms each"
            )


if __name__ == "__main__":
    main()
