"""Ways to look at what the browser shows and holds."""

import base64
import io

from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect

BOTH_WIDGETS = (
    "import ghostwidgets as gw\nboard = gw.HouseBoard(delay=60)\nboard",
    "table = gw.CardTable(delay=60)\ntable",
)

STILLS = ".jp-OutputArea img, .gw-still"
"""The still pictures and their captions."""

# Counts the pixels of every canvas that the page has made and can still reach.
COUNT_CANVASES = """
(() => {
    const made = [], create = Document.prototype.createElement;
    Document.prototype.createElement = function (...given) {
        const element = create.apply(this, given);
        if (element instanceof HTMLCanvasElement) made.push(new WeakRef(element));
        return element;
    };
    window.canvasPixels = () =>
        made.map((kept) => kept.deref()).reduce((sum, c) => sum + (c ? c.width * c.height : 0), 0);
})()
"""


def unlike(one, other, thinnest=5):
    """How many pixels differ clearly, leaving out the thin slivers where edges are smoothed."""
    assert one.size == other.size
    red, green, blue = ImageChops.difference(one.convert("RGB"), other.convert("RGB")).split()
    clear = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: level > 40)
    if thinnest > 1 and clear.getbbox():
        clear = clear.filter(ImageFilter.MinFilter(thinnest))
    return clear.histogram()[1]


def alike(one, other):
    """Edges are smoothed a little differently under a clip, so a few pixels may differ."""
    return unlike(one, other, thinnest=1) < 30


def image_at(data_url):
    return Image.open(io.BytesIO(base64.b64decode(data_url.partition(",")[2])))


def on_screen(locator):
    return Image.open(io.BytesIO(locator.screenshot())).convert("RGB")


def colour_on_screen(locator, points):
    shot = on_screen(locator)
    return [shot.getpixel(point) for point in points]


def is_a_picture(image):
    return len(image.getcolors(image.width * image.height)) > 500


def make_a_move_in_both(notebook):
    """In the widgets of BOTH_WIDGETS, at the start of their games."""
    for nth, last_click in enumerate(["die", "lay"]):
        before = notebook.pixels(nth)
        if last_click == "lay":
            notebook.click(notebook.ready_targets(nth)[0], nth)
        notebook.click(last_click, nth)
        expect(notebook.page.locator(".gw-counter").nth(nth)).to_have_text("1 / 1")
        after = notebook.pixels(nth)
        assert is_a_picture(after) and not alike(after, before)
    assert notebook.errors == [], notebook.errors
