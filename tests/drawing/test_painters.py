"""The PNG and SVG painters, on scenes small enough to check by eye."""

from xml.etree import ElementTree

import pytest

from ghostwidgets.drawing.art.lettering import wrap
from ghostwidgets.drawing.raster import to_image
from ghostwidgets.drawing.scene import Piece, Scene, Sprite
from ghostwidgets.drawing.shapes import Ellipse, Group, Path, Rect, Text, segments
from ghostwidgets.drawing.svg import to_svg

PAPER = Sprite("test paper", 100, 100, (Rect(0, 0, 100, 100, "#ffffff"),))
BAR = Sprite("test bar", 40, 10, (Rect(0, 0, 40, 10, "#ff0000"),))
ARM = (Rect(10, -2, 20, 4, "#ff0000"),)
SVG = "{http://www.w3.org/2000/svg}"


def inked(*items):
    """The box round everything that was painted."""
    image = to_image(Scene(PAPER, items))
    return image.getchannel("G").point(lambda level: 255 * (level < 128)).getbbox()


@pytest.mark.parametrize(
    ("item", "box"),
    [
        (Rect(10, 20, 30, 40, "#ff0000", radius=5), (10, 20, 40, 60)),
        (Rect(10, 20, 30, 40, stroke="#ff0000", line=4), (8, 18, 42, 62)),
        (Rect(-10, 90, 30, 40, "#ff0000"), (0, 90, 20, 100)),
        (Rect(200, 200, 5, 5, "#ff0000"), None),
        (Ellipse(50, 50, 20, 10, "#ff0000"), (30, 40, 70, 60)),
        (Path("M 10 50 Q 50 10 90 50 Z", "#ff0000"), (10, 30, 90, 50)),
        (Group(ARM, 50, 50, scale=1.5), (65, 47, 95, 53)),
        (Group(ARM, 50, 50, angle=90), (48, 60, 52, 80)),
        (Group(ARM, 50, 50, flip=True), (20, 48, 40, 52)),
        (Group((Group(ARM, angle=45),), 50, 50, angle=-45, flip=True), (48, 60, 52, 80)),
        (Piece(BAR, 50, 50, scale=2), (10, 40, 90, 60)),
        (Piece(BAR, 50, 50, angle=90), (45, 30, 55, 70)),
        (Piece(BAR, 0, 0), (0, 0, 20, 5)),
    ],
)
def test_shapes_land_where_they_say(item, box):
    assert inked(item) == (box and pytest.approx(box, abs=1))


@pytest.mark.parametrize("item", [Rect(0, 0, 99, 99, "#ff000080"), Piece(BAR, 50, 50, opacity=0.5)])
def test_half_transparent_red_is_pink(item):
    assert to_image(Scene(PAPER, (item,))).getpixel((50, 50)) == pytest.approx(
        (255, 127, 127), abs=1
    )


@pytest.mark.parametrize(("align", "left"), [("left", 50), ("center", 30), ("right", 10)])
def test_long_text_is_squeezed_to_fit(align, left):
    box = inked(Text(50, 50, "HHHHHH", 20, "#000000", align, bold=True, fit=40))
    assert box == pytest.approx((left, 43, left + 40, 57), abs=2)


def test_text_stays_text_in_svg():
    words = '<img src=x onerror=alert(1)> & "]]>"'
    scene = Scene(PAPER, (Text(0, 0, words + "\x00", 10, "#000000"),), description=words)
    root = ElementTree.fromstring(to_svg(scene))
    assert root.find(f"{SVG}text").text == words + "\ufffd"
    assert root.find(f"{SVG}title").text == words


def test_a_sprite_is_defined_once_however_often_it_is_used():
    root = ElementTree.fromstring(to_svg(Scene(PAPER, (Piece(BAR, 1, 1), Piece(BAR, 9, 9)))))
    assert len(root.find(f"{SVG}defs")) == 2
    assert len(root.findall(f"{SVG}use")) == 3


@pytest.mark.parametrize("data", ["m 0 0 l 1 1", "M 0 0 A 1 1 0 0 0 2 2", "M 0 0 L 1"])
def test_a_path_that_painters_would_disagree_on_is_refused(data):
    with pytest.raises(ValueError, match="cannot draw"):
        list(segments(data))


def test_lines_break_at_spaces():
    assert wrap("aaa aaa aaa aaaaaaaaaaaaaaaa", 40, 10) == ["aaa aaa", "aaa", "aaaaaaaaaaaaaaaa"]
