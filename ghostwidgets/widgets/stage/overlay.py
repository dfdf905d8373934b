"""The layer of real buttons over the canvas, and the changes that keep it up to date."""

from __future__ import annotations

from typing import Any

import anywidget
import traitlets

from ghostwidgets.drawing import assets
from ghostwidgets.drawing.scene import Scene, Target
from ghostwidgets.widgets.stage.pen import number

# What js/board/targets.js assumes of a new target.
_BLANK: dict[str, Any] = {"ready": False, "pressed": None, "tip": "", "trail": []}


class Overlay(anywidget.AnyWidget):
    _esm = assets.module("board/picture.js")
    _css = assets.styles("screen/theme.css", "board/picture.css")

    addresses = traitlets.Dict().tag(sync=True)
    """Of the canvases and of their queue."""


class Changes:
    """Remembers what the overlay holds. A new one assumes nothing, and tells it all."""

    def __init__(self) -> None:
        self._scene: dict[str, Any] = {}
        self._targets: dict[str, tuple[Target, dict[str, Any]]] = {}

    def to(self, scene: Scene) -> dict[str, Any]:
        targets, changed = {}, {}
        for target in scene.targets:
            was, old = self._targets.get(target.id, (None, _BLANK))
            new = old if target == was else _fields(target)
            targets[target.id] = target, new
            if new is not old and (difference := _difference(old, new)):
                changed[target.id] = difference
        whole = {
            "size": [number(scene.width), number(scene.height)],
            "description": scene.description,
        }
        frame = _difference(self._scene, whole)
        if not self._scene:
            frame["fresh"] = True
        if changed:
            frame["targets"] = changed
        if list(targets) != list(self._targets):
            frame["order"] = _splice(list(self._targets), list(targets))
        self._scene, self._targets = whole, targets
        return frame


def _fields(target: Target) -> dict[str, Any]:
    return {
        "box": [number(part, 1) for part in target.box],
        "name": target.name,
        "ready": target.ready,
        "pressed": target.pressed,
        "tip": target.tip,
        "trail": [number(part, 0) for point in target.trail for part in point],
    }


def _difference(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in new.items() if name not in old or old[name] != value}


def _splice(old: list[str], new: list[str]) -> list[int | str]:
    """The arguments of JavaScript's `splice` that turn one list into the other."""
    shorter = min(len(old), len(new))
    start = next((index for index in range(shorter) if old[index] != new[index]), shorter)
    rest = shorter - start
    end = next((index for index in range(rest) if old[~index] != new[~index]), rest)
    return [start, len(old) - end - start, *new[start : len(new) - end]]
