"""The puzzles that come with the package. scripts/write_puzzles.py writes them into data/."""

from __future__ import annotations

import json
from collections.abc import Iterable
from importlib.resources import files

from ghostwidgets.core.access import rules_of
from ghostwidgets.core.game import AnyGame
from ghostwidgets.teaching.puzzles.judging import Problem

SHIPPED_SEED = 1
SHIPPED_COUNT = 20


def file_name(example: AnyGame) -> str:
    return f"{rules_of(example).name}.json"


def to_json(problems: Iterable[Problem]) -> str:
    """One line for each puzzle, in the order in which they were found."""
    entries = [
        {"seed": game.seed, "tempting": move, "chances": chances, "position": game.state.to_dict()}
        for game, chances, move in problems
    ]
    return "[\n" + ",\n".join(map(json.dumps, entries)) + "\n]\n"


def shipped_problems(example: AnyGame, seed: int) -> list[Problem]:
    """Empty unless the example has the usual options, and the seed is the shipped one."""
    game_type = type(example)
    if seed != SHIPPED_SEED or example.options != game_type(seed=0).options:
        return []
    problems = []
    for entry in json.loads((files(__package__) / "data" / file_name(example)).read_bytes()):
        game = game_type.from_position(entry["position"], seed=entry["seed"], names=example.names)
        problems.append(Problem.from_texts(game, entry["chances"], entry["tempting"]))
    return problems
