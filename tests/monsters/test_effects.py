"""The eight special rules, alone and where they meet."""

import pytest

import ghostwidgets as gw
from tests.monsters.positions import pile, play, seat, table


def test_again():
    game = table("Kappa Yeti", draw="Hydra")
    assert play(game, "lay Kappa") == ["lay", "special", "draw"]
    assert (game.to_play, game.legal_moves()) == (0, ["lay Yeti", "lay Hydra", "pick up"])


def test_again_outlasts_an_exit_card():
    game = table(seat("Kappa", face_up="Yeti"))
    play(game, "lay Kappa", "exit Yeti")
    assert game.to_play == 0


def test_reverse():
    game = table("Bunyip Yeti", "Kappa", "Bunyip Yeti", "Bunyip Yeti", players=4)
    game.play("lay Bunyip")
    assert (game.state.direction, game.to_play) == (-1, 3)
    game.play("pick up")
    assert game.to_play == 2
    game.play("lay Bunyip")
    assert (game.state.direction, game.to_play) == (1, 3)


def test_a_set_carries_out_its_special_rule_once():
    game = table("Bunyip Bunyip Yeti")
    game.play("lay Bunyip, Bunyip")
    assert (game.state.direction, game.to_play) == (-1, 2)


def test_reverse_holds_after_a_capture():
    game = table("Bunyip Bunyip Bunyip Yeti")
    game.play("lay 4 4 4")
    assert (game.state.direction, game.to_play) == (-1, 0)


@pytest.mark.parametrize(("players", "direction", "following"), [(4, 1, 2), (3, -1, 1), (2, 1, 0)])
def test_skip(players, direction, following):
    game = table("Mothman Yeti", players=players, direction=direction)
    game.play("lay Mothman")
    assert game.to_play == following


@pytest.mark.parametrize("card", ["Kappa", "Mothman"])
def test_again_and_skip_add_nothing_to_a_capture(card):
    game = table(f"{card} {card} {card} Yeti Hydra")
    game.play(f"lay {card} {card} {card}")
    assert game.to_play == 0
    game.play("lay Yeti")
    assert game.to_play == 1


def test_curse_draws_before_the_player_does_and_costs_no_turn():
    game = table("Thunderbird Yeti Yeti", draw="Kappa Selkie Hydra Griffin")
    assert play(game, "lay Thunderbird") == ["lay", "special", "special", "draw"]
    assert (pile(game, 1), pile(game, 0)) == ("Jackalope Kappa Selkie", "Yeti Yeti Hydra")
    assert game.to_play == 1


@pytest.mark.parametrize(("draw", "hand"), [("Kappa", "Jackalope Kappa"), ("", "Jackalope")])
def test_curse_while_the_draw_deck_lasts(draw, hand):
    game = table("Thunderbird Yeti", draw=draw, direction=-1)
    game.play("lay Thunderbird")
    assert (pile(game, 2), pile(game, 0), game.to_play) == (hand, "Yeti", 2)


def test_raid_must_take_a_face_up_card_of_any_opponent():
    game = table(
        seat("Basilisk Yeti", face_up="Hydra"),
        seat("Kappa", face_up="Selkie Selkie", face_down="Griffin"),
        seat("Kappa", face_up="Kraken Selkie"),
        draw="Minotaur",
    )
    assert play(game, "lay Basilisk") == ["lay", "special"]
    assert game.legal_moves() == ["raid Selkie from 1", "raid Kraken from 2", "raid Selkie from 2"]
    assert play(game, "raid Kraken from 2") == ["special", "draw"]
    assert (pile(game, 0, "captured"), pile(game, 2, "face_up")) == ("Kraken", "Selkie")
    assert (game.state.stack, game.to_play) == (("Basilisk",), 1)


def test_raid_with_nothing_to_take_is_passed_over():
    game = table(seat("Basilisk Yeti", face_up="Hydra"), seat("Kappa", face_down="Griffin"))
    game.play("lay Basilisk")
    assert (game.state.phase, game.to_play) == ("lay", 1)


def test_a_lay_resolves_as_special_rule_capture_draw():
    game = table("Basilisk Basilisk Basilisk", seat("Kappa", face_up="Hydra"), draw="Yeti")
    assert play(game, "lay inf inf inf") == ["set", "special"]
    assert (len(game.state.stack), game.state.pending_capture) == (3, True)
    assert play(game, "raid Hydra from 1") == ["special", "capture", "draw"]
    assert (game.state.seats[0].captured_points, game.to_play) == (31, 0)


def test_a_raid_with_the_last_card_comes_before_the_end():
    game = table("Basilisk", seat("Kappa", face_up="Kraken"))
    play(game, "lay Basilisk", "raid Kraken from 1")
    assert game.outcome.scores == (10, -1, -1)


def test_seize():
    game = table("Kraken Yeti", stack="Hydra")
    assert play(game, "lay Kraken") == ["lay", "special", "capture"]
    assert (pile(game, 0, "captured"), game.to_play) == ("Hydra Kraken", 0)


@pytest.mark.parametrize("cards", ["Kraken", "Hydra Hydra Hydra", "Minotaur Griffin Hydra"])
def test_guard(cards):
    game = table(f"{cards} Yeti", stack="Sphinx")
    events = game.play(f"lay {cards}")
    assert "Sphinx guards the stack, so seat 0 captures nothing." in map(str, events)
    assert (pile(game, 0, "captured"), game.to_play) == ("", 1)


def test_a_guard_acts_only_from_the_top_and_not_on_its_own_lay():
    assert "capture" in play(table("Kraken Yeti", stack="Sphinx Minotaur"), "lay Kraken")
    assert "capture" in play(table("Mothman Yeti Sphinx Hydra"), "lay 6 7 8")
    assert "capture" in play(table("Sphinx Minotaur Griffin Hydra"), "lay 8 9 10")


def test_skip_acts_when_a_guard_stops_the_capture():
    deck = gw.Deck([("Jackalope", 0, 20), ("Wall", 1, 1, "guard"), ("Hop", 2, 3, "skip")])
    game = table("Hop Hop Hop Jackalope", stack="Wall", deck=deck)
    game.play("lay 2 2 2")
    assert game.to_play == 2


def test_reset():
    assert table("Jackalope", stack="Phoenix").legal_moves() == ["lay Jackalope", "pick up"]
    assert table("Jackalope", stack="Phoenix Kappa").legal_moves() == ["pick up"]


@pytest.mark.parametrize("card", [card.title for card in gw.Deck.default().cards if card.effect])
def test_without_effects_no_card_does_anything(card):
    rival = seat("Jackalope Basilisk", face_up="Hydra")
    game = table(f"{card} Yeti Yeti Yeti", rival, draw="Selkie", effects=False)
    assert play(game, f"lay {card}") == ["lay"]
    assert (game.to_play, game.state.direction, game.state.draw) == (1, 1, ("Selkie",))
    assert game.legal_moves() == ["lay Basilisk", "pick up"]


def test_without_effects_a_guard_stops_nothing():
    game = table("Hydra Hydra Hydra Yeti", stack="Sphinx", effects=False)
    assert play(game, "lay 11 11 11") == ["set", "capture"]
