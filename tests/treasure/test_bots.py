from collections import Counter

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.luck import Purpose, luck
from tests.treasure.positions import game_at, moving

ADVANCED = {"advanced": True}


def choice(game, bot):
    game.step(bot)
    return game.played[-1]


def test_random_picks_every_legal_move_equally_often():
    history = history_of(moving(3, "G+", "12", haunted=["J"]))
    rules, state = history.rules, history.state
    seeds = (luck(1, number, Purpose.BOT, 0) for number in range(7000))
    picks = Counter(
        rules.move_for(rules.engine.bot_action(0, state, rules.setup, seed), state)
        for seed in seeds
    )
    assert set(picks) == {"stay", *(f"move {place}" for place in ["J", "F", 11, 13, 15, 16, 17])}
    assert all(775 < count < 975 for count in picks.values())


@pytest.mark.parametrize(
    ("game", "odds"),
    [
        (game_at(), 6),
        (game_at(phase="card", roll=1, discards=["A", "blue"], options=ADVANCED), 16),
        (game_at("B", "B", phase="battle", ghosts={"B": 1}), 6),
        (game_at("A", phase="reveal", options=ADVANCED), 8),
    ],
)
def test_seeds_bring_each_result_as_often_as_its_odds_say(game, odds):
    history, tries = history_of(game), 3000
    rules, state = history.rules, history.state
    assert rules.engine.to_play(state, rules.setup) == CHANCE
    seen = Counter(
        rules.move_for(rules.engine.chance(state, rules.setup, seed), state)
        for seed in range(tries)
    )
    assert len(seen) == len(game.odds()) == odds
    for move, chance in game.odds().items():
        assert abs(seen[move] - tries * chance) < 4 * (tries * chance) ** 0.5


def test_greedy_goes_for_the_nearest_jewel_and_then_out():
    assert choice(moving(6, jewels=["J", "D"]), "greedy") == "move J"
    assert choice(moving(2, "G+"), "greedy") == "move 2"
    assert choice(moving(2, "G", jewels={}), "greedy") == "move 2"


@pytest.mark.parametrize("bot", ["greedy", "planner"])
def test_bots_take_a_jewel_unless_that_is_deadlock(bot):
    assert choice(game_at("A", phase="take"), bot) == "take"
    jewels = {"A": 5, **dict.fromkeys("CDEG")}
    game = game_at("A", "1+2", "2+3", "3+4", phase="take", jewels=jewels, options=ADVANCED)
    assert choice(game, bot) == "leave"


def test_the_planner_joins_a_friend_who_is_trapped():
    assert choice(moving(4, "outside", "K+", haunted=["K"]), "planner") == "move K"


def test_the_planner_fights_where_a_haunting_is_one_ghost_away():
    game = moving(4, jewels=["A"], ghosts={"K": 2, "J": 1}, haunted=list("BCDEF"))
    assert choice(game, "planner") == "move K"


@pytest.mark.parametrize("hunter", ["3+", "3"], ids=["with the last jewel", "empty-handed"])
def test_the_planner_wins_when_it_can_whatever_the_trouble(hunter):
    trouble = {"haunted": list("ABCDE"), "ghosts": dict.fromkeys("FGHIJKL", 2)}
    assert choice(moving(3, hunter, jewels={}, **trouble), "planner") == "move outside"


def test_the_planner_does_not_lose_by_choice():
    game = moving(1, "9+", "B+", "F+", "H+", haunted=list("BFHK"))
    assert choice(game, "planner") != "move K"


@pytest.mark.parametrize(
    "options",
    [{}, {"ghosts_to_haunt": 1000, "advanced": True}, {"house": gw.House.small(), "players": 3}],
)
def test_the_planner_finishes_the_job(options):
    wins = 0
    for seed in range(8):
        game = gw.TreasureHunters(seed=seed, **options)
        while not game.outcome and history_of(game).index < 2000:
            game.step()
        wins += game.outcome.reason == "escaped"
    assert wins >= 4


def test_the_shortlist_holds_every_move_with_the_planners_first():
    game = moving(5, "12", "F+", haunted=["F"])
    rules, state = rules_of(game), history_of(game).state
    listed = [
        rules.move_for(action, state) for action in rules.engine.shortlist(state, rules.setup)
    ]
    assert sorted(listed) == sorted(game.legal_moves())
    assert listed[0] == choice(game, "planner")


def test_the_estimate_rises_with_jewels_and_falls_with_hauntings():
    def estimate(**position):
        history = history_of(game_at(**position))
        return history.rules.engine.estimate(history.state, history.rules.setup, 0)

    haunted = list("BFHK")
    assert 0 < estimate(haunted=haunted) < estimate(haunted=haunted, jewels=["J", "L"]) < 1
    assert estimate(haunted=haunted) < estimate()
    assert estimate(phase="over", jewels={}) == 1
