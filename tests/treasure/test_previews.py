from collections import Counter
from fractions import Fraction

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import rules_of
from ghostwidgets.treasure.model.events import GhostPlaced, Haunted
from ghostwidgets.treasure.model.previews import fight_odds, preview, room_odds
from tests.treasure.positions import game_at, moving, turning_a_card


def ask(function, game, *arguments):
    return function(rules_of(game), game.view(), *arguments)


def test_a_preview_has_the_path_and_what_waits_there():
    assert ask(preview, moving(3, ghosts={"L": 1}), "move L") == (
        ("outside", "1", "2", "L"),
        "3 steps to room L. You may take the jewel. Fight 1 ghost with 1 die: 50% to remove it.",
        None,
    )
    assert ask(preview, moving(1, "1+", jewels={}), "move outside").text.endswith("wins the game!")
    assert "two hunters" in ask(preview, moving(1, "B", haunted=["B"]), "stay").text


def test_moves_that_lose_at_once_are_marked():
    game = moving(1, "9+", "B+", "F+", "H+", haunted=list("BFHK"))
    losing = {move: ask(preview, game, move).loses for move in game.legal_moves()}
    assert losing == {"stay": None, "move K": "all-trapped", "move 8": None}
    jewels = {"A": 5, **dict.fromkeys("CDEG")}
    game = game_at(
        "A", "1+2", "2+3", "3+4", phase="take", jewels=jewels, options={"advanced": True}
    )
    assert [ask(preview, game, move).loses for move in ("take", "leave")] == ["deadlock", None]


def test_fight_odds():
    game = moving(1, "B", "B", "A", ghosts={"B": 2}, haunted=["A"])
    assert ask(fight_odds, game) == (2, False, (Fraction(1, 4), Fraction(1, 2), Fraction(1, 4)))
    assert ask(fight_odds, game, "A") == (2, True, (Fraction(4, 9), Fraction(5, 9)))
    assert ask(fight_odds, game, "C") is None


def test_room_odds_by_hand():
    odds = ask(room_odds, game_at(ghosts={"C": 2}, haunted=["B"], discards=["A"]))
    one_card = Fraction(5, 6) * Fraction(1, 12)
    assert odds["A"] == odds["B"] == (0, 0)
    assert odds["C"] == (2 * one_card, 2 * one_card)
    assert odds["D"] == (one_card, 0)


def played_out(game, chance, seen, totals):
    """Plays every order of the cards through the game itself."""
    if game.state.phase != "card":
        for kind_and_room in {(type(event), getattr(event, "room", None)) for event in seen}:
            totals[kind_and_room] += chance
        return
    for move, share in game.odds().items():
        played_out(game, chance * share, seen + game.play(move), totals)
        game.undo()


@pytest.mark.parametrize(
    "position",
    [
        {"ghosts": {"A": 2, "B": 1}, "discards": ["blue", "blue", "green"]},
        {"ghosts": {"A": 1, "D": 2}, "haunted": ["C"], "discards": ["B", "green", "blue", "blue"]},
        {"ghosts": {"A": 2, "B": 2, "C": 2}, "discards": ["draw3"], "draws_left": 3},
        {"ghosts": {"B": 2}, "discards": ["A", "C", "D", "blue", "blue", "green", "green"]},
    ],
)
def test_room_odds_agree_with_playing_every_order_of_cards(position):
    options = {"house": gw.House.small(), "advanced": True}
    game = turning_a_card(jewels=list("ABC"), options=options, **position)
    totals = Counter()
    played_out(game, Fraction(1), [], totals)
    expected = {room: (totals[GhostPlaced, room], totals[Haunted, room]) for room in "ABCD"}
    assert ask(room_odds, game) == expected
