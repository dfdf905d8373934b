"""What is wrong with the words of a scene."""

from ghostwidgets.drawing.art.labels import text_boxes
from ghostwidgets.drawing.art.lettering import text_width
from ghostwidgets.drawing.scene import Piece
from ghostwidgets.drawing.shapes import Group, Text
from tests.languages.pseudo import english_in

MOST_SQUEEZED = 1.35
"""Type that is narrower than this is hard to read."""


def drawn_texts(items):
    for item in items:
        if isinstance(item, Text):
            yield item
        elif isinstance(item, Group):
            yield from drawn_texts(item.shapes)
        elif isinstance(item, Piece):
            yield from drawn_texts(item.sprite.shapes)


def faults_of(scene, *names):
    """For the pseudo-language: English, whether drawn or spoken, and words that do not fit."""
    flying = [shape for motion in scene.motions for shape in motion.sprite.shapes]
    drawn = [it.text for it in drawn_texts([*scene.backdrop.shapes, *scene.items, *flying])]
    spoken = [scene.description, *(words for it in scene.targets for words in (it.name, it.tip))]
    return [f"English: {text}" for text in english_in([*drawn, *spoken], *names)] + misfits(scene)


def misfits(scene):
    """The drawn words that are cut, squeezed or over the edge."""
    drawn = [it for it in drawn_texts([*scene.backdrop.shapes, *scene.items]) if it.text]
    found = set()
    for text, box in zip(drawn, text_boxes(scene), strict=True):
        if text.text.endswith("…"):
            found.add(f"cut: {text.text}")
        if text.fit and text_width(text.text, text.size, text.bold) > MOST_SQUEEZED * text.fit:
            found.add(f"squeezed: {text.text}")
        if box.x < -1 or box.x + box.width > scene.width + 1:
            found.add(f"over the edge: {text.text}")
    return sorted(found)
