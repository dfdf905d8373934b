"""Homework that was set with a seed's puzzles can be marked only while they stay the same."""

import hashlib
import json
from pathlib import Path

import pytest

import ghostwidgets as gw
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.core.access import rules_of
from tests.teaching.classes import results

DIGESTS = {"TreasureHunters": "87a80df4eb4ec4c6", "Monsters": "ccdd820c54708095"}


def digest_of(puzzles):
    games = [puzzle.check().game for puzzle in puzzles]
    facts = [(g.seed, g.state.to_dict(), p.answers) for g, p in zip(games, puzzles, strict=True)]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def test_the_shipped_puzzles_keep_their_positions_answers_and_order(game_type):
    assert digest_of(gw.puzzles(game_type, 20)) == DIGESTS[game_type.__name__]


def test_the_shipped_puzzles_keep_their_names(game_type):
    digests = {"TreasureHunters": "3aeaa550482d757e", "Monsters": "922b67f839a60fe1"}
    names = " ".join(puzzle.name for puzzle in gw.puzzles(game_type, 20))
    assert hashlib.sha256(names.encode()).hexdigest()[:16] == digests[game_type.__name__]


@pytest.mark.parametrize("release", ["1.1", "1.2"])
def test_work_on_puzzles_that_had_other_words_is_still_marked(release):
    puzzles = [*gw.puzzles(gw.TreasureHunters, 20), *gw.puzzles(gw.Monsters, 20)]
    hand_in = Path(__file__).parent / "samples" / f"{release}-puzzles-hand-in.json"
    marks = gw.Homework("Puzzles", puzzles).mark(hand_in)
    assert results(marks) == ["right" if number % 3 else "wrong" for number in range(1, 41)]
    assert not marks.problems


@pytest.mark.parametrize(
    ("example", "count", "seed", "digest"),
    [
        (gw.Monsters(), 3, 2, "252f23fe830faecd"),
        (gw.Monsters(players=6), 2, 3, "cfc9c6a14bb45e20"),
        (gw.TreasureHunters(), 4, 2, "090da1436dc45e10"),
    ],
    ids=["monsters", "six-players", "treasure"],
)
@pytest.mark.slow
def test_the_puzzles_that_a_seed_finds_stay_the_same(example, count, seed, digest):
    assert digest_of(gw.puzzles(example, count, seed=seed)) == digest


def test_the_puzzles_of_a_played_game_stay_the_same(game_type):
    digests = {"TreasureHunters": "b838ec6b6523fc73", "Monsters": "cf5238e2d60434a1"}
    game = game_type(seed=0)
    runner_for(rules_of(game)).compile()  # Only to save time.
    while not game.outcome:
        game.step("greedy")
    assert digest_of(gw.puzzles(game, 5)) == digests[game_type.__name__]
