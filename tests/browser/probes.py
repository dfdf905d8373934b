"""Ways to look at what the browser shows and holds."""

import io

from PIL import Image, ImageChops, ImageFilter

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


def unlike(one, other):
    """How many pixels differ clearly, leaving out the thin slivers where edges are smoothed."""
    assert one.size == other.size
    red, green, blue = ImageChops.difference(one.convert("RGB"), other.convert("RGB")).split()
    clear = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: level > 40)
    return clear.filter(ImageFilter.MinFilter(5)).histogram()[1]


def colour_on_screen(locator, points):
    shot = Image.open(io.BytesIO(locator.screenshot())).convert("RGB")
    return [shot.getpixel(point) for point in points]
