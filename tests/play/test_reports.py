"""A bot's report on a screen."""

import pytest

import ghostwidgets as gw
from tests.play.page import Page, texts_in


def thinker(turn):
    ratings = {move: {"wins": n / 7, "visits": 1000 * n} for n, move in enumerate(turn.moves)}
    turn.report(ratings, note="<b>Secret plan</b>")
    return turn.moves[1]


def drawn(page):
    page.paints.clear()
    page.hello()
    return [text for paint in page.paints for text in texts_in(paint)]


def test_it_is_listed_after_the_move_and_drawn_at_its_step():
    game = gw.TreasureHunters(seed=4)
    game.play("roll 6")
    page = Page(gw.HouseBoard(game))
    assert page["reports"] is None
    game.step(thinker)
    report = page["reports"]
    assert (report["whose"], report["step"], report["isDrawn"]) == ("Red (thinker)", 1, False)
    assert (report["columns"], report["note"]) == (["wins", "visits"], "<b>Secret plan</b>")
    assert (report["moves"][0]["chosen"], report["moves"][0]["figures"]) == (
        True,
        ["0.143", "1,000"],
    )
    assert "0.143" not in drawn(page)

    page.send("reports", "draw")
    assert page.widget.index == 1 and page["reports"]["isDrawn"] and "0.143" in drawn(page)
    tips = [target.get("tip", "") for target in page.targets.values()]
    assert any("thinker: move G, wins 0.143, visits 1,000, its choice." in tip for tip in tips)
    game.undo()
    assert page["reports"] is None


def test_hints_and_a_report_are_both_drawn():
    game = gw.Monsters(seed=4)
    game.step(thinker)
    game.undo()
    texts = drawn(Page(gw.CardTable(game, seat=0, hints=True)))
    assert "0.143" in texts and any(text.endswith("%") for text in texts)


@pytest.mark.parametrize("mode", ["analyse", "play", "present"])
@pytest.mark.parametrize("seat", [0, "public", "turn"])
def test_whoever_may_not_see_the_seat_cannot_tell_that_it_reported(seat, mode):
    def messages(bot):
        game = gw.Monsters(seed=4)
        page = Page(gw.CardTable(game, {1: bot}, seat=seat, mode=mode))
        game.play(game.legal_moves()[0])
        game.step(bot)
        game.undo()
        for tab in page.tabs:
            page.tab(tab)
        return page.messages, page.widget.view

    def quiet(turn):
        return turn.moves[1]

    quiet.__name__ = "thinker"
    assert messages(thinker) == messages(quiet)


@pytest.mark.parametrize("seat", [0, "all"])
def test_a_watcher_of_bots_is_told_where_to_look(seat):
    game = gw.Monsters(seed=4)
    page = Page(gw.CardTable(game, thinker))
    page.widget.step()
    assert page["reports"] == {"unseen": True} and "Secret" not in "".join(page.messages)
    page.send("seats", "show", seat=seat)
    assert page["reports"]["step"] == 0
