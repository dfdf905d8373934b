import pickle
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import ghostwidgets as gw
from ghostwidgets.analysis import results as results_module
from ghostwidgets.analysis.execution import scheduling
from ghostwidgets.analysis.execution.loops import fill_seating
from ghostwidgets.analysis.intervals import wilson
from tests.analysis.helpers import any_move, last_jewel, rows, twins
from tests.conformance.games import advance, everything, finish


def test_every_row_is_what_its_game_shows(game):
    results = gw.simulate(game, bots=["greedy", "random", "greedy"], games=8, seed=1, rotate=True)
    frame = results.to_frame()
    assert list(frame) == ["game", "seat", "bot", "won", "score", "reason", "turns"]
    decisions = 0
    for number, own in frame.groupby("game"):
        played = results.game(number)
        outcome = played.outcome
        assert list(own.reason) == [outcome.reason] * 3
        assert tuple(own.seat[own.won > 0]) == outcome.winners
        assert tuple(own.score) == (outcome.scores or (played.state.delivered,) * 3)
        assert list(own.seat[own.bot == "random"]) == [[1, 2, 0, 2, 0, 1][number % 6]]
        while played.played:
            played.undo()
            decisions += played.to_play is not None
        assert played.state == type(game)(players=3, seed=played.seed).state
    assert results.decisions == decisions


def test_calling_python_at_every_step_changes_no_result(game):
    advance(game, 9)
    settings = {"bots": ["random", "greedy", "greedy"], "games": 9, "seed": 5, "rotate": True}
    assert rows(gw.simulate(game, until=lambda state: False, **settings)) == rows(
        gw.simulate(game, **settings)
    )


def test_results_depend_on_the_seed_alone(game, monkeypatch):
    def play(games=700, seed=3, **settings):
        return gw.simulate(game, bots="greedy", games=games, seed=seed, **settings)

    usual = play()
    assert rows(play(seed=4)) != rows(usual)
    assert play(50).to_frame().turns.equals(usual.to_frame().turns[:150])
    with ThreadPoolExecutor(3) as pool:
        assert rows(play(executor=pool)) == rows(usual)
    monkeypatch.setattr(scheduling, "_CHUNK_SECONDS", 1e-4)
    for cores in (1, 5):
        monkeypatch.setattr(scheduling, "core_count", lambda cores=cores: cores)
        assert rows(play()) == rows(usual)


def test_the_seed_is_the_games_own_unless_given(game):
    assert gw.simulate(game, games=5).seed == 7
    assert rows(gw.simulate(game, games=30)) == rows(gw.simulate(game, games=30, seed=7))
    assert gw.simulate(game, games=2, seed=-(2**200)).game(1).outcome


def test_win_rates_follow_the_bots_round_the_table_and_split_ties():
    game = gw.Monsters(players=3, stalemate_turns=3)
    results = gw.simulate(
        game, bots=["random", "greedy", "random"], games=2000, seed=1, rotate=True
    )
    frame = results.to_frame()
    assert 0.5 in set(frame.won) and sum(results.win_rate) == pytest.approx(1)
    assert results.win_rate[1] == pytest.approx(frame.won[frame.bot == "greedy"].mean())
    assert results.interval == tuple(wilson(rate, 2000) for rate in results.win_rate)
    seated = gw.simulate(game, bots="greedy", games=500, seed=1)
    assert seated.win_rate == pytest.approx(list(seated.to_frame().groupby("seat").won.mean()))


def test_equal_bots_do_equally_well_whoever_else_is_at_the_table():
    bots = ["planner", "planner", "random"]
    results = gw.simulate(gw.Monsters(3), bots=bots, games=10_000, seed=1, rotate=True)
    first, second, _ = results.win_rate
    assert abs(first - second) < 0.02


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 7, 12])
def test_rotation_evens_out_the_seats_and_who_follows_whom(players):
    games, seatings = 720 * players, []
    for number in range(games):
        seatings.append([None] * players)
        fill_seating(seatings[-1], 0, players, number)
    assert set(Counter(pair for each in seatings for pair in enumerate(each)).values()) == {720}
    follows = Counter((each[seat - 1], each[seat]) for each in seatings for seat in range(players))
    expected = [games / (players - 1)] * (players * (players - 1))
    assert list(follows.values()) == pytest.approx(expected, rel=0 if players <= 7 else 0.3)


@pytest.mark.parametrize(
    "bot",
    [
        lambda turn: random.choice(turn.moves),
        lambda turn: turn.moves[np.random.randint(len(turn.moves))],
    ],
)
def test_the_global_generators_are_seeded_for_each_game_and_put_back(bot):
    def play(**settings):
        return gw.simulate(gw.TreasureHunters(), bots=bot, games=9, seed=1, **settings)

    def states():
        return random.getstate(), pickle.dumps(np.random.get_state())

    before, usual = states(), play()
    assert states() == before
    random.random(), np.random.random()
    assert rows(play()) == rows(usual) == rows(play(time_limit=60))
    with ThreadPoolExecutor(3) as pool:
        assert rows(play(executor=pool)) == rows(usual)
    before = states()
    with pytest.raises(gw.GhostError):
        play(until=lambda state: 1 / 0)
    assert states() == before


def test_a_bot_may_simulate_on_threads_of_its_own():
    def nested(turn):
        if not turn.memory.setdefault("done", False):
            with ThreadPoolExecutor(1) as pool:
                gw.simulate(turn.sample(), bots=any_move, games=1, executor=pool)
        turn.memory["done"] = True
        return any_move(turn)

    assert gw.simulate(gw.TreasureHunters(1), bots=nested, games=1, seed=1).game(0).outcome


@pytest.mark.parametrize("method", ["step", "play", "legal_moves"])
def test_a_subclass_with_its_own_rules_is_refused(game_type, method):
    own = type("Variant", (type("Between", (game_type,), {method: lambda *_: []}),), {})
    for call in [
        lambda: gw.simulate(own()),
        lambda: gw.sweep(own, {}),
        lambda: gw.tournament(own(), ["greedy", "random"]),
        lambda: gw.hint(own()),
        lambda: gw.win_chance(own()),
        lambda: gw.review(own()),
    ]:
        with pytest.raises(gw.GhostError, match=f"Variant has its own {method}, which would be"):
            call()
    harmless = type("Harmless", (game_type,), {"describe": str})
    assert isinstance(gw.simulate(harmless(), games=1).game(0), harmless)


def test_a_rebuilt_game_says_who_played_and_keeps_the_names(game):
    game.names = ["Red", None, "Pupil 1"]
    bots = ["greedy", any_move, "random"]
    played = gw.simulate(game, bots=bots, games=2, seed=1, rotate=True).game(1)
    assert played.names == game.names
    by_seat = {None: "chance", 0: "random", 1: "greedy", 2: "any_move"}
    for author in played.played_by[::-1]:
        played.undo()
        assert author == by_seat[played.to_play]


def test_what_would_not_fit_in_memory_is_refused(monkeypatch):
    crowd = gw.Monsters(players=12, deck=gw.Deck.default() + gw.Deck.example())
    with pytest.raises(gw.GhostError, match="with 12 seats the limit is 16,666,666"):
        gw.simulate(crowd, games=10**8)
    monkeypatch.setattr(results_module, "MAX_FRAME_ROWS", 23)
    with pytest.raises(gw.GhostError, match="at most 23 rows, and this one would have 24"):
        gw.simulate(crowd, bots="greedy", games=2).to_frame()


def test_the_interval_is_wilsons():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_games_go_on_from_the_position_which_is_left_alone(game):
    before = everything(advance(game, 11))
    results = gw.simulate(game, games=6, seed=1)
    assert everything(game) == before
    seat, lines = game.to_play or 0, set()
    for number in range(6):
        again = results.game(number)
        lines.add(tuple(again.played))
        again.goto(0)
        assert again.view(seat).to_dict() == game.view(seat).to_dict()
    assert len(lines) == 6


def test_hidden_cards_make_no_difference():
    first, second = (gw.simulate(game, games=200, seed=1) for game in twins())
    assert rows(first) == rows(second)


def test_a_finished_game_stays_as_it_ended(game):
    outcome = finish(game).outcome
    results = gw.simulate(game, games=4)
    assert results.decisions == 0 and results.reasons == {outcome.reason: 4}
    assert tuple(seat for seat in range(3) if results.win_rate[seat]) == outcome.winners


def test_until_stops_a_game_with_no_winner():
    results = gw.simulate(
        gw.TreasureHunters(), bots="random", games=5, seed=1, until=lambda state: state.haunted
    )
    assert results.reasons == {"until": 5} and results.win_rate == (0,) * 4
    stopped = results.game(2)
    assert len(stopped.state.haunted) == 1
    stopped.undo()
    assert not stopped.state.haunted


def test_a_game_that_nobody_ends_is_cut_off():
    game = gw.TreasureHunters(ghosts_to_haunt=1000, ghost_rolls=(1,), hauntings_to_lose=12, seed=1)
    assert "unfinished" in gw.simulate(game, bots="random", games=6).reasons


def test_a_game_is_rebuilt_as_played_without_asking_the_bot_again(game):
    chosen = []

    def fickle(turn):
        chosen.append(random.SystemRandom().choice(turn.moves))
        return chosen[-1]

    results = gw.simulate(game, bots=fickle, games=2, seed=1)
    played = [move for number in (0, 1) for move in results.game(number).played]
    decided = [move for move in played if move.kind not in ("roll", "card", "battle")]
    assert decided == chosen and results.decisions == len(chosen)


def test_a_bot_starts_each_game_with_an_empty_memory(game):
    fresh = []

    def forgetful(turn):
        fresh.append(not turn.memory)
        turn.memory["seen"] = True
        return any_move(turn)

    gw.simulate(game, bots=[forgetful, "greedy", "greedy"], games=3)
    assert sum(fresh) == 3


def test_results_read_as_a_table_in_which_names_stay_text():
    def bot(turn):
        return turn.moves[0]

    bot.__name__ = "<img src=x onerror=alert(1)>"
    results = gw.simulate(
        gw.Monsters(seed=1), bots=[bot, lambda t: bot(t), lambda t: bot(t)], games=2
    )
    assert results.bots == (bot.__name__, "<lambda>", "<lambda> (2)")
    assert bot.__name__ in repr(results) and "95% interval" in repr(results)
    assert "<img" not in results._repr_html_() and "&lt;img" in results._repr_html_()
    assert "team  greedy  100.0%" in repr(gw.simulate(last_jewel(), bots="greedy", games=9))


def test_results_can_be_pickled(game):
    results = gw.simulate(game, games=20)
    again = pickle.loads(pickle.dumps(results))
    assert rows(again) == rows(results) and again.game(7).played == results.game(7).played


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"games": 0}, "games must be"),
        ({"games": 1e6}, "games must be"),
        ({"games": 10**12}, "games must be"),
        ({"bots": "gready"}, "Did you mean 'greedy'"),
        ({"bots": ["greedy"] * 2}, "2 entries, and the game has 3 seats"),
        ({"bots": {0: "greedy"}}, "A bot is"),
        ({"seed": "x"}, "seed must be"),
        ({"rotate": "yes"}, "rotate must be"),
        ({"until": 5}, "until must be a function"),
        ({"until": lambda state: state.nothing}, "until raised AttributeError"),
        ({"time_limit": 0}, "time_limit must be"),
        ({"time_limit": float("nan")}, "time_limit must be"),
        ({"time_limit": "1"}, "time_limit must be"),
        ({"on_error": "forfiet"}, "Did you mean 'forfeit'"),
        ({"executor": 4}, "executor must be"),
    ],
)
def test_bad_arguments_are_named(settings, cause):
    with pytest.raises(gw.GhostError, match=cause):
        gw.simulate(gw.Monsters(players=3), **settings)


def test_only_games_that_exist_can_be_asked_for():
    with pytest.raises(gw.GhostError, match=r"Write Monsters\(\)"):
        gw.simulate(gw.Monsters)
    with pytest.raises(gw.GhostError, match="from 0 to 2"):
        gw.simulate(gw.Monsters(), games=3).game(3)
