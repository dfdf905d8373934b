"""How a game lets a position be set up by clicking."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.wording.names import Names
from ghostwidgets.drawing.scene import Scene, Sprite
from ghostwidgets.drawing.shapes import Group, Path, Rect
from ghostwidgets.drawing.theme import OUTLINE

Draft = TypeVar("Draft")

ERASE = "erase"
"""The id of the eraser, which every game has."""


class Tool(NamedTuple):
    """A button of the palette."""

    id: str
    name: str
    icon: Sprite
    caption: str
    """A word or two under the icon."""
    advice: str
    """What to click with it."""


class Setting(NamedTuple):
    """A part of the position that is chosen from a list."""

    id: str
    name: str
    choices: Mapping[str, str]
    """The words for each choice."""
    chosen: str


class Editor(Protocol[Draft]):
    """A draft is an immutable position that may be impossible.

    It is made from a view, so it holds nothing that the viewer may not know.
    """

    def draft_of(self, view: Any) -> Draft: ...

    def cleared(self) -> Draft: ...

    def tools(self, draft: Draft, names: Names = None) -> Sequence[Tool]:
        """The same ids for every draft. `names` are the game's."""

    def settings(self, draft: Draft, names: Names = None) -> Sequence[Setting]: ...

    def scene(self, draft: Draft, tool: str, look: Look) -> Scene:
        """Draws any draft. A target that edits it has a Pick, whose picks are the edit."""

    def edited(self, draft: Draft, edit: Sequence[str]) -> Draft:
        """An edit is a target's picks, or a setting's id and one of its choices.

        A BadValue says why a tool is of no use there.
        """

    def position(self, draft: Draft, seed: int) -> dict[str, Any]:
        """For `from_position`, which is its judge. The seed deals what the draft leaves open.

        A BadValue says why there is none.
        """


def eraser(advice: str) -> Tool:
    return Tool(ERASE, "Eraser", _RUBBER, "Eraser", advice)


_BLOCK = (
    Rect(-27, -14, 54, 28, "#ff9db4", radius=7),
    Rect(-5, -14, 32, 28, "#8fb8f5", radius=3),
    Path("M -5 -14 L -5 14", None, OUTLINE, 3),
    Rect(-27, -14, 54, 28, None, OUTLINE, 3, 6),
)
_RUBBER = Sprite("eraser", 72, 72, (Group(_BLOCK, 36, 36, angle=-40),))
