"""Advice that needs no playouts: from the expert's network, or from perfect play."""

import math
import pickle
from itertools import islice
from statistics import fmean

import pytest

import ghostwidgets as gw
from ghostwidgets.analysis.advice.hints import hint_from
from ghostwidgets.analysis.advice.instant import instant_interval, lead_margin
from ghostwidgets.analysis.advice.request import Request
from ghostwidgets.core.access import history_of
from tests.analysis.calibration import expert_forecasts
from tests.analysis.helpers import last_jewel, run_python, twins, worst_play
from tests.analysis.interval_checks import at_stage, check_chance
from tests.conformance.games import advance, everything, to_decision

pytestmark = pytest.mark.slow

WITHOUT_EXTRAS = """
import sys
sys.modules["numba"] = sys.modules["numpy"] = None
import warnings
warnings.simplefilter("error")
import ghostwidgets as gw
for game in gw.TreasureHunters(seed=1), gw.Monsters(seed=1):
    while game.to_play is None or len(game.played) < 5:
        game.step("expert")
    print(repr(gw.hint(game, bots="expert")[0]), len(gw.review(game, bots="expert")))
"""


def test_the_expert_needs_neither_numba_nor_numpy():
    lines = []
    for game in gw.TreasureHunters(seed=1), gw.Monsters(seed=1):
        to_decision(advance(game, 5, "expert"))
        lines.append(f"{gw.hint(game, bots='expert')[0]!r} {len(game.played)}")
    assert run_python("-c", WITHOUT_EXTRAS).splitlines() == lines


def test_an_instant_hint_has_every_move_with_a_reason_and_the_experts_first(game):
    before = everything(to_decision(advance(game, 12)))
    hint, chance = gw.hint(game, bots="expert"), gw.win_chance(game, bots="expert")
    assert everything(game) == before
    assert sorted(each.move for each in hint) == sorted(game.legal_moves())
    assert [each.win_chance for each in hint] == sorted((e.win_chance for e in hint), reverse=True)
    assert all(e.reason and not e.playouts and e.interval[0] < e.interval[1] for e in hint)
    assert chance == pytest.approx(hint[0].win_chance) and chance.playouts == 0
    assert hint[0].reason in repr(hint) and "if expert plays on" in repr(hint)
    assert pickle.loads(pickle.dumps(hint)).margin == hint.margin
    game.step("expert")
    assert game.played[-1] == hint[0].move


@pytest.mark.parametrize("bots", ["expert", "planner"])
def test_the_lead_has_a_margin_of_its_own_which_decides_a_tie(bots):
    game = gw.TreasureHunters(advanced=True, seed=3)
    for _ in range(3):
        hint = gw.hint(to_decision(advance(game, 21)), bots=bots)
        if len(hint) > 1:
            (low, high), second = hint[0].interval, hint[1]
            assert hint.lead == hint[0].win_chance - second.win_chance
            # The network's errors mostly cancel. Whole games share only some of their luck.
            unshared = max(high - low, second.interval[1] - second.interval[0]) / math.sqrt(2)
            assert 0 < hint.margin < ((high - low) / 2 if bots == "expert" else unshared)
            assert second.tied == (hint.lead <= hint.margin)
            assert f"by {hint.lead * 100:.1f} ± {hint.margin * 100:.1f} points" in repr(hint)


def test_the_network_does_not_peek():
    first, second = twins()
    assert gw.hint(first, bots="expert") == gw.hint(second, bots="expert")
    for seat in (None, 0, "public"):
        one, other = (gw.win_chance(game, bots="expert", seat=seat) for game in (first, second))
        assert one == other and one.playouts == 0
    one, other = (gw.win_chance(game, bots="expert", seat=1) for game in (first, second))
    assert one != other


def test_a_hint_says_when_the_planner_stands_in():
    game = to_decision(gw.TreasureHunters(house=gw.House.small(), seed=1))
    hint = gw.hint(game, bots="expert")
    assert hint == gw.hint(game, bots="planner") and all(each.reason for each in hint)
    assert "if planner plays on (the expert was not trained" in repr(hint)


def test_each_seat_can_have_its_own_bot():
    game = gw.Monsters(players=2, seed=1)
    strong, weak = (
        gw.win_chance(game, bots=bots, playouts=200)
        for bots in (["planner", "random"], ["random", "planner"])
    )
    assert strong > 0.7 and weak < 0.3 and "if planner and random play on" in repr(strong)
    assert gw.hint(game, bots="greedy") == gw.hint(game, bot="greedy")
    assert len(gw.review(advance(game, 3), bots=["expert", "greedy"], playouts=5)) == 3
    with pytest.raises(gw.GhostError, match="not both"):
        gw.hint(game, bot="greedy", bots="greedy")
    with pytest.raises(gw.GhostError, match="2 seats"):
        gw.hint(game, bots=["greedy"] * 3)


def test_positions_that_play_alike_do_not_share_their_error():
    # The order of the discards changes nothing in the game, so only the luck can differ.
    games = [
        gw.TreasureHunters.from_position({"discards": list(order)}, advanced=True)
        for order in ("ABC", "ACB", "BAC", "BCA", "CAB")
    ]
    assert len({gw.win_chance(game, playouts=100, seed=0) for game in games}) == 1
    assert len({gw.win_chance(game, playouts=100) for game in games}) > 2


def hydra(**options):
    hands = [["Chupacabra", "Thunderbird", "Minotaur"], ["Bunyip", "Jackalope", "Bunyip"]]
    position = {"stack": ["Hydra"], "seats": [{"hand": hand} for hand in hands]}
    return gw.Monsters.from_position(position, **options)


def perfect_share(game, seat):
    """Plain minimax through the public interface."""
    if game.outcome:
        return (seat in game.outcome.winners) / len(game.outcome.winners)
    shares, mover = [], game.to_play
    for move in game.legal_moves():
        game.play(move)
        shares.append(perfect_share(game, seat))
        game.undo()
        if shares[-1] == (mover == seat):
            break
    return max(shares) if mover == seat else min(shares)


@pytest.mark.parametrize("given", [{}, {"bots": "expert"}, {"playouts": 50}])
def test_with_no_luck_left_a_hint_looks_ahead_to_the_end(given):
    game = hydra(stalemate_turns=10)
    hint = gw.hint(game, **given)
    shares = {each.move: each.win_chance for each in hint}
    assert shares["lay Thunderbird"] == 0 and "perfect play" in repr(hint)
    assert all(each.interval == (each.win_chance,) * 2 for each in hint) and hint.margin == 0
    assert gw.win_chance(game, **given) == hint[0].win_chance
    assert gw.win_chance(game, seat=1, **given) == 1 - hint[0].win_chance
    for move, share in shares.items():
        game.play(move)
        assert perfect_share(game, 0) == share
        game.undo()


def test_one_game_played_many_times_gets_no_interval():
    game = hydra(stalemate_turns=10)
    chance = gw.win_chance(game, bots="greedy")
    assert chance.interval == (chance, chance) and "exact" in repr(chance)
    assert all(each.interval[0] == each.interval[1] for each in gw.hint(game, bots="greedy"))
    low, high = gw.win_chance(game, bots=["greedy", "random"]).interval
    assert low < high
    for bots in ("planner", "expert"):
        best, second, *_ = gw.hint(last_jewel(), bots=bots)
        assert best.interval == (1, 1) and second.interval[0] < second.interval[1]


def test_a_hint_gives_the_bots_own_move_the_very_win_chance(game):
    to_decision(advance(game, 12))
    chance, hint = gw.win_chance(game), gw.hint(game)
    game.step("planner")
    [own] = [each for each in hint if each.move == game.played[-1]]
    assert (own.win_chance, own.interval) == (chance, chance.interval)


def test_playouts_refine_the_experts_hint(game):
    to_decision(advance(game, 12))
    quick = gw.hint(game, bots="expert")
    refined = hint_from(Request(game, ("expert",) * game.players, effort=0.3))
    assert all(each.playouts for each in refined) and len(refined) == len(quick)
    assert refined[0].win_chance == pytest.approx(quick[0].win_chance, abs=0.05)


def test_the_experts_review_tells_a_blunder_from_bad_luck():
    game = last_jewel()
    for move in ("move 1", "roll 6", "stay", "roll 1", "card F"):
        game.play(move)
    blunder, *_, card = review = gw.review(game, bots="expert")
    assert (blunder.best, blunder.mistake, blunder.luck) == ("move outside", True, 0)
    assert blunder.loss > 0.5 and card.interval == (0, 0)
    assert 1 + sum(step.luck - step.loss for step in review) == pytest.approx(0)


def test_the_experts_review_finds_no_fault_in_its_own_moves(game):
    review = gw.review(advance(game, 40, "expert"), bots="expert")
    assert len(review) == 40 and not any(step.loss for step in review)


@pytest.mark.parametrize("seed", range(6))
def test_a_review_of_the_worst_moves_shows_the_costliest_and_marks_the_uncertain(seed):
    game = worst_play(seed)
    review = gw.review(game, bots="expert", seat=0)
    rows = {line.split()[0]: line for line in repr(review).splitlines()[:-2]}
    for step in sorted(review, key=lambda step: -step.loss)[:4]:
        row = rows[str(step.index)]
        assert step.best in row and f"{-100 * step.loss:.1f}" in row
        assert ("mistake" if step.mistake else "uncertain") in row
    assert any(step.loss and not step.mistake for step in review)


def test_the_experts_public_review_holds_no_secret():
    first, second = twins()
    second.play(advance(first, 1).played[0])
    one, other = (gw.review(game, bots="expert", seat="public") for game in (first, second))
    assert one == other and one[0].best is None


@pytest.mark.parametrize("game", [gw.TreasureHunters(advanced=True), gw.Monsters(players=3)])
def test_the_networks_chances_come_true(game):
    forecasts = list(expert_forecasts(game, 24 if game.players == 4 else 200, 1, 60))
    for half in (False, True):
        gaps = [happened - said for said, happened in forecasts if (said > 0.5) == half]
        assert len(gaps) > 30 and abs(fmean(gaps)) < 0.1


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_networks_intervals_hold_near_the_end_of_monsters(players):
    """tests/benchmarks/expert.py measures every stage, on more positions."""
    game = gw.Monsters(players=players)
    checks = [check_chance(game, state, 1) for state in islice(at_stage(game, 3, 1), 50)]
    assert sum(check.holds for check in checks) >= 46
    assert fmean(check.width for check in checks) < 0.6  # They do not hold by saying nothing.


def test_the_network_is_less_sure_the_fewer_cards_are_hidden():
    game = gw.Monsters(players=3, seed=7)
    history = history_of(game)

    def margins():
        low, high = instant_interval(history.rules, history.state, 0.5)
        return (high - low) / 2, lead_margin(history.rules, history.state, 0.5, 0.5)

    assert margins() == pytest.approx((0.17, 0.10), abs=0.01)
    while game.view().draw:
        game.step("greedy")
    assert min(margins()) > 0.2
