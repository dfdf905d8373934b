"""The plug-in from which everything round the picture is made."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar

from ghostwidgets.drawing.scene import Scene, Target
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.match import Change
from ghostwidgets.play.rights import Right

Message = Mapping[str, Any]
Slot = Literal["above", "cover", "below", "side", "tools", "tab"]
PanelState = dict[str, Any] | None
Handler = TypeVar("Handler", bound=Callable[..., PanelState])


class PanelAction(NamedTuple):
    handler: Callable[[Any, Context, Message], PanelState]
    needs: Right
    current_only: bool


def action(
    needs: Right = Right.NONE, *, current_only: bool = False
) -> Callable[[Handler], Handler]:
    """Lets the page call a panel's method `on_undo` with `host.send("undo", {...})`.

    The screen first checks that the viewer has the panel's rights and these. With `current_only`
    it drops a message about an earlier position. The method gets the context and the message,
    whose values it must check: a GhostError shows as a notice. It may return an answer to
    `host.ask`, which is sent once and is no part of the state.
    """

    def mark(handler: Handler) -> Handler:
        vars(handler)["action"] = PanelAction(handler, needs, current_only)
        return handler

    return mark


class Panel:
    """js/panels/index.js finds its other half. Every hook is called under the game's lock."""

    name: ClassVar[str]
    slot: ClassVar[Slot] = "below"
    """Above the picture, over it or below it; then ahead of the tools, among them or in a tab."""
    title: ClassVar[str] = ""
    """The words on its tab. Panels with one title share a tab, which has the first one's name."""
    is_presented: ClassVar[bool] = False
    """A presentation has no tabs. It shows this tab's panel at the side, and leaves others out."""
    needs: ClassVar[Right] = Right.NONE
    """A viewer without these rights is sent nothing of this panel, and cannot reach it."""
    needs_game: ClassVar[bool] = True
    """While the match has no game, such a panel is left out in the same way."""
    actions: ClassVar[Mapping[str, PanelAction]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        marked = {name: item for name, item in vars(cls).items() if hasattr(item, "action")}
        own = {name.removeprefix("on_"): item.action for name, item in marked.items()}
        cls.actions = {**cls.actions, **own}

    def __init__(self, controls: Controls) -> None:
        self.controls = controls

    def is_allowed(self, context: Context) -> bool:
        return context.may(self.needs) and (context.has_game or not self.needs_game)

    def offered(self, context: Context) -> bool:
        """Whether the panel, or its tab, is there at all."""
        return True

    def state(self, context: Context) -> PanelState:
        """Fresh JSON values that the context's seat may know, or None to hide the panel.

        The screen translates the phrases among them.
        Only the entries of a dict that have changed are sent, so key long things by number.
        """
        return {}

    def share_key(self) -> Hashable:
        """All that `state` and `adjust_scene` depend on beside the context.

        Screens that share their work are sent one message if their viewers and these keys are
        equal. The default, None, never shares.
        """
        return None

    def wants_picture(self) -> bool:
        """False leaves the picture out, as for a list of lessons."""
        return True

    def adjust_scene(self, context: Context, scene: Scene) -> Scene:
        """May add to the scene, or give another."""
        return scene

    def scene_key(self, context: Context) -> Hashable:
        """All that `adjust_scene` depends on beside the position. A new key paints it again."""
        return None

    def click(self, context: Context, target: Target) -> bool:
        """True keeps a click on the scene from later panels and from the game."""
        return False

    def takes_over(self) -> tuple[str, ...]:
        """While it needs the screen to itself: the only panels that show, draw and take clicks."""
        return ()

    def match_changed(self, change: Change) -> None:
        """Called before the change is shown."""

    def viewer_changed(self) -> None:
        """Called before anything is shown, if the viewer's seat or settings may have changed."""

    def close(self) -> None:
        """Ends whatever the panel has started. The lock is not held."""


class StatelessPanel(Panel):
    """Shows nothing but what the context says, so equal viewers can share it."""

    def share_key(self) -> Hashable:
        return ()


def clipped(text: str, longest: int) -> str:
    """A phrase must be said first, since a part of one cannot be translated."""
    return text if len(text) <= longest else text[: longest - 1] + "…"
