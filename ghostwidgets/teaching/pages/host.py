"""The host that runs inside a page, in Pyodide. The other end is js/page/page.js.

Each request gets one answer, and both are JSON text:

    request   `message` for the screen, if there is one. `found` and `gone`: the entries of the
              browser's storage that have come and gone. `fault`: why the last write failed.
    answer    `writes` for the storage, this tab's `place`, and the screen's `messages`.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.teaching.pages.browser_storage import BrowserStorage
from ghostwidgets.teaching.pages.show import Show

_ANY_WINDOW = 4000
"""A screen that is given a width grows up to it, and its words grow too."""


class PageHost:
    """`opening` is a request with `content`, `offer`, `fillsWindow` and the last `place`."""

    def __init__(self, opening: str) -> None:
        request = json.loads(opening)
        self._storage = BrowserStorage()
        self._messages: list[dict[str, Any]] = []
        self._read_storage(request)
        self.show = show_of(json.loads(request["content"]), self._storage, request["place"])
        controls = self.show.screen.controls
        if request["fillsWindow"] and controls.viewer.width is None:
            controls.update(width=_ANY_WINDOW)
        self.show.screen.connect(self, Offer.from_json(request["offer"]))

    def send(self, message: dict[str, Any]) -> None:
        self._messages.append(message)

    def is_ready(self) -> bool:
        return True

    def answer(self, text: str) -> str:
        request, screen = json.loads(text), self.show.screen
        try:
            if self._read_storage(request):
                with screen.match.changing():
                    self.show.catch_up()
                    screen.controls.update()
            if "message" in request:
                screen.receive(request["message"])
            self.show.keep()
        except Exception as error:  # Left alone, it would go to a console that nobody opens.
            screen.report(error)
        answer = {"writes": self._storage.writes, "place": self.show.place}
        messages, self._messages, self._storage.writes = self._messages, [], []
        return json.dumps(answer | {"messages": messages}, separators=(",", ":"), allow_nan=False)

    def _read_storage(self, request: Mapping[str, Any]) -> bool:
        """Notes what the browser says of its storage, and returns whether any of it is news."""
        storage = self._storage
        is_news = bool(request["found"]) or request["fault"] != storage.fault
        storage.forget(request["gone"])
        storage.entries |= request["found"]
        storage.fault = request["fault"]
        return is_news


def show_of(content: Mapping[str, Any], storage: BrowserStorage, place: Mapping[str, Any]) -> Show:
    """Opens a page's content. Only what it needs is imported, since a page compiles each module."""
    if content["kind"] == "game":
        from ghostwidgets.teaching.pages.game_show import GameShow

        return GameShow(content, storage, place)
    from ghostwidgets.teaching.pages.task_shows import CourseShow, HomeworkShow

    return (HomeworkShow if content["kind"] == "homework" else CourseShow)(content, storage, place)
