import os
import subprocess
import sys
import textwrap
from pathlib import Path

import ghostwidgets as gw

ROOT = Path(gw.__file__).parents[1]
FIRST_MOVE = "def bot(turn):\n    return turn.moves[0]\n"


def environment(**extra):
    return {**os.environ, "PYTHONPATH": str(ROOT), **extra}


def run_python(*arguments, cwd=ROOT, **variables):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(
        command, cwd=cwd, env=environment(**variables), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


def run_script(folder, source, **variables):
    script = folder / "script.py"
    script.write_text(textwrap.dedent(source))
    return run_python(script, cwd=folder, **variables)


def rows(results):
    """Everything that a batch reports, for comparing two."""
    return results.to_frame().to_dict("list"), results.decisions, list(results._arrays.tallies)


def any_move(turn):
    return turn.rng.choice(turn.moves)


def short(players=2):
    return gw.Monsters(players=players, stalemate_turns=4, seed=1)


def folder_of(path, files=(), **modules):
    """Writes files by their paths, and modules by their names."""
    for name, text in (dict(files) | {f"{name}.py": it for name, it in modules.items()}).items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(textwrap.dedent(text))
    return path


def last_jewel(**hunter):
    """A carrier with the last jewel is three steps from the door, and a sixth haunting is near."""
    hunters = [{"at": "3", "carrying": True, **hunter}, *[{"at": "outside"}] * 3]
    position = {
        "phase": "move",
        "roll": 3,
        "hunters": hunters,
        "jewels": {},
        "haunted": list("ABCDE"),
        "ghosts": dict.fromkeys("FGHIJKL", 2),
    }
    return gw.TreasureHunters.from_position(position, seed=1)


def twins():
    """Two games of Monsters that differ only in cards that seat 0 cannot see."""
    position = gw.Monsters(players=3, seed=11).state.to_dict()
    first = gw.Monsters.from_position(position, seed=1)
    seats, draw = position["seats"], position["draw"]
    seats[1]["hand"], draw[:3] = draw[:3], seats[1]["hand"]
    seats[0]["face_down"], seats[2]["hand"] = seats[2]["hand"], seats[0]["face_down"]
    draw.reverse()
    second = gw.Monsters.from_position(position, seed=1)
    assert first.view(0) == second.view(0) and first.state != second.state
    return first, second


def worst_play(seed, steps=30):
    """A game of Monsters in which seat 0 makes the moves that the expert likes least."""
    game = gw.Monsters(players=3, seed=seed)
    while not game.outcome and len(game.played) < steps:
        if game.to_play == 0:
            game.play(gw.hint(game, bots="expert")[-1].move)
        else:
            game.step("planner")
    return game
