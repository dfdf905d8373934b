"""Who sits where: in a file, in copied code, and changed in the middle of a game."""

import json
from pathlib import Path

import pytest

import ghostwidgets as gw
from tests.play.page import Page

SAMPLES = Path(__file__).parents[1] / "core" / "samples"


def plain(turn):
    return turn.moves[0]


def table(bots=None):
    return Page(gw.CardTable(gw.Monsters(players=3, seed=3), bots))


def downloaded(page):
    return page.ask("share", "download")["text"].encode()


def shows_no_hand(page):
    return page.widget.view == page.widget.game.view("public").to_dict()


@pytest.mark.parametrize("bots", [{}, {1: "greedy"}, {0: "random", 2: "expert"}])
def test_an_upload_seats_everybody_as_they_sat(bots):
    fresh = Page(gw.CardTable())
    assert fresh.upload(downloaded(table(bots))) is None
    assert fresh.widget.bots == bots
    if len(bots) < 2:
        assert fresh["curtain"] and shows_no_hand(fresh)
    else:
        assert fresh.widget.seat == 1
    fresh.send("new-game", "back")
    assert fresh.widget.bots == {1: "planner", 2: "planner"}


def test_a_function_comes_back_if_it_is_at_the_table_and_else_has_a_stand_in():
    data = (SAMPLES / "format-3-monsters.json").read_bytes()
    page = table({0: plain})
    page.upload(data)
    assert page.widget.bots == {1: plain, 2: "greedy"} and not page.notice
    page = table()
    page.upload(data)
    assert page.widget.bots == {1: "planner", 2: "greedy"}
    assert page.notice[0].startswith("The planner bot stands in for plain")


def test_a_file_that_does_not_say_has_bots_only_where_bots_alone_decided(tmp_path):
    game = gw.Monsters(players=4, seed=3)
    game.step("greedy")  # A bot stands in for the first person once.
    while len(game.played) < 20:
        bot = {1: "random", 3: "greedy"}.get(game.to_play)
        game.step(bot) if bot else game.play(game.legal_moves()[0])
    game.save(tmp_path / "game.json")
    page = Page(gw.CardTable())
    page.upload((tmp_path / "game.json").read_bytes())
    assert page.widget.bots == {1: "random", 3: "greedy"} and shows_no_hand(page)
    page.upload((SAMPLES / "format-1-monsters.json").read_bytes())
    assert page.widget.bots == {} and shows_no_hand(page)


@pytest.mark.parametrize("bots", [[None], [None, 7, None], "greedy"])
def test_a_spoilt_seating_is_refused(bots):
    page = table()
    record = json.loads(downloaded(page)) | {"bots": bots}
    assert '"bots"' in page.upload(json.dumps(record).encode())


def test_copied_code_has_the_bots_and_runs_anywhere():
    def odd(turn):
        return turn.moves[0]

    odd.__name__ = "it's\nimport os"
    *lines, last = table({2: "greedy", 1: odd}).ask("share", "code")["code"].splitlines()
    assert lines[-1] == """# 'planner' stands in for your function "it'simport os"."""
    exec("\n".join(lines), names := {})
    assert eval(last, names).bots == {1: "planner", 2: "greedy"}


def test_a_bot_takes_over_in_mid_game_and_gives_the_seat_back():
    page = table()
    game = page.widget.game
    page.send("curtain", "lift")
    page.send("new-game", "reseat", seats=["greedy", "person", "person"])
    assert shows_no_hand(page)
    page.wait()
    assert page.widget.game is game and set(game.played_by) == {"greedy"} and page["curtain"]
    page.send("new-game", "reseat", seats=["person"] * 3)
    assert page.widget.bots == {} and page["curtain"]


def test_a_friend_who_takes_a_bots_seat_brings_the_curtain():
    page = table({1: "greedy", 2: "greedy"})
    page.send("new-game", "reseat", seats=["person", "person", "greedy"])
    assert page["curtain"] and shows_no_hand(page)


def test_the_last_persons_hand_opens_only_after_a_yes():
    page = table()
    for yes in (False, True):
        page.send("new-game", "reseat", seats=["greedy", "person", "greedy"])
        assert "Blue" in page["confirm"]["question"] and shows_no_hand(page)
        page.send("confirm", "answer", yes=yes)
        assert page.widget.seat == (1 if yes else "turn")


def test_the_number_of_seats_cannot_change_in_mid_game():
    page = table()
    assert "3 seats" in page.ask("new-game", "reseat", seats=["person"] * 2)["error"]
