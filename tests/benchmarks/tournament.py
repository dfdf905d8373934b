"""What a class's tournament costs in time, memory, processes and open files.

python -m tests.benchmarks.tournament [students] [games]
"""

import resource
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

import ghostwidgets as gw

BOT = """
import tools

def bot(turn):
    return max(turn.moves, key=lambda move: len(move.cards) + tools.NOISE * turn.rng.random())
"""


class Peaks(threading.Thread):
    """Looks once a second. Memory is the sum of the processes' resident sizes."""

    def __init__(self):
        super().__init__(daemon=True)
        self.processes = self.megabytes = self.files = 0

    def run(self):
        own = psutil.Process()
        while True:
            with suppress(psutil.Error):
                family = [own, *own.children(recursive=True)]
                self.processes = max(self.processes, len(family))
                self.files = max(self.files, own.num_fds())
                size = sum(each.memory_info().rss for each in family)
                self.megabytes = max(self.megabytes, size // 2**20)
            time.sleep(1)


def cpu_seconds():
    uses = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(use.ru_utime + use.ru_stime for use in uses)


def main(students=120, games=200):
    with TemporaryDirectory() as folder:
        for number in range(students):
            own = Path(folder, f"Student {number}_{1000 + number}_assignsubmission_file")
            own.mkdir()
            (own / "bot.py").write_text(BOT)
            (own / "tools.py").write_text(f"NOISE = {number / 10}")
        peaks, began, cpu = Peaks(), time.perf_counter(), cpu_seconds()
        peaks.start()
        result = gw.tournament(
            gw.Monsters(players=2), folder, against=["planner"], games=games, seed=1
        )
    decisions = result.thinking_frame().decisions.sum()
    print(f"{students} students: {result.games:,} games, with {decisions:,} decisions of theirs")
    print(f"{time.perf_counter() - began:.0f} s, and {cpu_seconds() - cpu:.0f} s of processor time")
    print(f"At most {peaks.processes} processes, {peaks.megabytes} MB, {peaks.files} open files")
    print(f"{len(result.forfeits)} forfeits")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
