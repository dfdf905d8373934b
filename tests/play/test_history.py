"""Step, the main line, and chance that can be seen."""

import pytest

import ghostwidgets as gw
from tests.play.page import Page


def recorded(steps=30):
    game = gw.TreasureHunters(seed=7)
    for _ in range(steps):
        game.step("random")
    line = game.played
    game.goto(0)
    return Page(gw.HouseBoard(game)), game, line


def test_step_follows_the_recorded_line_and_then_waits_for_a_person():
    page, game, line = recorded()
    for _ in line:
        page.send("transport", "step")
    assert game.played == line
    for _ in range(5):
        page.send("transport", "step")
    assert set(game.played_by[30:]) <= {"chance"} and game.to_play is not None
    assert not page["transport"]["steps"] and page.notice[0].endswith("to decide.")


def test_play_stops_at_a_persons_decision_and_bots_play_on_does_not():
    page, game, line = recorded(8)
    page.send("transport", "play", on=True)
    page.wait()
    assert game.played[:8] == line and set(game.played_by[8:]) <= {"chance"}
    assert game.to_play is not None and not page.widget.autoplay
    page.send("transport", "play", on=True)
    assert page.wait() == 0
    page.send("transport", "bot_play_on")
    assert page.widget.autoplay and all(page.tick() for _ in range(12))
    assert game.played_by.count("planner") > 1


def test_code_still_steps_and_plays_on_for_people():
    page, game, _ = recorded(0)
    for _ in range(4):
        page.widget.step()
    assert "planner" in game.played_by
    page.widget.autoplay = True
    assert all(page.tick() for _ in range(8))


def test_no_bot_moves_for_a_person_behind_a_curtain():
    page = Page(gw.CardTable(game := gw.Monsters(players=3, seed=3)))
    assert not page["transport"]["botMoves"] and not page["transport"]["botPlaysOn"]
    for action in ("bot_move", "bot_play_on", "step", "play"):
        page.send("transport", action, on=True)
        assert page.wait() == 0 and game.played == []
    page.send("curtain", "lift")
    assert page["transport"]["botMoves"] and not page["transport"]["botPlaysOn"]
    page.send("transport", "bot_move")
    assert game.played_by == ["planner"]


def test_the_tree_marks_the_main_line_and_leads_back_to_it():
    page, game, line = recorded()
    game.play("roll 6" if line[0] != "roll 6" else "roll 5")

    def depths():
        rows = page.tab("variations")["rows"].values()
        return {row["steps"]["1"][0]: row["depth"] for row in rows if "1" in row["steps"]}

    [other] = game.played
    assert depths() == {line[0]: 0, other: 1} and not page["variations"]["onMain"]
    page.send("variations", "to_main")
    assert page["variations"]["onMain"] and page["transport"]["last"] == 30
    game.play(other)
    page.send("variations", "make_main")
    assert depths() == {line[0]: 1, other: 0} and page["variations"]["deletes"] == 1
    page.send("variations", "delete")
    assert game.variations() == [line[0]] and depths() == {line[0]: 0}
    page.send("transport", "step")
    assert page["variations"]["deletes"] == 30
    page.send("variations", "delete", revision=0)
    assert page["transport"]["last"] == 30
    page.assert_up_to_date()


def battle():
    position = {"hunters": [{"at": "G"}, {"at": "G"}, {}, {}], "haunted": ["G"], "jewels": ["A"]}
    return gw.TreasureHunters.from_position({**position, "phase": "battle", "roll": 6}, seed=1)


def test_a_battle_is_totalled_by_what_it_does_with_the_grid_behind_it():
    chance = Page(gw.HouseBoard(battle())).tab("chance")
    clears = next(group for group in chance["groups"] if group["words"] == "clears the haunting")
    assert clears["odds"][0] == "5/9"
    cells = [cell for row in chance["grid"]["cells"] for cell in row]
    assert (len(cells), cells.count(chance["groups"].index(clears))) == (36, 20)


def test_the_lab_rolls_without_moving_the_game():
    page = Page(gw.HouseBoard(game := battle()))
    before, twin = game.to_code(), game.copy()
    page.tab("chance")
    for times in (1, 10, *[1000] * 10):
        page.send("chance", "try", times=times)
    groups = page["chance"]["groups"]
    assert page["chance"]["rolls"] == sum(group["rolled"] for group in groups) == 10_011
    # Ten standard errors.
    assert all(abs(group["rolled"] / 10_011 - group["odds"][1]) < 0.05 for group in groups)
    assert game.to_code() == before and game.step() == twin.step()
    assert page["chance"]["rolls"] == 0
    page.send("chance", "try", times=1001)
    assert "1,000" in page.notice[0]


def test_a_fixed_result_is_called_so_and_can_be_rolled_afresh():
    page = Page(gw.HouseBoard(game := gw.TreasureHunters(seed=7)))
    assert page.tab("chance")["fixed"] is None
    game.script("roll 6")
    assert page["chance"]["fixed"] == {"move": "roll 6", "by": "script"}
    page.click("die")
    page.send("transport", "undo")
    assert page["chance"]["fixed"] == {"move": "roll 6", "by": "undo"}
    for _ in range(25):
        page.send("chance", "afresh")
        page.send("transport", "undo")
    assert len(game.variations()) > 1


@pytest.mark.parametrize("change", ["bots", "line"])
def test_play_stops_if_a_person_is_left_to_decide_by_a_change_from_code(change):
    game = gw.Monsters(players=3, seed=3)
    if change == "line":
        game.step()
        game.undo()
    page = Page(gw.CardTable(game, "greedy" if change == "bots" else None))
    page.send("transport", "play", on=True)
    page.send("confirm", "answer", yes=True)
    assert page.widget.autoplay
    if change == "bots":
        page.widget.bots = {}
    else:
        game.delete_from_here()
    assert page.wait() == 0 and game.played == []
    assert page["curtain"] and not page.widget.autoplay


def test_a_line_that_was_deleted_cannot_be_entered():
    page, game, line = recorded(6)
    steps = list(page.screen.controls.context().history.line)
    game.goto(3)
    game.delete_from_here()
    with pytest.raises(gw.GhostError, match="deleted"):
        page.screen.controls.goto(5, steps)
    assert game.played == line[:2] and page["transport"]["last"] == 2
