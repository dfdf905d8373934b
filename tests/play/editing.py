"""A page on which the position editor is open."""

import ghostwidgets as gw
from tests.play.page import Page


class Editing(Page):
    def __init__(self, game, *, narrow=False, **traits):
        sort = gw.CardTable if isinstance(game, gw.Monsters) else gw.HouseBoard
        super().__init__(sort(game, **traits), narrow=narrow)
        self.tab("editor")
        self.do("open")

    def do(self, action, **values):
        self.send("editor", action, **values)

    def use(self, tool, *targets):
        self.do("tool", tool=tool)
        for target in targets:
            self.click(target)

    def set(self, **choices):
        for setting, choice in choices.items():
            self.do("set", setting=setting, choice=str(choice))

    @property
    def problem(self):
        return self["editor"]["problem"]

    @property
    def refusal(self):
        return self["editor-palette"]["notice"]

    @property
    def code(self):
        self.do("code", on=True)
        return self["editor"]["code"]

    def built(self):
        """The game that the code makes."""
        assert self.problem == ""
        names = {}
        exec(self.code, names)
        return names["game"]
