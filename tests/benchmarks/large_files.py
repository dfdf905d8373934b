"""The cost of the largest houses, and of the longest GIF.

python -m tests.benchmarks.large_files houses
python -m tests.benchmarks.large_files gif [steps]
"""

import resource
import sys
import tempfile
import time
from pathlib import Path

import ghostwidgets as gw
from ghostwidgets.core.limits import MAX_GIF_STEPS
from tests.conformance.games import advance
from tests.scenes.large_houses import PLANS, large_house


def report(label, game, path):
    start = time.process_time()
    game.export(path)
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024  # Linux counts in kB.
    size = path.stat().st_size / 1000
    print(f"{label:18} {path.suffix} {seconds:6.1f} s of CPU {size:9,.0f} kB, peak {peak:.0f} MB")


def houses(folder):
    """The PNG reuses the layout that the SVG made, so alone it costs the two together."""
    for name in PLANS:
        game = gw.TreasureHunters(house=large_house(name), seed=1)
        for move in ("roll 6", "move A"):
            game.play(move)
        while not any(move.startswith("move") for move in game.legal_moves()):
            game.step("greedy")
        for ending in ("svg", "png"):
            report(name, game, folder / f"{name}.{ending}")


def gif(folder, steps=MAX_GIF_STEPS):
    deck = gw.Deck([(card.title, card.value, 34) for card in gw.Deck.default().cards])
    games = (
        advance(gw.Monsters(players=12, deck=deck, seed=n), int(steps), "random") for n in range(20)
    )
    game = next(game for game in games if len(game.played) == int(steps))
    report(f"{steps} steps", game, folder / "game.gif")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"houses": houses, "gif": gif}[sys.argv[1]](Path(scratch), *sys.argv[2:])
