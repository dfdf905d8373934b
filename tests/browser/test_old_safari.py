"""Styles and syntax that Safari 16.0 lacks. `npm run check` finds the functions that it lacks."""

import re

import pytest

from tests.browser.server import CHECKOUT

_TOO_NEW = {
    "css": {
        "a nested rule": r"(?m)^\s*(?:\.|:|\[)[^{};]*\{[^{}]*\{|&",
        "a colour function": r"color-mix\(|light-dark\(|\b(?:rgb|hsl|oklch)\(from\b",
        "a range in a media query": r"@media[^{]*[<>]",
        "an at-rule": r"@(?:property|scope|starting-style|position-try)\b|@container[^{]*style\(",
        "a unit": r"\d(?:r?lh|cap|rex|rch)\b",
        "a selector": r":(?:user-invalid|user-valid|popover-open|dir\(|state\()",
        "a property": r"(?<![-\w])(?:text-wrap|field-sizing|content-visibility|scrollbar-gutter"
        r"|contain-intrinsic|anchor-name|view-transition|margin-trim)[-\w]*:",
    },
    "js": {
        "a look behind": r"\(\?<[=!]",
        "a static block": r"\bstatic\s*\{",
        "an import attribute": r"\bwith\s*\{\s*type:",
        "an interface": r"OffscreenCanvas|requestIdleCallback|adoptedStyleSheets|randomUUID",
    },
}


def too_new(text, kind):
    code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
    return [name for name, pattern in _TOO_NEW[kind].items() if re.search(pattern, code)]


@pytest.mark.parametrize("kind", _TOO_NEW)
def test_no_file_needs_a_newer_safari(kind):
    files = list((CHECKOUT / "js").rglob(f"*.{kind}"))
    found = [(file.name, what) for file in files for what in too_new(file.read_text("utf-8"), kind)]
    assert files
    assert found == []


@pytest.mark.parametrize(
    ("text", "kind", "found"),
    [
        (".a {\n  top: 0;\n  .b { top: 0 }\n}", "css", ["a nested rule"]),
        ("@media (hover: hover) {\n  .a { top: 0 }\n  .b { top: 0 }\n}", "css", []),
        (".a { color: color-mix(in srgb, red, blue) }", "css", ["a colour function"]),
        ("text.split(/(?<=,)/)", "js", ["a look behind"]),
    ],
)
def test_the_check_finds_what_it_should(text, kind, found):
    assert too_new(text, kind) == found
