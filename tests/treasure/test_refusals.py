"""A refusal names the rule and the true cause."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ghostwidgets as gw
from tests.treasure.positions import COURTYARD, game_at, moving, turning_a_card

ADVANCED = {"advanced": True}


def revealing():
    jewels = {"A": None, "C": 5, **dict.fromkeys("DEGI")}
    return game_at("A", "1+3", phase="reveal", jewels=jewels, options=ADVANCED)


def drawing():
    return turning_a_card(discards=["draw2", "blue", "blue"], draws_left=1, options=ADVANCED)


def fighting(*hunters, **position):
    return game_at(*hunters, phase="battle", **position)


REFUSALS = [
    (moving(4), "move D", "move", "D is 9 steps away and you rolled 4."),
    (moving(1), "move 2", "move", "Square 2 is 2 steps away and you rolled 1."),
    (moving(2, "J"), "move outside", "move", "The outside is 3 steps away"),
    (
        moving(1, "2", locked="blue", options=ADVANCED),
        "move J",
        "locked-doors",
        "blue door bars the way to room J. By the way round it is 7 steps",
    ),
    (moving(1, "2", locked="blue", options=ADVANCED), "move K", "move", "K is 2 steps away"),
    (moving(6, "J+", haunted=["J"]), "move 2", "trapped", "carries a jewel in haunted room J"),
    (
        moving(2, "G+", haunted=["J"]),
        "move 2",
        "trapped",
        "cannot cross haunted room J to reach square 2. By the way round it is 6 steps",
    ),
    (
        moving(6, "G+1", haunted=["J"], locked="green", options=ADVANCED),
        "move 2",
        "trapped",
        "no way round",
    ),
    (
        moving(2, "A+", jewels=["B"], options={"house": gw.House(**COURTYARD)}),
        "move B",
        "deliver",
        "leads outside",
    ),
    (moving(3, "outside", "1", "2"), "move 2", "sharing", "Square 2 is occupied by hunter 2"),
    (
        moving(3, "1+4", options=ADVANCED),
        "move outside",
        "numbered-jewels",
        "carries jewel 4, and jewel 1 must leave",
    ),
    (turning_a_card(discards=["F"]), "card F", "ghost-card", "Card F is already discarded"),
    (turning_a_card(), "card blue", "locked-doors", "locked_doors is off"),
    (turning_a_card(), "card draw3", "draw-cards", "draw_cards is off"),
    (drawing(), "card blue", "locked-doors", "Both blue cards"),
    (drawing(), "card draw2", "draw-cards", "already discarded"),
    (revealing(), "jewel 1", "numbered-jewels", "already delivered"),
    (revealing(), "jewel 3", "numbered-jewels", "in the backpack of hunter 1"),
    (revealing(), "jewel 5", "numbered-jewels", "face up in room C"),
    (fighting("B", ghosts={"B": 1}), "battle ghost ghost", "fight", "alone in room B"),
    (fighting("B", "B", ghosts={"B": 1}), "battle ghost", "fight", "rolls two dice"),
    (fighting("B", "B", haunted=["B"]), "battle haunting", "unhaunt", "two dice"),
    (
        fighting("B", ghosts={"B": 1}, options={"battle_die": ["ghost"]}),
        "battle blank",
        "fight",
        "no blank face",
    ),
    (game_at(), "move 1", "phase", "Hunter 0 must roll the die now"),
    (game_at(), "move outside", "phase", "must roll"),
    (moving(1, "A"), "take", "phase", "stay first"),
    (moving(1), "roll 2", "phase", "must move or stay"),
    (moving(1), "move Z", "notation", "a room of this house"),
    (moving(1), "move 24", "notation", "one of its squares"),
    (moving(1), "mvoe C", "notation", "Did you mean 'move C'"),
    (moving(1), "", "notation", "not a move"),
    (game_at(), "roll 7", "notation", "“roll 1” to “roll 6”"),
    (revealing(), "jewel 9", "notation", "from 1 to 8"),
    (game_at(phase="over", jewels={}), "stay", "over", "has ended"),
]


@pytest.mark.parametrize(
    ("game", "move", "rule", "cause"), REFUSALS, ids=[row[3] for row in REFUSALS]
)
def test_refusal(game, move, rule, cause):
    before = game.state
    with pytest.raises(gw.IllegalMove) as refused:
        game.play(move)
    assert refused.value.rule == rule
    assert cause in str(refused.value)
    assert game.state == before


@pytest.mark.parametrize(
    ("result", "rule"),
    [("stay", "phase"), ("card green", "locked-doors"), ("jewel 1", "numbered-jewels")],
)
def test_a_script_takes_only_what_chance_can_bring(result, rule):
    with pytest.raises(gw.IllegalMove) as refused:
        gw.TreasureHunters().script(result)
    assert refused.value.rule == rule


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("  MOVE   j ", "move J"), ("move @", "move outside"), ("Move 03", "move 3")],
)
def test_typed_moves(typed, meant):
    game = moving(3, "2")
    game.play(typed)
    assert game.played == [meant]


WORDS = st.sampled_from(
    [
        "roll",
        "card",
        "move",
        "stay",
        "jewel",
        "take",
        "battle",
        "ghost",
        "blank",
        "blue",
        "C",
        "1",
        "12",
        "@",
        "²",
        "ß",
    ]
)
PHASES = [
    game_at(),
    drawing(),
    moving(6, "G+", haunted=["J"]),
    revealing(),
    fighting("B", ghosts={"B": 1}),
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(WORDS | st.text(max_size=4), max_size=3).map(" ".join))
def test_any_text_is_played_or_refused(text):
    for game in PHASES:
        if game.why_not(text) is None:
            copy = game.copy()
            copy.play(text)
            assert copy.played[0] in game.legal_moves()
