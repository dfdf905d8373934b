from importlib.resources import files

import pytest

import ghostwidgets as gw
from ghostwidgets.analysis.advice.instant import instant_chance, move_values, reasons
from ghostwidgets.core.access import history_of
from ghostwidgets.core.wording.names import BY_COLOUR
from ghostwidgets.treasure.bots import expert, features
from tests.conformance.games import advance
from tests.treasure.positions import game_at, moving, with_passages

pytestmark = pytest.mark.slow

ADVANCED = {"advanced": True}
LOCKS = {"locked_doors": True}


def position(game):
    history = history_of(game)
    return history.rules, history.state


@pytest.mark.parametrize(
    ("options", "at_least"), [({}, 0.95), ({"players": 3}, 0.91), (ADVANCED, 0.52)]
)
def test_the_expert_is_far_stronger_than_the_planner(options, at_least):
    results = gw.simulate(gw.TreasureHunters(**options), bots="expert", games=300, seed=1)
    assert results.win_rate[0] > at_least


def test_the_weights_fit_the_features_and_are_small():
    assert len(expert.BASIC().first) == len(expert.ADVANCED().first) == features.FEATURES.count
    folders = [files(f"ghostwidgets.{game}") / "data" for game in ("treasure", "monsters")]
    weights = [file for each in folders for file in each.iterdir() if file.name.endswith(".net")]
    assert 100_000 < sum(len(file.read_bytes()) for file in weights) < 1_000_000


@pytest.mark.parametrize(
    "options",
    [
        {"house": gw.House.small()},
        {"house": with_passages("A-L")},
        {"locked_doors": True},
        {"hauntings_to_lose": 7},
        {"ghosts_to_haunt": 4},
        {"ghost_rolls": (1, 2)},
        {"battle_die": ("ghost", "haunting")},
    ],
)
def test_outside_its_training_it_plays_as_the_planner(options):
    game = gw.TreasureHunters(seed=2, **options)
    assert advance(game.copy(), 80, "expert").played == advance(game, 80, "planner").played


def test_a_house_counts_by_how_it_plays():
    usual = gw.House.default().to_dict()

    def is_trained(**changes):
        house = gw.House.from_dict({**usual, **changes})
        return expert.is_trained_for(position(gw.TreasureHunters(house=house))[0].setup)

    assert is_trained(name="Ours")
    assert not is_trained(jewels=list("ABCDEFGH"))
    doors = usual["doors"]
    assert not is_trained(doors={**doors, "plain": [*doors["plain"], "A-23"]})


@pytest.mark.parametrize(
    "game",
    [
        game_at("B", "B", phase="battle", ghosts={"B": 2}),
        game_at("B", phase="battle", ghosts={"B": 2}),
        game_at("B", "B+", phase="battle", haunted=["B"]),
        game_at("A", phase="reveal", jewels=list("ACDE"), ghosts={"A": 1}, options=ADVANCED),
    ],
)
def test_it_averages_by_the_rules_own_odds(game):
    def chance_after(move):
        after = game.copy()
        after.play(move)
        return instant_chance(*position(after), 0, 0)

    average = sum(float(odds) * chance_after(move) for move, odds in game.odds().items())
    assert instant_chance(*position(game), 0, 0) == pytest.approx(average, abs=1e-12)


def test_judging_leaves_the_state_alone_and_ranks_its_own_move_first():
    game = gw.TreasureHunters(seed=4, advanced=True)
    for _ in range(120):
        rules, state = position(game)
        before = rules.copy(state)
        best = move_values(rules, state)[0].move if game.to_play is not None else None
        assert state == before
        game.step("expert")
        assert best in (None, game.played[-1])


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (
            moving(4, "outside", "K+", haunted=["K"]),
            "move K",
            "joins Blue: 5 chances in 9 to clear the haunting",
        ),
        (
            moving(4, ghosts={"K": 2}),
            "move K",
            "fights alone: 1 chance in 2 to remove a ghost, where one more would haunt",
        ),
        (
            moving(3, "J", "J", ghosts={"J": 1}),
            "stay",
            "reaches the jewel; stays with Blue: 3 chances in 4 to remove a ghost",
        ),
        (moving(1, "1+", jewels=list("ACD")), "move outside", "delivers a jewel: 5 of 8 are out"),
        (moving(1, "1+", jewels={}), "move outside", "wins the game"),
        (moving(2, "11+"), "move 3", "ends 3 steps from the way out"),
        (moving(1, "G+"), "stay", "ends 4 steps from the way out"),
        (moving(1, "G+", haunted=["J"]), "stay", "ends 8 steps from the way out"),
        (
            moving(1, "G+", haunted=["J"], discards=["green"], locked="green", options=LOCKS),
            "stay",
            "ends with a haunting before the way out",
        ),
        (
            moving(1, "2", "K+", haunted=["K"], jewels=["J"]),
            "move 1",
            "ends 2 steps from the jewel in J, and 3 steps from Blue in haunted K",
        ),
        (
            moving(1, "9+", "B+", "F+", "H+", haunted=list("BFHK")),
            "move K",
            "loses at once: every hunter is trapped alone",
        ),
        (
            game_at("A", phase="take", haunted=["A"]),
            "take",
            "takes the jewel, but is trapped until the haunting is gone",
        ),
        (
            game_at("A", phase="take", jewels={"A": 8, "C": None}, options=ADVANCED),
            "leave",
            "keeps the backpack free for an earlier jewel",
        ),
        (
            game_at("A", "5+7", phase="take", jewels={"A": 8}, options=ADVANCED),
            "leave",
            "keeps the backpack empty, so that no haunting can trap it",
        ),
    ],
)
def test_a_move_is_explained(game, move, words):
    legal = game.legal_moves()
    assert reasons(*position(game), [legal[legal.index(move)]], BY_COLOUR) == [words]
