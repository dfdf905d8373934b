"""Homework that was set with the shipped puzzles can be marked only while they stay the same."""

import hashlib
import json

import ghostwidgets as gw

DIGESTS = {"TreasureHunters": "87a80df4eb4ec4c6", "Monsters": "ccdd820c54708095"}


def test_the_shipped_puzzles_keep_their_positions_answers_and_order(game_type):
    puzzles = gw.puzzles(game_type, 20)
    games = [puzzle.check().game for puzzle in puzzles]
    facts = [(g.seed, g.state.to_dict(), p.answers) for g, p in zip(games, puzzles, strict=True)]
    digest = hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()
    assert digest[:16] == DIGESTS[game_type.__name__]
