"""The built-in bots read the raw state, so they must be shown to be fair."""

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of, rules_of
from tests.monsters.positions import MIXED, seat, table


def choice(game, bot):
    game.step(bot)
    return game.played[-1]


@pytest.mark.parametrize(
    "options", [{"players": 2}, {"players": 4}, {"players": 7, "deck": MIXED}], ids=str
)
@pytest.mark.slow
def test_redealing_what_the_seat_cannot_see_changes_no_choice(options):
    game, differing = gw.Monsters(seed=3, **options), 0
    rules = rules_of(game)
    engine, setup = rules.engine, rules.setup

    def choices(state):
        actions = [engine.bot_action(bot, state, setup, 99) for bot in range(len(engine.bots))]
        return [rules.move_for(each, state) for each in (*actions, *engine.shortlist(state, setup))]

    while game.outcome is None and len(game.played) < 150:
        state, mover = history_of(game).state, game.to_play
        for luck in range(2):
            other = rules.copy(state)
            engine.redeal(other, setup, mover, luck)
            assert rules.view(other, mover) == game.view(mover)
            assert choices(other) == choices(state)
            differing += rules.view(other, "all") != game.state
        game.step("planner" if mover else "random")
    assert differing > 30


def test_greedy_captures_if_it_can_and_else_lays_its_lowest():
    assert choice(table("Jackalope Yeti Yeti Yeti"), "greedy") == "lay Yeti, Yeti, Yeti"
    assert choice(table("Jackalope Yeti Hydra", stack="Selkie"), "greedy") == "lay Yeti"
    assert choice(table("Jackalope", stack="Selkie"), "greedy") == "pick up"


def test_the_planner_goes_out_only_when_that_wins():
    def last_card(mine, theirs):
        seats = seat("Yeti", captured="Hydra " * mine), seat("Kappa", captured="Selkie " * theirs)
        return choice(table(*seats, stack="Chupacabra", players=2), "planner")

    assert (last_card(4, 0), last_card(0, 4)) == ("lay Yeti", "pick up")


def test_the_planner_beats_two_greedy_bots():
    bots = ["planner", "greedy", "greedy"]
    results = gw.simulate(gw.Monsters(), bots=bots, rotate=True, games=900, seed=20_000_000)
    assert results.interval[0][0] > 0.5
