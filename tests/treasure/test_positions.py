import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ghostwidgets as gw
from tests.treasure.positions import game_at, hunter, moving

from_position = gw.TreasureHunters.from_position


def team(*specs):
    return [hunter(spec) for spec in (*specs, *["outside"] * 4)[:4]]


def test_keys_left_out_take_their_set_up_values():
    assert from_position({}).state == gw.TreasureHunters().state
    state = from_position({"haunted": ["c"], "jewels": {"A": None, "b": None}}).state
    assert (state.ghosts, state.haunted) == ({"F": 1, "I": 1, "L": 1}, ("C",))
    assert (list(state.jewels), state.delivered) == (["A", "B"], 6)


def test_three_hunters_mean_three_players():
    game = from_position({"hunters": [{}, {"at": 12}, {"at": "c"}]})
    assert game.players == 3
    assert [each.at for each in game.state.hunters] == ["outside", "12", "C"]


SEVEN = dict.fromkeys("ACDEGIJ")
BASIC = [
    ({"hanted": []}, "Did you mean 'haunted'"),
    ({"phase": "fight"}, "phase must be"),
    ({"active": 4}, "active must be"),
    ({"turn": 2**70}, "turn must be"),
    ({"roll": 7, "phase": "move"}, "roll must be"),
    ({"roll": 3}, 'the phase cannot be "roll"'),
    ({"phase": "move"}, 'there is no "roll"'),
    ({"phase": "card", "roll": 6}, "6 shows no ghost"),
    ({"phase": "take"}, "not in a room with a jewel"),
    ({"phase": "take", "hunters": team("A+"), "jewels": SEVEN}, "backpack of hunter 0 is full"),
    ({"phase": "reveal", "hunters": team("A")}, "face-down jewel"),
    ({"phase": "battle", "hunters": team("B"), "haunted": ["B"]}, "nothing that it can fight"),
    ({"phase": "over"}, "neither won nor lost"),
    ({"hunters": [{}]}, "1 hunter, and a game of 4 players has 4"),
    ({"hunters": team("Z")}, "no place in this house"),
    ({"hunters": team("5", "5")}, "Hunters 0 and 1 are both on square 5"),
    ({"hunters": team("outside+"), "jewels": SEVEN}, "outside with a jewel"),
    ({"hunters": team("A+")}, "8 in rooms .* 1 carried"),
    ({"hunters": team("A+1"), "jewels": SEVEN}, "numbered_jewels is off"),
    ({"delivered": 1}, "This house has 8 jewels"),
    ({"jewels": {"12": None}}, "not a room"),
    ({"jewels": {"A": None, "a": None}}, "room A twice"),
    ({"jewels": {}}, "already ended .rule: escaped"),
    ({"ghosts": {"A": 3}}, "become a haunting"),
    ({"ghosts": {"A": -1}}, "ghosts in room A"),
    ({"ghosts": {"A": 1}, "haunted": ["A"]}, "cannot hold ghosts too"),
    ({"haunted": list("ABCDEF")}, "already ended .rule: overrun"),
    ({"haunted": list("ABCDEFG"), "phase": "over"}, "lost at 6 hauntings"),
    ({"haunted": "AB"}, "must be a list"),
    ({"discards": ["A", "A"]}, "more often than the deck"),
    ({"discards": ["blue"]}, "no card of this game's deck"),
    ({"discards": ["shuffle"]}, "cannot lie in the discards"),
    ({"locked": "blue"}, "locked_doors is off"),
]
EVERY_CARD = [*"ABCDEFGHIJKL", "shuffle", "draw2", "draw3", *["blue", "green"] * 2]
ADVANCED = [
    ({"locked": "red"}, "locked must be"),
    ({"hunters": team("A+"), "jewels": SEVEN}, 'needs its "number"'),
    ({"hunters": [{"at": "A", "carrying": False, "number": 1}] * 4}, "not carrying"),
    ({"hunters": team("A+2"), "jewels": SEVEN | {"C": 2}}, "Two jewels have the number 2"),
    ({"jewels": SEVEN | {"C": 1}}, "Jewel 1 cannot be in the house"),
    ({"jewels": {"C": 9}}, "from 1 to 8"),
    ({"phase": "take", "hunters": team("A")}, "still face down"),
    ({"hunters": team("1+2", "2+3", "3+4", "4+5"), "jewels": list("ACDE")}, "rule: deadlock"),
    ({"phase": "card", "roll": 1, "draws_left": 3, "discards": ["draw2"]}, "no such Draw card"),
    ({"draws_left": 1, "discards": ["draw2"]}, 'must be "card"'),
    ({"phase": "card", "roll": 1, "draws_left": 1, "discards": EVERY_CARD}, "Every card"),
]


@pytest.mark.parametrize(
    ("position", "cause", "advanced"),
    [(*case, False) for case in BASIC] + [(*case, True) for case in ADVANCED],
)
def test_impossible_positions(position, cause, advanced):
    with pytest.raises(gw.GhostError, match=cause):
        from_position(position, advanced=advanced)


JUNK = st.sampled_from([None, True, -1, 2**80, 1.5, "", "?", [], [[]], {}, {1: []}])
ROOMS = st.sampled_from("ABCD")
NUMBERS = st.sampled_from([None, 1, 2, 3])
HUNTERS = st.sampled_from(["outside", "A", "B", "1", "A+1", "A+2", "B+3", "2+2"]).map(hunter)
PARTS = {
    "phase": st.sampled_from(["roll", "card", "move", "reveal", "take", "battle", "over"]),
    "active": st.integers(0, 2),
    "roll": st.integers(1, 6),
    "hunters": st.lists(HUNTERS, min_size=3, max_size=3),
    "ghosts": st.dictionaries(ROOMS, st.integers(0, 2), max_size=2),
    "haunted": st.lists(ROOMS, max_size=2),
    "jewels": st.dictionaries(ROOMS, NUMBERS, max_size=2),
    "locked": st.sampled_from(["blue", "green"]),
    "discards": st.lists(st.sampled_from([*"ABCD", "shuffle", "draw3", "blue"]), max_size=4),
    "draws_left": st.integers(0, 1),
}


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.fixed_dictionaries({}, optional=PARTS),
    st.dictionaries(st.sampled_from(list(PARTS)), JUNK, max_size=1),
)
def test_any_position_is_refused_or_can_be_played_to_its_end(position, junk):
    try:
        game = from_position(position | junk, house=gw.House.small(), advanced=True, seed=1)
    except gw.GhostError:
        return
    while not game.outcome:
        assert game.legal_moves()
        game.step("random")
    assert from_position(game.state.to_dict(), **game.options).state == game.state


def test_the_view_is_a_value():
    state = moving(4, "12+", ghosts={"C": 2}).state
    assert {state, pickle.loads(pickle.dumps(state))} == {state}
    with pytest.raises(TypeError):
        state.ghosts["A"] = 1
    with pytest.raises(AttributeError):
        state.roll = 6


def test_the_view_as_text():
    jewels = {"A": 8, "C": None, "D": None, "E": None}
    state = game_at(
        "12+3",
        "B+4",
        "F",
        jewels=jewels,
        ghosts={"C": 2},
        haunted=["B"],
        locked="blue",
        discards=["F", "blue"],
        options={"advanced": True, "players": 3},
    ).state
    assert repr(state) == "<TreasureView: hunter 0, phase roll, 2 delivered, 1 haunting>"
    assert str(state).splitlines() == [
        "Turn 1: hunter 0, phase roll",
        "Hunter 0:  on square 12, with jewel 3",
        "Hunter 1:  trapped in room B, with jewel 4",
        "Hunter 2:  in room F",
        "Ghosts:    2 in C",
        "Haunted:   B",
        "Jewels:    A (no. 8), C, D, E",
        "Delivered: 2 of 8",
        "Discards:  F, blue",
        "Locked:    blue doors",
    ]
