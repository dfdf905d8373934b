import itertools
import math
import random
import sys
import time
from collections import Counter

import numpy as np
import pytest

import ghostwidgets as gw
from ghostwidgets.analysis import tournaments
from ghostwidgets.analysis.competition.ratings import fit_ratings
from ghostwidgets.analysis.execution.isolation import workers
from ghostwidgets.analysis.execution.kept_reports import KeptReports
from tests.analysis.helpers import FIRST_MOVE, any_move, folder_of, short

pytestmark = pytest.mark.slow


def test_the_best_bot_comes_first(game_type):
    result = gw.tournament(game_type(players=3), ["random", "planner", "greedy"], games=120, seed=1)
    frame, cross = result.to_frame(), result.cross_table()
    assert list(frame) == ["bot", "rating", "low", "high", "win_rate", "forfeits"]
    assert list(frame.bot) == list(cross) == ["planner", "greedy", "random"]
    assert frame.low[0] > frame.rating[1] and frame.rating.mean() == pytest.approx(1500)
    assert cross.planner.greedy == pytest.approx(1 - cross.greedy.planner)
    assert cross.loc["planner", "greedy"] > 0.5
    games = result.game_frame().groupby(["bot", "game"], observed=True).won
    won = (games.first() if game_type is gw.TreasureHunters else games.sum()).groupby("bot").mean()
    assert list(frame.win_rate) == pytest.approx(list(won[frame.bot]))


@pytest.mark.parametrize(("players", "seatings"), [(2, 2), (3, 6), (4, 6), (5, 20)])
def test_each_deal_is_played_in_every_seating_so_equal_bots_tie(players, seatings):
    result = gw.tournament(short(players), {"a": "greedy", "b": "greedy"}, games=2 * seatings - 1)
    assert result.games == 2 * seatings
    assert list(result.to_frame().rating) == pytest.approx([1500, 1500])
    for _, deal in result.game_frame().groupby("deal"):
        assert len({tuple(seats.bot) for _, seats in deal.groupby("game")}) == seatings
        starts = [result.game(number) for number in deal.game.unique()]
        for game in starts:
            game.goto(0)
        assert all(game.state == starts[0].state for game in starts)


def test_entrants_meet_only_the_bots_that_they_are_against(game_type):
    game, entrants = game_type(players=2), {"a": "planner", "b": "greedy", "c": "planner"}
    result = gw.tournament(game, entrants, against=["greedy", "random"], games=40, seed=1)
    everybody = gw.tournament(
        game, entrants | {"greedy": "greedy", "random": "random"}, games=40, seed=1
    )
    cross, frame = result.cross_table(), result.to_frame().set_index("bot")
    assert result.games == 40 * (5 if game_type is gw.TreasureHunters else 6)
    assert list(cross) == ["greedy", "random"] and math.isnan(cross.loc["greedy", "random"])
    assert cross.loc[[*entrants]].equals(everybody.cross_table().loc[[*entrants], list(cross)])
    assert frame.rating["a"] == frame.rating["c"] > frame.rating["b"] > frame.rating["random"]
    if game_type is gw.Monsters:
        assert frame.win_rate["a"] == pytest.approx(cross.loc["a"].mean())
    _, shares = result.plot().axes
    ranks = [str(result.bots.index(bot) + 1) for bot in cross]
    assert [label.get_text() for label in shares.get_xticklabels()] == ranks


def test_a_bot_that_cannot_play_forfeits_only_the_games_that_it_had():
    result = gw.tournament(short(), [lambda turn: 1 / 0, "random"], against="greedy", games=6)
    frame = result.to_frame().set_index("bot")
    assert (frame.forfeits["<lambda>"], frame.win_rate["<lambda>"]) == (6, 0)


def thinks_aloud(turn):
    turn.report({turn.moves[0]: turn.rng.random()}, note=f"Seat {turn.seat}")
    return turn.moves[0]


def test_games_keep_each_bots_reports_and_its_thinking_time():
    def slow(turn):
        time.sleep(0.03)
        return thinks_aloud(turn)

    result = gw.tournament(short(), [slow], against=[thinks_aloud, "greedy"], games=2)
    decisions = Counter()
    for game in map(result.game, range(result.games)):
        steps = {
            step: by for step, by in enumerate(game.played_by) if by not in ("greedy", "chance")
        }
        assert {step: report.bot for step, report in game.reports.items()} == steps
        assert all(report.note == f"Seat {report.seat}" for report in game.reports.values())
        decisions.update(steps.values())
    thinking = result.thinking_frame().set_index("bot")
    assert dict(thinking.decisions) == decisions and len(decisions) == 2
    assert thinking.longest["slow"] >= thinking["mean"]["slow"] > 0.025
    assert "ms a decision" in repr(result) and "did not all fit" not in repr(result)


def test_the_first_deals_keep_their_reports_if_not_all_fit(monkeypatch):
    monkeypatch.setattr(tournaments, "MAX_REPORTS_BYTES", 8000)
    result = gw.tournament(short(), [thinks_aloud, "greedy"], games=60, on_error="raise")
    kept = [number for number in range(60) if result.game(number).reports]
    first, second = ([deal for deal in range(30) if start + deal in kept] for start in (0, 30))
    assert first == [*range(len(first))] and second == [*range(len(second))] and len(kept) < 40
    assert first and f"From deal {min(len(first), len(second))} on" in repr(result)


def test_the_same_reports_are_kept_in_whatever_order_the_games_come():
    games = [
        KeptReports.of_game(n, {0: random.Random(n).randbytes(size)}, 1000)
        for n, size in enumerate([300, 300, 600, 10])
    ]
    for order in itertools.permutations(games):
        kept = KeptReports()
        for game in order:
            kept.add(game)
        assert [bool(kept.by_step(number)) for number in range(4)] == [True, True, False, False]


def test_a_lead_of_400_points_is_odds_of_ten_to_one():
    a, b = fit_ratings({(0, 1): np.full(10_000, 10 / 11)}, 2, [True, True])
    assert (a.rating, b.rating) == pytest.approx((1700, 1300), abs=0.2)


@pytest.mark.parametrize(
    ("strengths", "deals", "shared_luck"),
    [([0, 0.3], 5, 0), ([0, 1, 4], 30, 0), ([0, 0.2, 0.5, 1, 2], 50, 0), ([0, 0.5, 1], 40, 1)],
)
def test_nineteen_intervals_in_twenty_hold_the_true_rating(strengths, deals, shared_luck):
    """With shared luck, a bot's form on a deal decides all its games there."""
    rng, count = np.random.default_rng(1), len(strengths)
    truth = 1500 + 400 / math.log(10) * (strengths - np.mean(strengths))
    held = []
    for _ in range(300):
        scores, form = {}, rng.gumbel(size=(count, 1, deals))
        for a, b in itertools.combinations(range(count), 2):
            own = form if shared_luck else rng.gumbel(size=(count, 2, deals))
            scores[a, b] = (strengths[a] + own[a] > strengths[b] + own[b]).mean(axis=0)
        ratings = fit_ratings(scores, 2, [True] * count)
        held += [each.low <= true <= each.high for each, true in zip(ratings, truth, strict=True)]
    assert np.mean(held) >= 0.93
    assert np.mean(held) <= 0.995 or deals < 10  # With a handful of games they err wide.


def test_the_intervals_hold_in_real_games_too():
    def planner(games, seed):
        result = gw.tournament(short(), ["planner", "greedy", "random"], games=games, seed=seed)
        return result.to_frame().set_index("bot").loc["planner"]

    truth = planner(10_000, 0).rating
    rows = [planner(60, seed) for seed in range(1, 101)]
    assert 90 <= sum(row.low <= truth <= row.high for row in rows) < 100


def test_a_forfeit_goes_to_the_other_bot_and_its_game_can_be_seen():
    def late(turn):
        return turn.moves[0 if turn.memory.setdefault("first", turn) is turn else 99]

    result = gw.tournament(gw.Monsters(3), {"<b>$late": late, "sound": any_move}, games=6, seed=1)
    frame = result.to_frame().set_index("bot")
    assert dict(frame.forfeits) == {"<b>$late": 6, "sound": 0} and frame.win_rate["sound"] == 1
    assert frame.rating["sound"] == 1500
    forfeit = result.forfeits[-1]
    assert forfeit.bot == "<b>$late" and "The bot <b>$late" in forfeit.message
    assert result.game(forfeit.game).to_play == forfeit.seat
    assert "<b>$late" in result.game(forfeit.game).played_by
    assert "<b>$" not in result._repr_html_() and "&lt;b&gt;$late" in result._repr_html_()
    with pytest.raises(gw.BotError, match="IndexError"):
        gw.tournament(gw.Monsters(), [late, "greedy"], on_error="raise")


def test_a_folder_as_pupils_hand_it_in(tmp_path):
    folder = folder_of(
        tmp_path,
        with_helper="import tools\ndef bot(turn):\n    return tools.pick(turn)",
        tools="def pick(turn):\n    import more_tools\n    return turn.moves[more_tools.LAST]",
        more_tools="LAST = -1",
        slow_start="import time\ntime.sleep(1.2)\n" + FIRST_MOVE,
        random="import random\nbot = lambda turn: random.choice(turn.moves)",
        typo="def bot(turn)\n",
        needs_more="from missing import bot",
        misnamed="def my_bot(turn):\n    input()",
    )
    before = sorted(folder.iterdir()), list(sys.path)
    result = gw.tournament(short(), [folder, "greedy"], games=2, time_limit=1)
    frame = result.to_frame().set_index("bot")
    working = dict.fromkeys(["with_helper", "slow_start", "random", "greedy"], 0)
    assert dict(frame.forfeits) == working | {"typo": 10, "needs_more": 10}
    assert list(frame.win_rate[-2:]) == [0, 0] and frame.rating[:4].mean() == pytest.approx(1500)
    assert all(word in repr(result) for word in ("misnamed.py", "SyntaxError", "'missing'"))
    assert (sorted(folder.iterdir()), sys.path) == before and "tools" not in sys.modules


@pytest.mark.parametrize(
    ("source", "seconds_to_load", "words"),
    [
        ("import time\ntime.sleep(600)\n" + FIRST_MOVE, 0.1, "was still loading after 0.1 s"),
        ("import time\nbot = lambda turn: time.sleep(600)", 60, "went over the time limit"),
    ],
)
def test_a_file_that_hangs_is_not_waited_for_in_every_game(
    tmp_path, monkeypatch, source, seconds_to_load, words
):
    monkeypatch.setattr(workers, "LOADING_SECONDS", seconds_to_load)
    bots = ["greedy", str(folder_of(tmp_path, hangs=source))]
    result = gw.tournament(short(), bots, games=1000, time_limit=0.1)
    assert list(result.to_frame().forfeits) == [0, 1000] and result.games == 4
    assert f"hangs in seat 0 {words}" in repr(result)


@pytest.mark.parametrize(
    ("bots", "settings", "cause"),
    [
        (["greedy"], {}, "from 2 to 200 bots"),
        (["greedy", "planer"], {}, "Did you mean 'planner'"),
        ({1: "greedy", 2: "random"}, {}, "name of a bot must be text"),
        ("no such folder", {}, "Cannot read the folder"),
        (any_move, {}, "a dict, a list or a folder"),
        (["greedy"], {"against": []}, "against takes from 1 to 200"),
        (["greedy"], {"against": "planer"}, "Did you mean 'planner'"),
        (["greedy", "missing.zip"], {}, "no such folder or zip"),
        (["greedy"] * 2, {"games": 0}, "games must"),
        (["greedy"] * 3, {"games": 10**8}, "would not fit in memory"),
        (["greedy"] * 200, {}, "398,000 seatings"),
    ],
)
def test_a_bad_tournament_is_refused_by_name(bots, settings, cause):
    with pytest.raises(gw.GhostError, match=cause):
        gw.tournament(gw.Monsters(players=6), bots, **settings)


def test_a_folder_without_bots_is_refused(tmp_path):
    with pytest.raises(gw.GhostError, match=r"No \.py file in"):
        gw.tournament(short(), folder_of(tmp_path, notes="x = 1"))
