"""The position editor, in what both games share."""

import json
import random

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import rules_of
from ghostwidgets.core.showing.presenter import Look
from tests.monsters.random_decks import EVERY_STEP
from tests.play.editing import Editing
from tests.scenes.monsters_tables import LARGEST_DECK
from tests.scenes.treasure_houses import HOUSES

ODD_DECK = gw.Deck(
    [("<img src=x>", 1, 6), ('It\'s "odd": \\', 2, 6, "raid"), ("erase", 3, 6), ("鬼", "inf", 2)]
)
GAMES = {
    "basic": lambda: gw.TreasureHunters(seed=1),
    "advanced": lambda: gw.TreasureHunters(3, seed=2, advanced=True, ghosts_to_haunt=6),
    "odd house": lambda: gw.TreasureHunters(
        2, seed=3, house=HOUSES["odd"], numbered_jewels=True, hauntings_to_lose=2
    ),
    "largest house": lambda: gw.TreasureHunters(seed=4, house=HOUSES["largest"], advanced=True),
    "monsters": lambda: gw.Monsters(seed=5),
    "odd deck": lambda: gw.Monsters(2, seed=6, deck=ODD_DECK, stalemate_turns=9),
    "recipes": lambda: gw.Monsters(3, seed=8, deck=EVERY_STEP, stalemate_turns=9),
    "largest deck": lambda: gw.Monsters(12, seed=7, deck=LARGEST_DECK, effects=False),
}
every_game = pytest.mark.parametrize("make", GAMES.values(), ids=GAMES)
both_games = pytest.mark.parametrize("make", [GAMES["basic"], GAMES["monsters"]], ids=["h", "m"])


def played(game, steps):
    for _ in range(steps):
        game.step("greedy")
    return game


def change_something(page):
    page.set(active=2)


@every_game
def test_an_untouched_draft_is_the_position_itself_at_every_step(make):
    game = make()
    rules = rules_of(game)
    editor = rules.editor()
    for _ in range(150):
        position = editor.position(editor.draft_of(game.state), 0)
        assert rules.view(rules.read_position(position), "all") == game.state
        if game.outcome:
            break
        game.step("greedy")


@every_game
def test_the_code_and_play_from_here_give_the_same_game_with_its_options(make):
    game = played(make(), 2)
    while game.state.phase != make().state.phase:  # In mid-turn, not every seat could be active.
        game.step("greedy")
    page = Editing(game, seat=0)
    page.set(active=1)
    built = page.built()
    page.do("play")
    assert page.widget.game is not game
    assert page.widget.game.state == built.state
    assert built.state.active == 1
    assert built.options == game.options == page.widget.game.options
    assert page["editor"] == {"open": False}


@every_game
def test_random_edits_are_drawn_and_raise_only_ghost_errors(make):
    game, luck = played(make(), 6), random.Random(1)
    rules = rules_of(game)
    editor, verdicts = rules.editor(), set()
    starts = [editor.draft_of(game.view(seat)) for seat in (0, "all")] + [editor.cleared()]
    for step in range(150):
        if step % 25 == 0:
            draft = starts[step // 25 % 3]
        tool = "erase" if step % 4 == 3 else luck.choice(editor.tools(draft)).id
        scene = editor.scene(draft, tool, Look(narrow=step % 2 == 1))
        assert len({target.id for target in scene.targets}) == len(scene.targets)
        for x, y, width, height in (target.box for target in scene.targets):
            assert 0 <= x < x + width <= scene.width and 0 <= y < y + height <= scene.height
        ready = [target for target in scene.targets if target.ready]
        if step % 10 == 9:
            setting = luck.choice(editor.settings(draft))
            assert setting.chosen in setting.choices
            draft = editor.edited(draft, (setting.id, luck.choice(list(setting.choices))))
        else:
            draft = editor.edited(draft, luck.choice(ready).action.picks)
        for target in [target for target in scene.targets if not target.ready][:2]:
            with pytest.raises(gw.GhostError):
                editor.edited(draft, target.action.picks)
        try:
            position = editor.position(draft, step)
            made = type(game).from_position(position, seed=step, **game.options)
        except gw.GhostError:
            verdicts.add("impossible")
        else:
            verdicts.add("possible")
            assert made.outcome or made.step("random") is not None
    assert verdicts == {"possible", "impossible"}


@both_games
def test_cancel_leaves_everything_as_it_was(make):
    game = played(make(), 5)
    page = Editing(game, seat=0)
    page.do("cancel")
    before = game.to_code(), page.picture, json.dumps({**page.state, "revision": 0}, sort_keys=True)
    page.do("open")
    assert set(page.state["panels"]) <= {"editor", "editor-palette", "errors"}
    page.do("start", start="clear")
    assert page.picture != before[1]
    page.do("cancel")
    assert page.widget.game is game
    assert (
        game.to_code(),
        page.picture,
        json.dumps({**page.state, "revision": 0}, sort_keys=True),
    ) == before


@both_games
def test_an_impossible_draft_cannot_be_played_and_has_no_code(make):
    page = Editing(game := make())
    page.do("start", start="clear")
    assert page.problem and page.code == ""
    page.do("play")
    assert page.widget.game is game and page.refusal == page.problem
    page.do("start", start="usual")
    assert page.problem == "" and page.built().played == []


@both_games
def test_undo_and_redo_go_through_the_edits(make):
    page = Editing(make(), seat="all")
    first = page.code
    change_something(page)
    change_something(page)
    second = page.code
    page.do("start", start="clear")
    page.do("undo")
    assert page.code == second != first
    for _ in range(2):
        page.do("undo")
        assert page.code == first and not page["editor-palette"]["undo"]
    page.do("redo")
    assert page.code == second
    page.do("start", start="shown")
    assert page.code == first and not page["editor-palette"]["redo"]


@both_games
def test_neither_the_earlier_games_nor_a_cancelled_draft_are_lost(make):
    games = [make()]
    page = Editing(games[0], seat="all")
    change_something(page)
    code = page.code
    page.do("cancel")
    page.do("open")
    page.do("start", start="last")
    assert page.code == code
    for _ in range(2):
        page.do("play")
        games.append(page.widget.game)
        page.do("open")
    page.do("cancel")
    for game in (games[1], games[0], games[2]):
        page.send("new-game", "back")
        assert page.widget.game is game


@both_games
def test_the_game_stands_still_under_the_editor_and_goes_on_afterwards(make):
    page = Editing(game := make(), bots="greedy", autoplay=True)
    page.send("timer", "tick")
    page.send("typed", "move", text="roll 3")
    assert game.played == [] and page["timer"] is None
    page.do("cancel")
    assert page.tick() and len(game.played) == 1


def test_a_click_that_was_meant_for_the_editor_is_not_played_in_the_game():
    game = gw.TreasureHunters.from_position({"phase": "move", "roll": 3})
    page = Editing(game)
    click = {"type": "click", "target": "place:1", "revision": page.state["revision"]}
    page.do("cancel")
    page.raw(click)
    assert game.played == []
    page.click("place:1")
    assert game.played == ["move 1"]


def test_a_move_by_code_keeps_the_draft_and_another_game_ends_the_editing():
    page = Editing(game := gw.TreasureHunters(seed=1))
    page.use("haunting", "place:B")
    game.play("roll 6")
    assert page.built().state.haunted == ("B",)
    page.do("start", start="shown")
    assert page.built().state == game.state
    page.widget.game = gw.TreasureHunters(house=gw.House.small())
    assert page["editor"] == {"open": False} and "die" in page.targets


@both_games
def test_bad_messages_are_refused_and_change_nothing(make):
    page = Editing(make(), seat="all")
    code = page.code
    for bad in (None, 7, True, "nonsense", "hunter:9", "card:Nessie", ["ghost"], {}, "9" * 5000):
        for action, values in (
            ("tool", {"tool": bad}),
            ("set", {"setting": bad, "choice": "0"}),
            ("set", {"setting": "active", "choice": bad}),
            ("start", {"start": bad}),
            (bad, {}),
        ):
            page.do(action, **values)
            assert 0 < len(page.refusal) < 2000
    page.do("start", start="last")
    assert "The start must be" in page.refusal
    page.do("start", start="clear", revision=-1)
    assert page.code == code
    page.do("cancel")
    for action in ("play", "undo", "tool", "set", "start", "code"):
        page.do(action)
        assert page.notice[0] == "No position is being set up."


def test_users_text_stays_text_in_the_palette():
    page = Editing(GAMES["odd deck"]())
    tools = page["editor-palette"]["tools"]
    assert tools[0]["name"] == "<img src=x> (1)"
    assert not any("<img" in tool["svg"] for tool in tools)
    page.do("start", start="clear")
    page.use("card:erase", "hand:0")
    page.use(tools[1]["id"], "hand:1")
    assert [seat.hand for seat in page.built().state.seats] == [("erase",), ('It\'s "odd": \\',)]
    cards = [target["name"] for target in page.targets.values()]
    assert [sum(title in name for name in cards) for title in ("erase", "odd")] == [1, 1]
