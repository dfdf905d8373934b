"""What the bots and hints make of passages."""

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.moves import action_of
from ghostwidgets.core.wording.names import BY_NUMBER
from ghostwidgets.treasure.bots.explain import explain
from ghostwidgets.treasure.bots.outlook import steps_in_effect
from tests.conformance.games import finish
from tests.treasure.positions import VAULT, moving, with_passages

A_TO_L = with_passages("A-L")


def rules(rolls):
    return {"house": A_TO_L, "passage_rolls": rolls}


def choice(game, bot="planner"):
    game.step(bot)
    return game.played[-1]


def test_a_plain_corridor_is_as_long_as_it_is():
    reach = [
        [range(max(0, at - roll), min(30, at + roll + 1)) for roll in range(1, 7)]
        for at in range(30)
    ]
    assert steps_in_effect(0, reach) == list(range(30))


def test_a_wait_counts_as_the_walk_that_takes_as_long():
    # A wait for one of three faces takes 2 turns. Five steps take (7/6)^4, and six (7/6)^5.
    reach = [[[0, 1]] * 3 + [[at]] * 3 for at in (0, 1)] + [[[2]] * 6]
    five, six = (7 / 6) ** 4, (7 / 6) ** 5
    assert steps_in_effect(0, reach) == pytest.approx([0, 5 + (2 - five) / (six - five), 999])


def test_the_more_rolls_open_a_passage_the_nearer_it_brings_the_way_out():
    games = (gw.TreasureHunters(**rules(range(first, 7))) for first in (7, 6, 5, 4, 1))
    steps = [rules_of(game).setup.to_outside[0][0] for game in games]
    assert (steps[0], steps[-1]) == (10, 4) and steps == sorted(set(steps), reverse=True)


@pytest.mark.parametrize("bot", ["greedy", "planner", "expert"])
def test_a_carrier_waits_by_a_passage_only_if_that_is_quicker(bot):
    assert choice(moving(4, "A+", options=rules((4, 5, 6))), bot) == "move outside"
    assert choice(moving(1, "A+", options=rules((2, 3, 4, 5, 6))), bot) == "stay"
    assert choice(moving(6, "A+", options=rules(1)), bot) in ("move 4", "move G")


def test_the_planner_does_not_wait_for_a_passage_into_a_haunting():
    position = {"haunted": ["L"], "options": rules((2, 3, 4, 5, 6))}
    assert choice(moving(1, "A+", **position)) in ("move 22", "move B")


@pytest.mark.parametrize("bot", ["greedy", "planner"])
@pytest.mark.parametrize("rolls", [1, 6, range(1, 7)])
def test_bots_fetch_a_jewel_that_only_a_passage_leads_to(bot, rolls):
    game = gw.TreasureHunters(house=VAULT, passage_rolls=rolls, ghosts_to_haunt=1000, seed=1)
    assert finish(game, bot).outcome.reason == "escaped"


@pytest.mark.slow
def test_each_roll_that_opens_a_passage_helps_the_planner():
    batches = [
        gw.simulate(gw.TreasureHunters(advanced=True, **rules(rolls)), games=4000, seed=1)
        for rolls in ((), (5, 6), range(1, 7))
    ]
    assert gw.compare(*batches[:2]).interval[0][0] > 0 < gw.compare(*batches[1:]).interval[0][0]


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (
            moving(1, "L", options=rules(1)),
            "move A",
            "takes the passage from L to A; reaches the jewel",
        ),
        (
            moving(1, "B+", options=rules((5, 6))),
            "move A",
            "ends 4 steps from the way out by a passage that opens on a 5 or 6",
        ),
        (
            moving(1, "B+", options=rules(range(1, 7))),
            "move A",
            "ends 4 steps from the way out by a passage",
        ),
        (moving(1, "B+", options=rules(())), "move A", "ends 10 steps from the way out"),
        (
            moving(2, "A+", options=rules(2)),
            "move 2",
            "takes the passage from A to L; ends 2 steps from the way out",
        ),
    ],
)
def test_a_hint_says_when_it_counts_on_a_passage(game, move, reason):
    (action,) = (action_of(each) for each in game.legal_moves() if each == move)
    state, setup = history_of(game).state, rules_of(game).setup
    assert explain(state, setup, action, game.state, BY_NUMBER) == reason
