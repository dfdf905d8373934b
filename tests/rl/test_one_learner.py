"""The Gymnasium environment, under Gymnasium's own checks and ours."""

import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import ghostwidgets as gw
from tests.conformance.games import VARIANTS, advance
from tests.monsters.positions import seat, table


def last_legal(env):
    return np.flatnonzero(env.action_masks())[-1]


@pytest.mark.parametrize("name", ["hunters-basic", "monsters"])
def test_gymnasium_accepts_it_without_a_warning(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gw.rl.gym_env(VARIANTS[name](0), opponents="greedy"))


def test_an_episode_is_the_game_of_its_seed_against_the_opponents():
    env, rewards = gw.rl.gym_env(gw.Monsters(), opponents=["random", "greedy"], seat=1), set()
    for seed in range(5):
        game = gw.Monsters(seed=seed)
        while game.outcome is None:
            game.step(["random", "planner", "greedy"][game.to_play])
        observation, _ = env.reset(seed=seed)
        for move, bot in zip(game.played, game.played_by, strict=True):
            if bot == "planner":
                assert np.array_equal(observation["action_mask"], env.action_masks())
                observation, reward, terminated, truncated, _ = env.step(env.action_for(move))
        winners = game.outcome.winners
        assert (reward, terminated, truncated) == ((1 in winners) / len(winners), True, False)
        assert env.game.played == game.played
        rewards.add(reward)
    assert 1 in rewards


def test_a_masked_action_ends_the_episode():
    env = gw.rl.gym_env(gw.Monsters())
    env.reset(seed=1)
    _, reward, terminated, _, info = env.step(env.action_names.index("pick up"))
    assert (reward, terminated, env.game.played) == (-1, True, [])
    assert "pick up" in info["illegal"]
    with pytest.raises(gw.GhostError, match=r"reset\(\)"):
        env.step(last_legal(env))


def test_an_episode_from_a_position():
    game = advance(gw.Monsters(seed=2), 9)
    env = gw.rl.gym_env(game, seat=game.to_play)
    env.reset(options={"position": game})
    assert env.game.state == game.state


def test_games_without_a_decision_are_passed_over_or_refused():
    env = gw.rl.gym_env(gw.TreasureHunters(ghosts_to_haunt=2, hauntings_to_lose=1), seat=2)
    for seed in range(10):
        env.reset(seed=seed)
        assert env.game.to_play == 2
    won_at_once = table(seat("Yeti"), seat("Kappa"), players=2)
    with pytest.raises(gw.GhostError, match="ends before seat 1"):
        gw.rl.gym_env(won_at_once, seat=1).reset(options={"position": won_at_once})


def test_the_step_limit_truncates(step_limit):
    env = gw.rl.gym_env(gw.Monsters())
    env.reset(seed=1)
    while not any((result := env.step(last_legal(env)))[2:4]):
        pass
    assert (result[1:4], len(env.game.played)) == ((0, False, True), step_limit)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"opponents": "gredy"}, "Did you mean 'greedy'"),
        ({"opponents": ["greedy"]}, "1 bot for 2 other seats"),
        ({"seat": 3}, "seat must be"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(gw.GhostError, match=message):
        gw.rl.gym_env(gw.Monsters(), **arguments)


def test_a_number_that_is_no_action_is_refused_and_the_episode_goes_on():
    env = gw.rl.gym_env(gw.Monsters())
    env.reset(seed=1)
    with pytest.raises(gw.GhostError, match="An action must be"):
        env.step(1000)
    assert env.step(last_legal(env))[2] is False


def test_the_copies_in_an_unseeded_vector_environment_get_deals_of_their_own():
    copies = gymnasium.make_vec(gw.rl.gym_env(gw.Monsters()).spec, 4)
    copies.reset()
    assert len({game.seed for game in copies.get_attr("game")}) == 4


@pytest.mark.parametrize(
    ("game", "actions", "features"),
    [
        (gw.Monsters(), 156, 181),
        (gw.Monsters(2, deck=gw.Deck.example()), 164, 133),
        (gw.TreasureHunters(), 39, 232),
    ],
)
def test_a_policy_that_was_trained_on_an_earlier_release_still_fits(game, actions, features):
    env = gw.rl.gym_env(game)
    assert (env.action_space.n, *env.observation_space["observation"].shape) == (actions, features)
