"""History, new games, files, and the plug-in hooks."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ghostwidgets as gw
from ghostwidgets.core.access import history_of
from ghostwidgets.core.limits import MAX_FILE_BYTES
from ghostwidgets.play.match import Match
from ghostwidgets.play.panel import Panel, action
from ghostwidgets.play.panels.history.variations import Variations
from ghostwidgets.play.panels.standard import all_panels, essential_panels
from ghostwidgets.play.patches import differences
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.viewer import Hold, Viewer
from tests.play.page import Page, patched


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
    history = history_of(game)
    events = history.events(history.line[1:], "public", colours=True)
    assert [[text.partition(" (chosen")[0], rule] for text, rule in lines] == [
        [str(event), event.rule] for event in events
    ]
    assert lines[0][0].startswith("Red") and lines[0][0].endswith("(chosen, not left to chance)")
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
        patches = [json.loads(message)["patch"] for message in page.messages]
        of_panels = [[part for part in patch if part[0][0] != "picture"] for patch in patches]
        sizes.append(max(len(json.dumps(patch)) for patch in of_panels))
    assert sizes[1] < 1.15 * sizes[0] < 2000


def test_a_host_that_is_not_ready_is_sent_nothing_and_then_catches_up():
    page, game = house()
    page.ready = False
    dawdle(game, 150)
    assert len(page.messages) == 1 and page.widget.index == 150
    page.click("die")  # It was aimed at an old picture.
    page.ready = True
    page.screen.catch_up()
    assert page["transport"]["index"] == len(game.played) == 150
    assert len(page.messages) == 2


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
    page.send("variations", "comment", step=page["variations"]["step"], text="<b>greedy</b>")
    assert list(page["variations"]["rows"].values()) == [
        {"depth": 0, "steps": {"0": ["start", ""], "1": ["roll 6", ""]}},
        {"depth": 1, "steps": {"2": ["move L", "<b>greedy</b>"]}},
        {"depth": 0, "steps": {"2": ["move 3", ""]}},
    ]
    assert page["note"]["text"] == game.comments[2] == "<b>greedy</b>"
    page.send("variations", "goto", outline=page["variations"]["outline"], row=2, index=2)
    assert game.played == ["roll 6", "move 3"] and page["variations"]["here"] == [2, 2]


def test_a_comment_stays_with_its_step_when_the_game_moves_on():
    page, game = house("roll 6", "move 3")
    step = page.tab("variations")["step"]
    game.undo()
    game.play("move L")
    assert page.ask("variations", "comment", step=step, text="late") == {}
    assert game.played == ["roll 6", "move L"] and not game.comments
    game.to_main_line()
    assert game.comments == {2: "late"}
    game.goto(2)
    game.delete_from_here()
    assert "no longer" in page.ask("variations", "comment", step=step, text="later")["error"]


def test_the_outline_kept_step_by_step_is_the_one_made_afresh():
    page, game = house()
    page.tab("variations")
    luck = random.Random(1)

    def tree(page):
        return {**page.tab("variations"), "outline": 0, "revision": 0, "step": 0}

    for _ in range(90):
        luck.choices(
            [
                lambda: game.play(luck.choice(game.legal_moves())),
                lambda: game.goto(luck.randrange(len(game.played) + 2)),
                lambda: game.comment(luck.choice(["", "hm"])),
                game.make_main_line,
                lambda: game.played and game.delete_from_here(),
            ],
            [12, 3, 2, 1, 0.5],
        )[0]()
        match = Match(game)
        afresh = Page(
            Screen(match, Viewer(), lambda controls: [Variations(controls), Blind(controls)])
        )
        assert tree(page) == tree(afresh)
        match.close()
    assert len(page["variations"]["rows"]) > 5


class Blind(Panel):
    name = "blind"

    def wants_picture(self):
        return False


def test_a_new_game_keeps_the_house_rules_and_the_way_back():
    page, old = house("roll 6", hauntings_to_lose=4)
    assert list(page.tab("new-game")["colours"]) == ["1", "2", "3", "4"]
    page.send("new-game", "start", variant="Advanced", seats=["greedy", "person"])
    new = page.widget.game
    assert (new.players, new.options["locked_doors"]) == (2, True)
    assert (new.options["hauntings_to_lose"], new.options["house"]) == (4, old.options["house"])
    assert page.state["tab"] == "log"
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
    assert list(map(int, form["colours"])) == list(range(2, 13))
    seats = [form["seats"][1], "random", "person"]
    page.send("new-game", "start", variant=form["variant"], seats=seats)
    table = page.widget
    assert (table.game.options["deck"], table.bots, table.seat) == (deck, {0: mine, 1: "random"}, 2)


def test_code_download_and_upload(tmp_path):
    page, game = house("roll 2", "card C")
    assert page.ask("share", "code")["code"] == game.to_code() + "gw.HouseBoard(game)\n"
    game.save(tmp_path / "game.json")
    data = page.ask("share", "download")["text"].encode()
    seated = {"bots": [None] * game.players, "format_version": 3}
    assert json.loads(data) == json.loads((tmp_path / "game.json").read_bytes()) | seated
    other, before = house("roll 6")
    assert other.upload(data) is None
    assert other.widget.game.played == game.played and other.widget.index == 2
    other.send("new-game", "back")
    assert other.widget.game is before


def test_a_bad_file_gives_its_message_and_loses_nothing():
    page, game = house("roll 6")
    good = page.ask("share", "download")["text"].encode()
    cards = Page(gw.CardTable()).ask("share", "download")["text"].encode()
    assert "empty" in page.upload(b"")
    assert "cut off" in page.upload(good[:200])
    assert "monsters" in page.upload(cards)
    assert "Step 1" in page.upload(good.replace(b"roll 6", b"roll 9"))
    assert "20 MB" in page.upload(b"", size=MAX_FILE_BYTES + 1)
    assert "whole" in page.upload(good, size=10)
    assert page.widget.game is game and game.played == ["roll 6"]


ODD = [None, True, -1, 10**30, 1.5, "", "__class__", "\ud800", [], [[]], {}, {"a": 1}]
FIELDS = "index on text move seat rule later outline row variant seats name size offset tab"
FIELDS += " piece names mode times yes"


@pytest.mark.parametrize("widget_type", [gw.HouseBoard, gw.CardTable])
@pytest.mark.slow
def test_malformed_messages_are_refused_like_any_input(widget_type):
    page = Page(widget_type())
    for odd in ODD:
        for message in (
            odd,
            {"type": odd},
            {"type": "panel", "panel": odd},
            {"type": "panel", "panel": "log", "action": odd},
            {"type": "tab", "tab": odd},
            {"type": "click", "target": odd, "revision": "0"},
            {"type": "hello", "dark": [odd], "narrow": False},
        ):
            page.screen.controls.update(notice=None)
            page.raw(message)
            assert page.notice and not page["errors"]
        page.send("log", "page", later=True, ticket=odd)
    assert page.widget.index == 0
    for panel in all_panels(page.screen.controls):
        page.tab(panel.name)
        for name in panel.actions:
            for odd in ODD:
                page.send(panel.name, name, **dict.fromkeys(FIELDS.split(), odd))
                assert page.widget.index == len(page.widget.game.played)
        page.assert_up_to_date()


def test_a_panel_can_change_the_scene_take_clicks_and_hold_the_game_still():
    class Tutor(Panel):
        name = "tutor"

        def adjust_scene(self, context, scene):
            return replace(scene, description="A pupil's board.")

        def click(self, context, target):
            return target.id == "place:A"

        @action()
        def on_hold(self, context, message):
            self.controls.update(hold=Hold("Read first.", "Read the text."))

    game = gw.TreasureHunters()
    screen = Screen(Match(game), Viewer(), lambda to: [*essential_panels(to), Tutor(to)])
    page = Page(screen)
    assert page.picture["description"] == "A pupil's board." and page.tabs == []
    page.click("place:A")
    assert page.notice is None
    page.send("tutor", "hold")
    page.click("die")
    assert page.notice == ["Read first.", ""] and game.played == []
    assert page["status"]["prompt"] == "Read the text."
