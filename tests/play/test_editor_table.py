"""What each tool does to a position of Monsters, and what the editor may know of one."""

from collections import Counter

import pytest

import ghostwidgets as gw
from ghostwidgets.play.panels.tools import drafts
from tests.play.editing import Editing


def cleared(players=2):
    page = Editing(gw.Monsters(players, seed=1), seat=0)
    page.do("start", start="clear")
    return page


def cards_of(state):
    held = [seat.hand + seat.face_up + seat.face_down + seat.captured for seat in state.seats]
    return Counter(sum(held, state.stack + state.draw))


def test_a_duel_is_set_up_and_its_code_reads_well():
    page = cleared()
    page.use("card:Yeti", "hand:0", "hand:0", "stack", "draw", "seat:1")
    page.use("card:Kappa", "hand:0", "stack", "draw", "face_down:1")
    page.use("card:Hydra", "hand:1", "face_up:1", "captured:0")
    page.set(direction=-1)
    assert page.code == (
        """import ghostwidgets as gw

game = gw.Monsters.from_position(
    {'phase': 'lay',
     'active': 1,
     'direction': -1,
     'stack': ['Yeti', 'Kappa'],
     'draw': ['Kappa', 'Yeti'],
     'seats': [{'hand': ['Kappa', 'Yeti', 'Yeti'], 'captured': ['Hydra']},
               {'hand': ['Hydra'], 'face_up': ['Hydra'], 'face_down': ['Kappa']}]},
    players=2,
)
"""
    )
    captions = {tool["id"]: tool["caption"] for tool in page["editor-palette"]["tools"]}
    assert (captions["card:Yeti"], captions["card:Selkie"]) == ("1 left", "4 left")
    page.use("erase", "hand:0:1", "stack:0")
    state = page.built().state
    assert (state.seats[0].hand, state.stack) == (("Kappa", "Yeti"), ("Kappa",))


@pytest.mark.parametrize("seat", [0, "all"])
def test_cards_come_from_the_draw_deck_and_go_back_to_it(seat):
    game = gw.Monsters(seed=1)
    title = game.state.draw[0]
    page = Editing(game, seat=seat)
    page.use(f"card:{title}", "stack")
    page.use("erase", "face_up:1:0", "face_up:2:0")
    state = page.built().state
    assert state.stack == (title,) and len(state.draw) == 30 - 1 + 2
    assert cards_of(state) == cards_of(game.state)


def test_a_named_card_takes_the_place_of_an_unknown_one():
    page = cleared()
    page.use("card:", "hand:0", "hand:1", "hand:1")
    page.use("card:Kraken", "hand:1")
    state = page.built().state
    assert [len(seat.hand) for seat in state.seats] == [1, 2] and "Kraken" in state.seats[1].hand
    assert state.draw == ()
    page.set(rest="draw")
    assert len(page.built().state.draw) == 54 - 3


def test_unknown_cards_are_dealt_from_those_that_the_game_had():
    seats = [{"hand": ["Yeti"]}, {"hand": ["Hydra", "Kappa"], "face_down": ["Sphinx"]}]
    game = gw.Monsters.from_position({"seats": seats, "draw": ["Kraken"]})
    assert cards_of(Editing(game, seat=0).built().state) == cards_of(game.state)


@pytest.mark.parametrize(
    ("tool", "piles", "reason", "last_card"),
    [
        ("card:Kraken", ["hand:0", "hand:1", "stack"], "3 copies of Kraken", "stack:0"),
        ("card:", ["hand:0", "hand:1", *["face_up:1"] * 3], "3 face-up exit", "face_up:1:2"),
        ("card:", ["hand:0"], "Blue has no hand", "hand:0:0"),
        ("card:", ["hand:0", *["hand:1"] * 54], "55 cards, and the deck has only 54", "hand:1:0"),
    ],
)
def test_an_impossible_draft_is_drawn_and_says_why(tool, piles, reason, last_card):
    page = cleared()
    page.use(tool, *piles)
    assert reason in page.problem
    page.use("erase", last_card)
    assert reason not in page.problem


def hiding(second, down, deep, seed):
    seats = [
        {"hand": ["Selkie", "Yeti"], "face_down": [down]},
        {"hand": ["Yeti", second], "face_up": ["Selkie"]},
    ]
    return gw.Monsters.from_position({"seats": seats, "draw": ["Sphinx", deep]}, seed=seed)


def all_that_is_shown(game, seat):
    page = Editing(game, seat=seat)
    seen = []
    for start in ("shown", "usual", "shown"):
        page.do("start", start=start)
        for tool in ("card:Kappa", "erase"):
            page.use(tool)
            seen += [page.code, page.picture]
    page.do("play")
    return [*seen, page.messages, page.widget.game.state]


@pytest.mark.parametrize(("seat", "knows"), [(0, False), ("turn", False), (1, True), ("all", True)])
def test_cards_that_the_seat_cannot_see_change_nothing(monkeypatch, seat, knows):
    monkeypatch.setattr(drafts.secrets, "randbits", lambda bits: 5)
    one = all_that_is_shown(hiding("Kappa", "Mothman", "Hydra", seed=1), seat)
    other = all_that_is_shown(hiding("Hydra", "Kappa", "Mothman", seed=2), seat)
    assert (one != other) == knows


def test_a_draft_is_kept_from_another_seat():
    page = Editing(gw.Monsters(seed=1), seat=1)
    page.set(active=1)
    page.widget.seat = 0
    assert page["editor"] == {"open": False} and page["editor-palette"] is None
    page.do("open")
    assert "last" not in page["editor"]["starts"]
