"""A pupil at a notebook, as the page would drive it. A new one on the same folder is a restart."""

from ghostwidgets.teaching.pupil.folder import WorkFolder
from ghostwidgets.teaching.pupil.screens import hand_out_screen
from tests.play.page import Page
from tests.teaching.classes import handed_out, week


class TaskPage(Page):
    @property
    def game(self):
        return self.screen.match.game

    def open(self, task):
        self.send("lesson", "open", number=task - 1)

    def play(self, *moves):
        for move in moves:
            while self.game.to_play is None:
                self.click("die")
                self.wait()
            self.click_move(move)
            self.wait()
        return self["lesson"]["page"]

    def answer(self, text):
        self.send("lesson", "answer", text=text)
        return self["lesson"]["page"]

    def results(self):
        self.send("lesson", "menu")
        return [row[3] for row in self["lesson"]["menu"][0]["lessons"]]


class Pupil(TaskPage):
    def __init__(self, folder, name=None, homework=None, *, title=None, tasks=None):
        if tasks is None:
            homework = homework or week()
            title, tasks = homework.title, handed_out(homework)
        super().__init__(hand_out_screen(tasks, WorkFolder(title, folder)))
        if name:
            assert self.give_name(name) == {}

    def give_name(self, name, rename=False):
        return self.ask("hand-in", "name", name=name, rename=rename)

    def hand_in(self, folder, name=None):
        given = self.ask("hand-in", "download")
        folder.mkdir(parents=True, exist_ok=True)
        (path := folder / (name or given["name"])).write_text(given["text"], "utf-8")
        return path
