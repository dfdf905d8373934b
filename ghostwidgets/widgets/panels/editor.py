"""Setting up a position by clicking. The game is left alone until play starts from the draft."""

from __future__ import annotations

import secrets
from functools import lru_cache
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.storage.code import position_code
from ghostwidgets.drawing.scene import Pick, Scene, Sprite, Target
from ghostwidgets.drawing.svg import to_svg
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.new_game import NewGame
from ghostwidgets.widgets.panels.panel import Message, Panel, State
from ghostwidgets.widgets.panels.trouble import Trouble

_DRAFTS_KEPT = 1000


def _new_seed() -> int:
    """Not the game's own, from which its hidden cards could be worked out."""
    return secrets.randbits(62)


class Drafts:
    """The drafts of one visit to the editor, for undo and redo."""

    def __init__(self, frame: Frame) -> None:
        self.rules, self._seat = frame.timeline.rules, frame.seat
        self.editor = self.rules.editor()
        self.tool = self.editor.tools(first := self.editor.draft_of(frame.view))[0].id
        self.past, self.undone = [first], list[Any]()
        self.seed = _new_seed()

    @property
    def now(self) -> Any:
        return self.past[-1]

    def suit(self, frame: Frame) -> bool:
        """They hold what one seat knows, so they are not for another's eyes."""
        rules = frame.timeline.rules
        same_eyes = frame.seat == self._seat or not rules.has_secrets
        return same_eyes and rules.options == self.rules.options

    def add(self, draft: Any) -> None:
        if draft != self.now:
            self.past, self.undone = [*self.past[-_DRAFTS_KEPT:], draft], []

    def undo(self) -> None:
        if len(self.past) > 1:
            self.undone.append(self.past.pop())

    def redo(self) -> None:
        if self.undone:
            self.past.append(self.undone.pop())

    def position(self) -> dict[str, Any]:
        return self.editor.position(self.now, self.seed)

    def problem(self) -> str:
        """Why the draft is impossible, or nothing."""
        try:
            self.rules.read_position(self.position())
        except BadValue as error:
            return str(error)
        return ""


class Editor(Panel):
    """The tab: it opens the editor, and holds the settings, the verdict and the code."""

    name = "editor"
    slot = "tab"
    title = "Set up"

    _visit: tuple[Drafts, object] | None = None
    """The drafts, and the game over which they were opened."""
    _last: Drafts | None = None
    """Of the last visit that changed anything, so that a stray Cancel loses nothing."""
    _shows_code = False

    @property
    def drafts(self) -> Drafts | None:
        """None unless the editor is open. Code that sets another game or seat closes it."""
        if self._visit:
            drafts, game = self._visit
            if game is self.director.game and drafts.suit(self.director.frame):
                return drafts
            self._forget()
        return None

    def takes_over(self) -> tuple[type[Panel], ...]:
        return (Editor, Palette, Trouble) if self.drafts else ()

    def holds_still(self) -> str:
        return "A position is being set up." if self.drafts else ""

    def state(self, frame: Frame) -> State:
        if not (drafts := self.drafts):
            return {"open": False}
        problem, code = drafts.problem(), ""
        if self._shows_code and not problem:
            name = self.director.kind.game_type.__name__
            call = position_code(drafts.rules, name, drafts.position())
            code = f"import ghostwidgets as gw\n\n{call}\n"
        return {
            "open": True,
            "settings": [
                {"id": id, "name": name, "choices": list(map(list, choices.items())), "chosen": now}
                for id, name, choices, now in drafts.editor.settings(drafts.now)
            ],
            "starts": list(self._starts()),
            "problem": problem,
            "code": code if self._shows_code else None,
            "secrets": drafts.rules.has_secrets,
        }

    def adjust_scene(self, scene: Scene, look: Look) -> Scene:
        drafts = self.drafts
        return drafts.editor.scene(drafts.now, drafts.tool, look) if drafts else scene

    def click(self, target: Target) -> bool:
        if (drafts := self.drafts) and isinstance(target.action, Pick):
            with self.director.changing(scene=True):
                drafts.add(drafts.editor.edited(drafts.now, target.action.picks))
        return drafts is not None

    def receive(self, message: Message) -> None:
        """Opening and closing raise the revision, so a message cannot reach the wrong visit."""
        if self.director.is_current(message):
            with self.director.changing(scene=True):
                self.director.notice = None
                super().receive(message)

    def on_open(self, message: Message) -> None:
        if not self.drafts:
            self._visit = Drafts(self.director.frame), self.director.game
            self.director.revision += 1

    def on_cancel(self, message: Message) -> None:
        self._forget()
        self.director.revision += 1

    def on_play(self, message: Message) -> None:
        drafts, director = self._open(), self.director
        game = type(director.game).from_position(drafts.position(), **drafts.rules.options)
        self._forget()
        director.panel(NewGame).replace_game(game, keep=True)

    def on_tool(self, message: Message) -> None:
        drafts = self._open()
        ids = [tool.id for tool in drafts.editor.tools(drafts.now)]
        drafts.tool = checks.one_of(message.get("tool"), "The tool", ids)

    def on_set(self, message: Message) -> None:
        drafts = self._open()
        settings = {setting.id: setting for setting in drafts.editor.settings(drafts.now)}
        setting = settings[checks.one_of(message.get("setting"), "The setting", settings)]
        choice = checks.one_of(message.get("choice"), setting.name, setting.choices)
        drafts.add(drafts.editor.edited(drafts.now, (setting.id, choice)))

    def on_start(self, message: Message) -> None:
        drafts, frame = self._open(), self.director.frame
        editor, rules = drafts.editor, drafts.rules
        match checks.one_of(message.get("start"), "The start", self._starts()):
            case "clear":
                drafts.add(editor.cleared())
            case "usual":
                drafts.add(editor.draft_of(rules.view(rules.deal(_new_seed()), frame.seat)))
            case "shown":
                drafts.add(editor.draft_of(frame.view))
            case "last" if self._last:
                drafts.add(self._last.now)

    def on_undo(self, message: Message) -> None:
        self._open().undo()

    def on_redo(self, message: Message) -> None:
        self._open().redo()

    def on_code(self, message: Message) -> None:
        self._open()
        self._shows_code = checks.switch(message.get("on"), "Showing the code")

    def _open(self) -> Drafts:
        if not (drafts := self.drafts):
            raise BadValue("No position is being set up.")
        return drafts

    def _starts(self) -> tuple[str, ...]:
        last = ("last",) if self._last and self._last.suit(self.director.frame) else ()
        return ("clear", "usual", "shown", *last)

    def _forget(self) -> None:
        if self._visit and len(self._visit[0].past) > 1:
            self._last = self._visit[0]
        self._visit, self._shows_code = None, False


class Palette(Panel):
    """The tools, above the picture. Its messages go to the editor."""

    name = "editor-palette"
    slot = "above"

    def state(self, frame: Frame) -> State:
        if not (drafts := self.director.panel(Editor).drafts):
            return None
        tools, notice = drafts.editor.tools(drafts.now), self.director.notice
        held = next(tool for tool in tools if tool.id == drafts.tool)
        return {
            "tools": [
                {"id": tool.id, "name": tool.name, "caption": tool.caption, "svg": _svg(tool.icon)}
                for tool in tools
            ],
            "tool": held.id,
            "advice": [held.name, held.advice],
            "notice": notice.text if notice else "",
            "problem": drafts.problem(),
            "undo": len(drafts.past) > 1,
            "redo": bool(drafts.undone),
        }


@lru_cache(maxsize=256)
def _svg(icon: Sprite) -> str:
    return to_svg(Scene(icon))
