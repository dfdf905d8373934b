"""Hints and the review in a widget: never stale, never in the way, never a peek."""

import json
import threading
import time

import pytest

import ghostwidgets as gw
from ghostwidgets.play.panels.advice import hints
from tests.analysis.helpers import last_jewel, twins, worst_play
from tests.conformance.games import finish, to_decision
from tests.play.page import Page
from tests.treasure.positions import moving


def answer(page, panel="hints"):
    """Polls as js/panels/advice/thinking.js does."""
    while page[panel]["thinking"]["status"] in ("new", "compiling", "thinking"):
        page.send(panel, "poll")
        time.sleep(0.01)
    return page[panel]


def by_playouts(widget):
    page = Page(widget)
    page.send("hints", "bot", bot="planner")
    return page


@pytest.fixture
def held(monkeypatch):
    """Keeps the thinking thread from ranking moves until `release` is set."""
    reached, release, real = threading.Event(), threading.Event(), hints.hint_from

    def slow(*arguments, **settings):
        found = real(*arguments, **settings)
        reached.set()
        release.wait()
        return found

    monkeypatch.setattr(hints, "hint_from", slow)
    yield reached, release
    release.set()


def test_the_best_move_is_listed_marked_and_can_be_played():
    page = Page(gw.HouseBoard(last_jewel()))
    unmarked = page.picture
    page.send("hints", "switch", on=True)
    assert (page["hints"]["bot"], page["hints"]["thinking"]["status"]) == ("expert", "done")
    best, *others = page["hints"]["moves"]
    assert best["reason"] == "This wins the game!" and page["hints"]["chance"]["exact"]
    assert (best["move"], best["standing"], best["points"][0]) == ("move outside", "best", 100)
    assert {each["standing"] for each in others} == {"other"}
    assert page.picture != unmarked
    assert all("Hint: " in page.targets[each["targets"][0]]["tip"] for each in others)
    page.send("hints", "play", move=best["move"])
    assert page.widget.game.outcome.winners
    assert page["hints"]["moves"] == [] and page["hints"]["over"]


def test_moves_that_come_to_the_same_show_as_tied():
    seats = [{"hand": ["Kappa", "Yeti"]}, {"hand": ["Hydra"], "captured": ["Hydra"] * 3}]
    game = gw.Monsters.from_position({"seats": seats}, effects=False)
    shown = answer(Page(gw.CardTable(game, seat=0, hints=True)))
    assert shown["tied"] == shown["legal"] == 2
    assert {each["standing"] for each in shown["moves"]} == {"tied"}


@pytest.mark.slow
def test_the_bar_agrees_with_the_planners_move():
    game = gw.TreasureHunters(advanced=True, seed=5)
    page = by_playouts(gw.HouseBoard(game, hints=True))
    for index in (150, 250):
        while len(game.played) < index or game.to_play is None:
            game.step()
        page.send("hints", "poll")
        shown = answer(page)
        moves = {each["move"]: each for each in shown["moves"]}
        planned = game.copy()
        planned.step()
        assert moves[planned.played[-1]]["points"] == shown["chance"]["points"]
        standings = [each["standing"] for each in moves.values()]
        assert standings == sorted(standings, key=lambda standing: standing == "other")


def test_a_move_and_an_undo_go_through_while_it_thinks_and_the_late_answer_is_dropped(held):
    reached, release = held
    game = last_jewel()
    game.play("move 1")
    game.play("roll 6")
    assert "move 16" in game.legal_moves()
    page = by_playouts(gw.HouseBoard(game))
    page.widget.hints = True
    page.send("hints", "poll")
    assert reached.wait(300)
    page.type("stay")
    for _ in range(3):
        page.send("transport", "undo")
    assert game.played == [] and page["hints"]["chance"] is None
    release.set()
    seen = len(page.messages)
    assert {each["move"] for each in answer(page)["moves"]} == set(game.legal_moves())
    assert "move 16" not in game.legal_moves()
    assert not any("move 16" in message for message in page.messages[seen:])


def test_an_answer_is_gone_with_its_position_and_back_with_it():
    page = by_playouts(gw.HouseBoard(last_jewel(), hints=True))
    first = answer(page)["moves"]
    page.type("move 1")
    assert page["hints"]["moves"] == [] and page["hints"]["chance"] is None
    page.send("transport", "undo")
    assert page["hints"]["moves"] == first


def test_thinking_longer_narrows_the_interval():
    page = by_playouts(gw.CardTable(twins()[0], seat=0, hints=True))
    before = dict(answer(page)["chance"])
    page.send("hints", "again")
    after = answer(page)["chance"]
    assert after["playouts"] == 4 * before["playouts"]
    assert after["points"][2] - after["points"][1] < before["points"][2] - before["points"][1]


@pytest.mark.parametrize("seat", [0, "public"])
def test_cards_that_the_seat_cannot_see_change_no_hint(seat):
    one, other = (answer(Page(gw.CardTable(game, seat=seat, hints=True))) for game in twins())
    assert one["chance"] == other["chance"] is not None
    assert one["moves"] == other["moves"]
    assert bool(one["moves"]) == (seat == 0)


def test_nothing_is_worked_out_behind_the_curtain():
    page = Page(gw.CardTable(gw.Monsters(seed=1), hints=True))
    assert page["curtain"] and answer(page)["chance"] is None
    page.send("curtain", "lift")
    assert answer(page)["moves"]


def test_closing_ends_the_background_work():
    page, futures = by_playouts(gw.HouseBoard(gw.TreasureHunters(), hints=True)), []
    executor = page.screen.controls.executor
    submit = executor.submit
    executor.submit = lambda *job: futures.append(submit(*job)) or futures[-1]
    page.send("hints", "poll")
    page.widget.close()
    assert futures[-1].done()


def test_the_review_has_the_uncertain_losses_too():
    game = worst_play(0)
    page = Page(gw.CardTable(game, seat=0, hints=True))
    page.send("review", "take")
    rows = answer(page, "review")["review"]["steps"]
    steps = gw.review(game, bots="expert", seat=0)
    assert [row[-2:] for row in rows] == [[round(100 * s.loss, 1), s.mistake] for s in steps]
    assert any(better and loss and not mistake for _, _, _, better, *_, loss, mistake in rows)


def test_the_review_comes_at_the_end_and_leads_back_to_its_line():
    game = last_jewel()
    page = Page(gw.HouseBoard(game, hints=True))
    line = ["move 1", "roll 6", "stay", "roll 1", "card F"]
    for move in line:
        assert page["review"] is None
        game.play(move)
    review = answer(page, "review")
    assert [row[2] for row in review["review"]["steps"]] == line
    assert review["review"]["steps"][0][3] == "move outside"

    page.send("review", "goto", index=0, line=review["line"], ticket="t")
    page.type("move 2")
    assert page["review"]["elsewhere"]
    page.send("review", "goto", index=3, line=review["line"], ticket="t")
    assert game.played == line[:3]


def test_the_review_tab_opens_once_and_a_presentation_has_it_at_the_side():
    page = Page(board := gw.HouseBoard(game := last_jewel()))
    game.play("move outside")
    assert "review" not in page.tabs and page["hints"]["over"]
    board.hints = True
    assert page.state["tab"] == "review" and answer(page, "review")["review"]
    page.tab("variations")
    game.undo()
    assert page.state["tab"] == "variations" and "review" in page.tabs and not page["review"]
    board.mode = "present"
    assert ["review", "side", "Review"] in page.state["layout"] and page["review"]["review"]


def test_an_empty_list_of_moves_says_why():
    page = Page(gw.HouseBoard(game := gw.TreasureHunters(seed=1), hints=True))
    assert page["hints"]["waitsFor"].startswith("A die or a card comes next")
    game.play("roll 6")
    assert page["hints"]["moves"] and not page["hints"]["waitsFor"]
    page = Page(gw.CardTable(gw.Monsters(players=2, seed=1), seat=1, hints=True))
    assert page["hints"]["waitsFor"] == "It is Red’s turn." and not page["hints"]["moves"]


def test_a_reason_uses_colours_and_then_names():
    game = moving(4, "outside", "K+", haunted=["K"])
    page = Page(gw.HouseBoard(game, hints=True))
    found = page.ask("hints", "look_up", move="move K")
    assert found["reason"] == "Red joins Blue. The chance to clear the haunting is 5 in 9."
    assert found in page["hints"]["moves"]
    game.names = [None, "Pupil 2", None, None]
    assert page.ask("hints", "look_up", move="move K")["reason"].startswith("Red joins Pupil 2. ")


def test_any_spelling_can_be_looked_up_but_not_in_a_hidden_hand():
    seats = [{"hand": ["Selkie", "Mothman", "Yeti"]}, {"hand": ["Hydra", "Kappa"]}]
    game = gw.Monsters.from_position({"seats": seats, "draw": ["Sphinx", "Griffin"]})
    page = Page(gw.CardTable(game, seat=0, hints=True))
    found = page.ask("hints", "look_up", move="lay 5 6 7")
    assert (found["move"], found["label"]) == ("lay Selkie, Mothman, Yeti", "run 5–7 Yeti")
    assert found["points"] and found["reason"]
    assert "Hydra" in page.ask("hints", "look_up", move="lay Hydra")["error"]
    page.widget.seat = 1
    held, lacked = (page.ask("hints", "look_up", move=f"lay {c}") for c in ("Yeti", "Griffin"))
    assert held == lacked == {"error": "There is no move to look up now."}


def test_playouts_refine_the_experts_moves_when_asked():
    page = Page(gw.HouseBoard(to_decision(gw.TreasureHunters(seed=3, advanced=True)), hints=True))
    quick = dict(page["hints"]["chance"])
    assert quick["playouts"] == 0 and page["hints"]["lead"][1] > 0
    page.send("hints", "again")
    refined = answer(page)["chance"]
    assert refined["playouts"] > 0 and abs(refined["points"][0] - quick["points"][0]) <= 5


def test_outside_its_training_the_planners_choice_shows_at_once_and_the_hint_says_so():
    game = to_decision(gw.TreasureHunters(seed=3, house=gw.House.small()))
    page = Page(gw.HouseBoard(game, hints=True))
    first = page["hints"]["moves"][0]
    assert page["hints"]["untrained"] and first["reason"] and first["points"] is None
    assert all(each["points"] for each in answer(page)["moves"])
    game.step("planner")
    assert game.played[-1] == first["move"]


def test_people_who_share_a_screen_keep_one_review_behind_the_curtain():
    game = finish(gw.Monsters(players=2, seed=1))
    page = Page(gw.CardTable(game, bots={}, hints=True))
    review = json.dumps(answer(page, "review")["review"])
    page.send("review", "goto", index=1, line=page["review"]["line"], ticket="t")
    assert page["curtain"] and page["review"]["judges"]
    assert json.dumps(page["review"]["review"]) == review != "null"
    page.send("curtain", "lift")
    assert json.dumps(page["review"]["review"]) == review


def test_the_review_of_an_unfinished_shared_game_names_no_card_in_a_hand():
    game = gw.Monsters(players=2, seed=1)
    for _ in range(6):
        game.step("random")
    page = Page(gw.CardTable(game, bots={}, hints=True))
    page.send("review", "take")
    rows = answer(page, "review")["review"]["steps"]
    assert len(rows) == 6 and not page["review"]["judges"] and not any(row[3] for row in rows)


def test_the_review_names_no_move_that_was_taken_back_behind_the_curtain():
    game = gw.Monsters(players=2, seed=1)
    for _ in range(3):
        game.step("greedy")
    page = Page(gw.CardTable(game, bots={}, hints=True))
    page.send("review", "take")
    assert len(answer(page, "review")["review"]["steps"]) == 3
    game.undo()
    assert page["review"] is None
    page.send("review", "take")
    assert len(answer(page, "review")["review"]["steps"]) == 2


def test_the_review_goes_with_its_line_and_with_its_game():
    for remove in (
        lambda board: board.game.delete_from_here(),
        lambda board: setattr(board, "game", last_jewel()),
    ):
        board = gw.HouseBoard(last_jewel(), hints=True)
        page = Page(board)
        board.game.play("move outside")
        assert answer(page, "review")["review"]
        remove(board)
        assert page["review"] is None
