"""The PettingZoo environment, under PettingZoo's own tests and ours."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import ghostwidgets as gw
from tests.conformance.games import VARIANTS, advance, to_decision

# PettingZoo prefers bare arrays, except in its own board games, which use this same dict.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation (space for each agent|is not a NumPy array):UserWarning"
)
each_variant = pytest.mark.parametrize("name", VARIANTS)
each_game = pytest.mark.parametrize("name", ["hunters-basic", "monsters"])


def started(name, seed=3, **options):
    env = gw.rl.env(VARIANTS[name](0), **options)
    env.reset(seed=seed)
    return env


def follow(env, game):
    """Plays the game's decisions in the environment, and returns each agent's reward."""
    moves, rewards = iter(game.played), {}
    for agent in env.agent_iter():
        _, rewards[agent], ended, _, _ = env.last()
        decision = (move for move in moves if move.kind not in ("roll", "card", "jewel", "battle"))
        env.step(None if ended else env.action_for(next(decision)))
    return [rewards[agent] for agent in env.possible_agents]


@each_variant
def test_pettingzoo_accepts_it(name):
    api_test(gw.rl.env(VARIANTS[name](0)), num_cycles=150)
    seed_test(lambda: gw.rl.env(VARIANTS[name](None)), num_cycles=30)


@each_variant
def test_the_mask_is_exactly_the_legal_moves(name):
    env, rng = started(name), np.random.default_rng(0)
    for agent in env.agent_iter(150):
        observation, _, ended, _, _ = env.last()
        if ended:
            break
        assert env.observation_space(agent).contains(observation)
        actions = np.flatnonzero(observation["action_mask"])
        assert sorted(map(env.move_for, actions)) == sorted(env.game.legal_moves())
        assert [env.action_for(env.move_for(action)) for action in actions] == list(actions)
        others = set(env.agents) - {agent}
        assert not any(env.observe(other)["action_mask"].any() for other in others)
        env.step(rng.choice(actions))


@each_game
def test_an_episode_is_the_game_of_its_seed_and_pays_the_winners(name):
    won = 0
    for seed in range(4):
        game = VARIANTS[name](seed)
        while game.outcome is None:
            game.step("planner")
        env, winners = started(name, seed), game.outcome.winners
        share = 1 / len(winners) if name == "monsters" else 1
        assert follow(env, game) == [share * (seat in winners) for seat in range(game.players)]
        assert env.game.played == game.played
        won += bool(winners)
    assert won


def test_an_observation_owes_nothing_to_hidden_cards():
    env = started("monsters")
    before = [env.observe(agent)["observation"] for agent in env.agents]
    position = env.game.state.to_dict()
    rival, draw = position["seats"][1], position["draw"]
    rival["hand"], position["draw"] = draw[:3], (draw[3:] + rival["hand"])[::-1]
    env.reset(options={"position": position})
    after = [env.observe(agent)["observation"] for agent in env.agents]
    assert list(map(np.array_equal, before, after)) == [True, False, True]


@each_game
def test_rendering(name):
    env = started(name, render_mode="ansi")
    assert env.render() == str(env.game.view(0))
    picture = started(name, render_mode="rgb_array").render()
    assert (picture.dtype, picture.shape[1:]) == (np.uint8, (800, 3))
    assert picture.std() > 10


@pytest.mark.parametrize(
    ("name", "widget"), [("hunters-basic", "HouseBoard"), ("monsters", "CardTable")]
)
def test_an_episode_opens_in_a_widget(name, widget):
    env = started(name)
    env.step(env.action_for(env.game.legal_moves()[0]))
    steps = len(env.game.played)
    board = getattr(gw, widget)(env.game)
    board.undo()
    assert (board.index, len(env.game.played)) == (steps - 1, steps)
    board.close()


def test_resets_deal_new_games_in_a_repeatable_series():
    def series(env):
        return [env.reset() or env.game.seed for _ in range(3)]

    env = started("monsters")
    twin = pickle.loads(pickle.dumps(env))
    seeds = series(env)
    assert seeds == series(started("monsters")) == series(twin)
    assert len(set(seeds)) == 3


@pytest.mark.parametrize("make", [gw.rl.env, gw.rl.gym_env])
@pytest.mark.parametrize(("seed", "different"), [(None, 5), (7, 1)])
def test_copies_deal_alike_only_if_the_game_has_a_seed(make, seed, different):
    game = gw.Monsters(seed=seed)
    env = make(game)
    copies = [env, make(game), make(pickle.loads(pickle.dumps(game)))]
    copies += [pickle.loads(pickle.dumps(env)) for _ in range(2)]
    for each in copies:
        each.reset()
    assert len({each.game.seed for each in copies}) == different


def test_a_game_that_ends_before_any_decision_is_a_finished_episode():
    env = gw.rl.env(gw.TreasureHunters(ghosts_to_haunt=2, hauntings_to_lose=1))
    while env.reset() or env.game.outcome is None:
        pass
    assert follow(env, env.game) == [0, 0, 0, 0]


@each_game
def test_an_episode_starts_from_a_position_only_when_asked(name):
    game = to_decision(advance(VARIANTS[name](5), 20))
    env = gw.rl.env(game)
    for position in (game, game.state.to_dict()):
        env.reset(seed=1, options={"position": position})
        assert env.game.state == game.state
        assert env.agent_selection == f"player_{game.to_play}"
    env.reset(seed=5)
    assert env.game.state == to_decision(VARIANTS[name](5)).state


def test_a_position_that_does_not_fit_is_refused_and_the_episode_stays():
    env = started("monsters")
    before = env.game.state
    for position in (gw.Monsters(players=2), gw.TreasureHunters(), "lay Yeti"):
        with pytest.raises(gw.GhostError):
            env.reset(options={"position": position})
    assert env.game.state == before


@each_game
def test_the_step_limit_truncates(name, step_limit):
    env, last = started(name), {}
    for agent in env.agent_iter(100):
        observation, *last[agent], _ = env.last()
        if last[agent][2]:
            with pytest.raises(gw.GhostError, match="truncated"):
                env.step(observation["action_mask"].argmax())
        env.step(None if last[agent][2] else observation["action_mask"].argmax())
    assert last == {agent: [0, False, True] for agent in env.possible_agents}
    assert (env.agents, len(env.game.played)) == ([], step_limit)


def test_agents_that_a_wrapper_truncates_can_leave():
    env = started("monsters")
    env.truncations = dict.fromkeys(env.agents, True)
    for _ in env.agent_iter(10):
        env.step(None)
    assert env.agents == []


def test_bad_input_is_refused_and_changes_nothing():
    with pytest.raises(gw.GhostError, match="takes a game"):
        gw.rl.env("monsters")
    with pytest.raises(gw.GhostError, match="render_mode"):
        gw.rl.env(gw.Monsters(), render_mode="human")
    with pytest.raises(gw.GhostError, match=r"reset\(\)"):
        gw.rl.env(gw.Monsters()).step(0)
    env = started("monsters")
    for action, message in [(0, r"\(pick up\) is not in"), (-1, "An action"), (None, "An action")]:
        with pytest.raises(gw.GhostError, match=message):
            env.step(action)
    assert env.game.played == []


def test_a_missing_extra_gives_the_pip_command():
    script = (
        "import sys, ghostwidgets as gw; sys.modules['pettingzoo'] = None; gw.rl.env(gw.Monsters())"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert 'needs pettingzoo. Run pip install "ghostwidgets[rl]"' in run.stderr
