"""What happens by itself, and what does not."""

import pytest

import ghostwidgets as gw
from tests.play.page import Page, refusal_on_screen


def house(bots=None, script=(), **traits):
    game = gw.TreasureHunters(seed=7)
    game.script(*script)
    return Page(gw.HouseBoard(game, bots, **traits)), game


def table(bots):
    game = gw.Monsters(players=3, seed=7)
    return Page(gw.CardTable(game, bots)), game


def test_a_person_rolls_and_the_card_and_the_fight_follow():
    page, game = house(script=["roll 4", "card A", "battle ghost"])
    assert page.wait() == 0
    page.click("die")
    assert game.played == ["roll 4"]
    assert page.wait() == 1
    page.click("place:L")
    page.wait()
    page.click("take")
    assert page.wait() == 1
    assert game.played == ["roll 4", "card A", "move L", "take", "battle ghost"]


def test_bots_answer_one_step_at_a_time_until_a_person_is_next():
    page, game = house({1: "greedy", 2: "greedy"}, ["roll 6"])
    page.click("die")
    page.click("place:3")
    while page.tick():
        assert page["transport"]["index"] == len(game.played)
    assert (game.state.active, game.state.phase) == (3, "roll")


def test_an_illegal_click_says_why_and_opens_its_rule():
    page, game = house(script=["roll 6"])
    page.click("die")
    page.click("place:A")
    assert page.notice == [refusal_on_screen(game, "move A").cause, "move"]
    page.send("rule", "open", rule="move")
    assert "Reported" in [mark for _, mark in page["rule"]["sentences"]]
    page.click("place:3")
    assert page.notice is None


def test_code_and_the_step_button_move_the_game_by_exactly_one_step():
    page, game = house("greedy")
    for step in (game.step, page.widget.step, lambda: page.send("transport", "step")):
        step()
        assert page.wait() == 0
    assert len(game.played) == 3
    assert page["status"]["paused"]
    page.send("status", "continue")
    assert len(game.played) == 4 and page["timer"]


@pytest.mark.parametrize("interrupt", ["undo", "step"])
def test_code_stops_the_bots_and_their_late_request_is_dropped(interrupt):
    page, game = table({1: "greedy", 2: "greedy"})
    page.type(game.legal_moves()[0])
    late = page["timer"]["revision"]
    getattr(game, interrupt)()
    played = game.played
    page.send("timer", "tick", revision=late)
    page.send("timer", "tick")
    assert game.played == played and page["timer"] is None


def test_a_comment_does_not_stop_them():
    page, game = table({1: "greedy", 2: "greedy"})
    page.type(game.legal_moves()[0])
    game.comment("Bold.")
    assert page.wait() > 0


def test_two_widgets_and_two_views_do_not_double_the_steps():
    one, game = house(autoplay=True)
    other = Page(gw.HouseBoard(game, autoplay=True))
    for steps in range(1, 6):
        requests = [(page, page["timer"]["revision"]) for page in (one, one, other)]
        for page, revision in requests:
            page.send("timer", "tick", revision=revision)
        assert len(game.played) == steps
    one.send("transport", "undo")
    assert not one.widget.autoplay and not other.widget.autoplay


def test_autoplay_replays_the_line_and_then_plays_to_the_end():
    page, game = house()
    for _ in range(12):
        game.step("random")
    line = game.played
    game.goto(0)
    page.widget.bots = "random"
    page.send("transport", "play", on=True)
    page.wait()
    assert game.played[:12] == line and game.outcome
    assert not page.widget.autoplay
    assert page["ending"]["rule"] == game.outcome.reason
    page.widget.autoplay = True
    assert not page.widget.autoplay


def test_take_back_goes_past_the_bots_replies():
    page, game = table({1: "greedy", 2: "greedy"})
    assert not page["transport"]["decided"]
    for _ in range(2):
        before = game.played
        page.type(game.legal_moves()[0])
        page.wait()
    assert len(game.played) > len(before) + 1
    page.send("transport", "take_back")
    assert game.played == before and page.wait() == 0


def test_nobody_moves_for_a_bot():
    page, game = table({0: "greedy"})
    page.widget.seat = "all"
    page.type(game.legal_moves()[0])
    assert game.played == [] and "greedy bot" in page.notice[0]


def results(chance):
    return [result for group in chance["groups"] for result in group["results"]]


def test_a_teacher_chooses_each_die_and_card():
    page, game = house()
    assert ["roll 1", "1/6", 1 / 6, "roll 1"] in results(page.tab("chance"))
    page.send("chance", "choose", move="roll 2")
    assert page.wait() == 0
    assert ["card C", "1/13", 1 / 13, "card C"] in results(page["chance"])
    page.send("chance", "choose", move="card C", revision=-1)
    assert game.played == ["roll 2"]


def test_chance_can_be_made_to_wait():
    page, game = house(script=["roll 1"])
    page.send("chance", "wait", on=True)
    page.click("die")
    assert page.wait() == 0 and game.state.phase == "card"


def test_a_bare_word_leaves_the_result_to_chance():
    page, game = house(script=["roll 6"])
    page.type(" ROLL ")
    page.type("fly")
    assert game.played == ["roll 6"] and page.notice[1] == "notation"


def test_a_script_that_cannot_happen_stops_the_game_with_the_reason():
    page, game = house("greedy", ["roll 1", "card A", "roll 1", "card A"], autoplay=True)
    page.wait()
    assert "was fixed" in page.notice[0] and game.state.phase == "card"


def notebook_bot(body, namespace):
    exec(f"def my_bot(turn):\n    {body}", namespace)
    return namespace["my_bot"]


@pytest.mark.parametrize("mend", ["redefine", "assign", "in place"])
def test_a_bot_that_raises_shows_its_traceback_and_can_be_mended(mend):
    namespace = {}
    page, game = table({0: notebook_bot("return 1 / 0", namespace), 2: "greedy"})
    page.send("status", "continue")
    assert "in my_bot" in page["errors"]["traceback"]
    assert "ZeroDivisionError" in page["errors"]["headline"]
    page.send("errors", "retry")
    assert game.played == [] and page["errors"] and page["timer"] is None
    if mend == "redefine":
        page.widget.bots = {0: notebook_bot("return turn.moves[0]", namespace), 2: "greedy"}
    elif mend == "assign":
        page.widget.bots = {0: "greedy", 2: "greedy"}
    else:
        page.widget.bots[0] = "greedy"
    page.send("errors", "retry")
    assert len(game.played) == 1 and page["errors"] is None


def test_a_failing_bot_raises_in_the_cell_that_stepped():
    page, _ = table({0: lambda turn: "lay nothing"})
    with pytest.raises(gw.BotError, match="lay nothing"):
        page.widget.step()
    assert page["errors"]["bot"]


def test_trying_a_failed_bot_again_never_decides_for_a_person():
    page, game = table({0: lambda turn: "lay nothing"})
    page.send("status", "continue")
    assert page["errors"]["bot"]
    page.widget.bots = {}
    assert page["errors"] is None
    with pytest.raises(gw.BotError):
        page.widget.step(lambda turn: "lay nothing")
    page.send("errors", "retry")
    assert game.played == [] and page["errors"] is None


def test_new_names_do_not_stop_the_bots():
    page, game = table({1: "greedy", 2: "greedy"})
    page.type(game.legal_moves()[0])
    page.send("new-game", "reseat", names=["Owls", "", ""], seats=page.tab("new-game")["seats"])
    assert game.names[0] == "Owls" and page.wait() > 0
