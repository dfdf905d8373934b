from fractions import Fraction

import pytest

import ghostwidgets as gw
from tests.treasure.positions import COURTYARD, moving, turning_a_card

SWITCHES = ("draw_cards", "locked_doors", "numbered_jewels")


@pytest.mark.parametrize(
    ("options", "on", "cards"),
    [
        ({}, "", 13),
        ({"advanced": True}, "draw_cards locked_doors numbered_jewels", 19),
        ({"draw_cards": True}, "draw_cards", 15),
        ({"locked_doors": True}, "locked_doors", 17),
        ({"numbered_jewels": True}, "numbered_jewels", 13),
        ({"advanced": True, "locked_doors": False}, "draw_cards numbered_jewels", 15),
    ],
)
def test_switches(options, on, cards):
    game = gw.TreasureHunters(**options)
    assert [name for name in SWITCHES if game.options[name]] == on.split()
    assert len(game.state.pile) == cards
    assert gw.TreasureHunters(**game.options).options == game.options


def test_hauntings_to_lose_and_ghosts_to_haunt():
    game = turning_a_card(ghosts={"A": 1}, options={"hauntings_to_lose": 1, "ghosts_to_haunt": 2})
    game.play("card A")
    assert game.outcome.reason == "overrun"
    game = turning_a_card(ghosts={"A": 2}, options={"ghosts_to_haunt": 4})
    game.play("card A")
    assert (game.state.ghosts, game.state.haunted) == ({"A": 3}, ())


def test_the_last_room_can_be_haunted():
    game = turning_a_card(
        haunted=list("ABCDEGHIJKL"), ghosts={"F": 2}, options={"hauntings_to_lose": 12}
    )
    assert len(game.play("card G")[1].path) == 12
    assert game.outcome.reason == "overrun"


@pytest.mark.parametrize(("roll", "phase"), [(1, "move"), (6, "card")])
def test_ghost_rolls(roll, phase):
    game = gw.TreasureHunters(ghost_rolls={6, 2})
    game.play(f"roll {roll}")
    assert game.state.phase == phase


def test_battle_die():
    game = moving(1, "B", "B", ghosts={"B": 1}, options={"battle_die": ["blank", "ghost", "blank"]})
    game.play("stay")
    ninths = {"battle ghost ghost": 1, "battle ghost blank": 4, "battle blank blank": 4}
    assert game.odds() == {move: Fraction(count, 9) for move, count in ninths.items()}


def test_a_house_may_name_its_own_number_of_hauntings():
    house = gw.House.small()
    assert gw.TreasureHunters(house=house).options["hauntings_to_lose"] == 2
    assert gw.TreasureHunters(house=house, hauntings_to_lose=3).options["hauntings_to_lose"] == 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 0}, "players must be a whole number from 1 to 4"),
        ({"players": 5}, "players must be"),
        ({"players": True}, "players must be"),
        ({"advnced": True}, "Did you mean 'advanced'"),
        ({"advanced": "yes"}, "advanced must be True or False"),
        ({"draw_cards": 1}, "draw_cards must be True or False"),
        ({"hauntings_to_lose": 0}, "hauntings_to_lose must be"),
        ({"hauntings_to_lose": 13}, "only 12 rooms"),
        ({"house": gw.House(**COURTYARD | {"hauntings_to_lose": None})}, "Set it to 2 or less"),
        ({"ghosts_to_haunt": 1}, "ghosts_to_haunt must be a whole number from 2"),
        ({"ghost_rolls": ()}, "might never end"),
        ({"ghost_rolls": (0,)}, "from 1 to 6"),
        ({"ghost_rolls": (1, 1)}, "twice"),
        ({"ghost_rolls": "123"}, "must be a list"),
        ({"battle_die": ()}, "at least one face"),
        ({"battle_die": ("gost",)}, "Did you mean 'ghost'"),
        ({"house": "house.toml"}, "gw.House.read"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(gw.GhostError, match=cause):
        gw.TreasureHunters(**options)
