"""A policy as a bot."""

import pickle

import numpy as np
import pytest

import ghostwidgets as gw
from tests.conformance.games import VARIANTS, to_decision


def fussy(observation):
    """Its choice depends on every number of the observation."""
    numbers, legal = observation["observation"], np.flatnonzero(observation["action_mask"])
    return legal[int(1000 * numbers @ np.arange(len(numbers))) % len(legal)]


@pytest.mark.parametrize("name", ["hunters-basic", "monsters"])
@pytest.mark.parametrize("make", [gw.rl.env, gw.rl.gym_env])
def test_the_bot_plays_as_the_policy_does_in_the_environment(name, make):
    game = VARIANTS[name](4)
    bot, env = pickle.loads(pickle.dumps(make(game).as_bot(fussy))), gw.rl.env(game)
    env.reset(seed=4)
    for _ in range(20):
        env.step(fussy(env.last()[0]))
    while len(game.played) < len(env.game.played):
        game.step(bot)
    assert game.played == env.game.played
    assert "fussy" in game.played_by


def test_the_bot_plays_in_a_simulation():
    game = gw.Monsters(players=2, stalemate_turns=10)
    bot = gw.rl.gym_env(game).as_bot(fussy)
    assert len(gw.simulate(game, bots=[bot, "greedy"], rotate=True, games=2).to_frame()) == 4


def test_faults_are_named():
    env = gw.rl.env(gw.Monsters())
    with pytest.raises(gw.GhostError, match="A policy is a function"):
        env.as_bot("greedy")
    with pytest.raises(gw.BotError, match=r"\(pick up\) is not in"):
        gw.Monsters().step(env.as_bot(lambda observation: 0))
    for game in (gw.Monsters(players=2), to_decision(gw.TreasureHunters(seed=1))):
        with pytest.raises(gw.BotError, match="do not fit here"):
            game.step(env.as_bot(fussy))
