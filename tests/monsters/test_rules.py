"""Each rule of Monsters, with values worked out by hand. The effects are in test_effects.py."""

import math
from collections import Counter

import pytest

import ghostwidgets as gw
from tests.monsters.positions import MIXED, all_cards, pile, play, seat, table


def test_cards():
    deck = gw.Deck.default()
    assert [card.value for card in deck.cards] == [*range(1, 12), *[math.inf] * 4]
    assert [card.copies for card in deck.cards] == [4] * 11 + [3, 3, 2, 2]
    assert [card.points for card in deck.cards] == [1] * 11 + [10] * 4
    assert len({card.effect for card in deck.cards} - {None}) == 8


@pytest.mark.parametrize(("players", "left"), [(2, 38), (3, 30), (6, 6)])
def test_deal(players, left):
    state = gw.Monsters(players, seed=5).state
    sizes = [(len(s.face_down), len(s.face_up), len(s.hand), len(s.captured)) for s in state.seats]
    assert sizes == [(3, 2, 3, 0)] * players
    assert (len(state.draw), state.stack, state.active, state.direction) == (left, (), 0, 1)
    assert Counter(all_cards(state)) == {c.title: c.copies for c in gw.Deck.default().cards}


def test_the_deal_depends_on_the_seed_and_favours_no_place():
    assert gw.Monsters(seed=1).state == gw.Monsters(seed=1).state != gw.Monsters(seed=2).state
    deck = gw.Deck([("Imp", 1, 12), ("Ogre", 2, 4)])
    ogres = Counter()
    for seed in range(600):
        seats = gw.Monsters(2, deck=deck, seed=seed).state.seats
        rows = [card for each in seats for card in each.face_down + each.face_up]
        ogres.update(place for place, card in enumerate(rows) if card == "Ogre")
    assert len(ogres) == 10
    assert all(110 < count < 190 for count in ogres.values())  # 150, give or take 11.


def test_lay_lists_singles_sets_runs_and_picking_up():
    game = table("Selkie Selkie Mothman Yeti Hydra", stack="Chupacabra")
    assert game.legal_moves() == [
        "lay Selkie",
        "lay Selkie, Selkie",
        "lay Mothman",
        "lay Selkie, Mothman",
        "lay Yeti",
        "lay Mothman, Yeti",
        "lay Selkie, Mothman, Yeti",
        "lay Hydra",
        "pick up",
    ]
    assert play(game, "lay Yeti") == ["lay"]
    assert (game.state.stack, game.to_play) == (("Chupacabra", "Yeti"), 1)


def test_play_goes_round_by_rising_seat():
    game = table("Yeti Hydra", "Yeti Hydra", "Yeti Hydra")
    order = [game.play("lay Yeti") and game.to_play for _ in range(3)]
    assert order == [1, 2, 0]


def test_equal_or_higher_judges_the_first_card_laid():
    game = table("Mothman Yeti Sphinx", stack="Hydra Yeti")
    assert game.legal_moves() == ["lay Yeti", "lay Sphinx", "lay Yeti, Sphinx", "pick up"]


def test_anything_starts_an_empty_stack():
    assert table("Jackalope Hydra").legal_moves() == ["lay Jackalope", "lay Hydra"]


def test_infinity_is_above_every_number_and_equal_to_any_other():
    moves = ["lay Phoenix", "lay Kraken", "pick up"]
    assert table("Hydra Phoenix Kraken", stack="Thunderbird").legal_moves() == moves
    assert table("Roc Phoenix Kraken", stack="Dragon", deck=MIXED).legal_moves() == moves


def test_set():
    game = table("Yeti Yeti Hydra")
    assert play(game, "lay Yeti, Yeti") == ["set"]
    assert (game.state.stack, pile(game, 0), game.to_play) == (("Yeti", "Yeti"), "Hydra", 1)


def test_an_infinity_set_has_one_title():
    moves = table("Phoenix Phoenix Basilisk").legal_moves()
    assert moves == ["lay Phoenix", "lay Phoenix, Phoenix", "lay Basilisk"]


def test_run():
    game = table("Minotaur Griffin Jackalope")
    assert play(game, "lay Minotaur, Griffin") == ["run"]
    assert (game.state.stack, game.to_play) == (("Minotaur", "Griffin"), 1)


def test_infinity_is_in_no_run():
    assert table("Roc Phoenix", deck=MIXED).legal_moves() == ["lay Roc", "lay Phoenix"]


def test_special_is_the_top_cards_alone():
    game = table("Selkie Mothman Yeti")
    assert (play(game, "lay Mothman, Yeti"), game.to_play) == (["run"], 1)
    game.undo()
    assert (play(game, "lay Selkie, Mothman"), game.to_play) == (["run", "special"], 2)


@pytest.mark.parametrize("cards", ["Yeti Yeti Yeti", "Minotaur Griffin Hydra"])
def test_capture(cards):
    game = table(f"{cards} Jackalope", stack="Phoenix Selkie")
    captured = game.play(f"lay {cards}")[-1]
    assert (captured.rule, captured.points) == ("capture", 14)
    assert pile(game, 0, "captured") == f"Selkie {cards} Phoenix"
    assert (game.state.stack, game.to_play) == ((), 0)


def test_three_equal_cards_laid_apart_capture_nothing():
    game = table("Yeti Yeti Hydra", stack="Yeti")
    assert play(game, "lay Yeti, Yeti") == ["set"]
    assert len(game.state.stack) == 3


def test_draw_back_to_three_from_the_top():
    game = table("Yeti Yeti Hydra", draw="Kappa Griffin Selkie")
    assert play(game, "lay Yeti, Yeti") == ["set", "draw"]
    assert (pile(game, 0), game.state.draw) == ("Kappa Griffin Hydra", ("Selkie",))


def test_no_draw_with_three_in_hand_and_none_beyond_the_deck():
    assert play(table("Yeti Yeti Hydra Hydra", draw="Kappa"), "lay Yeti") == ["lay"]
    game = table("Yeti Yeti Hydra", draw="Kappa")
    game.play("lay Yeti, Yeti")
    assert (pile(game, 0), game.state.draw) == ("Kappa Hydra", ())


def test_pick_up_also_by_choice():
    game = table("Hydra", stack="Kappa Yeti", draw="Selkie")
    game.play("pick up")
    assert game.events()[0].rule == "pick-up"
    assert (game.state.stack, game.to_play) == ((), 1)
    assert pile(game, 0) == "Kappa Yeti Hydra"


def test_exit_takes_any_one_card_at_once():
    game = table(seat("Yeti", face_up="Hydra Kappa", face_down="Selkie Griffin"))
    game.play("lay Yeti")
    assert (game.to_play, game.state.phase) == (0, "exit")
    assert game.legal_moves() == ["exit Hydra", "exit Kappa", "exit down"]
    assert play(game, "exit Kappa") == ["exit"]
    assert (pile(game, 0), pile(game, 0, "face_up"), game.to_play) == ("Kappa", "Hydra", 1)
    game.undo()
    game.play("exit down")
    assert (pile(game, 0), pile(game, 0, "face_down"), game.to_play) == ("Selkie", "Griffin", 1)


def test_no_exit_card_while_there_is_one_to_draw():
    game = table(seat("Yeti", face_up="Hydra"), draw="Kappa")
    assert play(game, "lay Yeti") == ["lay", "draw"]
    assert (pile(game, 0), pile(game, 0, "face_up"), game.to_play) == ("Kappa", "Hydra", 1)


def test_two_equal_exit_cards_are_one_move_and_the_step_still_comes():
    game = table(seat("Yeti", face_up="Hydra Hydra"))
    game.play("lay Yeti")
    assert game.legal_moves() == ["exit Hydra"]


def test_a_capturer_takes_an_exit_card_and_then_starts_the_new_stack():
    game = table(seat("Yeti Yeti Yeti", face_down="Hydra"))
    assert play(game, "lay 7 7 7", "exit down") == ["set", "capture", "exit"]
    assert (game.to_play, game.legal_moves()) == (0, ["lay Hydra"])


def test_out():
    game = table("Yeti")
    assert play(game, "lay Yeti") == ["lay", "out", "score"]
    assert (game.outcome.reason, game.to_play, game.legal_moves()) == ("out", None, [])


def test_the_last_lay_still_captures():
    game = table("Yeti Yeti Yeti", stack="Kappa")
    assert play(game, "lay 7 7 7") == ["set", "capture", "out", "score"]
    assert game.outcome.scores == (4, -1, -1)


def test_score_counts_catch_less_hand_and_exit_cards_whoever_went_out():
    game = table(
        seat("Yeti", captured="Kappa Kappa"),
        seat("Hydra", face_up="Selkie", face_down="Griffin", captured="Kraken Kappa"),
        seat("Phoenix", face_up="Basilisk", face_down="Thunderbird", captured="Hydra"),
        stack="Phoenix Selkie",
    )
    game.play("lay Yeti")
    assert (game.outcome.scores, game.outcome.winners) == ((2, 8, -29), (1,))


def test_a_tie_is_a_shared_win():
    game = table("Yeti", seat("Hydra", captured="Kappa"))
    assert "Seats 0 and 1 share the win" in str(game.play("lay Yeti")[-1])
    assert (game.outcome.scores, game.outcome.winners) == ((0, 0, -1), (0, 1))


def test_points_replace_the_ten_or_the_one_in_both_places():
    game = table(
        seat("Yeti", captured="Leviathan Gremlin"),
        seat("Banshee", face_down="Roc Tanuki"),
        deck=MIXED,
    )
    game.play("lay Yeti")
    assert game.outcome.scores == (15 - 2, 3 - 3 - 2, -1)


def test_mixing_seats_twelve_with_eight_cards_each():
    assert len(gw.Monsters(12, deck=MIXED, seed=0).state.draw) == 108 - 96
    with pytest.raises(gw.GhostError, match=r"7 players need 56 cards.*has 54.*mixing"):
        gw.Monsters(7)


def test_a_mixed_deck_runs_from_zero_and_up_to_twelve():
    game = table("Will-o'-the-Wisp Jackalope Brownie Griffin Hydra Roc", deck=MIXED)
    assert play(game, "lay 0 1 2") == ["run", "capture"]
    assert "capture" in play(game, "lay 10 11 12")


def test_stalemate():
    game = table("Yeti Hydra", "Kappa", seat("Selkie Kappa", captured="Kraken"), stalemate_turns=3)
    assert play(game, "lay Yeti", "pick up") == ["lay", "pick-up"]
    assert play(game, "lay Selkie") == ["lay", "stalemate", "score"]
    assert (game.outcome.reason, game.outcome.scores) == ("stalemate", (-1, -2, 9))
    assert gw.Monsters().options["stalemate_turns"] == 200


def test_the_draw_deck_counts_for_nobody_in_a_stalemate():
    game = table("Yeti Hydra Hydra Hydra", draw="Kraken", stalemate_turns=1)
    game.play("lay Yeti")
    assert game.outcome.scores == (-3, -1, -1)


@pytest.mark.parametrize(
    ("seats", "draw", "moves"),
    [
        (["Yeti Yeti Yeti Hydra"], "", ["lay 7 7 7"]),
        (["Yeti Hydra"], "Kappa", ["lay Yeti"]),
        (["Thunderbird Yeti Yeti Yeti"], "Kappa", ["lay Thunderbird"]),
        ([seat("Yeti", face_up="Hydra")], "", ["lay Yeti", "exit Hydra"]),
        (["Basilisk Yeti", seat("Kappa", face_up="Hydra")], "", ["lay inf", "raid Hydra from 1"]),
    ],
)
def test_a_capture_or_a_new_card_starts_the_stalemate_count_again(seats, draw, moves):
    game = table(*seats, draw=draw, quiet_turns=199)
    play(game, *moves)
    assert (game.outcome, game.state.quiet_turns) == (None, 0)


def test_going_out_on_the_last_quiet_turn_is_no_stalemate():
    game = table("Yeti", quiet_turns=199)
    game.play("lay Yeti")
    assert game.outcome.reason == "out"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 1}, "players must be a whole number from 2 to 12"),
        ({"players": 13, "deck": MIXED}, "from 2 to 12"),
        ({"effects": "no"}, "effects must be True or False"),
        ({"stalemate_turns": 0}, "stalemate_turns must be"),
        ({"deck": "monsters.csv"}, r"gw\.Deck\.read"),
        ({"efects": False}, "Did you mean 'effects'"),
    ],
)
def test_wrong_options(options, message):
    with pytest.raises(gw.GhostError, match=message):
        gw.Monsters(**options)
