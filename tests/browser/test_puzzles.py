"""From a game's review to its puzzles, and back."""

from playwright.sync_api import expect

from tests.teaching.blunders import LAST_JEWEL

BOARD = f"""
import ghostwidgets as gw
game = gw.TreasureHunters.from_position({LAST_JEWEL}, seed=1)
game.play("stay")
while game.outcome is None:
    game.step("greedy")
board = gw.HouseBoard(game, hints=True)
board
"""


def test_the_review_leads_to_puzzles_and_back(open_notebook):
    notebook = open_notebook(BOARD)
    board = notebook.page.locator(".gw-board")
    make = board.get_by_role("button", name="Try these mistakes as puzzles")
    make.click()
    expect(board).to_contain_text("Puzzle 1 of")
    notebook.settle()
    notebook.click(notebook.ready_targets()[0])
    expect(board.locator(".gw-lesson-verdict")).to_contain_text("The best move is")
    board.get_by_role("button", name="Back to the game").click()
    expect(make).to_be_visible()
    assert notebook.value("board.game is game")
