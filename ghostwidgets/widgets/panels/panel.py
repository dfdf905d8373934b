"""The plug-in from which everything round the picture is made."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from ghostwidgets.core import checks
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.drawing.scene import Scene, Target
from ghostwidgets.widgets.frame import Frame

if TYPE_CHECKING:
    from ghostwidgets.widgets.director import Director

Message = Mapping[str, Any]
State = dict[str, Any] | None


class Panel:
    """Its other half is js/panel-<name>.js, as js/screen/screen.js describes, with a style sheet.

    `host.send("undo", {...})` there calls `on_undo(message)` here. A message is input like any
    other, so check its values: a GhostError shows as a notice. Every hook is called under the
    game's lock, and the panels are shown again after each message.
    """

    name: ClassVar[str]
    slot: ClassVar[Literal["above", "cover", "below", "side", "tools", "tab"]] = "below"
    """Above the picture, over it or below it; then ahead of the tools, among them or in a tab."""
    title: ClassVar[str] = ""
    """Of its tab."""
    styled: ClassVar[bool] = True
    """Whether js/panel-<name>.css exists."""

    def __init__(self, director: Director) -> None:
        self.director = director

    def offered(self) -> bool:
        """Whether the panel, or its tab, is there at all."""
        return True

    def state(self, frame: Frame) -> State:
        """Fresh JSON values that the frame's seat may know, or None to hide the panel.

        Only the entries of a dict that have changed are sent, so key long things by number.
        """
        return {}

    def adjust_look(self, look: Look) -> Look:
        return look

    def adjust_scene(self, scene: Scene, look: Look) -> Scene:
        """May add to the scene, or give another."""
        return scene

    def adjust_prompt(self, prompt: str) -> str:
        return prompt

    def click(self, target: Target) -> bool:
        """True keeps a click on the scene from later panels and from the game."""
        return False

    def holds_still(self) -> str:
        """A reason, which stops the person, chance and the bots. Code and the transport go on."""
        return ""

    def takes_over(self) -> tuple[type[Panel], ...]:
        """While it needs the widget to itself: the only panels that show, draw and take clicks."""
        return ()

    def game_changed(self) -> None:
        """After a move, a journey, a comment or a new game, before any of it is shown."""

    def close(self) -> None:
        """Ends whatever the panel has started."""

    def reply(self, message: Message, content: dict[str, Any], *buffers: bytes) -> None:
        """Answers a `host.ask`. The answer goes once, and is no part of the state."""
        ticket = checks.plain_text(message.get("ticket"), "A ticket", 64)
        self.director.screen.console.send({"ticket": ticket, "reply": content}, list(buffers))

    def receive(self, message: Message) -> None:
        actions = [name[3:] for name in dir(type(self)) if name.startswith("on_")]
        action = checks.one_of(message.get("action"), "The action", actions)
        getattr(self, f"on_{action}")(message)


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"
