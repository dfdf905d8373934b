import io
from dataclasses import replace

import matplotlib
import matplotlib.pyplot as plt
import pandas as pd
import pytest

import ghostwidgets as gw
from tests.analysis.helpers import any_move, worst_play
from tests.conformance.games import advance

matplotlib.use("agg")


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def drawn(figure):
    figure.savefig(io.BytesIO(), dpi=30)
    return figure


def test_the_charts_show_the_results(game):
    results = gw.simulate(game, bots="greedy", games=300)
    is_house = isinstance(game, gw.TreasureHunters)
    assert len(drawn(results.plot()).axes) == (4 if is_house else 3)
    wins, endings, length = (results.plot(kind).axes[0] for kind in ("wins", "endings", "length"))
    assert [bar.get_width() for bar in wins.patches] == list(
        results.win_rate[: 1 if is_house else 3]
    )
    assert [round(bar.get_width() * 300) for bar in endings.patches] == [*results.reasons.values()]
    assert sum(bar.get_height() for bar in length.patches) == pytest.approx(1)


def test_the_heat_map_counts_the_rooms_haunted_at_the_end():
    results = gw.simulate(gw.TreasureHunters(seed=1), bots="random", games=10)
    haunted = [room for number in range(10) for room in results.game(number).state.haunted]
    assert list(results._arrays.tallies[:12]) == [haunted.count(room) for room in "ABCDEFGHIJKL"]
    figure, ax = plt.subplots()
    assert results.plot("hauntings", ax) is figure and len(ax.images) == 1


def test_a_chart_that_does_not_exist_is_refused():
    results = gw.simulate(gw.Monsters(), games=1)
    for arguments, cause in [
        (["hauntings"], "no hauntings"),
        (["lenght"], "'length'"),
        (["wins", 3], "ax must"),
    ]:
        with pytest.raises(gw.GhostError, match=cause):
            results.plot(*arguments)


def test_a_name_is_no_formula():
    def bot(turn):
        return any_move(turn)

    bot.__name__ = r"_$\oops{$"
    assert drawn(gw.simulate(gw.Monsters(seed=1), bots=bot, games=1).plot())


def test_a_sweep_is_a_simulation_at_each_point():
    grid, settings = {"players": [2, 3], "effects": (True, False)}, {"games": 60, "seed": 4}
    frame = gw.sweep(gw.Monsters, grid, bots="greedy", **settings)
    assert isinstance(frame, pd.DataFrame) and len(frame) == 10
    for (players, effects), own in frame.groupby(["players", "effects"]):
        results = gw.simulate(
            gw.Monsters(players=players, effects=effects), bots="greedy", **settings
        )
        assert tuple(own.win_rate) == results.win_rate
        assert tuple(zip(own.low, own.high, strict=True)) == results.interval
        assert list(own.seat) == list(range(players))
    assert len(drawn(frame.plot()).axes[0].containers) == 6


def test_a_sweep_plots_win_rate_against_its_first_option():
    frame = gw.sweep(gw.TreasureHunters, {"hauntings_to_lose": [6, 2, 4]}, games=80, seed=1)
    [series] = drawn(frame.plot()).axes[0].containers
    rates = frame.groupby("hauntings_to_lose").win_rate.first()
    assert list(series.lines[0].get_xdata()) == [2, 4, 6]
    assert list(series.lines[0].get_ydata()) == pytest.approx(list(rates))
    assert frame.plot(x="hauntings_to_lose", y="turns").get_xlabel() == "hauntings_to_lose"
    assert len(frame.query("seat == 0").plot.bar(y="turns").patches) == 3


def test_bots_can_be_swept():
    mixed = [any_move, "greedy"]
    axis = ["greedy", mixed, lambda turn: turn.moves[0], lambda turn: turn.moves[-1]]
    frame = gw.sweep(
        gw.Monsters, {"bots": axis, "players": [2], "stalemate_turns": [4]}, games=8, seed=1
    )
    assert list(frame.bots[::2]) == ["greedy", "any_move, greedy", "<lambda>", "<lambda> (2)"]
    alone = gw.simulate(gw.Monsters(players=2, stalemate_turns=4), bots=mixed, games=8, seed=1)
    assert tuple(frame.win_rate[2:4]) == alone.win_rate
    assert len(drawn(frame.plot()).axes[0].containers) == 2


def test_an_option_that_is_called_bots_still_goes_to_the_maker():
    frame = gw.sweep(lambda bots: gw.Monsters(players=bots), {"bots": [2, 3]}, games=1)
    assert list(frame.bots) == [2, 2, 3, 3, 3]


def test_a_tournament_plots_its_ratings_and_its_cross_table():
    bots = {r"_$\oops{$": "random", "best": "planner"}
    result = gw.tournament(gw.Monsters(players=2), bots, games=20, seed=1)
    ratings, cross = drawn(result.plot()).axes
    assert list(ratings.containers[0].lines[0].get_xdata()) == list(result.to_frame().rating)
    assert cross.texts[0].get_text() == f"{100 * result.cross_table().iloc[0, 1]:.0f}"


@pytest.mark.parametrize(
    "grid",
    [{}, {"house": [gw.House.small(), gw.House.default()]}, {"ghost_rolls": [[1], [1, 2]]}],
)
def test_any_values_can_be_swept_and_plotted(grid):
    frame = gw.sweep(gw.TreasureHunters, grid, bots="greedy", games=5, rotate=True)
    assert drawn(frame.plot()).axes[0].containers


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        ((gw.Monsters(), {}), {}, "cannot be called"),
        ((gw.Monsters, [2, 3]), {}, "must be a dict"),
        ((gw.Monsters, {"players": 3}), {}, "list of values for players"),
        ((gw.Monsters, {"players": []}), {}, "no values"),
        ((gw.Monsters, {"players": range(10**12)}), {}, "more than 10,000 points"),
        ((gw.Monsters, {"players": [2, 99]}), {}, "'players': 99"),
        ((gw.Monsters, {"player": [2]}), {}, "Did you mean 'players'"),
        ((lambda players: None, {"players": [2]}), {}, "A game is needed"),
        ((gw.Monsters, {"bots": ["greedy"]}), {"bots": "random"}, "Give it only once"),
        ((gw.Monsters, {}), {"gmaes": 3}, "Did you mean 'games'"),
    ],
)
def test_a_bad_sweep_is_refused_by_name(arguments, settings, cause):
    with pytest.raises(gw.GhostError, match=cause):
        gw.sweep(*arguments, **settings)


@pytest.mark.parametrize("steps", [0, 25])
def test_a_review_plots_luck_for_every_step(game, steps):
    review = gw.review(advance(game, steps, "random"), playouts=20)
    _, bottom = drawn(review.plot()).axes
    assert [bar.get_height() for bar in bottom.patches] == [step.luck * 100 for step in review]


def test_a_review_plots_its_costliest_moves_even_if_they_are_uncertain():
    review = gw.review(worst_play(0), bots="expert", seat=0)
    review[:] = [replace(step, mistake=False) for step in review]
    costliest = max(review, key=lambda step: step.loss)
    notes = drawn(review.plot()).get_supxlabel().splitlines()
    assert len(notes) == 3 and all("(uncertain)" in note for note in notes)
    assert notes[0].startswith(f"1. Step {costliest.index}, seat 0")
