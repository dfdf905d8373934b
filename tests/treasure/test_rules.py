"""Each rule, with values worked out by hand from the plan of the house."""

from fractions import Fraction

import pytest

import ghostwidgets as gw
from tests.treasure.positions import COURTYARD, game_at, moving, places, play, turning_a_card

DRAW = {"draw_cards": True}
LOCKS = {"locked_doors": True}
NUMBERED = {"numbered_jewels": True}


def test_setup():
    state = gw.TreasureHunters().state
    assert [hunter.at for hunter in state.hunters] == ["outside"] * 4
    assert state.ghosts == {"C": 1, "F": 1, "I": 1, "L": 1}
    assert state.jewels == dict.fromkeys("ACDEGIJL")
    assert state.pile == (*"ABCDEFGHIJKL", "shuffle")
    assert (state.phase, state.active, state.roll, state.haunted) == ("roll", 0, None, ())


@pytest.mark.parametrize(
    ("players", "seats"),
    [(1, [0, 0, 0, 0, 0]), (2, [0, 1, 0, 1, 0]), (3, [0, 1, 2, 0, 1]), (4, [0, 1, 2, 3, 0])],
)
def test_turn_order(players, seats):
    game = gw.TreasureHunters(players)
    for seat in seats:
        assert game.to_play is None
        game.play("roll 6")
        assert game.to_play == seat
        game.play("stay")
    assert game.state.turn == 5


def test_a_turn_is_roll_card_move_jewel_fight():
    game = gw.TreasureHunters(numbered_jewels=True)
    phases = []
    for move in ["roll 3", "card A", "move L", "jewel 4", "take", "battle blank"]:
        phases.append(game.state.phase)
        game.play(move)
    assert phases == ["roll", "card", "move", "reveal", "take", "battle"]
    assert (game.state.phase, game.state.active, game.state.roll) == ("roll", 1, None)


@pytest.mark.parametrize("steps", range(1, 7))
def test_roll(steps):
    game = gw.TreasureHunters()
    assert game.odds()[f"roll {steps}"] == Fraction(1, 6)
    (rolled,) = game.play(f"roll {steps}")
    assert (rolled.steps, rolled.ghost) == (steps, steps < 6)
    assert game.state.phase == ("card" if steps < 6 else "move")


def test_ghost_card():
    game = turning_a_card(ghosts={"C": 1}, discards=["A"])
    assert game.odds()["card C"] == Fraction(1, 12)
    game.play("card C")
    assert (game.state.ghosts, game.state.discards) == ({"C": 2}, ("A", "C"))


def test_shuffle():
    game = turning_a_card(discards=["A", "B"])
    assert play(game, "card shuffle") == ["shuffle", "shuffle"]
    assert (game.state.ghosts, game.state.discards, len(game.state.pile)) == ({}, (), 13)
    assert game.state.phase == "move"


def test_haunting():
    game = turning_a_card("C+", "C", ghosts={"C": 2})
    assert play(game, "card C") == ["ghost-card", "ghost-card", "haunting", "trapped"]
    assert (game.state.ghosts, game.state.haunted) == ({}, ("C",))
    assert [hunter.trapped for hunter in game.state.hunters] == [True, False, False, False]


def test_overflow_wraps_and_may_haunt():
    game = turning_a_card(haunted=["K", "L", "A"], ghosts={"B": 2})
    _, hops, placed, haunted = game.play("card K")
    assert (hops.rule, hops.path) == ("overflow", ("K", "L", "A", "B"))
    assert (placed.room, haunted.room, haunted.hauntings) == ("B", "B", 4)
    assert game.state.discards == ("K",)


def test_move():
    assert places(moving(2)) == {"1", "2"}
    assert places(moving(4)) == {"1", "2", "3", "4", "10", "G", "J", "K", "L"}
    # No diagonals (10 is beside 4 only at a corner), and no way through the wall to I or L.
    assert places(moving(1, "4")) == {"3", "5"}


def test_rooms_are_crossed_and_ghosts_block_nobody():
    game = moving(4, ghosts={"J": 2})
    assert game.play("move G")[0].path == ("outside", "1", "2", "J", "G")


@pytest.mark.parametrize("place", ["C", "12", "outside"])
def test_moving_to_ones_own_place_is_staying(place):
    game = moving(3, place)
    assert f"move {place}" not in game.legal_moves()
    game.play(f"move {place}")
    assert game.played == ["stay"]


def test_sharing():
    assert places(moving(3, "outside", "1", "J")) == {"2", "3", "J", "L"}
    assert "outside" in places(moving(1, "1"))


def test_take_or_leave():
    game = moving(3)
    game.play("move J")
    assert game.legal_moves() == ["take", "leave"]
    game.play("leave")
    assert "J" in game.state.jewels
    game.undo()
    game.play("take")
    assert game.state.hunters[0].carrying
    assert "J" not in game.state.jewels


def test_take_after_staying_and_in_a_haunted_room():
    game = moving(3, "J", haunted=["J"])
    assert play(game, "stay", "take") == ["move", "take", "trapped", "unhaunt"]


def test_a_full_backpack_takes_nothing():
    game = moving(1, "G+")
    game.play("move J")
    assert (game.state.active, "J" in game.state.jewels) == (1, True)


def test_deliver():
    game = moving(6, "2+")
    assert play(game, "move outside") == ["move", "deliver"]
    assert (game.state.delivered, game.state.hunters[0].carrying) == (1, False)


def test_a_carriers_move_ends_outside():
    options = {"house": gw.House(**COURTYARD)}
    assert "B" in places(moving(2, "A", jewels=["B"], options=options))
    assert places(moving(2, "A+", jewels=["B"], options=options)) == {"1", "2", "outside"}


def test_trapped():
    game = game_at("J+", haunted=["J"])
    game.play("roll 6")
    assert game.legal_moves() == ["stay"]
    assert places(moving(1, "J", haunted=["J"])) == {"2", "G"}


def test_a_carrier_enters_a_haunted_room_but_goes_round_it():
    assert places(moving(2, "G+", haunted=["J"])) == {"J", "13", "12", "16"}
    assert "2" not in places(moving(5, "G+", haunted=["J"]))
    game = moving(6, "G+", haunted=["J"])
    assert game.play("move 2")[0].path == ("G", "13", "12", "11", "10", "3", "2")


def test_fight_alone():
    game = moving(1, "B", ghosts={"B": 2})
    game.play("stay")
    sixths = {"battle ghost": 3, "battle haunting": 2, "battle blank": 1}
    assert game.odds() == {move: Fraction(count, 6) for move, count in sixths.items()}
    for face, left in [("ghost", 1), ("haunting", 2), ("blank", 2)]:
        game.play(f"battle {face}")
        assert game.state.ghosts == {"B": left}
        game.undo()


@pytest.mark.parametrize(
    ("ghosts", "faces", "left"),
    [(2, "ghost ghost", 0), (1, "ghost ghost", 0), (2, "blank ghost", 1)],
)
def test_fight_in_company_has_two_dice_and_never_more(ghosts, faces, left):
    game = moving(1, "B+", "B", "B", ghosts={"B": ghosts})
    game.play("stay")
    assert [chance * 36 for chance in game.odds().values()] == [9, 12, 6, 4, 4, 1]
    game.play(f"battle {faces}")
    assert game.state.ghosts.get("B", 0) == left


def test_unhaunt():
    game = moving(1, "B", "A+", haunted=["A"])
    play(game, "move A", "leave", "battle ghost ghost")
    assert game.state.haunted == ("A",)
    game.undo()
    assert play(game, "battle haunting haunting") == ["unhaunt", "trapped"]
    state = game.state
    assert (state.haunted, state.ghosts, state.hunters[1].trapped) == ((), {}, False)
    assert "A" in state.jewels


def test_alone_there_is_no_roll_against_a_haunting():
    game = moving(1, "B", haunted=["B"])
    game.play("stay")
    assert (game.state.phase, game.state.active) == ("roll", 1)


def test_escaped_needs_every_hunter_outside():
    game = moving(1, "1+", "2", jewels={}, options={"players": 2})
    game.play("move outside")
    assert (game.state.delivered, game.outcome) == (8, None)
    assert play(game, "roll 6", "move outside")[-1] == "escaped"
    assert (game.outcome.reason, game.outcome.winners) == ("escaped", (0, 1))
    assert (game.legal_moves(), game.to_play) == ([], None)


def test_overrun_in_the_middle_of_a_draw_card():
    game = turning_a_card(haunted=list("ABCDE"), ghosts={"H": 2}, options=DRAW)
    assert play(game, "card draw3", "card H")[-2:] == ["haunting", "overrun"]
    assert (game.outcome.reason, game.outcome.winners) == ("overrun", ())


THREE_TRAPPED = ("B+", "F+", "H+")


@pytest.mark.parametrize(
    ("fourth", "position", "moves"),
    [
        ("K+", {"haunted": list("BFH"), "ghosts": {"K": 2}}, ["roll 1", "card K"]),
        ("9+", {"haunted": list("BFHK")}, ["roll 6", "move K"]),
        ("A", {"haunted": list("ABFH")}, ["roll 6", "stay", "take"]),
    ],
)
def test_all_trapped(fourth, position, moves):
    game = game_at(fourth, *THREE_TRAPPED, **position)
    assert play(game, *moves)[-1] == game.outcome.reason == "all-trapped"


def test_two_trapped_together_play_on():
    game = moving(1, "8+", *THREE_TRAPPED, haunted=list("BFH"))
    game.play("move H")
    assert (game.outcome, game.state.phase) == (None, "battle")


def test_draw_cards():
    game = turning_a_card(options=DRAW)
    assert game.odds()["card draw2"] == Fraction(1, 15)
    play(game, "card draw2", "card shuffle", "card A", "card draw3")
    assert (game.state.phase, game.state.draws_left) == ("card", 1)
    assert play(game, "card B")[-1] == "shuffle"
    state = game.state
    assert (state.phase, state.ghosts, state.discards) == ("move", {"A": 1, "B": 1}, ())


def test_a_lock_counts_towards_a_draw_card_whose_shuffle_opens_it():
    game = turning_a_card(options=DRAW | LOCKS)
    play(game, "card draw2", "card blue")
    assert (game.state.locked, game.state.draws_left) == ("blue", 1)
    game.play("card A")
    assert (game.state.locked, game.state.phase) == (None, "move")


def test_a_pile_that_runs_out_goes_straight_to_the_shuffle():
    game = turning_a_card(discards=list("BCDEFGHIJKL"), options=DRAW)
    play(game, "card draw3", "card A", "card shuffle")
    assert game.legal_moves() == ["card draw2"]
    game.play("card draw2")
    assert (game.state.phase, game.state.draws_left, len(game.state.pile)) == ("move", 0, 15)


def test_locked_doors():
    game = game_at("2", options=LOCKS)
    game.play("roll 1")
    assert game.odds()["card blue"] == Fraction(2, 17)
    game.play("card blue")
    assert (places(game), game.state.ghosts) == ({"1", "3", "L"}, {})
    assert places(moving(1, "2", locked="green", options=LOCKS)) == {"1", "3", "J"}


@pytest.mark.parametrize(
    ("card", "locked"), [("green", "green"), ("blue", "blue"), ("A", "blue"), ("shuffle", None)]
)
def test_a_lock_lasts_until_the_other_colour_or_a_shuffle(card, locked):
    game = turning_a_card(locked="blue", discards=["blue"], options=LOCKS)
    game.play(f"card {card}")
    assert game.state.locked == locked


def test_numbered_jewels_are_turned_also_with_a_full_backpack():
    game = moving(
        1, "G+3", jewels={"J": None, "A": None, "C": 5, "D": None, "E": 8}, options=NUMBERED
    )
    game.play("move J")
    assert game.odds() == dict.fromkeys(["jewel 4", "jewel 6", "jewel 7"], Fraction(1, 3))
    game.play("jewel 6")
    assert (game.state.jewels["J"], game.state.active) == (6, 1)


def test_only_the_next_number_leaves():
    assert "outside" in places(moving(1, "1+1", options=NUMBERED))
    assert "outside" not in places(moving(1, "1+2", options=NUMBERED))


def test_a_seed_fixes_each_rooms_number_in_any_order_of_visits():
    def numbers(rooms, seed):
        jewels = dict.fromkeys(sorted(rooms))
        for room in rooms:
            game = game_at(room, phase="reveal", jewels=jewels, options=NUMBERED, seed=seed)
            jewels[room] = game.step()[0].number
        return jewels

    assert numbers("ACDEGIJL", 5) == numbers("LEJACIDG", 5) != numbers("ACDEGIJL", 6)


@pytest.mark.parametrize(("number", "reason"), [(5, "deadlock"), (1, None)])
def test_deadlock(number, reason):
    jewels = {"A": number, **dict.fromkeys("CDEG")}
    game = game_at("A", "1+2", "2+3", "3+4", phase="take", jewels=jewels, options=NUMBERED)
    game.play("take")
    assert (game.outcome and game.outcome.reason) == reason


def test_all_trapped_is_the_reason_given_before_deadlock():
    jewels = {"A": 5, **dict.fromkeys("CDEG")}
    game = game_at(
        "A",
        "B+2",
        "F+3",
        "H+4",
        phase="take",
        jewels=jewels,
        haunted=list("ABFH"),
        options=NUMBERED,
    )
    game.play("take")
    assert game.outcome.reason == "all-trapped"
