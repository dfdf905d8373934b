"""The traits and methods, with no browser at all."""

import threading

import ipywidgets
import pytest
from ipywidgets.widgets.widget import _instances
from traitlets import TraitError

import ghostwidgets as gw
from ghostwidgets.core.access import history_of
from ghostwidgets.drawing.canvas.commands import BACKDROP
from ghostwidgets.drawing.theme import DARK
from tests.play.page import Page, texts_in

BOTH = pytest.mark.parametrize(
    ("widget_type", "game_type"),
    [(gw.HouseBoard, gw.TreasureHunters), (gw.CardTable, gw.Monsters)],
)


def test_with_no_arguments_there_is_a_game_to_play():
    board, table = gw.HouseBoard(), gw.CardTable()
    assert (board.game.players, board.bots, board.index) == (4, {}, 0)
    assert (table.game.players, list(table.bots), table.seat) == (3, [1, 2], 0)
    assert table.view == table.game.view(0).to_dict()


@pytest.mark.parametrize(
    ("bots", "seat"),
    [
        (None, "turn"),
        ({0: "random"}, "turn"),
        (["random", None, "greedy"], 1),
        ("random", "public"),
    ],
)
def test_the_seat_on_show_suits_the_people_at_the_table(bots, seat):
    assert gw.CardTable(gw.Monsters(players=3), bots).seat == seat


@BOTH
def test_code_traits_and_two_widgets_agree(widget_type, game_type):
    game = game_type(seed=7)
    one, other = widget_type(game, seat="all"), widget_type(game, seat="all")
    changes = [
        game.step,
        one.step,
        lambda: other.play(game.legal_moves()[0]),
        one.undo,
        other.redo,
        lambda: setattr(one, "index", 1),
        lambda: game.goto(2),
        lambda: setattr(other, "index", 99),
    ]
    for change, index in zip(changes, [1, 2, 3, 2, 3, 1, 2, 3], strict=True):
        change()
        assert one.index == other.index == len(game.played) == index
        assert one.view == other.view == game.state.to_dict()


@BOTH
def test_observers_and_links_see_a_widget_that_agrees_with_its_game(widget_type, game_type):
    widget = widget_type(game_type(seed=1), seat="all")
    slider, seen = ipywidgets.IntSlider(), []
    ipywidgets.link((widget, "index"), (slider, "value"))

    def note(change):
        agrees = widget.view == widget.game.state.to_dict()
        seen.append((change.name, widget.index, len(widget.game.played), agrees))

    widget.observe(note, ["index", "view"])
    widget.step()
    assert slider.value == 1
    slider.value = 0
    assert sorted(seen) == [(name, n, n, True) for name in ("index", "view") for n in (0, 1)]


def test_an_observer_may_move_the_game_on():
    board = gw.HouseBoard(gw.TreasureHunters(seed=1))
    board.observe(lambda _: board.index < 5 and board.step("random"), "index")
    board.game.step()
    assert board.index == len(board.game.played) == 5
    assert board.view == board.game.state.to_dict()


def test_a_broken_observer_shows_in_its_widget_and_spoils_nothing_else():
    game = gw.TreasureHunters(seed=1)
    broken, sound = Page(gw.HouseBoard(game)), gw.HouseBoard(game)
    broken.widget.observe(lambda _: 1 / 0, "index")
    game.step()
    assert sound.index == broken.widget.index == 1
    assert "ZeroDivisionError" in broken["errors"]["traceback"]
    broken.send("errors", "dismiss")
    assert broken["errors"] is None


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("seat", 3, "0 to 2"),
        ("seat", "pubic", "Did you mean 'public'"),
        ("seat", True, "seat must be"),
        ("index", -1, "0 or more"),
        ("index", "2", "whole number"),
        ("delay", -1, "seconds"),
        ("delay", float("nan"), "seconds"),
        ("theme", "drak", "Did you mean 'dark'"),
        ("width", 10, "240"),
        ("width", "800px", "whole number"),
        ("autoplay", "yes", "True or False"),
        ("hints", 1, "True or False"),
        ("mode", "plya", "Did you mean 'play'"),
        ("mode_locked", "yes", "True or False"),
        ("bots", {5: "greedy"}, "seat"),
        ("bots", {1: "gredy"}, "Did you mean 'greedy'"),
        ("bots", ["greedy"], "each of the 3 seats"),
        ("bots", 3, "dict"),
        ("game", "monsters", r"gw\.Monsters"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(name, value, cause):
    table = gw.CardTable()
    before, widgets = getattr(table, name), set(_instances)
    with pytest.raises(gw.GhostError, match=cause) as refusal:
        setattr(table, name, value)
    assert isinstance(refusal.value, ValueError) and isinstance(refusal.value, TraitError)
    assert getattr(table, name) == before
    with pytest.raises(gw.GhostError, match=cause):
        gw.CardTable(**{name: value})
    assert set(_instances) == widgets


def test_the_view_is_read_only():
    with pytest.raises(gw.GhostError, match="read-only"):
        gw.CardTable().view = {}
    with pytest.raises(gw.GhostError, match="view"):
        gw.CardTable(view={})


def test_a_layout_is_taken_as_by_any_widget():
    layout = ipywidgets.Layout(border="1px solid red")
    assert gw.HouseBoard(layout=layout).layout is layout
    assert gw.CardTable(layout={"margin": "2px"}).layout.margin == "2px"


def test_an_unknown_keyword_or_the_other_game_is_refused():
    with pytest.raises(gw.GhostError, match="Did you mean 'width'"):
        gw.HouseBoard(widht=900)
    with pytest.raises(gw.GhostError, match=r"gw\.TreasureHunters"):
        gw.HouseBoard(gw.Monsters())


def test_keywords_set_the_traits():
    game = gw.TreasureHunters(seed=1)
    game.step()
    board = gw.HouseBoard(game, index=0, theme="dark", width=1200, delay=2, hints=True)
    page = Page(board)
    assert (game.played, board.delay, page.state["look"]["width"]) == ([], 2.0, 1200)
    assert page.state["look"]["theme"] == "dark"
    assert page["hints"]["on"] and any("%" in text for text in texts_in(page.paints[0]))


def test_the_theme_follows_the_page_unless_it_is_set():
    page = Page(gw.HouseBoard(), dark=True)
    assert page.state["look"]["theme"] == "dark"
    assert page.state["look"]["colours"]["page"] == DARK.page
    page.widget.theme = "light"
    assert page.state["look"]["theme"] == "light"
    dark, light = page.paints
    assert ["select", BACKDROP] in light["commands"] and light != dark


def test_another_game_takes_over_and_the_old_one_is_let_go():
    old, new = gw.Monsters(players=4, seed=1), gw.Monsters(players=2, seed=2)
    table = gw.CardTable(old, {1: "random", 3: "random"}, seat=2)
    new.step()
    table.game = new
    old.step()
    old.step()
    assert (table.index, table.seat, table.bots) == (1, 0, {1: "random"})
    assert table.view == new.view(0).to_dict()


@BOTH
def test_closing_leaves_nothing_behind_and_the_game_goes_on(widget_type, game_type):
    before, game = set(_instances), game_type(seed=1)
    page = Page(widget_type(game))
    page.widget.close()
    page.widget.close()
    assert set(_instances) == before
    assert not history_of(game).listeners
    page.raw({"type": "panel", "panel": "transport", "action": "step"})
    page.widget.step()
    assert len(game.played) == 1


def test_clicks_on_one_thread_and_code_on_another_keep_in_step():
    game = gw.TreasureHunters(seed=3)
    page = Page(gw.HouseBoard(game, "random"))

    def travel():
        for _ in range(40):
            game.step("random")
            game.undo()

    other = threading.Thread(target=travel)
    other.start()
    for _ in range(40):
        page.raw({"type": "panel", "panel": "transport", "action": "step"})
    other.join()
    page.send("errors", "retry")
    assert page["transport"]["index"] == page.widget.index == len(game.played) == 40


def test_an_observer_may_use_a_widget_that_has_not_yet_heard_of_the_move():
    game = gw.TreasureHunters(seed=1)
    first, second = gw.HouseBoard(game), Page(gw.HouseBoard(game))
    second.tab("variations")
    seen = []

    def widen(change):
        second.widget.width += 1
        seen.append(second["transport"]["index"])

    first.observe(widen, "index")
    game.step()
    game.step()
    game.goto(0)
    assert seen == [1, 2, 0] and second["errors"] is None


def test_traits_that_are_set_together_all_take_effect():
    table, game = gw.CardTable(), gw.Monsters(players=3, seed=1)
    for _ in range(2):
        game.step()
    wanted = {"game": game, "bots": {1: "greedy"}, "seat": "all", "index": 1, "mode": "present"}
    wanted |= {"theme": "dark", "hints": True, "autoplay": True}
    with table.hold_trait_notifications():
        for name, value in wanted.items():
            setattr(table, name, value)
    assert {name: getattr(table, name) for name in wanted} == wanted
    assert len(game.played) == 1 and table.view == game.state.to_dict()
