"""The colours that both games share."""

from __future__ import annotations

from dataclasses import dataclass

OUTLINE = "#2b2140"
"""The line round every figure, in both themes."""


@dataclass(frozen=True, slots=True)
class Theme:
    """The colours of the page and its panels. The art keeps its own in every theme."""

    name: str
    page: str
    panel: str
    edge: str
    ink: str
    faint: str
    accent: str
    """What can be clicked now."""
    on_accent: str
    danger: str
    good: str


LIGHT = Theme(
    name="light",
    page="#ece7f6",
    panel="#fffdf8",
    edge="#c9bfe0",
    ink="#2b2140",
    faint="#62597a",
    accent="#ffb627",
    on_accent=OUTLINE,
    danger="#c0263d",
    good="#1b7a4b",
)
DARK = Theme(
    name="dark",
    page="#191428",
    panel="#2a2342",
    edge="#4a4070",
    ink="#f4efff",
    faint="#b8aed6",
    accent="#ffc24b",
    on_accent=OUTLINE,
    danger="#ff7a8a",
    good="#6fe0a5",
)
THEMES = {theme.name: theme for theme in (LIGHT, DARK)}
