"""How many new puzzles keep their answer under ten times the playouts, and what finding one costs.

    python tests/benchmarks/puzzles.py [count] [whole games]

A puzzle keeps its answer if, on luck that the finder never saw, the move that does best is one
that passes, and the tempting move is clearly worse. Every legal move gets the finder's full number
of playouts, and the leaders get ten times that. With a number of whole games, the best and the
tempting move are also played to the end, which owes nothing to the network's figures.
"""

import sys
import time
from collections import Counter
from itertools import islice

import ghostwidgets as gw
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.analysis.intervals import lead, mean
from ghostwidgets.core.access import rules_of
from ghostwidgets.teaching.puzzles.confirming import THOROUGH, expert_playouts
from ghostwidgets.teaching.puzzles.puzzle import PuzzleWords
from ghostwidgets.teaching.puzzles.searching import new_problems

SEED = 2
RIVALS = 2
HEAT = range(THOROUGH.most, 2 * THOROUGH.most)
FINAL = range(HEAT.stop, HEAT.stop + 10 * THOROUGH.most)


def keeps_its_answer(problem):
    def values(move, numbers):
        return expert_playouts(problem.game, THOROUGH.turns, Progress()).play([move], numbers)[0]

    wrong = [move for move in problem.chances if move not in problem.answers]
    rivals = sorted(wrong, key=lambda move: -mean(values(move, HEAT)))[:RIVALS]
    final = {move: values(move, FINAL) for move in {problem.best, problem.tempting, *rivals}}
    loss = lead(final[problem.best], final[problem.tempting])
    winner = max(final, key=lambda move: mean(final[move]))
    return loss.ahead > loss.margin and winner == problem.best


def lead_in_whole_games(problem, games):
    numbers = range(FINAL.stop, FINAL.stop + games)
    moves = problem.best, problem.tempting
    return lead(*expert_playouts(problem.game, 0, Progress()).play(moves, numbers)).ahead


def measure(example, count=100, whole_games=0):
    rules = rules_of(example)
    runner_for(rules).compile()
    began = time.process_time()
    problems = list(islice(new_problems(example, SEED, Progress()), count))
    print(f"{rules.title}: {(time.process_time() - began) / count:.2f} s of CPU a puzzle")
    topics = Counter(PuzzleWords(problem).topic for problem in problems)
    print(f"  {len(topics)} topics, the commonest {max(topics.values())} times")
    kept = sum(map(keeps_its_answer, problems))
    print(f"  {kept} of {count} keep their answer under {len(FINAL):,} playouts", flush=True)
    if whole_games:
        leads = [lead_in_whole_games(problem, whole_games) for problem in problems]
        told = mean([problem.loss(problem.tempting) for problem in problems])
        print(
            f"  in {whole_games:,} whole games the best move beats the tempting one in "
            f"{sum(each > 0 for each in leads)}, by {100 * mean(leads):.1f} points on average; "
            f"the puzzles say {100 * told:.1f}"
        )


if __name__ == "__main__":
    for example in (gw.TreasureHunters(), gw.Monsters()):
        measure(example, *map(int, sys.argv[1:]))
