"""History, new games, files, and the plug-in hooks."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ghostwidgets as gw
from ghostwidgets.core.limits import MAX_FILE_BYTES
from ghostwidgets.widgets.panels import ESSENTIAL_PANELS
from ghostwidgets.widgets.panels.outline import Outline
from ghostwidgets.widgets.panels.typed import Typed
from ghostwidgets.widgets.panels.variations import Variations
from ghostwidgets.widgets.patches import differences
from tests.widgets.browserless import Page, patched


def house(*moves, **options):
    game = gw.TreasureHunters(seed=7, **options)
    for move in moves:
        game.play(move)
    return Page(gw.HouseBoard(game)), game


def dawdle(game, steps):
    """A 6 has no ghost, so this can go on for ever."""
    for _ in range(steps):
        game.play("stay" if game.to_play is not None else "roll 6")


JSON = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(JSON, JSON)
def test_a_patch_turns_one_value_into_the_other(old, new):
    patch = list(differences({"root": old}, {"root": new}))
    assert patched({"root": json.loads(json.dumps(old))}, patch) == {"root": new}
    assert bool(patch) == (old != new)


def test_the_log_has_the_events_in_sentences_and_goes_to_a_step():
    page, game = house("roll 2", "card C", "move 2")
    lines = [line for events, _ in list(page["log"]["rows"].values())[1:] for line in events]
    assert lines == [[str(event), event.rule] for event in game.events()]
    page.send("log", "goto", index=1)
    assert game.played == ["roll 2"] and len(page["log"]["rows"]) == 4


def test_paging_reaches_every_line_of_a_long_log():
    page, game = house()
    dawdle(game, 95)
    for later, more in ((False, "earlier"), (True, "later")):
        seen = set(page["log"]["rows"])
        while page["log"][more]:
            page.send("log", "page", later=later)
            seen.update(page["log"]["rows"])
        assert seen == set(map(str, range(96)))


@pytest.mark.parametrize("tab", ["log", "variations", "inspector"])
def test_a_step_costs_one_small_message_however_long_the_game(tab):
    sizes = []
    for steps in (40, 1000):
        game = gw.TreasureHunters()
        dawdle(game, steps)
        page = Page(gw.HouseBoard(game))
        page.tab(tab)
        page.messages.clear()
        dawdle(game, 2)
        assert len(page.messages) == 2
        sizes.append(max(map(len, page.messages)))
    assert sizes[1] < 1.15 * sizes[0] < 2000


def test_a_fast_loop_leaves_frames_out_and_the_page_then_catches_up(monkeypatch):
    monkeypatch.setattr("ghostwidgets.widgets.screen._SHORTEST_FRAME", 3600)
    page, game = house()
    dawdle(game, 150)
    assert len(page.messages) < 110 and json.loads(page.messages[-1]) == {"behind": True}
    assert page.widget.index == 150
    page.click("die")  # It was aimed at an old picture.
    assert page["transport"]["index"] == len(game.played) == 150


def test_the_inspector_marks_what_the_last_step_changed():
    page, game = house("roll 2", "card C")
    shown = page.tab("inspector")
    assert shown["view"] == game.view().to_dict()
    assert shown["changed"] == [["phase"], ["ghosts", "C"], ["discards"]]


def test_variations_are_a_tree_that_can_be_clicked():
    page, game = house("roll 6", "move 3")
    game.undo()
    game.play("move L")
    page.tab("variations")
    page.send("variations", "comment", text="<b>greedy</b>")
    assert list(page["variations"]["rows"].values()) == [
        {"depth": 0, "steps": {"0": ["start", ""], "1": ["roll 6", ""]}},
        {"depth": 1, "steps": {"2": ["move L", "<b>greedy</b>"]}},
        {"depth": 0, "steps": {"2": ["move 3", ""]}},
    ]
    assert page["note"]["text"] == game.comments[2] == "<b>greedy</b>"
    page.send("variations", "goto", outline=page["variations"]["outline"], row=2, index=2)
    assert game.played == ["roll 6", "move 3"] and page["variations"]["here"] == [2, 2]
    page.send("variations", "comment", text="late", revision=0)
    assert not game.comments and "not saved" in page.notice[0]


def test_the_outline_kept_step_by_step_is_the_one_made_afresh():
    page, game = house()
    page.tab("variations")
    luck = random.Random(1)

    def shape(outline):
        return [(run.start, run.depth, run.steps, run.commented) for run in outline.runs]

    for _ in range(90):
        luck.choices(
            [
                lambda: game.play(luck.choice(game.legal_moves())),
                lambda: game.goto(luck.randrange(len(game.played) + 2)),
                lambda: game.comment(luck.choice(["", "hm"])),
            ],
            [6, 1, 1],
        )[0]()
        kept = page.widget._director.panel(Variations)._outline
        assert shape(kept) == shape(Outline(game._timeline))
    assert len(kept.runs) > 5


def test_a_new_game_keeps_the_house_rules_and_the_way_back():
    page, old = house("roll 6", hauntings_to_lose=4)
    assert page.tab("new-game")["counts"] == [1, 2, 3, 4]
    page.send("new-game", "start", variant="Advanced", seats=["greedy", "person"])
    new = page.widget.game
    assert (new.players, new.options["locked_doors"]) == (2, True)
    assert (new.options["hauntings_to_lose"], new.options["house"]) == (4, old.options["house"])
    assert page.widget.bots == {0: "greedy"} and page.wait() > 0
    page.send("new-game", "start", variant="Basic", seats=["person"])
    page.send("new-game", "start", variant="Basic", seats=["person"])
    for game in (new, old, new):
        page.send("new-game", "back")
        assert page.widget.game is game
    assert old.played == ["roll 6"]


def test_a_new_game_keeps_the_deck_and_a_users_bot():
    def mine(turn):
        return turn.moves[0]

    deck = gw.Deck.default() + gw.Deck.default()
    page = Page(gw.CardTable(gw.Monsters(players=2, deck=deck), {1: mine}))
    form = page.tab("new-game")
    assert form["counts"] == list(range(2, 13))
    seats = [form["seats"][1], "random", "person"]
    page.send("new-game", "start", variant=form["variant"], seats=seats)
    table = page.widget
    assert (table.game.options["deck"], table.bots, table.seat) == (deck, {0: mine, 1: "random"}, 2)


def upload(page, data, piece=300, size=None):
    size = len(data) if size is None else size
    for offset in range(0, len(data) or 1, piece):
        part = [memoryview(data[offset : offset + piece])]
        reply = page.ask("share", "upload", part, name="mine.json", size=size, offset=offset)
        if "error" in reply:
            return reply["error"]
    return None


def test_code_download_and_upload(tmp_path):
    page, game = house("roll 2", "card C")
    assert page.ask("share", "code")["code"] == game.to_code()
    game.save(tmp_path / "game.json")
    data = page.ask("share", "download")["data"]
    assert data == (tmp_path / "game.json").read_bytes()
    other, before = house("roll 6")
    assert upload(other, data) is None
    assert other.widget.game.played == game.played and other.widget.index == 2
    other.send("new-game", "back")
    assert other.widget.game is before


def test_a_bad_file_gives_its_message_and_loses_nothing():
    page, game = house("roll 6")
    good = page.ask("share", "download")["data"]
    cards = Page(gw.CardTable()).ask("share", "download")["data"]
    assert "empty" in upload(page, b"")
    assert "cut off" in upload(page, good[:200])
    assert "monsters" in upload(page, cards)
    assert "Step 1" in upload(page, good.replace(b"roll 6", b"roll 9"))
    assert "20 MB" in upload(page, b"", size=MAX_FILE_BYTES + 1)
    assert "whole" in upload(page, good, size=10)
    assert page.widget.game is game and game.played == ["roll 6"]


ODD = [None, True, -1, 10**30, 1.5, "", "__class__", "\ud800", [], [[]], {}, {"a": 1}]
FIELDS = "index on text move seat rule later outline row variant seats name size offset ticket tab"


@pytest.mark.parametrize("widget_type", [gw.HouseBoard, gw.CardTable])
def test_malformed_messages_are_refused_like_any_input(widget_type):
    page = Page(widget_type())
    director = page.widget._director
    for odd in ODD:
        for message in (odd, {"panel": odd}, {"action": odd}, {"action": "tab", "tab": odd}):
            director.notice = None
            page.raw(message)
            assert page.notice and not director.fault
        for panel in director.panels:
            page.send(panel.name, odd)
    assert page.widget.index == 0
    for panel in director.panels:
        page.tab(panel.name)
        for action in (name[3:] for name in dir(panel) if name.startswith("on_")):
            for odd in ODD:
                page.send(panel.name, action, **dict.fromkeys(FIELDS.split(), odd))
                assert page.widget.index == len(page.widget.game.played)


def test_a_panel_can_change_the_scene_take_clicks_and_hold_the_game_still():
    class Tutor(Typed):
        still = ""

        def adjust_look(self, look):
            return replace(look, names={0: "pupil"})

        def adjust_scene(self, scene, look):
            return replace(scene, description=look.names[0])

        def click(self, target):
            return target.id == "place:A"

        def holds_still(self):
            return self.still

    class Lesson(gw.HouseBoard):
        def _panels(self):
            return (*ESSENTIAL_PANELS, Tutor)

    page = Page(Lesson())
    assert page.scene.description == "pupil" and page.state["tabs"] == []
    page.click("place:A")
    assert page.notice is None
    Tutor.still = "Read first."
    page.click("die")
    assert page.notice == ["Read first.", ""] and page.widget.index == 0
