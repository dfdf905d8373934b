"""Finds English on a page that speaks the pseudo-language."""

from tests.browser.clipping import clipped_text
from tests.languages.pseudo import english_in

NOTE_DRAWN_TEXT = """
window.gwDrawn = new Set();
for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const fillText = prototype.fillText;
    prototype.fillText = function (text, ...place) {
        gwDrawn.add(text);
        fillText.call(this, text, ...place);
    };
}"""
"""Run it in a page before anything is drawn, and the canvases' words count too."""
_SEEN_OR_HEARD = """(root) => {
    const found = [...(window.gwDrawn ?? [])];
    const isThere = (node) => (node.closest("select") ?? node).checkVisibility();
    // A switch names each language in that language.
    const isMeant = (node) => isThere(node) && !node.closest("option[lang]");
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        if (isMeant(texts.currentNode.parentElement)) found.push(texts.currentNode.data);
    }
    const spoken = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
    for (const node of root.querySelectorAll("*")) {
        if (isMeant(node)) found.push(...spoken.map((name) => node.getAttribute(name) ?? ""));
    }
    return found;
}"""


def faults_on(root, *names):
    """The English that is seen or heard within a locator, but for these names, and what is cut."""
    clipped = clipped_text(root)
    return [*english_in(root.evaluate(_SEEN_OR_HEARD), *names), *clipped]
