"""What a bot says that it thought: how that is checked, kept and saved."""

import json
import math
import pickle
from fractions import Fraction

import numpy as np
import pytest

import ghostwidgets as gw
from ghostwidgets.core.history import timeline
from ghostwidgets.core.history.reports import report_size
from tests.conformance.games import advance


def saying(ratings, note=""):
    def thinker(turn):
        turn.report(ratings(turn) if callable(ratings) else ratings, note=note)
        return turn.moves[0]

    return thinker


numbering = saying(lambda turn: {move: place for place, move in enumerate(turn.moves)}, "Hm.")


def rolled():
    game = gw.TreasureHunters(seed=1)
    game.play("roll 6")
    return game


def test_a_report_is_kept_by_the_step_at_which_the_bot_decided():
    game = rolled()
    moves = game.legal_moves()
    game.step(numbering)
    (step, report), *others = game.reports.items()
    assert (step, others, game.played[step]) == (1, [], moves[0])
    assert (report.seat, report.bot, report.note, report.left_out) == (0, "thinker", "Hm.", 0)
    assert list(report.moves.items()) == [
        (moves[0], 0),
        *((moves[place], place) for place in range(len(moves) - 1, 0, -1)),
    ]
    assert isinstance(report, gw.types.Report)


def test_reports_follow_the_current_line_and_the_latest_thought():
    game = rolled()
    game.step(numbering)
    first = game.played[-1]
    game.undo()
    assert list(game.reports) == [1]
    game.play(game.legal_moves()[-1])
    assert game.reports == {}
    game.undo()
    game.play(first)
    assert game.reports[1].note == "Hm."
    game.undo()
    game.step(saying({}, "Again."))
    assert game.reports[1].note == "Again."


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        (np.float32(0.5), 0.5),
        (np.int64(3), 3),
        (Fraction(1, 4), 0.25),
        (-math.inf, "-inf"),
        (math.nan, "nan"),
        (None, ""),
        (True, True),
        ("x" * 50, "x" * 39 + "…"),
        ({"wins": np.float64(0.25), "visits": 8}, {"wins": 0.25, "visits": 8}),
        ({f"f{n}": n for n in range(20)}, {f"f{n}": n for n in range(8)}),
    ],
)
def test_figures_become_plain_values_that_survive_a_file(given, kept, tmp_path):
    game = rolled()
    game.step(saying({" STAY ": given}))
    game.save(tmp_path / "game.json")
    for each in game, gw.load(tmp_path / "game.json"):
        assert json.dumps(each.reports[1].moves) == json.dumps({"stay": kept})


@pytest.mark.parametrize(
    ("ratings", "note", "cause"),
    [
        ({"move Z": 1}, "", "rates 'move Z', which is illegal"),
        ([1, 2], "", "must be a dict"),
        ({"stay": [1]}, "", "takes a number"),
        ({"stay": np.ones(2)}, "", "takes a number"),
        ({"stay": {1: 1}}, "", "name of a figure"),
        ({}, 7, "note must be text"),
    ],
)
def test_a_wrong_report_is_the_bots_error(ratings, note, cause):
    game = rolled()
    with pytest.raises(gw.BotError, match=cause):
        game.step(saying(ratings, note))
    assert game.played == ["roll 6"]


def test_a_long_report_keeps_the_chosen_move_and_the_highest():
    deck = gw.Deck([(f"Imp {n}", n, 4) for n in range(1, 10)])
    game = gw.Monsters.from_position(
        {"seats": [{"hand": [f"Imp {n}" for n in range(1, 10)] * 2}, {"hand": ["Imp 1"]}]},
        deck=deck,
    )
    moves = game.legal_moves()
    assert len(moves) > 32
    game.step(saying({move: place for place, move in enumerate(moves)}, "long " * 200))
    report = game.reports[0]
    assert list(report.moves) == [moves[0], *moves[:-32:-1]]
    assert (report.left_out, len(report.note)) == (len(moves) - 32, 500)


def test_reports_come_through_files_pickles_and_copies(tmp_path):
    game = gw.Monsters(seed=3)
    for _ in range(6):
        game.step(numbering)
    game.goto(0)
    game.play(game.legal_moves()[-1])
    game.step(numbering)
    game.save(tmp_path / "game.json")
    for twin in gw.load(tmp_path / "game.json"), pickle.loads(pickle.dumps(game)), game.copy():
        assert list(twin.reports) == [1] and twin.reports == game.reports
        twin.to_main_line()
        assert list(twin.reports) == [0, 1, 2, 3, 4, 5]
    assert game.copy(history=False).reports == {}


def test_only_a_game_with_reports_needs_the_newer_format(tmp_path):
    game, path = advance(gw.Monsters(seed=3), 2), tmp_path / "game.json"

    def saved():
        game.save(path)
        return json.loads(path.read_bytes())["format_version"], path.stat().st_size

    game.step(saying({}))
    game.delete_from_here()
    game.play(game.legal_moves()[0])
    version, size = saved()
    assert version == 2
    game.undo()
    game.step(saying(lambda turn: {move: dict.fromkeys("幽霊abc", 1 / 3) for move in turn.moves}))
    assert saved()[0] == 3
    assert 0 < saved()[1] - size <= report_size(game.reports[2])


def test_a_full_game_plays_on_and_says_that_it_keeps_no_more(monkeypatch):
    game = gw.Monsters(seed=3)
    game.step(numbering)
    monkeypatch.setattr(timeline, "MAX_REPORT_BYTES", report_size(game.reports[0]))
    with pytest.warns(UserWarning, match="full"):
        game.step(numbering)
    assert (len(game.played), list(game.reports)) == (2, [0])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda reports: reports.update({"0": reports["1"]}), "step '0', where nobody decides"),
        (lambda reports: reports["1"]["moves"].update({"fly": 1}), "step 1.*rates 'fly'"),
        (lambda reports: reports["1"].pop("note"), "note"),
    ],
)
def test_a_spoilt_report_in_a_file_is_named(spoil, cause, tmp_path):
    game, path = rolled(), tmp_path / "game.json"
    game.step(numbering)
    game.save(path)
    record = json.loads(path.read_bytes())
    spoil(record["lines"][0]["reports"])
    path.write_text(json.dumps(record))
    with pytest.raises(gw.GhostError, match=cause):
        gw.load(path)


def test_a_subclass_with_its_own_rules_keeps_reports():
    class Counting(gw.Monsters):
        def play(self, move):
            return super().play(move)

    game = Counting(seed=1)
    game.step(numbering)
    assert (game.played_by, game.reports[0].note) == (["thinker"], "Hm.")
