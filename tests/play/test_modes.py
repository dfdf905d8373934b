"""Each mode offers its own tools, and refuses the others as well as hiding them."""

import pytest

import ghostwidgets as gw
from ghostwidgets.play.panels.standard import all_panels
from ghostwidgets.teaching.puzzles.panels import with_puzzles
from tests.play.page import Page, texts_in

REFUSED = ["That is not allowed on this screen.", ""]
# All that a message may do in "play". A new action must be put here on purpose.
ALLOWED_IN_PLAY = {
    "timer": {"tick"},
    "curtain": {"lift"},
    "confirm": {"answer"},
    "status": {"continue", "undo"},
    "errors": {"retry", "dismiss"},
    "rule": {"open", "close"},
    "log": {"page"},
    "new-game": {"start", "reseat", "again", "back"},
}


def house(*script, bots=None, **traits):
    game = gw.TreasureHunters(seed=7)
    game.script(*script)
    return Page(gw.HouseBoard(game, bots, **traits)), game


def cards(draw=(), bots=None, **traits):
    hands = [["Selkie", "Yeti", "Yeti", "Kappa"], ["Hydra", "Mothman", "Yeti", "Sphinx"]]
    position = {"seats": [{"hand": hand} for hand in hands], "draw": list(draw)}
    game = gw.Monsters.from_position(position, effects=False, seed=1)
    return Page(gw.CardTable(game, bots, **traits)), game


def test_the_default_has_every_tool_and_the_switch_sets_the_trait():
    page, _ = house()
    assert page.tabs == [
        *("log", "variations", "chance", "inspector", "rules", "new-game", "editor", "share")
    ]
    assert page["mode"] == {"mode": "analyse", "switch": True}
    page.send("mode", "set", mode="play")
    assert page.widget.mode == page.state["look"]["mode"] == "play"
    assert page.tabs == ["log", "rules", "new-game"]
    assert not {"transport", "typed", "hints", "seats"} & set(page.panels)
    page.send("mode", "set", mode="present")
    assert page.tabs == [] and page["transport"] and not page["typed"]
    page.widget.mode = "analyze"
    assert page.widget.mode == page.state["look"]["mode"] == "analyse"


@pytest.mark.parametrize(
    ("traits", "locked"),
    [
        ({"mode": "play"}, True),
        ({"mode": "play", "mode_locked": False}, False),
        ({"mode": "present"}, False),
        ({"mode": "present", "mode_locked": True}, True),
    ],
)
def test_a_locked_mode_has_no_switch_and_refuses_one(traits, locked):
    page, _ = house(**traits)
    assert bool(page["mode"] and page["mode"]["switch"]) != locked
    page.send("mode", "set", mode="analyse")
    assert page.widget.mode == (traits["mode"] if locked else "analyse")


@pytest.mark.parametrize("make", [house, cards])
def test_play_refuses_every_action_of_the_tools_that_it_hides(make):
    page, game = make(mode="play", hints=True)
    before = game.to_code(), page.widget.seat
    values = {"move": "roll 6", "text": "roll 6", "seat": "all", "on": True, "index": 0}
    tried, controls = 0, page.screen.controls
    for panel in with_puzzles(all_panels(controls), controls):
        page.tab(panel.name)
        for action in set(panel.actions) - ALLOWED_IN_PLAY.get(panel.name, set()):
            controls.update(notice=None)
            page.send(panel.name, action, **values)
            assert page.notice == REFUSED, (panel.name, action)
            assert page.ask(panel.name, action, **values) == {"error": REFUSED[0]}
            tried += 1
    assert tried > 30 and (game.to_code(), page.widget.seat) == before
    assert set(page.state["panels"]) <= {*ALLOWED_IN_PLAY, "ending", "note", "mode", "rules"}
    assert not any("%" in text for paint in page.paints for text in texts_in(paint))


@pytest.mark.parametrize("seat", ["all", 1])
def test_play_shows_no_other_seats_cards_whatever_the_trait_says(seat):
    page, game = cards(bots={1: "greedy"}, seat=seat, mode="play")
    assert page.widget.view == game.view(0).to_dict()
    assert "Sphinx" not in "".join(page.messages)


def test_switching_to_play_puts_the_analysts_things_away():
    page, game = cards()
    page.send("seats", "show", seat=1)
    page.send("confirm", "answer", yes=True)
    page.send("editor", "open")
    page.widget.mode = "play"
    assert page["curtain"] and page.widget.view == game.view("public").to_dict()
    page.send("curtain", "lift")
    page.click_move("lay Kappa")
    assert game.played == ["lay Kappa"]


def test_an_undo_in_play_takes_back_a_slip_and_leaves_no_trace():
    page, game = house("roll 6", mode="play")
    page.click("die")
    assert not page["status"]["undo"]
    page.send("status", "undo")
    assert game.played == ["roll 6"] and "only your own move" in page.notice[0]
    page.click("place:3")
    assert page["status"]["undo"]
    page.send("status", "undo")
    assert game.played == ["roll 6"] and game.variations() == []
    assert not page["status"]["undo"]


def test_an_undo_in_play_goes_back_one_decision_and_not_past_a_die():
    page, game = house("roll 6", mode="play")
    for target in ("die", "place:L", "take"):
        page.click(target)
    page.send("status", "undo")
    page.send("status", "undo")
    assert game.played == ["roll 6", "move L"]
    page.click("leave")
    assert page.wait() == 1
    page.send("status", "undo")
    assert game.played[-1].kind == "battle"


def test_an_undo_in_play_ends_when_a_card_is_drawn_or_a_bot_has_moved():
    page, game = cards(["Hydra"], {1: "greedy"}, mode="play")
    page.click_move("lay Yeti, Yeti")
    assert not page["status"]["undo"]
    page, game = cards(["Hydra"], {1: "greedy"}, mode="play")
    page.click_move("lay Kappa")
    assert page["status"]["undo"]
    page.tick()
    page.send("status", "undo")
    assert len(game.played) == 2


def test_the_next_person_cannot_undo_the_last_ones_move():
    page, game = cards(mode="play")
    page.send("curtain", "lift")
    page.click_move("lay Kappa")
    assert page["status"]["undo"]
    page.send("curtain", "lift")
    page.send("status", "undo")
    assert game.played == ["lay Kappa"]


def test_the_record_shows_who_made_each_move():
    page, game = house()
    page.send("chance", "choose", move="roll 6")
    page.click("place:3")
    page.send("transport", "step")
    page.wait()
    while game.to_play is None:
        page.send("transport", "step")
    page.send("transport", "bot_move")
    assert game.played_by[:3] == ["chosen", "person", "chance"]
    assert game.played_by[-1] == "planner"
    assert page["log"]["rows"][str(len(game.played))][0][0][0].endswith("(by planner bot)")


def test_names_are_given_in_new_game_and_kept_for_another():
    page, old = cards(seat=0)
    assert page.tab("new-game")["colours"]["2"] == ["Red", "Blue"]
    page.send("new-game", "reseat", names=["<b>A</b>", " "], seats=["person"] * 2)
    assert old.names == ("<b>A</b>", None)
    assert page["seats"]["choices"][:2] == [[0, "<b>A</b> (seat 0)"], [1, "Blue (seat 1)"]]
    form = {"variant": page["new-game"]["variant"], "seats": ["person"] * 3}
    page.send("new-game", "start", names=["One", "", "Three"], **form)
    page.send("new-game", "again")
    assert page.widget.game.names == ("One", None, "Three")
    page.widget.seat = "turn"
    assert page["curtain"]["name"] == "One" and "One" in page["status"]["prompt"]
    page.send("new-game", "start", names=["x" * 500, "", ""], **form)
    assert "limit" in page.notice[0] and page.widget.game.names[0] == "One"


@pytest.mark.parametrize("names", [["Sam", " SAM "], ["Zo\xeb", "Zoe\u0308"], ["", "red"]])
def test_new_game_refuses_one_name_for_two_seats(names):
    page, game = cards(seat=0)
    form = {"variant": page.tab("new-game")["variant"], "seats": ["person"] * 2, "names": names}
    for action in ("start", "reseat"):
        refusal = page.ask("new-game", action, **form)["error"]
        assert refusal.startswith(f"Two players would be called {names[1].strip()}.")
    assert page.widget.game is game and game.names is None


@pytest.mark.parametrize("widget_type", [gw.HouseBoard, gw.CardTable])
def test_a_child_meets_no_seat_or_hunter_number(widget_type):
    game = widget_type().game
    page = Page(widget_type(type(game)(seed=3), mode="play"))
    for _ in range(25):
        page.send("curtain", "lift")
        for target in list(page.targets)[::9]:
            if target in page.targets:
                page.click(target)
        page.widget.step("greedy")
    for tab in page.tabs:
        page.tab(tab)
    said = " ".join(page.messages).lower()
    assert "red" in said
    assert not [n for n in range(4) for word in ("seat", "hunter") if f"{word} {n}" in said]
