"""What a stage sends and accepts. These need no browser."""

import json
import math
import re
import sys
import types
from dataclasses import asdict, replace

import pytest
from anywidget._util import enable_custom_widget_manager_once
from ipywidgets.widgets.widget import _instances

import ghostwidgets as gw
from ghostwidgets.drawing import assets
from ghostwidgets.drawing.scene import Motion, Piece, Sprite
from ghostwidgets.drawing.shapes import Ellipse, Group, Path, Rect, Text
from ghostwidgets.drawing.theme import THEMES
from tests.browser.toy import COUNTER, Toy, scene

HELLO = {"type": "hello", "dark": False, "narrow": False}


@pytest.fixture
def toy():
    """A toy whose `frames` collects the canvas's commands and the overlay's changes."""
    toy = Toy()
    toy.frames = []
    queue = toy.stage.children[0]._canvas_manager
    queue.send = lambda _, buffers: toy.frames.append([json.loads(each) for each in buffers])
    yield toy
    toy.close()


def test_nothing_is_painted_for_nobody_and_everything_for_each_newcomer(toy):
    toy.show()
    assert toy.frames == []
    toy.stage.receive(HELLO)
    toy.stage.receive(HELLO)
    first, second = toy.frames
    assert first == second
    assert toy.screens == [(True, False, False)]


def test_only_changes_are_sent(toy):
    toy.stage.receive(HELLO)
    toy.show()
    commands, changes = toy.frames[-1]
    assert changes == {"revision": 0}
    assert len(commands) == 1
    targets = list(scene(0).targets)
    targets[1] = replace(targets[1], tip="New")
    del targets[3]
    toy.show(targets=tuple(targets))
    assert toy.frames[-1][1] == {
        "revision": 0,
        "targets": {"square:1": {"tip": "New"}},
        "order": [3, 1],
    }


def test_a_sprite_is_sent_once(toy):
    sprite = Sprite("word", 50, 50, (Text(25, 25, "Boo", 12, "#000000"),))
    toy.stage.receive(HELLO)
    for x in (30, 90):
        toy.show(items=(Piece(sprite, x, 30),))
    assert ["Boo" in str(commands) for commands, _ in toy.frames] == [False, True, False]


@pytest.mark.parametrize(
    "item",
    [
        Rect(math.nan, 0, 5, 5, "#000000"),
        Rect(0, 0, 5, 5, "#000000", radius=math.nan),
        Rect(0, 0, 5, 5, "IPY_MODEL_none"),
        Ellipse(9, 9, 4, -4, "#000000"),
        Path("M 0 0 L 1e999 4", "#000000"),
        Group((Rect(0, 0, 5, 5, "#000000"),), scale=math.inf),
        Text(0, 0, "Boo", math.nan, "#000000"),
        Piece(COUNTER, 9, 9, angle=math.inf),
        Piece(Sprite("bad", 9, 9, (Ellipse(4, 4, -1, 1, "#000000"),)), 9, 9),
    ],
)
def test_what_cannot_be_drawn_is_reported_and_never_sent(toy, item):
    toy.stage.receive(HELLO)
    toy.show(items=(item,))
    assert [isinstance(error, gw.GhostError) for error in toy.errors] == [True]
    toy.show()
    first, failed, mended = toy.frames
    assert len(failed[0]) == 1
    assert mended == first


@pytest.mark.parametrize(
    "message",
    [
        None,
        "click",
        {},
        {"type": ["click"]},
        {"type": "click", "target": "square:1"},
        {"type": "click", "target": ["square:1"], "revision": 0},
        {"type": "click", "target": "square:1", "revision": False},
        {"type": "click", "target": "square:1", "revision": 0.0},
        {"type": "hello", "dark": "yes", "narrow": False},
    ],
)
def test_a_message_that_makes_no_sense_is_refused(toy, message):
    toy.stage.receive(message)
    assert [isinstance(error, gw.GhostError) for error in toy.errors] == [True]
    assert toy.clicks == toy.screens == []


def test_only_a_click_on_a_target_of_this_revision_counts(toy):
    for target, revision in [("square:1", 5), ("nowhere", 0), ("square:2", 0), ("square:3", 0)]:
        toy.stage.receive({"type": "click", "target": target, "revision": revision})
    assert (toy.clicks, toy.errors) == (["square:2"], [])


def test_an_error_in_a_callback_is_handed_over(toy):
    toy.show(targets=(replace(scene(0).targets[1], action=None),))
    toy.stage.receive({"type": "click", "target": "square:1", "revision": 0})
    assert [type(error) for error in toy.errors] == [AttributeError]


@pytest.mark.parametrize(("start", "waits"), [((300, 170), True), ((540, 50), None)])
def test_a_sprite_waits_for_its_beat_in_sight_unless_it_comes_out_of_a_piece(toy, start, waits):
    toy.stage.receive(HELLO)
    toy.show(motions=(Motion(COUNTER, (start, (60, 170)), "fly", "counter"),))
    assert toy.frames[-1][1]["flights"][0].get("waits") == waits


def test_a_sprite_that_is_handed_on_is_seen_only_once(toy):
    toy.stage.receive(HELLO)
    there, back = ((60, 170), (300, 170)), ((300, 170), (60, 170))
    toy.show(motions=(Motion(COUNTER, there, "fly"), Motion(COUNTER, back, "hop", "counter", 1, 1)))
    first, second = toy.frames[-1][1]["flights"]
    assert (first["then"], second.get("waits")) == ("go", None)


@pytest.mark.parametrize("make", [Toy, lambda: gw.HouseBoard(), lambda: gw.CardTable()])
def test_close_leaves_no_widget_behind(make):
    before = set(_instances)
    widget = make()
    widget.children[0].receive(HELLO)
    assert set(_instances) > before
    widget.close()
    widget.close()
    assert set(_instances) == before


def test_colab_gets_its_custom_widget_manager(monkeypatch):
    calls = []
    colab = types.SimpleNamespace(enable_custom_widget_manager=lambda: calls.append("enabled"))
    monkeypatch.setitem(sys.modules, "google.colab.output", colab)
    Toy().close()
    enable_custom_widget_manager_once.cache_clear()
    assert calls == ["enabled"]


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_style_sheet_has_the_colours_of_the_theme(theme):
    block = re.search(
        rf"\.gw-{theme.name} {{(.*?)}}", assets.styles("screen/theme.css"), re.DOTALL
    )[1]
    colours = {name.replace("-", "_"): hue for name, hue in re.findall(r"--gw-(.+): (.+);", block)}
    assert {"name": theme.name, **colours} == asdict(theme)
