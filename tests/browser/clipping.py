"""Finds text that a person cannot read to its end."""

_CLIPPED = """async (root, [mayScroll, previews]) => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    const SLACK = 1.5, found = new Set();
    const isShown = (node) => node.checkVisibility({ visibilityProperty: true });
    const isPreview = (node) =>
        getComputedStyle(node.closest(previews) ?? root).whiteSpace === "nowrap";

    // Each box round the text must hold it, unless it is a list that is meant to scroll.
    function cutBy(node, { left, right, top, bottom }) {
        [top, bottom] = [top + (bottom - top) / 6, bottom - (bottom - top) / 6];
        for (; node !== root.parentElement; node = node.parentElement) {
            const style = getComputedStyle(node), box = node.getBoundingClientRect();
            if (style.clipPath === "inset(50%)") return null;  // Only for screen readers.
            if (style.overflow === "visible" && !node.matches(".gw-button")) continue;
            if (left < box.left - SLACK || right > box.right + SLACK) return node;
            if (top >= box.top - SLACK && bottom <= box.bottom + SLACK) continue;
            if (!node.matches(mayScroll)) return node;
            [top, bottom] = [box.top, box.bottom];
        }
        return left < -SLACK || right > innerWidth + SLACK ? document.body : null;
    }
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
        const text = texts.currentNode, words = text.data.trim();
        if (!words || !isShown(text.parentElement) || isPreview(text.parentElement)) continue;
        range.selectNode(text);
        // A range does not know that an SVG's words may be squeezed.
        const measured = text.parentElement instanceof SVGElement ? text.parentElement : range;
        for (const line of measured.getClientRects()) {
            const box = cutBy(text.parentElement, line);
            if (box) found.add(`"${words}" by ${box.className || box.localName}`);
        }
    }

    // A field's words are no text nodes, so a twin is given the width that they need.
    for (const field of root.querySelectorAll("select, input[placeholder]")) {
        if (!isShown(field) || field.matches(previews)) continue;
        const twin = field.cloneNode(), words = field.placeholder ?? field.selectedOptions[0]?.text;
        if (field.options) twin.append(new Option(words));
        twin.value = field.options ? twin.value : words;
        twin.style.cssText = "position: fixed; width: auto; max-width: none; field-sizing: content";
        field.after(twin);
        if (twin.offsetWidth > field.offsetWidth + SLACK) found.add(`"${words}" by its field`);
        twin.remove();
    }
    return [...found];
}"""
_LISTS = ".gw-scrolls, .gw-sheet"
# These may end in "…": what the Log or a click tells in full, and names in a grid of a whole class.
_PREVIEWS = (
    ".gw-latest, .gw-inspector summary, .gw-plan > select, "
    ".gw-place > span, .gw-progress-grid strong"
)


def clipped_text(root, may_scroll=_LISTS):
    """The words within a locator that are cut off, each with what cuts it.

    Nothing may scroll sideways, and only what `may_scroll` selects may scroll up and down.
    """
    return root.evaluate(_CLIPPED, [may_scroll, _PREVIEWS])
