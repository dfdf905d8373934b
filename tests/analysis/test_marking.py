"""Bots that go wrong, as students' bots do."""

import importlib.util
import os
import re
import sys
import threading
import time

import psutil
import pytest

import ghostwidgets as gw
from tests.analysis.helpers import any_move, rows

pytestmark = pytest.mark.slow


def raises(turn):
    return 1 / 0


def cheats(turn):
    return "lay Dragon"


def loops(turn):
    while True:
        try:
            while True:
                print("thinking")
        except BaseException:
            pass


def hangs_in_c(turn):
    return re.fullmatch("(a+)+b", "a" * 80)


def dawdles(turn):
    time.sleep(0.55)
    return turn.moves[0]


def crashes(turn):
    os._exit(3)


def exits(turn):
    sys.exit()


def asks_for_input(turn):
    return input()


FAULTS = [
    (raises, "exception", "ZeroDivisionError"),
    (cheats, "illegal move", "lay Dragon"),
    (loops, "time limit", "0.5 s"),
    (hangs_in_c, "time limit", "0.5 s"),
    (dawdles, "time limit", "0.5 s"),
    (crashes, "crash", "exit code 3"),
    (exits, "exception", "SystemExit"),
    (asks_for_input, "exception", "EOFError"),
]


def test_each_fault_costs_its_own_game_and_no_other():
    game, games = gw.Monsters(players=3, stalemate_turns=20), 2 * len(FAULTS)
    settings = {"games": games, "seed": 1, "rotate": True}
    luck = []

    def sound(turn):
        if turn.memory.setdefault("turns", 0) == 2:
            luck.append(turn.rng.getstate())
        turn.memory["turns"] += 1
        return any_move(turn)

    clean = gw.simulate(game, bots=[sound, "greedy", "greedy"], **settings)
    # A bot's luck tells the games apart, so every other game gets a fault on the third turn.
    plan = {state: fault for state, (fault, _, _) in zip(luck[::2], FAULTS, strict=True)}

    def student(turn):
        return plan.get(turn.rng.getstate(), any_move)(turn)

    before = set(psutil.Process().children())
    results = gw.simulate(
        game, bots=[student, "greedy", "greedy"], time_limit=0.5, on_error="forfeit", **settings
    )
    assert set(psutil.Process().children()) <= before
    frame = results.to_frame()
    assert [forfeit.game for forfeit in results.forfeits] == list(range(0, games, 2))
    for forfeit, (_, cause, words) in zip(results.forfeits, FAULTS, strict=True):
        assert (forfeit.seat, forfeit.bot, forfeit.cause) == (forfeit.game % 3, "student", cause)
        own = frame[frame.game == forfeit.game].set_index("seat")
        assert set(own.reason) == {"forfeit"} and words in own.error[forfeit.seat]
        assert own.won[forfeit.seat] == 0 and own.won.sum() == 1
        stopped, whole = results.game(forfeit.game), clean.game(forfeit.game)
        assert stopped.to_play == forfeit.seat
        assert stopped.played == whole.played[: len(stopped.played)] != []
    for number in range(1, games, 2):
        assert results.game(number).played == clean.game(number).played
    assert "return 1 / 0" in results.forfeits[0].traceback
    assert "student forfeited 3 games (time limit)" in repr(results)


def test_a_team_forfeits_together():
    bots = ["greedy", crashes, "greedy"]
    results = gw.simulate(gw.TreasureHunters(players=3), bots=bots, games=2, on_error="forfeit")
    assert results.win_rate == (0, 0, 0) and results.reasons == {"forfeit": 2}


@pytest.mark.parametrize(
    ("bot", "limit", "words"),
    [(raises, None, "return 1 / 0"), (raises, 5, "return 1 / 0"), (loops, 0.1, "time limit")],
)
def test_a_fault_is_raised_unless_it_is_to_be_forfeited(bot, limit, words):
    with pytest.raises(gw.BotError, match=rf"(?s)Game \d: The bot {bot.__name__} .*{words}"):
        gw.simulate(gw.Monsters(), bots=bot, games=4, time_limit=limit)


@pytest.mark.parametrize("is_folder_imported", [False, True])
def test_a_bot_from_a_file_that_cannot_be_imported_by_name(
    tmp_path, monkeypatch, is_folder_imported
):
    (tmp_path / "class").mkdir()  # Python takes any folder on its path for a package.
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "class", raising=False)
    if is_folder_imported:
        folder = importlib.util.module_from_spec(importlib.util.find_spec("class"))
        monkeypatch.setitem(sys.modules, "class", folder)
    path = tmp_path / "handed in.py"
    path.write_text("def last(moves): return moves[-1]\ndef bot(turn): return last(turn.moves)")
    spec = importlib.util.spec_from_file_location("class.handed_in", path)
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, spec.name, module)
    spec.loader.exec_module(module)
    game = gw.TreasureHunters(seed=1)
    guarded = gw.simulate(game, bots=module.bot, games=3, time_limit=30)
    assert rows(guarded) == rows(gw.simulate(game, bots=module.bot, games=3))


def test_a_bot_that_cannot_be_copied_runs_here_but_cannot_be_timed():
    lock = threading.Lock()

    def careful(turn):
        with lock:
            return raises(turn)

    assert len(gw.simulate(gw.Monsters(), bots=careful, games=2, on_error="forfeit").forfeits) == 2
    with pytest.raises(gw.GhostError, match=r"cannot be copied there.*lock"):
        gw.simulate(gw.Monsters(), bots=careful, games=2, time_limit=1)


def test_loading_the_compiled_rules_does_not_count_towards_the_limit():
    game = gw.TreasureHunters(house=gw.House.small(), seed=1)
    results = gw.simulate(game, bots=gw.search_bot(1), games=1, time_limit=0.5)
    assert results.game(0).outcome
