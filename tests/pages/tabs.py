"""A page's Python without a browser. A `Tab` stands in for js/page/, and a dict for the storage."""

import base64
import json

from ghostwidgets.teaching.homework.hand_out import packed
from ghostwidgets.teaching.homework.homework import tasks_of
from ghostwidgets.teaching.pages.exporting import content_of
from ghostwidgets.teaching.pages.host import PageHost
from tests.teaching.pupils import TaskPage


def homework_content(homework):
    return {"kind": "homework", "tasks": packed(homework.title, tasks_of(homework))}


def exported(thing, storage=None):
    return Tab(content_of(thing)[1], storage)


class Tab(TaskPage):
    def __init__(self, content, storage=None, *, place=None, fault="", offer=""):
        self.content, self.storage = content, {} if storage is None else storage
        self.place, self.fault, self._known = place or {}, fault, set()
        opening = {"content": json.dumps(content), "place": self.place, "fillsWindow": True}
        opening["offer"] = offer
        self.host = PageHost(json.dumps(opening | self._news()))
        self.screen, self.display = self.host.show.screen, {"dark": False, "narrow": False}
        self.state, self.messages, self.paints, self.replies = None, [], [], []
        self.hello()

    def reloaded(self):
        return Tab(self.content, self.storage, place=self.place)

    def raw(self, message):
        self.request(message=message)

    def request(self, *, hears_of_others=True, **request):
        news = self._news() if hears_of_others else {"found": {}, "gone": [], "fault": self.fault}
        answer = json.loads(self.host.answer(json.dumps(request | news)))
        for write in [] if self.fault else answer["writes"]:
            self.storage[write["name"]] = write["text"]
            self._known.add(write["name"])
            for name in write["replaces"]:
                self.storage.pop(name, None)
        self.place = answer["place"]
        for message in answer["messages"]:
            self.arrived(message)

    def _news(self):
        found = {name: text for name, text in self.storage.items() if name not in self._known}
        gone, self._known = list(self._known - set(self.storage)), set(self.storage)
        return {"found": found, "gone": gone, "fault": self.fault}

    def named(self, name, rename=False):
        assert self.ask("hand-in", "name", name=name, rename=rename) == {}
        return self

    def answer_task(self, task, text):
        self.open(task)
        self.answer(text)
        self.send("lesson", "menu")

    def open_saved(self, data):
        return self.ask("hand-in", "merge", file=base64.b64encode(data).decode())
