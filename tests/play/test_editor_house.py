"""What each tool does to a position of Treasure Hunters."""

import pytest

import ghostwidgets as gw
from ghostwidgets.drawing.scene import Piece
from tests.play.editing import Editing


def cleared(**options):
    page = Editing(gw.TreasureHunters(seed=1, **options))
    page.do("start", start="clear")
    return page


def test_a_rescue_is_set_up_and_its_code_reads_well():
    page = cleared(players=3, locked_doors=True)
    page.use("hunter:0", "place:11")
    page.use("hunter:1", "place:G")
    page.use("jewel", "place:A", "pawn:1", "card:5", "card:12", "hunter:2")
    page.use("ghost", "place:G", "place:G", "place:G", "place:B", "place:B")
    page.set(phase="move", roll=4, locked="blue")
    assert page.code == (
        """import ghostwidgets as gw

game = gw.TreasureHunters.from_position(
    {'phase': 'move',
     'active': 2,
     'roll': 4,
     'hunters': [{'at': '11'}, {'at': 'G', 'carrying': True}, {'at': 'outside'}],
     'ghosts': {'B': 2},
     'haunted': ['G'],
     'jewels': ['A'],
     'locked': 'blue',
     'discards': ['F', 'blue']},
    players=3,
    locked_doors=True,
)
"""
    )
    state = page.built().state
    assert state.delivered == 6 and state.hunters[1].trapped


def test_the_eraser_takes_one_piece_at_a_time():
    position = {
        "hunters": [{"at": "B", "carrying": True}, {"at": "D", "carrying": True}, {"at": "3"}],
        "ghosts": {"B": 2},
        "haunted": ["D"],
        "jewels": ["A", "B"],
        "discards": ["A", "B"],
    }
    page = Editing(gw.TreasureHunters.from_position(position))
    page.use("erase", "ghost:B:1", "haunting:D", "jewel:B", "load:0", "pawn:1", "card:0")
    state = page.built().state
    assert [str(hunter) for hunter in state.hunters] == ["in room B", "outside", "on square 3"]
    assert (state.ghosts, state.haunted, state.jewels) == ({"B": 1}, (), {"A": None})
    assert (state.delivered, state.discards) == (7, ("B",))


def test_there_is_one_jewel_of_each_number():
    page = cleared(numbered_jewels=True)
    page.use("hunter:0", "place:C")
    page.use("jewel:8", "place:A", "pack:0", "place:B")
    page.use("jewel", "place:D", "pack:0")
    state = page.built().state
    assert (state.jewels, state.hunters[0].number) == ({"B": 8, "D": None}, 7)


@pytest.mark.parametrize(
    ("clicks", "settings", "reason", "drawn"),
    [
        ([("hunter:0", "place:5"), ("hunter:1", "place:5")], {}, "both on square 5", "pawn:1"),
        ([("jewel", "place:B")], {}, "has 8 jewels, and the position has 9", "jewel:B"),
        ([("erase", "jewel:A", "pack:0")], {}, "outside with a jewel", "load:0"),
        ([("haunting", *(f"place:{r}" for r in "ABCDEFG"))], {}, "7 rooms are", "haunting:G"),
        ([("haunting", *(f"place:{r}" for r in "ABCDEF"))], {}, "overrun", "haunting:F"),
        ([], {"phase": "take"}, "not in a room with a jewel", "pawn:0"),
        ([], {"phase": "battle"}, "nothing that it can fight", "pawn:0"),
        ([], {"phase": "card", "roll": 6}, "shows no ghost", "die"),
    ],
)
def test_an_impossible_draft_is_drawn_and_says_why(clicks, settings, reason, drawn):
    page = Editing(gw.TreasureHunters(seed=1))
    for tool, *targets in clicks:
        page.use(tool, *targets)
    page.set(**settings)
    assert reason in page.problem
    assert drawn in [item.id for item in page.screen.still().items if isinstance(item, Piece)]


def test_a_tool_that_is_of_no_use_there_says_so():
    page = cleared()
    page.use("ghost", "place:12")
    assert page.refusal == "A ghost belongs in a room, not on square 12."
    page.click("place:A")
    assert page.refusal == ""


def test_another_phase_ends_a_draw_card():
    game = gw.TreasureHunters(draw_cards=True)
    for move in ("roll 2", "card draw3", "card B"):
        game.play(move)
    page = Editing(game)
    assert page.built().state.draws_left == 2
    page.set(phase="move")
    state = page.built().state
    assert (state.roll, state.draws_left, state.discards) == (2, 0, ("B",))
