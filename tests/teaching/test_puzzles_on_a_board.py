"""The review's button, which plays a game's mistakes as puzzles and leads back to the game."""

import pytest

import ghostwidgets as gw
from tests.play.page import Page
from tests.play.test_hints import answer
from tests.teaching.blunders import card_blunder, house_blunder


@pytest.fixture
def reviewed():
    boards = []

    def page_for(board):
        boards.append(board)
        page = Page(board)
        assert page["puzzles"] is None
        page.send("review", "take")
        answer(page, "review")
        return page

    yield page_for
    for board in boards:
        board.close()


def begin(page):
    assert answer(page, "puzzles")["puzzles"]
    page.send("puzzles", "begin")
    return page["lesson"]["page"]


def test_a_mistake_is_tried_again_and_the_game_comes_back_untouched(reviewed):
    game = house_blunder()
    page = reviewed(gw.HouseBoard(game, {1: "greedy"}, hints=True))
    assert begin(page)["place"] == "Puzzle 1 of 1 from this game"
    assert not {"hints", "review", "transport"} & set(page.panels)
    page.click_move("stay")
    assert page["lesson"]["page"]["result"] == "failed" and not page.wait()
    page.send("lesson", "again")
    page.click_move("move outside")
    assert page["lesson"]["page"]["result"] == "passed"
    page.send("lesson", "menu")
    board = page.widget
    assert (board.game, board.bots, board.hints) == (game, {1: "greedy"}, True)
    assert game.played == ["stay"] and "lesson" not in page.panels
    assert page["puzzles"]["puzzles"] == 1 and page["review"]["review"]
    page.assert_up_to_date()


def test_only_the_seat_on_show_gets_its_mistakes(reviewed):
    assert reviewed(gw.CardTable(card_blunder(), seat=1, hints=True))["puzzles"] is None
    page = reviewed(gw.CardTable(card_blunder(), seat=0, hints=True))
    assert "You are Red" in begin(page)["text"][0][0]
    page.send("lesson", "menu")
    assert page.widget.seat == 0


def test_no_puzzle_is_offered_for_a_mistake_that_cannot_become_one():
    game = gw.TreasureHunters(seed=3)
    while game.to_play is None:
        game.step()
    game.play(gw.hint(game, bots="expert")[0].move)
    while not game.outcome:
        game.step("greedy")  # Its mistakes are left out, since a person made a move.
    page = Page(gw.HouseBoard(game, hints=True))
    assert any(mistake for *_, mistake in answer(page, "review")["review"]["steps"])
    assert page["puzzles"]["puzzles"] == answer(page, "puzzles")["puzzles"] == 0
    page.send("puzzles", "begin")
    assert "lesson" not in page.panels


@pytest.mark.parametrize("trait", ["game", "mode"])
def test_code_that_changes_the_board_ends_the_puzzles(reviewed, trait):
    game, other = house_blunder(), gw.TreasureHunters()
    page = reviewed(gw.HouseBoard(game, hints=True))
    begin(page)
    page.click_move("stay")
    setattr(page.widget, trait, other if trait == "game" else "play")
    assert page.widget.game is (other if trait == "game" else game)
    assert "lesson" not in page.panels and not page.screen.controls.context().held
