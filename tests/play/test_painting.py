"""What a screen sends about its picture, and which clicks it takes."""

import json
import math
from dataclasses import replace

import pytest

import ghostwidgets as gw
from ghostwidgets.drawing.scene import Motion, Piece, Sprite
from ghostwidgets.drawing.shapes import Ellipse, Group, Path, Rect, Text
from ghostwidgets.play.match import Match
from ghostwidgets.play.panel import Panel
from ghostwidgets.play.panels.standard import essential_panels
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.viewer import Viewer
from tests.browser.toy import COUNTER, scene
from tests.play.page import Page, texts_in


class Toy(Panel):
    """Shows a toy scene in place of the game's."""

    name = "toy"

    def __init__(self, controls):
        super().__init__(controls)
        self.scene, self.clicks = scene(0), []

    def adjust_scene(self, context, _):
        return self.scene

    def scene_key(self, context):
        return (self.scene,)

    def click(self, context, target):
        self.clicks.append(target.action.move)
        return True


class ToyPage(Page):
    def __init__(self):
        self.game = gw.TreasureHunters(seed=1)
        screen = Screen(Match(self.game), Viewer(), lambda to: [Toy(to), *essential_panels(to)])
        self.toy = screen.panel(Toy)
        super().__init__(screen)

    def show(self, **changes):
        self.toy.scene = replace(scene(0), **changes)
        self.screen.controls.update()

    def move(self, *motions):
        self.toy.scene = replace(scene(0), motions=motions)
        self.game.step()
        return self.paints[-1]["flights"]


@pytest.fixture
def page():
    return ToyPage()


def test_nothing_is_painted_for_nobody_and_everything_for_each_newcomer(page):
    page.hello()
    first, second = page.messages
    assert first == second
    page.raw({"type": "bye"})
    page.show(items=())
    assert len(page.messages) == 2


def test_only_changes_are_sent(page):
    page.show()
    assert len(page.messages) == 1
    targets = list(scene(0).targets)
    targets[1] = replace(targets[1], tip="New")
    del targets[3]
    page.show(targets=tuple(targets))
    assert len(page.paints) == 1 or page.paints[-1] == {"commands": []}
    assert json.loads(page.messages[-1])["patch"] == [
        [["picture", "targets", "square:3"]],
        [["picture", "targets", "square:1", "tip"], "New"],
        [["picture", "order"], ["square:0", "square:1", "square:2", "square:4"]],
    ]


def test_a_long_order_is_spliced(page):
    many = [replace(scene(0).targets[0], id=str(number)) for number in range(30)]
    page.show(targets=tuple(many))
    page.show(targets=(*many[:5], *many[6:]))
    assert [["picture", "order"], 5, 1, []] in json.loads(page.messages[-1])["patch"]
    page.assert_up_to_date()


def test_a_sprite_is_sent_once(page):
    sprite = Sprite("word", 50, 50, (Text(25, 25, "Boo", 12, "#000000"),))
    for x in (30, 90):
        page.show(items=(Piece(sprite, x, 30),))
    assert ["Boo" in texts_in(paint) for paint in page.paints] == [False, True, False]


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
def test_what_cannot_be_drawn_is_reported_and_never_sent(page, item):
    page.show(items=(item,), description="Broken.")
    assert "Cannot draw" in page["errors"]["traceback"]
    assert len(page.paints) == 1 and page.picture["description"] == "Broken."
    page.show(items=(Text(9, 9, "Mended", 12, "#000000"),))
    assert texts_in(page.paints[-1]) == ["Mended"]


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
def test_a_message_that_makes_no_sense_is_refused(page, message):
    page.raw(message)
    assert page.notice and not page["errors"]
    assert page.toy.clicks == [] and len(page.paints) == 1


def test_only_a_click_on_a_target_of_this_revision_counts(page):
    for target, revision in [("square:1", 5), ("nowhere", 0), ("square:2", 0)]:
        page.raw({"type": "click", "target": target, "revision": revision})
    page.game.step()
    page.raw({"type": "click", "target": "square:3", "revision": 0})
    assert (page.toy.clicks, page.notice, page["errors"]) == (["2"], None, None)


def test_an_error_in_a_panel_shows_on_the_screen(page):
    page.show(targets=(replace(scene(0).targets[1], action=None),))
    page.raw({"type": "click", "target": "square:1", "revision": 0})
    assert "AttributeError" in page["errors"]["traceback"]


@pytest.mark.parametrize(("start", "waits"), [((300, 170), True), ((540, 50), None)])
def test_a_sprite_waits_for_its_beat_in_sight_unless_it_comes_out_of_a_piece(page, start, waits):
    [flight] = page.move(Motion(COUNTER, (start, (60, 170)), "fly", "counter"))
    assert flight.get("waits") == waits


def test_a_sprite_that_is_handed_on_is_seen_only_once(page):
    there, back = ((60, 170), (300, 170)), ((300, 170), (60, 170))
    first, second = page.move(
        Motion(COUNTER, there, "fly"), Motion(COUNTER, back, "hop", "counter", 1, 1)
    )
    assert (first["then"], second.get("waits")) == ("go", None)
