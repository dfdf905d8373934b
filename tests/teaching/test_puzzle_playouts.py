"""Playouts decide whether a position that the network likes makes a fair puzzle."""

import pytest

import ghostwidgets as gw
from ghostwidgets.analysis.execution import compiling
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.analysis.intervals import mean
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.teaching.puzzles.confirming import QUICK, THOROUGH, Confirmation, expert_playouts
from ghostwidgets.teaching.puzzles.judging import Problem, chances_in
from ghostwidgets.teaching.puzzles.shipped import shipped_problems
from tests.teaching.blunders import house_blunder

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def compiled(game_type):
    assert runner_for(rules_of(game_type())).compile()


def confirmation(problem, effort=THOROUGH):
    return Confirmation(problem, effort, Progress())


def playout_values(game, move, numbers, turns):
    return expert_playouts(game, turns, Progress()).play([move], numbers)[0]


def first_problem(game_type):
    return shipped_problems(game_type(), 1)[0]


def test_playouts_come_out_the_same_without_numba(game_type, monkeypatch):
    game, _, move = first_problem(game_type)
    compiled = playout_values(game, move, range(3, 6), 12)
    monkeypatch.setattr(compiling, "finished", lambda target: None)
    assert playout_values(game, move, range(3, 6), 12) == compiled


def test_a_playout_that_is_cut_short_is_valued_by_the_network(game):
    """By the score alone, each would be a win or a loss."""
    while game.to_play is None:
        game.step()
    move, chance = next(iter(chances_in(game).items()))
    values = playout_values(game, move, range(40), 2)
    assert len(set(values)) > 10 and 0 < min(values) < max(values) <= 1
    assert mean(values) == pytest.approx(chance, abs=0.05)


def test_a_puzzle_needs_the_odds_that_it_tells(game_type):
    problem = first_problem(game_type)
    assert confirmation(problem).confirm_puzzle()
    gloomy = problem._replace(chances={m: c - 0.25 for m, c in problem.chances.items()})
    assert gloomy.answers == problem.answers and not confirmation(gloomy).confirm_puzzle()


def test_a_puzzle_lets_no_bad_move_pass(game_type):
    problem = next(each for each in shipped_problems(game_type(), 1) if len(each.chances) > 3)
    assert confirmation(problem).confirm_puzzle()
    bad = next(move for move in reversed(problem.wrong_moves) if move != problem.tempting)
    top = problem.chances[problem.best]
    rest = {move: chance for move, chance in problem.chances.items() if move != bad}
    lenient = problem._replace(chances={problem.best: top, bad: top} | rest)
    assert bad in lenient.answers and not confirmation(lenient).confirm_puzzle()


@pytest.mark.parametrize("game_type", [gw.TreasureHunters])
def test_playouts_overrule_a_network_that_is_wrong():
    game = house_blunder()
    game.undo()
    best, other = map(history_of(game).checked, ("move outside", "stay"))
    assert confirmation(Problem(game, {best: 1, other: 0.8}, other), QUICK).confirm_loss(other)
    assert not confirmation(Problem(game, {other: 1, best: 0.8}, best), QUICK).confirm_loss(best)
