"""From a context to the message that brings a page up to date."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

from ghostwidgets.core.showing.scenes import translated
from ghostwidgets.drawing.canvas.painter import Paint, Painting, paint
from ghostwidgets.drawing.canvas.pen import number
from ghostwidgets.drawing.scene import Scene, Target
from ghostwidgets.drawing.theme import Theme
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Panel
from ghostwidgets.play.patches import differences

Value = TypeVar("Value")

_MOST_KEPT = 512


class SharedWork:
    """Lets screens on one match that see the same thing build it once. It holds one position.

    Share it only among screens whose seat never changes, since a newcomer is sent all the art that
    the others of its seat have been sent.
    """

    def __init__(self) -> None:
        self._revision = -1
        self._done: dict[Hashable, Any] = {}

    def move_to(self, revision: int) -> None:
        if revision != self._revision or len(self._done) > _MOST_KEPT:
            self._revision, self._done = revision, {}

    def find(self, key: Hashable) -> Any:
        return self._done.get(key)

    def get(self, key: Hashable, build: Callable[[], Value]) -> Value:
        if key not in self._done:
            self._done[key] = build()
        return cast(Value, self._done[key])


@dataclass(frozen=True, eq=False)
class Content:
    """All that a page shows. `scene_key` is all that the scene depends on."""

    state: dict[str, Any]
    scene: Scene | None
    scene_key: Hashable


class Update(NamedTuple):
    """A message, if anything has changed, and what the page's canvases hold after it."""

    message: dict[str, Any] | None
    painting: Painting | None
    error: ValueError | None = None
    """Why the scene could not be painted. The old picture stays, but its buttons move on."""


def panels_in_use(panels: Sequence[Panel], context: Context) -> list[Panel]:
    """Those that the viewer has the right to, unless one of them has taken over."""
    allowed = [panel for panel in panels if panel.is_allowed(context)]
    only = next(filter(None, (panel.takes_over() for panel in allowed)), None)
    return [panel for panel in allowed if only is None or panel.name in only]


def has_picture(context: Context, panels: Sequence[Panel]) -> bool:
    return context.has_game and all(panel.wants_picture() for panel in panels)


def build_scene(
    context: Context, panels: Sequence[Panel], work: SharedWork, *, animate: bool
) -> Scene:
    def game_scene() -> Scene:
        look = replace(context.look, before=context.before) if animate else context.look
        return context.rules.presenter().scene(context.view, look)

    scene = work.get(("scene", _game_scene_key(context)), game_scene)
    for panel in panels:
        scene = panel.adjust_scene(context, scene)
    return translated(scene, context.language)


def build_content(
    old: Content | None,
    context: Context,
    panels: Sequence[Panel],
    work: SharedWork,
    *,
    animate: bool,
) -> Content:
    if not has_picture(context, panels):
        return Content({"picture": None, **_frame(context, panels)}, None, None)
    key = _game_scene_key(context), tuple(panel.scene_key(context) for panel in panels)
    if old and old.scene_key == key:
        scene, picture = old.scene, old.state["picture"]
    else:
        scene = build_scene(context, panels, work, animate=animate)
        picture = _picture(scene)
    return Content({"picture": picture, **_frame(context, panels)}, scene, key)


def build_update(
    old: Content | None, painting: Painting | None, new: Content, work: SharedWork, *, animate: bool
) -> Update:
    message: dict[str, Any] = {"whole": new.state}
    if old:
        message = {"patch": list(differences(old.state, new.state))}
    scene = new.scene
    if scene and not (old and old.scene is scene) and not (painting and painting.shows(scene)):
        try:
            painting, message["paint"] = _painted(painting, scene, work, animate)
        except ValueError as error:
            return Update(message, painting, error)
    return Update(None if message == {"patch": []} else message, painting)


def _game_scene_key(context: Context) -> Hashable:
    viewer = context.viewer
    looks = context.theme.name, context.language, viewer.narrow, viewer.mode, context.shows_odds
    people = context.history.names, tuple(context.notes.items())
    return context.revision, context.seat, bool(context.moves), viewer.picks, looks, people


def _painted(
    old: Painting | None, scene: Scene, work: SharedWork, animate: bool
) -> tuple[Painting, Paint]:
    """Pages whose canvases come to hold the same get one painting, and share from then on."""
    pixels = id(scene.items), scene.backdrop.key

    def painted() -> tuple[Painting, Paint]:
        if old is None and (others := work.find(("first painting", pixels))):
            return others, others.from_nothing()
        new, strokes = paint(old, scene, animate=animate)
        new = work.get(("painting", new.contents()), lambda: new)
        work.get(("first painting", pixels), lambda: new)
        return new, strokes

    return work.get(("paint", old, pixels, animate), painted)


def _frame(context: Context, panels: Sequence[Panel]) -> dict[str, Any]:
    """Returns all of the state but the picture. Of the tabs, only the open one is built."""
    viewer, language = context.viewer, context.language
    slots = {
        panel: slot
        for panel in panels
        if (slot := _slot(panel, context)) and panel.offered(context)
    }
    titles = {panel.name: panel.title for panel, slot in slots.items() if slot == "tab"}
    tab = viewer.tab if viewer.tab in titles else next(iter(titles), "")
    look = {"theme": context.theme.name, "colours": _colours(context.theme)}
    return {
        "revision": context.revision,
        "look": look | {"mode": viewer.mode, "width": viewer.width},
        "language": language.for_screens,
        "layout": [[it.name, slot, language.say(it.title)] for it, slot in slots.items()],
        "tab": tab,
        "panels": {
            panel.name: language.say_all(panel.state(context))
            for panel, slot in slots.items()
            if slot != "tab" or panel.title == titles[tab]
        },
    }


def _slot(panel: Panel, context: Context) -> str | None:
    if panel.slot != "tab" or context.has_tabs:
        return panel.slot
    return "side" if panel.is_presented else None


@lru_cache
def _colours(theme: Theme) -> dict[str, str]:
    return {name.replace("_", "-"): hue for name, hue in asdict(theme).items() if name != "name"}


def _picture(scene: Scene) -> dict[str, Any]:
    return {
        "size": [number(scene.width), number(scene.height)],
        "description": scene.description,
        "targets": {target.id: _target(target) for target in scene.targets},
        "order": [target.id for target in scene.targets],
    }


@lru_cache(maxsize=2048)
def _target(target: Target) -> dict[str, Any]:
    """Equal targets give the same object, which makes them quick to compare."""
    optional = {
        "ready": target.ready,
        "repeats": target.repeats,
        "tip": target.tip,
        "trail": [number(part, 0) for point in target.trail for part in point],
    }
    fields: dict[str, Any] = {"box": [number(part, 1) for part in target.box], "name": target.name}
    fields |= {name: value for name, value in optional.items() if value}
    return fields if target.pressed is None else fields | {"pressed": target.pressed}
