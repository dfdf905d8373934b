"""The forward model: `game.rollout`, and the samples that a bot rolls out."""

import pickle
import random

import pytest

import ghostwidgets as gw
from ghostwidgets.analysis.execution import compiling
from ghostwidgets.analysis.execution.runner import Runner
from tests.analysis.helpers import any_move, last_jewel, twins


def without_machine_code(monkeypatch):
    monkeypatch.setattr(compiling, "finished", lambda target: None)
    monkeypatch.setattr(Runner, "compile", lambda *_, **__: False)


def advanced(game, steps, bot="planner"):
    for _ in range(steps):
        game.step(bot)
    return game


def turn_in(game):
    turns = []
    game.copy().step(lambda turn: turns.append(turn) or turn.moves[0])
    return turns[0]


def test_the_game_does_not_move_and_keeps_its_luck(game):
    advanced(game, 9).undo()
    untouched = game.copy()
    for bots in "random", any_move:
        game.rollout(bots, n=2)
    assert game.__getstate__() == untouched.__getstate__()
    assert advanced(game, 20, "random").played == advanced(untouched, 20, "random").played


def test_hidden_cards_stay_as_they_lie():
    """Greedy bots have no luck, so every playout is the game that really follows."""
    for seed in range(6):
        game = advanced(gw.Monsters(players=3, seed=seed), seed)
        shares = game.rollout("greedy", n=300)
        while game.outcome is None:
            game.step("greedy")
        winners = game.outcome.winners
        assert shares == tuple((seat in winners) / len(winners) for seat in range(3))


def test_each_seat_has_its_own_bot():
    games = [gw.Monsters(players=2, seed=seed) for seed in range(20)]
    assert sum(game.rollout(["random", "planner"], n=10)[1] for game in games) > 15
    assert sum(game.rollout(["planner", "random"], n=10)[1] for game in games) < 5


def test_a_team_wins_together_as_often_as_in_a_batch():
    game = gw.TreasureHunters(players=2, advanced=True, seed=1)
    one, other = game.rollout("planner", n=600)
    assert one == other == pytest.approx(gw.simulate(game, games=600).win_rate[0], abs=0.08)


@pytest.mark.parametrize(
    "bot", ["random", "greedy", "planner", pytest.param("expert", marks=pytest.mark.slow)]
)
def test_the_answers_are_the_same_without_numba(game, bot, monkeypatch):
    def answers():
        return [position.copy().rollout(bot, seed=seed) for seed in range(3)]

    position = game if isinstance(game, gw.Monsters) else last_jewel()
    while bot == "expert" and position.outcome is None:
        position.step()
    position.goto(max(0, len(position.played) - 12))
    compiled = answers()
    without_machine_code(monkeypatch)
    assert answers() == compiled


def test_a_finished_game_gives_its_result(game):
    while game.outcome is None:
        game.step()
    winners = game.outcome.winners
    assert winners and game.rollout(n=10**8) == tuple(float(s in winners) for s in range(3))


@pytest.mark.parametrize("bots", ["random", any_move])
def test_a_tie_is_shared(bots):
    seats = [{"hand": ["Imp", "Imp"]}] * 3
    options = {"deck": gw.Deck([("Imp", 3, 30, None, 0)]), "stalemate_turns": 1}
    game = gw.Monsters.from_position({"seats": seats}, **options)
    assert game.rollout(bots, n=7) == (1 / 3,) * 3


def test_a_seed_fixes_the_answer_whatever_the_games_own():
    game = gw.Monsters(seed=1)
    answer = game.rollout(n=200, seed=5)
    assert game.rollout(n=200, seed=5) == game.copy(seed=9).rollout(n=200, seed=5) == answer
    assert game.rollout(n=200, seed=6) != answer


@pytest.mark.parametrize("of", [lambda g: g, lambda g: g.copy(), lambda g: g.copy(history=False)])
def test_without_a_seed_each_call_differs_and_the_program_repeats(of):
    def program(seed):
        game = gw.Monsters(seed=1).copy(seed=seed)
        return [of(game).rollout(n=300) for _ in range(4)]

    assert len(set(program(1))) == 4 and program(1) == program(1) != program(2)


def test_a_seeded_batch_of_a_bot_that_rolls_out_repeats():
    def bot(turn):
        return turn.moves[round(100 * turn.sample().rollout(n=100)[0]) % len(turn.moves)]

    def played():
        return gw.simulate(gw.Monsters(players=2), bots=[bot, "greedy"], games=1, seed=3).game(0)

    assert played().played == played().played


def first_rolls(play):
    """The first roll that each playout meets."""
    rolls = []

    class Watched(gw.TreasureHunters):
        @property
        def outcome(self):
            if len(self.played) == 1:
                rolls.append(self.played[0].steps)
                return gw.types.Outcome("overrun", ())
            return None

    play(Watched)
    return rolls


@pytest.mark.parametrize("seed", [None, 4])
def test_a_rollout_knows_nothing_of_the_dice_to_come(seed):
    def play(kind):
        game = kind(seed=4)
        game.step()
        game.undo()
        game.script("roll 6")
        game.rollout(n=60, seed=seed)

    assert set(first_rolls(play)) == {1, 2, 3, 4, 5, 6}


def test_a_function_plays_and_may_draw_on_the_global_generator():
    seats = set()

    def coin_toss(turn):
        seats.add(turn.seat)
        return random.choice(turn.moves)

    game, state = gw.Monsters(players=2, seed=1), random.getstate()
    answers = [[game.rollout(["random", coin_toss], seed=n) for n in range(6)] for _ in range(2)]
    assert answers[0] == answers[1] and seats == {1} and random.getstate() == state
    with pytest.raises(gw.BotError, match="ZeroDivisionError"):
        game.rollout(lambda turn: 1 / 0)


class FirstToCapture(gw.Monsters):
    @property
    def outcome(self):
        captors = tuple(number for number, seat in enumerate(self.state.seats) if seat.captured)
        return gw.types.Outcome("out", captors) if captors else super().outcome


def test_a_subclass_plays_by_its_own_rules():
    differences = 0
    for seed in range(6):
        game = FirstToCapture(seed=seed)
        shares = game.rollout("greedy")
        differences += shares != gw.Monsters(seed=seed).rollout("greedy")
        while game.outcome is None:
            game.step("greedy")
        assert shares.index(1) == game.outcome.winners[0]
    assert differences


def test_a_method_that_copies_would_lose_is_refused():
    game = gw.Monsters()
    game.legal_moves = lambda: []
    with pytest.raises(gw.GhostError, match=r"its own legal_moves.*subclass"):
        game.rollout()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"bots": "randon"}, "Did you mean"),
        ({"bots": 100}, "A bot is"),
        ({"bots": ["random"]}, "1 entry, and the game has 3 seats"),
        ({"n": 0}, "n must be a whole number from 1"),
        ({"n": 2.5}, "n must be a whole number"),
        ({"seed": "x"}, "seed must be a whole number"),
    ],
)
def test_a_wrong_argument_is_named(arguments, cause):
    with pytest.raises(gw.GhostError, match=cause):
        gw.Monsters(players=3).rollout(**arguments)


@pytest.mark.parametrize("steps", [0, 15, 60])
def test_samples_are_the_same_once_machine_code_deals_them(steps, monkeypatch):
    def samples():
        turn = turn_in(game)
        return [advanced(turn.sample(), 3, "random").__getstate__() for _ in range(5)]

    game = advanced(gw.Monsters(players=4, seed=2), steps)
    game.rollout()
    compiled = samples()
    without_machine_code(monkeypatch)
    assert samples() == compiled and compiled[0] != compiled[1]


def test_a_samples_rollouts_tell_no_secret():
    one, other = (turn_in(game) for game in twins())
    for _ in range(3):
        assert one.sample().rollout(n=50) == other.sample().rollout(n=50)


def test_playing_on_a_sample_leaves_the_next_alone(game):
    while game.to_play is None:
        game.step()
    turn = turn_in(game)
    advanced(turn.sample(), 10)
    assert turn.sample().view(turn.seat) == turn.view


def test_one_pickle_gives_each_process_rollouts_of_its_own():
    sent = pickle.dumps(gw.Monsters(players=6, seed=1))
    assert len({pickle.loads(sent).rollout(n=200) for _ in range(3)}) == 3
    assert len({pickle.loads(sent).rollout(n=200, seed=5) for _ in range(3)}) == 1
