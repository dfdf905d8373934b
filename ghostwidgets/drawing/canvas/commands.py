"""Canvas commands as JSON values, and the numbered canvases that they draw on.

A command is the name of a method of the browser's 2D context, with its arguments. Three more are
`("select", canvas)`, `("set", property, value)` and `("clear",)`. `drawImage` takes a canvas's
number in place of an image.
"""

from __future__ import annotations

from typing import Any

Command = tuple[Any, ...]

VISIBLE, BACKDROP, COVER = 0, 1, 2
"""Only the first is shown. The cover holds what lies under the pieces that are still in motion."""
ATLAS_PAGES = (3, 4, 5, 6)
