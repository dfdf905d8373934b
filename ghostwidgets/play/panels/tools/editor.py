"""Setting up a position by clicking. The game is left alone until play starts from the draft."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.storage.code import position_code
from ghostwidgets.core.wording.phrases import phrase_for
from ghostwidgets.drawing.scene import Pick, Scene, Sprite, Target
from ghostwidgets.drawing.svg import to_svg
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.match import Change
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.panels.tools.drafts import Drafts, new_seed
from ghostwidgets.play.rights import Right
from ghostwidgets.play.viewer import Hold

_HOLD = Hold("A position is being set up.")


class EditorTab(Panel):
    """The tab: it opens the editor, and holds the settings, the verdict and the code."""

    name = "editor"
    slot = "tab"
    title = phrase_for("a tab", "Set up")
    needs = Right.EDIT

    drafts: Drafts | None = None
    """None unless the editor is open."""
    _last: Drafts | None = None
    """Of the last visit that changed anything, so that a stray Cancel loses nothing."""
    _shows_code = False

    def viewer_changed(self) -> None:
        """Code that sets another seat or mode closes the editor."""
        if self.drafts:
            context = self.controls.context()
            if not (self.drafts.suit(context) and context.may(self.needs) and context.has_tabs):
                self._close()

    def match_changed(self, change: Change) -> None:
        if self.drafts and change == "game":
            self._close()

    def takes_over(self) -> tuple[str, ...]:
        return (self.name, Palette.name, "errors") if self.drafts else ()

    def scene_key(self, context: Context) -> Hashable:
        return self.drafts and (self.drafts.changes, self.drafts.tool)

    def state(self, context: Context) -> PanelState:
        if not (drafts := self.drafts):
            return {"open": False}
        problem, code = drafts.problem(), ""
        if self._shows_code and not problem:
            name = type(context.game).__name__
            call = position_code(drafts.rules, name, drafts.position())
            code = f"import ghostwidgets as gw\n\n{call}\n"
        return {
            "open": True,
            "settings": [
                {"id": id, "name": name, "choices": list(map(list, choices.items())), "chosen": now}
                for id, name, choices, now in drafts.settings()
            ],
            "starts": list(self._starts(context)),
            "problem": problem,
            "code": code if self._shows_code else None,
            "secrets": drafts.rules.has_secrets,
        }

    def adjust_scene(self, context: Context, scene: Scene) -> Scene:
        if not (drafts := self.drafts):
            return scene
        drawn = drafts.editor.scene(drafts.now, drafts.tool, context.look)
        # Two quick clicks on a room mean two ghosts.
        return replace(drawn, targets=tuple(replace(each, repeats=True) for each in drawn.targets))

    def click(self, context: Context, target: Target) -> bool:
        if (drafts := self.drafts) and isinstance(target.action, Pick):
            drafts.add(drafts.editor.edited(drafts.now, target.action.picks))
        return drafts is not None

    # Opening and closing raise the revision, so a message cannot reach the wrong visit.
    @action(current_only=True)
    def on_open(self, context: Context, message: Message) -> None:
        if not self.drafts:
            self.drafts = Drafts(context)
            self.controls.renew(hold=_HOLD)

    @action(current_only=True)
    def on_cancel(self, context: Context, message: Message) -> None:
        self._close()

    @action(current_only=True)
    def on_play(self, context: Context, message: Message) -> None:
        drafts = self._open()
        if problem := drafts.problem():
            raise BadValue(problem)
        game = type(context.game).from_position(drafts.position(), **drafts.rules.options)
        game.names = context.game.names
        self.controls.start_game(game, always_keep=True)

    @action(current_only=True)
    def on_tool(self, context: Context, message: Message) -> None:
        drafts = self._open()
        ids = [tool.id for tool in drafts.tools()]
        drafts.tool = checks.one_of(message.get("tool"), "The tool", ids)

    @action(current_only=True)
    def on_set(self, context: Context, message: Message) -> None:
        drafts = self._open()
        settings = {setting.id: setting for setting in drafts.settings()}
        setting = settings[checks.one_of(message.get("setting"), "The setting", settings)]
        choice = checks.one_of(message.get("choice"), setting.name, setting.choices)
        drafts.add(drafts.editor.edited(drafts.now, (setting.id, choice)))

    @action(current_only=True)
    def on_start(self, context: Context, message: Message) -> None:
        drafts = self._open()
        editor, rules = drafts.editor, drafts.rules
        match checks.one_of(message.get("start"), "The start", self._starts(context)):
            case "clear":
                drafts.add(editor.cleared())
            case "usual":
                drafts.add(editor.draft_of(rules.view(rules.deal(new_seed()), context.seat)))
            case "shown":
                drafts.add(editor.draft_of(context.view))
            case "last" if self._last:
                drafts.add(self._last.now)

    @action(current_only=True)
    def on_undo(self, context: Context, message: Message) -> None:
        self._open().undo()

    @action(current_only=True)
    def on_redo(self, context: Context, message: Message) -> None:
        self._open().redo()

    @action(current_only=True)
    def on_code(self, context: Context, message: Message) -> None:
        self._open()
        self._shows_code = checks.switch(message.get("on"), "Showing the code")

    def _open(self) -> Drafts:
        if not (drafts := self.drafts):
            raise BadValue("No position is being set up.")
        self.controls.update(notice=None)
        return drafts

    def _starts(self, context: Context) -> tuple[str, ...]:
        last = ("last",) if self._last and self._last.suit(context) else ()
        return ("clear", "usual", "shown", *last)

    def _close(self) -> None:
        if self.drafts and len(self.drafts.past) > 1:
            self._last = self.drafts
        self.drafts, self._shows_code = None, False
        self.controls.renew(hold=None)


class Palette(Panel):
    """The tools, above the picture. Its messages go to the editor."""

    name = "editor-palette"
    slot = "above"
    needs = Right.EDIT

    def __init__(self, controls: Controls, editor: EditorTab) -> None:
        super().__init__(controls)
        self._editor = editor

    def state(self, context: Context) -> PanelState:
        if not (drafts := self._editor.drafts):
            return None
        tools, notice = drafts.tools(), context.viewer.notice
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
