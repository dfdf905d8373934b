"""How saving, loading and travel grow with a game's length. Prints the table in docs/benchmarks.md.

Run it with: python -m tests.benchmarks.records
"""

import random
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path

import ghostwidgets as gw

LENGTHS = (1_000, 10_000, 100_000)
REPEATS = 3
JUMPS = 200


def waiting_hunters(steps):
    game = gw.TreasureHunters(seed=1)
    for _ in range(steps // 2):
        game.play("roll 6")
        game.play("stay")
    return game


def traded_pick_ups(steps):
    game = gw.Monsters(stalemate_turns=100_000, effects=False, seed=1)
    for _ in range(steps):
        game.play(min(game.legal_moves(), key=lambda move: len(move.cards)))
    return game


def milliseconds(action):
    def once():
        start = time.process_time()
        action()
        return 1000 * (time.process_time() - start)

    return min(once() for _ in range(REPEATS))


def jump_about(game, steps):
    for index in random.Random(0).choices(range(steps), k=JUMPS):
        game.goto(index)
        game.view()


def loaded_megabytes(path):
    tracemalloc.start()
    gw.load(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def main():
    print("| game | steps | file | save | load | peak memory of a load | one jump |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.json"
        for name, make in (("Treasure Hunters", waiting_hunters), ("Monsters", traded_pick_ups)):
            for steps in LENGTHS:
                game = make(steps)
                save = milliseconds(partial(game.save, path))
                load = milliseconds(partial(gw.load, path))
                jump = milliseconds(partial(jump_about, game, steps)) / JUMPS
                print(
                    f"| {name} | {steps:,} | {path.stat().st_size / 1000:,.0f} kB | {save:,.0f} ms "
                    f"| {load:,.0f} ms | {loaded_megabytes(path):.1f} MB | {jump:.2f} ms |"
                )


if __name__ == "__main__":
    main()
