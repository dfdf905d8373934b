"""Finds the puzzles that come with the package, and writes ghostwidgets/teaching/puzzles/data/.

    python scripts/write_puzzles.py [TreasureHunters] [Monsters]

Homework that a teacher has already set can be marked only while these stay the same. So do not
run this for a later release, not even after the experts have been trained again.
"""

from __future__ import annotations

import sys
from itertools import islice
from pathlib import Path

import ghostwidgets as gw
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.core.access import rules_of
from ghostwidgets.teaching.puzzles import shipped
from ghostwidgets.teaching.puzzles.searching import new_problems

DATA = Path(shipped.__file__).parent / "data"
PATIENCE = 200
"""These are found only once, so they can wait for the rare topics."""


def main() -> None:
    for name in sys.argv[1:] or ("TreasureHunters", "Monsters"):
        example = getattr(gw, name)()
        runner_for(rules_of(example)).compile()
        problems = new_problems(example, shipped.SHIPPED_SEED, Progress(), patience=PATIENCE)
        path = DATA / shipped.file_name(example)
        path.write_text(shipped.to_json(islice(problems, shipped.SHIPPED_COUNT)), encoding="utf-8")
        print(f"Wrote {path.name}")


if __name__ == "__main__":
    main()
